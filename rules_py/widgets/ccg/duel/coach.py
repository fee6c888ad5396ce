"""The panel under the reader's thumb: what has just happened, what the game asks, and the coach's remarks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from rules_py.ccg.effects.terms import word
from rules_py.markup import Content, Markup, tag
from rules_py.play.duel import Entry, Kind, Topic, read_action
from rules_py.play.duel.coach import LESSONS, Lesson, hint, odds, warning
from rules_py.ruling import Phrase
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
        said: Content = tag("p", tag("strong", say("duel.replay.name"))), _news(sight, screen)
        return _Panel("replay", said, replay.controls(sight, sight.at, screen))
    if "warned" in sight.pointing:
        return _warning(sight, screen)
    if "hint" in sight.pointing:
        return _hint(sight, screen)
    if sight.lesson:
        return _lesson(sight, sight.lesson, screen)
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
    if any(each.kind is Kind.BATTLE and each.to == sight.picked for each in sight.actions):
        return _odds(sight, screen)
    return _Panel("card", sheet.told(sight, screen), sheet.buttons(sight, screen), sheet.spoken(sight))


def _odds(sight: Sight, screen: Screen) -> _Panel:
    say, chances = screen.say, odds(sight.game, sight.picked)
    shares = {"win": chances.win, "tie": chances.tie, "lose": chances.lose}
    bar = [tag("i", data_share=name, style=f"flex-grow:{float(share):.3f}") for name, share in shares.items() if share]
    said = (
        tag("p", tag("strong", say(chances.verdict))),
        tag("p", bar, class_="h-duel__odds", aria_hidden="true"),
        tag("p", " ".join(map(say, chances.steps)), " ", screen.rule_link(chances.rule), class_="h-duel__text"),
    )
    return _Panel("card", said, sheet.buttons(sight, screen), [chances.verdict, *chances.steps])


def _hint(sight: Sight, screen: Screen) -> _Panel:
    advice = hint(sight.game)
    deed = label(sight.game, advice.action)
    said = _remark(screen.say("duel.coach.hint"), advice.reason, advice.rule, screen)
    follow = offers.button(screen.say(deed), advice.action, screen, kind="primary", data_focus=True)
    return _Panel("hint", said, offers.row(follow), [deed, advice.reason])


def _warning(sight: Sight, screen: Screen) -> _Panel:
    say, action = screen.say, read_action(sight.pointing["warned"])
    caution = warning(sight.game, action, sight.pointing["given"])
    assert caution
    back = screen.button(say("duel.coach.back"), "card", kind="primary", data_focus=True)
    buttons = offers.row(back, offers.button(say("duel.coach.anyway"), action, screen))
    return _Panel(
        "warning", _remark(say("duel.coach.sure"), caution.text, caution.rule, screen), buttons, [caution.text]
    )


def _lesson(sight: Sight, lesson: Lesson, screen: Screen) -> _Panel:
    say, number = screen.say, len(sight.match.record["taught"]) + 1
    count = tag("span", say("duel.coach.lesson", number=number, count=len(LESSONS)), class_="h-hint")
    said = _remark((say(lesson.title), " · ", count), lesson.text, lesson.rule, screen)
    go = screen.button(say("duel.coach.got_it"), "learn", kind="primary", data_focus=True)
    return _Panel("lesson", said, offers.row(go), [lesson.title, lesson.text])


def _remark(title: Content, text: Phrase, rule: str, screen: Screen) -> Content:
    return tag("p", tag("strong", title)), tag("p", screen.say(text), " ", screen.rule_link(rule))


def _news(sight: Sight, screen: Screen) -> Content:
    """The latest events. A battle's result stays until the player has decided something."""
    told = [entry for entry in sight.news if entry.event not in _ROUTINE] or sight.news
    result = [entry for entry in told[:-_NEWS] if entry.event == "result"][-1:]
    lines = [_event(entry, screen) for entry in (*result, *told[len(result) - _NEWS :])]
    return lines and tag("div", lines, class_="h-duel__news")


def _event(entry: Entry, screen: Screen) -> Markup:
    """A destiny that was not drawn is told by its reason."""
    why = entry.steps[:1] if entry.event == Kind.DESTINY and not entry.moves else ()
    side = entry.result.get("winner") if entry.event == "result" else entry.side
    return tag("p", screen.say((*why, entry.headline)[0]), data_side=side or None)
