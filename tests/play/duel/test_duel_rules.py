"""The set-up, the piles, taking turns to act, the phases, and the end."""

from dataclasses import replace

import pytest

from rules_py.play.duel import (
    TEACHING_DECKS,
    TURN_LIMIT,
    Action,
    Kind,
    Setup,
    apply,
    legal_actions,
    read_action,
    seen,
    start,
    terms,
    why_not,
)
from rules_py.play.duel.actions import PASS
from rules_py.ruling import InputError
from tests.support.duels import at, id_of, last, offers, pile, play, position, short


def test_both_choose_a_site_unseen_and_then_dark_starts_with_eight_cards():
    game = start(Setup(seed=1))
    assert offers(game) == {"start Eisley", "start Canyon", "start Pit"}
    assert seen(play(game, "start Pit"), "light") == seen(play(game, "start Eisley"), "light")
    game = play(game, "start Eisley", "start Farm")
    assert (short(*game.table.places), game.side, game.table.phase) == ("Farm Eisley", "dark", "activate")
    assert [(len(each.hand), len(each.reserve)) for each in game.piles.values()] == [(8, 21)] * 2


def test_the_seed_shuffles():
    assert start(Setup(seed=1)) == start(Setup(seed=1))
    assert start(Setup(seed=1)).piles != start(Setup(seed=2)).piles


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"edition": 99}, "edition 99"),
        ({"decks": TEACHING_DECKS[::-1]}, "1_295"),
        ({"decks": (("1_11",) * 30, TEACHING_DECKS[1])}, "1_11"),
        ({"decks": (("1_28",) * 30, TEACHING_DECKS[1])}, "needs a site"),
        ({"decks": (TEACHING_DECKS[0][:9], TEACHING_DECKS[1])}, "from 10 to 60"),
    ],
)
def test_a_set_up_that_cannot_be_played_says_why(changes, said):
    with pytest.raises(InputError, match=said):
        start(Setup(**changes))


def test_a_site_is_free_and_parts_the_two_that_it_goes_between():
    game = position("light deploy", "Farm Luke | Pit", hand="Camp", force=(1, 0))
    assert offers(play(game, "pass"), "move") == {"move Luke Pit"}
    assert offers(play(game, "lay Camp 1"), "move") == {"move Luke Camp"}


def test_mos_eisley_stays_at_an_end():
    assert offers(position("light deploy", "Farm | Eisley", hand="Camp"), "lay") == {"lay Camp 0", "lay Camp 1"}
    assert offers(position("dark deploy", "Farm | Pit", hand="Eisley"), "lay") == {"lay Eisley 0", "lay Eisley 2"}


@pytest.mark.parametrize("side", ["light", "dark"])
@pytest.mark.parametrize(("row", "most"), [("Farm | Eisley", 4), ("Farm | Wastes | Camp | Canyon | Pit | Eisley", 8)])
def test_activation_goes_up_to_ones_icons_and_one(side, row, most):
    assert offers(position(f"{side} activate", row)) == {"pass", *(f"activate {n + 1}" for n in range(most))}


def test_activation_is_one_choice_and_stops_with_the_reserve_deck():
    game = position("light activate", "Farm Luke | Eisley", top="Obi Leia", force=(0, 0), reserve=(2, None))
    assert offers(game, "activate") == {"activate 1", "activate 2"}
    assert play(game, "activate 1").table.phase == "control"
    game = play(game, "activate 2")
    assert (pile(game, "light", "force"), game.outcome) == ("Leia Obi", None)


def test_a_cost_is_paid_in_full_from_force_pile_to_used_pile():
    assert not offers(position("light deploy", "Pit", hand="Leia", force=(2, 0)), "deploy")
    before = position("light deploy", "Pit", hand="Leia", force=(4, 0))
    after = play(before, "deploy Leia Pit")
    assert after.piles["light"].used == before.piles["light"].force[2::-1]
    assert after.life_force("light") == before.life_force("light")


def test_drawing_costs_life_force_and_what_is_left_stays():
    before = position("light draw", "Pit", hand="Strong Strong Courage Courage Houjix Saber Rifle Blaster")
    after = play(before, "draw 4")
    assert after.piles["light"].hand[8:] == before.piles["light"].force[:4]
    assert (after.active, after.piles["light"].force) == ("dark", before.piles["light"].force[4:])
    assert after.life_force("light") == before.life_force("light") - 4


