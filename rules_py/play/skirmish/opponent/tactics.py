"""The computer's choices within one figure's turn."""

from __future__ import annotations

from heapq import nlargest
from typing import NamedTuple

from rules_py.minis.effects.terms import Act
from rules_py.minis.terrain.board import Square
from rules_py.play.skirmish import aiming, powers, turns, walking
from rules_py.play.skirmish.actions import END, Action, Kind
from rules_py.play.skirmish.game import Game, Level
from rules_py.play.skirmish.opponent import ploys, worth
from rules_py.play.skirmish.opponent.ground import Ground

#: What a move must gain to be worth making.
_INERTIA = 0.01
#: How much better than its estimate a square is allowed to turn out, before it is not worth weighing.
_SLACK = 0.5


class Strength(NamedTuple):
    """How well the computer plays."""

    caution: float
    """How much its own safety counts against harming enemies."""
    squares: int
    """How many of the most promising squares it weighs exactly."""
    crafty: bool
    """Whether it plans its turns, combines fire, spends the Force, and picks the order of its figures.

    If not, it attacks the enemy that is easiest to hit, and moves only when it has no target.
    """


class _Choice(NamedTuple):
    worth: float
    action: Action


def in_turn(game: Game, strength: Strength) -> Action:
    """The active figure's next action. It moves once, or if it can, once before its attacks and once after them."""
    if turns.must_close(game):
        ground = Ground(game, strength.caution)
        return Action(
            Kind.MOVE, game.turn.piece, to=max(turns.destinations(game), key=lambda at: sum(ground.guess(at)))
        )
    if not strength.crafty and (aims := turns.open_targets(game)):
        easiest = max(aims, key=lambda aim: aiming.terms(game, game.active, aim).chance)
        return Action(Kind.ATTACK, game.turn.piece, easiest.target.id)
    blow = _best_blow(game, strength, stays=True)
    done = game.turn
    ducks = strength.crafty and done.attacks and not done.after and not blow.worth
    may_move = (
        (ducks or not game.active.figure.moved) and turns.squares_left(game) and (strength.crafty or not done.attacks)
    )
    action = _best_plan(game, strength, blow) if may_move else blow.action
    action = (worth.extra(game, action) or action) if strength.crafty else action
    if action == END and strength.crafty:
        return ploys.ending(game)
    return _with_help(game, action) if action.kind is Kind.ATTACK and strength.crafty else action


def _best_blow(game: Game, strength: Strength, *, stays: bool) -> _Choice:
    """The best attack or ability from where it stands, counting its further attacks if it `stays`."""
    piece, choices = game.active, [] if game.turn.helpers else [_Choice(0, END)]
    for aim in turns.open_targets(game):
        most = turns.plan_on(game, aim, squares=int(not stays)).attacks_allowed
        if most > game.turn.attacks and (stays or not aiming.rewards_stillness(game, piece, aim)):
            gain = worth.of_attack(game, piece, aim, attacks=most - game.turn.attacks)
            choices.append(_Choice(gain, Action(Kind.ATTACK, piece.id, aim.target.id)))
    if strength.crafty or not piece.figure.damage:
        uses = [action for action in powers.uses(game) if not powers.is_boost(game, action.option)]
        choices += [_Choice(worth.of_use(game, action), action) for action in uses]
    choices += [_Choice(*each) for each in ploys.valued(game)] if stays else []
    return max(choices, key=lambda choice: choice.worth)


def _best_plan(game: Game, strength: Strength, blow: _Choice) -> Action:
    """The first action of the best plan: strike and stay, strike and move, move and strike, or only move."""
    piece, ground = game.active, Ground(game, strength.caution)
    found = walking.within(game, turns.squares_left(game))
    if strength.crafty and not blow.worth and (power := ploys.longer_move(game, ground)):
        return power
    near, single = turns.striking_distance(game), 0 if game.turn.attacks else turns.squares_left(game, attacks=1)
    parting = _best_blow(game, strength, stays=False) if single and strength.crafty else _Choice(0, END)

    here, splits = ground.standing(piece.at), strength.crafty and game.position.effects(piece).allows(Act.SPLIT_MOVE)

    def resting(at: Square, standing: float) -> float:
        """How good the turn's last square is, if it attacks from this one and could come back."""
        return max(standing, here) if splits and 2 * found.costs[at] <= single and ground.guess(at)[0] else standing

    def promise(at: Square) -> float:
        prize, standing = ground.guess(at)
        standing = resting(at, standing)
        return standing + (max(prize, parting.worth) if found.costs[at] <= near else 0) - _INERTIA * found.costs[at]

    plans = [_Choice(blow.worth + here + _INERTIA, blow.action)]
    for at in nlargest(strength.squares, turns.destinations(game), key=promise):
        if promise(at) + _SLACK < max(plan.worth for plan in plans):
            break
        standing, toll = ground.standing(at), _toll(game, found.path(at))
        offence = ground.offence(at) if found.costs[at] <= near else 0
        gain = (resting(at, standing) + offence if offence else standing) - toll
        plans.append(_Choice(gain, Action(Kind.MOVE, piece.id, to=at)))
        if found.costs[at] <= single and parting.worth:
            plans.append(_Choice(standing - toll + parting.worth, parting.action))
    return max(plans, key=lambda plan: plan.worth).action


def _toll(game: Game, path: tuple[Square, ...]) -> float:
    """What the attacks of opportunity along a path are likely to cost."""
    if game.level < Level.FULL:
        return 0
    enemies = walking.Walk(game.turn.piece, path).provoked(game)
    return sum(worth.expected_loss(each.figure, game.active.figure, opportunity=True) for each in enemies)


def _with_help(game: Game, attack: Action) -> Action:
    """An ally's help, if it adds more than that ally's own attack would be worth; else the attack itself."""
    offers = [offer for offer in turns.offers_of_help(game) if offer.target == attack.target]
    if not offers:
        return attack
    piece, helpers = game.active, game.turn.helpers
    aim = aiming.aim_at(game, piece, attack.target)
    gain = worth.of_attack(game, piece, aim, helpers=helpers + 1) - worth.of_attack(game, piece, aim, helpers=helpers)
    for offer in offers:
        ally = game.position.piece(offer.who)
        if all(worth.expected_loss(ally.figure, enemy.figure) < gain for enemy in game.position.enemies(ally)):
            return offer
    return attack
