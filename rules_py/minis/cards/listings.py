"""A card as it is listed: cheap to hold by the hundred, and made into a `Figure` only when one is asked for."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from rules_py.minis.abilities.printed import held_by
from rules_py.minis.cards.figures import SIZES, SPEED, Figure
from rules_py.minis.effects.details import Detail
from rules_py.minis.effects.kinds import Set
from rules_py.minis.effects.terms import Stat
from rules_py.names import fold

_ROW = re.compile(r"(\S+) ([^|]+) \| ([^|]+) \|([^|\n]*)\|?(.*)")
_COMMANDER = "commander"
_ALSO = "also "


class Listing(NamedTuple):
    """What one card prints, with all its printings."""

    ids: tuple[str, ...]
    name: str
    folded: str
    faction: str
    numbers: tuple[int, ...]
    """Cost, Hit Points, Defense, Attack, Damage and Force."""
    size: str
    commander: bool
    abilities: tuple[str, ...]
    powers: tuple[str, ...]
    other_factions: tuple[str, ...]
    """Those whose squads it may join besides its own faction's, as far as we know."""

    @property
    def id(self) -> str:
        """Its first printing, which is its id for good."""
        return self.ids[0]

    @property
    def set(self) -> str:
        """The code of the set that first printed it."""
        return self.id.partition("-")[0]

    @property
    def sets(self) -> tuple[str, ...]:
        """The codes of all the sets that have it."""
        return tuple(dict.fromkeys(each.partition("-")[0] for each in self.ids))

    @property
    def cost(self) -> int:
        """Its points."""
        return self.numbers[0]

    @property
    def figure(self) -> Figure:
        """The card, for the rules."""
        return _figure(self)


def entered(rows: Mapping[str, str], set_code: str = "") -> tuple[Listing, ...]:
    """Read the rows that the package holds for each faction. The ids of a `set_code` are given as bare numbers.

    A row is `ids name | cost, Hit Points, Defense, Attack, Damage, Force | size, commander, abilities | powers`.

    >>> (rook,) = entered({"Sith": "7,8 Rook | 9 30 15 6 20 2 | large, also Rebel, Flight | Force Leap"}, "x")
    >>> rook.ids, rook.size, rook.other_factions, rook.abilities, rook.powers
    (('x-7', 'x-8'), 'large', ('Rebel',), ('Flight',), ('Force Leap',))
    """
    prefix = set_code and f"{set_code}-"
    return tuple(_entered(prefix, faction, *row) for faction, text in rows.items() for row in _ROW.findall(text))


def from_line(line: str) -> Listing:
    """Read a line of the whole pool, which has the fields of a `Listing` between tabs."""
    ids, name, folded, faction, numbers, size, commander, *lists = line.split("\t")
    abilities, powers, factions = map(_words, lists)
    values = tuple(map(int, numbers.split()))
    return Listing(_words(ids), name, folded, faction, values, size, bool(commander), abilities, powers, factions)


def speed_of(abilities: tuple[str, ...], usual: int = SPEED) -> int:
    """A card's Speed, which the game prints among its abilities."""
    effects = (each.effect for each in held_by(abilities))
    return next((each.to for each in effects if isinstance(each, Set) and each.stat is Stat.SPEED), usual)


def _entered(prefix: str, faction: str, ids: str, name: str, numbers: str, rest: str, powers: str) -> Listing:
    words = _words(rest)
    return Listing(
        tuple(prefix + each for each in _words(ids)),
        name,
        fold(name),
        faction,
        tuple(map(int, numbers.split())),
        next((word for word in words if word in SIZES), "medium"),
        _COMMANDER in words,
        tuple(word for word in words if word[0].isupper()),
        _words(powers),
        tuple(word.removeprefix(_ALSO) for word in words if word.startswith(_ALSO)),
    )


def _words(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.split(","))))


@cache
def _figure(card: Listing) -> Figure:
    cost, hp, defense, attack, damage, force = card.numbers
    return Figure(
        card.name,
        card.faction,
        cost,
        hp,
        defense,
        attack,
        damage,
        speed=speed_of(card.abilities),
        force=force,
        abilities=card.abilities,
        powers=card.powers,
        commander=card.commander,
        size=card.size,
        id=card.id,
        details=_details(card),
    )


def _details(card: Listing) -> tuple[Detail, ...]:
    if card.set == "rs":  # it has none, and a page with only Rebel Storm does not wait for the later rows
        return ()
    from rules_py.minis.abilities.open_ended import sourced_details

    return sourced_details(card.id, card.other_factions)
