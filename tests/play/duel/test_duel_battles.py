"""Weapons, and a battle's segments. A destiny is named by card: a site 0, Trooper 1, Scout 2, Guard 3, Barrier 4."""

import pytest

from rules_py.play.duel import Action, apply
from tests.support.duels import at, last, offers, pile, play, position


def battle(side, row, *actions, **more):
    """A battle at the first site."""
    return play(position(f"{side} battle", row, **more), f"battle {row.split()[0]}", *actions)


def test_a_weapon_goes_on_ones_own_warrior_and_adds_no_power_or_forfeit():
    game = position("light deploy", "Pit Leia Guard Veers", hand="Blaster")
    assert offers(game, "deploy") == {"deploy Blaster Leia"}
    game = battle("light", "Pit Trooper+Blaster Veers Storm", "pass", "pass")
    assert (last(game, "result").result["total_power"]["light"], offers(game, "forfeit")) == (1, {"forfeit Trooper"})
    game = play(game, "forfeit Trooper")
    assert (game.table.losses["light"].damage, pile(game, "light", "lost")) == (1, "Blaster Trooper")


def test_a_transfer_stays_at_the_site_and_costs_the_deploy_cost_again():
    game = position("light deploy", "Pit Leia+Rifle Trooper Guard | Camp Luke")
    assert offers(game, "transfer") == {"transfer Rifle Trooper"}
    assert len(play(game, "transfer Rifle Trooper").piles["light"].used) == 2


def test_a_weapon_fires_once_and_its_bearer_uses_no_other():
    game = battle("light", "Pit Leia+Blaster+Rifle Trooper+Blaster Veers")
    assert offers(game, "fire") == {"fire Blaster Veers", "fire Rifle Veers"}
    game = play(game, "fire Rifle Veers")
    assert offers(game, "fire") == {"fire Blaster Veers"}
    assert not offers(play(game, "fire Blaster Veers"), "fire")


def test_a_lightsaber_adds_to_a_drain_and_is_swung_but_then_bars_a_blaster():
    game = position("light control", "Pit Obi+Saber+Blaster", hand="Trooper")
    game = play(game, "drain Pit Saber", "top reserve", "top reserve")
    storm = game.piece("D7")._replace(on="D3")
    game = play(game.with_table(pieces=(*game.table.pieces, storm)), "pass", "battle Pit", "pass")
    assert offers(game, "fire") == {"fire Saber Storm"}


@pytest.mark.parametrize(("top", "hit"), [("Guard", False), ("Barrier", True)])
def test_a_hit_needs_more_than_the_targets_ability_and_its_destiny_is_used(top, hit):
    game = battle("light", "Pit Leia+Blaster Veers Storm", "fire Blaster Veers", top=top)
    assert (last(game, "fire").result["hit"], pile(game, "light", "used").split()[0]) == (hit, top)


def test_an_empty_reserve_deck_bars_a_shot_and_a_destiny_and_one_card_is_a_whole_swing():
    game = battle("light", "Pit Obi+Saber Veers", reserve=(0, None))
    assert ({"fire"} & {entry.event for entry in game.log}, game.question.topic) == (set(), "damage")
    assert last(game, "result").result["attrition_against"]["dark"] is None
    game = battle("light", "Pit Obi+Saber Veers", "fire Saber Veers", top="Barrier", reserve=(1, None))
    assert last(game, "fire").result["total_destiny"] == 4


def test_a_hit_character_still_fires_and_counts_but_goes_though_it_wins():
    game = battle("light", "Pit Trooper+Blaster Veers+ImpBlaster", "fire Blaster Veers", top="Barrier Canyon")
    game = play(game, "fire ImpBlaster Trooper", "forfeit Trooper")
    assert (last(game, "result").result["winner"], at(game, "Pit")) == ("dark", "")


def test_a_hit_character_goes_though_it_is_immune():
    shot = "fire ImpRifle Leia"
    assert "Leia" not in at(battle("dark", "Pit Leia Veers+ImpRifle", shot, top="Lone"), "Pit")
    assert "Leia" in at(battle("dark", "Pit Leia Veers+ImpRifle", shot, top="Canyon"), "Pit")


