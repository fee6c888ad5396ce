import shutil
from collections import Counter
from pathlib import Path

import pytest

from rules_site.terms.termbase import TermbaseError, load

ROOT = Path(__file__).parents[3]
TERMBASE = load(ROOT)
ENGLISH = 'format = 1\n[cover]\nname = "cover"\ndefinition = "A bonus."\n[pit]\nname = "pit"\ndefinition = "A hole."\n'
GERMAN = 'format = 1\n[cover]\nname = "Deckung"\nenglish = "A bonus."\ndefinition = "Ein Bonus für Ziele."\n'


def written(root, german=GERMAN, english=ENGLISH, encoding="utf-8"):
    for code, text in (("en", english), ("de", german)):
        (root / "terms" / code).mkdir(parents=True)
        (root / "terms" / code / "minis.toml").write_bytes(text.encode(encoding))
    return load(root)


@pytest.mark.parametrize(
    ("language", "game", "text", "expected"),
    [
        ("en", "minis", "Cover stops no attack of opportunity.", ["Cover", "attack of opportunity"]),
        ("en", "minis", "Add Attack when you attack; recover.", ["Attack"]),
        ("en", "minis", "A line. Of sight? A line of", []),
        ("en", "ccg", "Battle destiny gives no cover.", ["Battle destiny"]),
        ("fr", "minis", "L’initiative, puis l'attaque d'opportunité", ["initiative", "attaque d'opportunité"]),
        ("pl", "minis", "Bez osłony, w\xa0linii\xa0wzroku", ["osłony", "linii\xa0wzroku"]),
        ("pl", "ccg", "Obecna w zamkniętym pojeździe", ["Obecna", "zamkniętym pojeździe"]),
    ],
)
def test_terms_are_found_in_prose(language, game, text, expected):
    assert [text[use.start : use.end] for use in TERMBASE.uses(text, language, game)] == expected


@pytest.mark.parametrize("language", ["en", "fr", "pl"])
def test_no_spelling_belongs_to_two_terms_of_a_game(language):
    owners = Counter(
        (term.game, spelling)
        for term in TERMBASE.terms
        if language in term.wordings
        for spelling in set(term.wordings[language].spellings)
    )
    assert [spelling for spelling, count in owners.items() if count > 1] == []


def test_a_new_language_needs_only_a_file_and_falls_back_to_english(tmp_path):
    termbase = written(tmp_path)
    assert termbase.languages == ("en", "de")
    assert [term.wording("de").name for term in termbase.terms] == ["Deckung", "pit"]
    assert [term.defined("de").definition for term in termbase.terms] == ["Ein Bonus für Ziele.", "A hole."]


def test_a_definition_made_from_older_english_gives_way_to_the_english(tmp_path):
    cover = written(tmp_path, english=ENGLISH.replace("A bonus.", "A penalty.")).terms[0]
    assert (cover.wording("de").name, cover.defined("de").definition) == ("Deckung", "A penalty.")


def test_a_file_saved_on_windows_reads_the_same(tmp_path):
    clean = written(tmp_path)
    shutil.rmtree(tmp_path / "terms")
    assert written(tmp_path, GERMAN.replace("\n", "\r\n"), encoding="utf-8-sig") == clean


def test_another_encoding_is_named(tmp_path):
    with pytest.raises(TermbaseError, match="UTF-8"):
        written(tmp_path, encoding="cp1252")


@pytest.mark.parametrize(
    ("german", "cause"),
    [
        (GERMAN.replace("format = 1", "format = 2"), "format = 1"),
        (GERMAN.replace("[cover]", "[covr]"), r"\[covr\] is not a term"),
        (GERMAN.replace("name", "nom"), "unknown key `nom`"),
        (GERMAN.replace('english = "A bonus."', ""), "lacks `english`"),
        (GERMAN.replace('"Deckung"', '"Deckung'), "line 3"),
        (GERMAN + 'forms = "Deckungen"', "a list of texts for `forms`"),
        (GERMAN + 'forms = ["Deckung{en"]', "lacks a word or a brace"),
        (GERMAN + 'synonyms = [""]', "lacks a word or a brace"),
    ],
)
def test_a_faulty_file_is_named_with_the_cause(tmp_path, german, cause):
    with pytest.raises(TermbaseError, match=rf"de.minis\.toml: .*{cause}"):
        written(tmp_path, german)
