"""The uses that bear on the active figure's move, on doors, or on the order of play."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from rules_py.minis import Piece, visible
from rules_py.minis.cards.telling import described, result
from rules_py.minis.effects.facts import LIVING
from rules_py.minis.effects.kinds import Add, Allow, Use
from rules_py.minis.effects.manoeuvres import Breach, Charge, Enthral, Manoeuvre, Puppet, Supplant, Tow
from rules_py.minis.effects.rows import Held
from rules_py.minis.effects.terms import Act
from rules_py.minis.movement.runs import charges, run_of
from rules_py.play.skirmish import aiming, assaults, carrying, doorways, interludes, rounds, turns
from rules_py.play.skirmish.actions import Action, Kind
from rules_py.play.skirmish.cancelling import Invoke
from rules_py.play.skirmish.game import Game, Task
from rules_py.play.skirmish.putting import Put
from rules_py.play.skirmish.settling import Casualties
from rules_py.play.skirmish.spending import can_spend
from rules_py.ruling import Phrase

#: What lets a figure make a manoeuvre.
_WORDS = (Manoeuvre, Act.STRAFE, Act.HOLD_DOOR, Act.HOLD_DOOR_OPEN)


def source(game: Game, name: str) -> Held[Any]:
    """The active figure's effect that a manoeuvre of this name comes from."""
    return next(each for each in game.position.effects(game.active).about(*_WORDS) if each.name == name)


def offers(game: Game) -> Iterator[Action]:
    """Every manoeuvre that is open to it now."""
    piece = game.active
    effects = game.position.effects(piece)
    if game.turn.helpers or not effects.about(*_WORDS):
        return
    if (run := run_of(effects)) and assaults.new_run(game):
        yield Action(Kind.MANOEUVRE, piece.id, option=run.name)
    for held in effects.active(Manoeuvre):
        if not held.effect.force or can_spend(game, piece, held.name):
            yield from _uses(game, held)
    yield from doorways.offers_to_hold(game)


def charges_open(game: Game) -> tuple[str, ...]:
    """The names of the charges that it could end its turn with now."""
    own = charges(game.position.effects(game.active))
    return tuple(each.name for each in own if any(assaults.charge_targets(game, each)))


def make(game: Game, action: Action) -> Game:
    """Make one of `offers`."""
    piece, held = game.active, source(game, action.option)
    use = held.effect
    if isinstance(use, Use):
        game = game.with_turn(attacks=1, replaced=True) if use.replaces_attacks else game
        game = game.with_turn(stopped=True) if use.replaces_turn else game
    return game.then(Invoke(piece, held, (_Made(action, held),)))


@dataclass(frozen=True)
class _Made:
    action: Action
    source: Held[Any]

    def run(self, game: Game) -> Game:
        return _carried_out(game, self.action, self.source)


def _carried_out(game: Game, action: Action, held: Held[Any]) -> Game:
    piece, step, use = game.active, described(held), held.effect
    held = result(held) if isinstance(use, Use) else held
    if door := doorways.door_of(action):
        game = doorways.work_on(game, *door)
        return game if door[1] == doorways.BLOWN else rounds.end_turn(game)
    if isinstance(use, Use) and isinstance(held.effect, Add | Allow):
        return boosted(game, held.name)
    if isinstance(held.effect, Supplant):
        host = game.position.piece(action.target)
        game = game.noting(Phrase("skirmish.log.falls", name=game.name(host.id)), step.rule, piece.side)
        return game.with_figure(host.id, hp=0).then(Casualties(), Put(piece.id, host.at))
    return game.then(*_tasks(game, action, held))


def boosted(game: Game, name: str) -> Game:
    """The game in which a power improves the active figure's move."""
    return game.with_turn(boosts=(*game.turn.boosts, name))


def _tasks(game: Game, action: Action, held: Held[Any]) -> Iterable[Task]:
    piece, target = game.active, action.target
    match held.effect:
        case Charge():
            return [assaults.Strike(piece.id, each, assaults.bonuses(held)) for each in (target, *action.others)]
        case Tow():
            return [carrying.TowAlong(target, held)]
        case Puppet():
            return [interludes.TakeTurn(target, piece.side), interludes.PayThePrice(piece, target, held)]
        case Enthral():
            return [interludes.Resist(target, piece.side, held)]
    run = assaults.new_run(game)
    assert run
    return [assaults.PlanRun(held, run)]


def _uses(game: Game, held: Held[Manoeuvre]) -> Iterator[Action]:
    piece, done, use, name = game.active, game.turn, held.effect, held.name

    def on(*pieces: Piece) -> Action:
        first, *others = [each.id for each in pieces] or [""]
        return Action(Kind.MANOEUVRE, piece.id, first, option=name, others=tuple(others))

    if isinstance(use.effect, Charge):
        yield from (on(*group) for group in assaults.charge_targets(game, result(held)))
    if use.replaces_attacks and (done.attacks or not turns.plan(game, attacks=1).legal):
        return
    if use.replaces_turn and piece.figure.moved:
        return
    match use.effect:
        case Add() | Allow():
            if (isinstance(use.effect, Add) or name not in done.boosts) and turns.squares_left(boosted(game, name)):
                yield on()
        case Breach() as breach:
            yield from doorways.offers_to_breach(game, name, breach)
        case Tow():
            yield from map(on, carrying.passengers(game) if turns.squares_left(game) else ())
        case Supplant():
            yield from map(on, carrying.hosts(game))
        case Puppet():
            yield from (on(ally) for ally in _allies_in_sight(game) if not ally.figure.unique)
        case Enthral():
            # The last enemy would have nobody to turn on.
            enemies = aiming.ranged_targets(game, piece) if len(game.position.enemies(piece)) > 1 else []
            minds = (*(aim.target for aim in enemies if interludes.is_free(game, aim.target)), *_allies_in_sight(game))
            yield from (on(each) for each in minds if game.position.effects(each).holds(LIVING))


def _allies_in_sight(game: Game) -> list[Piece]:
    seen, allies = visible(game.position.board, game.active.squares), game.position.allies(game.active)
    return [each for each in allies if not seen.isdisjoint(each.squares) and interludes.is_free(game, each)]
