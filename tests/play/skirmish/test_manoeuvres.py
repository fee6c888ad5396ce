"""Charges, runs, doors, turns out of order and commanders' orders, in a game and as the computer uses them."""

from dataclasses import replace

import pytest

from rules_py.minis import Board, Figure, aims, figure
from rules_py.play.skirmish import Kind, choose, legal_actions
from rules_py.play.skirmish.editions import NEWEST
from rules_py.play.skirmish.game import Stage
from tests.support.musters import contest
from tests.support.skirmishes import Scene

DOOR = (3, 0), (3, 1)
ROOM = Board(16, 8, wall_edges={((3, 1), (3, 8))}, closed_doors={DOOR})
FAR = [(15, 7)]


def card(*abilities, powers=(), **more):
    numbers = {"cost": 20, "hp": 100, "defense": 15, "attack": 5, "damage": 10, "force": 3 * bool(powers)}
    return Figure("Soldier", abilities=abilities, powers=powers, **numbers | more)


def leader(id):
    return replace(card(), name="Leader", commander=True, id=id)


@pytest.fixture
def scene(monkeypatch):
    """An enemy that is given as a square alone is a plain card."""

    def staged(mine, theirs=FAR, **more):
        theirs = [each if isinstance(each[0], Figure) else (card(), each) for each in theirs]
        return Scene(monkeypatch, mine, theirs, edition=NEWEST, **more)

    return staged


def squares(play):
    return {action.to for action in legal_actions(play.game, Kind.MOVE)}


def chosen(play):
    return str(choose(play.game, "veteran"))


def at(play, id):
    return play.game.position.piece(id).at


def test_greater_mobile_attack_keeps_its_attacks_but_makes_them_from_one_square(scene):
    play = scene([(card("Greater Mobile Attack", "Triple Attack"), (0, 0))])
    play.do("activate|a").do("move|a||2,0").do("attack|a|x", 2).do("attack|a|x", 2)
    assert play.may("attack|a|x")
    assert max(x for x, _ in squares(play)) == 6
    assert not play.do("move|a||1,0").may("attack|a|x")


@pytest.mark.parametrize("activated", [False, True])
def test_an_ambush_is_for_one_enemy_that_has_yet_to_activate(scene, activated):
    play = scene([(card("Ambush", "Double Attack"), (0, 0))], [(9, 0), (9, 5)])
    play.game = play.game.with_piece("x", activated=activated)
    play.do("activate|a").do("move|a||2,0").do("attack|a|x", 2)
    assert (play.may("attack|a|x"), play.may("attack|a|y")) == (not activated, False)


def test_the_veteran_steps_out_shoots_and_ducks_back(scene):
    corner = Board(16, 8, wall_edges={((3, 1), (3, 8))})
    play = scene([(card("Mobile Attack", attack=14), (2, 3))], [(card(attack=14), (12, 0))], board=corner)
    play.do("activate|a").do(chosen(play)).do(chosen(play), 15).do(chosen(play))
    assert (play.hp("x"), aims(play.game.position, play.game.active)[0].sight) == (90, False)


def test_a_charge_ends_a_double_move_with_a_harder_attack(scene):
    play = scene([(card("Charging Assault +20", "Melee Attack"), (0, 0))], [(12, 0)]).do("activate|a")
    assert chosen(play) == "move|a||11,0"
    assert chosen(play.do("move|a||11,0")) == "manoeuvre|a|x||Charging Assault"
    assert not play.may("attack|a|x")
    play.do("manoeuvre|a|x||Charging Assault", 15)
    assert (play.hp("x"), squares(play), play.game.active.figure.marks) == (70, set(), ())


def test_furious_assault_attacks_each_target_after_a_move(scene):
    play, fury = scene([(card("Furious Assault"), (0, 0))], [(9, 0), (9, 5)]), "manoeuvre|a|x||Furious Assault|y"
    assert not play.do("activate|a").may(fury)
    play.do("move|a||1,0").do(fury, 15, 15)
    assert (play.hp("x"), play.hp("y")) == (90, 90)


