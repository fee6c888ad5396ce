"""A saved skirmish replays under the edition of the rules that it was played under."""

import json

import pytest

from rules_py.language import language, languages
from rules_py.play.skirmish.editions import NEWEST
from rules_py.widgets.minis.skirmish.match import Match
from tests.released.opening import stored as released
from tests.support.widgets import Driver


def edition(page):
    return Match(page.state["game"]).game.setup.edition


def test_a_new_game_has_the_newest_edition_and_keeps_it():
    for act in ("first", "start"):
        page = Driver("skirmish").send(act)
        assert edition(page) == edition(Driver("skirmish", stored=page.stored)) == NEWEST


def test_a_released_save_is_played_on_under_the_first_edition():
    stored = released(["store/skirmish/set-up"])
    page = Driver("skirmish", stored=dict(stored))
    assert (edition(page), page.stored) == (1, stored)
    saved = json.loads(page.send("play", "ready").stored["skirmish"])
    assert (saved["version"], saved["data"]["game"]["edition"]) == (3, 1)
    assert edition(Driver("skirmish", stored=page.stored)) == 1


def test_a_rematch_of_an_old_game_is_a_new_game():
    page = Driver("skirmish", stored=released(["store/skirmish/finished"]))
    assert (edition(page), edition(page.send("again", seed=3))) == (1, NEWEST)


@pytest.mark.parametrize("lang", languages())
def test_a_later_edition_is_refused_by_its_number_and_kept(lang):
    saved = json.loads(Driver("skirmish").send("first").stored["skirmish"])
    saved["data"]["game"] |= {"edition": NEWEST + 1, "map": "of that edition"}
    text = json.dumps(saved)
    page = Driver("skirmish", lang, stored={"skirmish": text})
    assert language(lang)("widget.store.edition", name=NEWEST + 1) in page.alerts[0]
    assert page.send("first").stored["skirmish"] == text


@pytest.mark.parametrize("data", [7, [], {"finished": False, "game": "cut"}])
def test_the_upgrade_leaves_damage_to_be_told_of(data):
    page = Driver("skirmish", stored={"skirmish": json.dumps({"version": 1, "data": data})})
    assert "damaged" in page.alerts[0]
