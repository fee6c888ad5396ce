"""What the reader keeps in the browser: named, versioned, and never overwritten while it cannot be read."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from typing import TypeVar

from rules_py.calculators.field import Field, parse_json
from rules_py.formats import of_store
from rules_py.formats.troubles import LATER_VERSION, trouble_of
from rules_py.ruling import Json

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
        #: For each name that could not be read, its trouble: see `troubles`.
        self.damaged = dict(damaged or {})

    def load(self, name: str, read: Callable[[Field], _Read]) -> _Read | None:
        """What `read` makes of the data; `None` if there is none, or if it does not open, which the reader is told."""
        text = self.texts.get(name)
        if text is None:
            return None
        try:
            return read(unwrap(Field(parse_json(text)), name))
        except (ValueError, RecursionError) as error:
            self.damaged[name] = trouble_of(error)
            return None

    def save(self, name: str, data: Json) -> None:
        """Store data, unless something that could not be read, or of a later version, is in its place."""
        text = wrap(data, name)
        if text == self.texts.get(name):
            return
        if _is_later(self.texts.get(name), name):
            self.damaged[name] = LATER_VERSION
        if name not in self.damaged:
            self.texts[name] = self.writes[name] = text

    def discard(self, name: str) -> None:
        """Forget what is stored, damaged or not. Only for when the reader asks."""
        self.damaged.pop(name, None)
        self.texts[name] = self.writes[name] = None


def wrap(data: Json, name: str = "") -> str:
    """Data with the version of that store's format, as it is stored or exported."""
    return json.dumps({"version": of_store(name).version, "data": data}, separators=(",", ":"))


def unwrap(saved: Field, name: str = "") -> Field:
    """The data inside what `wrap` wrote, brought up to date."""
    format, version = of_store(name), saved["version"]
    format.known(version)
    return format.read(saved.only("version", "data")["data"], version)


def _is_later(text: str | None, name: str) -> bool:
    alone = Store({name: text})
    alone.load(name, lambda data: data)
    return alone.damaged.get(name) == LATER_VERSION
