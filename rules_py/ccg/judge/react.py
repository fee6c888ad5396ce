"""Reacts: moving or deploying in the opponent's turn, in answer to a Force drain or a battle."""

from __future__ import annotations

from rules_py.ccg.actions.attempt import Attempt
from rules_py.ccg.effects.terms import opponent, word
from rules_py.ccg.moves import boarding, deploy, flight, ground, moving
from rules_py.ccg.table.control import has_presence
from rules_py.ccg.table.craft import is_grounded
from rules_py.ccg.table.text import allowing, is_met, offering
from rules_py.ccg.table.tree import Piece, Place
from rules_py.ruling import Phrase

#: The moves that a card makes by itself, which are also the only ones open to a react.
ROUTES: dict[str, moving.Route] = {
    "landspeed": ground.landspeed,
    "hyperspeed": flight.hyperspeed,
    "orbit_move": flight.orbit_move,
    "sector_move": flight.sector_move,
    "land": flight.land,
    "take_off": flight.take_off,
}


def react_move(attempt: Attempt) -> None:
    """A card moves as a react. Others may board it before it leaves, and get off after it arrives."""
    action, piece = attempt.action, attempt.pieces[0]
    riders = [attempt.table.cards[id] for id in dict.fromkeys((*action.embark_before, *action.disembark_after))]
    disputed = _begin(attempt, [piece, *riders])
    attempt.require(len(action.cards) == 1, "ccg.react.when:one")
    for id in action.disembark_before:
        attempt.refuse("ccg.react.boarding:off_early", card=attempt.table.cards[id])
    for id in action.embark_after:
        attempt.refuse("ccg.react.boarding:on_late", card=attempt.table.cards[id])
    start, end = moving.mobile(attempt, piece), attempt.table.location_of(attempt.target)
    if attempt.require(end, "ccg.place.at:off_table", card=attempt.target) and start and end:
        _require_text(attempt, piece, start, end, disputed)
        if start.id != end.id:
            _journey(attempt, piece, start, end)
    _conclude(attempt, disputed)


def react_deploy(attempt: Attempt) -> None:
    """A card deploys as a react, with a pilot if it could not deploy there without one.

    It takes text: the card's own, or another's.
    """
    (piece, crew), *others = deploy.batches(attempt.pieces)
    disputed = _begin(attempt, attempt.pieces)
    attempt.require(not others, "ccg.react.when:one")
    attempt.require(piece.card.fights or piece.card.is_gear, "ccg.react.deploy:who", card=piece)
    if disputed:
        calls = allowing(attempt.table, "deploy_react", piece, disputed)
        if attempt.require(calls, "ccg.react.deploy:no_text", card=piece):
            attempt.note("ccg.react.deploy:text", card=piece, text=calls[0])
        attempt.require(attempt.table.location_of(attempt.target) == disputed, "ccg.react.deploy:where", place=disputed)
        needed = isinstance(attempt.target, Place) and deploy.lacks_pilots(piece, disputed, len(crew) - 1)
        attempt.require(not crew or needed, "ccg.react.deploy:pilot", craft=piece)
    deploy.bring(attempt, piece, crew)
    _conclude(attempt, disputed)


def _begin(attempt: Attempt, involved: list[Piece]) -> Place | None:
    attempt.side = opponent(attempt.turn)
    disputed = attempt.table.disputed()
    attempt.require(disputed, "ccg.react.when:nothing")
    attempt.require(not attempt.table.battle or attempt.table.battle.segment == "start", "ccg.battle.segments:late")
    for piece in involved:
        attempt.require(piece.card.side == attempt.side, "ccg.react.when:own_turn", card=piece)
        attempt.require(not attempt.table.has("reacted", piece.id), "ccg.react.once:used", card=piece)
    attempt.note("ccg.react.once:uses", cards=involved)
    attempt.record("reacted", involved)
    return disputed


def _require_text(attempt: Attempt, piece: Piece, start: Place, end: Place, disputed: Place | None) -> None:
    """A card reacts towards the drain or battle, or away from a battle, as a text lets it."""
    table = attempt.table
    towards, away = offering(table, "react", piece, start), allowing(table, "react_away", piece, start)
    has_text = attempt.require(towards or away, "ccg.react.when:no_text", card=piece)
    if not attempt.require(start.id != end.id, "ccg.react.move:there", card=piece, place=start) or not has_text:
        return
    if away and (not towards or start == disputed):
        attempt.require(disputed is None or (table.battle and start == disputed), "ccg.react.away:only", card=piece)
        attempt.require(attempt.action.via not in ("land", "take_off"), "ccg.react.away:landing", card=piece)
        attempt.note("ccg.react.away:text", text=away[0])
        return
    attempt.require(disputed in (None, end), "ccg.react.move:elsewhere", card=piece, place=disputed or end)
    if met := [line for line in towards if is_met(table, line, piece, end)]:
        attempt.note("ccg.react.move:text", card=piece, place=end, text=met[0])
    else:
        attempt.refuse("ccg.react.move:barred", card=piece, place=end, text=towards[0])


def _journey(attempt: Attempt, piece: Piece, start: Place, end: Place) -> None:
    """Who is at the controls is judged before anyone boards: an unpiloted craft's text is off, its react included."""
    action, via = attempt.action, attempt.action.via or "landspeed"
    attempt.require(not is_grounded(attempt.table, piece), "ccg.react.when:landed", card=piece)
    if via in ROUTES:
        ROUTES[via](attempt, piece, start, end)
    else:
        attempt.refuse("ccg.react.move:kind", kind=Phrase(f"ccg.do.{via}"))
    if piece.on != start.id:
        boarding.get_off(attempt, piece, start)
    attempt.put(piece, start)
    attempt.settle()
    piece = attempt.table.cards[piece.id]
    for id in action.embark_before:
        boarding.get_on(attempt, attempt.table.cards[id], piece)
    attempt.settle()
    moving.arrive(attempt, piece, end)
    attempt.settle()
    piece = attempt.table.cards[piece.id]
    _unload(attempt, piece, end)
    if isinstance(craft := attempt.target, Piece):
        boarding.get_on(attempt, piece, craft, action.slot)


def _unload(attempt: Attempt, craft: Piece, end: Place) -> None:
    for id in attempt.action.disembark_after:
        rider = attempt.table.cards[id]
        if rider.on == craft.id:
            boarding.get_off(attempt, rider, end)
        elif id not in attempt.action.embark_before:
            attempt.refuse("ccg.react.boarding:not_aboard", card=rider, craft=craft)
    if attempt.action.embark_before or attempt.action.disembark_after:
        attempt.note("ccg.react.boarding:allowed")


def _conclude(attempt: Attempt, disputed: Place | None) -> None:
    if attempt.faults or disputed is None or attempt.table.drain is None:
        return
    attempt.settle()
    if has_presence(attempt.table, attempt.side, disputed):
        attempt.note("ccg.react.drain:cancelled", side=word(attempt.side), place=disputed)
        attempt.report["drain_cancelled"] = True
        attempt.upshot = Phrase("ccg.do.cancels")
        attempt.change(drain=None)
    else:
        attempt.note("ccg.react.drain:goes_on", side=word(attempt.side), place=disputed)
