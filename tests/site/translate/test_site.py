"""What readers get from one build of a project in which much has happened since it was translated."""

from zipfile import ZipFile

import pytest
from bs4 import BeautifulSoup

from rules_py.language import language
from tests.support.translations import built, site_project

PAGE = "docs/{}/minis/shooting.md"
SCRIPT = "<script>alert(1)</script>"


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    checkout = site_project(tmp_path_factory.mktemp("project"))
    checkout.edit(PAGE.format("en"), "adds 4", "adds 2")
    checkout.edit(PAGE.format("fr"), "Tendez un fil", "Tendez le fil")
    checkout.edit(PAGE.format("en"), "## Range", "## Doors { #doors }\n\nDoors block sight.\n\n## Range")
    checkout.edit(PAGE.format("pl"), "Rzuć k20", f"Rzuć {SCRIPT}")
    checkout.edit(PAGE.format("pl"), "description: Jak", f'title: {SCRIPT}\ndescription: x">{SCRIPT}')
    checkout.edit("mkdocs.yml", 'corrections: ""', "corrections: rules@example.org")
    assert checkout.run("accept", "fr", "minis/shooting#range", "--by", "person").status == 0
    assert checkout.run("add", "de").status == 0
    built(checkout)
    return checkout


def page(project, address):
    return BeautifulSoup(project.read(f"site/{address}/index.html"), "html.parser")


def notices(html, state):
    return [each.get("data-section") for each in html.select(f"[data-translation={state}]")]


@pytest.mark.parametrize(("code", "old"), [("fr", "ajoute 4"), ("pl", "dodaje 4")])
def test_a_changed_number_outdates_that_section_alone_whatever_is_mended_in_it(project, code, old):
    html = page(project, f"{code}/minis/shooting")
    assert notices(html, "outdated") == ["cover"]
    notice = html.select_one("#cover + [data-translation=outdated]")
    assert language(code)("translate.notice.outdated") in notice.summary.text
    assert "Cover adds 2" in " ".join(each.text for each in notice.select("[lang=en]"))
    assert old in notice.find_next_sibling("p").text
    ids = [each["id"] for each in html.select("[id]")]
    assert len(ids) == len(set(ids))


def test_english_pages_have_no_notice(project):
    assert not page(project, "minis/shooting").select("[data-translation], .h-provenance")


def test_a_missing_section_is_in_its_place_in_english_and_labelled(project):
    html = page(project, "fr/minis/shooting")
    assert [each["id"] for each in html.select("article h2[id]")] == ["cover", "doors", "range"]
    assert notices(html, "missing") == ["doors"]
    assert html.select_one("#doors[lang=en] + .h-untranslated + p[lang=en]").text == "Doors block sight."


def test_the_foot_of_a_page_says_who_vouches_for_it(project):
    both = language("fr")("translate.by.both", reviewed=1, total=3)
    assert both in page(project, "fr/minis/shooting").select_one(".h-provenance").text
    assert language("pl")("translate.by.model") in page(project, "pl/minis/shooting").select_one(".h-provenance").text


def test_script_written_into_a_page_by_hand_reaches_no_page(project):
    assert [path for path in (project.root / "site").rglob("*.html") if SCRIPT in path.read_text("utf-8")] == []
    assert notices(page(project, "pl/minis/shooting"), "withheld") == ["shooting"]
    assert project.run("check", "pl").status == 1


def test_an_added_language_has_a_site_at_once(project):
    html = page(project, "de/minis/shooting")
    assert html.html["lang"] == "de"
    assert notices(html, "missing") == [None]
    assert html.select_one("h1[lang=en]").text == "Shooting"
    assert "17 ≥ 16" in html.select_one("[data-example=trooper_shot]").text
    assert page(project, "fr/minis/shooting").select_one("#h-beside [value=de]").text == "Deutsch"


def test_the_translators_page_has_the_states_the_change_and_the_address(project):
    html = page(project, "translate")
    chips = html.select('[data-language=fr] [data-page="minis/shooting"] .h-chip')
    assert [chip.text for chip in chips] == ["3 current", "1 outdated", "1 missing", "1 reviewed"]
    (change,) = html.select(".h-change")
    assert [each.text for each in change.select("del, ins")] == ["4", "2"]
    assert change.a["href"] == "../fr/minis/shooting/?beside=en#cover"
    assert html.select_one('a[href="mailto:rules@example.org"]')


def test_the_files_to_download_are_those_of_an_export(project, tmp_path):
    project.run("export", "fr", tmp_path)
    exported = {path.relative_to(tmp_path).as_posix(): path.read_bytes() for path in tmp_path.rglob("*.po")}
    links = page(project, "translate").select("[data-language=fr] a[download]:not([href$='.tbx'])")
    archive, *files = (project.root / "site/translate" / link["href"] for link in links)
    assert sorted(path.read_bytes() for path in files) == sorted(exported.values())
    with ZipFile(archive) as unpacked:
        assert {name: unpacked.read(name) for name in unpacked.namelist()} == exported


def test_the_translators_page_defines_each_term_beside_its_agreed_translation(project):
    [name] = (each for each in page(project, "translate").select("[data-language=fr] dt") if "cover →" in each.text)
    assert name.b.text == "couvert"
    assert "Défense" in name.find_next_sibling("dd").text
