"""A refusal gives every reason at once, and doing what it says makes the action legal."""

from rules_py.ccg import Action, apply
from tests.support.tables import FALCON, HOTH, SHIELDED, Game


def told(game, *action, **details):
    return str(apply(game.table, Action(*action, **details)))


def test_a_move_with_five_faults_is_told_all_five():
    game = Game("dark deploy", HOTH, "Rogue 1 @ North Ridge")
    game.table = game.table.with_force(light=0, dark=0)
    assert game.why_not("landspeed", "Rogue 1", to="Wampa Cave") == {
        "phases:wrong",
        "phases:not_yours",
        "piloted:no_pilot",
        "landspeed:interior",
        "force:short",
    }


def test_a_deployment_with_four_faults_is_told_all_four():
    game = Game("dark move", SHIELDED, "Skiff")
    assert game.why_not("deploy", "Skiff", to="Echo Corridor") == {
        "phases:wrong",
        "icons:neither",
        "shield:stops",
        "landspeed:interior",
    }


def test_the_remedy_for_no_pilot_works():
    game = Game("light move", HOTH, "Rogue 1 @ North Ridge", "Han Solo > Rogue 1 / passenger")
    assert "Rogue 1 needs a pilot" in told(game, "landspeed", "Rogue 1", to="Ice Plains")
    game.do("change_slot", "Han Solo", slot="pilot")
    game.do("landspeed", "Rogue 1", to="Ice Plains")


def test_the_remedy_for_shuttling_to_a_starfighter_works():
    game = Game("light move", HOTH, f"{FALCON} @ Hoth", f"Han Solo > {FALCON}", "Leia Organa @ Ice Plains")
    assert "Land it" in told(game, "shuttle", "Leia Organa", to=FALCON)
    game.do("land", FALCON, to="Ice Plains")
    game.do("embark", "Leia Organa", to=FALCON)


def test_the_remedy_for_no_icon_works():
    game = Game("light deploy", HOTH, "Han Solo", "Leia Organa")
    assert "deploy a spy" in told(game, "deploy", "Han Solo", to="Ice Plains")
    game.do("deploy", "Leia Organa", to="Ice Plains")
    game.do("deploy", "Han Solo", to="Ice Plains")
