"""Personas. The cases follow GEMP's PersonaReplacementTests and the rulebook, pp. 49-50."""

from dataclasses import replace

import pytest

from rules_py.ccg import Action, card, legal_actions
from rules_py.ccg.effects.conditions import At
from rules_py.ccg.effects.kinds import Forbid, Text
from rules_py.ccg.texts.stock import HOTH_SITE
from tests.support.tables import Game, answers, table_of

SITE, LUKE, NEW = "Mos Eisley", "Luke Skywalker", "Master Luke"


def version(of=LUKE, without=(), **changes):
    return replace(card(of), title=NEW, id="", traits=card(of).traits.difference(without), **changes)


def holding(new, *cards, locations=SITE):
    return Game("light deploy", table_of(locations, *(cards or [f"{LUKE} @ {SITE}"])).put(new))


def test_a_player_has_one_version_of_a_persona_and_the_opponent_may_have_another():
    assert holding(version()).why_not("deploy", NEW, to=SITE) == {"persona:taken"}
    game = Game("dark deploy", holding(version(side="dark")).table)
    game.do("deploy", NEW, to=SITE)


def test_a_title_is_unique_across_both_sides_and_a_crew_cannot_double_a_persona():
    game = Game("dark deploy", holding(replace(version(side="dark"), title=f"{LUKE} (V)")).table)
    assert game.why_not("deploy", f"{LUKE} 2", to=SITE) == {"unique:limit"}
    game = holding(version(), LUKE, "Millennium Falcon", locations="Tatooine")
    assert game.why_not("deploy", "Millennium Falcon", LUKE, NEW, to="Tatooine") == {"persona:taken"}


def test_a_replacement_is_free_and_keeps_the_seat_the_weapons_and_what_was_done():
    game = holding(version(), "Rogue 1 @ Ice Plains", f"{LUKE} > Rogue 1", f"Blaster > {LUKE}", locations="Ice Plains")
    game.table = game.table.changed(deeds={"moved": frozenset([LUKE])})
    assert Action("replace_persona", NEW, to=LUKE) in legal_actions(game.table)
    assert game.do("replace_persona", NEW, to=LUKE).cost == 0
    assert [game.holder(each) for each in (NEW, LUKE, "Blaster")] == ["Rogue 1", "lost", NEW]
    assert (game.table.piece(NEW).slot, game.table.has("moved", NEW)) == ("pilot", True)


def test_a_weapon_that_the_new_version_cannot_bear_is_lost():
    game = holding(version(without=["warrior"]), f"{LUKE} @ {SITE}", f"Blaster > {LUKE}")
    game.do("replace_persona", NEW, to=LUKE)
    assert game.holder("Blaster") == "lost"


@pytest.mark.parametrize(
    ("new", "why"),
    [
        (version(power=2), "persona:weaker"),
        (version(ability=3), "persona:weaker"),
        (version("Obi-Wan Kenobi"), "persona:stranger"),
        (card(LUKE), "persona:stranger"),
        (version(without=["pilot"]), "capacity:not_pilot"),
        (version(text=Text(Forbid("deploy", when=~At(HOTH_SITE)))), "text:no_deploy"),
        (version(side="dark"), "phases:not_yours"),
    ],
)
def test_what_stops_a_replacement(new, why):
    game = holding(new, f"Rogue 1 @ {SITE}", f"{LUKE} > Rogue 1")
    assert game.why_not("replace_persona", game.table.pieces[-1].id, to=LUKE) == {why}


@pytest.mark.parametrize(
    ("given", "known", "legal"),
    [
        ({"title": "Master Luke"}, LUKE, False),
        ({"title": "Son Of Skywalker"}, LUKE, True),
        ({"title": "Son Of Skywalker", "persona": "Luke"}, LUKE, False),
        ({"title": "Ben Kenobi", "persona": "Obi-Wan"}, "Obi-Wan Kenobi", False),
        ({"title": "Protector", "persona": ["Chewbacca"]}, "Chewbacca", False),
        ({"title": "Master Luke", "persona": []}, LUKE, True),
        ({"title": "Luke’s Aunt"}, LUKE, True),
        ({"title": "Friend Of Luke"}, LUKE, True),
        ({"title": "Handyman"}, "Han Solo", True),
    ],
)
def test_an_own_card_names_its_persona_or_its_title_does(given, known, legal):
    own = {"side": "light", "type": "character", "uniqueness": "*", **given}
    step = {"do": "deploy", "cards": ["c"], "to": "s"}
    assert answers([{"s": SITE}], {"k": (known, "s"), "c": (own, None)}, step, when="light deploy")[0]["legal"] is legal
