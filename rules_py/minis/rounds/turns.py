"""A figure's turn: how far it may move, and how often it may attack."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rules_py.minis.cards.figures import Figure, unapplied
from rules_py.minis.cards.in_force import Effects, effects_of
from rules_py.minis.effects.conditions import Moment
from rules_py.minis.effects.terms import Act, Stat
from rules_py.minis.movement.mover import FORCE_MOVE, allowance, may_spend, rooted_by
from rules_py.ruling import Phrase, Ruling, Step

_PLANS = {(moves, near): Moment(then_move=moves, adjacent=near) for moves in (False, True) for near in (False, True)}


def attacks_allowed(figure: Figure, *, moves: bool, adjacent: bool = True, commanders: Sequence[Figure] = ()) -> int:
    """The attacks that a figure may make in its turn. `adjacent` says whether all their targets are.

    >>> vader = Figure(abilities=("Triple Attack",))
    >>> attacks_allowed(vader, moves=False), attacks_allowed(vader, moves=True)
    (3, 1)
    """
    return _most_attacks(_planning(figure, commanders, moves, adjacent))


@dataclass(frozen=True, kw_only=True)
class Turn(Ruling):
    """Whether a plan fits in one turn, and the most that the figure could move and attack with it."""

    legal: bool
    allowance: int
    attacks_allowed: int

    @property
    def succeeded(self) -> bool:
        return self.legal


def turn(
    figure: Figure,
    *,
    squares_before: int = 0,
    attacks: int = 1,
    squares_after: int = 0,
    force: bool = False,
    adjacent: bool = True,
    commanders: Sequence[Figure] = (),
) -> Turn:
    """Check a plan: move so many squares, attack so many times, move again.

    `force` spends a Force point on the move, and `adjacent` says whether the targets are. `commanders` are
    those within reach.

    >>> from rules_py.minis import figure
    >>> turn(figure("Rebel Trooper"), squares_before=3, squares_after=3).legal
    False
    >>> turn(figure("Quarren Assassin"), squares_before=3, squares_after=3).legal
    True
    """
    squares = squares_before + squares_after
    effects = _planning(figure, commanders, squares > 0, adjacent)
    paid = force and may_spend(effects)
    most_squares = allowance(figure, attacks=attacks > 0, force=paid, commanders=commanders)
    most_attacks = _most_attacks(effects)
    split, mobile = attacks > 0 and squares_before > 0 and squares_after > 0, effects.allows(Act.SPLIT_MOVE)
    legal = squares <= most_squares and attacks <= most_attacks and (bool(mobile) or not split) and paid == force

    steps = list(_move_steps(effects, squares, attacks > 0, paid, most_squares))
    if force and not paid:
        steps.append(Step("minis.move.force:none"))
    if split:
        steps.append(Step("minis.round.turn:mobile", ability=mobile.name) if mobile else Step("minis.round.turn:split"))
    applied = effects.names(Stat.SPEED)
    if attacks and not adjacent and (melee := effects.forbids(Act.SHOOT)):
        steps.append(Step("minis.attack.melee:too_far", ability=melee.name))
    elif attacks > 1:
        steps.append(_attacks_step(effects, most_attacks))
        applied |= effects.names(Stat.ATTACKS)
    applied.update(str(value) for step in steps for name, value in step.values if name == "ability")
    return Turn(
        verdict=Phrase("minis.round.verdict.allowed" if legal else "minis.round.verdict.refused"),
        steps=(*steps, *unapplied(figure, applied)),
        legal=legal,
        allowance=most_squares,
        attacks_allowed=most_attacks,
    )


def _planning(figure: Figure, commanders: Sequence[Figure], moves: bool, adjacent: bool) -> Effects:
    """A figure's effects in a turn that is planned from its start."""
    return effects_of(
        replace(figure, moved=False) if figure.moved and not moves else figure, commanders, now=_PLANS[moves, adjacent]
    )


def _most_attacks(figure: Effects) -> int:
    if figure.forbids(Act.MAKE_ATTACK) or (not figure.now.adjacent and figure.forbids(Act.SHOOT)):
        return 0
    return figure.total(Stat.ATTACKS, 1)


def _move_steps(figure: Effects, squares: int, attacks: bool, force: bool, most: int) -> Iterator[Step]:
    if attacks and (heavy := rooted_by(figure)):
        key = "minis.ability.attack:forbids" if figure.holds(heavy.effect.when) else "minis.ability.attack:allows"
        yield Step(key, ability=heavy.name, reason=figure.reason(heavy))
        return
    unforced = most - FORCE_MOVE * force
    if not attacks and (longer := figure.about(Stat.FULL_MOVE)):
        yield Step("minis.round.turn:accelerate", ability=longer[0].name, count=unforced)
    else:
        yield Step("minis.round.turn:attack" if attacks else "minis.round.turn:no_attack", count=unforced)
    if force:
        yield Step("minis.force.points:move", count=FORCE_MOVE)
    if squares > most:
        yield Step("minis.round.turn:too_far", squares=squares, most=most)


def _attacks_step(figure: Effects, most: int) -> Step:
    own = figure.about(Stat.ATTACKS)
    if serving := tuple(each.name for each in own if figure.holds(each.effect.when)):
        return Step("minis.round.turn:multiple", abilities=serving, count=most)
    if own:
        return Step("minis.round.turn:no_more", ability=own[0].name, reason=figure.reason(own[0]))
    return Step("minis.round.turn:one_attack")
