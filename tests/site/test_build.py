import json
import re
import subprocess
import sys
from functools import cache
from urllib.parse import unquote, urljoin, urlsplit

import pytest
from bs4 import BeautifulSoup

from rules_py import examples
from rules_py.language import languages
from rules_site.cli import main
from rules_site.part import prefix
from tests.support.browser import ROOT, build
from tests.support.projects import (
    copy_of_project,
    keep_languages,
    lower_the_cover_bonus,
    rewrite,
    shorten_the_reference,
)


@cache
def read(path):
    return BeautifulSoup(path.read_text("utf-8"), "html.parser")


def printed(site, page, name):
    return read(site / page / "index.html").select_one(f"[data-example={name}]")


@pytest.mark.parametrize("lang", ["", "fr/", "pl/"])
def test_an_example_reads_without_javascript(built_site, lang):
    shot = printed(built_site, f"{lang}minis/tutorial", "cover_shot")
    assert shot["data-state"] == "printed"
    assert "17 < 20" in shot.select_one(".h-verdict").text.replace("\xa0", " ")
    assert shot.select_one("svg[role=img]")["aria-label"]
    assert all(step.select_one("a[data-rule]") for step in shot.select(".h-steps li"))


def test_every_link_leads_to_a_file_and_a_section_and_nothing_loads_from_another_host(built_site):
    broken = set()
    for page in built_site.rglob("index.html"):
        here = "/" + page.relative_to(built_site).as_posix()
        for element in read(page).select("a[href], link[href]:not([rel=canonical]), script[src], img[src]"):
            address = element.get("href") or element["src"]
            if element.name == "a" and address.startswith(("https://", "http://", "mailto:")):
                continue
            link = urlsplit(urljoin(here, address))
            target = built_site / (unquote(link.path)[1:] + ("index.html" if link.path.endswith("/") else ""))
            section = "" if re.match(r"v\d+\.", link.fragment) else link.fragment
            if (
                link.scheme
                or address.startswith("/")
                or not target.is_file()
                or (section and section not in ids(target))
            ):
                broken.add(f"{here}: {address}")
    assert not broken


@cache
def ids(path):
    return [element["id"] for element in read(path).select("[id]")]


def test_no_page_repeats_an_id(built_site):
    pages = built_site.rglob("index.html")
    assert not {(str(page), name) for page in pages for name in ids(page) if ids(page).count(name) > 1}


def test_every_page_is_served_in_every_language(built_site):
    for source in (ROOT / "docs/en").rglob("*.md"):
        page = source.relative_to(ROOT / "docs/en").with_suffix("").as_posix().removesuffix("index")
        for code in languages():
            assert read(built_site / (prefix(code) + page) / "index.html").html["lang"] == code


def test_every_example_stands_on_a_page(built_site):
    placed = {
        each["data-example"] for page in built_site.rglob("index.html") for each in read(page).select("[data-example]")
    }
    assert placed == {function.__name__ for function in examples.every_example()}


def test_changing_the_cover_bonus_fails_a_doctest_and_changes_the_page(tmp_path):
    project = keep_languages(copy_of_project(tmp_path / "project"))
    lower_the_cover_bonus(project)
    doctests = [sys.executable, "-m", "pytest", "-q", "rules_py/examples/tutorial.py"]
    assert "FAILED rules_py/examples/tutorial.py::rules_py.examples.tutorial.cover_shot" in (
        subprocess.run(doctests, cwd=project, capture_output=True, text=True).stdout
    )
    shot = printed(build(project, tmp_path / "site", "minis/tutorial"), "minis/tutorial", "cover_shot")
    assert json.loads(shot["data-result"])["defense"] == 17


def test_a_rule_that_is_cited_but_not_taught_fails_the_build(tmp_path):
    project = shorten_the_reference(keep_languages(copy_of_project(tmp_path / "project")))
    rewrite(project, "docs/en/minis/*.md", 'data-rules="minis.cover.bonus"', 'data-rules="minis.cover.renamed"')
    with pytest.raises(AssertionError, match=r"cited, but no section declares them: minis\.cover\.bonus"):
        build(project, tmp_path / "site")


def test_a_draft_of_a_page_that_does_not_exist_is_refused(tmp_path):
    with pytest.raises(AssertionError, match=r"no page called minis/mpa\."):
        build(ROOT, tmp_path / "site", "minis/map.md", "minis/mpa")


def test_building_does_not_erase_a_folder_that_is_not_a_site(tmp_path, capsys):
    (tmp_path / "notes.txt").write_text("mine")
    assert main(["build", "--site-dir", str(tmp_path)]) == 2
    assert "would erase" in capsys.readouterr().err
    assert (tmp_path / "notes.txt").exists()
