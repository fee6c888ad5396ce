import csv
import io
from pathlib import Path
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup

from rules_py.language import language
from rules_site.terms.downloads import as_csv, as_tbx
from rules_site.terms.entries import Entries, anchor
from rules_site.terms.marking import FORGOTTEN_AFTER, mark_terms
from rules_site.terms.termbase import Term, Termbase, Wording, load

TERMBASE = load(Path(__file__).parents[3])
LANG = "{http://www.w3.org/XML/1998/namespace}lang"


def marked(html, code="en", game="minis"):
    page = BeautifulSoup(mark_terms(html, TERMBASE, code, game, anchor)[0], "html.parser")
    assert page.get_text() == BeautifulSoup(html, "html.parser").get_text()
    return [link.text for link in page.select("[data-term]")]


def one_term(name, definition):
    return Termbase((Term("minis.odd", "minis", None, {"en": Wording("en", name, definition)}),))


def rows(termbase):
    return list(csv.DictReader(io.StringIO(as_csv(termbase).decode("utf-8-sig"))))


def test_only_the_first_use_is_marked():
    assert marked("<p>Cover &amp; &lt;b&gt; Defense, then cover.</p><h2>Next</h2><p>cover</p>") == ["Cover", "Defense"]


def test_a_section_far_below_marks_the_term_again():
    far = f"<p>cover {'word ' * FORGOTTEN_AFTER} cover</p>"
    assert marked(far) == ["cover"]
    assert marked(far + "<h2>Next</h2><p>Cover, cover</p>") == ["cover", "Cover"]


@pytest.mark.parametrize(
    "html",
    [
        "<h2>Cover</h2><h4>Cover</h4>",
        '<p><a href="x"><b>cover</b></a> <code>cover</code></p>',
        '<p class="admonition-title">Cover</p><details><summary>Cover</summary></details>',
        "<p>[[widget battle_map scene=cover]]</p><!-- cover -->",
        '<div data-pagefind-ignore>cover</div><div lang="fr">initiative</div>',
        "<p>Use Double Attack, Advantageous Cover or the Attack on Endor pack.</p>",
        "<p>A wall, a turn and a square are everyday words.</p>",
        "<p>Presence and destiny belong to the other game.</p>",
    ],
)
def test_what_is_never_marked(html):
    assert marked(html) == []


@pytest.mark.parametrize("name", ["Apetitprix", "<strong>Apetitprix</strong>"])
def test_a_word_that_introduces_a_name_is_no_game_term(name):
    assert marked(f"<p>Un tutoriel de l’équipe {name}.</p>", "fr") == []
    assert marked("<p>Toute l’équipe avance.</p>", "fr") == ["équipe"]


def test_inflected_words_are_marked():
    assert marked("<p>Nie masz obecności na lokacji.</p>", "pl", "ccg") == ["obecności", "lokacji"]


def test_an_entry_gives_the_english_the_rule_and_whose_word_it_is():
    cover = next(term for term in TERMBASE.terms if term.id == "minis.cover")

    def entry(code):
        entries = Entries(language(code), "", {cover.rule: ("minis/tutorial/#cover", "Title")})
        return BeautifulSoup(entries.listing([cover], "Game"), "html.parser").dl

    polish = entry("pl")
    assert (polish.dt["id"], polish.dt.text) == ("minis-cover", "osłona (cover)")
    assert (polish.a["href"], polish.a.text) == (f"rule:{cover.rule}", "Zasada: Title")
    assert "Nasza propozycja" in polish.text
    assert "notre choix" not in entry("fr").text


def test_accented_words_are_sorted_among_the_plain_ones():
    listing = Entries(language("fr"), "", {}).listing(TERMBASE.of("minis"), "Game")
    names = [name.text for name in BeautifulSoup(listing, "html.parser").select("dt b")]
    assert names.index("effet de commandement") < names.index("équipe") < names.index("escarmouche")


def test_an_untranslated_term_is_english_and_stays_text():
    html = Entries(language("fr"), "", {}).popovers(one_term("<img>", "<script>").terms)
    page = BeautifulSoup(html, "html.parser")
    assert [each.string for each in page.find_all(lang="en")] == ["<img>", "<script>"]


def test_csv_has_every_term_in_every_language():
    table = {row["id"]: row for row in rows(TERMBASE)}
    assert len(table) == len(TERMBASE.terms)
    damage = table["minis.damage"]
    assert [damage[column] for column in ("en", "fr", "fr synonyms")] == ["Damage", "Dégâts", "dommages"]
    assert (damage["fr origin"], damage["pl origin"]) == ("attested", "our choice")


@pytest.mark.parametrize("formula", ["=1+1", "+4 Defense", "-1", "@SUM(A1)", "\t=1"])
def test_no_csv_cell_is_a_formula(formula):
    [row] = rows(one_term(formula, formula))
    assert row["en"] == row["en definition"] == "'" + formula


def test_tbx_has_every_term_in_every_language():
    entries = ElementTree.fromstring(as_tbx(TERMBASE)).findall("text/body/termEntry")
    assert len(entries) == len(TERMBASE.terms)
    damage = next(entry for entry in entries if entry.get("id") == "minis.damage")
    names = {words.get(LANG): [name.text for name in words.iter("term")] for words in damage.iter("langSet")}
    assert names.items() >= {"en": ["Damage"], "fr": ["Dégâts", "dommages"], "pl": ["Obrażenia"]}.items()
