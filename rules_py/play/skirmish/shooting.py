"""The tasks that make one attack: whoever draws its fire, the attack itself, and the attacks that follow from it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from rules_py.minis import Matchup, Piece, visible
from rules_py.minis.cards.telling import described
from rules_py.minis.combat.areas import neighbours
from rules_py.minis.combat.requests import Outcome
from rules_py.minis.effects.blows import Decoy, Retort, Splash
from rules_py.minis.effects.deeds import Blast
from rules_py.minis.effects.kinds import Add, Allow
from rules_py.minis.effects.rows import Held, Mark
from rules_py.minis.effects.scene import Moment
from rules_py.minis.effects.terms import Act, Span, Stat
from rules_py.play.skirmish import aiming
from rules_py.play.skirmish.actions import DECLINE, Action, Kind
from rules_py.play.skirmish.game import Game, Question, Task
from rules_py.play.skirmish.marks import expired, marked
from rules_py.play.skirmish.settling import Casualties, Settle
from rules_py.ruling import Phrase


@dataclass(frozen=True)
class Shoot:
    """Make one attack, if both figures are still standing."""

    attacker: str
    target: str
    helpers: int = 0
    then_move: bool = False
    passing: Piece | None = None
    """A target that is known to be adjacent, on the square that it may be leaving."""
    opportunity: bool = False
    thrown: bool = False
    uncovered: bool = False
    """Whether cover is ignored. The target may then be an ally."""
    twin: bool = False
    """Whether it is the second of a pair, which has no second of its own."""

    def run(self, game: Game) -> Game:
        piece, target = game.standing(self.attacker), game.standing(self.target)
        if not piece or not target:
            return game
        if self.passing:
            aim = aiming.point_blank(replace(target, at=self.passing.at))
        else:
            aim = aiming.uncovered(game, piece, target) if self.uncovered else aiming.aim_at(game, piece, self.target)
        terms = aiming.terms(
            game, piece, aim, self.helpers, then_move=self.then_move, opportunity=self.opportunity, thrown=self.thrown
        )
        sequel = _Sequel(self, piece, aim.target, terms)
        return expired(game, Span.ATTACK, piece.id).then(Settle(piece, aim.target, terms, sequel=sequel))


@dataclass(frozen=True)
class Declare:
    """Make an attack on a target that was chosen, unless an ally of that target draws the fire."""

    shoot: Shoot

    def run(self, game: Game) -> Game:
        piece, target = game.standing(self.shoot.attacker), game.standing(self.shoot.target)
        if not piece or not target:
            return game
        answers: dict[Action, tuple[Task, ...]] = {
            Action(Kind.ACCEPT, ally.id, target.id, option=lure.name): (
                Settle(ally, piece, lure, sequel=_Lured(self.shoot, ally.id)),
            )
            for ally in game.position.allies(target)
            for lure in game.position.effects(ally).at(Moment(), target.figure).active(Decoy)
            if game.position.within(ally, target, lure.effect.reach) and aiming.aim_at(game, piece, ally.id).legal
        }
        if not answers:
            return game.then(self.shoot)
        prompt = Phrase("skirmish.ask.decoy", name=game.name(piece.id), target=game.name(target.id))
        answers[DECLINE] = (self.shoot,)
        return replace(game, question=Question("guard", target.side, prompt, "minis.ability.defense", answers))


def offer_attack(game: Game, topic: str, prompt: Phrase, rule: str, pairs: Iterable[tuple[Piece, Piece]]) -> Game:
    """Ask which of these attackers attacks which target, if any. With no pair there is nothing to ask."""
    answers: dict[Action, tuple[Task, ...]] = {
        Action(Kind.ATTACK, piece.id, target.id): (Declare(Shoot(piece.id, target.id)),) for piece, target in pairs
    }
    if not answers:
        return game
    side = game.position.piece(next(iter(answers)).who).side
    return replace(game, question=Question(topic, side, prompt, rule, answers | {DECLINE: ()}))


@dataclass(frozen=True)
class _Lured:
    """After the attacker's save, the attack on its target or on the decoy."""

    shoot: Shoot
    decoy: str

    def after(self, game: Game, outcome: Outcome) -> Game:
        if outcome.throws[0].succeeded:
            return game.then(Casualties(), self.shoot)
        decoy = game.position.piece(self.decoy)
        seen = visible(game.position.board, decoy.squares)
        helpers = [game.position.piece(id) for id in game.turn.support[: self.shoot.helpers]]
        support = tuple(each.id for each in helpers if not seen.isdisjoint(each.squares))
        headline = Phrase("skirmish.log.decoy", name=game.name(decoy.id), ally=game.name(self.shoot.target))
        game = game.with_turn(support=support).noting(headline, "minis.ability.defense", decoy.side)
        return game.then(Casualties(), replace(self.shoot, target=decoy.id, helpers=len(support)))


