"""How many battle destinies a side draws, fractions, forfeit values and immunity.

The cases follow GEMP's BattleDestinyThresholdTests and ForfeitModifierTests, and the rulebook, pp. 54-61.
"""

from dataclasses import replace

import pytest

from rules_py import ask
from rules_py.ccg import Action, apply, battle_destinies, card, forfeit_value, legal_actions
from rules_py.ccg.effects.conditions import DEFENDING
from rules_py.ccg.effects.filters import HERE, PILOTED, THEIRS, YOURS
from rules_py.ccg.effects.kinds import Change, Immune, Limit, Text
from tests.support.tables import Game, answers, question, table_of

SITE, LUKE, HAN, VADER, TROOPER = "Docking Bay 94", "Luke Skywalker", "Han Solo", "Darth Vader", "Stormtrooper"
OURS = YOURS & HERE
ONE_MORE, NEEDS_SIX = Change("battle_destinies", 1, OURS), Limit("destiny_ability", 6)
AT_MOST_ONE, AT_LEAST_ONE = Limit("most_destinies", 1), Limit("least_destinies", 1)


def with_text(name, *effects, **numbers):
    return replace(card(name), text=Text(*effects), **numbers)


def battle(*cards, hand=()):
    table = table_of(SITE, *hand)
    for each in cards:
        table = table.put(each, at=SITE)
    game = Game("dark battle", table)
    game.do("initiate_battle", location=SITE)
    return game


@pytest.mark.parametrize(
    ("ability", "effects", "draws"),
    [
        (3, [], 0),
        (8, [], 1),
        (3, [ONE_MORE], 1),
        (4, [ONE_MORE], 2),
        (5, [NEEDS_SIX], 0),
        (6, [NEEDS_SIX], 1),
        (5, [NEEDS_SIX, ONE_MORE], 0),
        (6, [NEEDS_SIX, ONE_MORE], 2),
        (6, [NEEDS_SIX, Limit("destiny_ability", 7)], 0),
        (5, [NEEDS_SIX, ONE_MORE, AT_LEAST_ONE], 1),
        (4, [ONE_MORE, AT_MOST_ONE], 1),
        (4, [AT_LEAST_ONE], 1),
        (1, [AT_LEAST_ONE, ONE_MORE], 1),
        (4, [AT_MOST_ONE, Limit("least_destinies", 2)], 2),
        (3, [Change("battle_destinies", -1, OURS)], 0),
        (4, [Limit("destiny_ability", 6, THEIRS & HERE)], 1),
    ],
)
def test_the_number_of_draws(ability, effects, draws):
    game = battle(with_text(HAN, *effects, ability=ability), TROOPER)
    assert battle_destinies(game.table, "light", SITE).total == draws
    game.why_not("resolve_battle", destiny={"light": [1] * (draws + 1)})
    assert game.do("resolve_battle", destiny={"light": [2] * draws}).attrition_against["dark"] == (2 * draws or None)


def test_two_copies_of_a_card_add_one_draw():
    game = battle(*[with_text("Rebel Trooper", ONE_MORE)] * 2, TROOPER)
    assert battle_destinies(game.table, "light", SITE).total == 1


def test_a_change_goes_to_each_draw_to_the_total_or_to_attrition_and_none_without_a_draw():
    effects = ONE_MORE, Change("destiny", -2), Change("total_destiny", 3, OURS), Change("attrition", 1, OURS)
    game = battle(with_text(LUKE, *effects), TROOPER)
    declined = apply(game.table, Action("resolve_battle"))
    assert (declined.total_power["light"], declined.attrition_against["dark"]) == (3, None)
    drawn = game.do("resolve_battle", destiny={"light": [1, 5]})
    assert (drawn.total_power["light"], drawn.attrition_against["dark"]) == (3 + (0 + 3) + 3, 7)


def test_claimed_draws_add_up_by_title():
    game = battle(LUKE, VADER, hand=["1_116", "1_116", "Warrior's Courage", "Lone Warrior"])
    assert game.do("add_destiny", using="1_116").amount == 2
    assert game.holder("1_116") == "lost"
    assert game.why_not("add_destiny", using="The Force Is Strong With This One 2") == {"draws:same_title"}
    assert game.why_not("add_destiny", using="Lone Warrior") == {"draws:unmet"}
    assert game.why_not("add_destiny", using=LUKE) == {"draws:no_text"}
    game.do("add_destiny", using="Warrior's Courage")
    game.do("add_destiny", side="dark", amount=1)
    assert [battle_destinies(game.table, side, SITE).total for side in ("light", "dark")] == [4, 2]
    assert game.do("resolve_battle", destiny={"dark": [1, 1]}).total_power["dark"] == 6 + 2 + 2


def test_a_unique_interrupt_is_played_once_a_turn_and_only_by_a_lone_defender_in_a_battle():
    cards = [f"{name} @ {site}" for site in (SITE, "Mos Eisley") for name in ("Rebel Trooper", TROOPER)]
    game = Game("dark battle", f"{SITE}, Mos Eisley", *cards, "Warrior's Courage", "Warrior's Courage")
    assert game.why_not("add_destiny", using="Warrior's Courage") == {"start:none_open"}
    game.do("initiate_battle", location=SITE)
    assert not apply(game.table.put(HAN, at=SITE), Action("add_destiny", using="Warrior's Courage")).legal
    game.do("add_destiny", using="Warrior's Courage")
    game.do("resolve_battle")
    game.do("initiate_battle", location="Mos Eisley")
    assert game.why_not("add_destiny", using="Warrior's Courage 2") == {"unique:played"}


