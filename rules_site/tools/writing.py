"""Change several files of a folder, all or none.

The new files, and copies of the old, are first written out in a hidden folder. A journal there then lists them, they
take their places, and the journal goes. While there is a journal the change is not made, and can be undone from it:
at once after a failure, or by the next command after a kill.
"""

from __future__ import annotations

import json
import os
import shutil
import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from rules_site.tools.stopping import tell, uninterrupted

if sys.platform != "win32":
    import fcntl

_DRAFTS = ".holocron-unfinished"
_JOURNAL = "journal.json"


class HalfWritten(OSError):
    """Some files were changed, and could not be put back."""


@contextmanager
def alone_in(root: Path) -> Iterator[None]:
    """Wait until no other command works in a project, and have it whole."""
    with ExitStack() as held:
        if sys.platform != "win32":
            with suppress(OSError):  # some network drives have no locks
                folder = os.open(root, os.O_RDONLY)
                held.callback(os.close, folder)
                fcntl.flock(folder, fcntl.LOCK_EX)
        recover(root)
        yield


def recover(root: Path) -> None:
    """Undo what a command that was killed left half done in a folder."""
    with uninterrupted():
        if _undo(root):
            tell("An earlier command was killed while it changed files. They are back as they were before it.")


def differing(texts: Mapping[Path, str]) -> dict[Path, bytes]:
    """The contents of those files that these texts would change."""
    contents = {path: text.encode() for path, text in texts.items()}
    return {path: data for path, data in contents.items() if not path.is_file() or path.read_bytes() != data}


def write_all(root: Path, contents: Mapping[Path, bytes]) -> None:
    """Write files under `root`. If this fails, they are as they were, unless it raises `HalfWritten`."""
    if not contents:
        return
    drafts = root / _DRAFTS
    new_folders = sorted({each for path in contents for each in path.parents if not each.exists()}, reverse=True)
    try:
        root.mkdir(parents=True, exist_ok=True)
        drafts.mkdir()
        for number, (path, data) in enumerate(contents.items()):
            _write(drafts / f"{number}.new", data)
            if path.exists():
                _write(drafts / f"{number}.old", path.read_bytes())
                shutil.copystat(path, drafts / f"{number}.old")
                shutil.copymode(path, drafts / f"{number}.new")
        journal = {
            "files": {path.relative_to(root).as_posix(): _fingerprint(data) for path, data in contents.items()},
            "folders": [each.relative_to(root).as_posix() for each in new_folders if root in each.parents],
        }
        _write(drafts / "journal.new", json.dumps(journal).encode())
        (drafts / "journal.new").replace(drafts / _JOURNAL)
        for number, path in enumerate(contents):
            path.parent.mkdir(parents=True, exist_ok=True)
            _put_in_place(drafts / f"{number}.new", path)
        (drafts / _JOURNAL).unlink()
    except BaseException:
        _undo(root)
        _remove_if_empty(new_folders)
        raise
    shutil.rmtree(drafts, ignore_errors=True)


def _undo(root: Path) -> bool:
    """Put back the files of an unfinished change, if there is one, but for any that was edited since."""
    drafts = root / _DRAFTS
    unfinished = (drafts / _JOURNAL).is_file()
    try:
        if unfinished:
            journal = json.loads((drafts / _JOURNAL).read_bytes())
            for number, (name, written) in enumerate(journal["files"].items()):
                path, old = _inside(root, name), drafts / f"{number}.old"
                placed = not (drafts / f"{number}.new").exists()
                if placed and path.is_file() and _fingerprint(path.read_bytes()) == written:
                    _put_back(old, path)
            _remove_if_empty([_inside(root, name) for name in journal["folders"]])
            (drafts / _JOURNAL).unlink()
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        advice = f"Mend that, and the next command puts them back from {drafts}."
        raise HalfWritten(f"Some files are changed, and could not be put back: {error}. {advice}") from error
    shutil.rmtree(drafts, ignore_errors=True)
    return unfinished


def _put_in_place(draft: Path, path: Path) -> None:
    try:
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from error


def _put_back(old: Path, path: Path) -> None:
    if old.exists():
        old.replace(path)
    else:
        path.unlink()


def _inside(root: Path, name: str) -> Path:
    if Path(name).anchor or ".." in Path(name).parts:
        raise ValueError(f"the journal names {name}, which is outside its folder")
    return root / name


def _write(path: Path, data: bytes) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _remove_if_empty(folders: list[Path]) -> None:
    for folder in folders:
        with suppress(OSError):
            folder.rmdir()


def _fingerprint(data: bytes) -> str:
    return sha256(data).hexdigest()
