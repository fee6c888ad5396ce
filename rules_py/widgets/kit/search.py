"""The search box of either game's cards: a line to type in, folded filters, and a list of matches.

A search is no event. It changes no state, and its reply is only the list, so a keystroke never waits for the widget's
view. Picking a match is an event, whose act is the box's name. The page's part is `widget/search-box.js`.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Mapping, Sequence, Sized
from itertools import islice
from typing import NamedTuple, TypeVar

from rules_py.calculators.field import Field
from rules_py.markup import Content, Markup, join, tag
from rules_py.ruling import Json
from rules_py.widgets.kit.screen import Screen

MOST_MATCHES = 20
TEXT_LENGTH = 100
_LAST_PAGE = 1000
_NO_FILTERS = Field({})
_Thing = TypeVar("_Thing")


class Search(NamedTuple):
    """What the reader has put in a search box."""

    box: str
    text: str = ""
    filters: Field = _NO_FILTERS
    """Those that are not blank."""
    page: int = 0

    @classmethod
    def read(cls, sent: Field) -> Search:
        """Check what the page sent."""
        filters = {name: each.value for name, each in sent.get("filters", {}).items(20) if each.value != ""}
        text = sent.get("text", "").text(TEXT_LENGTH, blank=True)
        return cls(sent["box"].text(), text, Field(filters), sent.get("page", 0).integer(0, _LAST_PAGE))


class Row(NamedTuple):
    """One match: the value of the event that picks it, and what the list shows."""

    value: Json
    content: Markup


class Found(NamedTuple):
    """The reply to a search."""

    rows: Sequence[Row]
    status: str
    more: bool = False
    """Whether there is a page after this one."""
    filters: Content = None
    """The controls of the fold. They come with a reply because their options may take every card to know."""


def search_box(
    screen: Screen, name: str, label: str, hint: str, first: Found | None = None, *, filters: bool = True
) -> Markup:
    """Its list opens over the page while it is used. Given what it shows `first`, the list is always open instead."""
    id, stays = f"{screen.id}-{name}-search", first is not None
    line = tag(
        "input",
        type="search",
        id=f"{id}-text",
        role="combobox",
        aria_autocomplete="list",
        aria_controls=f"{id}-list",
        aria_expanded=str(stays).lower(),
        placeholder=hint,
        maxlength=TEXT_LENGTH,
        autocomplete="off",
        autocapitalize="off",
        autocorrect="off",
        spellcheck="false",
    )
    shown = reply(first or Found([], ""), Search(name), screen)
    fold = tag("summary", screen.say("finder.filters")), tag("div", class_="h-search-box__filters")
    panel = (
        tag("details", fold, hidden=not filters),
        tag("p", shown["status"], class_="h-hint h-search-box__status", role="status"),
        tag("div", shown["rows"], id=f"{id}-list", role="listbox", aria_label=label, tabindex=-1),
        tag("div", shown["pages"], class_="h-search-box__pages"),
    )
    return tag(
        "div",
        tag("div", tag("label", label, for_=f"{id}-text"), line, class_="h-field"),
        tag("div", panel, class_="h-search-box__panel", hidden=not stays, tabindex=-1),
        id=id,
        class_="h-search-box h-no-print",
        data_search=name,
        data_stays=stays,
    )


def choice_filter(label: str, name: str, options: Mapping[str, str]) -> Markup:
    """A filter with a few values. The blank one leaves it off."""
    listed = [tag("option", words, value=value) for value, words in options.items()]
    return tag("label", tag("span", label), tag("select", listed, data_filter=name), class_="h-field")


def number_filter(label: str, name: str) -> Markup:
    """A filter that takes a whole number."""
    control = tag("input", type="text", inputmode="numeric", autocomplete="off", maxlength=6, data_filter=name)
    return tag("label", tag("span", label), control, class_="h-field")


def page_of(
    matches: Iterable[_Thing], row: Callable[[_Thing], Row], asked: Search, screen: Screen, *, misspelt: bool = False
) -> Found:
    """The page that was asked for. Matches that come one by one are not counted, and only a page is taken."""
    say, start = screen.say, asked.page * MOST_MATCHES
    taken = list(islice(matches, start, start + MOST_MATCHES + 1))
    shown, more = taken[:MOST_MATCHES], len(taken) > MOST_MATCHES
    if not shown:
        return Found([], say("finder.none.filtered" if asked.filters.value else "finder.none"))
    span = {"first": start + 1, "last": start + len(shown)}
    if not (more or start):
        status = say("finder.count", count=len(shown))
    elif isinstance(matches, Sized):
        status = say("finder.some_of", total=len(matches), **span)
    else:
        status = say("finder.some", **span)
    notes = [say("finder.misspelt")] * misspelt + [status] + [say("finder.filtered")] * bool(asked.filters.value)
    return Found(list(map(row, shown)), " ".join(notes), more)


def reply(found: Found, asked: Search, screen: Screen) -> dict[str, Json]:
    """The parts that the page puts into its box."""
    turns = (("finder.previous", -1, asked.page > 0), ("finder.next", 1, found.more))
    pages = [
        tag("button", screen.say(label), type="button", class_="h-button h-button--quiet", data_turn=by)
        for label, by, offered in turns
        if offered
    ]
    rows = _options(screen, asked.box, found.rows)
    return {"rows": rows, "status": found.status, "pages": join(pages), "filters": join(found.filters)}


def _options(screen: Screen, name: str, rows: Sequence[Row]) -> Markup:
    return join(
        tag(
            "div",
            row.content,
            id=f"{screen.id}-{name}-match-{number}",
            role="option",
            data_act=name,
            data_value=json.dumps(row.value),
            data_repeats=True,
        )
        for number, row in enumerate(rows)
    )
