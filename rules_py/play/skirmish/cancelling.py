"""Paying for a Force power, which an enemy near by may then cancel."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from rules_py.minis import Piece
from rules_py.minis.cards.telling import described
from rules_py.minis.combat.force import cancels
from rules_py.minis.effects.deeds import Cancel
from rules_py.minis.effects.kinds import Use
from rules_py.minis.effects.rows import Held
from rules_py.play.skirmish.actions import DECLINE, Action, Kind
from rules_py.play.skirmish.game import Game, Question, Task, other
from rules_py.play.skirmish.spending import can_spend, spend
from rules_py.ruling import Phrase


@dataclass(frozen=True)
class Invoke:
    """Announce a use and pay for it. The tasks `then` follow, or else those for when it is `cancelled`."""

    user: Piece
    use: Held[Any]
    then: tuple[Task, ...]
    cancelled: tuple[Task, ...] = ()

    def run(self, game: Game) -> Game:
        user, use, step = self.user, self.use, described(self.use)
        paid = isinstance(use.effect, Use) and use.effect.force
        if paid:
            game = spend(game, user, printed(use))
        headline = Phrase("skirmish.log.uses", name=game.name(user.id), ability=use.name)
        game = game.noting(headline, step.rule, user.side, [step])
        if not paid or not (answers := self._challenges(game)):
            return game.then(*self.then)
        prompt = Phrase("skirmish.ask.cancel", name=game.name(user.id), ability=use.name)
        question = Question("cancel", other(user.side), prompt, "minis.force.powers", answers | {DECLINE: self.then})
        return replace(game, question=question)

    def _challenges(self, game: Game) -> dict[Action, tuple[Task, ...]]:
        """Cancelling is a power too, so it can be cancelled in its turn."""
        position, user, undone = game.position, self.user, (_Cancelled(self.user, self.use), *self.cancelled)
        return {
            Action(Kind.ACCEPT, enemy.id, user.id, option=power.name): (Invoke(enemy, power, undone, self.then),)
            for enemy in position.enemies(user)
            if enemy.figure.powers
            for power in cancels(position.effects(enemy), position.effects(user))
            if isinstance(cancel := power.effect.effect, Cancel) and position.within(enemy, user, cancel.reach)
            if can_spend(game, enemy, power.name)
        }


def printed(held: Held[Any]) -> str:
    """An ability's name with its number, which tells the versions of a power apart."""
    return f"{held.name} {held.amount}" if held.amount else held.name


def stake(question: Question) -> int:
    """The Force points that went into the power which a question offers to cancel."""
    challenge = next(iter(question.answers.values()))[0]
    assert isinstance(challenge, Invoke)
    assert isinstance(challenge.then[0], _Cancelled)
    return int(challenge.then[0].use.effect.force)


@dataclass(frozen=True)
class _Cancelled:
    user: Piece
    use: Held[Any]

    def run(self, game: Game) -> Game:
        headline = Phrase("skirmish.log.cancelled", name=game.name(self.user.id), ability=self.use.name)
        return game.noting(headline, "minis.force.powers", other(self.user.side))
