"""Have MkDocs write the site to a folder."""

from __future__ import annotations

import gc
import logging
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from rules_site.tools.reporting import MOST_LINES, shortened
from rules_site.tools.stopping import tell
from rules_site.tools.writing import alone_in

#: Says that a folder is ours until its 404 page does. MkDocs spares hidden files when it empties the folder.
_UNFINISHED = ".holocron-building"


def build(root: Path, target: Path, only: Sequence[str]) -> int:
    """Build a project, strictly unless it is a draft of `only` a few pages, and give the exit status."""
    mark = target / _UNFINISHED
    try:
        if not _may_be_erased(target):
            tell(shortened(f"{target} holds something other than a built site, which building would erase."))
            return 2
        target.mkdir(parents=True, exist_ok=True)
        mark.touch()
    except OSError as error:
        tell(shortened(f"The site cannot be written to {target}: {error.strerror}."))
        return 2
    status = 1
    try:
        with alone_in(root):
            pass  # so as not to build from half an import
        status = _run_mkdocs(root, target.resolve(), only)
    finally:
        with suppress(OSError):
            if not status or list(target.iterdir()) == [mark]:
                mark.unlink()
    return status


def _may_be_erased(target: Path) -> bool:
    if not target.is_dir():
        return not target.exists()
    return not any(target.iterdir()) or any((target / name).is_file() for name in ("404.html", _UNFINISHED))


def _run_mkdocs(root: Path, target: Path, only: Sequence[str]) -> int:
    os.environ.update(NO_MKDOCS_2_WARNING="1", HOLOCRON_ONLY=" ".join(only))
    gc.set_threshold(100_000)  # at its usual pace, the collector takes a fifth of the build
    from mkdocs.commands import build as command
    from mkdocs.config import load_config
    from mkdocs.exceptions import MkDocsException

    log, printer = logging.getLogger("mkdocs"), _Printer()
    log.setLevel(logging.ERROR if only else logging.INFO)
    log.addHandler(printer)
    try:
        config = load_config(str(root / "mkdocs.yml"), strict=not only, site_dir=str(target))
        config.plugins.on_startup(command="build", dirty=False)
        command.build(config)
        config.plugins.on_shutdown()
    except MkDocsException as error:
        tell(shortened(error.format_message()))
        return 1
    finally:
        log.removeHandler(printer)
    return 0


class _Printer(logging.Handler):
    """Prints the log's first lines, and the error that ends it."""

    count = 0

    def emit(self, record: logging.LogRecord) -> None:
        self.count += 1
        if self.count <= MOST_LINES or record.levelno >= logging.ERROR:
            first, *others = record.getMessage().split("\n")
            tell(shortened(f"{record.levelname:8}-  {first}"), *map(shortened, others[-MOST_LINES:]))
        elif self.count == MOST_LINES + 1:
            tell("… The other warnings are not shown.")
