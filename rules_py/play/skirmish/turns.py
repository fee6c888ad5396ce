"""The active figure's moves and attacks: which are left to it, and making them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from rules_py.minis import Aim, Turn, combined_fire, fire_support, turn
from rules_py.minis.combat.targets import as_helper
from rules_py.play.skirmish import aiming
from rules_py.play.skirmish.actions import THEN_MOVE, Action, Kind
from rules_py.play.skirmish.game import Game, Level
from rules_py.play.skirmish.shooting import Declare, Shoot
from rules_py.play.skirmish.walking import Walk, within
from rules_py.ruling import Phrase

#: What `spend_force` calls the use of a Force point for a longer move.
FORCE_SPEED = "move"
_turn = lru_cache(maxsize=256)(turn)


def plan(game: Game, *, squares: int = 0, attacks: int = 0, adjacent: bool = True, force: bool = False) -> Turn:
    """The ruling on the turn so far, followed by so many more squares and attacks."""
    done, piece = game.turn, game.active
    force = force or FORCE_SPEED in done.boosts
    return _turn(
        # `spending` has settled whose point it is, and it stays spent if the lender falls.
        replace(piece.figure, force=1) if force and not piece.figure.force else piece.figure,
        squares_before=done.before + (0 if done.attacks else squares),
        attacks=done.attacks + attacks,
        squares_after=done.after + (squares if done.attacks else 0),
        force=force,
        adjacent=adjacent and done.adjacent,
        commanders=game.position.commanders(piece),
    )


def squares_left(game: Game, *, attacks: int = 0, force: bool = False) -> int:
    """The movement that the active figure has left, if it is to make so many more attacks."""
    done, ruling = game.turn, plan(game, squares=1, attacks=attacks, force=force)
    return ruling.allowance - done.before - done.after if ruling.legal and not (done.rooted or done.helpers) else 0


def moves(game: Game) -> Iterator[Action]:
    """The moves that it may make."""
    piece = game.active
    return (Action(Kind.MOVE, piece.id, to=at) for at in within(game, squares_left(game)).costs if at != piece.at)


def make_move(game: Game, action: Action) -> Game:
    """Make one of `moves`."""
    assert action.to
    done, found = game.turn, within(game, squares_left(game))
    cost = found.costs[action.to]
    game = game.with_turn(after=done.after + cost) if done.attacks else game.with_turn(before=done.before + cost)
    return game.then(Walk(found.path(action.to)))


def open_targets(game: Game) -> list[Aim]:
    """The enemies that it may attack now."""
    if game.turn.replaced or not plan(game, attacks=1).legal:
        return []
    return [
        aim
        for aim in aiming.targets(game, game.active)
        if game.turn.aimed in ("", aim.target.id) and plan(game, attacks=1, adjacent=aim.adjacent).legal
    ]


def attacks(game: Game) -> Iterator[Action]:
    """The attacks that it may make."""
    piece = game.active
    for aim in open_targets(game):
        yield Action(Kind.ATTACK, piece.id, aim.target.id)
        if (
            not game.turn.attacks
            and aiming.rewards_stillness(game, piece, aim)
            and plan(game, squares=1, attacks=1).legal
        ):
            yield Action(Kind.ATTACK, piece.id, aim.target.id, option=THEN_MOVE)


def make_attack(game: Game, action: Action) -> Game:
    """Make one of `attacks`."""
    done, piece, then_move = game.turn, game.active, action.option == THEN_MOVE
    aim = aiming.aim_at(game, piece, action.target)
    return game.with_turn(
        attacks=done.attacks + 1,
        adjacent=done.adjacent and aim.adjacent,
        rooted=not then_move and aiming.rewards_stillness(game, piece, aim),
        helpers=0,
        aimed="",
    ).then(Declare(Shoot(piece.id, action.target, done.helpers, then_move)))


def offers_of_help(game: Game) -> Iterator[Action]:
    """Each ally that may combine fire with its next attack, on each target."""
    for aim in open_targets(game) if game.level is Level.FULL else ():
        for ally in fire_support(game.position, game.active, aim.target):
            yield Action(Kind.HELP, ally.id, aim.target.id)


def take_help(game: Game, action: Action) -> Game:
    """Take one of `offers_of_help`. The attack must follow."""
    ally = game.position.piece(action.who)
    helper = as_helper(game.position, ally, game.position.piece(action.target))
    game = game.with_turn(support=(*game.turn.support[: game.turn.helpers], ally.id))
    headline = Phrase("skirmish.log.helps", name=game.name(ally.id), target=game.name(action.target))
    game = game.noting(headline, "minis.attack.combined", ally.side, combined_fire(game.active.figure, helper).steps)
    return game.with_piece(ally.id, activated=True).with_turn(helpers=game.turn.helpers + 1, aimed=action.target)
