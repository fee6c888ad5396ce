"""A card that was tapped: what it is, what it can do and at what cost, or why it cannot."""

from __future__ import annotations

from rules_py.ccg.actions.drain import drain_amount
from rules_py.ccg.effects.terms import SIDES
from rules_py.markup import Content, tag
from rules_py.play.duel import actions_of, why_not
from rules_py.play.duel.decks import owner
from rules_py.ruling import Phrase
from rules_py.widgets.ccg.duel import faces, offers
from rules_py.widgets.ccg.duel.labels import label
from rules_py.widgets.ccg.duel.sight import Sight
from rules_py.widgets.kit import Screen


def told(sight: Sight, screen: Screen) -> Content:
    """What there is to say of the picked card."""
    say, game, id = screen.say, sight.game, sight.picked
    parts: list[Content] = [faces.whole(game, id, screen)]
    if place := game.table.places.get(id):
        amounts = {side: drain_amount(game.table, side, place) for side in SIDES}
        parts.append(tag("p", say("duel.card.drains", **amounts), " ", screen.rule_link("ccg.drain.amount")))
    if sight.decides and (place or owner(id) == game.side) and (steps := why_not(game, id)):
        reasons = [(" ", say(step), " ", screen.rule_link(step.rule)) for step in steps]
        parts.append(tag("p", tag("strong", say("duel.card.cannot")), reasons, class_="h-duel__refusal"))
    return parts


def buttons(sight: Sight, screen: Screen) -> Content:
    """What it can do."""
    if sight.decides and (actions := actions_of(sight.game, sight.picked)):
        return offers.row(offers.buttons(sight.game, actions, screen, brief=True))
    return None


def spoken(sight: Sight) -> list[Phrase]:
    """What a screen reader says of it: what it can do, or why it cannot."""
    game = sight.game
    if not sight.decides:
        return []
    return [*(label(game, action) for action in actions_of(game, sight.picked)), *why_not(game, sight.picked)]
