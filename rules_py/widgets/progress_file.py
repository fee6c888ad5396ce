"""The buttons that take the reader's progress to another device, and that clear it."""

from __future__ import annotations

from collections.abc import Mapping

from rules_py.calculators.field import Field, read_json
from rules_py.formats.backup import progress_in
from rules_py.formats.format import NEWER
from rules_py.formats.store import wrap
from rules_py.markup import Markup, join, tag
from rules_py.ruling import InputError, Phrase
from rules_py.widgets import progress
from rules_py.widgets.kit import Download, Event, Screen, State, Store, Widget
from rules_py.widgets.progress import Progress
from rules_py.widgets.shelf.backup import FILE_BYTES


class ProgressFile(Widget):
    """Its state has what was `last` done."""

    stores = progress.STORES
    resumes = True

    def start(self, options: Mapping[str, str]) -> State:
        return {"last": None}

    def update(self, state: State, event: Event, store: Store) -> State:
        if event.act == "import":
            progress.add(_read(event.file), store, "file")
        elif event.act == "reset" and state["last"] == "ask":
            progress.reset(store)
        return {"last": event.act}

    def view(self, state: State, screen: Screen) -> Markup:
        say, last = screen.say, state["last"]
        Progress.load(screen.store)  # so that damage is told of
        if last == "ask":
            screen.announcement = say("path.reset.ask")
            buttons = (
                screen.button(say("path.reset.yes"), "reset"),
                screen.button(say("path.reset.no"), "keep", data_focus=True),
            )
            return join(tag("p", screen.announcement), tag("div", buttons, class_="h-row"))
        told = last in ("import", "reset") and screen.problem is None
        controls = (
            screen.download(say("path.export"), "progress"),
            screen.file_input("file", say("path.import"), "import", ".json,application/json", data_most=FILE_BYTES),
            screen.button(say("path.reset"), "ask", data_focus=last in ("reset", "keep")),
        )
        return join(
            tag("div", controls, class_="h-row"), screen.verdict(Phrase(f"path.did.{last}"), True) if told else None
        )

    def download(self, state: State, what: str, screen: Screen) -> Download:
        text = wrap(progress.overall(screen.store).data, progress.STORE)
        return Download("holocron-progress.json", "application/json", text)


def _read(file: bytes) -> Progress:
    """A file of progress, or the progress in the file of a whole shelf."""
    saved = Field(read_json(file, "file", FILE_BYTES))
    try:
        return Progress.read(progress_in(saved))
    except InputError as error:
        newer = error.problem.key == NEWER
        raise InputError("file", error.problem if newer else Phrase("path.file.other", problem=error.problem)) from None


WIDGET = ProgressFile()