@pytest.mark.parametrize(("first", "second"), [("light", "dark"), ("dark", "light")])
def test_the_initiator_goes_first_in_each_segment_and_then_they_alternate(first, second):
    row = "Pit Leia+Blaster Trooper+Blaster Trooper Veers+ImpBlaster Storm+ImpBlaster Storm"
    game, sides = battle(first, row, top="Camp Wastes Guard Canyon Eisley Sand"), []
    while game.question.topic != "phase":
        sides.append((game.question.topic, game.side))
        wanted = ("fire", "destiny", "forfeit Trooper", "forfeit Storm")
        game = play(game, min(text for text in offers(game) if text.startswith(wanted)))
    topics = "weapons", "weapons", "destiny", "damage", "damage"
    assert sides == [(topic, side) for topic in topics for side in (first, second)]


def test_the_defender_responds_first():
    game = battle("dark", "Pit Obi Storm Storm+ImpBlaster")
    assert (game.side, game.question.topic) == ("light", "battle")


def test_ability_four_draws_a_destiny_which_adds_power_and_is_attrition():
    assert battle("light", "Pit Leia Veers Storm").side == "dark"
    game = battle("light", "Pit Leia Trooper Veers", top="Scout")
    assert offers(game) == {"destiny", "pass"}
    drawn, declined = (last(play(game, answer), "result").result for answer in ("destiny", "pass"))
    assert (drawn["total_power"]["light"], drawn["attrition_against"]["dark"]) == (6, 2)
    assert (declined["total_power"]["light"], declined["attrition_against"]["dark"]) == (4, None)


def test_a_kind_may_be_given_by_its_value():
    game = battle("light", "Pit Luke Veers")
    assert apply(game, Action("destiny")) == play(game, "destiny")


def test_extra_destiny_is_claimed_before_any_is_drawn():
    assert offers(battle("light", "Pit Luke Veers", "pass", hand="Strong")) == {"destiny", "pass"}


def test_two_copies_do_not_add_up_and_two_titles_do():
    game = battle("dark", "Pit Luke Veers", "play Strong", hand="Strong Strong Courage")
    assert offers(game, "play") == {"play Courage"}
    assert play(game, "play Courage").question.owed == 3


@pytest.mark.parametrize(("reserve", "total"), [(9, 5), (1, 3)])
def test_all_the_destinies_are_drawn_as_far_as_the_reserve_deck_lasts(reserve, total):
    game = battle(
        "light", "Pit Luke Veers", "play Strong", "destiny", hand="Strong", top="Guard Scout", reserve=(reserve, 9)
    )
    assert last(game, "result").result["attrition_against"]["dark"] == total


def test_a_unique_interrupt_is_played_once_a_turn():
    game = battle("dark", "Pit Trooper Storm | Camp Trooper Storm", "play Courage", "pass", hand="Courage Courage")
    assert play(game, "battle Camp").table.phase == "move"
    game = battle("dark", "Pit Trooper Storm | Camp Trooper Storm", "pass", hand="Courage Courage")
    assert offers(play(game, "battle Camp"), "play") == {"play Courage"}


def test_nobody_passes_in_debt_or_forfeits_without_one():
    game = battle("light", "Pit Trooper Trooper Veers")
    assert offers(game) == {"forfeit Trooper", "top reserve", "top force", "top used"}
    game = play(game, "top reserve")
    assert (game.table.phase, at(game, "Pit")) == ("draw", "Trooper Trooper Veers")


def test_a_forfeit_pays_both_debts_and_lost_force_only_damage():
    game = battle("dark", "Pit Scout Trooper Veers Storm", "destiny", top="Storm")
    assert game.table.losses["light"][:2] == (2, 1)
    assert not play(game, "forfeit Trooper").table.losses
    assert offers(play(game, "top reserve", "top reserve")) == {"forfeit Scout", "forfeit Trooper"}


def test_attrition_costs_a_lone_winner_its_life():
    game = battle("dark", "Pit Trooper Veers", "play Courage", "destiny", hand="Courage", top="Trooper")
    assert (last(game, "result").result["winner"], pile(game, "dark", "lost")) == ("dark", "Veers")


@pytest.mark.parametrize(("top", "left"), [("Barrier", "Luke Vader"), ("Strong", "Luke")])
def test_immunity_is_judged_against_the_whole_attrition(top, left):
    game = battle("light", "Pit Luke Vader Storm", "destiny", "pass", "forfeit Storm", top=top)
    assert at(play(game, "pass"), "Pit") == left


def test_an_immune_card_may_volunteer_and_is_asked_only_once():
    game = battle("dark", "Pit Luke Vader", "pass", "destiny", top="Trooper")
    assert offers(game) == {"forfeit Vader", "pass"}
    assert pile(play(game, "forfeit Vader"), "dark", "lost") == "Vader"
    assert play(game, "pass", "top reserve").side == "light"
