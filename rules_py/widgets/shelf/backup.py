"""The file that holds the whole shelf and the progress. An entry travels as its stored text, readable here or not."""

from __future__ import annotations

import json
from collections import Counter
from typing import NamedTuple

from rules_py.calculators.field import Field, read_json
from rules_py.formats.store import unwrap
from rules_py.ruling import InputError, Phrase
from rules_py.widgets import progress
from rules_py.widgets.kit import Download, Store
from rules_py.widgets.progress import Progress
from rules_py.widgets.shelf.entries import Label, Shelf
from rules_py.widgets.shelf.kinds import KINDS

VERSION = 1
#: Several times what a browser lets a site store.
FILE_BYTES = 20_000_000
FILE_CONTROL = "shelf.file"
DOWNLOAD = "shelf"
_MOST_ENTRIES = 20_000


class Restored(NamedTuple):
    """How many entries a file added, how many were here already, and whether it added to the progress."""

    added: int
    known: int
    progress: bool


def export(store: Store) -> Download:
    """Every entry, the deleted ones too."""
    shelf = Shelf(store, *KINDS)
    entries = [
        {"kind": entry.kind, **entry.label._asdict(), "text": entry.text}
        for entry in (*shelf.entries(), *shelf.entries(deleted=True))
    ]
    saved = {"version": VERSION, "shelf": entries, "progress": progress.overall(Store(store.texts)).data}
    return Download("holocron-shelf.json", "application/json", json.dumps(saved))


def restore(file: bytes, store: Store) -> Restored:
    """Add what a file has and this browser has not. A file of progress alone will do."""
    things, made = _read(file)
    shelf = Shelf(store, *KINDS)
    present = shelf.entries()
    on_shelf = Counter((entry.kind, entry.text, entry.label.name) for entry in present)
    anywhere = on_shelf + Counter((entry.kind, entry.text, entry.label.name) for entry in shelf.entries(deleted=True))
    added = 0
    for kind, text, label in things:
        twins = anywhere if label.deleted else on_shelf
        twins[kind, text, label.name] -= 1
        if twins[kind, text, label.name] < 0:
            shelf.add(kind, text, label)
            added += 1
    return Restored(added, len(things) - added, progress.add(made, store, FILE_CONTROL))


def _read(file: bytes) -> tuple[list[tuple[str, str, Label]], Progress]:
    saved = Field(read_json(file, FILE_CONTROL, FILE_BYTES))
    try:
        if "shelf" not in saved:
            return [], Progress.read(unwrap(saved))
        if saved["version"].integer(1, 10**6) > VERSION:
            raise saved.error("widget.newer")
        things = [
            (entry["kind"].choice(KINDS), entry["text"].text(FILE_BYTES, blank=True), Label.read(entry))
            for entry in saved["shelf"].entries(_MOST_ENTRIES)
        ]
        return things, Progress.read(saved["progress"])
    except InputError as error:
        if error.problem.key == "widget.newer":
            raise InputError(FILE_CONTROL, error.problem) from None
        damaged = isinstance(saved.value, dict) and "shelf" in saved
        problem = Phrase("shelf.file.damaged", problem=error.problem) if damaged else Phrase("shelf.file.other")
        raise InputError(FILE_CONTROL, problem) from None
