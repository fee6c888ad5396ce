"""The panel under the reader's thumb: what has just happened, what the game asks, and the coach's remarks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from rules_py.ccg.effects.terms import word
from rules_py.markup import Content, Markup, tag
from rules_py.play.duel import Entry, Kind, Topic, read_action
from rules_py.play.duel.coach import Lesson, battle_odds, hint, warning
from rules_py.ruling import Phrase, Step
from rules_py.widgets.ccg.duel import offers, piles, replay, sheet
from rules_py.widgets.ccg.duel.labels import label
from rules_py.widgets.ccg.duel.sight import PILES, Sight
from rules_py.widgets.kit import Screen
from rules_py.widgets.kit.match import go_on

#: How many events are retold. The log has the others.
_NEWS = 3
_ROUTINE = ("recirculate", "spent", "turn")
_PHASE_RULES: dict[str | None, str] = {
    "activate": "ccg.turn.activate",
    "control": "ccg.drain.when",
    "deploy": "ccg.deploy.cost",
    "battle": "ccg.battle.start",
    "move": "ccg.move.landspeed",
    "draw": "ccg.game.draw",
}
_WEIGHTY = (Kind.DESTINY, Kind.FIRE, "result")


class _Panel(NamedTuple):
    mood: str
    said: Content
    buttons: Content
    spoken: Sequence[Phrase] = ()


def panel(sight: Sight, screen: Screen) -> Markup:
    """One thing at a time."""
    say, shown = screen.say, _chosen(sight, screen)
    events = (sight.game.log[number].headline for number in sight.fresh)
    screen.announcement = " ".join(map(say, (*events, *shown.spoken)))
    close = screen.button(
        "✕", "card", aria_label=say("duel.card.close"), class_="h-button h-button--quiet h-duel__close"
    )
    return tag(
        "section",
        tag("div", shown.said, class_="h-duel__said", tabindex=0, id=f"{screen.id}-said-{shown.mood}"),
        shown.buttons,
        shown.mood in ("card", "hint") and close,
        class_="h-duel__coach",
        aria_label=say("skirmish.coach.name"),
        data_mood=shown.mood,
        id=f"{screen.id}-coach",
    )


def _chosen(sight: Sight, screen: Screen) -> _Panel:
    say, game = screen.say, sight.game
    if sight.picked == PILES:
        return _Panel("card", piles.explained(sight, screen), None)
    if sight.picked:
        return _card(sight, screen)
    if sight.at is not None:
        said = tag("p", tag("strong", say("duel.replay.name"))), _news(sight, screen)
        return _Panel("replay", said, replay.controls(sight, sight.at, screen))
    if "warned" in sight.pointing:
        return _warning(sight, screen)
    if "hint" in sight.pointing:
        return _hint(sight, screen)
    if sight.lesson:
        return _lesson(sight.lesson, screen)
    if sight.match.thinking:
        long = any(game.log[number].event in _WEIGHTY for number in sight.fresh)
        said = _news(sight, screen), tag("p", say("skirmish.coach.thinking"), class_="h-hint")
        return _Panel("waiting", said, offers.row(go_on(screen, long=long)))
    if sight.is_veiled:
        asked = Phrase("duel.coach.hand_over", side=word(game.side))
        take = screen.button(say("duel.coach.take", side=word(game.side)), "take", kind="primary", data_focus=True)
        return _Panel("veiled", (_news(sight, screen), tag("p", tag("strong", say(asked)))), offers.row(take), [asked])
    question = game.asked
    by_card = any(each.kind in offers.BY_CARD and each.kind is not Kind.LOSE for each in sight.actions)
    prompt = tag("strong", say(question.prompt)), " ", by_card and (say("duel.coach.tap"), " ")
    in_own_phase = question.topic is Topic.PHASE and game.side == game.active
    rule = _PHASE_RULES[game.table.phase] if in_own_phase else question.rule
    said = _news(sight, screen), tag("p", prompt, screen.rule_link(rule))
    return _Panel("asking", said, offers.at_hand(sight, screen), [question.prompt])


def _card(sight: Sight, screen: Screen) -> _Panel:
    game, site = sight.game, sight.picked
    if any(each.kind is Kind.BATTLE and each.to == site for each in sight.actions):
        odds = battle_odds(game, game.side, site)
        said = tag("p", tag("strong", screen.say(odds.verdict))), _reasons(odds.steps, screen)
        return _Panel("card", said, sheet.buttons(sight, screen), [odds.verdict])
    return _Panel("card", sheet.told(sight, screen), sheet.buttons(sight, screen), sheet.spoken(sight))


def _hint(sight: Sight, screen: Screen) -> _Panel:
    advice = hint(sight.game)
    deed = label(sight.game, advice.action)
    said = tag("p", tag("strong", screen.say("duel.coach.hint"))), _reasons(advice.reasons, screen)
    follow = offers.button(screen.say(deed), advice.action, screen, kind="primary", data_focus=True)
    return _Panel("hint", said, offers.row(follow), [deed, *advice.reasons])


def _warning(sight: Sight, screen: Screen) -> _Panel:
    say, action = screen.say, read_action(sight.pointing["warned"])
    doubt = warning(sight.game, action)
    assert doubt
    back = screen.button(say("duel.coach.back"), "card", kind="primary", data_focus=True)
    said = tag("p", tag("strong", say("duel.coach.sure"))), _reasons([doubt], screen)
    return _Panel("warning", said, offers.row(back, offers.button(say("duel.coach.anyway"), action, screen)), [doubt])


def _lesson(lesson: Lesson, screen: Screen) -> _Panel:
    say = screen.say
    said = tag("p", tag("strong", say(lesson.title))), _reasons(lesson.steps, screen)
    go = screen.button(say("duel.coach.got_it"), "learn", kind="primary", data_focus=True)
    return _Panel("lesson", said, offers.row(go), [lesson.title, *lesson.steps])


def _reasons(steps: Sequence[Step], screen: Screen) -> Content:
    return [tag("p", screen.say(step), " ", screen.rule_link(step.rule)) for step in steps]


def _news(sight: Sight, screen: Screen) -> Content:
    """The latest events. A battle's result stays until the player has decided something."""
    told = [entry for entry in sight.news if entry.event not in _ROUTINE] or sight.news
    result = [entry for entry in told[:-_NEWS] if entry.event == "result"][-1:]
    lines = [_event(sight, entry, screen) for entry in (*result, *told[len(result) - _NEWS :])]
    return lines and tag("div", lines, class_="h-duel__news")


def _event(sight: Sight, entry: Entry, screen: Screen) -> Markup:
    return tag("p", screen.say(entry.headline), data_side=entry.side or None)
