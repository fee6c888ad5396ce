"""The whole card pools, which the package does not contain: a text for each game, with a line to a card.

In the browser, that text is a file of the site. Anywhere else, `sources` makes it from the databases in the folder that
`HOLOCRON_CARDS` names. What a line means is for its game to say.
"""

from __future__ import annotations

import os
import sys
import zlib
from contextlib import suppress
from importlib import import_module

from rules_py.ruling import Phrase

VARIABLE = "HOLOCRON_CARDS"
_IN_BROWSER = sys.platform == "emscripten"
#: What the page's scripts offer to Python: `games`, which have a pool on this site, and `fetch`, empty if it fails.
_PAGE = "holocron_pool"
_GZIP = 16 + zlib.MAX_WBITS
_SOURCES = "rules_py.pool.sources"


class PoolError(Exception):
    """A pool cannot be had. It is no `ValueError`, since neither the question nor the stored data is at fault."""

    def __init__(self, problem: Phrase) -> None:
        super().__init__(problem)
        self.problem = problem

    def __str__(self) -> str:
        return str(self.problem)


def origin(game: str) -> str:
    """Where a game's pool would come from, or nothing if there is only the core. The pool itself is not read."""
    if _IN_BROWSER:
        with suppress(ModuleNotFoundError):  # someone else's page offers nothing
            return _PAGE if game in import_module(_PAGE).games.split() else ""
    folder = os.environ.get(VARIABLE)
    return str(import_module(_SOURCES).file_in(folder, game) or "") if folder else ""


def lines(game: str, source: str) -> list[str]:
    """A game's cards, from its `origin`."""
    text: str = _fetched(game) if source == _PAGE else import_module(_SOURCES).text_of(game, source)
    return text.splitlines()


def _fetched(game: str) -> str:
    """The file is gzipped, so its checksum tells if it came whole."""
    packed = import_module(_PAGE).fetch(game).to_bytes()
    try:
        return zlib.decompress(packed, _GZIP).decode()
    except zlib.error:
        raise PoolError(Phrase("pool.unfetched")) from None
