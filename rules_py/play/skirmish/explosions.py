"""The tasks of a blast: its harm to each victim, and then its pushes."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from rules_py.minis import Piece, distance
from rules_py.minis.cards.in_force import effects_of
from rules_py.minis.cards.telling import described, result
from rules_py.minis.combat.areas import landings
from rules_py.minis.combat.blasts import affects, immunity, is_pushed
from rules_py.minis.combat.requests import Outcome
from rules_py.minis.effects.deeds import Blast, Suffer
from rules_py.minis.effects.rows import Held
from rules_py.minis.effects.terms import Event
from rules_py.minis.terrain.board import Square
from rules_py.minis.terrain.ranges import beside
from rules_py.play.skirmish.game import Game
from rules_py.play.skirmish.marks import unmarked
from rules_py.play.skirmish.putting import Put, offer_squares
from rules_py.play.skirmish.settling import Casualties, Settle
from rules_py.ruling import Phrase


@dataclass(frozen=True)
class Explode:
    """Deal the harm of a blast. All its victims suffer before any leaves the map. The farthest is pushed first."""

    user: Piece
    blast: Held[Blast]
    victims: tuple[str, ...]

    def run(self, game: Game) -> Game:
        user, blast, position = self.user, self.blast, game.position
        caught = list(filter(None, map(game.standing, self.victims)))
        hit = affected(game, user, blast, caught)
        for piece in caught:
            if piece not in hit and (immune := immunity(blast, position.effects(piece))):
                headline = Phrase("minis.ability.special:immune", name=game.name(piece.id), ability=immune.name)
                game = game.noting(headline, "minis.force.powers", piece.side)
        sequel = _Recovery(user.id, blast.name) if isinstance(blast.effect, Suffer) else None
        pushed = [each for each in hit if each.id != user.id and is_pushed(blast.effect, position.effects(each))]
        pushed.sort(key=lambda each: -(distance(position.board, user.squares, each.squares) or 0))
        pushes = (_Push(user, blast, each.id) for each in pushed)
        return game.then(*(Settle(user, each, blast, sequel=sequel) for each in hit), Casualties(), *pushes)


def affected(game: Game, user: Piece, blast: Held[Blast], caught: Iterable[Piece]) -> list[Piece]:
    """Those of the caught to whom a blast does something."""
    return [each for each in caught if affects(blast, game.position.effects(each), enemy=each.side != user.side)]


def set_off(game: Game, user: Piece, blast: Held[Blast], caught: Collection[Piece]) -> Game:
    """Announce a blast that no player chose, and line it up, unless it would do nothing."""
    if not affected(game, user, blast, caught):
        return game
    key = "skirmish.log.suffers" if isinstance(blast.effect, Suffer) else "skirmish.log.uses"
    headline, step = Phrase(key, name=game.name(user.id), ability=blast.name), described(blast)
    game = game.noting(headline, step.rule, user.side, [step])
    return game.then(Explode(user, blast, tuple(each.id for each in caught)))


@dataclass(frozen=True)
class Approach:
    """Set off the blasts of the enemies beside whom a figure has stepped, each once in a turn."""

    who: str
    entered: tuple[frozenset[Square], ...]

    def run(self, game: Game) -> Game:
        if not (piece := game.standing(self.who)):
            return game
        for enemy in game.position.enemies(piece):
            for held in effects_of(enemy.figure).on(Event.APPROACHED):
                served, near = (enemy.id, held.name), beside(game.position.board, enemy.squares)
                if served not in game.turn.once and not all(map(near.isdisjoint, self.entered)):
                    game = set_off(game.with_turn(once=game.turn.once | {served}), enemy, result(held), [piece])
        return game


@dataclass(frozen=True)
class _Push:
    user: Piece
    blast: Held[Blast]
    victim: str

    def run(self, game: Game) -> Game:
        if not (victim := game.standing(self.victim)):
            return game
        puts = [Put(victim.id, at) for at in landings(game.position, self.blast.effect, self.user, victim)]
        prompt = Phrase("skirmish.ask.push", name=game.name(victim.id), ability=self.blast.name)
        return offer_squares(game, self.user.side, prompt, described(self.blast).rule, puts)


@dataclass(frozen=True)
class _Recovery:
    who: str
    name: str

    def after(self, game: Game, outcome: Outcome) -> Game:
        return game if outcome.victim else unmarked(game, self.who, self.name)
