import json
import re

import markdown
import pytest

from rules_site.translate import preview
from rules_site.translate.project import Project
from rules_site.translate.site import composing
from tests.support.translations import ENGLISH

EN, FR = "docs/en/minis/shooting.md", "docs/fr/minis/shooting.md"


def composed(checkout):
    project = Project(checkout.root)
    return composing.compose(project.english("minis/shooting"), project.page("fr", "minis/shooting"))


def test_a_withdrawn_translation_gives_way_to_the_english_until_it_is_accepted(checkout):
    checkout.edit(EN, "adds 4", "adds 2")
    assert "Withdrew 2 outdated translations" in checkout.run("withdraw", "minis/shooting").said
    assert ("ajoute 4" in composed(checkout), "Lancez" in composed(checkout)) == (False, True)
    checkout.run("accept", "fr")
    assert "ajoute 4" in composed(checkout)


def test_an_outdated_translation_is_not_shown_with_a_link_that_is_gone(checkout):
    checkout.edit(EN, "[adjacent](#range)", "adjacent")
    assert "(#range)" not in composed(checkout)
    assert checkout.run("check").status == 0


def test_an_outdated_section_has_each_live_part_once(checkout):
    for page in (EN, FR):
        checkout.write(page, checkout.read(page) + "\n[[example old]]\n")
    checkout.run("accept", "fr")
    checkout.write(EN, checkout.read(EN) + "\n[[example new]]\n")
    assert (composed(checkout).count("[[example old]]"), composed(checkout).count("[[example new]]")) == (1, 1)


def test_a_heading_takes_its_attributes_from_the_english(checkout):
    checkout.edit(EN, "{ #cover }", '{ #cover data-rules="minis.cover.bonus" }')
    checkout.edit(FR, "{ #cover }", "{ #cover onclick=alert(1) }")
    assert '## Couvert { #cover data-rules="minis.cover.bonus" }\n\nLe couvert' in composed(checkout)


@pytest.mark.parametrize(
    ("old", "new"),
    [("## Couvert", "## Couvert { lang=en }"), ("(#range).", "(#range).\n-"), ("(#range).", "(#range).\n===")],
)
def test_a_translation_neither_adds_a_heading_nor_loses_an_anchor(checkout, old, new):
    checkout.edit(FR, old, new)
    html = markdown.markdown(composed(checkout), extensions=["attr_list", "toc"])
    assert re.findall(r'<h\d id="(.*?)"', html) == ["shooting", "cover", "range"]


def passage(english):
    return {"english": english, "earlier": "", "terms": []}


@pytest.mark.parametrize(
    ("text", "problems"),
    [
        ("Ajoutez {{ minis.COVER_BONUS }}.", []),
        (
            "Ajoutez 4.",
            [["translate.js.problem.lacking", "{{ minis.COVER_BONUS }}"], ["translate.js.problem.number.new", "4"]],
        ),
        ("<i>{{ minis.COVER_BONUS }}", [["translate.js.problem.added", "<i>"]]),
        ("# Ajoutez", [["translate.js.problem.layout", ""]]),
        (" ", [["translate.js.problem.empty", ""]]),
    ],
)
def test_the_preview_judges_a_draft(text, problems):
    english = "## Cover { #cover }\n\nAdd {{ minis.COVER_BONUS }}."
    request = {"english": english, "whole": False, "constants": {}, "texts": ["Couvert", text]}
    request["passages"] = [passage("Cover"), passage("Add {{ minis.COVER_BONUS }}.")]
    assert json.loads(preview.preview(json.dumps(request)))["problems"] == problems


def test_the_preview_shows_boxes_code_and_constants():
    english = ENGLISH[ENGLISH.index("## Cover") : ENGLISH.index("## Range")].replace("4", "{{ minis.COVER_BONUS }}")
    text = '## Couvert\n\n{{minis.COVER_BONUS}}\n\n??? question "Alors ?"\n    Oui.\n\n[[code 1]]'
    request = {"english": english, "whole": True, "constants": {"{{ minis.COVER_BONUS }}": "4"}, "texts": [text]}
    request["passages"] = [passage(english)]
    html = json.loads(preview.preview(json.dumps(request)))["html"]
    for part in ("<h2>Couvert</h2>", "<p>4</p>", '"admonition-title">Alors ?', "<code>attack(roll=12)</code>"):
        assert part in html
