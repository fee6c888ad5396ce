"""Tell a quantity from a cost. `5 Stormtrooper` is one figure in a forum export, and five in a hand-typed list."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from rules_py.minis.cards.core import rebel_storm
from rules_py.minis.cards.figures import Figure
from rules_py.minis.squads.lists.entries import Entry, Number
from rules_py.minis.squads.lists.reading import Reading

_COST, _QUANTITY = "cost", "quantity"
#: Beside a Unique card, a higher number than this is no quantity, even by mistake.
_MOST_UNIQUES = 3
#: If more lines than this all give their cards' costs, that is no chance, and needs no note.
_FEW_LINES = 2


class Listed(NamedTuple):
    """An entry whose card is known."""

    line: int
    entry: Entry
    card: Figure


def add_counted(listed: Sequence[Listed], reading: Reading, *, export: bool) -> None:
    """Add each entry to the squad. A number that could be either is taken as the list's other numbers are."""
    roles = [_roles(each, reading.limit, export) for each in listed]
    habits: dict[bool, set[str]] = {True: set(), False: set()}
    for each, own in zip(listed, roles, strict=True):
        for number, role in zip(each.entry.numbers, own, strict=True):
            habits[number.leading].update(
                [role] if role and not (role == _QUANTITY and _is_product(each.entry)) else []
            )
    habits[True] = {_COST} if export else habits[True] or _leading_habit(listed)
    priced = len(listed) > _FEW_LINES and all(_gives_its_cost(each) for each in listed)
    for each, own in zip(listed, roles, strict=True):
        numbers = each.entry.numbers
        settled = [role or _by_habit(n, each, habits[n.leading]) for n, role in zip(numbers, own, strict=True)]
        _add(each, settled, reading, guessed=None in own and not (export and numbers[0].leading), priced=priced)


def _gives_its_cost(listed: Listed) -> bool:
    return any(each.value == listed.card.cost * (listed.entry.quantity or 1) for each in listed.entry.numbers)


def _leading_habit(listed: Sequence[Listed]) -> set[str]:
    """What leading numbers are when none speaks for itself. A list that leads with costs does so on every line."""
    leading = [(each.card, [number.value for number in each.entry.numbers if number.leading]) for each in listed]
    if not all(values for _, values in leading):
        return {_QUANTITY}
    return {_COST} if len({card for card, values in leading if card.cost in values}) > 1 else set()


def _roles(listed: Listed, limit: int, export: bool) -> list[str | None]:
    """What each number of an entry is, as far as the entry itself tells."""
    _, entry, card = listed
    numbers = entry.numbers
    if entry.quantity is not None or not numbers:
        return [_COST] * len(numbers)
    if len(numbers) == 1:
        return [_lone_role(numbers[0], card, entry.match.plural, limit, export)]
    values = [number.value for number in numbers]
    for index, number in sorted(enumerate(numbers), key=lambda each: not each[1].times):
        others = values[:index] + values[index + 1 :]
        if not number.in_points and all(other in (card.cost, card.cost * number.value) for other in others):
            return [_QUANTITY if each == index else _COST for each in range(len(numbers))]
    if _is_product(entry) and len(numbers) > 2 and numbers[0].leading and values[0] in values[1:]:
        return [_QUANTITY, *[_COST] * (len(numbers) - 1)]
    if _is_product(entry):
        return [_QUANTITY if number.times else _COST for number in numbers]
    return [_QUANTITY, _COST] if len(numbers) == 2 and numbers[0].leading else [None] * len(numbers)


def _is_product(entry: Entry) -> bool:
    return any(number.times for number in entry.numbers)


def _lone_role(number: Number, card: Figure, plural: bool, limit: int, export: bool) -> str | None:
    value = number.value
    if number.in_points:
        return _COST
    if card.unique:
        return _COST if value > _MOST_UNIQUES or value == card.cost else _QUANTITY
    if plural and number.leading:
        return _QUANTITY
    too_many = value * card.cost > limit
    if not card.cost or value < card.cost or value % card.cost:
        return _COST if (number.set_off and value > card.cost) or (export and too_many) else _QUANTITY
    return _COST if value == card.cost and too_many else None


def _by_habit(number: Number, listed: Listed, habits: set[str]) -> str | None:
    card = listed.card
    if len(habits) == 1:
        return next(iter(habits))
    if number.leading:
        return _QUANTITY if number.value > card.cost and not habits else None
    if listed.entry.match.plural and number.value == card.cost:  # it would pay for only one
        return _QUANTITY
    return _COST if number.set_off or (number.value == card.cost and not habits) else None


def _add(listed: Listed, roles: list[str | None], reading: Reading, *, guessed: bool, priced: bool) -> None:
    """Add an entry's figures, and say what its numbers were taken for unless that goes without saying."""
    line, entry, card = listed
    if None in roles or roles.count(_QUANTITY) > 1:
        reading.refuse("minis.squad.line.number", line, entry.text, name=card.name)
        return
    quantity = next((number for number, role in zip(entry.numbers, roles, strict=True) if role == _QUANTITY), None)
    others = [number for number in entry.numbers if number is not quantity]
    costs = tuple(number.value for number in others if not _is_collector_number(number, card))
    count = quantity.value if quantity else _paid_for(card, costs) if entry.quantity is None else entry.quantity
    said = partial(reading.note, line=line, text=entry.text, name=card.name, count=count)
    if quantity:
        if guessed or _is_product(entry) or (count > 1 and not quantity.leading):
            said("minis.squad.list:as_quantity")
    elif entry.quantity is None:
        if count > 1:
            said("minis.squad.list:by_cost")
        elif costs and (entry.match.plural or (not priced and (guessed or _could_count(others[0], card)))):
            said("minis.squad.list:as_cost", number=costs[0])
        elif entry.match.plural:
            said("lists.note.one")
    for number in others:
        if number.value not in (*costs, card.cost, card.cost * count):
            said("minis.squad.list:as_collector", number=number.value)
    reading.add(line, entry.text, card, count, costs)


def _could_count(number: Number, card: Figure) -> bool:
    return not (number.leading or number.in_points or card.unique)


def _is_collector_number(number: Number, card: Figure) -> bool:
    return not number.in_points and rebel_storm().get(number.value) == card


def _paid_for(card: Figure, costs: tuple[int, ...]) -> int:
    """How many figures a line's cost buys, where it gives no quantity."""
    return max((cost // card.cost for cost in costs if card.cost and cost and not cost % card.cost), default=1)
