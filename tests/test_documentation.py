"""The contributors' pages name only what the repository has."""

import pkgutil
import re
from pathlib import PurePosixPath

import pytest

from rules_py.moved import MOVED
from tests.support.browser import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs/develop").rglob("*.md"))]
FOLDERS = (
    ".ci", ".github", "benchmarks", "docs", "includes", "requirements", "rules_py", "rules_site", "terms", "tests",
    "translations",
)  # fmt: skip
PATHS = [
    PurePosixPath(path.relative_to(ROOT).as_posix())
    for path in [*ROOT.iterdir(), *(path for folder in FOLDERS for path in (ROOT / folder).rglob("*"))]
    if not path.is_dir() or any(each.name != "__pycache__" for each in path.iterdir())
]
SOURCE = re.compile(r"[\w./-]+\.(?:py|m?js|css|sh|yml)")
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())


def code_in(page):
    """The words that a page sets as code, in a line or in a block."""
    return [word for code in re.findall(r"`+([^`]+)`+", page.read_text("utf-8")) for word in code.split()]


def is_path(word):
    """A source file, or anything in one of the repository's folders."""
    return bool(SOURCE.fullmatch(word) or re.fullmatch(rf"(?:{'|'.join(map(re.escape, FOLDERS))})/[\w./-]*", word))


def exists(path):
    """A path may leave out its first folders, and a word in capitals, or a catalogue's language, stands for any."""
    pattern = re.sub(r"\b[A-Z]{2,}\b|(?<=catalogues/)[a-z]{2}\b", "*", path)
    return any(each.match(pattern) for each in PATHS)


@each_page
def test_each_path_that_a_page_names_exists(page):
    assert [word for word in code_in(page) if is_path(word) and not exists(word)] == []


@each_page
def test_each_python_name_on_a_page_is_at_its_present_home(page):
    gone = [old for old in MOVED if not (ROOT / old.replace(".", "/") / "__init__.py").is_file()]
    for name in re.findall(r"\brules_(?:py|site)(?:\.\w+)+", " ".join(code_in(page))):
        assert not [old for old in gone if f"{name}.".startswith(f"{old}.")]
        pkgutil.resolve_name(name)


def test_the_readme_links_to_files_that_exist():
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", (ROOT / "README.md").read_text("utf-8"))
    assert targets
    assert [target for target in targets if not (ROOT / target).is_file()] == []


@pytest.mark.parametrize("page", ["README.md", "docs/develop/translation.md"])
def test_a_translators_command_is_given_as_it_works_in_a_checkout(page):
    blocks = "".join(re.findall(r"(?s)```sh\n(.*?)```", (ROOT / page).read_text("utf-8")))
    assert set(re.findall(r"(?m)^(.*?) translate ", blocks)) == {"python3 run.py"}
