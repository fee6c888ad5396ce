"""The picture of an attack, and the tutorial's diagrams."""

from xml.etree import ElementTree

import pytest

from rules_py.examples.tutorial import cover_shot, trooper_shot
from rules_py.language import language
from rules_py.minis import COVER_BONUS, Figure, attack, figure, phases
from rules_py.pictures import draw
from rules_py.pictures.minis import round, stat_card, thread, turns
from rules_py.pictures.svg import YES_WASH

ENGLISH = language("en")


def words(picture):
    return [node.text for node in ElementTree.fromstring(picture).findall(".//{*}text")]


def test_an_attack_shows_its_sum_and_the_damage():
    shown = " ".join(words(draw(trooper_shot(), ENGLISH)))
    assert shown == "−10 Rebel Trooper Stormtrooper 12 d20 +5 Attack = 17 Total ≥ 16 Defense"


def test_cover_is_drawn_and_named_only_when_it_counts():
    covered, exposed = draw(cover_shot(), ENGLISH), draw(cover_shot(roll=2, cover=False), ENGLISH)
    assert words(covered)[-4:] == ["<", "20", "Defense", f"with cover +{COVER_BONUS}"]
    assert YES_WASH in covered
    assert YES_WASH not in exposed
    assert "with cover" not in draw(cover_shot(attacker="Ewok"), ENGLISH)


@pytest.mark.parametrize("roll", [1, 20])
def test_a_die_that_decides_by_itself_says_so(roll):
    assert f"Natural {roll}" in words(draw(trooper_shot(roll=roll), ENGLISH))


def test_a_readers_figure_stays_text_and_needs_no_name():
    shot = attack(Figure("<img src=x>", attack=-2, damage=0), Figure(defense=5), roll=9)
    assert words(draw(shot, ENGLISH))[:3] == ["0", "<img src=x>", "Target"]


def test_a_long_name_is_cut_to_two_lines():
    shot = attack(Figure("Grand Admiral " * 5, attack=0, damage=10), figure("Ewok"), roll=2)
    first, second, target = words(draw(shot, ENGLISH))[:3]
    assert (first, second[-1], target) == ("Grand Admiral Grand", "…", "Ewok")


def test_a_long_round_wraps_and_keeps_its_order():
    played = phases({"A": 8, "B": 5}, tournament=True)
    picture = turns.draw(played, ENGLISH)
    assert tuple(word for word in words(picture) if word in "AB") == played.order
    assert ElementTree.fromstring(picture).get("viewBox") == "0 0 360 152"


@pytest.mark.parametrize(
    ("module", "lang", "expected"),
    [
        (stat_card, "fr", {"Han Solo", "28", "Hit Points", "Points de vie", "80", "Cunning Attack"}),
        (round, "pl", {"Runda", "Faza", "Tura", "Faza 4"}),
        (thread, "en", {"Thread", "Wall", f"Green square: cover, +{COVER_BONUS}"}),
    ],
)
def test_a_diagram_names_its_parts_and_has_a_text_alternative(module, lang, expected):
    picture = module.diagram(language(lang))
    assert expected <= set(words(picture))
    assert ElementTree.fromstring(picture).get("aria-label").endswith(".")