def test_both_recirculate_after_every_turn_in_order():
    game = play(position("light deploy", "Pit", hand="Leia ImpBarrier"), "deploy Leia Pit", "play ImpBarrier Leia")
    after = play(game, "pass")
    for side, piles in game.piles.items():
        assert piles.used
        assert (after.piles[side].reserve, after.piles[side].used) == (piles.reserve + piles.used, ())


def test_each_force_lost_is_a_fresh_choice():
    game = play(position("dark control", "Farm Storm", hand="Houjix", top="Obi"), "drain Farm")
    assert (game.side, offers(game)) == ("light", {"lose Houjix", "top reserve", "top force"})
    after = play(game, "lose Houjix", "top reserve")
    assert (pile(after, "light", "lost"), after.life_force("light")) == ("Obi Houjix", game.life_force("light") - 1)


def test_force_can_be_lost_from_the_used_pile():
    game = play(position("light battle", "Pit Trooper Veers"), "battle Pit")
    assert play(game, "top used").piles["light"].lost == game.piles["light"].used


def test_drawing_the_last_card_loses_whatever_is_in_hand_or_on_the_table():
    game = position("light draw", "Pit Obi", hand="Luke", force=(2, 0), reserve=(0, None))
    assert play(game, "draw 1").outcome is None
    game = play(game, "draw 2")
    assert (game.outcome.winner, legal_actions(game), game.log[-1].rule) == ("dark", [], "ccg.game.life")


def test_the_game_ends_in_mid_battle():
    game = position("light battle", "Pit Trooper Veers Sand", force=(1, 0), reserve=(0, None))
    game = play(game, "battle Pit", "pass", "top used")
    assert (game.outcome.winner, at(game, "Pit")) == ("dark", "Trooper Veers Sand")


@pytest.mark.parametrize(("reserve", "winner"), [((9, 8), "light"), ((8, 9), "dark"), ((8, 8), None)])
def test_at_our_turn_limit_the_greater_life_force_wins(reserve, winner):
    assert play(position("light draw", "Pit", reserve=reserve, turn=2 * TURN_LIMIT - 1), "pass").outcome is None
    outcome = play(position("light draw", "Pit", reserve=reserve, turn=2 * TURN_LIMIT), "pass").outcome
    assert (outcome.winner, outcome.out_of_turns) == (winner, True)


def test_two_players_who_only_pass_reach_the_end():
    game = play(start(Setup()), "start Pit", "start Camp")
    while not game.outcome:
        game = apply(game, PASS)
    assert (game.turn, game.outcome.out_of_turns) == (2 * TURN_LIMIT, True)


def test_a_player_sees_their_own_draws_and_every_loss_but_no_face_down_card():
    game = play(position("dark activate", "Camp Storm", top="Obi"), "activate 2", "drain Camp", "top reserve")
    game = play(game, "draw 1")

    def shown(side):
        return {entry.event: entry.moves[0].cards for entry in seen(game, side).log if entry.moves}

    lost = game.piles["light"].lost
    assert shown("dark") == {"activate": (), "top": lost, "draw": game.piles["dark"].hand}
    assert shown("light") == {"activate": (), "top": lost, "draw": ()}
    view = seen(game, "light")
    assert (view.size("dark", "hand"), short(view.top_lost("light")), view.top_lost("dark")) == (1, "Obi", None)
    assert set(game.piles["dark"].hand) <= set(view.unseen("dark")) - set(seen(game, "dark").unseen("dark"))
    assert seen(game, "dark").actions == []


def outnumbered(when="light move"):
    return position(when, "Farm Luke Leia | Pit", hand="ImpReinforcements", lost="Storm", top="Sand")


def test_the_players_alternate_and_two_passes_end_the_phase():
    game = outnumbered()
    assert [each.side for each in (game, play(game, "move Luke Pit"), play(game, "pass"))] == ["light", "dark", "dark"]
    assert play(game, "pass", "pass").table.phase == "draw"
    assert "move Leia Pit" in offers(play(game, "move Luke Pit", "pass"))


def test_a_player_who_passed_acts_again_if_the_other_acts():
    assert "move Luke Pit" in offers(play(outnumbered(), "pass", "play ImpReinforcements"))


