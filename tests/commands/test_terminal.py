"""Whatever the terminal does to a command, it ends with a line at most, and never with a traceback."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.browser import ROOT

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell and its signals")
RULES_PY = [sys.executable, "-m", "rules_py"]
SHORT = ["squad", "--list", "Han Solo"]
LONG = ["odds", "Boba Fett", "hp=9999,defense=15", "--attacks", "100", "--json"]


def in_shell(arguments, redirection):
    command = ["sh", "-c", f'exec "$@" {redirection}', "sh", *RULES_PY, *arguments]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    return done.returncode, done.stderr


@pytest.mark.parametrize("arguments", [SHORT, LONG, ["--help"]])
def test_a_closed_pipe_is_left_quietly(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    buffered = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    done = subprocess.run([*RULES_PY, *arguments], cwd=ROOT, stdout=writer, stderr=subprocess.PIPE, env=buffered)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("arguments", [SHORT, LONG])
def test_a_full_disk_gets_one_line(arguments):
    assert in_shell(arguments, ">/dev/full") == (1, "No space left on device.\n")
    assert in_shell(arguments, ">/dev/full 2>&1") == (1, "")


def test_a_closed_output_is_no_success():
    assert in_shell(SHORT, ">&-") == (1, "Standard output is closed.\n")


def test_a_closed_input_is_a_file_that_cannot_be_read():
    status, said = in_shell(["squad", "-"], "<&-")
    assert (status, said.count("\n")) == (2, 1)
    assert "Standard input is closed" in said


def test_ctrl_c_gets_one_line(tmp_path):
    os.mkfifo(fifo := tmp_path / "list")
    waiting = subprocess.Popen([*RULES_PY, "squad", fifo], cwd=ROOT, stderr=subprocess.PIPE, text=True)
    with fifo.open("w"):  # returns once the command has opened the other end
        waiting.send_signal(signal.SIGINT)
        said = waiting.communicate(timeout=60)[1]
    assert (waiting.returncode, said) == (130, "Interrupted.\n")
