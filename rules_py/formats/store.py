"""What the reader keeps in the browser: named, versioned, and never overwritten while it cannot be read."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from typing import TypeVar

from rules_py.calculators.field import Field, parse_json
from rules_py.ruling import InputError, Json, Phrase

VERSION = 1
_Read = TypeVar("_Read")


class Store:
    """The stored texts that a request brought along, and the changes that its reply takes back.

    >>> store = Store({"squad": '{"version": 1, "data": 7}', "game": "{cut"})
    >>> store.load("squad", lambda data: data.integer(1, 9)), store.load("game", Field.text)
    (7, None)
    >>> store.save("game", "new")
    >>> store.writes, list(store.damaged)
    ({}, ['game'])
    """

    def __init__(self, texts: Mapping[str, str | None], damaged: Mapping[str, str] | None = None) -> None:
        self.texts = dict(texts)
        self.writes: dict[str, str | None] = {}
        #: For each name that could not be read, the key of the message that says why.
        self.damaged = dict(damaged or {})

    def load(self, name: str, read: Callable[[Field], _Read]) -> _Read | None:
        """What `read` makes of the data; `None` if there is none, or if it is damaged, which the reader is told."""
        text = self.texts.get(name)
        if text is None:
            return None
        try:
            return read(unwrap(Field(parse_json(text))))
        except (ValueError, RecursionError) as error:
            newer = isinstance(error, InputError) and error.problem.key == "widget.newer"
            self.damaged[name] = "widget.store.newer" if newer else "widget.store.damaged"
            return None

    def save(self, name: str, data: Json) -> None:
        """Store data, unless something that could not be read is in its place."""
        text = wrap(data)
        if name not in self.damaged and text != self.texts.get(name):
            self.texts[name] = self.writes[name] = text

    def discard(self, name: str) -> None:
        """Forget what is stored, damaged or not. Only for when the reader asks."""
        self.damaged.pop(name, None)
        self.texts[name] = self.writes[name] = None


def wrap(data: Json) -> str:
    """Data with the format's version, as it is stored or exported."""
    return json.dumps({"version": VERSION, "data": data}, separators=(",", ":"))


def unwrap(saved: Field) -> Field:
    """The data inside what `wrap` wrote."""
    if saved["version"].integer(1, 10**6) > VERSION:
        raise InputError(saved.path, Phrase("widget.newer"))
    return saved.only("version", "data")["data"]
