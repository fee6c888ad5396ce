"""The `rules-site` command: serve, build and translate the site."""

from __future__ import annotations

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from http.server import ThreadingHTTPServer
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import NoReturn

from rules_site.tools import building, stopping
from rules_site.tools.programs import SetupError
from rules_site.tools.reporting import shortened
from rules_site.tools.server import server

_PACKAGE = Path(__file__).resolve().parent
_USUAL_PORT = 8000


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, on the checkout that we are in, else on the pages that the package carries."""
    return stopping.to_the_end(lambda: _run(list(sys.argv[1:] if argv is None else argv)))


def _run(words: list[str]) -> int:
    if not find_spec("mkdocs"):
        print("rules-site needs the [site] extra: install the package again with it.", file=sys.stderr)
        return 1
    root = _checkout()
    if root and (root / "rules_site").is_dir() and root != _PACKAGE.parent:
        # A checkout's pages are built with that checkout's rules, not with those that were installed.
        return _call_the_code_in(root, *words)
    arguments = _parser().parse_args(words)
    carried = _PACKAGE.parent if (_PACKAGE.parent / "mkdocs.yml").is_file() else _PACKAGE / "project"
    return int(arguments.run(arguments, root or carried))


def build(arguments: Namespace, root: Path) -> int:
    """Write the site. Any warning fails the build, unless it is a draft of a few pages."""
    if not _has_cards(arguments):
        return 2
    target = Path(arguments.site_dir or (_checkout() or Path()) / "site").absolute()
    return building.build(root, target, arguments.only)


def serve(arguments: Namespace, root: Path) -> int:
    """Build the site, serve it, and build it again whenever a source changes."""
    if not _has_cards(arguments):
        return 2
    with TemporaryDirectory(prefix="holocron-") as folder:
        served = Path(folder, "served")
        try:
            listening = _listen(served, arguments.port)
        except (OSError, OverflowError) as error:
            stopping.tell(shortened(f"Cannot listen on port {arguments.port}: {error}"))
            return 2
        with listening:
            return _keep_serving(listening, served, arguments.only, root)


def _has_cards(arguments: Namespace) -> bool:
    from rules_site.tools import cards  # it loads the rules, which `--help` does without

    try:
        cards.prepare(fetch=arguments.all_cards)
    except SetupError as error:
        stopping.tell(str(error))
        return False
    return True


def _keep_serving(listening: ThreadingHTTPServer, served: Path, only: list[str], root: Path) -> int:
    from rules_site.tools.watching import watching  # needs the [site] extra, which `main` has checked

    with watching(root) as wait_for_change:
        if status := _build_into(served, only):
            return status
        Thread(target=listening.serve_forever, daemon=True).start()
        try:
            print(f"Holocron is at http://127.0.0.1:{listening.server_port}/ (Ctrl+C stops it)", flush=True)
            while True:
                wait_for_change()
                status = _build_into(served, only)
                print("The last good build is still served." if status else "Built again: reload the page.", flush=True)
        finally:
            listening.shutdown()


class _Parser(ArgumentParser):
    """Its complaints quote what was typed, which may be of any length."""

    def error(self, message: str) -> NoReturn:
        super().error(shortened(message))


def _parser() -> ArgumentParser:
    parser = _Parser(prog="rules-site", description="Holocron's site.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    serving = commands.add_parser("serve", help="build the site and serve it on this machine")
    serving.add_argument("--port", type=int, help=f"by default {_USUAL_PORT}, or any free one if that is taken")
    serving.set_defaults(run=serve)
    writing = commands.add_parser("build", help="write the site to a folder")
    writing.add_argument("--site-dir", help="where to write it; by default site/")
    writing.set_defaults(run=build)
    for each in (serving, writing):
        each.add_argument("--only", nargs="+", default=[], metavar="PAGE", help="a quick draft of a few pages")
        each.add_argument("--all-cards", action="store_true", help="fetch the card databases once, and use every card")
    from rules_site.translate import cli as translate  # needs the [site] extra, which `main` has checked

    translating = commands.add_parser("translate", help="track, export, import and check translations")
    translating.set_defaults(run=translate.run)
    translate.add_arguments(translating)
    return parser


def _checkout() -> Path | None:
    here = Path.cwd().resolve()
    return next(
        (each for each in (here, *here.parents) if (each / "docs/en").is_dir() and (each / "mkdocs.yml").is_file()),
        None,
    )


def _call_the_code_in(folder: Path, *words: str) -> int:
    path = os.pathsep.join(filter(None, [str(folder), os.environ.get("PYTHONPATH")]))
    return stopping.call([sys.executable, "-P", "-m", "rules_site", *words], env=os.environ | {"PYTHONPATH": path})


def _listen(folder: Path, port: int | None) -> ThreadingHTTPServer:
    try:
        return server(folder, _USUAL_PORT if port is None else port)
    except OSError:
        if port is not None:
            raise
        return server(folder)


def _build_into(served: Path, only: list[str]) -> int:
    """Build with today's code beside what is being served, then swap, so that no request meets half a site."""
    with TemporaryDirectory(dir=served.parent) as scratch:
        draft = ["--only", *only] if only else []
        status = _call_the_code_in(_PACKAGE.parent, "build", "--site-dir", str(Path(scratch, "new")), *draft)
        if not status:
            if served.exists():
                served.rename(Path(scratch, "old"))
            Path(scratch, "new").rename(served)
        return status