def test_a_strafe_attacks_each_enemy_on_its_way_and_leaves_the_attack_of_a_short_move(scene):
    play = scene([(card("Flight", "Strafe Attack"), (0, 0))], [(2, 0), (4, 0), (15, 7)]).do("activate|a")
    assert chosen(play) == "manoeuvre|a|||Strafe Attack"
    play.do("manoeuvre|a|||Strafe Attack")
    assert (play.may("accept|y"), play.may("accept|z")) == (True, False)
    play.do("accept|y").do("move|a||5,0", 15, 15)
    assert (play.hp("x"), play.hp("y"), at(play, "a"), squares(play)) == (90, 90, (5, 0), set())
    assert play.may("attack|a|y")


def test_a_strafe_does_not_step_straight_back(scene):
    play = scene([(card("Flight", "Strafe Attack"), (0, 0))], [(3, 0)])
    play.do("activate|a").do("manoeuvre|a|||Strafe Attack").do("accept|x").do("move|a||2,0", 15)
    assert play.game.turn.before == 6


def test_a_gallop_has_its_bonus_and_provokes(scene):
    play = scene([(card("Galloping Attack", "Melee Attack"), (0, 0))], [(3, 1)]).do("activate|a")
    play.do("manoeuvre|a|||Galloping Attack").do("accept|x").do("move|a||9,0", 6)
    assert (play.hp("x"), play.game.question.topic) == (90, "opportunity")
    assert at(play.do("accept|x|a", 2), "a") == (9, 0)


def test_a_savage_figure_must_close_in_when_it_can(scene):
    play = scene([(card("Savage"), (0, 0))], [(13, 0)]).do("activate|a")
    assert [str(each) for each in legal_actions(play.game)] == [chosen(play)] == ["move|a||12,0"]
    assert play.do("move|a||12,0").may("end")
    assert scene([(card("Savage"), (0, 0))], [(14, 0)]).do("activate|a").may("move|a||1,0")


def test_a_mercenary_is_bound_by_where_it_starts_and_an_emplacement_always(scene):
    assert not squares(scene([(card("Mercenary"), (0, 0))]).do("activate|a"))
    assert not squares(scene([(card("Emplacement"), (0, 0))], board=ROOM).do("activate|a"))
    corner = Board(16, 8, wall_edges={((3, 1), (3, 8))})
    play = scene([(card("Mercenary"), (2, 3))], [(9, 0)], board=corner).do("activate|a").do("move|a||2,0")
    assert (play.may("attack|a|x"), play.may("move|a||3,0")) == (True, True)


def test_a_figure_that_is_pinned_on_its_way_stops(scene):
    play = scene([(card(), (0, 0))], [(card("Clamp"), (3, 1))]).do("activate|a").do("move|a||9,0")
    assert (at(play.do("accept|x|a", 15, 2), "a"), squares(play)) == ((2, 0), set())


def test_master_speed_is_bought_only_to_reach_a_target(scene):
    jedi, speed = card("Melee Attack", powers=("Master Speed",), damage=30, attack=15), "manoeuvre|a|||Master Speed"
    assert chosen(scene([(jedi, (0, 0))], [(5, 0)]).do("activate|a")) != speed
    play = scene([(jedi, (0, 0))], [(13, 0)]).do("activate|a")
    assert chosen(play) == speed
    assert play.do(speed).do("move|a||12,0").may("attack|a|x")
    assert play.game.force["a"] == 2


def test_a_ground_pilot_speeds_those_that_start_beside_it(scene):
    mine = [(card("Mounted Weapon"), (0, 0)), (card("Ground Pilot 2"), (0, 1)), (card("Mounted Weapon"), (2, 1))]
    assert scene(mine).do("activate|a").do("move|a||8,0").may("attack|a|x")
    assert not scene(mine).do("activate|c").do("move|c||1,1").may("move|c||14,1")


