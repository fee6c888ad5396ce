"""Each ability and commander effect that the game claims to apply, seen at work in a game."""

from functools import partial

import pytest

from rules_py.minis import Board, figure
from rules_py.play.skirmish import Level, playable_cards
from tests.support.skirmishes import Scene

REBEL, TROOPER, VEERS, CHEWIE = "Rebel Trooper", "Stormtrooper", "General Veers", "Chewbacca"
LUKE, VADER, EMPEROR = "Luke Skywalker, Jedi Knight", "Darth Vader, Dark Jedi", "Emperor Palpatine"
MARA = "Mara Jade, Emperor's Hand"
CRATE = Board(16, 8, low_objects={(9, 0)})


@pytest.fixture
def scene(monkeypatch):
    return partial(Scene, monkeypatch)


def test_the_roster_is_large_and_has_its_heroes():
    assert len(playable_cards()) >= 30
    assert {"Han Solo", LUKE, "Luke Skywalker, Rebel", VADER, "Darth Vader, Sith Lord"} <= set(playable_cards())
    assert not {"Lando Calrissian", "Jabba the Hutt"} & set(playable_cards())


@pytest.mark.parametrize(
    ("attacker", "target", "roll", "damage", "without"),
    [
        ("Dengar", VEERS, 4, 20, 0),
        ("4-LOM", "Elite Hoth Trooper", 4, 20, 0),
        ("Twi'lek Scoundrel", VEERS, 7, 20, 0),
        ("Gamorrean Guard", VEERS, 12, 30, 20),
        ("Jawa", "IG-88", 15, 30, 10),
        (REBEL, "IG-88", 20, 10, 20),
    ],
)
def test_an_ability_changes_an_attack_once_it_is_switched_on(scene, attacker, target, roll, damage, without):
    for level, dealt in ((Level.ABILITIES, damage), (Level.COVER, without)):
        play = scene([(attacker, (0, 0))], [(target, (1, 0))], level=level).do("activate|a").do("attack|a|x", roll)
        assert play.hp("x") == figure(target).hp - dealt


def test_a_bonus_for_standing_still_is_given_up_to_move(scene):
    def swing(option):
        play = scene([("Gamorrean Guard", (0, 0))], [(VEERS, (1, 0))]).do("activate|a").do(f"attack|a|x{option}", 12)
        return play.hp("x"), play.may("move|a||0,1")

    assert (swing(""), swing("||then move")) == ((40, False), (50, True))


def test_momentum_needs_a_move(scene):
    play = scene([(CHEWIE, (0, 0))], [(VEERS, (3, 0))]).do("activate|a").do("move|a||2,0").do("attack|a|x", 4)
    assert play.hp("x") == 40


def test_swarm_counts_the_ewoks_around_the_target(scene):
    play = scene([("Ewok", (0, 0)), ("Ewok", (2, 0)), ("Ewok", (5, 5))], [(VEERS, (1, 0))]).do("activate|a")
    assert play.do("attack|a|x", 14).hp("x") == 60
    assert play.do("end").do("activate|b").do("attack|b|x", 13).hp("x") == 60


@pytest.mark.parametrize(("roll", "left"), [(14, 10), (15, 0)])
def test_advantageous_cover_is_worth_eight(scene, roll, left):
    play = scene([(REBEL, (0, 0))], [("Bespin Guard", (9, 0))], board=CRATE)
    assert play.do("activate|a").do("attack|a|x", roll).hp("x") == left


@pytest.mark.parametrize(
    ("mine", "legal"), [(["Han Solo"], True), ([TROOPER], False), ([TROOPER, VEERS], True)], ids=["own", "no", "lent"]
)
def test_accurate_shot_reaches_past_the_nearest_enemy(scene, mine, legal):
    play = scene(list(zip(mine, [(0, 0), (0, 5)], strict=False)), [(REBEL, (9, 0)), (REBEL, (3, 3))], board=CRATE)
    assert play.do("activate|a").may("attack|a|x") is legal


def test_stealth_hides_a_figure_in_distant_cover(scene):
    play = scene([(REBEL, (0, 0))], [("Scout Trooper", (9, 0))], board=CRATE).do("activate|a")
    assert not play.may("attack|a|x")
    assert play.do("move|a||3,0").may("attack|a|x")


@pytest.mark.parametrize("level", Level)
def test_melee_attack_holds_at_every_level(scene, level):
    play = scene([("Ewok", (0, 0))], [(VEERS, (2, 0))], level=level).do("activate|a")
    assert not play.may("attack|a|x")
    assert play.do("move|a||1,0").may("attack|a|x")


@pytest.mark.parametrize(
    ("card", "at", "attacks"), [("IG-88", 5, 2), ("Darth Vader, Sith Lord", 1, 3), ("Bossk", 1, 2), ("Bossk", 5, 1)]
)
def test_more_attacks_take_the_place_of_moving(scene, card, at, attacks):
    play = scene([(card, (0, 0))], [(CHEWIE, (at, 0))], level=Level.ABILITIES).do("activate|a")
    for _ in range(attacks):
        play.do("attack|a|x", 1)
    assert (play.may("attack|a|x"), play.may("move|a||0,1")) == (False, attacks == 1)


