"""A card's numbers in a row of a spreadsheet: a card of the reader's own, or a known one that they may contradict."""

from __future__ import annotations

import re
from typing import Any

from rules_py.lists.numbers import whole_in
from rules_py.lists.rows import Row
from rules_py.lists.words import words
from rules_py.minis.abilities.printed import ability, row_of
from rules_py.minis.cards.core import changed
from rules_py.minis.cards.figures import BOUNDS, FACTIONS, MOST_ABILITIES, NAME_LENGTH, SIZES, Figure
from rules_py.minis.effects.rows import Power
from rules_py.minis.squads.lists.reading import Reading
from rules_py.names import OWN, fold, quoted
from rules_py.ruling import Phrase

#: Anything else under “Commander”, such as the effect's own words, is a yes.
_NO = ("", "0", *map(fold, words("words.no")))
_OPTIONS = {"faction": FACTIONS, "size": tuple(SIZES)}
#: “1,000” may be one or a thousand.
_THOUSANDS = re.compile(r"[1-9][0-9]?[.,]000")
#: A comma or a semicolon that is part of an ability is written twice.
_ABILITY = re.compile(r"(?:[^,;]|,,|;;)+")


def written_abilities(card: Figure) -> str:
    """A card's abilities and Force powers, in one cell."""
    return ", ".join(re.sub("[,;]", r"\g<0>\g<0>", each) for each in card.abilities + card.powers)


def own_card(row: Row, reading: Reading) -> Figure | None:
    """A card of the reader's own, from the numbers in its row."""
    problems, name = len(reading.problems), row.cells["name"]
    values: dict[str, Any] = {key: _number(row, key, reading) for key in BOUNDS if key in row.cells}
    values |= {key: option for key in _OPTIONS if (option := _option(row, key))}
    printed = _abilities(row)
    too_long = len(printed) > MOST_ABILITIES or any(len(each) > NAME_LENGTH for each in (name, *printed))
    if too_long or not values.keys() >= {"faction", "cost", "attack", "damage", *(row.cells.keys() & _OPTIONS)}:
        reading.refuse("minis.squad.line.incomplete", row.line, name)
    if len(reading.problems) > problems:
        return None
    reading.note("minis.squad.list:own_card", row.line, name)
    powers = tuple(each for each in printed if isinstance(row_of(ability(each).name), Power))
    return changed(
        Figure(name, commander=_is_commander(row), id=OWN + name),
        abilities=tuple(each for each in printed if each not in powers),
        powers=powers,
        **values,
    )


def differences(row: Row, card: Figure) -> tuple[Phrase, ...]:
    """The cells of a row that are not what the card prints. Its cost is left aside: it may be that of several."""
    same = {key: whole_in(row.cells.get(key, "")) == getattr(card, key) for key in BOUNDS if key != "cost"}
    same |= {key: _option(row, key) in (None, getattr(card, key)) for key in _OPTIONS}
    same["commander"] = _is_commander(row) == card.commander
    same["abilities"] = set(map(fold, _abilities(row))) <= set(map(fold, card.abilities + card.powers))
    return tuple(
        Phrase(f"minis.squad.column.{key}", cell=quoted(row.cells[key]))
        for key, agrees in same.items()
        if key in row.cells and not agrees
    )


def describes(row: Row, card: Figure) -> bool:
    """Whether a row is a printed card in all that it says. One with a size, as we write them, has every ability."""
    cost = whole_in(row.cells["cost"])
    priced = cost in (card.cost, card.cost * (whole_in(row.cells.get("count", "1")) or 1))
    whole = "size" not in row.cells or len(_abilities(row)) == len(card.abilities + card.powers)
    return priced and whole and not differences(row, card)


def _number(row: Row, key: str, reading: Reading) -> int | None:
    cell, (low, high) = row.cells[key], BOUNDS[key]
    number = whole_in(cell)
    if number is not None and low <= number <= high and not (_THOUSANDS.fullmatch(cell) and number * 1000 <= high):
        return number
    reading.refuse("minis.squad.line.cell", row.line, cell)
    return None


def _option(row: Row, key: str) -> str | None:
    return {fold(each): each for each in _OPTIONS[key]}.get(fold(row.cells.get(key, "")))


def _is_commander(row: Row) -> bool:
    return fold(row.cells.get("commander", "")) not in _NO


def _abilities(row: Row) -> list[str]:
    written = (each.strip() for each in _ABILITY.findall(row.cells.get("abilities", "")))
    return [re.sub(r"([,;])\1", r"\1", each) for each in written if each]
