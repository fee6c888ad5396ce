"""Read what a figure's owner has filled in from its card."""

from __future__ import annotations

from dataclasses import replace

from rules_py.calculators.field import Field
from rules_py.minis.abilities.printed import ability, every_row, row_of
from rules_py.minis.cards.details import open_details
from rules_py.minis.cards.figures import FACTIONS, NAME_LENGTH, Figure
from rules_py.minis.effects.details import Detail
from rules_py.names import suggestions
from rules_py.ruling import Json

MOST_DETAILS = 12
MOST_GRANTS = 6
#: The lowest and the highest value of each number in a detail.
BOUNDS = {"reach": (1, 99), "attack": (-99, 99), "damage": (-999, 999), "defense": (-99, 99), "discount": (0, 99)}


def read_details(given: Field, card: Figure) -> Figure:
    """The card with these details, in place of any that it had for the same abilities.

    >>> synergy = Field([{"ability": "synergy", "named": "Ewok", "attack": 4}])
    >>> read_details(synergy, Figure(abilities=("Synergy",))).details[0][:2]
    ('Synergy', 'Ewok')
    """
    details = [_detail(each, card) for each in given.entries(MOST_DETAILS)]
    filled = {each.ability for each in details}
    return replace(card, details=(*(each for each in card.details if each.ability not in filled), *details))


def read_part(name: str, given: Field) -> Json:
    """The value of one field of a `Detail`."""
    if name in BOUNDS:
        return given.integer(*BOUNDS[name])
    if isinstance(Detail._field_defaults[name], bool):
        return given.boolean()
    if name == "grants":
        return tuple(dict.fromkeys(map(_granted, given.entries(MOST_GRANTS))))
    text = " ".join(given.text(NAME_LENGTH, blank=True).split())
    if text and name in ("faction", "joins"):
        return given.choice(FACTIONS)
    return ability(text).name if text and name == "having" else text


def _detail(given: Field, card: Figure) -> Detail:
    rows = {row.printed: row for row in open_details(card)}
    if not rows:
        raise given.error("details.none", name=card.label)
    row = rows[given["ability"].choice(rows)]
    given.only("ability", *row.fields)
    return Detail(row.printed, **{name: read_part(name, given[name]) for name in row.fields if name in given})


def _granted(given: Field) -> str:
    """It must have a row, or the commander's effect would pass for applied when a part of it is not."""
    printed = " ".join(given.text(NAME_LENGTH).split())
    if row_of(printed):
        return printed
    close = suggestions(printed, (row.printed for row in every_row()))
    raise given.error("details.grant.close" if close else "details.grant.unknown", name=printed, suggestions=close)
