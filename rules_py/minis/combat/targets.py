"""Whom a figure may attack, and what the map adds to that attack. No words are made here, so play can ask often."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from rules_py.minis.cards.figures import Figure, kindred
from rules_py.minis.cards.in_force import Effects, effects_of
from rules_py.minis.combat.areas import neighbours
from rules_py.minis.combat.combined import can_combine
from rules_py.minis.combat.matchups import Circumstances
from rules_py.minis.effects.facts import NEARBY
from rules_py.minis.effects.kinds import TOUCH
from rules_py.minis.effects.scene import Company, Moment
from rules_py.minis.effects.terms import Act, Count, Stat
from rules_py.minis.terrain.cover import has_cover
from rules_py.minis.terrain.position import Piece, Position
from rules_py.minis.terrain.ranges import beside, distance, distances
from rules_py.minis.terrain.sight import visible


class Reason(Enum):
    """What decides whether an enemy may be attacked. Some are named after the best-known ability that does so."""

    ADJACENT = auto()
    IN_THE_OPEN = auto()
    NEAREST = auto()
    ACCURATE_SHOT = auto()
    UNSEEN = auto()
    HEAVY_WEAPON = auto()
    MELEE_ATTACK = auto()
    ENGAGED = auto()
    STEALTH = auto()
    NOT_NEAREST = auto()
    CLOAKED = auto()
    DIPLOMAT = auto()


_LEGAL = (Reason.ADJACENT, Reason.IN_THE_OPEN, Reason.NEAREST, Reason.ACCURATE_SHOT)


@dataclass(frozen=True)
class View:
    """One enemy as an attacker sees it. Without sight `cover` is `None`, and so is `range` if it is walled off."""

    target: Piece = field(repr=False)
    sight: bool
    range: int | None
    adjacent: bool
    cover: bool | None
    commanders: tuple[Figure, ...] = field(default=(), kw_only=True, repr=False)
    """The enemy's commanders that are within reach of it."""
    company: Company = field(default=Company(), kw_only=True, repr=False)
    shielded: Reason | None = field(default=None, kw_only=True, repr=False)
    """Why it cannot be targeted at all, if an effect of its own says so."""

    @property
    def moment(self) -> Moment:
        """The same, for conditions to read."""
        return Moment(
            cover=bool(self.cover), adjacent=self.adjacent, range=self.range, target_activated=self.target.activated
        )

    @property
    def effects(self) -> Effects:
        """The enemy's effects, as it is seen."""
        figure = self.target.figure
        figure = figure if figure.company == self.company else replace(figure, company=self.company)
        return effects_of(figure, self.commanders, now=self.moment)

    @property
    def hidden(self) -> bool:
        """Whether something keeps it from counting as the nearest enemy, as Stealth can."""
        return bool(self.shielded or (self.cover and self.effects.forbids(Act.COUNT_AS_NEAREST)))


@dataclass(frozen=True)
class Aim(View):
    """One enemy as a target."""

    legal: bool
    reason: Reason = field(repr=False)


def aims(position: Position, attacker: Piece, *, scouting: bool = False, own_turn: bool = True) -> tuple[Aim, ...]:
    """Every enemy as a target, in the order of the position's pieces.

    `attacker` may be a piece of the position put on another free square. To try many such squares, set `scouting`: the
    answers are the same, but sight is worked out from the enemies' side, where it stays cached.

    >>> from rules_py.minis import Board
    >>> me, near, far = Piece("me", "a", (0, 0)), Piece("near", "b", (0, 3)), Piece("far", "b", (6, 0))
    >>> [aim.legal for aim in aims(Position(Board(8, 4, low_objects={(6, 0)}), [me, near, far]), me)]
    [True, False]
    """
    board, enemies = position.board, position.enemies(attacker)
    around = beside(board, attacker.squares)
    seen = frozenset() if scouting else visible(board, attacker.squares)
    shooter = position.effects(attacker)
    shooter = shooter if own_turn else shooter.at(Moment(own_turn=False))
    views, arm = [], shooter.base(Stat.REACH, 0)
    for enemy, count in zip(enemies, distances(board, attacker.squares, [e.squares for e in enemies]), strict=True):
        sight = bool(visible(board, enemy.squares) & attacker.squares if scouting else seen & enemy.squares)
        adjacent = not around.isdisjoint(enemy.squares) or (sight and count is not None and count <= arm)
        cover = not adjacent and has_cover(position, attacker, enemy) if sight else None
        led, company = (position.commanders(enemy), position.figure(enemy).company) if sight else ((), Company())
        views.append(View(enemy, sight, count, adjacent, cover, commanders=led, company=company))
    views = _shielded(views, shooter.figure)
    engaged, least = any(view.adjacent and not view.shielded for view in views), nearest_range(views)
    reasons = [_reason(shooter, view, engaged, least) for view in views]
    return tuple(Aim(**vars(view), legal=why in _LEGAL, reason=why) for view, why in zip(views, reasons, strict=True))