def test_the_sides_draw_in_turn_and_the_battle_comes_out_as_if_resolved_at_once():
    game = battle(LUKE, VADER)
    at_once = apply(game.table, Action("resolve_battle", destiny={"dark": 2, "light": 5}))
    assert game.why_not("draw_destiny", side="light", destiny=5) == {"segments:initiator"}
    assert game.do("draw_destiny", side="dark", destiny=2).total_destiny == 3
    assert game.why_not("draw_destiny", side="dark", destiny=2) == {"segments:drawn"}
    assert game.why_not("resolve_battle", destiny={"dark": 2}) == {"segments:drawn"}
    game.do("draw_destiny", side="light", destiny=5)
    assert game.do("resolve_battle").result == at_once.result


def fractional(destiny, *steps):
    start = {"do": "initiate_battle", "location": "s"}, {"do": "resolve_battle", "destiny": {"light": destiny}}
    return [{"s": SITE}], {"l": (LUKE, "s"), "v": (VADER, "s")}, *start, *steps


@pytest.mark.parametrize("destiny", [4.5, "4.5", "4,5", "4½", "4 ½", "9/2", [4.5]])
def test_a_fraction_is_kept_and_force_is_lost_in_whole_cards(destiny):
    _, outcome, lost = answers(*fractional(destiny, {"do": "lose_force", "side": "dark"}), when="dark battle")
    assert (outcome["total_power"]["light"], outcome["battle_damage"]["dark"]) == (7.5, 1.5)
    assert (outcome["attrition_against"]["dark"], outcome["immune"], lost["amount"]) == (4.5, ["v"], 2)


@pytest.mark.parametrize("destiny", ["1/0", "4..5", -0.5, 1e300, "½½", [[1]], {}, True, [1] * 21])
def test_what_is_no_destiny_is_refused_by_its_key(destiny):
    assert "destiny.light" in ask(question(*fractional(destiny), when="dark battle"))["error"]["field"]


def test_force_is_lost_a_card_at_a_time_between_forfeits():
    game = battle("Rebel Trooper", VADER)
    game.do("resolve_battle")
    assert game.why_not("lose_force", side="light", amount=6) == {"damage:amount"}
    assert game.why_not("lose_force", side="light", amount=0) == {"damage:amount"}
    game.do("lose_force", side="light", amount=1)
    game.do("forfeit", "Rebel Trooper")
    assert game.why_not("end_turn") == {"damage:unpaid"}
    assert game.do("lose_force", side="light").amount == 5 - 1 - 2


@pytest.mark.parametrize(
    ("change", "value"),
    [(Change("forfeit", 2), 8), (Change("forfeit", -9), 0), (Change("forfeit", 1, when=DEFENDING), 7)],
)
def test_a_forfeit_pays_its_value_as_text_has_changed_it(change, value):
    game = battle(with_text(HAN, change), with_text(VADER, power=20))
    game.do("resolve_battle")
    assert forfeit_value(game.table, HAN).total == value
    game.do("forfeit", HAN)
    assert game.table.losses["light"].damage == 17 - value


def test_a_forfeit_value_is_read_as_each_card_goes():
    leader = with_text(HAN, Change("forfeit", 3, OURS))
    for order, paid in (("Rebel Trooper", HAN), 5 + 9), ((HAN, "Rebel Trooper"), 9 + 2):
        game = battle(leader, "Rebel Trooper", with_text(VADER, power=20))
        game.do("resolve_battle")
        game.do("forfeit", *order)
        assert game.table.losses["light"].damage == 16 - paid


def test_nothing_adds_to_a_forfeit_value_that_was_reset():
    game = battle(with_text(HAN, Change("forfeit", 2)), VADER)
    game.table = game.table.put("Vader's Lightsaber", aboard=VADER)
    game.do("fire", "Vader's Lightsaber", to=HAN, destiny=(3, 3))
    game.do("resolve_battle")
    game.do("forfeit", HAN)
    assert game.table.losses["light"].damage == 3


def test_an_immune_card_may_be_forfeited_until_attrition_is_met_or_play_goes_on():
    game = battle("Obi-Wan Kenobi", LUKE, VADER)
    assert game.do("resolve_battle", destiny={"dark": 1}).immune == ("Obi-Wan Kenobi", LUKE)
    assert not game.table.losses
    assert {Action("forfeit", LUKE), Action("end_turn")} <= set(legal_actions(game.table))
    assert not apply(apply(game.table, Action("end_turn")).table, Action("forfeit", LUKE)).legal
    game.do("forfeit", LUKE)
    assert game.why_not("forfeit", "Obi-Wan Kenobi") == {"damage:nothing_owed"}


def test_losing_force_leaves_an_immune_card_free_to_volunteer():
    game = battle(LUKE, VADER)
    game.do("resolve_battle", destiny={"dark": 1})
    game.do("lose_force", side="light")
    game.do("forfeit", LUKE)


@pytest.mark.parametrize(("place", "immune"), [("Tatooine", True), (SITE, False)])
@pytest.mark.parametrize("own_text", [True, False])
def test_a_landed_ship_has_no_immunity_of_its_own_or_from_its_pilot(place, immune, own_text):
    ship = with_text("Red 5", *[Immune(9)] * own_text)
    pilot = with_text(HAN, *[Immune(9, PILOTED)] * (not own_text))
    table = table_of(f"{SITE}, Tatooine", "Black 2 @ Tatooine", f"{VADER} > Black 2", f"Bossk @ {SITE}")
    table = table.put("Grand Moff Tarkin", at=SITE).put(ship, at=place).put(pilot, aboard="Red 5")
    game = Game("dark battle", table)
    game.do("initiate_battle", location=place)
    assert game.do("resolve_battle", destiny={"dark": 1}).immune == (("Red 5", HAN) if immune else ())
