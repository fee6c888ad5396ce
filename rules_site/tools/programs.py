"""Run programs, find those that the tests need, and install the missing ones where that can be done.

`run.py` uses this before anything is installed, so it imports the standard library only.
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

#: Where a conda environment keeps its programs: the last two are Windows'.
_PROGRAM_FOLDERS = ("bin", "Scripts", "Library/bin")


class SetupError(Exception):
    """Something that is needed is missing, and could not be installed. The message says what to do."""


def cache() -> Path:
    """The folder for what is downloaded or compiled once. It is safe to delete."""
    default = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "holocron"
    return Path(os.environ.get("HOLOCRON_CACHE") or default).resolve()


def cached(name: str, fill: Callable[[Path], object]) -> Path:
    """A folder of the cache, filled on first use. It appears whole or not at all, so builds may run side by side."""
    folder = cache() / name
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        draft = Path(mkdtemp(prefix="draft-", dir=folder.parent))
        try:
            fill(draft)
            draft.rename(folder)
        except OSError:
            if not folder.is_dir():
                raise
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    return folder


def find(*names: str) -> str | None:
    """The first of these programs that is on the path, or that we installed."""
    return next(filter(None, (shutil.which(name, path=search_path()) for name in names)), None)


def chromium() -> str | None:
    """The browser that `CHROMIUM` names, else the system's Chromium or Chrome."""
    return os.environ.get("CHROMIUM") or find("chromium", "chromium-browser", "google-chrome")


def light_chromium() -> str | None:
    """For the tests: Chromium's headless shell where there is one, which opens a profile in a third of the time."""
    return os.environ.get("CHROMIUM") or find("chromium-headless-shell") or chromium()


def firefox() -> str | None:
    """The browser that `FIREFOX` names, else the system's Firefox."""
    return os.environ.get("FIREFOX") or find("firefox-esr", "firefox")


def search_path() -> str:
    """`PATH`, with the programs that we installed in front."""
    installed = [folder for name in _PROGRAM_FOLDERS for folder in sorted(cache().glob(f"programs/*/{name}"))]
    return os.pathsep.join([*map(str, installed), os.environ.get("PATH", "")])


def call(
    command: Sequence[str | Path],
    purpose: str,
    *,
    cwd: Path | None = None,
    variables: Mapping[str, str] | None = None,
    by: Callable[..., subprocess.CompletedProcess[Any]] = subprocess.run,
) -> str:
    """Run a program quietly and return what it printed. A failure says what it was for."""
    environment = {**os.environ, "PATH": search_path(), **(variables or {})}
    try:
        done = by(command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8", errors="replace")
    except OSError as error:
        raise SetupError(f"Could not {purpose}: {error}") from error
    if done.returncode:
        raise SetupError(f"Could not {purpose}:\n{(done.stdout + done.stderr).strip()[-3000:]}")
    return str(done.stdout)


def from_debian(*packages: str) -> bool:
    """Install Debian packages, if this user may do so without being asked for a password."""
    if sys.platform == "win32" or not find("apt-get"):
        return False
    become = [] if os.geteuid() == 0 else ["sudo", "-n"]
    apt = [*become, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-q", "-y"]
    return _install(packages, [*apt, "update"], [*apt, "install", "--no-install-recommends", *packages])


def from_conda_forge(name: str, package: str) -> bool:
    """Install a package of conda-forge in the cache, if one of its clients is here."""
    client = find("micromamba", "mamba", "conda")
    folder = str(cache() / "programs" / name)
    create = ["create", "-y", "-q", "-p", folder, "--override-channels", "-c", "conda-forge", package]
    return client is not None and _install([package], [client, *create])


def _install(packages: Sequence[str], *commands: Sequence[str]) -> bool:
    print(f"Installing {', '.join(packages)}…", file=sys.stderr, flush=True)
    try:
        for command in commands:
            call(command, f"install {', '.join(packages)}")
    except SetupError as error:
        print(error, file=sys.stderr)
        return False
    return True
