"""The log: what happened, the latest first, each roll with its reasons and its rule."""

from __future__ import annotations

from collections.abc import Sequence

from rules_py.language import Language
from rules_py.markup import Markup, tag
from rules_py.play.skirmish import Game
from rules_py.play.skirmish.game import Entry
from rules_py.widgets.kit import Screen

#: How many entries are on show, and how many more can be unfolded. The download has them all.
_LATEST, _EARLIER = 5, 25


def log(game: Game, screen: Screen) -> Markup:
    """The end of the log."""
    say, numbered = screen.say, list(enumerate(game.log))[: -_LATEST - _EARLIER - 1 : -1]
    earlier = tag(
        "details",
        tag("summary", say("skirmish.log.earlier")),
        _entries(numbered[_LATEST:], screen),
        screen.download(say("skirmish.log.download"), "log"),
        id=f"{screen.id}-earlier",
    )
    return tag(
        "section",
        tag("h2", say("skirmish.log.name"), class_="h-heading"),
        _entries(numbered[:_LATEST], screen) if numbered else tag("p", say("skirmish.log.empty"), class_="h-hint"),
        len(numbered) > _LATEST and earlier,
        class_="h-skirmish__log",
    )


def as_text(game: Game, say: Language) -> str:
    """The whole log, from the start."""
    lines = (
        line for entry in game.log for line in (say(entry.headline), *(f"  - {say(step)}" for step in entry.steps))
    )
    return "".join(f"{line}\n" for line in lines)


def die(entry: Entry) -> Markup:
    """The face of an entry's roll: dark if it succeeded."""
    return tag("span", entry.roll, class_="h-skirmish__die", data_succeeded=entry.succeeded)


def _entries(numbered: Sequence[tuple[int, Entry]], screen: Screen) -> Markup:
    return tag("ul", [_entry(number, entry, screen) for number, entry in numbered], class_="h-skirmish__list")


def _entry(number: int, entry: Entry, screen: Screen) -> Markup:
    headline = tag("span", screen.say(entry.headline))
    if entry.steps:
        content = tag("details", tag("summary", headline, entry.roll and die(entry)), screen.steps(entry.steps))
    else:
        content = tag("p", headline, " ", screen.rule_link(entry.rule))
    return tag("li", content, id=f"{screen.id}-entry-{number}", data_side=entry.side or None)