def _shielded(views: list[View], attacker: Figure) -> list[View]:
    """The same views, with the enemies marked that their own effects keep from being targeted."""
    seen = {index: view.effects.at(view.moment, attacker) for index, view in enumerate(views) if view.sight}
    envoys = {index for index, effects in seen.items() if effects.forbids(Act.BE_TARGETED_FIRST)}
    for index, effects in seen.items():
        if effects.forbids(Act.BE_TARGETED):
            views[index] = replace(views[index], shielded=Reason.CLOAKED)
        elif index in envoys and len(envoys) < len(seen):
            views[index] = replace(views[index], shielded=Reason.DIPLOMAT)
    return views


def nearest_range(views: Iterable[View]) -> int | None:
    """The range of the nearest enemy, among those that count for it."""
    return min((view.range for view in views if view.sight and view.range and not view.hidden), default=None)


def _reason(attacker: Effects, view: View, engaged: bool, least: int | None) -> Reason:
    if not view.sight:
        return Reason.UNSEEN
    attacker = attacker.at(view.moment, view.target.figure)
    if attacker.forbids(Act.MAKE_ATTACK):
        return Reason.HEAVY_WEAPON
    if view.shielded:
        return view.shielded
    if view.adjacent:
        return Reason.ADJACENT
    if attacker.forbids(Act.SHOOT):
        return Reason.MELEE_ATTACK
    if engaged:
        return Reason.ENGAGED
    if not view.cover:
        return Reason.IN_THE_OPEN
    if view.range == least and not view.hidden:
        return Reason.NEAREST
    if attacker.allows(Act.AIM_PAST_NEAREST):
        return Reason.ACCURATE_SHOT
    return Reason.STEALTH if view.hidden else Reason.NOT_NEAREST


def circumstances(position: Position, attacker: Piece, aim: Aim, support: Sequence[Piece] = ()) -> Circumstances:
    """What the map says about an attack, as keywords for `attack`, `odds` and `matchup`. `support` combine fire."""
    mine, target = position.effects(attacker), aim.target
    counting = mine.about(Count.SWARM, Count.GANG)
    kin = [ally for ally in position.allies(attacker) if kindred(attacker.figure, ally.figure)] if counting else []
    company = mine.figure.company
    if mine.about(Count.GANG, Count.CROWD):
        crowd = [each for each in neighbours(position, attacker) if each.id != target.id]
        company = company._replace(gang=sum(position.within(each, target, NEARBY) for each in kin), crowd=len(crowd))
    found: Circumstances = {
        "cover": bool(aim.cover),
        "adjacent": aim.adjacent,
        "range": aim.range,
        "target_activated": target.activated,
        "swarm": sum(position.within(each, target, TOUCH) for each in kin),
        "commanders": position.commanders(attacker),
        "target_commanders": position.commanders(target),
    }
    if company != Company():
        found["company"] = company
    if (company := position.figure(target).company) != Company():
        found["target_company"] = company
    if support:
        found["support"] = tuple(as_helper(position, each, target) for each in support)
    return found


def as_helper(position: Position, ally: Piece, target: Piece) -> Figure:
    """An ally as it combines fire: with its range to the target, and all that others give it for that."""
    given = position.effects(ally).about(Stat.HELP, Stat.HELP_DAMAGE)
    auras = tuple(each for each in given if each not in ally.figure.held)
    apart = distance(position.board, ally.squares, target.squares)
    return replace(ally.figure, company=Company(auras=auras, apart=apart))


def fire_support(position: Position, attacker: Piece, target: Piece) -> tuple[Piece, ...]:
    """The allies who could combine fire with an attack: they see the target, can shoot, and have not activated."""
    shooter = position.effects(attacker)
    ready = [
        ally
        for ally in position.allies(attacker)
        if not ally.activated
        and can_combine(shooter, position.effects(ally), adjacent=position.within(attacker, ally, TOUCH))
    ]
    seen = visible(position.board, target.squares) if ready else frozenset()
    return tuple(ally for ally in ready if not seen.isdisjoint(ally.squares))
