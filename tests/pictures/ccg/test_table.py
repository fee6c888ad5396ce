from dataclasses import replace
from xml.etree import ElementTree

import pytest

from rules_py.ccg import Action, apply, card, lay_out, presence
from rules_py.examples import chewie_presence
from rules_py.language import language
from rules_py.pictures import draw


def drawn(ruling, lang="en"):
    return ElementTree.fromstring(draw(ruling, language(lang)))


def test_the_text_alternative_says_what_is_aboard_what_and_who_has_presence():
    words = drawn(chewie_presence("Rogue 1", "C-3PO")).get("aria-label")
    assert "Hoth: Ice Plains (exterior site; Force icons: Light 0, Dark 2)." in words
    assert "At Hoth: Ice Plains: Rogue 1 (Light, enclosed)." in words
    assert "Aboard Rogue 1: C-3PO (Light, passenger, no ability)." in words
    assert words.endswith("Light: no presence.")


def test_a_card_is_drawn_inside_its_carrier():
    tiles = ["".join(group.itertext()) for group in drawn(chewie_presence("Rogue 1")).findall(".//{*}g")]
    assert any(tile.startswith("Rogue 1") and "Chewbacca" in tile for tile in tiles)


@pytest.mark.parametrize(("site", "arrow"), [("North Ridge", "made"), ("Ice Plains", "refused")])
def test_a_move_is_drawn_made_or_refused(site, arrow):
    table = lay_out("North Ridge", "Ice Plains").put("Han Solo").during("light", "deploy")
    words = drawn(apply(table, Action("deploy", "Han Solo", to=site))).get("aria-label")
    assert words.endswith(f"the move {arrow}. From: In hand. To: Hoth: {site}.")


@pytest.mark.parametrize("lang", ["en", "fr", "pl"])
def test_a_title_stays_text_and_within_the_picture(lang):
    title = '<script>"&' + "W" * 150
    table = lay_out("Cantina").put(replace(card("Han Solo"), title=title), at="Cantina")
    picture = drawn(presence(table, "light", "Cantina"), lang)
    (shown,) = [text for text in picture.findall(".//{*}text") if text.text.startswith('<script>"&')]
    assert shown.text.endswith("…")
    assert float(shown.get("textLength")) < 300
    assert title in picture.get("aria-label")


def test_two_hundred_copies_share_a_tile():
    table = lay_out("Cantina")
    for _ in range(200):
        table = table.put("Stormtrooper", at="Cantina")
    assert "Stormtrooper ×200" in list(drawn(presence(table, "dark", "Cantina")).itertext())
