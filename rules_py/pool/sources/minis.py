"""Read the figures of `SWminis.db`. Only their names and printed numbers are read: its glossaries are card text."""

from __future__ import annotations

import re
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from rules_py.names import NO_NUMBER, fold
from rules_py.pool.sources import minis_corrections as right

_QUERY = """
    SELECT "set", id, name, faction, size, "special abilities", "force powers",
        cost, "hit points", defense, attack, damage, "force points"
    FROM minis_list
"""


class _Printing(NamedTuple):
    set: str
    number: int
    name: str
    faction: str
    size: str
    abilities: tuple[str, ...]
    powers: tuple[str, ...]
    numbers: tuple[int, ...]
    """Cost, Hit Points, Defense, Attack, Damage and Force."""


def lines(path: Path) -> Iterator[str]:
    """A line for each card, in the order of first printing: the fields of a `Listing`, between tabs."""
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?immutable=1", uri=True)) as database:
        rows = [_corrected(*row) for row in database.execute(_QUERY)]
    order = list(right.SETS)
    printed = [row for row in rows if row.set != right.SECOND_FACTIONS]
    repeated = [row for row in rows if row.set == right.SECOND_FACTIONS]
    cards: dict[tuple[str, str], list[_Printing]] = {}
    for row in sorted(printed, key=lambda row: (order.index(row.set), row.number)):
        cards.setdefault((row.name, row.faction), []).append(row)
    for (name, _), printings in cards.items():
        yield _line(printings, [row.faction for row in repeated if row.name == name])


def _corrected(
    set_: str, number: int, name: str, faction: str, size: str, abilities: str | None, powers: str | None, *numbers: int
) -> _Printing:
    name = right.NAMES.get(name) or (name if name in right.BRACKETED else re.sub(r" \((.+)\)$", r", \1", name))
    cost, hp, defense, *others = numbers
    filed = _entries((powers, right.MORE_POWERS.get(name)), right.POWERS)
    misfiled = [each for each in filed if each in (*right.NOT_POWERS, right.COMMANDER)]
    return _Printing(
        set_,
        number,
        name,
        right.FACTIONS.get(faction, faction),
        size,
        _entries((abilities, right.MORE_ABILITIES.get(name), *misfiled), right.ABILITIES),
        tuple(each for each in filed if each not in misfiled),
        (cost, hp, right.DEFENSE.get(name, defense), *others),
    )


def _entries(texts: Iterable[str | None], spellings: Mapping[str, str]) -> tuple[str, ...]:
    given = (entry for text in texts if text for entry in text.split(";"))
    return tuple(_as_printed(each) for entry in given for each in spellings.get(entry, entry).split(";"))


def _as_printed(entry: str) -> str:
    name, _, number = entry.rpartition(" ")
    if entry in right.NUMBERED:
        return f"{entry} {NO_NUMBER}"
    return f"{name} +{number}" if name in right.BONUSES and number.isdigit() else entry


def _line(printings: list[_Printing], other_factions: list[str]) -> str:
    """A card has what any of its printings lists: some rows of reprints are short of an entry, or add a later tag."""
    first = printings[0]
    abilities = dict.fromkeys(each for row in printings for each in row.abilities)
    fields = (
        ",".join(f"{right.SETS[row.set]}-{row.number}" for row in printings),
        first.name,
        fold(first.name),
        first.faction,
        " ".join(map(str, first.numbers)),
        first.size,
        "commander" if right.COMMANDER in abilities else "",
        ", ".join(each for each in abilities if each != right.COMMANDER),
        ", ".join(dict.fromkeys(each for row in printings for each in row.powers)),
        ", ".join(other_factions),
    )
    return "\t".join(fields)
