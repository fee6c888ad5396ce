"""Export the whole shelf and the progress, and restore them. An entry travels whole, readable here or not."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from rules_py.calculators.field import Field, read_json
from rules_py.formats.backup import entries_in, file_text, progress_in
from rules_py.formats.format import NEWER
from rules_py.ruling import InputError, Phrase
from rules_py.widgets import progress
from rules_py.widgets.kit import Download, Store
from rules_py.widgets.progress import Progress
from rules_py.widgets.shelf.entries import Label, Shelf
from rules_py.widgets.shelf.kinds import KINDS

#: Several times what a browser lets a site store.
FILE_BYTES = 20_000_000
FILE_CONTROL = "shelf.file"
DOWNLOAD = "shelf"


class Restored(NamedTuple):
    """How many entries a file added, how many were here already, and whether it added to the progress."""

    added: int
    known: int
    progress: bool


def export(store: Store) -> Download:
    """Every entry, the deleted ones too."""
    shelf = Shelf(store, *KINDS)
    entries = [
        (each.kind, each.text, each.label._asdict()) for each in (*shelf.entries(), *shelf.entries(deleted=True))
    ]
    made = progress.overall(Store(store.texts))
    return Download("holocron-shelf.json", "application/json", file_text(entries, made.data))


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
        things = [
            (kind.choice(KINDS), text.text(FILE_BYTES, blank=True), Label.read(label))
            for kind, text, label in entries_in(saved)
        ]
        return things, Progress.read(progress_in(saved))
    except InputError as error:
        if error.problem.key == NEWER:
            raise InputError(FILE_CONTROL, error.problem) from None
        damaged = isinstance(saved.value, dict) and "shelf" in saved
        problem = Phrase("shelf.file.damaged", problem=error.problem) if damaged else Phrase("shelf.file.other")
        raise InputError(FILE_CONTROL, problem) from None
