"""No markup that a translator types gets into a page."""

import markdown
import pytest
from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st
from mkdocs_autorefs import AutorefsExtension

from rules_site.translate import editing, markup, sections
from rules_site.translate.site import escaping
from tests.support.translations import refused, translate

MARKUP = [
    "<script>alert(1)</script>",
    "<img src=x onerror=alert(1)",
    "[lien](javascript:alert(1))",
    "[lien]\x02(javascript:alert(1))",
    "[lien]: javascript:alert(1)",
    "<javascript:alert(1)>",
    '*mot*{ onclick="alert(1)" }',
    "*mot*{: onclick=alert(1)}",
    "![image](#range)",
    "{!../mkdocs.yml!}",
    "[[widget battle_map]]",
    r"\[\[widget battle_map\]\]",
    "{{ minis.__doc__ }}",
    "::: os",
    "&lt;/title&gt;",
    "<*/title*>",
    "&#60/title&#62",
    "&#x3cscript&#x3e",
    "&ltscript&gt",
    "<1name@example.invalid>",
    "<=name@example.invalid>",
    "<\xa0name@example.invalid>",
    "<1`>`@example.invalid>",
    "[texte][rules_py.ask]",
    "[texte] [nope]",
    "[`rules_py.ask`][]",
]


@pytest.mark.parametrize("key", ["(front)/1", "#cover/1", "#cover/3", "#cover/6"])
@pytest.mark.parametrize("text", MARKUP)
def test_an_import_with_markup_is_refused_and_its_entry_named(checkout, export, key, text):
    path = export()
    translate(path, {key: f"Voici {text}"})
    before = checkout.snapshot()
    outcome = checkout.run("import", "fr", path)
    assert (outcome.status, checkout.snapshot()) == (2, before)
    assert key in outcome.said


@pytest.mark.parametrize("text", [each for each in MARKUP if '"' not in each])
def test_a_message_with_markup_is_refused(checkout, export, text):
    path = export("fr", "messages")
    translate(path, {"map.hit": f"{{name}} {text}"})
    assert "map.hit has " in refused(checkout, path)


@pytest.mark.parametrize("text", ["# Titre", "> ## Titre", "- # Titre"])
def test_an_item_cannot_hide_a_heading(checkout, export, text):
    path = export()
    translate(path, {"#cover/3": text})
    assert "#cover/3 has #" in refused(checkout, path)


@pytest.mark.parametrize("after", ["(javascript:alert(1))", "[rules_py.ask]", ": javascript:alert(1)"])
def test_a_live_part_cannot_be_made_a_link(after):
    assert markup.added(["[[example shot]]"], markup.text_tokens(f"[[example shot]]{after}"))


def test_signs_that_are_only_text_are_taken(checkout, export):
    path, text = export(), "R&D, Han & Leia [sic] : 3 < 4, <5 cases, n° #1."
    translate(path, {"#cover/3": text})
    assert checkout.run("import", "fr", path).status == 0
    assert text in checkout.read("docs/fr/minis/shooting.md")


def test_a_description_cannot_leave_its_attribute(checkout, export):
    path = export()
    translate(path, {"(front)/1": '0" http-equiv="refresh'})
    assert checkout.run("import", "fr", path).status == 2


PIECES = [*"<>[](){}!*`\\\"'&;:#=/@1 \n\x02", "\n\n", "a", "b", " onclick=x", "](#range)", "{ lang=en }", "    ", "```"]
PIECES += ["[a]", "<1a@b>", "lt", "- ", "> "]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)
ENGLISH = sections.parse("## Cover { #cover }\n\nSee [range](#range).\n")[1]


def assert_plain_prose(source):
    extensions = ["attr_list", "admonition", "def_list", "toc", "pymdownx.superfences", AutorefsExtension()]
    html = escaping.finished(markdown.markdown(source, extensions=extensions))
    elements = BeautifulSoup(html, "html.parser")()
    attributes = {(name, value) for each in elements for name, value in each.attrs.items() if name != "class"}
    assert attributes <= {("id", "cover"), ("href", "#range"), ("lang", "en")}
    assert not {"a", "b"} & {each.name for each in elements if not each.attrs}


@settings(max_examples=600)
@given(TEXTS)
def test_whatever_the_guard_lets_through_renders_as_plain_prose(text):
    made = editing.from_whole(ENGLISH, f"## Couvert\n\n{text}")
    if made and not markup.added(markup.tokens(ENGLISH), markup.tokens(made)):
        assert_plain_prose(made.source)


@settings(max_examples=600)
@given(TEXTS)
def test_whatever_is_escaped_renders_as_plain_prose_with_no_guard(text):
    assert_plain_prose(escaping.as_text(text, markup.tokens(ENGLISH)))
