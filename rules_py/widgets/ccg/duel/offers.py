"""The buttons with which a player answers the game."""

from __future__ import annotations

from collections.abc import Iterable

from rules_py.markup import Content, Markup, tag
from rules_py.play.duel import Action, Game, Kind
from rules_py.widgets.ccg.duel.faces import short
from rules_py.widgets.ccg.duel.labels import label
from rules_py.widgets.ccg.duel.sight import Sight
from rules_py.widgets.kit import Screen

#: There are too many of these to list, so each waits for a tap on its card.
BY_CARD = (Kind.LAY, Kind.DEPLOY, Kind.TRANSFER, Kind.MOVE, Kind.LOSE)
_AMOUNTS = (Kind.ACTIVATE, Kind.DRAW)
_PASSES = (Kind.PASS, Kind.WAIT)


def at_hand(sight: Sight, screen: Screen) -> Content:
    """All that needs no tap on a card. A battle's button shows its odds first."""
    game, say, actions = sight.game, screen.say, sight.inviting
    battles = [
        screen.button(say("duel.do.weigh", place=short(game.name(each.to))), "card", each.to)
        for each in actions
        if each.kind is Kind.BATTLE
    ]
    listed = (each for each in actions if each.kind not in (*BY_CARD, *_AMOUNTS, *_PASSES, Kind.BATTLE))
    passes = (each for each in actions if each.kind in _PASSES)
    return _amounts(sight, screen), row(battles, buttons(game, listed, screen), buttons(game, passes, screen))


def buttons(game: Game, actions: Iterable[Action], screen: Screen, *, brief: bool = False) -> list[Markup]:
    """A button to each action. Copies of a card that would read the same share one."""
    worded: dict[str, Action] = {}
    for action in actions:
        worded.setdefault(screen.say(label(game, action, brief=brief)), action)
    return [
        button(words, action, screen, kind="primary" if action.kind in (Kind.DRAIN, Kind.DESTINY) else "")
        for words, action in worded.items()
    ]


def button(words: Content, action: Action, screen: Screen, *, kind: str = "", **attributes: object) -> Markup:
    """The button that takes an action."""
    return screen.button(words, "play", action.text, kind=kind, **attributes)


def row(*content: Content) -> Markup:
    """Buttons, side by side as far as they fit."""
    return tag("div", content, class_="h-duel__buttons")


def _amounts(sight: Sight, screen: Screen) -> Content:
    amounts = [each for each in sight.actions if each.kind in _AMOUNTS]
    numbers = [
        button(
            each.amount,
            each,
            screen,
            kind="primary" if each is amounts[-1] and each.kind is Kind.ACTIVATE else "",
            aria_label=screen.say(label(sight.game, each)),
        )
        for each in amounts
    ]
    return numbers and tag("div", numbers, class_="h-duel__amounts")
