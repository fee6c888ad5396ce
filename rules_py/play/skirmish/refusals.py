"""Why a figure cannot go to a square, or attack an enemy."""

from __future__ import annotations

from collections.abc import Iterable

from rules_py.minis import Piece, shot
from rules_py.minis.movement.paths import costing, follow
from rules_py.minis.terrain.board import Square, named
from rules_py.play.skirmish import aiming, turns, walking
from rules_py.play.skirmish.game import Game, Level, relevant
from rules_py.ruling import Phrase, Ruling, Step

_ANY_DISTANCE = 999
_TARGETING = ("minis.sight.line", "minis.target.adjacent", "minis.target.nearest", "minis.target.abilities")


def why_not_move(game: Game, to: Square) -> Ruling:
    """Why the active figure cannot end a move on a square."""
    return _refusal(Phrase("skirmish.refused.move", square=named(to)), _move_faults(game, to))


def why_not_attack(game: Game, target: Piece) -> Ruling:
    """Why the active figure cannot attack an enemy."""
    return _refusal(Phrase("skirmish.refused.attack", name=game.name(target.id)), _attack_faults(game, target))


def _refusal(verdict: Phrase, steps: Iterable[Step]) -> Ruling:
    return Ruling(verdict=verdict, steps=relevant(steps))


def _move_faults(game: Game, to: Square) -> Iterable[Step]:
    board, left = game.position.board, turns.squares_left(game)
    if game.turn.helpers:
        return [Step("minis.skirmish.turn:promised", name=game.name(game.turn.aimed))]
    if game.turn.rooted:
        return [Step("minis.skirmish.turn:rooted")]
    if game.turn.stopped:
        rooted = walking.mover(game).rooted
        return [
            Step("minis.move.abilities:rooted", ability=rooted.label) if rooted else Step("minis.skirmish.turn:stopped")
        ]
    if not left:
        return turns.plan(game, squares=1).steps
    if to in board.wall_squares:
        return [Step("minis.move.walls:square", square=named(to))]
    if to in board.pits:
        return [Step("minis.move.terrain:landing", square=named(to))]
    anywhere = walking.within(game, _ANY_DISTANCE)
    if to not in anywhere.costs:
        return [Step("minis.skirmish.turn:shut_in" if board.closed_doors else "minis.skirmish.turn:no_way")]
    mover, cost = walking.mover(game), anywhere.costs[to]
    if cost <= left:
        return [Step("minis.skirmish.turn:must_close")]
    return [*costing(mover, follow(mover, anywhere.path(to))), Step("minis.move.speed:exceeded", cost=cost, most=left)]


def _attack_faults(game: Game, target: Piece) -> Iterable[Step]:
    piece, aim = game.active, aiming.aim_at(game, game.active, target.id)
    if game.turn.replaced:
        return [Step("minis.skirmish.turn:replaced")]
    if turns.must_close(game):
        return [Step("minis.skirmish.turn:must_close")]
    if not piece.figure.damage:
        return [Step("minis.skirmish.turn:unarmed")]
    if game.turn.aimed not in ("", target.id):
        return [Step("minis.skirmish.turn:promised", name=game.name(game.turn.aimed))]
    if aim.legal or not turns.plan(game, attacks=1).legal:
        ruling = turns.plan_on(game, aim)
        return [Step("minis.skirmish.turn:one_square")] if ruling.legal and game.turn.after else ruling.steps
    rules = (*_TARGETING, "minis.cover.line") if game.level >= Level.COVER and aim.cover else _TARGETING
    return [step for step in shot(game.position, piece.id, target.id).steps if step.rule in rules]
