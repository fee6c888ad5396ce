"""What Windows and GitHub's runners do, as far as this machine can show it."""

import os
import re
import socket
import sys

import pytest

from rules_site.tools import programs
from rules_site.tools.server import server
from tests.support.browser import ROOT

#: The first release of each Action that runs on Node 24.
ACTIONS = {
    "actions/checkout": 5,
    "actions/configure-pages": 6,
    "actions/deploy-pages": 5,
    "actions/setup-python": 6,
    "actions/upload-pages-artifact": 5,
    "mamba-org/setup-micromamba": 3,
}


def test_no_action_is_built_for_node_20():
    workflows = "".join(path.read_text("utf-8") for path in (ROOT / ".github/workflows").iterdir())
    used = re.findall(r"uses: (\S+)@v(\d+)", workflows)
    assert {name for name, version in used if int(version) >= ACTIONS[name]} == set(ACTIONS)


@pytest.mark.parametrize(("platform", "reuses"), [("win32", False), ("linux", True)])
def test_on_windows_the_server_does_not_share_a_port(platform, reuses, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "platform", platform)
    with server(tmp_path) as listening:
        assert bool(listening.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) == reuses


@pytest.mark.parametrize("folder", ["bin", "Scripts", "Library/bin"])
def test_a_program_is_found_wherever_conda_puts_it(folder, monkeypatch, tmp_path):
    monkeypatch.setenv("HOLOCRON_CACHE", str(tmp_path))
    program = tmp_path / "programs/gettext" / folder / ("ours.exe" if os.name == "nt" else "ours")
    program.parent.mkdir(parents=True)
    program.touch(mode=0o755)
    assert program.samefile(programs.find("ours"))


def test_what_a_program_prints_is_read_as_utf_8_whatever_the_code_page(monkeypatch):
    monkeypatch.setattr("locale.getencoding", lambda: "cp1252")
    printing = "import sys; sys.stdout.buffer.write('os\\u0142ona'.encode())"
    assert programs.call([sys.executable, "-c", printing], "print") == "osłona"
