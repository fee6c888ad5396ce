"""A player's piles in a strip, with the cards that have just moved between them."""

from __future__ import annotations

from collections import Counter

from rules_py.ccg.effects.terms import Side, word
from rules_py.markup import Content, Markup, tag
from rules_py.play.duel.piles import Pile
from rules_py.widgets.ccg.duel.sight import PILES, Sight
from rules_py.widgets.kit import Screen

_SHOWN: tuple[Pile, ...] = ("reserve", "force", "used", "lost", "hand")
#: How many cards of one move are seen to fly.
_MOST_FLYING = 5


def strip(sight: Sight, side: Side, screen: Screen) -> Markup:
    """Life Force and the size of each pile. A tap on it explains them."""
    say, game, changes = screen.say, sight.game, Counter[str]()
    for move in (move for number in sight.fresh for move in game.log[number].moves if move.side == side):
        changes.update({move.source: -move.amount, move.target: move.amount})
    life = tag("b", tag("span", "♥", role="img", aria_label=say("primer.piles.life")), game.life_force(side))
    cells = [
        tag(
            "span",
            tag("span", say(f"duel.pile.{pile}")),
            tag("b", len(game.piles[side].of(pile))),
            tag("sup", "▲" if changes[pile] > 0 else "▼", abs(changes[pile]), aria_hidden="true")
            if changes[pile]
            else None,
            data_pile=pile,
        )
        for pile in _SHOWN
    ]
    return screen.button(
        (
            tag("span", tag("span", say(sight.player(side))), life, data_pile="life"),
            cells,
            _flying(sight, side, screen),
        ),
        "card",
        PILES,
        class_="h-duel__piles",
        data_side=side,
        data_acting=side == game.side,
        id=f"{screen.id}-piles-{side}",
    )


def explained(sight: Sight, screen: Screen) -> Content:
    """What each pile is for, and the card on top of each Lost Pile."""
    say, game = screen.say, sight.game
    lines = [
        tag("p", tag("strong", say(f"primer.piles.{pile}")), " · ", say(f"duel.piles.{pile}"))
        for pile in ("life", *_SHOWN)
    ]
    tops = [
        say("duel.piles.top", side=word(side), card=game.name(piles.lost[0]))
        for side, piles in game.piles.items()
        if piles.lost
    ]
    return lines, tag("p", " ".join(tops), " ", screen.rule_link("ccg.game.life"), class_="h-hint")


def _flying(sight: Sight, side: Side, screen: Screen) -> Markup:
    """Each has an id of its own, so that the page makes it anew and its flight starts."""
    column: dict[str, int] = {pile: number for number, pile in enumerate(_SHOWN)}
    flights = [
        (number, column[move.source], column[move.target])
        for number in sight.fresh
        for move in sight.game.log[number].moves
        if move.side == side and move.source in column and move.target in column
        for _ in range(min(move.amount, _MOST_FLYING))
    ]
    cards = [
        tag(
            "i",
            id=f"{screen.id}-flight-{side}-{number}-{order}",
            style=f"--from:{source};--to:{target};--order:{order}",
        )
        for order, (number, source, target) in enumerate(flights[-2 * _MOST_FLYING :])
    ]
    return tag("span", cards, class_="h-duel__flights", aria_hidden="true")
