"""A translator is shown the terms, and a changed number or a lost term is flagged before it is published."""

import json
import shutil
from xml.etree import ElementTree

import polib
import pytest

from rules_site.terms.downloads import as_tbx
from rules_site.terms.termbase import load
from rules_site.translate.doubts import Glossary
from rules_site.translate.preview import preview
from rules_site.translate.project import Project
from rules_site.translate.site.downloads import for_editor
from tests.support.browser import ROOT
from tests.support.translations import Checkout, pair, translate

COVER = "Le couvert ajoute 4 à la Défense, sauf si l’ennemi est [adjacent](#range)."


@pytest.fixture
def checkout(checkout):
    shutil.copytree(ROOT / "terms", checkout.root / "terms")
    return checkout


@pytest.mark.parametrize(
    ("old", "new", "warning", "problems", "reviewed"),
    [
        ("ajoute", "donne", None, [], True),
        ("4", "44", "has a number that the English has not: 44", ["number.lost", "number.new"], False),
        ("Défense", "parade", "does not use the termbase's “Défense” for “Defense”", ["term"], True),
    ],
)
def test_the_editor_and_the_import_flag_the_same_corrections(checkout, export, old, new, warning, problems, reviewed):
    page = Project(checkout.root).page("fr", "minis/shooting")
    section = json.loads(for_editor(page, Glossary(load(checkout.root), "fr")))["cover"]
    texts = [entry["text"].replace(old, new) for entry in section["entries"]]
    found = json.loads(preview(json.dumps(section["preview"] | {"texts": texts})))["problems"]
    assert [key.removeprefix("translate.js.problem.") for key, _ in found] == problems

    translate(path := export(), {"#cover/2": COVER.replace(old, new)})
    said = checkout.run("import", "fr", path).said
    assert (warning in said and "before you publish" in said) if warning else "warning" not in said
    assert pair(checkout, "cover").reviewed == reviewed


def test_a_number_in_a_message_is_flagged_too(checkout, export):
    translate(path := export("fr", "messages"), {"map.hit": "{name} touche 2 fois."})
    assert "map.hit has a number that the English has not: 2" in checkout.run("import", "fr", path).said
    assert "map.hit has a number" in checkout.run("check", "fr").said


def test_a_po_file_gives_each_terms_agreed_translation_and_definition(checkout, export):
    [cover] = [term for term in load(ROOT).terms if term.id == "minis.cover"]
    [entry] = [each for each in polib.pofile(str(export("pl"))) if each.msgctxt.endswith("#cover/2")]
    assert f"Term: cover → osłona. {cover.wording('en').definition}" in entry.comment.split("\n")
    checkout.run("add", "de")
    assert "Term: cover → (none agreed yet)." in export("de").read_text("utf-8")


def test_a_pairs_tbx_has_no_third_language():
    sets = ElementTree.fromstring(as_tbx(load(ROOT), "pl")).iter("langSet")
    assert {each.get("{http://www.w3.org/XML/1998/namespace}lang") for each in sets} == {"en", "pl"}


def test_the_projects_own_translations_give_no_warning():
    assert Checkout(ROOT).run("check").said == "0 errors, 0 warnings.\n"
