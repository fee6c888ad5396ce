"""In a skirmish: the attacks that follow an attack, the powers that answer one, and the marks that one leaves."""

from dataclasses import replace

import pytest

from rules_py.minis import Figure
from rules_py.play.skirmish import choose
from rules_py.play.skirmish.editions import NEWEST
from rules_py.ruling import Ruling
from tests.support.skirmishes import Scene
from tests.support.wording import worded


def card(*abilities, **numbers):
    """Attack +5 against Defense 15 needs a 10."""
    usual = {"name": "Bob", "cost": 10, "hp": 100, "defense": 15, "attack": 5, "damage": 20}
    return Figure(**usual | numbers, abilities=abilities)


def jedi(*powers, **numbers):
    return replace(card("Melee Attack", force=2, **numbers), powers=powers)


@pytest.fixture
def scene(monkeypatch):
    """Figures with their squares, the first of whom has just been activated. Whatever is logged must be worded."""
    plays = []

    def start(mine, theirs):
        stand_ins = ([("Jawa", at) for _, at in side] for side in (mine, theirs))
        plays.append(play := Scene(monkeypatch, *stand_ins, edition=NEWEST))
        cards = zip(play.game.position.pieces, (*mine, *theirs), strict=True)
        for piece, (figure, _) in cards:
            play.game = play.game.with_piece(piece.id, figure=figure)
        pieces = {each.id: each for each in play.game.position.pieces}
        play.game = replace(play.game, mustered=pieces, force={id: each.figure.force for id, each in pieces.items()})
        return play.do("activate|a")

    yield start
    for entry in plays[0].game.log:
        worded(Ruling(verdict=entry.headline, steps=entry.steps))


def test_twin_attack_strikes_the_same_target_twice_unless_it_falls(scene):
    play = scene([(card("Twin Attack", "Double Attack"), (0, 0))], [(card(hp=60), (4, 0)), (card(), (0, 4))])
    assert play.do("attack|a|x", 10, 10).hp("x") == 20
    assert play.do("attack|a|x", 10).hp("x") == 0
    assert not play.may("attack|a|y")


def test_twin_attack_doubles_an_attack_of_opportunity_and_quick_reactions_help_it(scene):
    play = scene([(card(), (1, 0))], [(card("Twin Attack", "Quick Reactions"), (0, 0))])
    assert play.do("move|a||4,0").do("accept|x|a", 4, 4).hp("a") == 60


def test_flurry_follows_a_critical_hit(scene):
    play = scene([(card("Flurry Attack"), (0, 0))], [(card(), (4, 0)), (card(), (0, 4))])
    assert play.do("attack|a|x", 20).do("attack|a|y", 10).hp("y") == 80
    assert not play.game.question


def test_deflect_costs_the_turns_one_spending(scene):
    play = scene([(card("Double Attack"), (0, 0))], [(jedi("Lightsaber Deflect"), (4, 0))])
    play.do("attack|a|x", 10)
    assert str(choose(play.game, "veteran")) == "accept|x|||Lightsaber Deflect"
    play.do("accept|x|||Lightsaber Deflect", 11).do("attack|a|x", 10)
    assert (play.hp("x"), play.game.force["x"], play.game.question) == (80, 1, None)


def test_reflect_hurts_the_attacker(scene):
    play = scene([(card(hp=10), (0, 0)), (card(), (0, 5))], [(jedi("Lightsaber Reflect"), (4, 0))])
    assert play.do("attack|a|x", 10).do("accept|x|||Lightsaber Reflect", 11, 10).hp("a") == 0


def test_riposte_and_djem_so_strike_back_before_the_twin(scene):
    target = replace(jedi("Lightsaber Riposte"), abilities=("Melee Attack", "Djem So Style Mastery"))
    play = scene([(card("Melee Attack", "Twin Attack", hp=50), (0, 0)), (card(), (0, 5))], [(target, (1, 0))])
    play.do("attack|a|x", 10, 11).do("accept|x|||Lightsaber Riposte", 10, 10)
    assert (play.hp("a"), play.hp("x")) == (0, 80)


