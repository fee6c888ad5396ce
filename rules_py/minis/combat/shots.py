"""A shot on the map, explained: sight, range, cover, whether the target is legal, and the chance to hit."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from types import MappingProxyType

from rules_py.minis.cards.figures import unapplied
from rules_py.minis.cards.telling import accounts
from rules_py.minis.combat.matchups import Matchup, matchup
from rules_py.minis.combat.support import COMBINED_FIRE_BONUS, fire_bonus
from rules_py.minis.combat.targets import Aim, Reason, aims, as_helper, circumstances, fire_support, nearest_range
from rules_py.minis.effects.kinds import TOUCH, Lose
from rules_py.minis.effects.terms import Act, Stat
from rules_py.minis.terrain.board import Run, named
from rules_py.minis.terrain.cover import Cone, best_cone
from rules_py.minis.terrain.position import Piece, Position
from rules_py.minis.terrain.sight import Line, sight_line
from rules_py.ruling import InputError, Phrase, Ruling, Step

_MOST_NAMED = 4
_REASONS = {
    Reason.ADJACENT: "minis.target.adjacent:legal",
    Reason.IN_THE_OPEN: "minis.target.nearest:open",
    Reason.NEAREST: "minis.target.nearest:nearest",
    Reason.ENGAGED: "minis.target.adjacent:engaged",
    Reason.NOT_NEAREST: "minis.target.nearest:farther",
}
#: The other reasons come from an effect of the attacker's, or for `_OF_THE_TARGET` of the target's.
_ACTS = {
    Reason.ACCURATE_SHOT: Act.AIM_PAST_NEAREST,
    Reason.HEAVY_WEAPON: Act.MAKE_ATTACK,
    Reason.MELEE_ATTACK: Act.SHOOT,
    Reason.STEALTH: Act.COUNT_AS_NEAREST,
    Reason.CLOAKED: Act.BE_TARGETED,
    Reason.DIPLOMAT: Act.BE_TARGETED_FIRST,
}
_SIGHTING = (Stat.REACH, Act.SHOOT_PAST_FIGURES)
_OF_THE_TARGET = (Reason.STEALTH, Reason.CLOAKED, Reason.DIPLOMAT)


@dataclass(frozen=True)
class Thread(Aim):
    """An aim with its proof: `line` joins the two spaces and touches no wall."""

    line: Line | None
    chance: Fraction | None
    """The chance that one roll hits a legal target, if the figures have the numbers that it takes."""
    cone: Cone | None = field(repr=False)
    """The lines from the attacker's best corner, to an enemy who is in sight and not adjacent."""


@dataclass(frozen=True, kw_only=True)
class Shot(Ruling):
    """Each enemy of one attacker, by id, with its `sight`, `line`, `range`, `adjacent`, `cover`, `legal`, `chance`."""

    targets: Mapping[str, Thread]
    position: Position = field(repr=False)
    attacker: Piece = field(repr=False)

    picture = "shot"

    @property
    def succeeded(self) -> bool:
        return any(thread.legal for thread in self.targets.values())


def shot(position: Position, attacker: str, target: str | None = None, *, helpers: int = 0) -> Shot:
    """Settle whom a piece may attack, and why. With a `target`, the answer is about that enemy alone.

    `helpers` is how many allies combine fire on that target; no more count than are able to.

    >>> from rules_py.minis import Board, figure
    >>> rebel = Piece("rebel", "Rebel", (0, 1), figure("Rebel Trooper"))
    >>> trooper = Piece("trooper", "Imperial", (4, 1), figure("Stormtrooper"))
    >>> thread = shot(Position(Board(6, 3, low_objects={(3, 1)}), [rebel, trooper]), "rebel").targets["trooper"]
    >>> thread.range, thread.cover, thread.legal, thread.chance
    (4, True, True, Fraction(3, 10))
    """
    piece = position.piece(attacker)
    if target is not None and position.piece(target).side == piece.side:
        raise InputError("target", Phrase("map.shot.ally", name=position.name(position.piece(target))))
    return explained(position, piece, aims(position, piece), target, helpers)


