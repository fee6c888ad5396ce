"""Movement that a card's text grants or forces: relocation, and moving away."""

from __future__ import annotations

from rules_py.ccg.actions.attempt import Attempt
from rules_py.ccg.actions.leaving import lose
from rules_py.ccg.actions.using import require_meant, use_text
from rules_py.ccg.effects.kinds import MoveAway, Relocate, Use
from rules_py.ccg.effects.terms import FREE
from rules_py.ccg.moves import ground, moving
from rules_py.ccg.table.text import forbidding
from rules_py.ccg.table.tree import Line, Piece


def relocate(attempt: Attempt) -> None:
    """An unlimited move from one location to a site, on the terms of the card that grants it."""
    attempt.note("ccg.move.unlimited:any_number")
    use_text(attempt, Relocate, "ccg.move.relocate", _relocate)


def move_away(attempt: Attempt) -> None:
    """A card's text makes another card walk to a site nearby; with no `to`, that card is lost instead."""
    use_text(attempt, MoveAway, "ccg.move.away", _move_away)


def _relocate(attempt: Attempt, line: Line[Use], terms: Relocate) -> None:
    group = _group(attempt, line, terms)
    going = group if terms.escorted else _able_to_go(attempt, group)
    leave = moving.mobile if terms.escorted else moving.departure
    starts = {piece.id: place for piece in going if (place := leave(attempt, piece))}
    attempt.require(
        len({place.id for piece in group if (place := attempt.table.location_of(piece))}) <= 1,
        "ccg.move.relocate:scattered",
    )
    end = moving.destination(attempt)
    if end is None:
        return
    attempt.require(end.card.has("site"), "ccg.move.relocate:not_site", place=end)
    for piece in group:
        if (start := starts.get(piece.id)) and moving.require_elsewhere(attempt, piece, start, end):
            require_meant(attempt, line, terms.start, start, "ccg.move.relocate:start")
            related = start.planet == end.planet
            attempt.require(related or not terms.related, "ccg.move.relocate:not_related", start=start, end=end)
            moving.require_unshielded(attempt, piece, start, end)
            moving.require_access(attempt, piece, end)
            attempt.put(piece, end)


def _able_to_go(attempt: Attempt, group: list[Piece]) -> list[Piece]:
    """Those who cannot move stay behind. If that is everyone, they are all judged, and refused."""
    table = attempt.table
    bans = {piece.id: forbidding(table, "move", piece, table.location_of(piece)) for piece in group if piece.on}
    for piece in group:
        if bans.get(piece.id):
            attempt.note("ccg.move.relocate:stays", card=piece, text=bans[piece.id][0])
    return [piece for piece in group if not bans.get(piece.id)] or group


def _group(attempt: Attempt, line: Line[Use], terms: Relocate) -> list[Piece]:
    escort = [attempt.table.cards[line.source.id]] if terms.escorted else []
    others = [piece for piece in attempt.pieces if piece not in escort]
    attempt.require(len(others) == 1 or not escort, "ccg.move.relocate:companion", card=line.source)
    for piece in others:
        require_meant(attempt, line, terms.who, piece, "ccg.move.relocate:who")
    return escort + others


def _move_away(attempt: Attempt, line: Line[Use], terms: MoveAway) -> None:
    attempt.require(len(attempt.pieces) == 1, "ccg.move.away:one")
    for piece in attempt.pieces:
        require_meant(attempt, line, terms.who, piece, "ccg.move.away:who")
        attempt.require(attempt.table.is_active(piece), "ccg.move.away:who", card=piece, text=line)
        if attempt.action.to:
            _walk_away(attempt, piece)
        else:
            attempt.note("ccg.move.away:lost", card=piece)
            lose(attempt, piece)


def _walk_away(attempt: Attempt, piece: Piece) -> None:
    moving.spend_move(attempt, piece)
    start, end = moving.mobile(attempt, piece), moving.destination(attempt)
    if start and end and moving.require_elsewhere(attempt, piece, start, end):
        attempt.note("ccg.move.away:regular", card=piece)
        ground.landspeed(attempt, piece, start, end, FREE)
        attempt.put(piece, end)
