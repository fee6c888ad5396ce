"""What a use or an event does: whom each kind of effect can touch, and the task that carries it out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rules_py.minis import Aim, Piece
from rules_py.minis.cards.telling import described, result
from rules_py.minis.combat.areas import caught, neighbours
from rules_py.minis.combat.requests import Outcome
from rules_py.minis.combat.strikes import carries, mended
from rules_py.minis.combat.uses import bearing
from rules_py.minis.effects.deeds import Attacks, Bestow, Blast, Mend
from rules_py.minis.effects.kinds import TOUCH, Lasting
from rules_py.minis.effects.rows import Held, Mark, marks_of
from rules_py.minis.effects.scene import Moment
from rules_py.play.skirmish import aiming, editions
from rules_py.play.skirmish.explosions import Explode, affected
from rules_py.play.skirmish.game import Game, Task, hit_points
from rules_py.play.skirmish.marks import marked
from rules_py.play.skirmish.settling import Casualties, Settle
from rules_py.play.skirmish.shooting import Declare, Shoot
from rules_py.ruling import Phrase


def choices(game: Game, piece: Piece, occasion: Held[Any]) -> list[tuple[Piece, ...]]:
    """Each group of figures that a use could touch, the target first. It is empty for one on the user alone."""
    held, position = result(occasion), game.position

    def fits(other: Piece) -> bool:
        return position.effects(piece).at(Moment(), other.figure).holds(occasion.effect.when)

    match held.effect:
        case Attacks() as attacks:
            targets = tuple(aim.target for aim in aims(game, piece, held) if fits(aim.target))
            if attacks.around:
                return [(each, *(one for one in neighbours(position, each) if one.id != piece.id)) for each in targets]
            return [targets] * bool(targets) if attacks.each else [(each,) for each in targets]
        case Blast() as blast:
            centres = filter(fits, _targets(game, piece, blast) if blast.aimed else [piece])
            groups = (group for centre in centres for group in caught(position, blast, centre))
            return [group for group in groups if affected(game, piece, held, group)]
        case Mend() as mend:
            itself = mend.itself or game.setup.edition < editions.OTHERS_ONLY
            patients = filter(fits, [*[piece] * itself, *(neighbours(position, piece) if mend.others else ())])
            return [(each,) for each in patients if game.wounds(each) or (mend.save and each.side != piece.side)]
        case Bestow() as gift:
            near = (each for each in position.allies(piece) if position.within(piece, each, gift.reach))
            fitting = (each for each in near if position.effects(each).holds(gift.who))
            return [(each,) for each in fitting if gift.points or _lacks(each, marks(held))]
    return [()] if _lacks(piece, marks(held)) else []


def aims(game: Game, piece: Piece, held: Held[Attacks]) -> list[Aim]:
    """The enemies on whom an ability's attacks may be made."""
    attacks, piece = held.effect, equipped(piece, held)
    if attacks.around:
        return [aim for aim in aiming.sights(game, piece) if aim.sight]
    found = aiming.ranged_targets(game, piece) if attacks.thrown else aiming.targets(game, piece)
    near = (aim for aim in found if attacks.reach is None or (aim.range or 0) <= attacks.reach)
    return [aim for aim in near if aim.adjacent or not attacks.adjacent]


def marks(held: Held[Any]) -> tuple[Mark, ...]:
    """The marks that an effect leaves."""
    lasting = held.effect if isinstance(held.effect, Lasting) else held.effect.lasting
    return marks_of(Held(lasting, *held[1:])) if lasting else ()


def equipped(piece: Piece, held: Held[Any]) -> Piece:
    """A piece as it would be with those marks."""
    return replace(piece, figure=bearing(piece.figure, found)) if (found := marks(held)) else piece


@dataclass(frozen=True)
class Deed:
    """Carry out an effect on one of its `choices`."""

    user: Piece
    held: Held[Any]
    group: tuple[str, ...] = ()

    def run(self, game: Game) -> Game:
        user, held = self.user, self.held
        match held.effect:
            case Attacks():
                return marked(game, user.id, marks(held)).then(*self._attacks())
            case Blast():
                return game.then(Explode(user, held, self.group))
            case Mend(save=None):
                return _healed(game, self.group[0], held)
            case Mend(amount, save=save):
                patient = game.position.piece(self.group[0])
                cut = Held(Blast(amount or 0, save=save if patient.side == user.side else None), *held[1:])
                return game.then(Settle(user, patient, cut, sequel=_Surgery(patient.id, held)), Casualties())
            case Bestow(points=points) if points:
                return _taught(game, game.position.piece(self.group[0]), held)
        [who] = self.group or [user.id]
        headline = Phrase("skirmish.log.gains", name=game.name(who), ability=held.name)
        return marked(game, who, marks(held)).noting(headline, described(held).rule, user.side)

    def _attacks(self) -> Iterator[Task]:
        attacks: Attacks = self.held.effect
        for target in self.group:
            shoot = Shoot(self.user.id, target, thrown=attacks.thrown, uncovered=attacks.around)
            yield from [shoot if attacks.each or attacks.around else Declare(shoot)] * attacks.times


def _targets(game: Game, piece: Piece, blast: Blast) -> list[Piece]:
    """The enemies at whom a blast may be aimed."""
    if blast.anywhere or blast.reach == TOUCH:
        return [each for each in game.position.enemies(piece) if game.position.within(piece, each, blast.reach)]
    return [aim.target for aim in aiming.ranged_targets(game, piece) if carries(blast, aim.range or 0)]


def _lacks(piece: Piece, wanted: Sequence[Mark]) -> bool:
    return not set(wanted).issubset(piece.figure.marks)


def _healed(game: Game, id: str, held: Held[Mend]) -> Game:
    piece = game.position.piece(id)
    if not (points := mended(held.effect, game.wounds(piece))):
        return game
    headline, step = Phrase("minis.ability.verdict.healed", name=game.name(id), count=points), described(held)
    return game.with_figure(id, hp=hit_points(piece) + points).noting(headline, step.rule, piece.side, [step])


def _taught(game: Game, pupil: Piece, held: Held[Bestow]) -> Game:
    id, points = pupil.id, held.effect.points
    game = replace(game, force={**game.force, id: game.force[id] + points})
    headline = Phrase("skirmish.log.taught", name=game.name(id), ability=held.name, count=points)
    return game.with_figure(id, force=pupil.figure.force or points).noting(headline, "minis.force.points", pupil.side)


@dataclass(frozen=True)
class _Surgery:
    patient: str
    held: Held[Mend]

    def after(self, game: Game, outcome: Outcome) -> Game:
        return (
            _healed(game, self.patient, self.held)
            if outcome.throws and not outcome.victim and outcome.throws[0].succeeded
            else game
        )
