"""A figure's turn: how far it may move, and how often it may attack."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from rules_py.minis.cards.figures import Figure, unapplied
from rules_py.minis.cards.in_force import Effects, effects_of
from rules_py.minis.cards.telling import accounts, described, lacking
from rules_py.minis.effects.kinds import Add, Grant, Use
from rules_py.minis.effects.manoeuvres import Tow
from rules_py.minis.effects.rows import Held
from rules_py.minis.effects.scene import Moment
from rules_py.minis.effects.terms import Act, Stat, Term
from rules_py.minis.movement.mover import FORCE_MOVE, allowance, bought, double_move, may_spend, speed
from rules_py.minis.movement.runs import charges
from rules_py.ruling import Phrase, Ruling, Step

_TOO_MANY = ("minis.round.turn:unable", "minis.round.turn:one_attack", "minis.round.turn:too_many")
_STEADYING = (Act.KEEP_ATTACKS, Act.POUNCE, Act.EDGE_FORWARD)
_PLANS = {(moves, near): Moment(then_move=moves, adjacent=near) for moves in (False, True) for near in (False, True)}


def attacks_allowed(
    figure: Figure, *, moves: bool, adjacent: bool = True, commanders: Sequence[Figure] = (), unwary: bool = False
) -> int:
    """The attacks that a figure may make in its turn. See `turn` for `adjacent` and `unwary`.

    >>> vader = Figure(abilities=("Triple Attack",))
    >>> attacks_allowed(vader, moves=False), attacks_allowed(vader, moves=True)
    (3, 1)
    """
    effects = _planning(figure, commanders, moves, adjacent)
    return _most_attacks(effects, steady=_steady(effects, speed(effects), unwary))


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
    force: int = False,
    adjacent: bool = True,
    commanders: Sequence[Figure] = (),
    unwary: bool = False,
    using: Sequence[str] = (),
    may_charge: bool = True,
) -> Turn:
    """Check a plan: move so many squares, attack so many times, move again.

    `force` spends a Force point on the move, `adjacent` says whether the targets are, and `unwary` whether they are
    one enemy that has yet to activate. `commanders` are those within reach. `using` names the abilities and powers
    that it uses. With `may_charge`, a plan that fits only as a charge, such as Charging Fire, is taken for one.

    >>> from rules_py.minis import figure
    >>> turn(figure("Rebel Trooper"), squares_before=3, squares_after=3).legal
    False
    >>> turn(figure("Quarren Assassin"), squares_before=3, squares_after=3).legal
    True
    """
    squares = squares_before + squares_after
    own = _planning(figure, commanders, squares > 0, adjacent)
    uses: list[Held[Use]] = [held for name in using for held in own.named(name) if isinstance(held.effect, Use)]
    names = [each.name for each in uses]
    effects = _planning(figure, commanders, squares > 0, adjacent, names) if names else own
    paid = force * may_spend(effects)
    most_squares = allowance(figure, attacks=attacks > 0, force=paid, commanders=commanders, using=names)
    steady = _steady(effects, squares, unwary)
    most_attacks = _most_attacks(effects, steady=steady)
    if steady and attacks > _most_attacks(effects, steady=False) and not _steady(effects, most_squares, unwary):
        most_squares = speed(effects) // 2
    split = attacks > 0 and squares_before > 0 and squares_after > 0

    faults = [lacking(figure, name) for name in using if not own.named(name)]
    price = [each.effect for each in uses if each.effect.replaces_attacks]
    fitting = [each for each in charges(effects) if adjacent or not each.effect.attacks.adjacent]
    charge = next((each for each in charges(effects) if each.name in names), None)
    if may_charge and fitting and attacks and not (squares_after or charge):
        beyond = squares > most_squares or (attacks > most_attacks and fitting[0].effect.attacks.each)
        charge = fitting[0] if beyond else None
    if charge:
        most_squares = double_move(effects, names, paid)
        most_attacks = (
            (max(attacks, 1) if charge.effect.attacks.each else 1) if most_attacks and charge in fitting else 0
        )
        faults += [Step("minis.round.turn:charge_last", ability=charge.label)] * (squares_after > 0)
        if squares_before < charge.effect.least:
            faults.append(Step("minis.round.turn:too_short", ability=charge.label, count=charge.effect.least))
    elif price:
        tows = [each.effect.squares for each in price if isinstance(each.effect, Tow)]
        moving = allowance(figure, attacks=True, force=paid, commanders=commanders, using=names)
        most_squares, most_attacks = (max(tows, default=0) if price[0].replaces_turn else moving), 0
    if (force or any(each.effect.force for each in uses)) and not may_spend(effects):
        faults.append(Step("minis.move.force:none"))
    if squares > most_squares:
        faults.append(Step("minis.round.turn:too_far", squares=squares, most=most_squares))
    if split and not charge and not effects.allows(Act.SPLIT_MOVE):
        faults.append(Step("minis.round.turn:split"))
    if attacks > most_attacks:
        faults.append(Step(_TOO_MANY[min(most_attacks, 2)], count=most_attacks))

    terms: list[Term] = [Stat.SPEED, Act.MOVE, Act.MAKE_ATTACK if attacks else Stat.FULL_MOVE]
    terms += [Act.SPLIT_MOVE] * split + [Act.SHOOT] * (not adjacent) + [Stat.ATTACKS] * (attacks > 1)
    terms += _STEADYING if squares and attacks > 1 else ()
    special: dict[str, Held[Any]] = {each.name: each for each in [*uses, *[charge] * bool(charge)] if each}
    key = "minis.round.turn:attack" if attacks else "minis.round.turn:no_attack"
    plain = most_squares - FORCE_MOVE * paid - bought(effects, names)
    steps = [Step(key, count=plain)] if most_squares and not (charge or price) else []
    steps += [Step("minis.force.points:move", count=FORCE_MOVE)] * paid
    steps += map(described, special.values())
    steps += accounts(effects, "minis.round.turn", *(each for each in terms if not (steady and each is Stat.ATTACKS)))
    steps += [Step("minis.round.turn:steady", count=most_attacks)] if steady and attacks > 1 else []
    return Turn(
        verdict=Phrase("minis.round.verdict.refused" if faults else "minis.round.verdict.allowed"),
        steps=(*steps, *faults, *unapplied(figure, {*effects.names(*terms), *special})),
        legal=not faults,
        allowance=most_squares,
        attacks_allowed=most_attacks,
    )


def _planning(
    figure: Figure, commanders: Sequence[Figure], moves: bool, adjacent: bool, using: Sequence[str] = ()
) -> Effects:
    """A figure's effects in a turn that is planned from its start."""
    rested = replace(figure, moved=False) if figure.moved else figure
    return effects_of(rested, commanders, now=_PLANS[moves, adjacent], using=using)


def _steady(figure: Effects, squares: int, unwary: bool) -> bool:
    """Whether a move of so many squares leaves it the attacks that it has for standing still."""
    if not figure.now.then_move or not figure.about(*_STEADYING):
        return False
    open_to_it = zip(_STEADYING, (True, unwary, 2 * squares <= speed(figure)), strict=True)
    return any(fits and figure.allows(act) for act, fits in open_to_it)


def _most_attacks(figure: Effects, *, steady: bool) -> int:
    """Unlike other abilities, one that adds an attack counts once for each who grants it."""
    if figure.forbids(Act.MAKE_ATTACK) or (not figure.now.adjacent and figure.forbids(Act.SHOOT)):
        return 0
    figure = figure.at(_PLANS[False, figure.now.adjacent]) if steady else figure
    granted = [each.effect.ability for each in figure.active(Grant)]
    again = sum(
        each.effect.by * max(granted.count(each.name) + figure.figure.has(each.name) - 1, 0)
        for each in figure.active(Add, Stat.ATTACKS)
    )
    return figure.total(Stat.ATTACKS, 1) + again
