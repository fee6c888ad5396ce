"""The entries in the browser's storage.

An entry is stored under its kind's name, as `map`, or if that is taken as `map.ID`. Its label is apart, as `label.KEY`:
naming or deleting an entry never touches it, and one with no label, or that cannot be read, is listed all the same.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import count
from typing import NamedTuple

from rules_py.calculators.field import Field
from rules_py.widgets.kit import Store

LABELS = "label"
NAME_LENGTH = 80
_LAST_TIME = 10**14


class Label(NamedTuple):
    """What is known of an entry. With no name, it goes by what it holds."""

    name: str = ""
    changed: int = 0
    copy: bool = False
    deleted: bool = False

    @classmethod
    def read(cls, saved: Field) -> Label:
        """Check a label that was stored or exported."""
        return cls(
            saved.get("name", "").text(NAME_LENGTH, blank=True),
            saved.get("changed", 0).integer(0, _LAST_TIME),
            saved.get("copy", False).boolean(),
            saved.get("deleted", False).boolean(),
        )


class Entry(NamedTuple):
    """One of the reader's things, with its text as its widget stores it."""

    kind: str
    key: str
    text: str
    label: Label


class Shelf:
    """The entries of some kinds.

    >>> shelf = Shelf(Store({"map": "first"}), "map")
    >>> shelf.add("map", "second", Label("Hoth", changed=255)).key
    'map.ff'
    >>> [(entry.text, entry.label.name) for entry in shelf.entries()]
    [('second', 'Hoth'), ('first', '')]
    """

    def __init__(self, store: Store, *kinds: str) -> None:
        self.store, self.kinds = store, kinds

    def find(self, key: object) -> Entry | None:
        """The entry under a key, even a deleted one."""
        if not isinstance(key, str) or (text := self.store.texts.get(key)) is None:
            return None
        kind = next((kind for kind in self.kinds if f"{key}.".startswith(f"{kind}.")), None)
        return Entry(kind, key, text, _label(self.store.texts.get(f"{LABELS}.{key}"))) if kind else None

    def entries(self, *, deleted: bool = False) -> list[Entry]:
        """Those on the shelf, or else those deleted from it: the last changed first, and a copy after its original."""
        found = [entry for key in self.store.texts if (entry := self.find(key)) and entry.label.deleted == deleted]
        return sorted(found, key=lambda entry: (-entry.label.changed, entry.label.copy, entry.key))

    def add(self, kind: str, text: str, label: Label) -> Entry:
        """Put something under a key that nothing has."""
        keys = (f"{kind}.{number:x}" for number in count(label.changed))
        key = next(key for key in keys if not self.find(key)) if self.find(kind) else kind
        return self.write(Entry(kind, key, text, label))

    def write(self, entry: Entry) -> Entry:
        """Store what differs of an entry."""
        if entry.text != self.store.texts.get(entry.key):
            self.store.texts[entry.key] = self.store.writes[entry.key] = entry.text
        self.store.save(f"{LABELS}.{entry.key}", entry.label._asdict())
        return entry

    def relabel(self, entry: Entry, label: Label) -> None:
        """Change an entry's label alone."""
        self.write(entry._replace(label=label))

    def erase(self, entry: Entry) -> None:
        """Remove an entry for good."""
        self.store.discard(entry.key)
        self.store.discard(f"{LABELS}.{entry.key}")


@lru_cache(maxsize=2048)
def _label(text: str | None) -> Label:
    return Store({LABELS: text}).load(LABELS, Label.read) or Label()
