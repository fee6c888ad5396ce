"""The computer's manoeuvres: what each is worth, and its answers to the questions that they raise."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from rules_py.minis import D20, Piece, Position, visible
from rules_py.minis.cards.telling import result
from rules_py.minis.dice import lowest_success
from rules_py.minis.effects.kinds import Add, Allow, Use
from rules_py.minis.effects.manoeuvres import Charge, Dash, Enthral, Puppet, Supplant, Tow
from rules_py.minis.movement.mover import speed
from rules_py.minis.movement.runs import Run
from rules_py.minis.terrain.board import Square
from rules_py.play.skirmish import aiming, assaults, doorways, manoeuvres, turns, walking
from rules_py.play.skirmish.actions import DECLINE, END, Action
from rules_py.play.skirmish.carrying import OfferSwap
from rules_py.play.skirmish.game import Game, Question
from rules_py.play.skirmish.marks import marked
from rules_py.play.skirmish.opening import ActEarly
from rules_py.play.skirmish.opponent import worth
from rules_py.play.skirmish.opponent.ground import Ground

#: What a Force point is worth when kept.
_FORCE_POINT = 1.0
#: The share of an ally's cost that it is worth to bring it towards an enemy that it cannot see.
_LIFT = 0.05
#: What a change of square must gain to be worth asking for.
_WORTHWHILE = 0.2


def valued(game: Game) -> Iterator[tuple[float, Action]]:
    """The manoeuvres that are open to the active figure, each with its worth. Doors and longer moves are left out."""
    for action in manoeuvres.offers(game):
        held = manoeuvres.source(game, action.option)
        use = held.effect if isinstance(held.effect, Use) else None
        if not doorways.door_of(action) and not (use and isinstance(use.effect, Add | Allow)):
            yield _gain(game, action) - _FORCE_POINT * (use.force if use else 0), action


def _gain(game: Game, action: Action) -> float:
    piece, held = game.active, manoeuvres.source(game, action.option)
    if not action.target:
        run = assaults.new_run(game)
        assert run
        while longer := _best_pass(run):
            run = longer[1]
        return sum(_swipe(piece, game.position.piece(id)) for id in run.struck)
    held, target = result(held), game.position.piece(action.target)
    match held.effect:
        case Charge():
            game = marked(game, piece.id, assaults.bonuses(held))
            aims = (aiming.aim_at(game, game.active, id) for id in (action.target, *action.others))
            return sum(worth.of_attack(game, game.active, aim) for aim in aims)
        case Puppet(damage):
            return best_attack(game, target) - worth.loss(target.figure, damage)
        case Enthral(save):
            turned = game.with_piece(target.id, side=piece.side)
            return (lowest_success(save) - 1) / D20 * best_attack(turned, turned.position.piece(target.id))
        case Supplant() if not game.turn.attacks:
            return Ground(game, 0).guess(target.at)[0] - best_attack(game, piece) - game.cost(target.id)
        case Tow() if not target.activated and not any(aim.sight for aim in aiming.sights(game, target)):
            return _LIFT * target.figure.cost
    return 0


def best_attack(game: Game, piece: Piece) -> float:
    """The worth of the best attack that a piece has from where it stands."""
    return max((worth.of_attack(game, piece, aim) for aim in aiming.targets(game, piece)), default=0)


def _swipe(piece: Piece, enemy: Piece) -> float:
    return worth.expected_loss(piece.figure, enemy.figure, adjacent=True)


def _best_pass(run: Run) -> tuple[Piece, Run] | None:
    """The enemy that is worth most for the squares that it takes to get there."""
    spent = run.cost
    return max(run.passes(), key=lambda each: _swipe(run.mover.piece, each[0]) / (each[1].cost - spent), default=None)


def longer_move(game: Game, ground: Ground) -> Action | None:
    """A power that brings a target within the reach of a figure that has none, if that is worth its points."""

    def prize(game: Game) -> float:
        return max(ground.guess(at)[0] for at in walking.within(game, turns.striking_distance(game)).costs)

    for action in manoeuvres.offers(game) if game.active.figure.powers and not game.turn.attacks else ():
        use = manoeuvres.source(game, action.option).effect
        boosts = isinstance(use, Use) and isinstance(use.effect, Add | Allow)
        if boosts and not prize(game) and prize(manoeuvres.boosted(game, action.option)) > _FORCE_POINT * use.force:
            return action
    return None


def ending(game: Game) -> Action:
    """End the turn, with the work on a door that leaves its side the most shots, and the enemy the fewest.

    A door is held shut only in a round with combat, so that nobody hides behind one for good.
    """
    gains: dict[Action, float] = {END: 0}
    for action in manoeuvres.offers(game):
        if door := doorways.door_of(action):
            if door[1] == doorways.SHUT and game.last_combat < game.round:
                continue
            changed = doorways.door_check(doorways.work_on(game, *door)).position
            usual = doorways.door_check(game).position
            opens = door[1] != doorways.SHUT and door[0] in usual.board.closed_doors
            gains[action] = _shots(changed, game.side) - _shots(usual, game.side) + _WORTHWHILE * opens
    return max(gains, key=gains.__getitem__)


def _shots(position: Position, side: str) -> int:
    """The figures of a side that are yet to activate and see an enemy, less those of the other side."""
    return sum(
        1 if piece.side == side else -1
        for piece in position.pieces
        if not piece.activated
        if any(not visible(position.board, piece.squares).isdisjoint(each.squares) for each in position.enemies(piece))
    )


def waits(game: Game) -> bool:
    """Whether to end a phase early: nobody is in sight, so the enemy may as well show its hand."""
    return not any(
        aim.sight for piece in game.squad(game.side) if not piece.activated for aim in aiming.sights(game, piece)
    )


def answer(game: Game, question: Question, caution: float) -> Action | None:
    """The answer to a question that a manoeuvre raises; `None` for any other."""
    offers = [action for action in question.answers if action != DECLINE]
    if question.topic == "run":
        return _next_in_run(game, question, caution)
    if question.topic in ("move", "dash", "put"):
        squares = {action.to: action for action in offers if action.to}
        piece = game.position.piece(offers[0].who) if offers else game.active
        return squares.get(
            _best_square(game, piece, squares, caution, may_stay=DECLINE in question.answers)[1], DECLINE
        )
    if question.topic == "swap":
        return _swap(game, question, offers, caution)
    if question.topic == "prelude":
        gains = {DECLINE: _WORTHWHILE} | {each: _early(game, question.answers[each][0], caution) for each in offers}
        return max(gains, key=gains.__getitem__)
    if question.topic == "initiative":
        return DECLINE if waits(game) else offers[0]
    return None


def _value(ground: Ground, at: Square) -> float:
    """What a square is worth to a piece: an attack from it counts if its turn is yet to come."""
    prize, standing = ground.guess(at)
    return standing + (0 if ground.piece.activated else prize)


def _best_square(
    game: Game, piece: Piece, squares: Collection[Square], caution: float, *, may_stay: bool = True
) -> tuple[float, Square]:
    """The best of some squares, and its gain. A figure that is beside an enemy stays, so as to provoke nothing."""
    ground = Ground(game, caution, piece)
    if may_stay and any(piece.at in foe.beside for foe in ground.foes):
        return 0, piece.at
    best = max([*[piece.at] * may_stay, *squares], key=lambda at: _value(ground, at))
    return _value(ground, best) - _value(ground, piece.at), best


def _next_in_run(game: Game, question: Question, caution: float) -> Action:
    """The best enemy to take in, while there is one; then the safest landing, best of all one that leaves an attack."""
    tasks = {action: each for action, (each,) in question.answers.items()}
    passes = {action: each.so_far for action, each in tasks.items() if isinstance(each, assaults.PlanRun)}
    if passes:
        return max(passes, key=lambda each: _swipe(game.active, game.position.piece(each.who)) / passes[each].cost)
    ground, near = Ground(game, caution), 0 if game.turn.attacks else turns.squares_left(game, attacks=1)

    def landing(action: Action) -> float:
        task = tasks[action]
        assert action.to
        assert isinstance(task, assaults.MakeRun)
        prize, standing = ground.guess(action.to)
        return standing + (prize if len(task.whole.path) <= near + 1 and task.whole.cost <= near else 0)

    return max(tasks, key=landing)


def _swap(game: Game, question: Question, offers: list[Action], caution: float) -> Action:
    grounds: dict[str, Ground] = {}

    def gain(one: Piece, two: Piece) -> float:
        if one.id not in grounds:
            grounds[one.id] = Ground(game, caution, one)
        return _value(grounds[one.id], two.at) - _value(grounds[one.id], one.at)

    gains = {DECLINE: 0 if offers[0].target else _WORTHWHILE}
    for action in offers:
        [task] = question.answers[action]
        piece = game.position.piece
        pairs = task.pairs(game) if isinstance(task, OfferSwap) else [(piece(action.target), piece(action.who))]
        gains[action] = max(gain(one, two) + gain(two, one) for one, two in pairs)
    return max(gains, key=gains.__getitem__)


def _early(game: Game, task: object, caution: float) -> float:
    assert isinstance(task, ActEarly)
    piece, use = game.position.piece(task.who), task.held.effect
    if not isinstance(use.effect, Dash):
        return best_attack(game, piece) - _FORCE_POINT * use.force
    squares = walking.within(game, speed(game.position.effects(piece)), piece).costs
    return _best_square(game, piece, squares, caution)[0] - _FORCE_POINT * use.force
