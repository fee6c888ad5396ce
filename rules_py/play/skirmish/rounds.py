"""The frame of the game: set-up, phases, the end of a turn, the end of the game."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rules_py.minis import Figure, Position, Victory
from rules_py.minis.cards.in_force import side_effects
from rules_py.minis.combat.force import renewed
from rules_py.minis.effects.terms import Act, Event, Span
from rules_py.minis.rounds.order import Phase, after_turn, extra_activations, filled, opening_phase
from rules_py.minis.rounds.stalemates import stalemate
from rules_py.play.skirmish import tournament, turns
from rules_py.play.skirmish.actions import Action, Kind
from rules_py.play.skirmish.closing import ExtraMove, GiveOrders
from rules_py.play.skirmish.combat import SetOff
from rules_py.play.skirmish.doorways import doors_checked
from rules_py.play.skirmish.game import SIDES, Game, Stage, Turn, other
from rules_py.play.skirmish.interludes import resumed
from rules_py.play.skirmish.marks import expired
from rules_py.play.skirmish.muster import starts
from rules_py.play.skirmish.opening import OfferPreludes
from rules_py.ruling import Phrase


def placements(game: Game) -> Iterator[Action]:
    """Every other square on which each figure of the side that is setting up could stand."""
    for piece in game.squad(game.side):
        for at in starts(game.position, piece, game.setup):
            if at != piece.at:
                yield Action(Kind.PLACE, piece.id, to=at)


def place(game: Game, action: Action) -> Game:
    """Make one of `placements`."""
    assert action.to
    return game.with_piece(action.who, at=action.to)


def end_set_up(game: Game) -> Game:
    """One side is ready."""
    if game.side == SIDES[0]:
        return replace(game, phase=Phase(SIDES[1], 0))
    return _new_round(doors_checked(game)).then(*(SetOff(id, Event.GAME_STARTS) for id in game.mustered))


def go_first(game: Game, side: str) -> Game:
    """Open the round's first phase, after what figures may do before it."""
    game = game.noting(Phrase("skirmish.log.first", side=side), "minis.round.phases")
    return game.then(OfferPreludes(side), OfferPreludes(other(side)), _FirstPhase(side))


def activate(game: Game, id: str) -> Game:
    """Begin a figure's turn."""
    game = turns.begin(replace(game.with_piece(id, activated=True), owed=game.owed - 1), id)
    game = game.then(SetOff(id, Event.ACTIVATES))
    if id in game.force:
        return replace(game, force={**game.force, id: renewed(game.position.effects(game.active), game.force[id])})
    return game


def may_pass(game: Game) -> bool:
    """Whether the side may end its phase now, and leave the other side something to do."""
    return game.owed <= 0 and bool(_waiting(game)[other(game.side)])


def end_phase(game: Game) -> Game:
    """Give up the rest of a phase."""
    game = game.noting(Phrase("skirmish.log.pass", side=game.side), "minis.commander.effects", game.side)
    return _next_phase(game, after_turn(Phase(game.side, 1), _waiting(game), _extra(game)))


def end_turn(game: Game) -> Game:
    """End the active figure's turn, after the commander effects that act then."""
    return game.then(ExtraMove(), GiveOrders(), SetOff(game.turn.piece, Event.TURN_ENDS), _NextTurn())


def judged(game: Game) -> Game:
    """With nothing left to settle: end the game if a side is wiped out, or the turn if its figure has fallen."""
    if game.outcome:
        return game
    wiped_out = not all(game.squad(side) for side in SIDES)
    if wiped_out and not game.suspended:
        return _ended(game, tournament.standings(game))
    over = wiped_out or (game.stage is Stage.TURN and not game.standing(game.turn.piece))
    return game.then(_NextTurn()) if over else game


@dataclass(frozen=True)
class _FirstPhase:
    side: str

    def run(self, game: Game) -> Game:
        phase = opening_phase(self.side, _waiting(game), tournament=game.setup.tournament, extra=_extra(game))
        return _next_phase(game, phase) if all(game.squad(side) for side in SIDES) else game


@dataclass(frozen=True)
class _NextTurn:
    def run(self, game: Game) -> Game:
        if not game.suspended and not all(game.squad(side) for side in SIDES):
            return game
        if game.standing(game.turn.piece):
            game = game.with_figure(game.turn.piece, moved=False)
        within_another = game.suspended and game.suspended[-1].turn.piece
        game = expired(game, Span.TURN, game.turn.piece if within_another else None)
        game = game if game.turn.doors_checked else doors_checked(game)
        if game.suspended:
            return resumed(game)
        game, waiting = replace(game, turn=Turn()), _waiting(game)
        phase = after_turn(game.phase, waiting, _extra(game))
        if phase and game.phase.turns > 1 and waiting[game.phase.side]:
            return replace(game, stage=Stage.ACTIVATION, phase=phase)
        return _next_phase(game, phase)


def _next_phase(game: Game, phase: Phase | None) -> Game:
    if phase:
        squad = _commanders(game, phase.side)
        owed = 1 if side_effects(squad).allows(Act.CUT_PHASE) else phase.turns
        return replace(game, stage=Stage.ACTIVATION, phase=filled(phase, _waiting(game), squad) or phase, owed=owed)
    ruling: Victory | None
    if game.setup.tournament:
        game = tournament.score_centre(game)
        ruling = tournament.standings(game, round_complete=True)
    else:
        ruling = stalemate(game.round - game.last_combat, {side: tournament.defeated_by(game, side) for side in SIDES})
    return _ended(game, ruling) if ruling and ruling.over else _new_round(game)


def _new_round(game: Game) -> Game:
    game = expired(game, Span.ROUND)
    position = Position(game.position.board, [replace(piece, activated=False) for piece in game.position.pieces])
    game = replace(game, position=position, round=game.round + 1, stage=Stage.INITIATIVE, phase=Phase(SIDES[0], 0))
    return game.noting(Phrase("skirmish.log.round", round=game.round), "minis.round.phases")


def _ended(game: Game, ruling: Victory) -> Game:
    game = replace(game, stage=Stage.OVER, outcome=ruling, turn=Turn())
    return game.noting(ruling.verdict, ruling.steps[0].rule, steps=ruling.steps)


def _waiting(game: Game) -> dict[str, int]:
    return {side: sum(not piece.activated for piece in game.squad(side)) for side in SIDES}


def _extra(game: Game) -> dict[str, int]:
    return {side: extra_activations(_commanders(game, side)) for side in SIDES}


def _commanders(game: Game, side: str) -> list[Figure]:
    return [game.position.figure(piece) for piece in game.squad(side) if piece.figure.commander]
