"""A database that is missing, cut or wrong is named as such, and so is a download that fails."""

import os
import shutil
import sys
from hashlib import sha256
from pathlib import Path

import pytest

from rules_py import ask, pool
from rules_py.pool import VARIABLE, sources
from rules_py.pool.sources.databases import DATABASES, Database
from rules_site import cli
from rules_site.tools import cards, programs
from rules_site.tools.programs import SetupError
from tests.support.browser import ROOT, Host
from tests.support.commands import finished

MINIS, CCG = (each.file for each in DATABASES.values())
START = DATABASES["minis"].start
FAULTS = {
    "no folder": (None, None, "is missing"),
    "empty folder": ("notes.txt", b"", "is missing"),
    "empty file": (MINIS, b"", "cut short, at byte 0 of 253952"),
    "cut": (MINIS, START + bytes(985), "cut short, at byte 1000 of 253952"),
    "another version": (MINIS, START + bytes(300_000), "of another version"),
    "a web page": (MINIS, b"<!doctype html>", "another kind of file"),
    "a folder": (MINIS, None, "cannot be read"),
}


@pytest.fixture(params=FAULTS)
def fault(request, tmp_path, monkeypatch):
    """What the message must say of a folder with this fault."""
    name, content, said = FAULTS[request.param]
    folder = tmp_path / "cards"
    if name:
        folder.mkdir()
        (folder / name).mkdir() if content is None else (folder / name).write_bytes(content)
    monkeypatch.setenv(VARIABLE, str(folder))
    return said


def odds(attacker, lang="en"):
    return ask({"calculator": "minis.odds", "attacker": attacker, "target": "Stormtrooper"}, lang)


def test_a_question_about_a_later_card_is_told_the_fault(fault):
    assert fault in odds("Yoda")["error"]["text"]
    assert len({odds("Zam Wesell", lang)["error"]["text"] for lang in ("en", "fr", "pl")}) == 3
    assert "result" in odds("Han Solo")


@pytest.mark.parametrize("command", ["build", "serve"])
def test_a_build_is_told_the_fault_and_leaves_the_last_site(fault, command, tmp_path, capsys, monkeypatch):
    site = tmp_path / "site"
    site.mkdir()
    (site / "404.html").write_text("the last good build")
    monkeypatch.chdir(ROOT)
    assert cli.main([command, *["--site-dir", str(site)] * (command == "build")]) == 2
    assert fault in capsys.readouterr().err
    assert [path.read_text() for path in site.iterdir()] == ["the last good build"]


def test_the_command_line_is_told_the_fault(tmp_path):
    line = ["env", f"{VARIABLE}={tmp_path}", sys.executable, "-m", "rules_py", "odds", "Yoda", "Ewok"]
    done = finished(line, ROOT)
    assert (done.returncode, "is missing" in done.said, "Traceback" in done.said) == (2, True, False)


def test_a_build_checks_the_other_games_database_too(tmp_path, monkeypatch):
    (tmp_path / CCG).write_text('[{"cardId": ')
    monkeypatch.setenv(VARIABLE, str(tmp_path))
    with pytest.raises(SetupError, match=f"{CCG}.*cut short"):
        cards.prepare(fetch=False)
    assert pool.origin("minis") == "", "the game whose file is not there has its core"


@pytest.mark.usefixtures("whole_pool")
def test_the_rows_are_cached_outside_the_checkout_and_a_spoilt_cache_is_made_again(tmp_path, monkeypatch):
    monkeypatch.setenv("HOLOCRON_CACHE", str(tmp_path))
    assert sources.cache() == programs.cache()
    lines = pool.lines("minis", pool.origin("minis"))
    [kept] = (tmp_path / "pool").iterdir()
    whole = kept.read_bytes()
    kept.write_bytes(whole[:5000])
    assert pool.lines("minis", pool.origin("minis")) == lines
    assert kept.read_bytes() == whole


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    """A server on this machine with two made-up databases, which stand in for the real ones."""
    (tmp_path / "served").mkdir()
    monkeypatch.setenv("HOLOCRON_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv(VARIABLE, "")
    with Host(tmp_path / "served") as host:
        for game, real in list(DATABASES.items()):
            content = real.start + game.encode() * 500
            (host.folder / real.file).write_bytes(content)
            made_up = Database(host.url + real.file, len(content), sha256(content).hexdigest(), real.start)
            monkeypatch.setitem(DATABASES, game, made_up)
        yield host


def test_all_cards_fetches_each_file_once_and_again_if_it_is_spoilt(mirror):
    cards.prepare(fetch=False)
    assert not mirror.requests
    for _ in range(2):
        cards.prepare(fetch=True)
    folder = Path(os.environ[VARIABLE])
    assert [path.rpartition("/")[2] for path, _ in mirror.requests] == [MINIS, CCG]
    assert pool.origin("minis") == str(folder / MINIS)
    (folder / CCG).write_text("spoilt")
    cards.prepare(fetch=True)
    assert (len(mirror.requests), (folder / CCG).read_bytes()) == (3, (mirror.folder / CCG).read_bytes())


def test_all_cards_fetches_only_what_the_named_folder_lacks(mirror, tmp_path, monkeypatch):
    shutil.copy(mirror.folder / MINIS, tmp_path)
    monkeypatch.setenv(VARIABLE, str(tmp_path))
    cards.prepare(fetch=True)
    assert [path.rpartition("/")[2] for path, _ in mirror.requests] == [CCG]
    assert pool.origin("minis")


FAILURES = {
    "gone": (lambda host: (host.folder / MINIS).unlink(), "not found"),
    "cut": (lambda host: setattr(host, "cutting", MINIS), "cut short"),
    "replaced": (lambda host: (host.folder / MINIS).write_text("<html>Log in"), "another file came"),
    "hung up": (lambda host: setattr(host, "stopped", True), "closed connection"),
}


@pytest.mark.parametrize("failure", FAILURES)
def test_a_failed_download_is_told_keeps_nothing_and_leaves_the_last_site(
    mirror, failure, tmp_path, capsys, monkeypatch
):
    spoil, reason = FAILURES[failure]
    spoil(mirror)
    site = tmp_path / "site"
    site.mkdir()
    (site / "404.html").write_text("the last good build")
    monkeypatch.chdir(ROOT)
    assert cli.main(["build", "--all-cards", "--site-dir", str(site)]) == 2
    said = capsys.readouterr().err
    assert f"Could not download the card database {MINIS}" in said
    assert reason in said.lower()
    assert [path.read_text() for path in site.iterdir()] == ["the last good build"]
    assert not list((tmp_path / "cache/cards").iterdir())


def test_the_published_site_has_all_cards():
    assert "run.py build --all-cards" in (ROOT / ".github/workflows/publish.yml").read_text()


def test_someone_elses_pyodide_has_the_core(monkeypatch):
    monkeypatch.setattr("rules_py.pool._IN_BROWSER", True)
    monkeypatch.delenv(pool.VARIABLE, raising=False)
    assert [pool.origin(game) for game in ("minis", "ccg")] == ["", ""]
