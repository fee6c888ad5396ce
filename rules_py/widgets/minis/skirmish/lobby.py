"""Before a game: one tap for a first one, or a form for any other."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable

from rules_py.markup import Content, Markup, join, tag
from rules_py.minis import GAMBIT_POINTS
from rules_py.minis.terrain.maps import SKIRMISH_MAPS
from rules_py.pictures import battle
from rules_py.play.skirmish import READY_SQUADS, Setup, start
from rules_py.play.skirmish.game import SIDES
from rules_py.play.skirmish.muster import Unplayable
from rules_py.ruling import InputError
from rules_py.widgets.kit import Event, Screen, State, Store
from rules_py.widgets.kit.match import way_back
from rules_py.widgets.minis.skirmish import choices, sources, words
from rules_py.widgets.minis.skirmish.choices import FIRST_GAME, LENGTHS
from rules_py.widgets.minis.skirmish.match import LEVELS, OPPONENTS, Match
from rules_py.widgets.minis.skirmish.sources import LISTED
from rules_py.widgets.minis.stat_cards import numbers_line

_LONGEST_LIST = 64_000


def _change(state: State, event: Event, store: Store) -> None:
    form, typed = state["form"], event.fields
    options = {"level": LEVELS, "opponent": OPPONENTS, "map": SKIRMISH_MAPS, "minutes": LENGTHS}
    for name, known in options.items():
        form[name] = typed.get(name, form[name]).choice(known)
    form["tournament"] = typed.get("tournament", form["tournament"]).boolean()
    for side in SIDES:
        form[side] = typed.get(side, form[side]).text()
    for name in (f"list-{side}" for side in SIDES):
        form[name] = typed.get(name, form[name]).text(_LONGEST_LIST, blank=True)


def _add(state: State, event: Event, store: Store) -> None:
    from rules_py.widgets.minis.skirmish import listing  # only a reader's own list pays for the finder

    _change(state, event, store)
    name, card = event.act.replace("add", "list"), listing.picked(event, store)
    state["form"][name] = f"{state['form'][name].rstrip()}\n{card}".lstrip()


def _start(state: State, event: Event, store: Store) -> None:
    _change(state, event, store)
    _begin(state, choices.new_record(state["form"], event.seed, event.time, store))


def _first(state: State, event: Event, store: Store) -> None:
    _begin(state, choices.new_record(FIRST_GAME, event.seed, event.time, store))


def _again(state: State, event: Event, store: Store) -> None:
    if state["game"] and Match(state["game"]).game.outcome:
        _begin(state, choices.rematch(state["game"], event.seed, event.time, harder=bool(event.value)))


def _lobby(state: State, event: Event, store: Store) -> None:
    if event.value and state["game"]:
        state["form"] = choices.form_of(state["game"], state["form"], store)
    state.update(lobby=bool(event.value) or not state["game"], pointing={})


def _begin(state: State, record: State) -> None:
    state.update(game=record, lobby=False, pointing={})


ACTS: dict[str, Callable[[State, Event, Store], None]] = {
    "change": _change,
    **{f"add-{side}": _add for side in SIDES},
    "start": _start,
    "first": _first,
    "again": _again,
    "lobby": _lobby,
}


def view(state: State, screen: Screen) -> Markup:
    """The lobby."""
    under_way = bool(state["game"]) and not Match(state["game"]).game.outcome
    opening = way_back(screen) if under_way else _invitation(screen)
    return tag("div", opening, _form(state["form"], screen), class_="h-stack", id=f"{screen.id}-lobby")


def _invitation(screen: Screen) -> Markup:
    say = screen.say
    position = start(Setup((READY_SQUADS[FIRST_GAME["A"]], READY_SQUADS[FIRST_GAME["B"]]), FIRST_GAME["map"])).position
    pitch = tag(
        "div",
        tag("h2", say("skirmish.lobby.first"), class_="h-heading"),
        tag("p", say("skirmish.lobby.pitch")),
        screen.button(say("skirmish.lobby.play"), "first", kind="primary", data_focus=True),
        class_="h-stack",
    )
    picture = battle.frame(position.board, battle.described(position, say), battle.tokens(position))
    return tag("div", pitch, picture, class_="h-panel h-columns h-skirmish__invitation")


def _form(form: State, screen: Screen) -> Markup:
    say = screen.say

    def select(name: str, title: str, keys: dict[str, str]) -> Markup:
        return screen.select(name, say(title), form[name], {value: say(key) for value, key in keys.items()})

    return join(
        tag("h2", say("skirmish.lobby.own"), class_="h-heading"),
        tag(
            "div",
            select("level", "skirmish.lobby.level", words.LEVELS),
            select("opponent", "skirmish.lobby.opponent", words.OPPONENTS),
            select("map", "skirmish.lobby.map", {name: f"map.scene.{name}" for name in SKIRMISH_MAPS}),
            class_="h-row h-skirmish__settings",
        ),
        tag("p", say(words.LEVEL_CONTENTS[form["level"]]), class_="h-hint"),
        _tournament(form, screen),
        tag("div", [_squad(form, side, screen) for side in SIDES], class_="h-columns"),
        tag("div", screen.button(say("skirmish.lobby.start"), "start", kind="primary")),
    )


def _tournament(form: State, screen: Screen) -> Markup:
    say = screen.say
    lengths = {each: say("skirmish.lobby.minutes", count=int(each)) for each in LENGTHS}
    lengths[LENGTHS[0]] = say("skirmish.lobby.no_clock")
    return join(
        tag(
            "div",
            screen.checkbox("tournament", say("squad.sheet.tournament"), form["tournament"]),
            form["tournament"] and screen.select("minutes", say("skirmish.lobby.clock"), form["minutes"], lengths),
            class_="h-row h-skirmish__tournament",
        ),
        form["tournament"] and tag("p", say("skirmish.lobby.tournament", points=GAMBIT_POINTS), class_="h-hint"),
    )


def _squad(form: State, side: str, screen: Screen) -> Markup:
    say = screen.say
    labels = {source: say.write(title) for source, title in sources.offered(screen.store).items()}
    told = screen.problem is not None and screen.problem.field in (side, f"list-{side}")
    return tag(
        "div",
        screen.select(side, words.side_name(side, form["opponent"], say), form[side], labels),
        form[side] == LISTED and _own_list(form, side, screen),
        not told and _members(form, side, screen),
        class_="h-panel h-stack",
    )


def _own_list(form: State, side: str, screen: Screen) -> Markup:
    from rules_py.widgets.minis.skirmish import listing

    return listing.controls(form, side, screen)


def _members(form: State, side: str, screen: Screen) -> Content:
    say = screen.say
    try:
        squad = sources.chosen(form, side, screen.store)
    except InputError as error:
        fill_in = tag("p", tag("a", say("skirmish.lobby.fill_in"), href="page:minis/cards/"), class_="h-hint")
        return tag("p", say(error.problem), class_="h-skirmish__problem"), isinstance(
            error, Unplayable
        ) and error.is_open and fill_in
    rows = [
        tag("li", tag("strong", f"{count} × {card.name}"), numbers_line(card, say))
        for card, count in Counter(squad.cards).items()
    ]
    cost = tag("summary", say("skirmish.lobby.cost", count=squad.cost))
    return tag("details", cost, tag("ul", rows, class_="h-skirmish__list")), screen.steps(squad.reading)
