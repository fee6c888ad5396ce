"""The tasks that settle an attack or a blast: the roll, a reroll, the damage, and what a defeat sets off."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from rules_py.minis import SAVE, Matchup, Piece, attack, bodyguard, extra_attacks, save, strike
from rules_py.minis.cards.commanding import VADER, obeys
from rules_py.minis.combat.areas import caught, neighbours
from rules_py.minis.combat.force import inherited
from rules_py.minis.combat.strikes import BLASTS
from rules_py.minis.dice import succeeds
from rules_py.play.skirmish import aiming
from rules_py.play.skirmish.actions import DECLINE, Action, Kind
from rules_py.play.skirmish.game import Game, Question, Task, hit_points
from rules_py.play.skirmish.spending import can_spend, spend
from rules_py.ruling import Phrase


@dataclass(frozen=True)
class Shoot:
    """Make one attack, if both figures are still standing."""

    attacker: str
    target: str
    helpers: int = 0
    then_move: bool = False
    passing: Piece | None = None
    """For an attack of opportunity, the target on the square that it is leaving."""

    def run(self, game: Game) -> Game:
        piece = game.standing(self.attacker)
        if not piece or not game.standing(self.target):
            return game
        aim = aiming.point_blank(self.passing) if self.passing else aiming.aim_at(game, piece, self.target)
        terms = aiming.terms(game, piece, aim, self.helpers, then_move=self.then_move)
        return _roll(game, piece, terms.needed, _Attack(piece, aim.target, terms))


@dataclass(frozen=True)
class Blast:
    """Deal the damage of one of the `BLASTS`. All its victims suffer before any is taken off the map."""

    user: Piece
    name: str
    victims: tuple[str, ...]

    def run(self, game: Game) -> Game:
        headline = Phrase("skirmish.log.uses", name=game.name(self.user.id), ability=self.name)
        steps = strike(self.user.figure, self.name).steps
        game = game.noting(headline, steps[0].rule, self.user.side, steps)
        return game.then(*(_Caught(self, victim) for victim in self.victims), _Casualties())


def offer_attack(game: Game, topic: str, prompt: Phrase, rule: str, pairs: Iterable[tuple[Piece, Piece]]) -> Game:
    """Ask which of these attackers attacks which target, if any. With no pair there is nothing to ask."""
    answers: dict[Action, tuple[Task, ...]] = {
        Action(Kind.ATTACK, piece.id, target.id): (Shoot(piece.id, target.id),) for piece, target in pairs
    }
    if not answers:
        return game
    side = game.mustered[next(iter(answers)).who].side
    return replace(game, question=Question(topic, side, prompt, rule, answers | {DECLINE: ()}))


def _roll(game: Game, piece: Piece, needed: int, outcome: _Attack | _Save) -> Game:
    """Throw the die for an attack or a save. If it fails, and the Force can pay, ask about a reroll."""
    game, roll = replace(game, last_combat=game.round).rolled()
    outcome = replace(outcome, roll=roll)
    if succeeds(roll, needed) or not can_spend(game, piece, "reroll"):
        return game.then(outcome)
    rolled: dict[str, str | int] = {"name": game.name(piece.id), "roll": roll, "needed": needed}
    if isinstance(outcome, _Attack):
        prompt = Phrase("skirmish.ask.reroll.attack", target=game.name(outcome.target.id), **rolled)
    else:
        prompt = Phrase("skirmish.ask.reroll.save", ability=outcome.blast.name, **rolled)
    answers: dict[Action, tuple[Task, ...]] = {
        Action(Kind.ACCEPT, piece.id): (_Reroll(piece, outcome),),
        DECLINE: (outcome,),
    }
    return replace(game, question=Question("reroll", piece.side, prompt, "minis.force.reroll", answers))


@dataclass(frozen=True)
class _Reroll:
    piece: Piece
    outcome: _Attack | _Save

    def run(self, game: Game) -> Game:
        game, roll = spend(game, self.piece, "reroll").rolled()
        return game.then(replace(self.outcome, reroll=roll))


@dataclass(frozen=True)
class _Attack:
    """An attack whose dice have been thrown."""

    piece: Piece
    target: Piece
    terms: Matchup
    roll: int = 0
    reroll: int | None = None

    def run(self, game: Game) -> Game:
        piece, target, terms = self.piece, self.target, self.terms
        ruling = attack(terms.attacker, terms.target, roll=self.roll, reroll=self.reroll, **vars(terms.situation))
        names = {"name": game.name(piece.id), "target": game.name(target.id)}
        game = game.noting(
            Phrase("skirmish.log.attack", verdict=ruling.verdict, **names),
            "minis.attack.roll",
            piece.side,
            [step for step in ruling.steps if step.rule != "minis.attack.damage"],  # a bodyguard may yet take it
            roll=ruling.roll,
            succeeded=ruling.hit,
            trace=(piece.at, target.at),
        )
        if ruling.attacker_defeated:
            return _doom(game, piece).then(_Casualties())
        return self._deal(game.then(_Casualties(piece.id)), ruling.damage) if ruling.damage else game

    def _deal(self, game: Game, damage: int) -> Game:
        target = self.target
        answers: dict[Action, tuple[Task, ...]] = {
            Action(Kind.ACCEPT, ally.id, target.id): (_Wound(ally.id, damage, guarding=target.id),)
            for ally in neighbours(game.position, target)
            if ally.side == target.side and bodyguard(ally.figure, target.figure).redirected
        }
        if not answers:
            return game.then(_Wound(target.id, damage))
        prompt = Phrase("skirmish.ask.guard", name=game.name(target.id), damage=damage)
        answers[DECLINE] = (_Wound(target.id, damage),)
        return replace(game, question=Question("guard", target.side, prompt, "minis.ability.defense", answers))


@dataclass(frozen=True)
class _Caught:
    blast: Blast
    victim: str

    def run(self, game: Game) -> Game:
        piece, name = game.position.piece(self.victim), self.blast.name
        if BLASTS[name].allows_save:
            return _roll(game, piece, SAVE, _Save(self.blast, piece))
        return game.then(_Wound(piece.id, strike(self.blast.user.figure, name, piece.figure).damage[0]))


@dataclass(frozen=True)
class _Save:
    """A save against a blast, whose dice have been thrown."""

    blast: Blast
    piece: Piece
    roll: int = 0
    reroll: int | None = None

    def run(self, game: Game) -> Game:
        piece, ruling = self.piece, save(self.roll, reroll=self.reroll)
        headline = Phrase("skirmish.log.save", name=game.name(piece.id), verdict=ruling.verdict)
        game = game.noting(
            headline, "minis.force.save", piece.side, ruling.steps, roll=ruling.roll, succeeded=ruling.saved
        )
        commanders = game.position.commanders(piece)
        if ruling.roll == 1 and any(each.name == VADER and obeys(piece.figure, each) for each in commanders):
            return _doom(game, piece)
        [damage] = strike(self.blast.user.figure, self.blast.name, piece.figure, saves=[ruling.roll]).damage
        return game.then(_Wound(piece.id, damage)) if damage else game


def _doom(game: Game, piece: Piece) -> Game:
    headline = Phrase("skirmish.log.doomed", name=game.name(piece.id), commander=VADER)
    game = replace(game.with_figure(piece.id, hp=0), doomed=(*game.doomed, piece.side))
    return game.noting(headline, "minis.commander.effects", piece.side)


@dataclass(frozen=True)
class _Wound:
    victim: str
    damage: int
    guarding: str = ""

    def run(self, game: Game) -> Game:
        piece, name = game.position.piece(self.victim), game.name(self.victim)
        if self.guarding:
            headline = Phrase("skirmish.log.guards", name=name, ally=game.name(self.guarding))
            game = game.noting(headline, "minis.ability.defense", piece.side)
        left = max(hit_points(piece) - self.damage, 0)
        key = "skirmish.log.wounded" if left else "skirmish.log.defeated"
        game = replace(game.with_figure(piece.id, hp=left), last_combat=game.round)
        return game.noting(Phrase(key, name=name, damage=self.damage, left=left), "minis.attack.damage", piece.side)


@dataclass(frozen=True)
class _Casualties:
    """Take the defeated off the map, and line up whatever that sets off."""

    attacker: str = ""

    def run(self, game: Game) -> Game:
        fallen = [piece for piece in game.position.pieces if not hit_points(piece)]
        for piece in fallen:
            game = replace(game, position=game.position.without(piece.id))
        return game.then(*(task for piece in fallen for task in self._aftermath(game, piece)))

    def _aftermath(self, game: Game, fallen: Piece) -> Iterator[Task]:
        if fallen.figure.has("Self-Destruct"):
            yield _SelfDestruct(fallen)
        if fallen.figure.has("Force Spirit"):
            yield _Haunt(fallen)
        for ally in game.position.allies(fallen):
            if ally.figure.has("Impulsive Shot"):
                yield _Retort("Impulsive Shot", ally.id, fallen)
        for piece in neighbours(game.position, fallen):
            if piece.id == self.attacker and piece.figure.has("Cleave"):
                yield _Retort("Cleave", piece.id, fallen)


@dataclass(frozen=True)
class _SelfDestruct:
    fallen: Piece

    def run(self, game: Game) -> Game:
        [victims] = caught(game.position, "Self-Destruct", self.fallen)
        return game.then(Blast(self.fallen, "Self-Destruct", tuple(each.id for each in victims))) if victims else game


@dataclass(frozen=True)
class _Retort:
    """The attack that Cleave or Impulsive Shot grants when a figure falls."""

    name: str
    attacker: str
    fallen: Piece

    def run(self, game: Game) -> Game:
        piece = game.standing(self.attacker)
        if not piece:
            return game
        aims = aiming.targets(game, piece)
        granted = extra_attacks(
            piece.figure,
            self.name,
            adjacent_enemies=sum(aim.adjacent for aim in aims),
            legal_targets=len(aims),
            defeated=self.fallen.figure,
            used=piece.id in game.turn.cleaved,
        )
        if not granted.attacks:
            return game
        if self.name == "Cleave":
            game = game.with_turn(cleaved=game.turn.cleaved | {piece.id})
        prompt = Phrase("skirmish.ask.retort", name=game.name(piece.id), ability=self.name)
        return offer_attack(game, "attack", prompt, granted.steps[0].rule, [(piece, aim.target) for aim in aims])


@dataclass(frozen=True)
class _Haunt:
    """Ask whom Force Spirit stays with."""

    fallen: Piece

    def run(self, game: Game) -> Game:
        fallen = self.fallen
        answers: dict[Action, tuple[Task, ...]] = {
            Action(Kind.ACCEPT, ally.id): (_Inherit(ally, points),)
            for ally in game.position.allies(fallen)
            if (points := inherited(fallen.figure, ally.figure))
        }
        prompt = Phrase("skirmish.ask.spirit", name=game.name(fallen.id))
        question = Question("spirit", fallen.side, prompt, "minis.force.powers", answers)
        return replace(game, question=question) if answers else game


@dataclass(frozen=True)
class _Inherit:
    heir: Piece
    points: int

    def run(self, game: Game) -> Game:
        id = self.heir.id
        game = replace(game, force={**game.force, id: game.force[id] + self.points}, spirits=game.spirits | {id})
        headline = Phrase("skirmish.log.spirit", name=game.name(id), points=self.points)
        return game.noting(headline, "minis.force.powers", self.heir.side)