def test_force_alter_reaches_an_attack_on_an_ally(scene):
    play = scene([(card(), (0, 0))], [(card(), (4, 0)), (jedi("Force Alter"), (0, 6))])
    assert play.do("attack|a|x", 20).do("accept|y|a||Force Alter", 9).hp("x") == 100


@pytest.mark.parametrize(("save", "hps"), [(10, (100, 80)), (11, (80, 100))])
def test_draw_fire(scene, save, hps):
    play = scene([(card(), (0, 0))], [(card(), (4, 0)), (card("Draw Fire"), (4, 3))])
    play.do("attack|a|x").do("accept|y|x||Draw Fire", save, 10)
    assert (play.hp("x"), play.hp("y")) == hps


def test_splash_catches_the_neighbours_and_after_a_miss_the_target(scene):
    play = scene([(card("Splash 10"), (0, 0))], [(card(), (4, 0)), (card(), (5, 0))])
    play.do("attack|a|x", 2, 10, 10)
    assert (play.hp("x"), play.hp("y")) == (90, 90)


@pytest.mark.parametrize(("first", "left"), [(10, 40), (9, 80)])
def test_rend_needs_both_attacks_to_hit(scene, first, left):
    brute = card("Melee Attack", "Double Attack", "Rend +20", "Immobilizing Rend")
    play = scene([(brute, (0, 0))], [(card(), (1, 0))]).do("attack|a|x", first).do("attack|a|x", 10)
    assert (play.hp("x"), bool(play.game.position.piece("x").figure.marks)) == (left, first == 10)


def test_paralysis_costs_the_target_its_turn(scene):
    play = scene([(card("Paralysis"), (0, 0))], [(card(), (4, 0)), (card(), (0, 4))])
    play.do("attack|a|x", 10, 10).do("end")
    assert (play.may("activate|x"), play.may("activate|y")) == (False, True)


def test_a_mark_lasts_for_its_span(scene):
    mine = [(card("Flanking Attack"), (0, 0)), (card("Mounted Weapon"), (0, 3))]
    play = scene(mine, [(card(), (4, 0))]).do("attack|a|x", 2).do("end").do("activate|b").do("attack|b|x", 6)
    assert play.hp("x") == 80
    play.do("end").do("activate|x").do("end")
    assert not play.game.position.piece("x").figure.marks


def test_cortosis_blunts_a_lightsaber_for_good(scene):
    attacker = replace(jedi(damage=30), abilities=("Melee Attack", "Double Attack"))
    play = scene([(attacker, (0, 0))], [(card("Cortosis Gauntlet 17"), (1, 0))])
    assert play.do("attack|a|x", 10, 17).do("attack|a|x", 10, 17).hp("x") == 60


def test_a_spotter_adds_its_damage_to_one_attack_only(scene):
    play = scene([(card("Twin Attack"), (0, 0)), (card("Spotter +20"), (4, 3))], [(card(), (4, 0))])
    assert play.do("help|b|x").do("attack|a|x", 6, 10).hp("x") == 40


def test_a_figure_beside_life_support_can_avoid_defeat(scene):
    play = scene([(card(), (0, 0))], [(card(hp=20), (4, 0)), (card("Emergency Life Support"), (5, 0))])
    assert play.do("attack|a|x", 10, 11, 11).hp("x") == 10


def test_a_coordinated_droid_rerolls_one_miss_a_turn_for_nothing(scene):
    play = scene([(card("Droid", "Double Attack"), (0, 0)), (card("Droid Coordinator"), (0, 6))], [(card(), (4, 0))])
    play.do("attack|a|x", 2).do("accept|a|||Droid Coordinator", 10).do("attack|a|x", 2)
    assert (play.hp("x"), play.game.question) == (80, None)


@pytest.mark.parametrize(("master", "asked"), [("Emperor Palpatine, Sith Lord", True), ("Darth Sidious", False)])
def test_the_emperors_hand_spends_the_points_of_any_emperor_palpatine(scene, master, asked):
    play = scene([(card("Hand of the Emperor"), (0, 0)), (card(name=master, force=2), (0, 7))], [(card(), (4, 0))])
    assert bool(play.do("attack|a|x", 2).game.question) is asked
