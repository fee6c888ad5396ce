"""Tell when a project's sources have changed."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event

from watchdog import events
from watchdog.observers import Observer

_FOLDERS = ("docs", "includes", "rules_py", "rules_site", "terms", "translations")
_CHANGES = [
    events.FileCreatedEvent,
    events.FileModifiedEvent,
    events.FileDeletedEvent,
    events.FileMovedEvent,
    events.DirCreatedEvent,
    events.DirDeletedEvent,
    events.DirMovedEvent,
]
#: Saving a file or switching branches is a burst of events, which is over after so many seconds without one.
_QUIET = 0.2


@contextmanager
def watching(root: Path) -> Iterator[Callable[[], None]]:
    """Gives a function that waits until a source has changed since it last returned."""
    sources = _Sources(root)
    with Observer() as observer:
        observer.schedule(sources, root, event_filter=_CHANGES)
        for folder in filter(Path.is_dir, map(root.joinpath, _FOLDERS)):
            observer.schedule(sources, folder, recursive=True, event_filter=_CHANGES)
        yield sources.wait


def is_source(path: Path) -> bool:
    """Whether the build reads a path of the project. Python's caches and an editor's scratch files are not read.

    >>> [is_source(Path(name)) for name in ("mkdocs.yml", "docs/fr/about.md", "docs/fr/.about.md.swp", "site")]
    [True, True, False, False]
    """
    scratch = any(name.startswith((".", "__pycache__")) or name.endswith("~") for name in path.parts)
    return not scratch and any(path.is_relative_to(name) for name in ("mkdocs.yml", *_FOLDERS))


class _Sources(events.FileSystemEventHandler):
    def __init__(self, root: Path) -> None:
        self.root, self.changed = root, Event()

    def on_any_event(self, event: events.FileSystemEvent) -> None:
        paths = (os.fsdecode(path) for path in (event.src_path, event.dest_path) if path)
        if any(is_source(Path(os.path.relpath(path, self.root))) for path in paths):
            self.changed.set()

    def wait(self) -> None:
        while not self.changed.wait(1):  # on Windows, Ctrl+C cannot interrupt a wait that has no end
            pass
        while self.changed.wait(_QUIET):
            self.changed.clear()
