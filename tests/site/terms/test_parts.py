from types import SimpleNamespace

import pytest

from rules_site.part import Site
from rules_site.parts.search import Search
from rules_site.parts.terms import Terms
from tests.support.browser import ROOT

COVER = '<h1 id="top">Title</h1><h2 id="shield">Shield</h2><p>Take cover.</p>'


@pytest.fixture
def site(tmp_path):
    """The project's termbase, and a page that exists in English and Polish only."""
    for code in ("en", "pl"):
        (tmp_path / code / "minis").mkdir(parents=True)
        (tmp_path / code / "minis/rules.md").touch()
    made = Site(SimpleNamespace(config_file_path=ROOT / "mkdocs.yml", docs_dir=tmp_path))
    made.rules = {code: {"minis.cover.bonus": ("minis/rules/#shield", "Shield")} for code in made.languages}
    return made


def page(code):
    return SimpleNamespace(file=SimpleNamespace(src_uri=f"{code}/minis/rules.md"), url=f"{code}/minis/rules/")


def prepared(kind, site):
    part = kind(site)
    part.prepare(None)
    return part


def test_a_rule_that_no_section_teaches_is_a_warning_which_fails_the_strict_build(site, caplog):
    prepared(Terms, site).finish()
    [warning] = caplog.records
    assert warning.levelname == "WARNING"
    assert "minis.save (minis.force.save)" in warning.message
    assert "minis.cover " not in warning.message


def test_an_untranslated_page_defines_its_english_terms_in_the_language_of_the_reader(site):
    html = prepared(Terms, site).content(COVER, page("fr"))
    assert 'href="../../../fr/terms/#minis-cover">cover</a>' in html
    assert "<b>couvert</b>" in html


def test_an_untranslated_page_is_found_in_its_readers_language_at_that_languages_address(site):
    search = prepared(Search, site)
    for code in ("en", "fr", "pl"):
        search.content(COVER, page(code))
    assert [record.language for record in search.records] == ["en", "fr", "pl"]
    assert search.records[1].address.startswith("fr/")


def test_the_section_that_teaches_a_term_is_found_by_its_english_name(site):
    search = prepared(Search, site)
    search.content(COVER, page("pl"))
    assert {"osłona", "osłonę", "cover"} <= set(search.records[0].terms)
