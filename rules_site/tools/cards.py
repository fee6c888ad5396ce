"""The card databases of a build: fetched for `--all-cards`, and checked before the last good site is touched."""

from __future__ import annotations

import os
import shutil
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from rules_py import pool
from rules_py.loading import GAMES, listed
from rules_py.pool import VARIABLE, PoolError, sources
from rules_py.pool.sources.databases import DATABASES, Database
from rules_site.tools import programs
from rules_site.tools.programs import SetupError
from rules_site.tools.stopping import tell

_PATIENCE_SECONDS = 30
_ADVICE = f"Nothing was built. Try again, or name a folder with the file in {VARIABLE}, or leave out --all-cards."


def prepare(*, fetch: bool) -> None:
    """See to it that the databases, if any are wanted, are there and sound. Raises `SetupError`."""
    try:
        if fetch:
            os.environ[VARIABLE] = str(_fetched())
        if os.environ.get(VARIABLE):
            os.environ[VARIABLE] = str(Path(os.environ[VARIABLE]).absolute())
        for game in DATABASES:
            pool.origin(game)
    except PoolError as error:
        raise SetupError(f"{error}\nNothing was built.") from None


def pools() -> dict[str, bytes]:
    """The text of each game's whole pool, where its database is at hand and we have a reader for it."""
    origins = {game: pool.origin(game) for game in GAMES if game in listed(sources.__name__)}
    return {game: sources.text_of(game, path).encode() for game, path in origins.items() if path}


def _fetched() -> Path:
    """The cache's folder of databases. One that the reader's own folder has is copied from there."""
    folder = programs.cache() / "cards"
    folder.mkdir(parents=True, exist_ok=True)
    own = os.environ.get(VARIABLE)
    for database in DATABASES.values():
        if _is_sound(database, folder / database.file):
            continue
        with TemporaryDirectory(dir=folder) as scratch:
            draft = Path(scratch, database.file)
            if own and _is_sound(database, Path(own, database.file)):
                shutil.copyfile(Path(own, database.file), draft)
            else:
                _download(database, draft)
            draft.replace(folder / database.file)
    return folder


def _download(database: Database, target: Path) -> None:
    tell(f"Fetching {database.file} (once)…")
    try:
        with urlopen(database.url, timeout=_PATIENCE_SECONDS) as response:
            content = response.read(database.size + 1)
    except (OSError, HTTPException) as error:
        reason = str(getattr(error, "reason", error))
        raise _failed(database, reason) from None
    target.write_bytes(content)
    if database.is_cut(content):
        raise _failed(database, f"it was cut short, at byte {len(content):,} of {database.size:,}")
    if not database.is_whole(content):
        raise _failed(database, "another file came in its place, with another SHA-256 digest")


def _failed(database: Database, reason: str) -> SetupError:
    return SetupError(
        f"Could not download the card database {database.file}: {reason}.\nFrom {database.url}\n{_ADVICE}"
    )


def _is_sound(database: Database, path: Path) -> bool:
    try:
        sources.check(database, path)
    except PoolError:
        return False
    return True