def test_override_holds_a_door_until_the_end_of_its_next_turn(scene):
    play = scene([(card("Override"), (0, 0)), (card(), (1, 1))], board=ROOM)
    play.do("activate|a").do("manoeuvre|a|||Override|3,0,3,1|shut").do("activate|b").do("move|b||2,0").do("end")
    play.do("activate|x").do("end").do("roll", 9, 5).do("first|A").do("activate|a")
    assert play.game.position.board.closed_doors
    assert not play.do("end").game.position.board.closed_doors


def test_a_hold_ends_with_its_holder(scene):
    play = scene([(card("Door Gimmick", hp=10), (0, 0)), (card(), (0, 7))], [(9, 0)], board=ROOM).do("activate|a")
    assert not play.may("manoeuvre|a|||Door Gimmick|3,0,3,1|shut")
    play.do("manoeuvre|a|||Door Gimmick|3,0,3,1|open").do("activate|b").do("end").do("activate|x").do("attack|x|a", 15)
    assert play.do("end").game.position.board.closed_doors


def test_a_satchel_charge_opens_a_door_at_once_and_for_good(scene):
    play, blow = scene([(card("Satchel Charge"), (2, 0))], board=ROOM), "manoeuvre|a|||Satchel Charge|3,0,3,1|blown"
    assert play.do("activate|a").do(blow).do("move|a||6,0").do("end").game.position.board.open_doors
    assert not scene([(card("Satchel Charge"), (0, 0))], board=ROOM).do("activate|a").may(blow)


def test_a_tow_cable_brings_an_ally_along(scene):
    play = scene([(card("Tow Cable"), (0, 0)), (card(), (0, 1)), (card("Emplacement"), (1, 1))]).do("activate|a")
    assert not play.may("manoeuvre|a|c||Tow Cable")
    play.do("manoeuvre|a|b||Tow Cable").do("move|a||12,0").do("place|b||13,1")
    assert (at(play, "b"), list(map(str, legal_actions(play.game)))) == ((13, 1), ["end"])


def test_transfer_essence_takes_the_place_of_a_living_ally(scene):
    mine = [(card(powers=("Transfer Essence",)), (0, 0)), (card(), (9, 5)), (card("Droid"), (9, 1))]
    play = scene(mine).do("activate|a")
    assert not play.may("manoeuvre|a|c||Transfer Essence")
    play.do("manoeuvre|a|b||Transfer Essence")
    assert (at(play, "a"), play.hp("b"), play.may("attack|a|x")) == ((9, 5), 0, True)


def test_a_dominated_enemy_attacks_its_own_side_and_goes_back(scene):
    play = scene([(card("Dominate"), (0, 0))], [(9, 0), (9, 5)]).do("activate|a").do("manoeuvre|a|x||Dominate", 10)
    assert (play.game.side, squares(play)) == ("A", set())
    play.do("attack|x|y", 15).do("end").do("end")
    assert (play.hp("y"), play.game.side, play.may("activate|x")) == (90, "B", True)
    saved = scene([(card("Dominate"), (0, 0))], [(9, 0), (9, 5)]).do("activate|a").do("manoeuvre|a|x||Dominate", 11)
    assert saved.game.turn.piece == "a"


def test_a_dominated_figure_that_defeats_its_last_ally_does_not_end_the_game(scene):
    play = scene([(card("Dominate"), (0, 0))], [(9, 0), (card(hp=10), (9, 5))]).do("activate|a")
    play.do("manoeuvre|a|x||Dominate", 10).do("attack|x|y", 15)
    assert (play.game.outcome, play.game.turn.piece, play.game.position.piece("x").side) == (None, "a", "B")