def test_a_heavy_weapon_moves_or_fires(scene):
    def heavy():
        return scene([("Heavy Stormtrooper", (0, 0))], [(CHEWIE, (5, 0))]).do("activate|a")

    assert not heavy().do("move|a||0,1").may("attack|a|x")
    assert not heavy().do("attack|a|x", 2).may("move|a||0,1")


@pytest.mark.parametrize(("card", "mobile"), [("Quarren Assassin", True), (REBEL, False)])
def test_mobile_attack_splits_a_move(scene, card, mobile):
    play = scene([(card, (0, 0))], [(VEERS, (9, 0))]).do("activate|a").do("move|a||0,4").do("attack|a|x", 2)
    assert (play.may("move|a||0,6"), play.may("move|a||0,7")) == (mobile, False)


@pytest.mark.parametrize(("card", "first"), [("Boba Fett", []), (LUKE, ["use|a|||Force Leap"])])
def test_some_pass_over_enemies_and_provoke_nothing(scene, card, first):
    play = scene([(card, (0, 0))], [(TROOPER, (1, 0))], board=Board(6, 1)).do("activate|a")
    for action in first:
        assert not play.may("move|a||4,0")
        play.do(action)
    assert (play.do("move|a||4,0").game.active.at, play.game.question) == ((4, 0), None)


def test_cleave_follows_one_defeat_in_a_turn(scene):
    play = scene([(CHEWIE, (1, 1))], [(TROOPER, (0, 1)), (TROOPER, (2, 1)), (TROOPER, (1, 0))]).do("activate|a")
    play.do("attack|a|x", 15).do("attack|a|y", 15)
    assert (play.hp("x"), play.hp("y"), play.may("attack|a|z")) == (0, 0, False)


@pytest.mark.parametrize(("fallen", "shoots"), [("Greedo", True), ("Hoth Trooper", False)])
def test_impulsive_shot_avenges_a_unique_ally(scene, fallen, shoots):
    play = scene([("Heavy Stormtrooper", (0, 0))], [(fallen, (5, 0)), ("Luke Skywalker, Rebel", (5, 5))])
    assert play.do("activate|a").do("attack|a|x", 19).may("attack|y|a") is shoots


def test_grenades_catch_allies_and_each_saves_alone(scene):
    theirs = [(VEERS, (5, 0)), (TROOPER, (6, 0)), (TROOPER, (0, 7))]
    play = scene([("Bothan Spy", (0, 0)), (CHEWIE, (5, 1))], theirs).do("activate|a")
    assert not play.may("use|a|z||Grenades")
    play.do("use|a|x||Grenades|b|y", 10, 3, 11)
    assert (play.hp("x"), play.hp("b"), play.hp("y"), play.may("attack|a|x")) == (60, 90, 10, False)


def test_self_destruct_can_leave_nobody_standing(scene):
    play = scene([("Tusken Raider", (0, 0))], [("Probe Droid", (1, 0))]).do("activate|a")
    play.game = play.game.with_figure("x", hp=10)
    assert (play.do("attack|a|x", 15).game.outcome.over, play.game.outcome.winner) == (True, None)


def test_recon_rolls_initiative_twice(scene):
    play = scene([("Probe Droid", (0, 0))], [(REBEL, (9, 0))]).do("activate|a").do("end").do("activate|x").do("end")
    assert play.do("roll", 2, 10, 15).game.side == "A"


@pytest.mark.parametrize(("ward", "guard"), [(VEERS, "Twi'lek Bodyguard"), (EMPEROR, "Royal Guard")])
def test_a_bodyguard_may_take_the_damage(scene, ward, guard):
    def hit():
        return scene([(REBEL, (0, 0))], [(ward, (5, 0)), (guard, (6, 0))]).do("activate|a").do("attack|a|x", 19)

    whole, guarded, bare = figure(ward).hp, hit().do("accept|y|x"), hit().do("decline")
    assert (guarded.hp("x"), guarded.hp("y"), bare.hp("x"), bare.hp("y")) == (whole, 20, whole - 10, 30)


def test_a_royal_guard_protects_nobody_else(scene):
    play = scene([(REBEL, (0, 0))], [(VEERS, (5, 0)), ("Royal Guard", (6, 0))]).do("activate|a")
    assert play.do("attack|a|x", 19).hp("x") == 60


@pytest.mark.parametrize(("card", "power", "at"), [(LUKE, "Lightsaber Sweep", 1), (MARA, "Blaster Barrage", 5)])
def test_a_volley_attacks_each_target_once(scene, card, power, at):
    play = scene([(card, (0, 0))], [(REBEL, (at, 0)), (REBEL, (0, at))]).do("activate|a")
    play.do(f"use|a|x||{power}|y", 19, 1)
    assert (play.hp("x"), play.hp("y"), play.game.force["a"], play.may("attack|a|y")) == (0, 10, 2, False)


