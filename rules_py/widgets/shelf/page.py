"""The whole shelf on one page: `[[widget shelf]]`."""

from __future__ import annotations

from collections.abc import Mapping

from rules_py.markup import Markup, tag
from rules_py.ruling import Json
from rules_py.widgets import progress
from rules_py.widgets.kit import Download, Event, Screen, State, Store, Widget
from rules_py.widgets.shelf import backup, listing, view
from rules_py.widgets.shelf.entries import Shelf
from rules_py.widgets.shelf.kinds import KINDS


class ShelfPage(Widget):
    """Its state is a listing."""

    stores = (*KINDS, progress.STORE)
    resumes = True

    def start(self, options: Mapping[str, str]) -> State:
        return {"did": None}

    def update(self, state: State, event: Event, store: Store) -> State:
        return listing.update(state, event, Shelf(store, *KINDS))

    def subject(self, state: State, act: str) -> Json:
        return None

    def view(self, state: State, screen: Screen) -> Markup:
        say, shelf = screen.say, Shelf(screen.store, *KINDS)
        entries = shelf.entries()
        by_kind = {kind: own for kind in KINDS if (own := [each for each in entries if each.kind == kind])}
        screen.result = {kind: len(own) for kind, own in by_kind.items()}
        sections = [
            tag(
                "section",
                tag("h2", say(f"shelf.kind.{kind}"), class_="h-heading"),
                view.rows(own, state, screen, elsewhere=True),
            )
            for kind, own in by_kind.items()
        ]
        return tag(
            "div",
            tag("div", view.file_buttons(screen), class_="h-row"),
            view.news(shelf, state, screen),
            sections or tag("p", say("shelf.empty"), class_="h-panel"),
            view.deleted(shelf, screen),
            class_="h-shelf h-stack",
        )

    def download(self, state: State, what: str, screen: Screen) -> Download:
        return backup.export(screen.store)


WIDGET = ShelfPage()
