"""No command ends in a traceback, prints without bound, or spoils the next one."""

import shutil
import signal
import subprocess
import sys

import pytest

from tests.support.browser import ROOT
from tests.support.commands import ENVIRONMENT, command, finished, with_dead_output
from tests.support.projects import copy_of_project, keep_languages, rewrite


def draft(site, **setup):
    return command("build", "--site-dir", site, "--only", "about", **setup)


@pytest.mark.parametrize(("output", "status"), [("pipe", 141), ("full", 1), ("closed", 1)])
@pytest.mark.parametrize(
    "line", [command("translate", "status", "fr"), [sys.executable, "run.py", "--help"]], ids=["status", "run.py"]
)
def test_output_that_cannot_be_written_ends_a_command_quietly(line, output, status):
    assert with_dead_output(line, ROOT, output).returncode == status


@pytest.mark.parametrize("place", ["file/site", "n" * 300, "loop/site"], ids=["in a file", "long", "in a loop"])
def test_a_place_that_cannot_hold_a_site_is_named(tmp_path, place):
    (tmp_path / "file").write_text("mine")
    (tmp_path / "loop").symlink_to("loop")
    done = finished(draft(tmp_path / place), ROOT)
    assert (done.returncode, done.said.startswith("The site cannot be written to")) == (2, True)


def test_run_py_says_so_where_it_cannot_make_its_environment(tmp_path):
    project = copy_of_project(tmp_path)
    shutil.copy(ROOT / "run.py", project)
    done = finished([sys.executable, "run.py", "build"], project)
    assert (done.returncode, "site.txt: No such file" in done.said) == (1, True)


@pytest.mark.parametrize("words", [["x" * 50_000], ["translate", "status", "x" * 50_000]], ids=["command", "language"])
def test_a_complaint_about_what_was_typed_is_short(words):
    done = finished(command(*words), ROOT)
    assert (done.returncode, len(done.said) < 1000) == (2, True)


def test_a_build_that_fails_is_told_in_a_few_lines(tmp_path):
    project = copy_of_project(tmp_path / "project")
    with (project / "docs/fr/about.md").open("a") as page:
        page.write("\n## Titre\n" * 5000)
    rewrite(project, "rules_py/language/catalogues/fr/site.po", '"Accueil"', '"{nom}"')
    done = finished(command("build"), project)
    assert (done.returncode, len(done.said) < 21_000) == (1, True)
    assert "this heading has no id" in done.said
    assert "'nom'" in done.said


def test_a_build_that_is_stopped_in_any_way_leaves_a_folder_that_the_next_one_takes(tmp_path):
    site, project = tmp_path / "site", keep_languages(copy_of_project(tmp_path / "project"))
    full = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))"
    for stop, status in [(signal.SIGINT, 130), (signal.SIGKILL, -9)]:
        setup = f"""
import signal, mkdocs.commands.build as build
build._build_theme_template = lambda *_: signal.raise_signal({stop:d})"""
        assert finished(draft(site, setup=setup), project).returncode == status
        assert ((site / "assets").is_dir(), (site / "404.html").exists()) == (True, False)
    assert "File too large" in finished(draft(site, setup=full), project).said
    assert finished(draft(site), project).returncode == 0
    assert not list(site.glob(".*"))


def test_serve_ends_with_its_build_and_leaves_nothing_behind(tmp_path):
    line, environment = command("serve", "--port", "0"), ENVIRONMENT | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen(line, cwd=ROOT, env=environment, stderr=subprocess.PIPE, text=True) as serving:
        serving.stderr.readline()
        serving.terminate()
        assert "Traceback" not in serving.stderr.read()
    assert (serving.returncode, list(tmp_path.glob("holocron-*"))) == (143, [])
