"""The game's side of the sequence of an attack or a blast: it answers with dice, and with the players' choices."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Protocol

from rules_py.minis import Matchup, Piece, save
from rules_py.minis.cards.in_force import Effects
from rules_py.minis.cards.telling import accounts, described
from rules_py.minis.combat.accounts import consequences, doom_step, roll_steps, verdict
from rules_py.minis.combat.areas import neighbours
from rules_py.minis.combat.blasts import blast_sequence
from rules_py.minis.combat.requests import (
    Guard,
    Interfere,
    Outcome,
    Pay,
    Reroll,
    Roll,
    Second,
    Settling,
    Throw,
    advance,
)
from rules_py.minis.combat.sequence import attack_sequence, decoy_sequence
from rules_py.minis.effects.blows import Again, Alter, Decoy, Reduce, Retort
from rules_py.minis.effects.deeds import Blast
from rules_py.minis.effects.rows import Held
from rules_py.minis.effects.terms import Act
from rules_py.play.skirmish.actions import DECLINE, Action, Kind
from rules_py.play.skirmish.cancelling import Invoke
from rules_py.play.skirmish.game import Game, Question, Task, hit_points
from rules_py.play.skirmish.marks import marked
from rules_py.play.skirmish.spending import can_spend, spend
from rules_py.ruling import Phrase


class Sequel(Protocol):
    """What follows from a sequence."""

    def after(self, game: Game, outcome: Outcome) -> Game:
        """Line it up, once the damage is dealt."""


@dataclass(frozen=True)
class Settle:
    """Take one step of the sequence of an attack, or of a blast on one victim, after the `answers` so far."""

    striker: Piece
    target: Piece
    blow: Matchup | Held[Blast] | Held[Decoy]
    """Against a decoy, the `target` is the attacker who rolls the save."""
    answers: tuple[object, ...] = ()
    guard: str = ""
    """Who takes the damage in the target's place."""
    sequel: Sequel | None = None

    def run(self, game: Game) -> Game:
        request = advance(self._sequence(game), self.answers)
        match request:
            case Roll():
                game, face = replace(game, last_combat=game.round).rolled()
                return game.then(self.answered(face))
            case Reroll():
                return self._offer_reroll(game, request)
            case Throw():
                return self._told(game, request)
            case Interfere(throw):
                return self._offer_interference(game, throw)
            case Pay():
                return self._offer_power(game, request)
            case Guard(damage):
                return self._offer_guard(game, damage)
            case Outcome():
                game = self._suffered(game, request)
                return self.sequel.after(game, request) if self.sequel else game

    def answered(self, answer: object) -> Settle:
        """The next step."""
        return replace(self, answers=(*self.answers, answer))

    def _sequence(self, game: Game) -> Settling:
        if isinstance(self.blow, Matchup):
            return attack_sequence(self.blow)
        held: Held[Any] = self.blow
        target, striker = map(game.position.effects, (self.target, self.striker))
        if isinstance(held.effect, Decoy):
            return decoy_sequence(held, target)
        return blast_sequence(held, target, None if self.striker.side == self.target.side else striker)

    def _piece(self, game: Game, figure: Effects) -> Piece:
        """Whose effects these are."""
        if isinstance(self.blow, Matchup) and figure is self.blow.effects[0]:
            return self.striker
        guarding = self.guard and any(figure is each for each in self.answers)
        return game.position.piece(self.guard) if guarding else self.target

    def _ask(self, game: Game, topic: str, side: str, prompt: Phrase, rule: str, answers: dict[Action, Task]) -> Game:
        """Offer some answers, if there are any. Declining them answers `None`."""
        if not answers:
            return game.then(self.answered(None))
        tasks = {action: (task,) for action, task in (answers | {DECLINE: self.answered(None)}).items()}
        return replace(game, question=Question(topic, side, prompt, rule, tasks))

    def _paying(self, piece: Piece, power: Held[Any], then: Task) -> Task:
        """Pay for a power in the course of the sequence. If it is cancelled, that is as if it were declined."""
        return Invoke(piece, power, (then,), (self.answered(None),))

    def _offer_reroll(self, game: Game, reroll: Reroll) -> Game:
        """Ask about a reroll, if the roll has failed, and an effect gives one or the Force can pay."""
        roll, piece = reroll.roll, self._piece(game, reroll.roll.by)
        if reroll.face >= roll.lowest():
            return game.then(self.answered(None))
        answers: dict[Action, Task] = {
            Action(Kind.ACCEPT, piece.id, option=each.name): _Reroll(piece, self, each)
            for each in reroll.free
            if (piece.id, each.name) not in game.turn.once
        }
        if reroll.paid and can_spend(game, piece, "reroll"):
            answers[Action(Kind.ACCEPT, piece.id)] = _Reroll(piece, self)
        rolled: dict[str, str | int] = {"name": game.name(piece.id), "roll": reroll.face, "needed": roll.lowest()}
        if any(action.option for action in answers):
            prompt = Phrase("skirmish.ask.reroll.free", **rolled)
        elif not roll.save:
            prompt = Phrase("skirmish.ask.reroll.attack", target=game.name(self.target.id), **rolled)
        else:
            key = "skirmish.ask.reroll.avoid" if isinstance(self.blow, Matchup) else "skirmish.ask.reroll.save"
            prompt = Phrase(key, ability=roll.save.name, **rolled)
        return self._ask(game, "reroll", piece.side, prompt, "minis.force.reroll", answers)

    def _offer_interference(self, game: Game, throw: Throw) -> Game:
        position = game.position
        answers: dict[Action, Task] = {
            Action(Kind.ACCEPT, enemy.id, self.striker.id, option=power.name): self._paying(
                enemy, power, _Altered(self)
            )
            for enemy in position.enemies(self.striker)
            for power in position.effects(enemy).paid(Alter)
            if isinstance(alter := power.effect.effect, Alter) and position.within(enemy, self.striker, alter.reach)
            if can_spend(game, enemy, power.name)
        }
        names = {"name": game.name(self.striker.id), "target": game.name(self.target.id)}
        prompt = Phrase("skirmish.ask.alter", roll=throw.face, **names)
        return self._ask(game, "alter", self.target.side, prompt, "minis.force.powers", answers)

    def _offer_power(self, game: Game, pay: Pay) -> Game:
        piece, power = self._piece(game, pay.by), pay.power
        answers: dict[Action, Task] = {}
        if can_spend(game, piece, power.name) and (pay.damage or isinstance(power.effect.effect, Retort)):
            answers[Action(Kind.ACCEPT, piece.id, option=power.name)] = self._paying(piece, power, self.answered(True))
        key = "skirmish.ask.riposte" if isinstance(power.effect.effect, Retort) else "skirmish.ask.power"
        prompt = Phrase(key, name=game.name(piece.id), ability=power.name, damage=pay.damage, count=power.effect.force)
        return self._ask(game, "power", piece.side, prompt, "minis.force.powers", answers)

    def _told(self, game: Game, throw: Throw) -> Game:
        """Log a roll that stands. A figure that it defeats has nothing more to settle."""
        piece, terms, cause = self._piece(game, throw.roll.by), self.blow, throw.roll.save
        name, noted = game.name(piece.id), {"roll": throw.face, "succeeded": throw.succeeded}
        if cause:
            ruling = save(throw.first, throw.roll.needed - throw.bonus, reroll=throw.second)
            steps = ruling.steps if isinstance(cause.effect, Blast) else (described(cause), *ruling.steps)
            headline = Phrase("skirmish.log.save", name=name, verdict=ruling.verdict)
            game = game.noting(headline, "minis.force.save", piece.side, steps, **noted)
        else:
            assert isinstance(terms, Matchup)
            headline = Phrase(
                "skirmish.log.attack", name=name, target=game.name(self.target.id), verdict=verdict(terms, throw)
            )
            steps = (*terms.steps, *roll_steps(terms, throw))
            game = game.noting(
                headline, "minis.attack.roll", piece.side, steps, trace=(piece.at, self.target.at), **noted
            )
        if not throw.doom:
            return game.then(self.answered(None))
        game = game.with_figure(piece.id, hp=0)
        if throw.doom is throw.free:
            game = game.noting(
                Phrase("skirmish.log.falls", name=name), "minis.commander.effects", piece.side, [doom_step(throw)]
            )
        else:
            headline = Phrase("skirmish.log.doomed", name=name, commander=throw.doom.name)
            game = replace(game, doomed=(*game.doomed, piece.side)).noting(
                headline, "minis.commander.effects", piece.side
            )
        return self.sequel.after(game, Outcome((throw,))) if self.sequel else game

    def _offer_guard(self, game: Game, damage: int) -> Game:
        assert isinstance(self.blow, Matchup)
        target, position, now = self.target, game.position, self.blow.situation
        answers: dict[Action, Task] = {}
        for ally in neighbours(position, target) if damage else ():
            guard = position.effects(ally)
            if ally.side == target.side and guard.at(now, target.figure).allows(Act.GUARD):
                struck = self.answered(guard.at(now, self.striker.figure))
                answers[Action(Kind.ACCEPT, ally.id, target.id)] = replace(struck, guard=ally.id)
        prompt = Phrase("skirmish.ask.guard", name=game.name(target.id), damage=damage)
        return self._ask(game, "guard", target.side, prompt, "minis.ability.defense", answers)

    def _suffered(self, game: Game, outcome: Outcome) -> Game:
        striker, target = self.striker, game.position.piece(self.target.id)
        if self.guard:
            headline = Phrase("skirmish.log.guards", name=game.name(self.guard), ally=game.name(target.id))
            game = game.noting(headline, "minis.ability.defense", target.side)
        game = _wounded(game, self.guard or target.id, outcome)
        game = _wounded(game, striker.id, outcome.rebound) if outcome.rebound else game
        if outcome.healed:
            game = game.with_figure(target.id, hp=hit_points(target) + min(outcome.healed, game.wounds(target)))
        if outcome.stunned:
            game = game.with_piece(target.id, activated=True)
        game = marked(marked(game, target.id, outcome.marks), striker.id, outcome.attacker_marks)
        for step in consequences(outcome._replace(rebound=None), game.name(striker.id), game.name(target.id)):
            game = game.noting(Phrase(step.key, **dict(step.values)), step.rule, target.side)
        return game


