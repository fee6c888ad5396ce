"""The skirmish's buttons and taps for manoeuvres."""

from random import Random

import pytest

from rules_py.formats.store import wrap
from rules_py.play.skirmish import legal_actions
from rules_py.play.skirmish.editions import NEWEST
from rules_py.widgets.minis.skirmish.match import Match
from rules_py.widgets.minis.skirmish.saves import STORE, written
from tests.support.widgets import Driver


def own(name, *abilities):
    numbers = {"cost": 10, "hp": 200, "defense": 15, "attack": 5, "damage": 10, "force": 9}
    return {"name": name, "faction": "Fringe", **numbers, "abilities": list(abilities)}


def game_of(mine, *actions, lang="en"):
    record = {"squads": [mine, ["Stormtrooper", "Stormtrooper Officer"]], "map": "outpost", "level": "full", "seed": 1}
    record |= {"edition": NEWEST, "opponent": "human", "actions": ["ready", "ready", "roll", "first|A", *actions]}
    return Driver("skirmish", lang, stored={STORE: wrap(written(record), STORE)})


def game(page):
    return Match(page.state["game"]).game


def tapped(page, square):
    """The first tap shows what would happen, and the second does it."""
    return page.send("tap", list(square)).send("tap", list(square))


def test_a_strafe_is_planned_with_taps():
    page = game_of([own("Biker", "Flight", "Speed 12", "Strafe Attack") | {"force": 0}], "activate|B")
    enemy = game(page).position.piece("SO")
    assert "flies over" in page.click("[data-act=pick][data-value*=Strafe]").text
    tapped(page.click("#w-go"), enemy.at)
    assert "Tap a dot ○ to name where it stops" in page.text
    landing = next(action.to for action in legal_actions(game(page)) if action.to)
    assert "On its way it attacks" in page.send("tap", list(landing)).text
    assert game(page.click("#w-go")).position.piece("B").at == landing
    assert "Biker (B) attacks" in page.text


def test_an_early_move_is_made_with_taps():
    page = game_of([own("Kira", "Intuition")])
    tapped(page, game(page).position.piece("K").at)
    square = next(action.to for action in legal_actions(game(page)) if action.to)
    assert game(tapped(page, square)).position.piece("K").at == square


SQUAD = [
    own("Anna", "Override", "Shatter Beam", "Tow Cable", "Dominate", "Intuition", "Anticipation"),
    own("Bob", "Speed 12", "Galloping Attack", "Charging Assault +10", "Furious Assault", "Force Phase"),
    own("Cid", "Pawn of the Dark Side", "Aing-Tii Flow-Walking", "Master Speed", "Savage"),
    "Grand Admiral Thrawn",
]


@pytest.mark.parametrize("lang", ["fr", "pl"])
def test_whatever_is_on_offer_can_be_shown_and_played(lang):
    page, dice, kinds = game_of(SQUAD, lang=lang), Random(lang), set()
    for _ in range(45):
        groups = {}
        for action in legal_actions(game(page)):
            groups.setdefault((action.kind, action.option), []).append(action)
        if not groups:
            break
        kind = dice.choice([each for each in groups if each not in kinds] or list(groups))
        action = str(dice.choice(groups[kind]))
        kinds.add(kind)
        assert action in page.send("pick", action).click("#w-go").state["game"]["actions"][-2:]
    assert len(kinds) > 12