def explained(position: Position, attacker: Piece, every: Sequence[Aim], target: str | None, helpers: int) -> Shot:
    """The ruling on aims that are already worked out."""
    threads, steps = {}, []
    for aim in every:
        if target in (None, aim.target.id):
            support = fire_support(position, attacker, aim.target) if target and aim.legal else ()
            terms = weighed(position, attacker, aim, min(helpers, len(support)))
            thread = threads[aim.target.id] = _thread(position, attacker, aim, terms)
            reasons = [*_sight_steps(position, attacker, thread), *_target_steps(position, attacker, aim, every)]
            reasons[1:1] = _door_steps(position, attacker, aim.target) if target and not aim.sight else ()
            reasons += _attack_steps(position, attacker, aim, terms, support)
            steps += [step.concerning(aim.target.id) for step in reasons]
    return Shot(
        verdict=summary(position, attacker, every) if target is None else _verdict(position, attacker, threads[target]),
        steps=tuple(steps),
        targets=MappingProxyType(threads),
        position=position,
        attacker=attacker,
    )


def _thread(position: Position, attacker: Piece, aim: Aim, terms: Matchup | None) -> Thread:
    line = sight_line(position.board, attacker.squares, aim.target.squares) if aim.sight else None
    cone = best_cone(position, attacker, aim.target) if aim.sight and not aim.adjacent else None
    return Thread(**vars(aim), line=line, chance=terms.chance if terms else None, cone=cone)


def weighed(position: Position, attacker: Piece, aim: Aim, helpers: int = 0) -> Matchup | None:
    """The numbers of an attack on a legal target; `None` if it is not one, or if a figure lacks a number."""
    shooter, target = attacker.figure, aim.target.figure
    if not aim.legal or None in (shooter.attack, shooter.damage, target.defense):
        return None
    support = _best_first(position, attacker, aim)[:helpers] if helpers else []
    return matchup(shooter, target, **circumstances(position, attacker, aim, support) | {"helpers": helpers})


def _best_first(position: Position, attacker: Piece, aim: Aim) -> list[Piece]:
    """The allies who could combine fire, those who add the most Damage first, then the most Attack."""

    def worth(ally: Piece) -> tuple[int, int]:
        help = fire_bonus(position.effects(attacker), [as_helper(position, ally, aim.target)], known=1)
        return -help.damage, -help.attack

    return sorted(fire_support(position, attacker, aim.target), key=worth)


def summary(position: Position, attacker: Piece, every: Sequence[Aim]) -> Phrase:
    """Whom an attacker may attack, in one sentence."""
    legal = [position.name(aim.target) for aim in every if aim.legal]
    if not legal:
        return Phrase("map.shot.nobody" if every else "map.shot.alone", name=position.name(attacker))
    return Phrase("map.shot.targets", name=position.name(attacker), targets=_few(legal), count=len(legal))


def _verdict(position: Position, attacker: Piece, thread: Thread) -> Phrase:
    names = {"attacker": position.name(attacker), "name": position.name(thread.target)}
    if not thread.legal:
        return Phrase("map.shot.illegal" if thread.sight else "map.shot.unseen", **names)
    if thread.chance is None:
        return Phrase("map.shot.covered" if thread.cover else "map.shot.clear", **names)
    return Phrase("map.shot.covered.chance" if thread.cover else "map.shot.clear.chance", **names, hit=thread.chance)


def _door_steps(position: Position, attacker: Piece, target: Piece) -> Iterator[Step]:
    """The closed doors but for which the target would be in sight."""
    board, doors = position.board, sorted(position.board.closed_doors)

    def sees(closed: Sequence[Run]) -> bool:
        return sight_line(replace(board, closed_doors=closed), attacker.squares, target.squares) is not None

    if not doors or not sees(()):
        return
    harmless: list[Run] = []
    for door in doors:
        harmless += [door] if sees([*harmless, door]) else []
    things = [
        Phrase("map.thing.door", start=named(door[0]), end=named(door[1])) for door in doors if door not in harmless
    ]
    yield Step("minis.sight.line:door", doors=_few(things), count=len(things))


def _sight_steps(position: Position, attacker: Piece, aim: Thread) -> Iterator[Step]:
    name = position.name(aim.target)
    yield Step("minis.sight.line:clear" if aim.sight else "minis.sight.line:blocked", name=name)
    if aim.range is None:
        yield Step("minis.target.range:walled_off")
    else:
        yield Step("minis.target.range:counted", count=aim.range)
    if aim.adjacent:
        yield Step("minis.cover.adjacent:never")
    if cone := aim.cone:
        if cone.ignored:
            squares = tuple(map(named, sorted(cone.ignored)))
            yield Step("minis.cover.low:ignored", squares=squares, count=len(squares))
        if cone.obstacles:
            yield Step("minis.cover.line:blocked", corner=named(cone.corner), things=_few(_obstacles(position, cone)))
        else:
            yield Step("minis.cover.line:clear", corner=named(cone.corner))
    for piece in (attacker, aim.target):
        if not piece.squares.isdisjoint(position.board.pits):
            yield Step("minis.move.terrain:on_pit", name=position.name(piece))


