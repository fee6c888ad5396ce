"""Other people's databases, and what we make of them. The browser never gets this folder.

A game's database is read by the module of the game's name, whose function `lines(path)` gives a line for each card.
"""

from __future__ import annotations

import os
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from tempfile import NamedTemporaryFile

from rules_py.names import quoted
from rules_py.pool import VARIABLE, PoolError
from rules_py.pool.sources.databases import DATABASES, Database
from rules_py.ruling import Phrase

_PATH_LENGTH = 200
#: The code that has a say in a line.
_MAKERS = ("pool/sources/**/*.py", "names.py", "ccg/effects/*.py", "ccg/texts/*.py", "ccg/cards/*.py")


@lru_cache(maxsize=8)
def file_in(folder: str, game: str) -> Path | None:
    """A game's database, checked, if it is in the folder. A folder that holds neither game's is a mistake."""
    paths = {name: Path(folder, each.file).absolute() for name, each in DATABASES.items()}
    there = {name: path for name, path in paths.items() if os.path.lexists(path)}
    if not there:
        files = tuple(each.file for each in DATABASES.values())
        raise PoolError(Phrase("pool.missing", variable=VARIABLE, folder=quoted(folder, _PATH_LENGTH), files=files))
    if game in there:
        check(DATABASES[game], there[game])
    return there.get(game)


def check(database: Database, path: Path) -> None:
    """Refuse any file but the one whose mistakes we know."""
    name = quoted(str(path), _PATH_LENGTH)
    try:
        with path.open("rb") as file:
            content = file.read(database.size + 1)
    except OSError as error:
        raise PoolError(Phrase("pool.unreadable", path=name, reason=error.strerror or "")) from None
    if database.is_cut(content):
        raise PoolError(Phrase("pool.cut", path=name, size=len(content), whole=database.size, url=database.url))
    if not database.is_whole(content):
        raise PoolError(Phrase("pool.other", path=name, url=database.url))


def text_of(game: str, path: str) -> str:
    """A line for each card of a checked database. They are kept in the cache until the code that makes them changes."""
    kept = cache() / "pool" / f"{game}-{_recipe(DATABASES[game])}.txt"
    with suppress(OSError, UnicodeError):
        seal, _, text = kept.read_text("utf-8").partition("\n")
        if seal == _digest(text):
            return text
    text = "".join(f"{line}\n" for line in import_module(f"{__name__}.{game}").lines(Path(path)))
    with suppress(OSError):  # without a cache, it is only slower
        kept.parent.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile("w", encoding="utf-8", dir=kept.parent, delete=False) as draft:
            draft.write(f"{_digest(text)}\n{text}")
        Path(draft.name).replace(kept)
    return text


def cache() -> Path:
    """The folder for what is downloaded or compiled once. It is safe to delete."""
    default = Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "holocron")  # noqa: PTH111
    return Path(os.environ.get("HOLOCRON_CACHE") or default).resolve()


def _recipe(database: Database) -> str:
    package = Path(__file__).parents[2]
    code = (path.read_text("utf-8") for pattern in _MAKERS for path in sorted(package.glob(pattern)))
    return _digest("".join((database.sha256, *code)))[:16]


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()
