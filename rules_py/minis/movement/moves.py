"""A move along a path, explained: its cost, whether it is legal, and whom it provokes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypedDict, Unpack

from rules_py.minis.abilities.printed import ability, names_with
from rules_py.minis.cards.figures import unapplied
from rules_py.minis.cards.released import LEAP
from rules_py.minis.cards.telling import accounts, described, lacking
from rules_py.minis.effects.manoeuvres import Charge
from rules_py.minis.effects.rows import Held
from rules_py.minis.effects.terms import Act, Stat, Term
from rules_py.minis.movement.mover import (
    FORCE_MOVE,
    MOVING,
    Mover,
    allowance,
    bought,
    double_move,
    extra_squares,
    may_spend,
    speed,
)
from rules_py.minis.movement.paths import Stride, costing, follow, stopping_fault
from rules_py.minis.movement.runs import Run, charges, run_of
from rules_py.minis.terrain.board import Square, named
from rules_py.minis.terrain.position import Piece, Position
from rules_py.ruling import InputError, Phrase, Ruling, Step


@dataclass(frozen=True, kw_only=True)
class Plan:
    """What else the figure does in the turn of its move. `move` takes these as keywords."""

    attack_after: int | None = None
    """How many steps it takes before it attacks; `None` if it does not attack."""
    force: Literal["speed", "leap"] | None = None
    """What it spends a Force point on: more squares, or Force Leap."""
    strafe: bool = False
    """Whether it attacks on its way, with Strafe Attack or Galloping Attack."""
    extra: bool = False
    """Whether this is not its own move, but the squares that a commander effect gives at the end of its turn."""
    using: Sequence[str] = ()
    """The Force powers that it pays for, such as Master Speed."""


class Intent(TypedDict, total=False):
    """The fields of a `Plan`, as keywords."""

    attack_after: int | None
    force: Literal["speed", "leap"] | None
    strafe: bool
    extra: bool
    using: Sequence[str]


@dataclass(frozen=True, kw_only=True)
class Move(Ruling):
    """How a move came out. `provokes` and `strafes` hold enemies' ids, in the order of the position's pieces."""

    legal: bool
    cost: int
    provokes: tuple[str, ...]
    allowance: int
    """The most that the move may cost."""
    strafes: tuple[str, ...]
    position: Position = field(repr=False)
    mover: Piece = field(repr=False)
    strides: tuple[Stride, ...] = field(repr=False)

    picture = "move"

    @property
    def succeeded(self) -> bool:
        return self.legal


def move(position: Position, mover: str, path: Sequence[Square], **plan: Unpack[Intent]) -> Move:
    """Judge a move along a path of squares, the start included. The keywords are the fields of `Plan`.

    >>> from rules_py.minis import Board
    >>> position = Position(Board(6, 4), [Piece("me", "a", (1, 2)), Piece("guard", "b", (2, 2))])
    >>> walk = move(position, "me", [(1, 2), (1, 1), (2, 0)])
    >>> walk.legal, walk.cost, walk.provokes
    (True, 3, ('guard',))
    """
    piece, intent = position.piece(mover), Plan(**plan)
    squares = [(x, y) for x, y in path]
    if squares[:1] != [piece.at]:
        raise InputError("path", Phrase("map.move.start", name=position.name(piece), square=named(piece.at)))
    if not 0 <= (intent.attack_after or 0) < len(squares):
        problem = Phrase("input.range", value=intent.attack_after or 0, low=0, high=len(squares) - 1)
        raise InputError("attack_after", problem)
    own = position.effects(piece)
    using = [ability(each).name for each in (*intent.using, *[LEAP] * (intent.force == "leap")) if own.named(each)]
    walker = Mover(position, piece, using=using, strafing=intent.strafe and bool(own.allows(Act.STRAFE)))
    case = _Case(walker, intent, follow(walker, squares))
    faults = _distinct(case.faults())
    steps = (*costing(walker, case.strides), *case.allowed(), *faults, *case.consequences(legal=not faults))
    key = "map.move.illegal" if faults else "map.move.legal"
    return Move(
        verdict=Phrase(key, cost=case.cost, allowance=case.limit),
        steps=(
            *steps,
            *unapplied(
                piece.figure, {*walker.effects.names(Stat.SPEED, *case.terms), *case.used}, position.name(piece)
            ),
        ),
        legal=not faults,
        cost=case.cost,
        provokes=tuple(enemy.id for enemy in case.provoked),
        allowance=case.limit,
        strafes=tuple(enemy.id for enemy in case.strafed),
        position=position,
        mover=piece,
        strides=case.strides,
    )


def _distinct(faults: Iterator[Step | None]) -> list[Step]:
    """The first fault of each kind."""
    kinds: dict[str, Step] = {}
    for fault in filter(None, faults):
        kinds.setdefault(fault.key, fault)
    return list(kinds.values())


class _Case:
    """One move under judgement."""

    def __init__(self, mover: Mover, plan: Plan, strides: tuple[Stride, ...]) -> None:
        self.mover, self.plan, self.strides = mover, plan, strides
        self.position, self.piece, self.effects = mover.position, mover.piece, mover.effects
        self.cost = sum(stride.cost for stride in strides)
        self.attacks = plan.attack_after is not None
        self.end = replace(self.piece, at=strides[-1].stance.at) if strides else self.piece
        self.run = run_of(self.effects) if plan.strafe else None
        last = plan.attack_after == len(strides) and not (plan.strafe or plan.extra)
        self.charge = self._charge() if last and self.cost > self._allowance(attacks=True) else None
        self.limit = self._limit()
        spaces = [self.piece.squares, *(stride.stance.held for stride in strides)]
        self.passed = mover.passed(spaces[:-1])
        self.provoked = () if mover.evades else mover.passed(mover.exposed(spaces))
        struck = (
            Run(mover, (self.piece.at, *(each.stance.at for each in strides)), self.limit).struck if self.run else {}
        )
        self.strafed = [enemy for enemy in mover.enemies if enemy.id in struck]

    def _limit(self) -> int:
        if self.plan.extra:
            return extra_squares(self.position, self.piece)
        # Strafing goes with a double move, but a longer one is only for a turn with no attack.
        if self.charge or (self.plan.strafe and not self.attacks):
            return double_move(self.effects, self.mover.using, self.plan.force == "speed")
        return self._allowance(attacks=self.attacks)

    def _allowance(self, *, attacks: bool) -> int:
        figure, commanders = self.position.figure(self.piece), self.position.commanders(self.piece)
        force = self.plan.force == "speed"
        return allowance(figure, attacks=attacks, force=force, commanders=commanders, using=self.mover.using)

    def _charge(self) -> Held[Charge] | None:
        """A charge that this move could be."""
        if self.cost > double_move(self.effects, self.mover.using, self.plan.force == "speed"):
            return None
        engaged = self.mover.engages(self.end.at)
        return next((each for each in charges(self.effects) if engaged or not each.effect.attacks.adjacent), None)

    @property
    def special(self) -> list[Held[Any]]:
        """The uses that this move is made with."""
        gallop = None if self.effects.allows(Act.STRAFE) else self.run
        powers = [held for each in self.plan.using for held in self.effects.named(each)[:1]]
        return [*filter(None, (self.charge, gallop)), *powers]

    @property
    def used(self) -> set[str]:
        """Their names."""
        return {each.name for each in self.special}

    @property
    def terms(self) -> list[Term]:
        """What abilities can say of this move."""
        plan = self.plan
        terms = {
            Stat.FULL_MOVE: not (self.attacks or plan.strafe or plan.extra),
            Act.MAKE_ATTACK: bool(self.strides) and not plan.extra,
            Act.PASS_ENEMIES: True,
            Act.IGNORE_TERRAIN: True,
            Act.IGNORE_ROUGH: True,
            Act.CLIMB: True,
            Act.PROVOKE: True,
            Act.MOVE: True,
            Act.LEAVE_A_TARGET: not plan.extra,
            Act.SQUEEZE: self.piece.span > 1,
            Act.HOLD_BACK: not plan.extra,
            Act.SPLIT_MOVE: self._splits,
            Act.STRAFE: plan.strafe,
        }
        return [term for term, bears in terms.items() if bears]

    def allowed(self) -> Iterator[Step]:
        """How far it may go, and why."""
        effects, plan = self.effects, self.plan
        force, powers = FORCE_MOVE if plan.force == "speed" else 0, bought(effects, self.mover.using)
        yield from accounts(effects.at(MOVING), "minis.move.abilities", Stat.SPEED, *self.terms)
        yield from map(described, self.special)
        if plan.extra:
            yield Step("minis.move.abilities:extra" if self.limit else "minis.move.abilities:no_extra", most=self.limit)
        elif self.limit:
            single, most = self.attacks and not self.charge, self.limit - force - powers
            if single or most == 2 * speed(effects):
                yield Step(
                    "minis.move.speed:single" if single else "minis.move.speed:double", speed=speed(effects), most=most
                )
            if force:
                yield Step("minis.move.force:speed", extra=force, most=self.limit)
        if plan.force == "leap" and self.mover.evades:
            yield Step("minis.move.force:leap", ability=LEAP)

    def faults(self) -> Iterator[Step | None]:
        """Everything that makes the move illegal."""
        yield from (stride.fault for stride in self.strides)
        if self.strides:
            yield stopping_fault(self.mover, self.strides[-1])
        if rooted := self.strides and (self.effects.forbids(Act.MOVE) if self.plan.extra else self.mover.rooted):
            yield Step("minis.move.abilities:rooted", ability=rooted.label)
        elif self.cost > self.limit:
            yield Step("minis.move.speed:exceeded", cost=self.cost, most=self.limit)
        if not self.plan.extra and self.mover.must_charge and not self.mover.engages(self.end.at):
            yield Step("minis.move.abilities:held_back")
        if self._splits:
            yield stopping_fault(self.mover, self.strides[(self.plan.attack_after or 0) - 1])
            if not self.effects.allows(Act.SPLIT_MOVE):
                yield Step("minis.move.speed:split")
        if (self.plan.force or self.plan.using) and not may_spend(self.effects):
            yield Step("minis.move.force:none")
        if self.plan.force == "leap" and not self.piece.figure.has(LEAP):
            yield Step("minis.move.abilities:lacking", ability=LEAP)
        yield from (lacking(self.piece.figure, each) for each in self.plan.using if not self.effects.named(each))
        if self.plan.strafe and not self.run:
            yield Step("minis.move.abilities:lacking", ability=names_with(Act.STRAFE)[0])
        stops = [self.piece.at, *(stride.stance.at for stride in self.strides)]
        if self.plan.strafe and any(before == after for before, after in zip(stops, stops[2:], strict=False)):
            yield Step("minis.move.abilities:strafe_back")

    @property
    def _splits(self) -> bool:
        return 0 < (self.plan.attack_after or 0) < len(self.strides)

    def consequences(self, *, legal: bool) -> Iterator[Step]:
        """What follows from the move."""
        name = self.position.name
        if enemies := self.provoked:
            yield Step("minis.move.opportunity:provoked", names=tuple(map(name, enemies)), count=len(enemies))
        elif self.strides:
            yield Step("minis.move.opportunity:evaded" if self.passed else "minis.move.opportunity:none")
        if self.strafed:
            yield Step("minis.move.abilities:strafe", names=tuple(map(name, self.strafed)))
        if not legal or self.plan.extra:
            return
        if (
            self.plan.attack_after is None
            and not self.plan.strafe
            and self.strides
            and (most := self._allowance(attacks=True))
        ):
            if self.cost > most and (charge := self._charge()):
                yield Step("minis.move.abilities:may_charge", ability=charge.label)
            else:
                yield Step("minis.move.speed:may_attack" if self.cost <= most else "minis.move.speed:no_attack")
        if extra := extra_squares(self.position, self.end):
            yield Step("minis.move.abilities:extra", most=extra)
