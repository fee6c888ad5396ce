"""The words of lists come from the catalogues, so a new language brings its own."""

import json
import subprocess
import sys
from dataclasses import replace

from rules_py.lists.headings import HEADINGS, heading_of
from rules_site.translate import messages, po
from tests.support.projects import copy_of_project, keep_languages
from tests.support.translations import Checkout

GERMAN = {
    "words.column.name": "Figur",
    "words.column.count": "Stückzahl, Anzahl",
    "words.total": "Gesamt",
    "words.and": "und",
    "words.points": "Punkt-",
    "words.sections": "Schauplätze",
    "words.destiny": "Schicksal",
    "words.cards": "Karten",
    "words.no": "-",
}
QUESTIONS = [
    {"calculator": "minis.squad", "text": "Stückzahl;Figur\n2;Ewok\n1;Jawa\n3;Gesamt"},
    {"calculator": "minis.squad", "text": "2x Ewok und Jawa\nGesamt: 11 Punkte"},
    {"calculator": "ccg.destiny", "deck": "1 2\nSchauplätze\nSchicksal 0: 3 Karten"},
]


def answers(project):
    """Each question, as a reader of Polish asks it."""
    code = f"import json, rules_py; print(json.dumps([rules_py.ask(each, lang='pl') for each in {QUESTIONS!r}]))"
    return json.loads(subprocess.check_output([sys.executable, "-c", code], cwd=project))


def test_no_heading_names_two_columns():
    strays = [(column, each) for column in HEADINGS for each in HEADINGS[column] if heading_of(each).column != column]
    assert strays == []


def test_a_new_languages_words_are_understood_in_every_language(tmp_path):
    checkout = Checkout(keep_languages(copy_of_project(tmp_path), "pl"))
    assert checkout.run("add", "de").status == 0
    assert ["error" in each for each in answers(tmp_path)] == [True, True, True]

    english = messages.catalogue(tmp_path / "rules_py/language/catalogues/en/words.po")
    german = [replace(each, forms=(GERMAN[each.key],)) for each in english if each.key in GERMAN]
    checkout.write("rules_py/language/catalogues/de/words.po", po.write([messages.header("de"), *german]))
    sheet, typed, deck = (each["result"] for each in answers(tmp_path))
    assert (sheet["cost"], typed["cost"], deck["cards"]) == (11, 11, 5)
