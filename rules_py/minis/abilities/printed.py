"""From an ability as a card prints it, or a player types it, to its row and its effects."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from rules_py.minis.abilities import rebel_storm
from rules_py.minis.effects.details import Detail, Open
from rules_py.minis.effects.kinds import Effect, N
from rules_py.minis.effects.rows import Held, Power, Row
from rules_py.names import NO_NUMBER, fold

_PART_OF_THE_NAME = "order 66"
_NUMBERED = re.compile(r"(.*?)[\s(]*\+?\s*([0-9]{1,6})\)?", re.DOTALL)

#: The rows of each name. The first is meant when no number is given.
_Versions: TypeAlias = dict[str, list[Row]]


class Printed(NamedTuple):
    """`Bounty Hunter +4` has the name `Bounty Hunter` and the amount 4. One with no number has the amount 0."""

    name: str
    amount: int = 0


def _split(printed: str) -> Printed:
    numbered = _NUMBERED.fullmatch(printed)
    if not numbered or fold(printed).endswith(_PART_OF_THE_NAME):
        return Printed(printed)
    return Printed(numbered[1], int(numbered[2]))


@cache
def every_row() -> tuple[Row, ...]:
    """The rows of all the abilities and Force powers that we know."""
    from rules_py.minis.abilities import later_sets  # a page with only Rebel Storm does not wait for them

    return (*rebel_storm.ROWS, *later_sets.ROWS)


@cache
def _versions(*, later: bool) -> _Versions:
    versions: _Versions = {}
    for row in every_row() if later else rebel_storm.ROWS:
        versions.setdefault(fold(_split(row.printed).name), []).append(row)
    return versions


def _fitting(typed: str, *, later: bool) -> list[Row]:
    """The rows that fit a name with its number, the best first."""
    name, amount = _split(typed)
    rows = _versions(later=later).get(fold(name), [])
    if name == typed:
        return rows
    exact = [row for row in rows if _split(row.printed) != Printed(row.printed) and _split(row.printed)[1] == amount]
    return exact + [row for row in rows if any(word is N for word in row.words())]


@lru_cache(maxsize=2048)
def ability(printed: str) -> Printed:
    """Read an ability's name and number. One that the rules do not know keeps its text.

    >>> ability("bounty hunter+6"), ability("Careful Shot")
    (Printed(name='Bounty Hunter', amount=6), Printed(name='Careful Shot', amount=4))
    """
    typed = printed.strip()
    name, amount = _split(typed)
    if row := row_of(typed):
        usual = _split(row.printed)
        return usual if name == typed else Printed(usual.name, amount)
    numbered = (_split(row.printed) for row in _versions(later=True).get(fold(name), ()) if name != typed)
    return next((Printed(usual.name, amount) for usual in numbered if usual.amount), Printed(typed))


@lru_cache(maxsize=2048)
def row_of(printed: str, *, power: bool | None = None) -> Row | None:
    """The row of an ability or Force power, if the rules know what it does with this number.

    `power` says which of the two a card files it as, for a name that can be either.

    >>> row_of("Grenades 30").printed, row_of("Force Lightning 9"), row_of("Grenades ?")
    ('Grenades 10', None, None)
    """
    typed, rows = printed.strip(), []
    for later in () if typed.endswith(NO_NUMBER) else (False, True):
        rows = _fitting(typed, later=later)
        if filed := [row for row in rows if power in (None, isinstance(row, Power))]:
            return filed[0]
    return rows[0] if rows else None


@cache
def names_with(word: object) -> tuple[str, ...]:
    """The abilities whose rows use a term, or a kind of effect.

    >>> from rules_py.minis.effects.deeds import Mend
    >>> names_with(Mend)[:2]
    ('Repair', 'Heal')
    """
    rows = [row for row in every_row() if any(word in (each, type(each)) for each in row.words())]
    return tuple(dict.fromkeys(ability(row.printed).name for row in rows))


@lru_cache(maxsize=1024)
def amounts(printed: tuple[str, ...]) -> Mapping[str, int]:
    """The amount of each ability by its name. An ability does not stack with itself: its best amount counts."""
    return dict(sorted(map(ability, printed)))


@lru_cache(maxsize=1024)
def rows_of(
    abilities: tuple[str, ...], powers: tuple[str, ...] = (), details: tuple[Detail, ...] = ()
) -> Mapping[str, Row | None]:
    """The row of each thing that a card prints, completed by its details; `None` for one that is not applied."""
    rows = {each: row_of(each, power=False) for each in abilities} | {each: row_of(each, power=True) for each in powers}
    return {each: row.filled(details) if isinstance(row, Open) else row for each, row in rows.items()}


@lru_cache(maxsize=1024)
def held_by(
    abilities: tuple[str, ...], powers: tuple[str, ...] = (), details: tuple[Detail, ...] = ()
) -> tuple[Held[Effect], ...]:
    """The effects of these abilities, with their numbers filled in. Of two with one name, the higher counts."""
    rows = rows_of(abilities, powers, details)
    best = {_stacking(each, row): (ability(each), row) for each in sorted(rows, key=ability) if (row := rows[each])}
    return tuple(
        Held(effect.numbered(amount), name, row, amount)
        for (name, amount), row in best.values()
        for effect in row.effects
    )


def _stacking(printed: str, row: Row) -> tuple[str, str]:
    """What two abilities share if only one of them counts. Force Push 2 and Force Push 5 are two powers."""
    return ability(printed).name, row.printed if isinstance(row, Power) else ""
