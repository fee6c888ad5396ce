"""The skirmish's log, in which a roll shows its die."""

from __future__ import annotations

from rules_py.markup import Markup, tag
from rules_py.play.skirmish import Game
from rules_py.play.skirmish.game import Entry
from rules_py.widgets.kit import Screen
from rules_py.widgets.kit import log as any_log


def log(game: Game, screen: Screen) -> Markup:
    """The end of the log."""
    return any_log.log(game.log, screen, "h-skirmish", lambda entry: die(entry) if entry.roll else None)


def die(entry: Entry) -> Markup:
    """The face of an entry's roll: dark if it succeeded."""
    return tag("span", entry.roll, class_="h-skirmish__die", data_succeeded=entry.succeeded)