def test_waiting_spares_the_stops_of_one_turn():
    game = play(outnumbered(), "move Luke Pit", "wait", "move Leia Pit", "pass", "pass")
    assert (game.active, game.table.phase, offers(game, "play")) == ("dark", "control", {"play ImpReinforcements"})


def test_each_site_that_is_controlled_is_drained_once():
    game = position("light control", "Camp Luke | Pit Leia | Farm Obi Storm")
    assert offers(game, "drain") == {"drain Camp", "drain Pit"}
    assert offers(play(game, "drain Camp", "top reserve"), "drain") == {"drain Pit"}


@pytest.mark.parametrize(("side", "card"), [("light", "Leia"), ("dark", "Veers")])
def test_every_site_is_open_to_both(side, card):
    game = position(f"{side} deploy", "Farm | Wastes | Camp | Canyon | Pit | Eisley", hand=card)
    assert len(offers(game, "deploy")) == 6


def test_a_character_deploys_fights_and_moves_in_one_turn_with_its_weapon():
    game = position("light deploy", "Pit Storm | Camp | Farm", hand="Leia Blaster", force=(7, 0))
    game = play(game, "deploy Leia Pit", "deploy Blaster Leia", "battle Pit", "pass", "forfeit Storm")
    assert offers(game, "move") == {"move Leia Camp"}
    game = play(game, "move Leia Camp")
    assert (at(game, "Camp"), offers(game)) == ("Leia Blaster", {"draw 1", "pass"})


def test_a_battle_takes_one_force():
    assert offers(position("light battle", "Pit Leia Storm", force=(1, 0)), "battle")
    assert position("light battle", "Pit Leia Storm", force=(0, 0)).active == "dark"


@pytest.mark.parametrize(
    ("when", "card", "said"),
    [
        ("light deploy", "Obi", "costs 5 Force, and Light has 2"),
        ("light deploy", "Saber", "Obi-Wan"),
        ("light deploy", "Barrier", "just after your opponent deploys"),
        ("light deploy", "Strong", "weapons segment"),
        ("light deploy", "Houjix", "after you lose a battle"),
        ("light deploy", "Reinforcements", "have 2 against 1"),
        ("light deploy", "Storm", "only your own"),
        ("light deploy", "Leia", "move phase"),
        ("light deploy", "Pit", "control phase"),
        ("light deploy", "Blaster", "warrior"),
        ("light move", "Blaster", "weapons segment"),
        ("light move", "Guard", "cannot move"),
        ("light move", "Camp", "deploy phase"),
        ("light control", "Pit", "has none|no presence"),
    ],
)
def test_a_card_says_why_it_cannot_be_played(when, card, said):
    hand = "Obi Saber Barrier Strong Houjix Reinforcements Camp"
    game = position(when, "Farm Leia+Blaster Guard | Pit Storm", hand=hand, force=(2, 0))
    reasons = " ".join(map(str, why_not(game, id_of(game, card))))
    assert any(each in reasons for each in said.split("|")), reasons


def test_an_illegal_action_is_refused_with_its_reason():
    game = position("light deploy", "Pit", hand="Obi Leia", force=(3, 0))
    assert not why_not(game, id_of(game, "Leia"))
    with pytest.raises(InputError, match="costs 5"):
        apply(game, Action(Kind.DEPLOY, id_of(game, "Obi"), id_of(game, "Pit")))
    for stray in Action(Kind.DEPLOY, "L99", "D3"), Action(Kind.DRAW, amount=1), Action("jump"), Action(Kind.PASS, "L1"):
        with pytest.raises(InputError, match="at this moment"):
            apply(game, stray)


def test_a_shots_terms_do_not_tell_the_next_destiny():
    game = play(position("light battle", "Pit Leia+Blaster Storm", top="Strong Camp"), "battle Pit")
    piles = game.piles["light"]
    other = replace(game, piles={**game.piles, "light": piles._replace(reserve=piles.reserve[1:])})
    (shot,) = legal_actions(game, Kind.FIRE)
    assert terms(game, shot) == terms(other, shot)
    assert [last(apply(each, shot), "fire").result["hit"] for each in (game, other)] == [True, False]


@pytest.mark.parametrize(
    "text", ["", "jump", "draw", "draw -1", "draw 01", "draw ²", "pass ", "move L1 D1 D2", "top <b>"]
)
def test_a_text_that_is_no_action_is_refused(text):
    with pytest.raises(InputError, match="not an action"):
        read_action(text)
