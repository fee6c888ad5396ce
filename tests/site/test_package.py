"""The package, installed outside the checkout."""

import json
import os
import re
import subprocess
import sys
import sysconfig
from pathlib import Path
from threading import Timer
from urllib.request import urlopen

from tests.support.projects import PARTS, copy_of_project, keep_languages

ELSEWHERE = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
ONE_OF_EACH_KIND = ("index", "about", "terms", "minis/odds", "translate/index", "develop/api/language")


def run(*command, cwd, **more):
    done = subprocess.run(command, cwd=cwd, env=ELSEWHERE, capture_output=True, encoding="utf-8", **more)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel_of(project):
    run(sys.executable, "-m", "build", cwd=project)
    return next((project / "dist").glob("*.whl"))


def git_address_of(project):
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", "."], ["commit", "-m", "Test"]):
        run(*git, *command, cwd=project)
    return f"git+{project.as_uri()}"


def installed(package, folder):
    """The files of a package, once it is installed in an environment of its own."""
    run(sys.executable, "-m", "venv", "--without-pip", folder, cwd=folder.parent)
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin/python"]
    run(*pip, "install", "--no-deps", "--no-compile", package, cwd=folder)
    packages = packages_of(folder)
    return {path.relative_to(packages): path.read_bytes() for path in packages.glob("rules_*/**/*") if path.is_file()}


def packages_of(environment):
    return Path(sysconfig.get_path("purelib", vars={"base": environment}))


def test_a_wheel_and_a_git_address_install_the_same_package_which_answers_and_builds_the_site(tmp_path, built_site):
    project = copy_of_project(tmp_path / "project")
    sources = files_to_carry(project)
    from_git = installed(git_address_of(project), tmp_path / "from-git")
    assert installed(wheel_of(project), tmp_path / "venv") == from_git
    assert [path for path, content in sources.items() if from_git.get(path) != content] == []
    question = '{"calculator": "minis.attack", "attacker": "Rebel Trooper", "target": "Stormtrooper", "roll": 12}'
    for environment in ("from-git", "venv"):
        answer = run(tmp_path / environment / "bin/rules-py", "ask", "-", input=question, cwd=tmp_path)
        assert json.loads(answer)["result"]["total"] == 17

    # The [site] extra is borrowed from the tests' own environment, whose editable copy of the project stays unseen.
    (packages_of(tmp_path / "venv") / "extra.pth").write_text(sysconfig.get_path("purelib"))
    run(tmp_path / "venv/bin/rules-site", "build", "--only", *ONE_OF_EACH_KIND, cwd=tmp_path)
    assert pages_of(tmp_path / "site") == pages_of(built_site)


def files_to_carry(project):
    """All that the build reads, by its place in the installed package."""
    paths = [project / "mkdocs.yml", *(path for name in PARTS for path in (project / name).rglob("*"))]
    files = {path.relative_to(project): path.read_bytes() for path in paths if path.is_file()}
    return {
        path if path.parts[0].startswith("rules_") else "rules_site/project" / path: content
        for path, content in files.items()
    }


def pages_of(site):
    return {page.relative_to(site) for page in site.rglob("*.html")}


def test_serve_prints_an_address_that_answers_and_shows_a_change(tmp_path):
    project = keep_languages(copy_of_project(tmp_path), "pl")
    command = [sys.executable, "-m", "rules_site", "serve", "--port", "0", "--only", "index"]
    with subprocess.Popen(command, cwd=project, stdout=subprocess.PIPE, text=True) as serving:
        deadline = Timer(300, serving.terminate)
        deadline.start()
        try:
            address = re.search(r"http://\S+", serving.stdout.readline())[0]
            assert 'data-example="trooper_shot"' in page_at(address + "pl/")
            with (project / "docs/en/index.md").open("a") as page:
                page.write("\nA new last line.\n")
            assert serving.stdout.readline() == "Built again: reload the page.\n"
            assert "A new last line." in page_at(address)
        finally:
            deadline.cancel()
            serving.terminate()


def page_at(address):
    with urlopen(address) as response:
        return response.read().decode()
