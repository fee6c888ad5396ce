"""Copies of the project, for tests that change it."""

import shutil

from tests.support.browser import ROOT

PARTS = ("docs", "includes", "rules_py", "rules_site", "terms", "translations")
FILES = ("mkdocs.yml", "pyproject.toml", "README.md", "LICENSE", ".gitignore")


def copy_of_project(folder):
    for name in PARTS:
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in FILES:
        shutil.copy(ROOT / name, folder)
    return folder


def keep_languages(project, *codes):
    """Remove the other translations, which would each take their time to build."""
    catalogues = project / "rules_py/language/catalogues"
    for code in {each.name for each in catalogues.iterdir()} - {"en", *codes}:
        for folder in (catalogues, project / "docs", project / "terms", project / "translations"):
            shutil.rmtree(folder / code, ignore_errors=True)
    return project


def rewrite(project, pattern, old, new):
    """Replace a text in the one file, of those that match, that has it."""
    [path] = [path for path in project.glob(pattern) if old in path.read_text("utf-8")]
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def lower_the_cover_bonus(project):
    """With cover worth only 1, the Rebel Trooper's 17 hits a Stormtrooper in cover."""
    rewrite(project, "rules_py/minis/**/*.py", "\nCOVER_BONUS = 4", "\nCOVER_BONUS = 1")


def shorten_the_reference(project):
    """The two games' references take a fifth of a build: list one name in each, and link to none."""
    rewrite(project, "docs/en/develop/api/minis.md", "::: rules_py.minis", "::: rules_py.minis.Situation")
    rewrite(project, "docs/en/develop/api/ccg.md", "::: rules_py.ccg", "::: rules_py.ccg.Action")
    rewrite(project, "docs/develop/questions.md", "[rules_py.minis.Situation]", "[rules_py.ask]")
    return project
