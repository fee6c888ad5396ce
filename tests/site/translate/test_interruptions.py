"""A command that writes does all of it or none, and says which, whatever stops it."""

import subprocess
import time

import pytest

from rules_site.tools import writing
from tests.support.commands import ENVIRONMENT, ON_RENAME, command, finished, with_dead_output
from tests.support.translations import translate

FR = "docs/fr/minis/shooting.md"
FULL_DISK = "raise OSError(errno.ENOSPC, 'No space left on device')"
KILL = "os.kill(os.getpid(), signal.SIGKILL)"


@pytest.fixture
def commands(checkout, export):
    """Each command that writes, with at least two files to write."""
    checkout.write("mkdocs.yml", "")
    checkout.write("docs/en/range.md", "# Range { #range }\n")
    checkout.write("docs/fr/range.md", "# Portée { #range }\n")
    checkout.edit("docs/en/minis/shooting.md", "Counts as 2", "Counts twice")
    page, messages = export(), export("fr", "messages")
    translate(page, {"#cover/7": "Tendez une ficelle."})
    translate(messages, {"map.hit": "{name} fait mouche."})
    return {
        "import": ["translate", "import", "fr", messages.parent],
        "export": ["translate", "export", "fr", checkout.root / "out/fr"],
        "accept": ["translate", "accept", "fr"],
        "withdraw": ["translate", "withdraw", "minis/shooting"],
        "add": ["translate", "add", "de"],
    }


def everything(checkout):
    """Hidden files and empty folders too."""
    return {path: path.is_file() and path.read_bytes() for path in checkout.root.rglob("*")}


def stopped(checkout, words, act, nth=2):
    return finished(command(*words, setup=ON_RENAME.format(nth=nth, act=act)), checkout.root)


@pytest.mark.parametrize("name", ["import", "export", "accept", "withdraw", "add"])
def test_a_failure_half_way_leaves_everything_as_it_was(checkout, commands, name):
    before = everything(checkout)
    done = stopped(checkout, commands[name], FULL_DISK)
    assert (done.returncode, everything(checkout)) == (2, before)
    assert done.said.endswith("\nNothing was changed.\n")
    assert "No space left" in done.said


def test_a_disk_that_takes_no_more_changes_nothing(checkout, commands):
    before = everything(checkout)
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (600, 600))"
    done = finished(command(*commands["import"], setup=limit), checkout.root)
    assert (done.returncode, "File too large" in done.said, everything(checkout)) == (2, True, before)


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_while_files_take_their_places_lets_the_import_finish(checkout, commands, name):
    done = stopped(checkout, commands["import"], f"os.kill(os.getpid(), signal.{name})")
    assert (done.returncode, done.said.endswith("3 files changed.\n")) == (0, True)
    assert checkout.run(*commands["import"][1:]).said.endswith("0 files changed.\n")
    assert not list(checkout.root.rglob(".*"))


@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", 143)])
def test_a_signal_before_that_changes_nothing_and_says_so(checkout, commands, name, status):
    before = everything(checkout)
    setup = f"import signal, rules_site.translate.po as po; po.read = lambda *_: signal.raise_signal(signal.{name})"
    done = finished(command(*commands["import"], setup=setup), checkout.root)
    assert (done.returncode, done.said, everything(checkout)) == (
        status,
        "Nothing was changed.\nInterrupted.\n",
        before,
    )


@pytest.mark.parametrize(("name", "nth"), [("import", 1), ("import", 2), ("import", 4), ("add", 3)])
def test_after_a_kill_the_next_command_undoes_what_was_begun(checkout, commands, name, nth):
    before = everything(checkout)
    assert stopped(checkout, commands[name], KILL, nth).returncode == -9
    assert "They are back as they were" in checkout.run("status").said
    assert everything(checkout) == before


def test_a_file_that_was_edited_after_the_kill_is_left_alone(checkout, commands):
    stopped(checkout, commands["import"], KILL)
    checkout.edit(FR, "une ficelle", "un lacet")
    checkout.run("status")
    assert "un lacet" in checkout.read(FR)
    assert not list(checkout.root.rglob(".*"))


def test_an_export_that_was_killed_can_be_made_again(checkout, commands):
    stopped(checkout, commands["export"], KILL)
    assert checkout.run(*commands["export"][1:]).status == 0
    assert sorted(path.name for path in (checkout.root / "out/fr").iterdir()) == ["messages.po", "minis", "range.po"]


def test_a_command_waits_for_one_that_is_at_work(checkout, commands):
    with writing.alone_in(checkout.root):
        waiting = subprocess.Popen(command(*commands["import"]), cwd=checkout.root, env=ENVIRONMENT)
        assert finished(command("translate", "--help"), checkout.root).returncode == 0
        time.sleep(1)
        assert (waiting.poll(), "ficelle" in checkout.read(FR)) == (None, False)
    assert (waiting.wait(60), "ficelle" in checkout.read(FR)) == (0, True)


@pytest.mark.parametrize("output", ["pipe", "full", "closed"])
def test_an_import_whose_report_cannot_be_printed_still_says_what_it_did(checkout, commands, output):
    done = with_dead_output(command(*commands["import"]), checkout.root, output)
    assert (done.returncode, done.said) == (0, "2 imported, 2 left out; 3 files changed.\n")
    assert "ficelle" in checkout.read(FR)


@pytest.mark.parametrize("options", [[], ["--skip-conflicts"]])
def test_a_report_is_short_whatever_the_file_holds(checkout, export, options):
    path = export()
    keys = ["k" * 100_000, "\x1b[2J", *range(3000)]
    with path.open("a", encoding="utf-8") as file:
        file.writelines(f'\nmsgctxt "{key}"\nmsgid "a"\nmsgstr "{"b" * 500}"\n' for key in keys)
    said = checkout.run("import", "fr", path, *options).said
    assert (len(said) < 21_000, "\x1b" in said, "… and 2962 more" in said) == (True, False, True)
    assert checkout.run("import", "fr", path, *options, "--all").said.count("has no place") == len(keys)
