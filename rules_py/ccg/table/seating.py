"""Give everyone aboard a slot, and refuse a table that could not exist. The deployment rules are not applied here."""

from __future__ import annotations

from dataclasses import replace
from typing import TypeVar

from rules_py.ccg.table.capacity import misfit, slots_for, usual_slot
from rules_py.ccg.table.tree import Piece, Place, Tree
from rules_py.ruling import InputError, Phrase, Value

_Table = TypeVar("_Table", bound=Tree)


class ImpossibleCardError(InputError):
    """A card that cannot be where it was put. `field` is its id."""

    def __init__(self, piece: Piece, key: str, **values: Value) -> None:
        super().__init__(piece.id, Phrase(key, card=piece.card.name, **values))


def seated(table: _Table) -> _Table:
    """The table with a slot for everyone aboard a craft. Raises `ImpossibleCardError`."""
    for piece in table.pieces:
        _check_place(table, piece)
    aboard = {piece.id: piece for craft in table.pieces for piece in _crew(craft, table.aboard(craft.id))}
    return replace(table, pieces=tuple(aboard.get(piece.id, piece) for piece in table.pieces))


def _check_place(table: Tree, piece: Piece) -> None:
    card, holder = piece.card, table.ids.get(piece.on or "")
    if piece.crashed and not (card.has("vehicle") and not card.has("mount") and holder):
        raise ImpossibleCardError(piece, "ccg.setup.crashed")
    if piece.undercover and not (card.has("spy") and isinstance(holder, Place)):
        raise ImpossibleCardError(piece, "ccg.setup.undercover")
    if piece.slot and not isinstance(holder, Piece):
        raise ImpossibleCardError(piece, "ccg.setup.slot")
    if card.is_gear and isinstance(holder, Piece) and (piece.slot or not card.suits(holder.card)):
        raise ImpossibleCardError(piece, "ccg.setup.bearer", bearer=holder.card.name)
    if holder is None:
        return
    if card.has("interrupt"):
        raise ImpossibleCardError(piece, "ccg.setup.interrupt")
    if isinstance(holder, Place):
        afloat = card.has("starship") or (holder.card.has("cloud") and card.flies_in_clouds)
        if not afloat and not holder.card.has("site"):
            raise ImpossibleCardError(piece, "ccg.setup.adrift", place=holder.card.name)
    elif table.location_of(piece) is None:
        _check_carriers(table, piece)


def _check_carriers(table: Tree, piece: Piece) -> None:
    """Say why following a card's carriers leads to no location."""
    seen = {piece.id}
    outermost = piece
    for outermost in table.carriers(piece):
        if outermost.id in seen:
            raise ImpossibleCardError(outermost, "ccg.setup.aboard_itself")
        seen.add(outermost.id)
    raise ImpossibleCardError(piece, "ccg.setup.aboard_hand", craft=outermost.card.name)


def _crew(craft: Piece, aboard: list[Piece]) -> list[Piece]:
    """Those aboard, in their slots. Those who name a slot sit first, then those who have the least choice."""
    crew: list[Piece] = []
    for piece in sorted(aboard, key=lambda each: 0 if each.slot else 1 + len(slots_for(craft.card, each.card))):
        if not craft.card.is_craft:
            raise ImpossibleCardError(piece, "ccg.setup.not_craft", craft=craft.card.name)
        slot = piece.slot or usual_slot(craft.card, crew, piece.card)
        if problem := misfit(craft.card, crew, piece.card, slot):
            raise ImpossibleCardError(piece, "ccg.setup.misfit", craft=craft.card.name, problem=problem)
        crew.append(piece._replace(slot=slot))
    return crew
