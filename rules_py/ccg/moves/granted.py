"""Movement that another card grants or forces: relocation, and moving away."""

from __future__ import annotations

from rules_py.ccg.actions.attempt import Attempt
from rules_py.ccg.effects.terms import FREE
from rules_py.ccg.moves import ground, moving
from rules_py.ccg.table.position import present_place
from rules_py.ccg.table.tree import Piece, Place
from rules_py.ruling import InputError, Phrase

SENDING_AWAY_COST = 1
SENT_AWAY_ABILITY = 1


def relocate(attempt: Attempt) -> None:
    """An unlimited move, on the terms of the card that grants it. Its owner acts, in either side's turn."""
    source = attempt.table.piece(attempt.action.using or "")
    attempt.side = source.card.side
    attempt.note("ccg.move.unlimited:any_number")
    if source.card.has("relocates"):
        group = _hire(attempt, source)
    elif source.card.has("evacuates"):
        group = _evacuate(attempt, source)
    else:
        attempt.refuse("ccg.move.relocate:no_text", card=source)
        return
    end = moving.destination(attempt)
    if end:
        attempt.require(end.card.has("site"), "ccg.move.relocate:not_site", place=end)
    for piece in group:
        attempt.require(piece.card.matches(f"{attempt.side} character"), "ccg.move.relocate:who", card=piece, by=source)
        if end and (start := attempt.table.location_of(piece)):
            attempt.require(start.id != end.id, "ccg.move.regular:there", card=piece, place=end)
            moving.require_unshielded(attempt, piece, start, end)
            moving.require_access(attempt, piece, end)
            attempt.put(piece, end)
    if source.card.has("relocates") and not isinstance(attempt.action.destiny, int) and not attempt.faults:
        raise InputError("destiny", Phrase("input.missing", name="destiny"))


def move_away(attempt: Attempt) -> None:
    """As a battle starts, a weak opposing character walks to an adjacent site; with no `to`, it is lost instead."""
    table, source = attempt.table, attempt.table.piece(attempt.action.using or "")
    attempt.side = source.card.side
    if not attempt.require(source.card.has("sends_away"), "ccg.move.away:no_text", card=source):
        return
    place = _answer_battle(attempt, source)
    attempt.require(not place or present_place(table, source) is place, "ccg.move.away:absent", card=source)
    attempt.require(len(attempt.pieces) == 1, "ccg.move.away:one")
    attempt.note("ccg.move.away:cost", card=source, cost=SENDING_AWAY_COST)
    attempt.cost += SENDING_AWAY_COST
    for piece in attempt.pieces:
        weak = piece.card.has("character") and piece.card.ability == SENT_AWAY_ABILITY
        opposing = piece.card.side != source.card.side and table.is_active(piece)
        near = not place or present_place(table, piece) is place
        attempt.require(weak and opposing and near, "ccg.move.away:who", card=piece, ability=SENT_AWAY_ABILITY)
        if attempt.action.to:
            _walk_away(attempt, piece)
        else:
            attempt.note("ccg.move.away:lost", card=piece)
            attempt.put(piece, None, pile="lost")


def _hire(attempt: Attempt, interrupt: Piece) -> list[Piece]:
    """An Interrupt takes characters from one site to another, for the price of a destiny draw."""
    attempt.require(interrupt.pile == "hand", "ccg.move.relocate:played", card=interrupt)
    attempt.require(not attempt.table.battle, "ccg.move.relocate:in_battle", card=interrupt)
    starts = {place.id: place for piece in attempt.pieces if (place := moving.departure(attempt, piece))}
    attempt.require(len(starts) <= 1, "ccg.move.relocate:scattered")
    for start in starts.values():
        attempt.require(start.card.has("site"), "ccg.move.relocate:not_site", place=start)
    if isinstance(destiny := attempt.action.destiny, int):
        attempt.note("ccg.move.relocate:price", card=interrupt, cost=destiny)
        attempt.cost += destiny
    attempt.put(interrupt, None, pile="used")
    return attempt.pieces


def _evacuate(attempt: Attempt, source: Piece) -> list[Piece]:
    """A character leaves a battle at a system for a related site, with one companion."""
    table, end = attempt.table, attempt.table.location_of(attempt.target)
    others = [piece for piece in attempt.pieces if piece.id != source.id]
    place = _answer_battle(attempt, source)
    if place and end:
        fitting = place.card.has("system") and place.planet == end.planet
        attempt.require(fitting, "ccg.move.relocate:not_related", card=source)
    beside = all(present_place(table, each) is present_place(table, source) for each in others)
    attempt.require(
        len(others) == 1 and beside and not others[0].card.has("droid"), "ccg.move.relocate:companion", card=source
    )
    for piece in source, *others:
        moving.mobile(attempt, piece)
    attempt.note("ccg.move.relocate:escape", card=source)
    return [source, *others]


def _answer_battle(attempt: Attempt, source: Piece) -> Place | None:
    """Use a card's text, once, on the battle that has just started where it is."""
    battle, place = attempt.table.battle, attempt.table.location_of(source)
    if not (battle and place and battle.location == place.id and attempt.table.is_active(source)):
        attempt.refuse("ccg.turn.text:no_battle", card=source)
        return None
    attempt.require(source.id not in battle.texts_used, "ccg.turn.text:used", card=source)
    attempt.change(battle=battle._replace(texts_used=battle.texts_used | {source.id}))
    return place


def _walk_away(attempt: Attempt, piece: Piece) -> None:
    attempt.require(not attempt.table.has("moved", piece.id), "ccg.move.regular:used", card=piece)
    start, end = moving.mobile(attempt, piece), moving.destination(attempt)
    if start and end and attempt.require(start.id != end.id, "ccg.move.regular:there", card=piece, place=end):
        attempt.note("ccg.move.away:regular", card=piece)
        ground.landspeed(attempt, piece, start, end, FREE)
        attempt.record("moved", [piece])
        attempt.put(piece, end)