def test_a_pawn_takes_a_turn_and_then_damage(scene):
    play = scene([(card(powers=("Pawn of the Dark Side",)), (0, 0)), (card(), (0, 3))]).do("activate|a")
    play.do("manoeuvre|a|b||Pawn of the Dark Side").do("move|b||4,3").do("attack|b|x", 15).do("end")
    assert (play.hp("b"), play.hp("x"), play.may("move|a||6,0"), play.may("attack|a|x")) == (90, 90, True, False)


def test_preludes_come_in_the_order_of_initiative_and_are_no_activation(scene):
    play = scene([(card("Intuition"), (0, 0))], [(card(powers=("Aing-Tii Flow-Walking",)), (15, 7))])
    play.do("accept|a|||Intuition")
    assert max(x for x, _ in squares(play)) == 6
    play.do("move|a||6,0").do("accept|x|||Aing-Tii Flow-Walking").do("attack|x|a", 15).do("end")
    assert (play.game.stage, play.game.side, play.game.force["x"], play.hp("a")) == (Stage.ACTIVATION, "A", 0, 90)
    assert not any(each.activated or each.figure.moved for each in play.game.position.pieces)


def test_revan_moves_one_ally_even_a_droid(scene):
    play = scene([(leader("fu-1"), (0, 0)), (card("Droid"), (0, 3)), (card(), (0, 5))])
    assert play.do("accept|b|||Leader").do("move|b||6,3").game.stage is Stage.ACTIVATION


def test_anticipation_rerolls_once_a_round(scene):
    play = scene([(card(powers=("Anticipation",)), (0, 0))]).do("activate|a").do("end").do("activate|x").do("end")
    play.do("roll", 5, 9).do("accept|a|||Anticipation", 7)
    assert (play.game.stage, play.game.side, play.game.force["a"]) == (Stage.ORDER, "B", 2)


def test_thrawn_swaps_two_allies_with_bases_of_one_size(scene):
    mine = [(leader("uh-38"), (0, 0)), (card(), (0, 3)), (card(), (4, 0)), (card(size="large"), (1, 1))]
    play = scene([*mine, (card(), (9, 0))]).do("activate|a").do("end")
    assert {each.who for each in legal_actions(play.game, Kind.ACCEPT)} == {"b", "c"}
    play.do("accept|b").do("accept|c|b")
    assert (at(play, "b"), at(play, "c")) == ((4, 0), (0, 3))


def test_leia_orders_a_rebel_to_attack_harder(scene):
    play = scene(
        [(replace(leader("ae-16"), faction="Rebel"), (0, 0)), (card(faction="Rebel"), (0, 3)), (card(), (0, 4))]
    )
    assert not play.do("activate|a").do("end").may("attack|c|x")
    assert play.do("attack|b|x", 6).hp("x") == 80


def test_the_step_after_a_defeat_provokes_nothing_and_costs_no_attack(scene):
    play = scene([(card("Double Attack"), (1, 1)), (leader("uh-50"), (0, 3))], [(card(hp=10), (2, 1)), (2, 2)])
    assert play.do("activate|a").do("attack|a|x", 15).do("move|a||0,0").may("attack|a|y")


def test_gree_spares_his_mobile_troopers_attacks_of_opportunity(scene):
    play = scene([(card("Order 66", "Mobile Attack"), (1, 1)), (leader("cotf-23"), (15, 7))], [(2, 1)])
    assert not play.do("activate|a").do("move|a||0,0").game.question


def test_dodonna_may_end_a_phase_after_one_activation(scene):
    play = scene([(leader("lotf-14"), (0, 0)), (card(), (0, 3))], board=ROOM)
    assert not play.may("pass")
    assert chosen(play.do("activate|a").do("end")) == "pass"
    assert play.do("pass").game.side == "B"
    assert not scene([(figure("Han Solo"), (0, 0)), (card(), (0, 3))]).do("activate|a").do("end").may("pass")


@pytest.mark.parametrize("number", range(4))
def test_a_game_between_random_squads_is_legal_ends_and_replays(number):
    assert contest(number).rounds
