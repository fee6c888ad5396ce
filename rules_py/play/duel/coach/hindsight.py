"""Looking back on a game, from its log."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from rules_py.ccg.effects.terms import SIDES, Side, opponent, word
from rules_py.play.duel.actions import Kind
from rules_py.play.duel.game import Entry, Game
from rules_py.play.duel.opponent.worth import fighter
from rules_py.ruling import Phrase

_MOMENTS = 3


class Moment(NamedTuple):
    """Something that weighed on the game, in favour of `side`. `entry` is where it starts in the log."""

    turn: int
    side: Side
    text: Phrase
    rule: str
    entry: int


class Review(NamedTuple):
    """Light's Life Force and Dark's after the deal and after each turn, and the weightiest moments in their order."""

    life: tuple[tuple[int, int], ...]
    moments: tuple[Moment, ...]


def review(game: Game) -> Review:
    """Battles, drains and draws are weighed by the cards that they cost. What went the winner's way counts double."""
    winner = game.outcome.winner if game.outcome else None
    weighed = [*_battles(game), *_drains(game), *_draws(game)]
    weighed.sort(key=lambda pair: -pair[0] * (2 if pair[1].side == winner else 1))
    moments = sorted((moment for _, moment in weighed[:_MOMENTS]), key=lambda moment: moment.entry)
    return Review(tuple({entry.turn: entry.life for entry in game.log}.values()), tuple(moments))


def _events(game: Game, kind: Kind, side: Side) -> list[tuple[int, Entry]]:
    return [(index, entry) for index, entry in enumerate(game.log) if entry.event == kind and entry.side == side]


def _site(game: Game, entry: Entry) -> str:
    return next(game.name(id) for id in entry.about if id in game.table.places)


def _battles(game: Game) -> Iterator[tuple[float, Moment]]:
    for index, start in (each for side in SIDES for each in _events(game, Kind.BATTLE, side)):
        cards, worth = Counter[Side](), dict.fromkeys(SIDES, 0.0)
        course = takewhile(lambda entry: entry.phase == "battle" and entry.event != Kind.BATTLE, game.log[index + 1 :])
        for move in (move for entry in course for move in entry.moves if move.target == "lost"):
            printed = [game.cards[id] for id in move.cards]
            cards[move.side] += move.amount
            fallen = [card for card in printed if move.source == "table" and card.has("character")]
            worth[move.side] += move.amount + sum(fighter(card.id).worth - 1 for card in fallen)
        loser = max(SIDES, key=worth.__getitem__)
        side = opponent(loser)
        if margin := worth[loser] - worth[side]:
            place = _site(game, start)
            text = Phrase(
                "ccg.coach.review.battle", place=place, loser=word(loser), count=cards[loser], other=cards[side]
            )
            yield margin, Moment(start.turn, side, text, "ccg.battle.damage", index)


def _drains(game: Game) -> Iterator[tuple[float, Moment]]:
    """All of a side's drains at one site are one moment: that of the first."""
    for side in SIDES:
        first, totals = dict[str, int](), Counter[str]()
        for index, entry in _events(game, Kind.DRAIN, side):
            first.setdefault(place := _site(game, entry), index)
            losses = takewhile(lambda each: each.event in (Kind.LOSE, Kind.LOSE_TOP), game.log[index + 1 :])
            totals[place] += len(list(losses))
        for place, index in first.items():
            text = Phrase("ccg.coach.review.drain", side=word(side), place=place, count=totals[place])
            yield totals[place], Moment(game.log[index].turn, side, text, "ccg.drain.amount", index)


def _draws(game: Game) -> Iterator[tuple[float, Moment]]:
    """A side's draw that took the greatest share of its Life Force. To draw the last of it outweighs all else."""
    for place, side in enumerate(SIDES):
        draws = [(index, entry, entry.moves[0].amount) for index, entry in _events(game, Kind.DRAW, side)]
        shares = [(count / (count + entry.life[place]), index, count) for index, entry, count in draws]
        if shares:
            share, index, count = max(shares)
            turn, life = game.log[index].turn, game.log[index].life[place]
            text = Phrase("ccg.coach.review.draw", side=word(side), count=count, life=life)
            yield count * share if life else float("inf"), Moment(turn, opponent(side), text, "ccg.game.draw", index)
