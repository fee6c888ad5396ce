"""The last chance of a figure that is being defeated: an ally may save it, and it may get one more attack."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rules_py.minis import Piece
from rules_py.minis.combat.requests import Outcome
from rules_py.minis.combat.wounds import may_answer
from rules_py.minis.effects.deeds import Blast, Rescue
from rules_py.minis.effects.kinds import Paid
from rules_py.minis.effects.rows import Held
from rules_py.minis.effects.scene import Moment
from rules_py.play.skirmish.actions import DECLINE, Action, Kind
from rules_py.play.skirmish.cancelling import Invoke
from rules_py.play.skirmish.game import Game, Question, Task, hit_points
from rules_py.play.skirmish.settling import Settle
from rules_py.play.skirmish.spending import can_spend
from rules_py.ruling import Phrase


def rescuers(game: Game, fallen: Piece, attacker: str) -> Iterator[tuple[Piece, Held[Paid], Rescue]]:
    """The allies who could pay to keep a figure on the map, each with its power."""
    position, enemy = game.position, game.standing(attacker)
    for ally in position.allies(fallen):
        if ally.figure.powers and hit_points(ally):
            effects = position.effects(ally).at(Moment(), fallen.figure)
            for power in effects.paid(Rescue):
                rescue = power.effect.effect
                assert isinstance(rescue, Rescue)
                free = may_answer(effects, position.effects(enemy) if enemy else None)
                if free and position.within(ally, fallen, rescue.reach) and can_spend(game, ally, power.name):
                    yield ally, power, rescue


@dataclass(frozen=True)
class OfferRescue:
    """Ask whether an ally tries. If the figure is not saved, the tasks of its `end` follow."""

    fallen: Piece
    attacker: str
    end: tuple[Task, ...]

    def run(self, game: Game) -> Game:
        fallen = self.fallen
        answers: dict[Action, tuple[Task, ...]] = {}
        for ally, power, rescue in rescuers(game, fallen, self.attacker):
            save = Settle(ally, fallen, Held(Blast(0, save=rescue.save), *power[1:]), sequel=_Saved(self, rescue.hp))
            answers[Action(Kind.ACCEPT, ally.id, fallen.id, option=power.name)] = (
                Invoke(ally, power, (save,), self.end),
            )
        if not answers:
            return game.then(*self.end)
        prompt = Phrase("skirmish.ask.rescue", name=game.name(fallen.id))
        question = Question("rescue", fallen.side, prompt, "minis.force.powers", answers | {DECLINE: self.end})
        return replace(game, question=question)


@dataclass(frozen=True)
class Fall:
    """Take a figure off the map that has had its last chance."""

    who: str
    attacker: str

    def run(self, game: Game) -> Game:
        fallen = ((game.position.piece(self.who), self.attacker),)
        return replace(game, position=game.position.without(self.who), fallen=fallen)


@dataclass(frozen=True)
class _Saved:
    offer: OfferRescue
    hp: int

    def after(self, game: Game, outcome: Outcome) -> Game:
        fallen = self.offer.fallen
        if not outcome.throws[0].succeeded:
            return game.then(*self.offer.end)
        game = replace(game.with_figure(fallen.id, hp=self.hp), dying=game.dying - {fallen.id})
        headline = Phrase("skirmish.log.rescued", name=game.name(fallen.id), hp=self.hp)
        return game.noting(headline, "minis.force.powers", fallen.side)
