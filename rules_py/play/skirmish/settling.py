"""The game's side of the sequence of an attack or a blast: it answers with dice, and with the players' choices."""

from __future__ import annotations

from dataclasses import dataclass, replace

from rules_py.minis import Matchup, Piece, save
from rules_py.minis.cards.in_force import Effects
from rules_py.minis.cards.telling import accounts, described
from rules_py.minis.combat.areas import neighbours
from rules_py.minis.combat.attacks import roll_steps, verdict
from rules_py.minis.combat.sequence import Guard, Outcome, Reroll, Roll, Throw, advance, attack_sequence, blast_sequence
from rules_py.minis.dice import succeeds
from rules_py.minis.effects.kinds import Blast, Reduce
from rules_py.minis.effects.rows import Held
from rules_py.minis.effects.terms import Act
from rules_py.play.skirmish.actions import DECLINE, Action, Kind
from rules_py.play.skirmish.game import Game, Question, Task, hit_points
from rules_py.play.skirmish.spending import can_spend, spend
from rules_py.ruling import Phrase


@dataclass(frozen=True)
class Settle:
    """Take one step of the sequence of an attack, or of a blast on one victim, after the `answers` so far."""

    striker: Piece
    target: Piece
    blow: Matchup | Held[Blast]
    answers: tuple[int | Effects | None, ...] = ()
    guard: str = ""
    """Who takes the damage in the target's place."""

    def run(self, game: Game) -> Game:
        blow = self.blow
        sequence = (
            attack_sequence(blow)
            if isinstance(blow, Matchup)
            else blast_sequence(blow, game.position.effects(self.target))
        )
        request = advance(sequence, self.answers)
        match request:
            case Roll():
                game, face = replace(game, last_combat=game.round).rolled()
                return game.then(self.answered(face))
            case Reroll():
                return self._offer_reroll(game, request)
            case Throw():
                return self._told(game, request)
            case Guard(damage):
                return self._offer_guard(game, damage)
            case Outcome():
                return self._wound(game, request)

    def answered(self, answer: int | Effects | None) -> Settle:
        """The next step."""
        return replace(self, answers=(*self.answers, answer))

    def _roller(self, roll: Roll) -> Piece:
        return self.target if roll.save else self.striker

    def _offer_reroll(self, game: Game, reroll: Reroll) -> Game:
        """Ask about a reroll, if the roll has failed and the Force can pay."""
        roll, piece = reroll.roll, self._roller(reroll.roll)
        if succeeds(reroll.face, roll.needed) or not can_spend(game, piece, "reroll"):
            return game.then(self.answered(None))
        rolled: dict[str, str | int] = {"name": game.name(piece.id), "roll": reroll.face, "needed": roll.needed}
        if not roll.save:
            prompt = Phrase("skirmish.ask.reroll.attack", target=game.name(self.target.id), **rolled)
        else:
            key = "skirmish.ask.reroll.avoid" if isinstance(self.blow, Matchup) else "skirmish.ask.reroll.save"
            prompt = Phrase(key, ability=roll.save.name, **rolled)
        answers: dict[Action, tuple[Task, ...]] = {
            Action(Kind.ACCEPT, piece.id): (_Reroll(piece, self),),
            DECLINE: (self.answered(None),),
        }
        return replace(game, question=Question("reroll", piece.side, prompt, "minis.force.reroll", answers))

    def _told(self, game: Game, throw: Throw) -> Game:
        """Log a roll that stands. A figure that it defeats has nothing more to settle."""
        piece, terms, cause = self._roller(throw.roll), self.blow, throw.roll.save
        name, noted = game.name(piece.id), {"roll": throw.face, "succeeded": throw.succeeded}
        if cause:
            ruling = save(throw.first, throw.roll.needed, reroll=throw.second)
            steps = (described(cause), *ruling.steps) if isinstance(terms, Matchup) else ruling.steps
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
        game = replace(game.with_figure(piece.id, hp=0), doomed=(*game.doomed, piece.side))
        headline = Phrase("skirmish.log.doomed", name=name, commander=throw.doom.name)
        return game.noting(headline, "minis.commander.effects", piece.side)

    def _offer_guard(self, game: Game, damage: int) -> Game:
        assert isinstance(self.blow, Matchup)
        target, position, now = self.target, game.position, self.blow.situation
        answers: dict[Action, tuple[Task, ...]] = {}
        for ally in neighbours(position, target) if damage else ():
            guard = position.effects(ally)
            if ally.side == target.side and guard.at(now, target.figure).allows(Act.GUARD):
                struck = self.answered(guard.at(now, self.striker.figure))
                answers[Action(Kind.ACCEPT, ally.id, target.id)] = (replace(struck, guard=ally.id),)
        if not answers:
            return game.then(self.answered(None))
        prompt = Phrase("skirmish.ask.guard", name=game.name(target.id), damage=damage)
        answers[DECLINE] = (self.answered(None),)
        return replace(game, question=Question("guard", target.side, prompt, "minis.ability.defense", answers))

    def _wound(self, game: Game, outcome: Outcome) -> Game:
        if not outcome.victim:
            return game
        piece = game.position.piece(self.guard or self.target.id)
        name = game.name(piece.id)
        if self.guard:
            headline = Phrase("skirmish.log.guards", name=name, ally=game.name(self.target.id))
            game = game.noting(headline, "minis.ability.defense", piece.side)
        left = max(hit_points(piece) - outcome.damage, 0)
        key = "skirmish.log.wounded" if left else "skirmish.log.defeated"
        headline = Phrase(key, name=name, damage=outcome.damage, left=left)
        steps = accounts(outcome.victim, "minis.ability.defense", Reduce)
        game = replace(game.with_figure(piece.id, hp=left), last_combat=game.round)
        return game.noting(headline, "minis.attack.damage", piece.side, steps)


@dataclass(frozen=True)
class _Reroll:
    piece: Piece
    settle: Settle

    def run(self, game: Game) -> Game:
        game, face = spend(game, self.piece, "reroll").rolled()
        return game.then(self.settle.answered(face))
