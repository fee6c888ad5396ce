"""The abilities and Force powers by name, with the cards that print them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from rules_py.minis.abilities.printed import ability, every_row, row_of
from rules_py.minis.cards.listings import Listing
from rules_py.minis.effects.rows import Row
from rules_py.names import NO_NUMBER, fold


class Version(NamedTuple):
    """One thing that a name can mean. With no `row` it is not applied."""

    printed: str
    row: Row | None
    cards: tuple[Listing, ...]


class Entry(NamedTuple):
    """All the versions of a name, the lowest number first."""

    name: str
    versions: tuple[Version, ...]


def bare(printed: str) -> str:
    """An ability's name less its number.

    >>> bare("Force Push 3"), bare("Grenades ?"), bare("Juggling +2"), bare("Order 66")
    ('Force Push', 'Grenades', 'Juggling', 'Order 66')
    """
    known = printed.removesuffix(NO_NUMBER).strip()
    name = ability(known).name
    return name if row_of(name) else name.rstrip("+0123456789 ") or name


def anchor(printed: str) -> str:
    """The id of an ability's entry, the same in every language.

    >>> anchor("Twin Attack"), anchor("Teräs Käsi Style"), anchor("Bounty Hunter +6")
    ('ability-twin-attack', 'ability-teras-kasi-style', 'ability-bounty-hunter')
    """
    return "-".join(["ability", *fold(bare(printed)).split()])


def entries(cards: Iterable[Listing]) -> list[Entry]:
    """Every name that has a row or is on one of these cards, in alphabetical order.

    >>> from rules_py.minis.cards.pool import core_listings
    >>> [flight] = next(each.versions for each in entries(core_listings()) if each.name == "Flight")
    >>> flight.cards[0].name
    'Commando on Speeder Bike'
    """
    holders: dict[tuple[str, Row | None], list[Listing]] = {(row.printed, row): [] for row in every_row()}
    for card in cards:
        for printed in (*card.abilities, *card.powers):
            row = row_of(printed, power=printed in card.powers)
            holders.setdefault((row.printed if row else printed, row), []).append(card)
    named: dict[str, list[Version]] = {}
    for (printed, row), having in holders.items():
        named.setdefault(anchor(printed), []).append(Version(printed, row, tuple(having)))
    return [Entry(bare(each[0].printed), tuple(sorted(each, key=_rank))) for _, each in sorted(named.items())]


def _rank(version: Version) -> tuple[bool, int]:
    return version.row is None, ability(version.printed).amount
