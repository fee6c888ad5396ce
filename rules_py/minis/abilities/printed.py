"""From an ability as a card prints it, or a player types it, to its row and its effects."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from rules_py.minis.abilities import later_sets, rebel_storm
from rules_py.minis.effects.kinds import Effect, N
from rules_py.minis.effects.rows import Held, Row
from rules_py.names import fold

ROWS: tuple[Row, ...] = (*rebel_storm.ROWS, *later_sets.ROWS)
_NUMBERED = re.compile(r"(.*?)[\s(]*\+?\s*([0-9]{1,6})\)?", re.DOTALL)


class Printed(NamedTuple):
    """`Bounty Hunter +4` has the name `Bounty Hunter` and the amount 4. One with no number has the amount 0."""

    name: str
    amount: int = 0


def _split(printed: str) -> Printed:
    numbered = _NUMBERED.fullmatch(printed)
    return Printed(numbered[1], int(numbered[2])) if numbered else Printed(printed)


#: The rows of each name, by their numbers. The first is meant when no number is given.
_VERSIONS: dict[str, dict[int, Row]] = {}
for _row in ROWS:
    _VERSIONS.setdefault(fold(_split(_row.printed).name), {})[_split(_row.printed).amount] = _row


@lru_cache(maxsize=1024)
def ability(printed: str) -> Printed:
    """Read an ability's name and number. One that the rules do not know keeps its text.

    >>> ability("bounty hunter+6"), ability("Careful Shot")
    (Printed(name='Bounty Hunter', amount=6), Printed(name='Careful Shot', amount=4))
    """
    typed = printed.strip()
    name, amount = _split(typed)
    versions = _VERSIONS.get(fold(name))
    if versions is None or (name != typed and not any(versions)):
        return Printed(typed)
    usual = _split(next(iter(versions.values())).printed)
    return usual if name == typed else Printed(usual.name, amount)


@lru_cache(maxsize=1024)
def row_of(printed: str) -> Row | None:
    """The row of an ability or Force power, if the rules know what it does with this number.

    >>> row_of("Grenades 30").printed, row_of("Force Lightning 4")
    ('Grenades 10', None)
    """
    name, amount = ability(printed)
    versions = _VERSIONS.get(fold(name), {})
    open_ended = (row for row in versions.values() if any(word is N for word in row.words()))
    return versions.get(amount) or next(open_ended, None)


@cache
def names_with(word: object) -> tuple[str, ...]:
    """The abilities whose rows use a term, or a kind of effect.

    >>> from rules_py.minis.effects.kinds import Mend
    >>> names_with(Mend)
    ('Repair', 'Heal')
    """
    rows = [row for row in ROWS if any(word in (each, type(each)) for each in row.words())]
    return tuple(dict.fromkeys(ability(row.printed).name for row in rows))


@lru_cache(maxsize=1024)
def amounts(printed: tuple[str, ...]) -> Mapping[str, int]:
    """The amount of each ability by its name. An ability does not stack with itself: its best amount counts."""
    return dict(sorted(map(ability, printed)))


@lru_cache(maxsize=1024)
def held_by(printed: tuple[str, ...]) -> tuple[Held[Effect], ...]:
    """The effects of these abilities, with their numbers filled in. Of two with one name, the higher counts."""
    best = {
        ability(each).name: (ability(each).amount, row)
        for each in sorted(printed, key=ability)
        if (row := row_of(each))
    }
    return tuple(
        Held(effect.numbered(amount), name, row, amount)
        for name, (amount, row) in best.items()
        for effect in row.effects
    )