@dataclass(frozen=True)
class _Sequel:
    """After an attack: its splash, the defeats, the target's answers, and then the attacker's further attacks."""

    shoot: Shoot
    attacker: Piece
    target: Piece
    terms: Matchup

    def after(self, game: Game, outcome: Outcome) -> Game:
        if self.attacker.id == game.turn.piece:
            hit = self.target.id if outcome.throws[0].succeeded else ""
            game = game.with_turn(hits=(*game.turn.hits, hit), support=())
        return game.then(*self._splashes(game), Casualties(self.attacker.id), *self._attacks(outcome))

    def _splashes(self, game: Game) -> Iterator[Task]:
        for held in self.terms.effects[0].active(Splash):
            blast = Held(Blast(held.effect.damage, save=held.effect.save), *held[1:])
            yield from (Settle(self.attacker, each, blast) for each in neighbours(game.position, self.target))

    def _attacks(self, outcome: Outcome) -> Iterator[Task]:
        mine = self.terms.effects[0]
        for retort in outcome.retorts:
            yield _Retort(self.target.id, self.attacker, retort, adjacent=self.terms.situation.adjacent)
        if outcome.critical and (flurry := mine.allows(Act.FLURRY)):
            yield _Flurry(self.shoot, flurry)
        if not self.shoot.twin and (twin := mine.allows(Act.ATTACK_TWICE)):
            yield _Twin(replace(self.shoot, helpers=0, twin=True), twin)


def _announced(game: Game, piece: Piece, cause: Held[Allow] | Held[Retort]) -> Game:
    headline, step = Phrase("skirmish.log.uses", name=game.name(piece.id), ability=cause.name), described(cause)
    return game.noting(headline, step.rule, piece.side, [step])


@dataclass(frozen=True)
class _Retort:
    who: str
    enemy: Piece
    retort: Held[Retort]
    adjacent: bool

    def run(self, game: Game) -> Game:
        piece = game.standing(self.who)
        if not piece or not game.standing(self.enemy.id):
            return game
        if piece.side == self.enemy.side or not (self.adjacent or aiming.aim_at(game, piece, self.enemy.id).legal):
            return game
        if more := self.retort.effect.damage:
            game = marked(game, piece.id, [Mark(Held(Add(Stat.DAMAGE, more), *self.retort[1:]), Span.ATTACK)])
        return game.then(Shoot(piece.id, self.enemy.id, passing=self.enemy if self.adjacent else None))


@dataclass(frozen=True)
class _Twin:
    """The second attack of a pair. It is lost if its target has fallen, or is no longer a legal one."""

    shoot: Shoot
    cause: Held[Allow]

    def run(self, game: Game) -> Game:
        shoot, piece = self.shoot, game.standing(self.shoot.attacker)
        if not piece or not game.standing(shoot.target):
            return game
        if shoot.passing or shoot.thrown or aiming.aim_at(game, piece, shoot.target).legal:
            return _announced(game, piece, self.cause).then(shoot)
        return game


@dataclass(frozen=True)
class _Flurry:
    """One more attack, on any legal target. A figure in mid-move has no square, so it can only be the same one."""

    shoot: Shoot
    cause: Held[Allow]

    def run(self, game: Game) -> Game:
        if not (piece := game.standing(self.shoot.attacker)):
            return game
        if self.shoot.opportunity and game.standing(self.shoot.target):
            return _announced(game, piece, self.cause).then(replace(self.shoot, twin=False))
        prompt = Phrase("skirmish.ask.retort", name=game.name(piece.id), ability=self.cause.name)
        pairs = [(piece, aim.target) for aim in aiming.targets(game, piece)]
        return offer_attack(game, "attack", prompt, described(self.cause).rule, pairs)
