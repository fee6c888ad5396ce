"""A figure's turn: how far it may move, and how often it may attack."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules_py.minis.cards.figures import Figure, unapplied
from rules_py.minis.cards.in_force import Effects, effects_of
from rules_py.minis.cards.telling import accounts
from rules_py.minis.effects.scene import Moment
from rules_py.minis.effects.terms import Act, Stat, Term
from rules_py.minis.movement.mover import FORCE_MOVE, allowance, may_spend
from rules_py.ruling import Phrase, Ruling, Step

_TOO_MANY = ("minis.round.turn:unable", "minis.round.turn:one_attack", "minis.round.turn:too_many")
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
    split = attacks > 0 and squares_before > 0 and squares_after > 0

    faults = []
    if force and not paid:
        faults.append(Step("minis.move.force:none"))
    if squares > most_squares:
        faults.append(Step("minis.round.turn:too_far", squares=squares, most=most_squares))
    if split and not effects.allows(Act.SPLIT_MOVE):
        faults.append(Step("minis.round.turn:split"))
    if attacks > most_attacks:
        faults.append(Step(_TOO_MANY[min(most_attacks, 2)], count=most_attacks))

    terms: list[Term] = [Stat.SPEED, Act.MAKE_ATTACK if attacks else Stat.FULL_MOVE]
    terms += [Act.SPLIT_MOVE] * split + [Act.SHOOT] * (not adjacent) + [Stat.ATTACKS] * (attacks > 1)
    key = "minis.round.turn:attack" if attacks else "minis.round.turn:no_attack"
    steps = [Step(key, count=most_squares - FORCE_MOVE * paid)] if most_squares else []
    steps += [Step("minis.force.points:move", count=FORCE_MOVE)] * paid
    steps += accounts(effects, "minis.round.turn", *terms)
    return Turn(
        verdict=Phrase("minis.round.verdict.refused" if faults else "minis.round.verdict.allowed"),
        steps=(*steps, *faults, *unapplied(figure, effects.names(*terms))),
        legal=not faults,
        allowance=most_squares,
        attacks_allowed=most_attacks,
    )


def _planning(figure: Figure, commanders: Sequence[Figure], moves: bool, adjacent: bool) -> Effects:
    """A figure's effects in a turn that is planned from its start."""
    return effects_of(replace(figure, moved=False) if figure.moved else figure, commanders, now=_PLANS[moves, adjacent])


def _most_attacks(figure: Effects) -> int:
    if figure.forbids(Act.MAKE_ATTACK) or (not figure.now.adjacent and figure.forbids(Act.SHOOT)):
        return 0
    return figure.total(Stat.ATTACKS, 1)
