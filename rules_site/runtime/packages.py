"""The npm packages that the site is built from, at the versions of `package-lock.json`."""

from __future__ import annotations

import shutil
import sys
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from pathlib import Path

from rules_site.runtime import node
from rules_site.tools import programs

HERE = Path(__file__).parent


def digest(contents: Iterable[bytes]) -> str:
    """A short name for some contents."""
    return sha256(b"".join(sha256(content).digest() for content in contents)).hexdigest()[:12]


@cache
def installed(manifest: Path = HERE) -> Path:
    """The `node_modules` of a folder's lock file, installed in the cache on first use."""
    files = [manifest / "package.json", manifest / "package-lock.json"]

    def install(folder: Path) -> None:
        print("Fetching the npm packages (once)…", file=sys.stderr, flush=True)
        for file in files:
            shutil.copy(file, folder)
        purpose = "fetch the npm packages (this needs the network)"
        node.npm("ci", "--ignore-scripts", "--no-audit", "--no-fund", purpose=purpose, cwd=folder)

    return programs.cached(f"npm-{digest(file.read_bytes() for file in files)}", install) / "node_modules"


def run_script(name: str, *arguments: str | Path, purpose: str) -> str:
    """Run one of this folder's scripts under Node. Its first argument is where the packages are."""
    return node.run(HERE / name, installed(), *arguments, purpose=purpose)
