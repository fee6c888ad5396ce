"""The lines of a list that we could not count, or counted on a guess. The reader settles them one at a time."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from rules_py.calculators.field import Field
from rules_py.ccg.cards import pool
from rules_py.ccg.decks.contents import DeckList, Doubt
from rules_py.markup import Markup, tag
from rules_py.names import quoted
from rules_py.ruling import InputError, Phrase
from rules_py.widgets.ccg.destiny.state import lists_of
from rules_py.widgets.kit import Event, Screen, State

#: `settle` is also the name of the search box.
ACTS = ("settle", "settle.rest", "settle.next", "unsettle")
_MOST_NAMED = 5
_NUMBERS = range(8)


def require_none(lists: Mapping[str, DeckList]) -> None:
    """Odds that left lines out would be wrong. Raises `InputError`, shorter than the calculator's."""
    for name, listed in lists.items():
        if unsettled := listed.unsettled:
            names = [Phrase("input.card.named", name=quoted(each.name, 30)) for each in unsettled[:_MOST_NAMED]]
            more = ("…",) * (len(unsettled) > _MOST_NAMED)
            problem = Phrase("destiny.doubt.lines", count=len(unsettled), names=(*names, *more))
            raise InputError(name, pool.with_extent(problem))


def act(state: State, event: Event) -> None:
    """Carry out one of `ACTS`."""
    lists = lists_of(state)
    if event.act == "settle.rest":
        state["settled"] |= {doubt.name: "" for listed in lists.values() for doubt in listed.unsettled}
        state["settling"] = ""
        return
    value = Field(event.value, "deck").text(blank=True)
    if event.act == "settle":
        if current := _current(state, lists):
            state["settled"][current[1].name] = value
        state["settling"] = ""
    else:
        state["settling"] = value
        if event.act == "unsettle":
            state["settled"].pop(value, None)


def panel(state: State, lists: Mapping[str, DeckList], under: Collection[str], screen: Screen) -> Markup | None:
    """The doubt whose turn it is, if it is in one of these lists."""
    current = _current(state, lists)
    if not current or current[0] not in under:
        return None
    from rules_py.widgets.ccg import finder  # only a doubt pays for these imports
    from rules_py.widgets.ccg.destiny import offers

    say, (name, doubt) = screen.say, current
    offered = [
        screen.button(finder.line(card, say), "settle", finder.stored_name(card), class_="h-button h-destiny__offer")
        for card in offers.likely(doubt, lists[name].side or lists["deck"].side)
    ]
    numbers = [screen.button(str(number), "settle", str(number)) for number in _NUMBERS]
    others = sum(len(listed.unsettled) for listed in lists.values()) > 1 and doubt.problem
    last = (
        screen.button(say("destiny.doubt.no_card"), "settle", ""),
        screen.button(say("destiny.doubt.rest"), "settle.rest", kind="quiet") if others else None,
        None if doubt.problem else screen.button(say("destiny.doubt.keep"), "settle.next", "", kind="quiet"),
    )
    asked = say("destiny.doubt.asked", line=doubt.line, name=quoted(doubt.name), count=doubt.copies)
    screen.announcement = asked
    return tag(
        "div",
        tag("p", tag("strong", asked), id=f"{screen.id}-doubt"),
        tag("div", offered, class_="h-destiny__offers"),
        finder.box(screen, "settle", say("destiny.doubt.find")),
        tag("p", say("destiny.doubt.number"), class_="h-hint", id=f"{screen.id}-numbers"),
        tag("div", numbers, class_="h-destiny__numbers", role="group", aria_labelledby=f"{screen.id}-numbers"),
        tag("div", last, class_="h-row"),
        class_="h-stack h-destiny__doubt h-no-print",
        role="group",
        aria_labelledby=f"{screen.id}-doubt",
    )


def guesses(state: State, lists: Mapping[str, DeckList], screen: Screen) -> Markup | None:
    """What we guessed and what the reader settled, each with a button to think again."""
    say, rows = screen.say, []
    guessed = {doubt.name: doubt for listed in lists.values() for doubt in listed.doubts if not doubt.problem}
    meanings = {name: doubt.cards[0].id for name, doubt in guessed.items()} | state["settled"]
    for name, meaning in meanings.items():
        if card := pool.by_id(meaning):
            about = f"{card.title} · {card.set_name}"
        else:
            about = say("destiny.doubt.destiny", number=meaning) if meaning else say("destiny.doubt.no_card")
        label = say("destiny.doubt.change")
        button = screen.button(label, "unsettle", name, aria_label=f"{label}: {name}")
        rows.append(tag("li", tag("span", name, tag("small", about)), button))
    return tag("ul", rows, class_="h-destiny__cards") if rows else None


def _current(state: State, lists: Mapping[str, DeckList]) -> tuple[str, Doubt] | None:
    """The one that the reader asked for, or else the first that stops the odds; and the name of its list."""
    every = [(name, doubt) for name, listed in lists.items() for doubt in listed.doubts]
    due = [each for each in every if each[1].name == state["settling"]] or [each for each in every if each[1].problem]
    return due[0] if due else None
