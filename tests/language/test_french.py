"""Slips of French that a spelling checker lets through."""

import re

import pytest

from rules_py.language import Language, language
from tests.support.browser import ROOT

FOLDERS = ("docs/fr", "terms/fr", "rules_py/language/catalogues/fr")
ELIDED_BEFORE_A_CONSONANT = re.compile(r"(?i)\b(?:\w*qu|[cdjlmnst])’[*\[]*[bcçdfgjklmnpqrstvwxz]\w*")


def test_no_word_is_elided_before_a_consonant():
    files = [file for folder in FOLDERS for file in (ROOT / folder).rglob("*.*")]
    assert {file.suffix for file in files} == {".md", ".toml", ".po"}
    slips = [(file.name, slip) for file in files for slip in ELIDED_BEFORE_A_CONSONANT.findall(file.read_text("utf-8"))]
    assert slips == []


@pytest.mark.parametrize(
    ("pattern", "name", "said"),
    [
        ("le tour de {name}", "Obi-Wan Kenobi", "le tour d’Obi-Wan Kenobi"),
        ("De {name}", "Ewok", "D’Ewok"),
        ("tant que {name} est là", "Échappée", "tant qu’Échappée est là"),
        ("le tour de {name}", "Han Solo", "le tour de Han Solo"),
        ("le tour de {name}", "Yoda", "le tour de Yoda"),
        ("à partir de {name}", "A3", "à partir de A3"),
        ("garde {name}", "Ewok", "garde Ewok"),
    ],
)
def test_a_word_is_elided_before_a_value_that_starts_with_a_vowel(pattern, name, said, monkeypatch):
    french, own = language("fr"), Language.pattern
    monkeypatch.setattr(Language, "pattern", lambda self, key, *more: pattern if key == "-" else own(self, key, *more))
    assert french("-", name=name) == said
    assert language("pl")("-", name=name) == pattern.format(name=name)


def test_undo_is_the_only_button_called_annuler():
    texts = "".join(file.read_text("utf-8") for file in (ROOT / FOLDERS[2]).glob("*.po"))
    assert re.findall(r'msgid "(.*)"\nmsgstr "Annuler"', texts) == ["Undo"]