@dataclass(frozen=True)
class Casualties:
    """Take the defeated off the map. The engine then settles what that sets off."""

    attacker: str = ""

    def run(self, game: Game) -> Game:
        fallen = [piece for piece in game.position.pieces if not hit_points(piece) and piece.id not in game.dying]
        for piece in fallen:
            game = replace(game, position=game.position.without(piece.id))
        return replace(game, fallen=tuple((piece, self.attacker) for piece in fallen)) if fallen else game


def _wounded(game: Game, id: str, outcome: Outcome) -> Game:
    if not outcome.victim:
        return game
    piece = game.position.piece(id)
    left = outcome.hp_left(hit_points(piece))
    key = "skirmish.log.wounded" if left else "skirmish.log.defeated"
    headline = Phrase(key, name=game.name(id), damage=outcome.damage, left=left)
    steps = accounts(outcome.victim, "minis.ability.defense", Reduce)
    game = replace(game.with_figure(id, hp=left), last_combat=game.round)
    return game.noting(headline, "minis.attack.damage", piece.side, steps)


@dataclass(frozen=True)
class _Reroll:
    piece: Piece
    settle: Settle
    free: Held[Again] | None = None

    def run(self, game: Game) -> Game:
        if self.free:
            game = game.with_turn(once=game.turn.once | {(self.piece.id, self.free.name)})
        game, face = (game if self.free else spend(game, self.piece, "reroll")).rolled()
        return game.then(self.settle.answered(Second(face, self.free)))


@dataclass(frozen=True)
class _Altered:
    """The die that an enemy's power forces on an attacker."""

    settle: Settle

    def run(self, game: Game) -> Game:
        game, face = game.rolled()
        return game.then(self.settle.answered(face))
