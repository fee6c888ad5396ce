"""`rules-site` as a process of its own, on which things can be made to go wrong."""

import os
import subprocess
import sys
from pathlib import Path

from tests.support.browser import ROOT

ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT)}
ON_RENAME = """
import errno, os, signal
renames = []
def rename(source, target, real=os.replace):
    real(source, target)
    renames.append(target)
    if len(renames) == {nth}:
        {act}
os.replace = rename
"""


def command(*words, setup=""):
    """The command line, with some Python to run first in the same process."""
    return [
        sys.executable,
        "-c",
        f"{setup}\nfrom rules_site.cli import main\nraise SystemExit(main())",
        *map(str, words),
    ]


def finished(line, cwd, **streams):
    """Run a command, which must not print a traceback. Unless they are given, its two streams are read as one."""
    streams = streams or {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    done = subprocess.run(line, cwd=cwd, env=ENVIRONMENT, encoding="utf-8", timeout=300, **streams)
    done.said = (done.stdout or "") + (done.stderr or "")
    assert "Traceback" not in done.said
    assert "Exception ignored" not in done.said
    return done


def with_dead_output(line, cwd, kind):
    """Run a command whose standard output is a pipe that nobody reads, a full disk, or closed."""
    if kind == "closed":
        return finished(["sh", "-c", '"$@" <&- >&-', "sh", *line], cwd, stderr=subprocess.PIPE)
    reader, pipe = os.pipe()
    os.close(reader)
    with os.fdopen(pipe, "wb") as unread, Path("/dev/full").open("wb") as full:
        return finished(line, cwd, stdout=unread if kind == "pipe" else full, stderr=subprocess.PIPE)
