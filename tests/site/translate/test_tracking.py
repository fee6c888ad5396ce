import json
import textwrap
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_site.translate import sections
from rules_site.translate.project import Project
from tests.support.translations import ENGLISH, FRENCH, translate

EN, FR, RECORD = "docs/en/minis/shooting.md", "docs/fr/minis/shooting.md", "translations/fr/minis/shooting.json"


def not_current(checkout, language="fr"):
    pairs = Project(checkout.root).page(language, "minis/shooting").pairs
    return {pair.id: pair.state for pair in pairs if pair.state != "current"}


def reviewed(checkout):
    return [pair.id for pair in Project(checkout.root).page("fr", "minis/shooting").pairs if pair.reviewed]


def rewrapped(text):
    return "\n".join(
        textwrap.fill(line, 18, subsequent_indent="    " * line.startswith((" ", "-", ":")), break_long_words=False)
        if line.endswith(".") and not line.startswith("description")
        else line
        for line in text.split("\n")
    )


SAVED_OTHERWISE = {
    "bom": lambda text: "\ufeff" + text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "mixed": lambda text: text.replace("\n\n", "\r\n\n"),
    "rewrapped": rewrapped,
    "padded": lambda text: text.replace("\n", " \n").replace("|---|", "| ------ |") + "\n\n",
    "unended": str.rstrip,
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
}


@pytest.mark.parametrize("save", SAVED_OTHERWISE.values(), ids=SAVED_OTHERWISE)
def test_how_a_page_is_saved_changes_nothing(checkout, export, save):
    clean = export().read_bytes()
    checkout.write(EN, save(ENGLISH))
    checkout.write(FR, save(FRENCH))
    before = checkout.snapshot()
    assert not_current(checkout) == {}
    assert export().read_bytes() == clean
    assert checkout.run("import", "fr", export()).status == 0
    assert checkout.snapshot() == before


@pytest.mark.parametrize("name", ["bom", "crlf", "cr", "mixed", "padded", "unended"])
def test_an_import_touches_only_its_passage(checkout, export, name):
    checkout.write(FR, SAVED_OTHERWISE[name](FRENCH))
    path = export()
    translate(path, {"#cover/4": "Les droïdes aussi.", "#range/5": "Vaut 2."})
    checkout.run("import", "fr", path)
    expected = FRENCH.replace("figurines", "droïdes").replace("Compte pour", "Vaut")
    assert checkout.read(FR) == SAVED_OTHERWISE[name](expected)


@pytest.mark.parametrize(
    ("encoding", "said"), [("cp1252", ":7: this line is not in UTF-8"), ("utf-16", ":1: this line is not in UTF-8")]
)
def test_a_page_in_another_encoding_is_named(checkout, encoding, said):
    checkout.write(FR, FRENCH.encode(encoding))
    outcome = checkout.run("status")
    assert outcome.status == 2
    assert said in outcome.said


@pytest.mark.parametrize(
    ("old", "new", "section"),
    [
        ("adds 4", "adds 2", "cover"),
        ("adds 4", "adds\xa04", "cover"),
        ("(#range)", "(#shooting)", "cover"),
        ("roll=12", "roll=13", "cover"),
        ("At the table", "In play", "cover"),
        ("## Range", "## Distance", "range"),
        ("| 1 |", "| 3 |", "range"),
        ("How cover", "Why cover", "(front)"),
    ],
)
def test_a_change_outdates_its_section_alone_and_survives_a_round_trip(checkout, export, old, new, section):
    checkout.edit(EN, old, new)
    checkout.run("import", "fr", export())
    assert not_current(checkout, "fr") == not_current(checkout, "pl") == {section: "outdated"}
    assert checkout.run("check").status == 0


def test_a_change_in_an_included_file_outdates_the_section(checkout):
    checkout.write("includes/costs.md", "Pits cost 3.\n")
    for page in (EN, FR):
        checkout.write(page, checkout.read(page) + "\n{!costs.md!}\n")
    checkout.run("accept", "fr")
    checkout.write("includes/costs.md", "\ufeffPits\r\ncost 3.")
    assert not_current(checkout) == {}
    checkout.write("includes/costs.md", "Pits cost 4.\n")
    assert not_current(checkout) == {"range": "outdated"}


def test_only_accept_clears_the_mark_and_only_where_asked(checkout):
    checkout.edit(EN, "adds 4", "adds 2")
    checkout.edit(EN, "as 2", "as 3")
    checkout.edit(FR, "ajoute 4", "ajoute 2")
    assert not_current(checkout) == {"cover": "outdated", "range": "outdated"}
    assert "adds [-4-]{+2+} to" in checkout.run("status", "fr").said
    checkout.run("accept", "fr", "docs/fr/minis/shooting.md#cover")
    assert not_current(checkout) == {"range": "outdated"}
    assert len(not_current(checkout, "pl")) == 2


def test_a_review_lasts_until_the_english_changes(checkout):
    assert reviewed(checkout) == []
    checkout.run("accept", "fr", "minis/shooting#cover", "--by", "person")
    checkout.run("accept", "fr")
    assert reviewed(checkout) == ["cover"]
    checkout.edit(EN, "adds 4", "adds 2")
    checkout.run("accept", "fr")
    assert reviewed(checkout) == []


def test_a_section_with_no_record_is_unconfirmed_until_accepted(checkout, export):
    (checkout.root / RECORD).unlink()
    checkout.run("import", "fr", export())
    assert set(not_current(checkout).values()) == {"unconfirmed"}
    assert "no record says" in checkout.run("check").said
    checkout.run("accept", "fr")
    assert not_current(checkout) == {}


def test_accept_refuses_a_section_that_lacks_a_new_link(checkout):
    checkout.edit(EN, "Pits do", "[Pits](pits.md) do")
    outcome = checkout.run("accept", "fr")
    assert (outcome.status, not_current(checkout)) == (2, {"cover": "outdated"})
    assert "lacks […](pits.md)" in outcome.said


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (("accept", "fr", "minis/shoting"), "Did you mean minis/shooting?"),
        (("accept", "fr", "minis/shooting#covr"), "Did you mean cover?"),
        (("status", "de"), "there are: fr, pl"),
        (("add", "fr"), "already has French"),
        (("add", "../x"), "not a language's code"),
    ],
)
def test_an_unknown_name_is_refused(checkout, words, said):
    outcome = checkout.run(*words)
    assert outcome.status == 2
    assert said in outcome.said


@pytest.mark.parametrize(
    ("text", "said"), [('{\n"version": 1,', ":2: this record is damaged"), (json.dumps({"version": 2}), "version 2")]
)
def test_an_unreadable_record_is_never_overwritten(checkout, text, said):
    checkout.write(RECORD, text)
    assert said in checkout.run("accept", "fr").said
    assert checkout.read(RECORD) == text


@given(st.lists(st.sampled_from([*ENGLISH.splitlines(keepends=True), "\r\n", "\r", "\ufeff", "#", "> ", "~~~\n"])))
def test_sections_and_passages_cover_any_page_exactly(lines):
    text = "".join(lines)
    found = sections.parse(text)
    assert "".join(section.source for section in found) == text
    for section in found:
        spans = [section.source[block.start : block.end] for block in section.passages]
        assert (
            "".join(piece + span for piece, span in zip(section.frame(), [*spans, ""], strict=True)) == section.source
        )
