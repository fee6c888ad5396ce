"""What the reader can do to a list of entries.

A listing may have `open`, `whole` (no entry is left out), `renaming` (a key), and for the last event alone `did`: a
word, and what that was done to.
"""

from __future__ import annotations

from rules_py.calculators.field import Field
from rules_py.widgets import progress
from rules_py.widgets.kit import Event, State
from rules_py.widgets.shelf import backup
from rules_py.widgets.shelf.entries import NAME_LENGTH, Shelf

NAME_CONTROL = "shelf.name"


def update(listing: State, event: Event, shelf: Shelf) -> State:
    """The listing after one of its events."""
    listing = listing | {"did": None}
    match event.act:
        case "shelf.list":
            return {"open": Field(event.value).boolean()}
        case "shelf.whole":
            return listing | {"whole": True}
        case "shelf.restore":
            return listing | {"did": ["restored", backup.restore(event.file, shelf.store)._asdict()]}
        case "shelf.cancel":
            return listing | {"renaming": None}
    entry = shelf.find(event.value)
    if entry is None:
        return listing | {"did": ["gone", None]}
    label = entry.label
    match event.act:
        case "shelf.name":
            return listing | {"renaming": entry.key}
        case "shelf.rename" if listing.get("renaming") == entry.key:
            name = " ".join(event.fields[NAME_CONTROL].text(NAME_LENGTH, blank=True).split())
            shelf.relabel(entry, label._replace(name=name, copy=label.copy and name == label.name))
            return listing | {"renaming": None, "did": ["renamed", entry.key]}
        case "shelf.copy":
            copy = shelf.add(entry.kind, entry.text, label._replace(copy=True))
            return listing | {"did": ["copied", copy.key]}
        case "shelf.delete" | "kit.discard":
            shelf.store.damaged.pop(entry.key, None)
            shelf.relabel(entry, label._replace(deleted=True))
            return listing | {"open": True, "did": ["deleted", entry.key]}
        case "shelf.undelete":
            shelf.relabel(entry, label._replace(deleted=False))
            return listing | {"did": ["undeleted", entry.key]}
        case "shelf.erase" if label.deleted:
            progress.take_over_finished_game(shelf.store)
            shelf.erase(entry)
            return listing | {"did": ["erased", None]}
    return listing
