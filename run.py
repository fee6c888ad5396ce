#!/usr/bin/env python3
"""Holocron's one entry point. Each command first sets up whatever it needs.

python3 run.py serve [--port N]        build the site and serve it on this machine
python3 run.py build [--site-dir DIR]  write the site to site/
python3 run.py test [PYTEST ARGS]      lint, types, doctests, unit and browser tests; with arguments, only those tests
python3 run.py translate COMMAND       the translators' tools
python3 run.py bench NAME              run benchmarks/NAME.py

With --all-cards, serve and build fetch the card databases once, and the site has every card.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Holocron needs Python 3.11 or later. Run this again with one.")

from rules_site.tools import programs, stopping
from rules_site.tools.programs import SetupError
from rules_site.tools.writing import alone_in

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv" / "python{}.{}".format(*sys.version_info)
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def main(command: str = "", *arguments: str) -> int:
    if command in ("serve", "build", "translate"):
        install("site")
        return python("-m", "rules_site", command, *arguments, cwd=Path.cwd(), hand_over=True)
    if command == "test":
        return test(arguments)
    if command == "bench" and arguments:
        install("benchmarks")
        need_chromium()
        return python("-m", f"benchmarks.{arguments[0]}", *arguments[1:])
    print(__doc__)
    return 0 if command in ("-h", "--help") else 2


def test(chosen: tuple[str, ...]) -> int:
    # The tests start hundreds of processes, each of which would otherwise compile all that it imports.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    checks = [("ruff", "check"), ("ruff", "format", "--check"), ("mypy",), ("rules_site", "translate", "check")]
    beside_the_build = ThreadPoolExecutor(1)
    with TemporaryDirectory(prefix="holocron-") as site:
        try:
            installed = beside_the_build.submit(need_test_programs)
            install("test")
            statuses = {check: beside_the_build.submit(python, "-m", *check) for check in ([] if chosen else checks)}
            unbuilt = python("-m", "rules_site", "build", "--site-dir", site)
            installed.result()
            failed = [check for check, status in statuses.items() if status.result()]
        finally:
            beside_the_build.shutdown(cancel_futures=True)
        if unbuilt:
            return 1
        if not programs.light_chromium():
            need_chromium()
        os.environ["HOLOCRON_SITE"] = site
        status = python("-m", "pytest", "-q", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal", *chosen)
    for check in failed:
        print(f"This check failed too: {' '.join(check)}", file=sys.stderr)
    return status or len(failed)


@contextmanager
def turn_to_install() -> Iterator[None]:
    """Another thread, or a run on another Python, may be installing programs too, and apt serves one at a time."""
    with alone_in(ROOT / "requirements"):
        yield


def install(group: str) -> None:
    """Make the virtual environment, and install the project and a locked group of requirements in it."""
    requirements = ROOT / "requirements" / f"{group}.txt"
    stamp = ENVIRONMENT / f"{group}.installed"
    wanted = sha256(requirements.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if PYTHON.exists() and stamp.is_file() and stamp.read_text() == wanted:
        return
    print(f"Installing the Python packages in {ENVIRONMENT.relative_to(ROOT)} (once)…", file=sys.stderr, flush=True)
    create: list[str | Path] = [sys.executable, "-m", "venv", ENVIRONMENT]
    try:
        programs.call(create, "make a virtual environment")
    except SetupError:
        with turn_to_install():
            if not programs.from_debian("python3-venv"):
                raise
        programs.call(create, "make a virtual environment")
    purpose = "install the Python packages (this needs the network)"
    programs.call([PYTHON, "-m", "pip", "install", "-q", "--no-compile", "-r", requirements], purpose)
    programs.call([PYTHON, "-m", "pip", "install", "-q", "--no-deps", "-e", ROOT], purpose)
    stamp.write_text(wanted)


def need_chromium() -> None:
    if programs.chromium() or (programs.from_debian("chromium") and programs.chromium()):
        return
    purpose = "get a browser. Install Chromium or Chrome, or set CHROMIUM to its path"
    programs.call([PYTHON, "-m", "playwright", "install", "chromium"], purpose)


@turn_to_install()
def need_test_programs() -> None:
    if not programs.light_chromium():
        programs.from_debian("chromium-headless-shell")
    if not programs.firefox():
        programs.from_debian("firefox-esr")
    if not programs.find("geckodriver"):
        # Without it, Selenium downloads its own, and Firefox too if that is missing.
        programs.from_conda_forge("geckodriver", "geckodriver")
    if not (
        programs.find("msgfmt") or programs.from_debian("gettext") or programs.from_conda_forge("gettext", "gettext")
    ):
        raise SetupError("The tests need GNU gettext (msgfmt and msgcat). Install it, then try again.")
    if not (has_dictionaries() or programs.from_debian("hunspell", "hunspell-fr", "hunspell-pl")):
        raise SetupError("The tests need hunspell with its fr_FR and pl_PL dictionaries. Install them, then try again.")


def has_dictionaries() -> bool:
    hunspell = programs.find("hunspell") or "hunspell"  # Windows does not look in the child's own PATH
    try:
        for dictionary in ("fr_FR", "pl_PL"):
            programs.call([hunspell, "-l", "-d", dictionary, os.devnull], "start hunspell")
    except SetupError:
        return False
    return True


def python(*arguments: str, cwd: Path = ROOT, hand_over: bool = False) -> int:
    """Run the environment's Python. `hand_over` makes it this very process, so that ending one ends the other."""
    os.environ["PATH"] = os.pathsep.join([str(PYTHON.parent), programs.search_path()])
    os.environ["PYTHONUTF8"] = "1"  # Windows would write Polish in a code page that lacks its letters
    if hand_over and os.name == "posix":
        os.execv(PYTHON, [str(PYTHON), *arguments])
    return stopping.call([PYTHON, *arguments], cwd=cwd)


def command_line() -> int:
    try:
        return main(*sys.argv[1:])
    except SetupError as error:
        stopping.tell(str(error))
        return 1


if __name__ == "__main__":
    sys.exit(stopping.to_the_end(command_line))
