"""The frame of the game: set-up, initiative, phases, the end of a turn, the end of the game."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rules_py.minis import DoorCheck, Position, Victory, check_doors, distance, initiative
from rules_py.minis.cards.in_force import effects_of, reaches
from rules_py.minis.combat.force import renewed
from rules_py.minis.effects.deeds import Attacks
from rules_py.minis.effects.terms import Act, Event, Span
from rules_py.minis.rounds.order import Phase, after_turn, extra_activations, opening_phase
from rules_py.minis.rounds.stalemates import stalemate
from rules_py.play.skirmish import aiming, editions, tournament
from rules_py.play.skirmish.actions import DECLINE, Action, Kind
from rules_py.play.skirmish.game import SIDES, Game, Question, Stage, Task, Turn
from rules_py.play.skirmish.marks import expired
from rules_py.play.skirmish.muster import starts
from rules_py.play.skirmish.shooting import offer_attack
from rules_py.play.skirmish.walking import Walk, extra_left, within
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
    return _new_round(_doors_checked(game))


def roll_initiative(game: Game) -> Game:
    """Roll for both sides, again and again while they tie."""
    while True:
        game, first = game.rolled()
        game, second = game.rolled()
        recon: list[int | None] = [None, None]
        for index, side in enumerate(SIDES):
            if _scouts(game, side):
                game, recon[index] = game.rolled()
        ruling = initiative(first, second, sides=SIDES, recon=(recon[0], recon[1]))
        headline = Phrase("skirmish.log.initiative", a=ruling.rolls[0], b=ruling.rolls[1], verdict=ruling.verdict)
        game = game.noting(headline, "minis.round.initiative", steps=ruling.steps)
        if ruling.winner:
            return replace(game, stage=Stage.ORDER, phase=Phase(ruling.winner, 0))


def go_first(game: Game, side: str) -> Game:
    """Open the round's first phase."""
    game = game.noting(Phrase("skirmish.log.first", side=side), "minis.round.phases")
    return _next_phase(game, opening_phase(side, _waiting(game), tournament=game.setup.tournament, extra=_extra(game)))


def activate(game: Game, id: str) -> Game:
    """Begin a figure's turn."""
    game = replace(game.with_piece(id, activated=True), stage=Stage.TURN, turn=Turn(id))
    if id in game.force:
        return replace(game, force={**game.force, id: renewed(game.position.effects(game.active), game.force[id])})
    return game


def end_turn(game: Game) -> Game:
    """End the active figure's turn, after the commander effects that act then."""
    return game.then(_ExtraMove(), _OrderedAttack(), _NextTurn())


def judged(game: Game) -> Game:
    """With nothing left to settle: end the game if a side is wiped out, or the turn if its figure has fallen."""
    if game.outcome:
        return game
    if not all(game.squad(side) for side in SIDES):
        return _ended(game, tournament.standings(game))
    return _NextTurn().run(game) if game.stage is Stage.TURN and not game.standing(game.turn.piece) else game


@dataclass(frozen=True)
class _ExtraMove:
    """The squares that a commander lets it move at the end of its turn."""

    def run(self, game: Game) -> Game:
        piece, squares = game.active, extra_left(game)
        found = within(game, squares)
        answers: dict[Action, tuple[Task, ...]] = {
            Action(Kind.MOVE, piece.id, to=at): (Walk(found.path(at)),) for at in found.costs if at != piece.at
        }
        if squares and _doors_may_go_first(game):
            answers[Action(Kind.ACCEPT, piece.id)] = (_DoorsFirst(), self)
        prompt = Phrase("skirmish.ask.move", name=game.name(piece.id), count=squares)
        question = Question("move", piece.side, prompt, "minis.commander.effects", answers | {DECLINE: ()})
        return replace(game, question=question) if answers else game


@dataclass(frozen=True)
class _DoorsFirst:
    """The door check, which falls at the same moment as the extra move: the acting player says which comes first."""

    def run(self, game: Game) -> Game:
        return _doors_checked(game).with_turn(doors_checked=True)


@dataclass(frozen=True)
class _OrderedAttack:
    """The attack that a commander orders at the end of his turn."""

    def run(self, game: Game) -> Game:
        officer, position = game.standing(game.turn.piece), game.position
        if not officer or not officer.figure.commander:
            return game
        pairs = [
            (ally, target)
            for ally in position.allies(officer)
            for order in effects_of(ally.figure, [officer.figure]).on(Event.ORDERED)
            if isinstance(order.effect.effect, Attacks)
            and reaches(officer.figure, distance(position.board, officer.squares, ally.squares))
            for target in aiming.reached(game, ally, order.effect.effect)
        ]
        prompt = Phrase("skirmish.ask.order", name=game.name(officer.id))
        return offer_attack(game, "attack", prompt, "minis.commander.effects", pairs)


@dataclass(frozen=True)
class _NextTurn:
    def run(self, game: Game) -> Game:
        if not all(game.squad(side) for side in SIDES):
            return game
        if game.standing(game.turn.piece):
            game = game.with_figure(game.turn.piece, moved=False)
        game = expired(game, Span.TURN)
        game = replace(game if game.turn.doors_checked else _doors_checked(game), turn=Turn())
        return _next_phase(game, after_turn(game.phase, _waiting(game), _extra(game)))


def _next_phase(game: Game, phase: Phase | None) -> Game:
    if phase:
        return replace(game, stage=Stage.ACTIVATION, phase=phase)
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


def _door_check(game: Game) -> DoorCheck:
    return check_doors(game.position, ends=game.setup.edition >= editions.DOOR_ENDS)


def _doors_may_go_first(game: Game) -> bool:
    """It is offered only where it would open a door."""
    return game.setup.edition >= editions.DOORS_FIRST and not game.turn.doors_checked and bool(_door_check(game).opened)


def _doors_checked(game: Game) -> Game:
    ruling = _door_check(game)
    for key, doors in (("skirmish.log.opened", ruling.opened), ("skirmish.log.closed", ruling.closed)):
        if doors:
            game = game.noting(Phrase(key, count=len(doors)), "minis.move.doors")
    return replace(game, position=ruling.position)


def _scouts(game: Game, side: str) -> bool:
    scouts = [piece for piece in game.squad(side) if game.position.effects(piece).allows(Act.SCOUT)]
    return any(aim.sight for piece in scouts for aim in aiming.sights(game, piece))


def _waiting(game: Game) -> dict[str, int]:
    return {side: sum(not piece.activated for piece in game.squad(side)) for side in SIDES}


def _extra(game: Game) -> dict[str, int]:
    return {side: extra_activations(piece.figure for piece in game.squad(side)) for side in SIDES}
