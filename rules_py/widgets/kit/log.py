"""A game's log: what happened, the latest first, each event with its reasons and its rule."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from rules_py.language import Language
from rules_py.markup import Content, Markup, tag
from rules_py.play.engine.log import Entry
from rules_py.widgets.kit.screen import Screen

_Entry = TypeVar("_Entry", bound=Entry)
#: How many entries are on show, and how many more can be unfolded. The download has them all.
_LATEST, _EARLIER = 5, 25


def log(entries: Sequence[_Entry], screen: Screen, block: str, mark: Callable[[_Entry], Content]) -> Markup:
    """The end of the log. `block` starts its class names, and `mark` follows the headline of an entry that unfolds."""
    say, numbered = screen.say, list(enumerate(entries))[: -_LATEST - _EARLIER - 1 : -1]
    items = [_item(number, entry, mark(entry), screen) for number, entry in numbered]
    earlier = tag(
        "details",
        tag("summary", say("skirmish.log.earlier")),
        tag("ul", items[_LATEST:], class_=f"{block}__list"),
        screen.download(say("skirmish.log.download"), "log"),
        id=f"{screen.id}-earlier",
    )
    empty = tag("p", say("skirmish.log.empty"), class_="h-hint")
    return tag(
        "section",
        tag("h2", say("skirmish.log.name"), class_="h-heading"),
        tag("ul", items[:_LATEST], class_=f"{block}__list") if items else empty,
        len(items) > _LATEST and earlier,
        class_=f"{block}__log",
    )


def as_text(entries: Iterable[Entry], say: Language) -> str:
    """The whole log, from the start."""
    lines = (line for entry in entries for line in (say(entry.headline), *(f"  - {say(step)}" for step in entry.steps)))
    return "".join(f"{line}\n" for line in lines)


def _item(number: int, entry: Entry, mark: Content, screen: Screen) -> Markup:
    headline = tag("span", screen.say(entry.headline))
    if entry.steps:
        uncited = all(step.rule != entry.rule for step in entry.steps)
        reasons = screen.steps(entry.steps), uncited and tag("p", screen.rule_link(entry.rule))
        content = tag("details", tag("summary", headline, mark), reasons)
    else:
        content = tag("p", headline, " ", screen.rule_link(entry.rule))
    return tag("li", content, id=f"{screen.id}-entry-{number}", data_side=entry.side or None)