def _obstacles(position: Position, cone: Cone) -> list[str | Phrase]:
    doors = position.board.door_edges
    return [
        *(Phrase("map.thing.wall", square=named(square)) for square in sorted(cone.wall_squares)),
        *(
            Phrase("map.thing.door" if edge in doors else "map.thing.edge", start=named(edge[0]), end=named(edge[1]))
            for edge in sorted(cone.wall_edges)
        ),
        *(Phrase("map.thing.figure", name=position.name(piece)) for piece in cone.pieces),
        *(Phrase("map.thing.low", square=named(square)) for square in sorted(cone.low_objects)),
    ]


def _target_steps(position: Position, attacker: Piece, aim: Aim, every: Sequence[Aim]) -> Iterator[Step]:
    """Why an enemy in sight is a legal target or not. For one out of sight, that has been said."""
    if aim.reason is Reason.UNSEEN:
        return
    ahead = []
    if aim.reason is Reason.ENGAGED:
        ahead = [other for other in every if other.adjacent and not other.shielded]
    elif aim.reason is Reason.NOT_NEAREST:
        least = nearest_range(every)
        ahead = [other for other in every if other.sight and other.range == least and not other.hidden]
    elif aim.reason is Reason.NEAREST:
        for other in [other for other in every if other.hidden and (other.range or 0) < (aim.range or 0)][:_MOST_NAMED]:
            seen = other.effects.at(other.moment, attacker.figure)
            why = accounts(seen, "minis.target.abilities", _ACTS[other.shielded or Reason.STEALTH])
            yield Step("minis.target.abilities:skipped", name=position.name(other.target), why=tuple(why))
    if aim.reason in _ACTS:
        owner = (
            aim.effects.at(aim.moment, attacker.figure)
            if aim.reason in _OF_THE_TARGET
            else position.effects(attacker).at(aim.moment, aim.target.figure)
        )
        why = accounts(owner, "minis.target.abilities", _ACTS[aim.reason])
        yield Step("minis.target.abilities:legal" if aim.legal else "minis.target.abilities:illegal", why=tuple(why))
    else:
        yield Step(_REASONS[aim.reason], names=_few([position.name(other.target) for other in ahead]), count=len(ahead))


def _attack_steps(
    position: Position, attacker: Piece, aim: Aim, terms: Matchup | None, support: Sequence[Piece]
) -> Iterator[Step]:
    """The chance to hit, and then every ability that the answer left aside."""
    used = set[str](), set[str]()
    if aim.sight:
        mine = position.effects(attacker).at(aim.moment, aim.target.figure)
        if not position.within(attacker, aim.target, TOUCH):
            yield from accounts(mine, "minis.target.abilities", *_SIGHTING)
            used[0].update(mine.names(*_SIGHTING))
        lost = [each.effect for each in aim.effects.every(Lose) if aim.target.figure.has(each.effect.ability)]
        yield from accounts(aim.effects, "minis.target.abilities", *lost)
        used[1].update(each.ability for each in lost)
    of_target = aim.reason in _OF_THE_TARGET
    used[of_target].update(position.effects(aim.target if of_target else attacker).names(_ACTS.get(aim.reason)))
    if terms:
        yield from terms.steps
        yield Step(
            "minis.target.chance:roll", bonus=terms.bonus, defense=terms.defense, roll=terms.needed, hit=terms.chance
        )
        for role, name in terms.applied:
            used[role == "target"].add(name)
    if support:
        names = _few([position.name(ally) for ally in support])
        yield Step("minis.target.chance:support", names=names, count=len(support), bonus=COMBINED_FIRE_BONUS)
    for piece, applied in zip((attacker, aim.target), used, strict=True):
        yield from unapplied(piece.figure, applied, position.name(piece))


def _few(things: Sequence[str | Phrase]) -> tuple[str | Phrase, ...]:
    """A list short enough for a sentence."""
    if len(things) <= _MOST_NAMED + 1:
        return tuple(things)
    return (*things[:_MOST_NAMED], Phrase("map.more", count=len(things) - _MOST_NAMED))
