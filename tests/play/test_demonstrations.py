"""Each row that is applied has a scene which ends otherwise without it."""

import pytest

from rules_py.language import language, languages
from rules_py.minis.abilities.printed import every_row
from rules_py.minis.cards import pool
from rules_py.minis.cards.in_force import commander_row
from rules_py.minis.effects.rows import Power, Tag
from rules_py.play.demonstrations import demonstration
from rules_py.play.demonstrations.subjects import Subject
from tests.support.widgets import Driver

ROWS = [
    Subject("power" if isinstance(row, Power) else "ability", row.printed)
    for row in every_row()
    if not isinstance(row, Tag)
]


def commanders(cards):
    return [Subject("commander", card.id) for card in cards if commander_row(card)]


def told(result):
    return " ".join(map(language("en"), result.news))


@pytest.mark.parametrize("subject", [*ROWS, *commanders(each.figure for each in pool.core_listings())], ids=":".join)
def test_the_two_answers_differ(subject):
    shown = demonstration(subject)
    assert told(shown.with_it) != told(shown.without)


def test_so_do_those_of_every_commander(whole_pool):
    assert [each for each in commanders(whole_pool) if not demonstration(each).differs] == []


@pytest.mark.parametrize("name", ["Juggling", "Pilot", "Force Lightning 9"])
def test_what_has_no_rule_has_no_scene(name):
    with pytest.raises(LookupError):
        demonstration(Subject("ability", name))


@pytest.mark.parametrize(
    ("subject", "with_it", "without"),
    [
        ("ability:Evade", "Nobody", "Aurek (A) loses 20 Hit Points."),
        ("ability:Draw Fire", "Aurek (A) loses 20", "Besh (B) loses 20"),
        ("ability:Stealth", "Xesh (X) cannot attack Aurek (A).", "Aurek (A) loses 20"),
        ("ability:Net Gun 11", "Xesh (X) cannot move", "Xesh (X) ends up on"),
        ("ability:Intuition", "Aurek (A) ends up on (8,", "Side A wins initiative."),
        ("ability:Rapport", "26 of 100", "30 of 100"),
        ("power:Force Push 2", "Xesh (X) loses 20 Hit Points. Xesh (X) ends up on (8,", "Nothing changes"),
        ("commander:rs-27", "3 figures", "2 figures"),
    ],
)
def test_a_scene_shows_what_its_row_is_for(subject, with_it, without):
    page = Driver("ability_example")
    page.send("show", subject)
    first, second = (each.get_text() for each in page.html.select(".h-verdict"))
    assert with_it in first
    assert without in second


@pytest.mark.parametrize("code", languages())
def test_every_example_is_worded(code):
    page = Driver("ability_example", lang=code)
    for subject in ROWS[languages().index(code) :: len(languages())]:
        page.send("show", ":".join(subject))
        assert page.reply["result"] == {"subject": ":".join(subject), "differs": True}
        assert "{" not in page.html.get_text()


def test_the_reader_changes_a_roll_and_a_range():
    page = Driver("ability_example")
    page.send("show", "ability:Twin Attack")
    page.fill("second", "3")
    assert not page.reply["result"]["differs"]
    page.fill("second", "21")
    assert "20" in page.alerts[0]
    page.send("show", "ability:Sniper")
    assert (page.fields["first"], page.alerts) == ("11", [])
    page.fill("range", "2")
    assert "no room" in page.alerts[0]
