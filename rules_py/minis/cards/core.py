"""Look up a card. Rebel Storm is at hand, and the later sets are imported for the first name that it lacks."""

from __future__ import annotations

from dataclasses import replace
from functools import cache
from typing import TypedDict, Unpack

from rules_py.minis.cards.figures import Figure
from rules_py.minis.cards.first_set import LISTINGS
from rules_py.minis.cards.listings import speed_of
from rules_py.names import fold

_BY_ID = {printing: listing for listing in LISTINGS for printing in listing.ids}
_BY_NAME = {listing.folded: listing for listing in LISTINGS}


class Changes(TypedDict, total=False):
    """The fields of a `Figure`, as keywords, but for its name and id."""

    faction: str
    cost: int
    hp: int | None
    defense: int | None
    attack: int | None
    damage: int | None
    speed: int
    force: int
    abilities: tuple[str, ...]
    powers: tuple[str, ...]
    commander: bool
    size: str
    moved: bool


class _AnyChanges(Changes, total=False):
    name: str
    id: str


def figure(name: str, **changes: Unpack[Changes]) -> Figure:
    """The card of this id or name, however it is capitalised or punctuated. Keywords change its fields.

    >>> trooper = figure("rebel trooper")
    >>> trooper.attack, trooper.damage, trooper.cost
    (5, 10, 5)
    >>> figure("Han Solo", hp=30).hp
    30
    >>> figure("rs-7").name, figure("rs-19").id
    ('Han Solo', 'rs-18')
    """
    listing = _BY_ID.get(name.strip().lower()) or _BY_NAME.get(fold(name))
    if listing is None:
        from rules_py.minis.cards.pool import find

        listing = find(name)
    return changed(listing.figure, **changes)


def is_printed(name: str) -> bool:
    """Whether a Rebel Storm card has this name. Any other name may be that of a reader's own card."""
    return fold(name) in _BY_NAME


def changed(card: Figure, **changes: Unpack[_AnyChanges]) -> Figure:
    """A figure with other values. New abilities bring their Speed, if they have one."""
    speed: _AnyChanges = {"speed": speed_of(tuple(changes.get("abilities", ())), card.speed)}
    return replace(card, **speed | changes) if changes else card


@cache
def rebel_storm() -> dict[int, Figure]:
    """The set's cards by collector number. Some figures have several numbers, a pose to each."""
    return {int(printing.partition("-")[2]): listing.figure for printing, listing in _BY_ID.items()}


def card_names() -> tuple[str, ...]:
    """The names of the Rebel Storm cards, in collector's order.

    >>> card_names()[:3]
    ('Bothan Spy', 'C-3PO', 'Chewbacca')
    """
    return tuple(listing.name for listing in LISTINGS)
