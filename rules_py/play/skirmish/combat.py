"""The task that begins a blast, and those that a defeat sets off."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rules_py.minis import Piece
from rules_py.minis.cards.telling import described, result
from rules_py.minis.combat.areas import caught, neighbours
from rules_py.minis.combat.force import inherited
from rules_py.minis.effects.deeds import Attacks, Bequeath, Blast
from rules_py.minis.effects.kinds import On
from rules_py.minis.effects.manoeuvres import Dash
from rules_py.minis.effects.rows import Held
from rules_py.minis.effects.scene import Moment
from rules_py.minis.effects.terms import Event
from rules_py.play.skirmish import aiming
from rules_py.play.skirmish.actions import Action, Kind
from rules_py.play.skirmish.game import Game, Question, Task
from rules_py.play.skirmish.settling import Casualties, Settle
from rules_py.play.skirmish.shooting import Shoot, offer_attack
from rules_py.play.skirmish.walking import OfferDash
from rules_py.ruling import Phrase


@dataclass(frozen=True)
class Explode:
    """Deal the damage of a blast. All its victims suffer before any is taken off the map."""

    user: Piece
    blast: Held[Blast]
    victims: tuple[str, ...]

    def run(self, game: Game) -> Game:
        headline = Phrase("skirmish.log.uses", name=game.name(self.user.id), ability=self.blast.name)
        step = described(self.blast)
        blows = [Settle(self.user, game.position.piece(victim), self.blast) for victim in self.victims]
        return game.noting(headline, step.rule, self.user.side, [step]).then(*blows, Casualties())


def aftermath(game: Game) -> Game:
    """Line up whatever is set off by the defeats that have just happened."""
    tasks = [task for fallen, attacker in game.fallen for task in _set_off(game, fallen, attacker)]
    return replace(game, fallen=()).then(*tasks)


def _set_off(game: Game, fallen: Piece, attacker: str) -> Iterator[Task]:
    position = game.position
    beside = {each.id for each in neighbours(position, fallen)}
    witnesses = [(fallen, Event.DEFEATED), *((ally, Event.ALLY_DEFEATED) for ally in position.allies(fallen))]
    witnesses += [(enemy, Event.DEFEATS) for enemy in position.enemies(fallen) if enemy.id == attacker]
    for piece, event in witnesses:
        now = Moment(adjacent=piece.id in beside, own_turn=piece.id == game.turn.piece)
        for held in position.effects(piece).at(now, fallen.figure).on(event):
            yield _Trigger(piece, held)


@dataclass(frozen=True)
class _Trigger:
    """Carry out what an event has set off."""

    piece: Piece
    held: Held[On]

    def run(self, game: Game) -> Game:
        match self.held.effect.effect:
            case Blast() as blast:
                [victims] = caught(game.position, blast, self.piece)
                ids = tuple(each.id for each in victims)
                return game.then(Explode(self.piece, result(self.held), ids)) if victims else game
            case Attacks() as attacks:
                return self._retort(game, attacks)
            case Dash():
                return game.then(OfferDash(self.piece.id, result(self.held)))
            case Bequeath() as bequest:
                return self._haunt(game, bequest)
        return game

    def _retort(self, game: Game, attacks: Attacks) -> Game:
        piece, mark = game.standing(self.piece.id), (self.piece.id, self.held.name)
        targets = aiming.reached(game, piece, attacks) if piece else []
        if not piece or not targets or mark in game.turn.once:
            return game
        if self.held.effect.once:
            game = game.with_turn(once=game.turn.once | {mark})
        if attacks.each:
            return game.then(*(Shoot(piece.id, target.id) for target in targets))
        prompt = Phrase("skirmish.ask.retort", name=game.name(piece.id), ability=self.held.name)
        return offer_attack(game, "attack", prompt, described(self.held).rule, [(piece, each) for each in targets])

    def _haunt(self, game: Game, bequest: Bequeath) -> Game:
        fallen, name = self.piece, self.held.name
        answers: dict[Action, tuple[Task, ...]] = {
            Action(Kind.ACCEPT, ally.id): (_Inherit(ally, points, name),)
            for ally in game.position.allies(fallen)
            if (points := inherited(bequest, ally.figure))
        }
        prompt = Phrase("skirmish.ask.spirit", name=game.name(fallen.id), ability=name)
        question = Question("spirit", fallen.side, prompt, "minis.force.powers", answers)
        return replace(game, question=question) if answers else game


@dataclass(frozen=True)
class _Inherit:
    heir: Piece
    points: int
    power: str

    def run(self, game: Game) -> Game:
        id = self.heir.id
        game = replace(game, force={**game.force, id: game.force[id] + self.points}, spirits=game.spirits | {id})
        headline = Phrase("skirmish.log.spirit", name=game.name(id), points=self.points, ability=self.power)
        return game.noting(headline, "minis.force.powers", self.heir.side)
