import pytest

from rules_site.translate import checking
from rules_site.translate.project import Project
from tests.support.browser import ROOT
from tests.support.translations import FRENCH

FR, POLISH_MESSAGES = "docs/fr/minis/shooting.md", "rules_py/language/catalogues/pl/map.po"
BEFORE_COVER, COVER, RANGE = FRENCH.split("## ")


@pytest.mark.parametrize("language", Project(ROOT).languages())
def test_our_own_translations_have_no_error(language):
    project = Project(ROOT)
    assert [str(error) for error in checking.errors(project, language, project.pages(language))] == []


def test_a_sound_translation_passes_without_a_word(checkout):
    assert checkout.run("check") == (0, "0 errors, 0 warnings.\n")


@pytest.mark.parametrize(
    ("path", "old", "new", "said"),
    [
        (
            FR,
            "{ #cover }",
            "{ #couver }",
            "shooting.md:9: the English page has no heading #couver. Did you mean cover?",
        ),
        (FR, " { #cover }", "", "this heading has no id"),
        (FR, "{ #range }", "{ #cover }", "#cover is used twice"),
        (FR, f"{COVER}## {RANGE}", f"{RANGE}\n## {COVER}", "#cover comes before #range"),
        (FR, "[adjacent](#range)", "adjacent", "#cover lacks […](#range)"),
        (FR, "roll=12", "roll=13", "#cover has ```python…"),
        (FR, "Tendez un fil.", "Tendez un fil.\n\n[[example cover_shot]]", "#cover has [[example cover_shot]]"),
        (FR, "ajoute 4", "ajoute {{ minis.COVER_BONUS }}", "#cover has {{ minis.COVER_BONUS }}"),
        (FR, "description:", "template: other.html\ndescription:", "has template: other.html"),
        (POLISH_MESSAGES, 'msgstr[2] "{count} ścian"\n', "", "map.walls has 2 plural forms where 3 are needed"),
        (POLISH_MESSAGES, "n == 1 ? 0", "n == 2 ? 0", "Plural-Forms is not this language's"),
        (POLISH_MESSAGES, "{name} trafia", "{imię} trafia", "map.hit has {imię}"),
    ],
)
def test_errors(checkout, path, old, new, said):
    checkout.edit(path, old, new)
    outcome = checkout.run("check")
    assert outcome.status == 1
    assert said in outcome.said


def test_a_page_that_the_english_lacks_is_an_error(checkout):
    checkout.write("docs/fr/minis/shoting.md", FRENCH)
    assert "no English page of this name. Did you mean minis/shooting?" in checkout.run("check").said


def test_missing_sections_and_pages_do_not_fail(checkout):
    checkout.write(FR, BEFORE_COVER)
    (checkout.root / "docs/pl/minis/shooting.md").unlink()
    assert checkout.run("check").status == 0
    assert "missing: fr minis/shooting#cover" in checkout.run("status").said


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("ajoute 4", "ajoute 5", "#cover lacks a number that the English has: 4"),
        ("Tendez un fil", "Tendez un fiil", "#cover may be misspelt: fiil"),
        ("Portée", "Allonge", "#range does not use the termbase's “portée” for “range”"),
    ],
)
def test_warnings(checkout, old, new, said):
    term = 'format = 1\n[range]\nname = "{}"\ndefinition = "{}"\n'
    checkout.write("terms/en/minis.toml", term.format("range", "How far."))
    checkout.write("terms/fr/minis.toml", term.format("portée", "La distance.") + 'english = "How far."\n')
    assert said not in checkout.run("check", "fr").said
    checkout.edit(FR, old, new)
    outcome = checkout.run("check", "fr")
    assert outcome.status == 0
    assert said in outcome.said


def test_the_word_list_excuses_a_word(checkout):
    checkout.edit(FR, "un fil", "un fil d’Ewok")
    assert "misspelt: d’Ewok" in checkout.run("check", "fr").said
    checkout.write("translations/fr/words.txt", "# Peoples\newok\n")
    assert "misspelt" not in checkout.run("check", "fr").said


def test_it_says_so_when_spelling_cannot_be_checked(checkout, monkeypatch):
    checkout.run("add", "kw")
    assert "spelling was NOT checked, because hunspell has no dictionary kw_GB" in checkout.run("check", "kw").said
    monkeypatch.setenv("PATH", "")
    assert "spelling was NOT checked, because hunspell is not installed" in checkout.run("check", "fr").said
