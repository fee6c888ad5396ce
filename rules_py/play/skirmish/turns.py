"""The active figure's moves and attacks: which are left to it, and making them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from rules_py.minis import Aim, Figure, Turn, combined_fire, fire_support, turn
from rules_py.minis.cards.in_force import effects_of
from rules_py.minis.combat.targets import as_helper
from rules_py.minis.effects.kinds import Add, Effect
from rules_py.minis.effects.rows import Held, Mark
from rules_py.minis.effects.terms import Act, Span, Stat
from rules_py.minis.movement.mover import double_move as twice_its_speed
from rules_py.minis.movement.runs import charges
from rules_py.minis.terrain.board import Square
from rules_py.play.skirmish import aiming
from rules_py.play.skirmish.actions import THEN_MOVE, Action, Kind
from rules_py.play.skirmish.game import Game, Level, Stage
from rules_py.play.skirmish.game import Turn as Record
from rules_py.play.skirmish.marks import marked
from rules_py.play.skirmish.shooting import Declare, Shoot
from rules_py.play.skirmish.walking import Walk, mover, within
from rules_py.ruling import Phrase

#: What `spend_force` calls the use of a Force point for a longer move.
FORCE_SPEED = "move"
_turn = lru_cache(maxsize=256)(turn)


def begin(game: Game, id: str) -> Game:
    """Begin a figure's turn. Where it starts settles its Speed, and whether it may move at all."""
    walker = mover(game, game.position.piece(id))
    game = replace(game, stage=Stage.TURN, turn=Record(id, stopped=bool(walker.rooted)))
    return marked(game, id, [Mark(each, Span.TURN) for each in _pacing(walker.effects.figure)])


def plan(
    game: Game, *, squares: int = 0, attacks: int = 0, adjacent: bool = True, force: bool = False, unwary: bool = True
) -> Turn:
    """The ruling on the turn so far, followed by so many more squares and attacks."""
    done, figure = game.turn, _figure(game)
    paid = force + done.boosts.count(FORCE_SPEED)
    return _turn(
        # `spending` has settled whose point it is, and it stays spent if the lender falls.
        replace(figure, force=1) if (paid or done.boosts) and not figure.force else figure,
        squares_before=done.before + (0 if done.attacks else squares),
        attacks=done.attacks + attacks,
        squares_after=done.after + (squares if done.attacks else 0),
        force=paid,
        adjacent=adjacent and done.adjacent,
        commanders=game.position.commanders(game.active),
        unwary=unwary and bool(done.prey or not done.attacks),
        using=tuple(each for each in done.boosts if figure.has(each)),
        may_charge=False,
    )


def _pacing(figure: Figure) -> list[Held[Effect]]:
    """The auras that add to a figure's Speed."""
    return [each for each in figure.company.auras if isinstance(each.effect, Add) and each.effect.stat is Stat.SPEED]


def _figure(game: Game) -> Figure:
    """The active figure with its company, but for the Speed that it would gain by coming near someone."""
    figure = game.position.figure(game.active)
    if pacing := _pacing(figure):
        auras = tuple(each for each in figure.company.auras if each not in pacing)
        return replace(figure, company=figure.company._replace(auras=auras))
    return figure


def squares_left(game: Game, *, attacks: int = 0, force: bool = False) -> int:
    """The movement that the active figure has left, if it is to make so many more attacks."""
    done = game.turn
    if done.rooted or done.helpers or done.stopped:
        return 0
    ruling = plan(game, squares=1, attacks=attacks, force=force)
    return ruling.allowance - done.before - done.after if ruling.legal else 0


def double_move(game: Game) -> int:
    """The most that it may move in a charge or a run."""
    boosts = game.turn.boosts
    effects = effects_of(_figure(game), game.position.commanders(game.active), using=boosts)
    return twice_its_speed(effects, boosts, boosts.count(FORCE_SPEED))


def striking_distance(game: Game) -> int:
    """The movement that it has left if it is to attack afterwards, if only with a charge."""
    if game.turn.attacks:
        return 0
    near = squares_left(game, attacks=1)
    if not charges(game.position.effects(game.active)):
        return near
    return max(near, min(squares_left(game), double_move(game) - game.turn.before))


def destinations(game: Game) -> list[Square]:
    """The other squares that it may move to. One that may not hold back must stay beside an enemy, or get there."""
    piece, left = game.active, squares_left(game)
    if not left:
        return []
    squares = list(within(game, left).costs)
    if game.position.effects(piece).forbids(Act.HOLD_BACK):
        squares = list(filter(mover(game).engages, squares)) or squares
    return [at for at in squares if at != piece.at]


def must_close(game: Game) -> bool:
    """Whether it has to move beside an enemy before it does anything else."""
    piece = game.active
    if not game.position.effects(piece).forbids(Act.HOLD_BACK):
        return False
    walker = mover(game)
    return not walker.engages(piece.at) and any(map(walker.engages, within(game, squares_left(game)).costs))


def moves(game: Game) -> Iterator[Action]:
    """The moves that it may make."""
    return (Action(Kind.MOVE, game.turn.piece, to=at) for at in destinations(game))


def walk_to(game: Game, at: Square) -> Walk:
    """Its way to one of its `destinations`."""
    return Walk(game.turn.piece, within(game, squares_left(game)).path(at))


def make_move(game: Game, action: Action) -> Game:
    """Make one of `moves`."""
    assert action.to
    return travelled(game, within(game, squares_left(game)).costs[action.to]).then(walk_to(game, action.to))


def travelled(game: Game, cost: int) -> Game:
    """Count a stretch of its move."""
    done = game.turn
    return game.with_turn(after=done.after + cost) if done.attacks else game.with_turn(before=done.before + cost)


def open_targets(game: Game) -> list[Aim]:
    """The enemies that it may attack now. All its attacks are made from one square."""
    done = game.turn
    if done.replaced or done.after or not plan(game, attacks=1).legal or must_close(game):
        return []
    return [
        aim
        for aim in aiming.targets(game, game.active)
        if done.aimed in ("", aim.target.id) and plan_on(game, aim).legal
    ]


def plan_on(game: Game, aim: Aim, squares: int = 0) -> Turn:
    """The ruling on the turn so far, followed by an attack on a target, and by so many squares."""
    return plan(game, squares=squares, attacks=1, adjacent=aim.adjacent, unwary=_is_prey(game, aim))


def _is_prey(game: Game, aim: Aim) -> bool:
    return game.turn.prey == aim.target.id if game.turn.attacks else not aim.target.activated


def attacks(game: Game) -> Iterator[Action]:
    """The attacks that it may make."""
    piece = game.active
    for aim in open_targets(game):
        yield Action(Kind.ATTACK, piece.id, aim.target.id)
        if (
            not (game.turn.rooted or game.turn.stopped)
            and aiming.rewards_stillness(game, piece, aim)
            and plan_on(game, aim, squares=1).legal
        ):
            yield Action(Kind.ATTACK, piece.id, aim.target.id, option=THEN_MOVE)


def make_attack(game: Game, action: Action) -> Game:
    """Make one of `attacks`."""
    done, piece, then_move = game.turn, game.active, action.option == THEN_MOVE
    aim = aiming.aim_at(game, piece, action.target)
    return game.with_turn(
        attacks=done.attacks + 1,
        adjacent=done.adjacent and aim.adjacent,
        rooted=done.rooted or (not then_move and aiming.rewards_stillness(game, piece, aim)),
        prey=action.target if _is_prey(game, aim) else "",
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
