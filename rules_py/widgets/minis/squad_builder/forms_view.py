"""The HTML of the squad builder's forms: for a list, for the questions that it raises, and for a card of one's own."""

from __future__ import annotations

from rules_py.formats.cards import stored_name
from rules_py.markup import Content, Markup, tag
from rules_py.minis.cards.figures import FACTIONS, SIZES
from rules_py.names import quoted
from rules_py.widgets.kit import Screen, State
from rules_py.widgets.minis import ability_finder, finder
from rules_py.widgets.minis.squad_builder import kept, pasting, shelved
from rules_py.widgets.minis.stat_cards import LABELS, number_inputs


def forms(state: State, screen: Screen) -> Markup:
    """Both are folded."""
    return tag("div", _list_form(state, screen), _card_form(state, screen), class_="h-no-print")


def _question(state: State, screen: Screen) -> Markup:
    """One doubt at a time, with a button for each card. With none, an empty element keeps its place."""
    say, doubts = screen.say, pasting.doubts(state)
    if not doubts:
        return tag("div", hidden=True)
    line, text, cards = doubts[0]
    screen.announcement = asked = say("squad.which", line=line, text=quoted(text))
    later = len({each.text for each in doubts}) - 1
    buttons = [
        screen.button(finder.line(card, say), "choose", stored_name(card), id=f"{screen.id}-choose-{kept.mark(card)}")
        for card in cards
    ]
    hint = say("squad.which.later", count=later) if later else say("squad.which.last")
    return tag(
        "div",
        tag("p", tag("strong", asked, id=f"{screen.id}-which")),
        tag("div", buttons, class_="h-scroll h-squad__choices", id=f"{screen.id}-choices-{len(doubts)}"),
        tag(
            "div", tag("p", hint, class_="h-hint"), screen.button(say("squad.which.give_up"), "give_up"), class_="h-row"
        ),
        class_="h-panel h-stack h-squad__which",
        role="group",
        aria_labelledby=f"{screen.id}-which",
    )


def _list_form(state: State, screen: Screen) -> Markup:
    say = screen.say
    controls = (
        screen.text_area("list", say("squad.list"), state["draft"]["list"], data_passive=True),
        tag(
            "div",
            screen.button(say("squad.read"), "paste", kind="primary"),
            screen.file_input("file", say("squad.open"), "open", ".csv,.tsv,.txt,text/csv,text/plain"),
            class_="h-row",
        ),
        _question(state, screen),
        _shelved_squads(screen),
        tag("p", say("squad.replaces", side=state["tab"]), class_="h-hint"),
    )
    return _folded(say("squad.paste"), f"{screen.id}-paste", controls)


def _shelved_squads(screen: Screen) -> Content:
    say, squads = screen.say, shelved.offered(screen.store)
    labels = {source: say.write(label) for source, label in squads.items()}
    controls = (
        screen.select("shelved", say("squad.shelved"), "", labels, data_passive=True),
        screen.button(say("squad.shelved.take"), "take"),
    )
    return tag("div", controls, class_="h-row") if squads else None


def _card_form(state: State, screen: Screen) -> Markup:
    say = screen.say
    own = {key.removeprefix("own."): value for key, value in state["draft"].items()}
    sizes = {each: say(f"cards.size.{each}") for each in SIZES}
    forget = [
        screen.button(say("squad.forget", name=each["name"]), "forget_card", each["name"]) for each in state["cards"]
    ]
    controls = (
        tag(
            "div",
            screen.text_input("own.name", say("cards.name"), own["name"], data_passive=True),
            screen.select(
                "own.faction",
                say("cards.faction"),
                own["faction"],
                {each: each for each in FACTIONS},
                data_passive=True,
            ),
            screen.select("own.size", say("cards.size"), own["size"], sizes, data_passive=True),
            class_="h-row",
        ),
        number_inputs(screen, "own", own, LABELS, data_passive=True),
        screen.text_input("own.abilities", say("cards.abilities"), own["abilities"], data_passive=True),
        ability_finder.box(screen, "ability"),
        screen.checkbox("own.commander", say("cards.commander"), own["commander"], data_passive=True),
        tag("div", screen.button(say("squad.enter"), "enter_card", kind="primary"), forget, class_="h-row"),
    )
    return _folded(say("squad.own_card"), f"{screen.id}-own-card", controls)


def _folded(title: str, id: str, content: Content) -> Markup:
    return tag("details", tag("summary", title), tag("div", content, class_="h-stack"), id=id)
