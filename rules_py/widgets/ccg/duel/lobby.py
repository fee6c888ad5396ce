"""Before a game: one tap for the guided one, or a form for any other."""

from __future__ import annotations

from collections.abc import Callable

from rules_py.ccg.effects.terms import SIDES, opponent, word
from rules_py.markup import Markup, tag
from rules_py.play.duel import STRENGTHS, TEACHING_DECKS
from rules_py.play.duel.coach import GUIDED
from rules_py.play.duel.decks import cards_of
from rules_py.widgets.ccg.duel import faces, saves
from rules_py.widgets.ccg.duel.match import OPPONENTS, Match
from rules_py.widgets.kit import Event, Screen, State
from rules_py.widgets.kit.match import HUMAN, way_back

FORM = {"side": SIDES[0], "opponent": OPPONENTS[0]}
#: The acts that start a game.
BEGINNINGS = ("first", "start", "again")
#: The cards that decorate the invitation.
_FAN = ("L5", "L1", "D4")


def seated(record: State | None) -> State:
    """The part of a state that shows this game afresh; with none, the lobby."""
    return {"game": record, "lobby": record is None, "pointing": {}, "holder": None, "at": None}


def _change(state: State, event: Event) -> None:
    form = state["form"]
    for name, known in (("side", SIDES), ("opponent", OPPONENTS)):
        form[name] = event.fields.get(name, form[name]).choice(known)


def _start(state: State, event: Event) -> None:
    _change(state, event)
    state |= seated(saves.new(event.seed, **state["form"]))


def _first(state: State, event: Event) -> None:
    state |= seated(saves.new(GUIDED.setup.seed, GUIDED.side, GUIDED.opponent) | {"taught": []})


def _again(state: State, event: Event) -> None:
    """With new shuffles, and as the event says, on the other side or against the strongest opponent."""
    if state["game"] and (match := Match(state["game"])).game.outcome:
        side = opponent(match.side) if event.value == "swap" else match.side
        state |= seated(saves.new(event.seed, side, [*STRENGTHS][-1] if event.value == "harder" else match.opponent))


def _lobby(state: State, event: Event) -> None:
    state |= seated(state["game"]) | {"lobby": bool(event.value) or not state["game"]}


ACTS: dict[str, Callable[[State, Event], None]] = {
    "change": _change,
    "start": _start,
    "first": _first,
    "again": _again,
    "lobby": _lobby,
}


def view(state: State, screen: Screen) -> Markup:
    """The lobby."""
    say, under_way = screen.say, bool(state["game"]) and not Match(state["game"]).game.outcome
    return tag(
        "div",
        under_way and way_back(screen),
        _invitation(screen, leads=not under_way),
        tag("h2", say("skirmish.lobby.own"), class_="h-heading"),
        _form(state["form"], screen),
        class_="h-stack",
        id=f"{screen.id}-lobby",
    )


def _invitation(screen: Screen, *, leads: bool) -> Markup:
    say, cards = screen.say, cards_of(TEACHING_DECKS)
    pitch = tag(
        "div",
        tag("h2", say("duel.lobby.first"), class_="h-heading"),
        tag("p", say("duel.lobby.pitch")),
        screen.button(say("duel.lobby.play"), "first", kind="primary" if leads else "", data_focus=leads),
        class_="h-stack",
    )
    fan = [
        tag(
            "span", faces.small(card, 1, say), class_="h-duel__card", data_side=card.side, data_type=faces.type_of(card)
        )
        for card in map(cards.__getitem__, _FAN)
    ]
    picture = tag("div", fan, class_="h-duel__fan", aria_hidden="true")
    return tag("div", pitch, picture, class_="h-panel h-columns h-duel__invitation")


def _form(form: State, screen: Screen) -> Markup:
    say = screen.say
    opponents = {each: say(f"skirmish.opponent.{each}") for each in OPPONENTS}
    sides = {str(side): say(word(side)) for side in SIDES}
    return tag(
        "div",
        screen.select("opponent", say("skirmish.lobby.opponent"), form["opponent"], opponents),
        form["opponent"] != HUMAN and screen.select("side", say("duel.lobby.side"), form["side"], sides),
        screen.button(say("skirmish.lobby.start"), "start"),
        class_="h-row",
    )
