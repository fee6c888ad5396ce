"""What an event sets off: a defeat, the start of the game, the start or the end of a turn."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from rules_py.minis import Piece, Position, reach
from rules_py.minis.cards.telling import described, result
from rules_py.minis.combat.areas import caught, neighbours
from rules_py.minis.combat.force import inherited
from rules_py.minis.effects.deeds import Attacks, Bequeath, Bestow, Blast, Mend, Suffer
from rules_py.minis.effects.kinds import Lasting, On
from rules_py.minis.effects.manoeuvres import Dash
from rules_py.minis.effects.rows import Held
from rules_py.minis.effects.scene import Moment
from rules_py.minis.effects.terms import Act, Event
from rules_py.play.skirmish import deeds
from rules_py.play.skirmish.actions import Action, Kind
from rules_py.play.skirmish.defeats import Fall, OfferRescue, rescuers
from rules_py.play.skirmish.explosions import set_off
from rules_py.play.skirmish.game import Game, Question, Task, hit_points
from rules_py.play.skirmish.marks import marked
from rules_py.play.skirmish.putting import Put, offer_squares
from rules_py.play.skirmish.shooting import offer_attack
from rules_py.play.skirmish.walking import OfferDash
from rules_py.ruling import Phrase


@dataclass(frozen=True)
class SetOff:
    """Line up what an event of its own sets off in a figure, if it is standing."""

    who: str
    event: Event

    def run(self, game: Game) -> Game:
        piece = game.standing(self.who)
        return (
            game.then(*(_Trigger(piece, held) for held in game.position.effects(piece).on(self.event)))
            if piece
            else game
        )


def aftermath(game: Game) -> Game:
    """Line up what is set off by the defeats that have just happened. One who has a last chance is put back for it."""
    tasks: list[Task] = []
    later: list[Task] = []
    dying = []
    for fallen, attacker in game.fallen:
        if fallen.id not in game.dying and (last := _last_chance(game, fallen, attacker)):
            tasks.append(last)
            dying.append(fallen)
        else:
            later += _set_off(game, fallen, attacker)
    if dying:
        order = list(game.mustered)
        pieces = sorted([*game.position.pieces, *dying], key=lambda each: order.index(each.id))
        game = replace(
            game, position=Position(game.position.board, pieces), dying=game.dying | {each.id for each in dying}
        )
    return replace(game, fallen=()).then(*tasks, *later)


def _last_chance(game: Game, fallen: Piece, attacker: str) -> Task | None:
    own = game.position.effects(fallen).on(Event.DEFEATED)
    attacks = [_Trigger(fallen, held) for held in own if isinstance(held.effect.effect, Attacks)]
    if attacks or any(rescuers(game, fallen, attacker)):
        return OfferRescue(fallen, attacker, (*attacks, Fall(fallen.id, attacker)))
    return None


def _set_off(game: Game, fallen: Piece, attacker: str) -> Iterator[Task]:
    position = game.position
    beside = {each.id for each in neighbours(position, fallen)}
    witnesses = [(fallen, Event.DEFEATED), *((ally, Event.ALLY_DEFEATED) for ally in position.allies(fallen))]
    witnesses += [(enemy, Event.DEFEATS) for enemy in position.enemies(fallen) if enemy.id == attacker]
    for piece, event in witnesses:
        now = Moment(adjacent=piece.id in beside, own_turn=piece.id == game.turn.piece)
        found = position.effects(piece).at(now, fallen.figure).on(event)
        for held in sorted(found, key=lambda each: not isinstance(each.effect.effect, Lasting)):  # gains serve attacks
            yield _Trigger(piece, held)


@dataclass(frozen=True)
class _Trigger:
    """Carry out what an event has set off."""

    piece: Piece
    held: Held[On]

    def run(self, game: Game) -> Game:
        piece, held = game.standing(self.piece.id), result(self.held)
        hale = piece if piece and hit_points(piece) else None
        match held.effect:
            case Suffer():
                return set_off(game, hale, held, [hale]) if hale else game
            case Blast() as blast:
                return set_off(game, self.piece, held, caught(game.position, blast, self.piece)[0])
            case Bequeath() as bequest:
                return self._haunt(game, bequest)
            case Dash():
                return game.then(OfferDash(self.piece.id, held))
            case Attacks() if piece:
                return self._retort(game, piece, held)
            case Mend() if hale:
                return game.then(deeds.Deed(hale, held, (hale.id,)))
            case Lasting() if hale and deeds.equipped(hale, held) != hale:
                return game.then(deeds.Deed(hale, held))
            case Bestow() if hale and game.force:
                allies = [ally for (ally,) in deeds.choices(game, hale, self.held)]
                answers = {ally: deeds.Deed(hale, held, (ally.id,)) for ally in allies}
                return self._pick(
                    game, Phrase("skirmish.ask.gift", name=game.name(hale.id), ability=held.name), answers
                )
        return game

    def _retort(self, game: Game, piece: Piece, held: Held[Attacks]) -> Game:
        served, steps = (piece.id, held.name), _steps(game, piece, held)
        if served in game.turn.once or not (steps or deeds.aims(game, piece, held)):
            return game
        if self.held.effect.once:
            game = game.with_turn(once=game.turn.once | {served})
        game = game.then(_Retort(piece.id, held))
        prompt = Phrase("skirmish.ask.step", name=game.name(piece.id), ability=held.name)
        return offer_squares(game, piece.side, prompt, described(held).rule, steps, optional=True)

    def _haunt(self, game: Game, bequest: Bequeath) -> Game:
        fallen, name = self.piece, self.held.name
        answers: dict[Piece, Task] = {
            ally: _Inherit(ally, points, name)
            for ally in game.position.allies(fallen)
            if (points := inherited(bequest, ally.figure))
        }
        return self._pick(game, Phrase("skirmish.ask.spirit", name=game.name(fallen.id), ability=name), answers)

    def _pick(self, game: Game, prompt: Phrase, tasks: Mapping[Piece, Task]) -> Game:
        answers = {Action(Kind.ACCEPT, ally.id): (task,) for ally, task in tasks.items()}
        question = Question("spirit", self.piece.side, prompt, described(self.held).rule, answers)
        return replace(game, question=question) if answers else game


def _steps(game: Game, piece: Piece, held: Held[Attacks]) -> list[Put]:
    """The steps after which it would have someone to attack."""
    if not held.effect.step or game.position.effects(piece).forbids(Act.MOVE):
        return []
    squares = (at for at in reach(game.position, piece, held.effect.step).costs if at != piece.at)
    return [Put(piece.id, at) for at in squares if deeds.aims(game, replace(piece, at=at), held)]


@dataclass(frozen=True)
class _Retort:
    who: str
    held: Held[Attacks]

    def run(self, game: Game) -> Game:
        game, held = marked(game, self.who, deeds.marks(self.held)), self.held
        piece, step = game.position.piece(self.who), described(held)
        targets = [aim.target for aim in deeds.aims(game, piece, held) if hit_points(aim.target)]
        if held.effect.each:
            headline = Phrase("skirmish.log.uses", name=game.name(piece.id), ability=held.name)
            game = game.noting(headline, step.rule, piece.side, [step])
            return game.then(deeds.Deed(piece, held, tuple(each.id for each in targets)))
        key = "skirmish.ask.retort" if hit_points(piece) else "skirmish.ask.last"
        prompt = Phrase(key, name=game.name(piece.id), ability=held.name)
        return offer_attack(game, "attack", prompt, step.rule, [(piece, each) for each in targets])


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