def test_force_grip_needs_no_roll_and_no_contact(scene):
    play = scene([(VADER, (0, 0))], [(CHEWIE, (12, 0))]).do("activate|a").do("use|a|x||Force Grip")
    assert (play.hp("x"), play.game.force["a"]) == (90, 4)


def test_force_lightning_strikes_the_target_and_two_beside_it(scene):
    theirs = [(CHEWIE, (5, 1)), (REBEL, (6, 0)), (REBEL, (6, 1)), (REBEL, (6, 2))]
    play = scene([(EMPEROR, (0, 1))], theirs).do("activate|a")
    assert (play.game.force["a"], play.may("use|a|x||Force Lightning|y")) == (5, False)
    play.do("use|a|x||Force Lightning|y|u")
    assert ([play.hp(id) for id in "xyzu"], play.game.force["a"]) == ([70, 0, 10, 0], 3)


def test_force_storm_strikes_all_around(scene):
    play = scene([(EMPEROR, (1, 1)), (VEERS, (0, 0))], [(CHEWIE, (2, 1))]).do("activate|a")
    assert (play.do("use|a|b||Force Storm|x").hp("b"), play.hp("x")) == (50, 80)


def test_heal_mends_no_more_than_was_lost(scene):
    play = scene([("Obi-Wan Kenobi", (0, 0)), (CHEWIE, (1, 0))], [(VEERS, (9, 0))]).do("activate|a")
    assert not play.may("use|a|b||Heal")
    play.game = play.game.with_figure("b", hp=90)
    assert (play.do("use|a|b||Heal").hp("b"), play.game.force["a"]) == (100, 3)


def test_force_spirit_leaves_points_and_a_second_spending(scene):
    theirs = [("Obi-Wan Kenobi", (5, 0)), ("Han Solo", (5, 5)), (REBEL, (9, 7))]
    play = scene([(VEERS, (0, 0))], theirs).do("activate|a")
    play.game = play.game.with_figure("x", hp=10)
    assert not play.do("attack|a|x", 19).may("accept|z")
    play.do("accept|y").do("end").do("activate|y").do("use|y|||move").do("attack|y|a", 2).do("accept|y", 3)
    assert play.game.force["y"] == 7


@pytest.mark.parametrize(("card", "twice"), [(MARA, True), (TROOPER, False)])
def test_the_emperor_lends_his_points(scene, card, twice):
    play = scene([(card, (0, 0)), (EMPEROR, (0, 7))], [(CHEWIE, (9, 0))]).do("activate|a")
    assert play.do("use|a|||move").do("attack|a|x", 1).may("accept|a") is twice
    if twice:
        play.do("accept|a", 1)
    assert play.game.force["b"] == 3


def test_vader_punishes_a_one_and_the_rest_try_harder(scene):
    play = scene([(TROOPER, (0, 0)), (TROOPER, (0, 3)), (VADER, (0, 7))], [(CHEWIE, (9, 0))])
    play.do("activate|a").do("attack|a|x", 1).do("activate|b").do("attack|b|x", 11)
    assert (play.hp("a"), play.hp("x")) == (0, 90)


def test_vader_punishes_a_one_on_a_save(scene):
    play = scene([("Bothan Spy", (0, 0))], [(VEERS, (5, 0)), (VADER, (9, 7))]).do("activate|a")
    assert play.do("use|a|x||Grenades", 1).hp("x") == 0


@pytest.mark.parametrize(
    ("card", "officer", "roll"), [(REBEL, "Rebel Officer", 10), (TROOPER, "Stormtrooper Officer", 10)]
)
@pytest.mark.parametrize(("y", "left"), [(6, 90), (7, 100)])
def test_an_officer_helps_those_within_reach(scene, card, officer, roll, y, left):
    play = scene([(card, (0, 0)), (officer, (0, y))], [(CHEWIE, (9, 0))]).do("activate|a")
    assert play.do("attack|a|x", roll).hp("x") == left


def test_tarkin_adds_an_activation(scene):
    play = scene([("Grand Moff Tarkin", (0, 0)), *((TROOPER, (0, y)) for y in (1, 2, 3))], [(REBEL, (9, 0))])
    assert [play.do(f"activate|{id}").do("end").game.side for id in "abc"] == ["A", "A", "B"]


def test_the_imperial_officer_orders_an_attack(scene):
    play = scene([("Imperial Officer", (0, 0)), (TROOPER, (0, 3)), (TROOPER, (0, 7))], [(CHEWIE, (9, 0))])
    assert not play.do("activate|a").do("end").may("attack|c|x")
    assert (play.do("attack|b|x", 19).hp("x"), play.may("activate|b")) == (90, True)


def test_leia_lets_a_follower_go_further(scene):
    play = scene([(REBEL, (0, 0)), ("Princess Leia, Senator", (0, 3))], [(VEERS, (15, 0))])
    play.do("activate|a").do("move|a||2,0").do("attack|a|x", 2).do("end")
    assert not play.may("move|a||5,0")
    assert (play.do("move|a||4,0").game.standing("a").at, play.may("activate|b")) == ((4, 0), True)
