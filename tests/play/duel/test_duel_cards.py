"""Each card of the teaching decks does in a game what it should."""

from collections import Counter

import pytest

from rules_py.ccg import battle_destinies
from rules_py.play.duel import TEACHING_DECKS, Kind, legal_actions, terms
from rules_py.play.duel.decks import cards_of, owner
from tests.support.duels import NAMES, SHORT, at, last, offers, pile, play, position

SIDE = {name: owner(id) for id, name in SHORT.items()}
OTHER = {"light": "dark", "dark": "light"}
FOE = {"light": "Veers", "dark": "Leia"}


def battle(side, row, *actions, **more):
    """A battle at the first site."""
    return play(position(f"{side} battle", row, **more), f"battle {row.split()[0]}", *actions)


def passed(game):
    """On to the battle's result."""
    while not any(entry.event == "result" for entry in game.log):
        game = play(game, "pass")
    return game


def cost(card, row):
    game = position(f"{SIDE[card]} deploy", row, hand=card)
    return terms(game, legal_actions(game, Kind.DEPLOY)[0]).cost


def test_the_decks_have_thirty_cards_of_thirty_four_kinds():
    assert [*map(len, TEACHING_DECKS)] == [30, 30]
    assert set(Counter(card.id for card in cards_of(TEACHING_DECKS).values())) == set(NAMES)
    assert len(NAMES) == 34


DESTINIES = {
    0: "Farm Wastes Camp Eisley Canyon Pit",
    1: "Obi Luke Leia Vader Tagge Veers Trooper Storm Saber RedSaber Houjix Ghhhk",
    2: "Scout",
    3: "Sand Guard ImpGuard Blaster ImpBlaster Rifle ImpRifle",
    4: "Barrier ImpBarrier Courage Lone Reinforcements ImpReinforcements",
    5: "Strong HaveYou",
}


@pytest.mark.parametrize(("card", "destiny"), [(card, n) for n, cards in DESTINIES.items() for card in cards.split()])
def test_each_card_is_drawn_for_its_destiny(card, destiny):
    site, ours, foe = ("Pit", "Trooper", "Storm") if SIDE[card] == "light" else ("Camp", "Storm", "Trooper")
    game = battle(SIDE[card], f"{site} {foe} {f'{ours} ' * 4}", "destiny", top=card)
    assert last(game, "result").result["total_power"][SIDE[card]] == 4 + destiny


@pytest.mark.parametrize(
    ("site", "icons", "drains"),
    [
        ("Farm", (2, 1), (1, 2)),
        ("Wastes", (1, 1), (2, 1)),
        ("Camp", (1, 1), (1, 1)),
        ("Eisley", (1, 2), (2, 1)),
        ("Canyon", (1, 1), (1, 2)),
        ("Pit", (1, 1), (1, 1)),
    ],
)
def test_a_sites_icons_and_drains(site, icons, drains):
    for side, card, own, taken in zip(OTHER, ("Leia", "Veers"), icons, drains, strict=True):
        assert len(offers(position(f"{side} activate", site), "activate")) == own + 1
        game = play(position(f"{side} control", f"{site} {card}", force=(0, 0)), f"drain {site}")
        assert len(game.piles[OTHER[side]].lost) == taken


def test_the_farm_makes_luke_cheaper_and_each_dark_weapon_draw_better():
    assert (cost("Luke", "Farm"), cost("Luke", "Pit")) == (2, 3)

    def total(site, side, bearer, weapon, top):
        game = battle(side, f"{site} {bearer}+{weapon} {FOE[side]}", f"fire {weapon} {FOE[side]}", top=top)
        return last(game, "fire").result["total_destiny"]

    assert [total(site, "dark", "Vader", "RedSaber", "Storm Storm") for site in ("Farm", "Pit")] == [4, 2]
    assert total("Farm", "dark", "Storm", "ImpBlaster", "Storm") == 2
    assert total("Farm", "light", "Trooper", "Blaster", "Trooper") == 1


def test_mos_eisley_gives_leia_nothing():
    assert last(battle("light", "Eisley Leia Veers"), "result").result["winner"] is None


@pytest.mark.parametrize(
    ("card", "numbers"),
    {
        "Obi": (5, 5, 6, 9), "Luke": (3, 3, 4, 7), "Leia": (3, 3, 3, 6), "Vader": (6, 6, 6, 8), "Tagge": (3, 3, 3, 4),
        "Veers": (3, 3, 3, 5), "Trooper": (1, 1, 1, 2), "Storm": (1, 1, 1, 2), "Scout": (2, 2, 1, 3),
        "Sand": (2, 2, 1, 3), "Guard": (2, 0, 1, 1), "ImpGuard": (2, 0, 1, 1),
    }.items(),
)  # fmt: skip
def test_a_characters_cost_power_ability_and_forfeit(card, numbers):
    side = SIDE[card]
    foes, gun = ("Vader+ImpBlaster Veers", "ImpBlaster") if side == "light" else ("Luke+Blaster Leia Scout", "Blaster")
    game = passed(battle(side, f"Pit {card} {foes}", f"fire {gun} {card}", top="Camp Canyon"))
    game = play(game, f"forfeit {card}")
    power, ability = last(game, "result").result["total_power"][side], last(game, "fire").result["defense_value"]
    assert (cost(card, "Pit"), power, ability, dict(last(game, "forfeit").headline.values)["value"]) == numbers


@pytest.mark.parametrize(
    ("card", "below", "enough"),
    [
        ("Obi", "Lone", "HaveYou"),
        ("Vader", "Barrier", "Strong"),
        ("Luke", "Storm", "Sand"),
        ("Leia", "Canyon", "Storm"),
    ],
)
def test_immunity(card, below, enough):
    """Vader adds 1 to the draws against Luke and Leia."""
    foes = {"Obi": "Veers Tagge", "Vader": "Luke"}.get(card, "Vader")

    def immune(top):
        game = passed(battle(OTHER[SIDE[card]], f"Pit {card} {foes}", "destiny", top=top))
        return card in map(SHORT.get, last(game, "result").result["immune"])

    assert (immune(below), immune(enough)) == (True, False)
    assert card != "Luke" or not immune("Sand")


@pytest.mark.parametrize("side", OTHER)
def test_obi_wan_sends_one_enemy_of_ability_one_away_for_one_force(side):
    game = battle(side, "Pit Obi Storm Sand Veers | Camp")
    assert offers(game, "send") == {"send Obi Storm", "send Obi Sand"}
    named = play(game, "send Obi Storm")
    assert (named.side, offers(named)) == ("dark", {"leave Storm Camp", "leave Storm"})
    assert len(named.piles["light"].force) == len(game.piles["light"].force) - 1
    walked = play(named, "leave Storm Camp")
    assert (at(walked, "Camp"), offers(walked, "send")) == ("Storm", set())
    assert [len(game.piles[each].force) - len(walked.piles[each].force) for each in OTHER] == [1, 0]
    lost = passed(play(named, "leave Storm"))
    assert (pile(lost, "dark", "lost"), last(lost, "result").result["total_power"]["dark"]) == ("Storm", 5)


def test_obi_wan_needs_the_force_and_a_battle_at_his_own_site():
    assert not offers(battle("dark", "Pit Obi Storm | Camp", force=(0, 6)), "send")
    assert offers(battle("dark", "Pit Obi Storm | Camp", "send Obi Storm", force=(1, 6)), "leave")
    assert not offers(battle("dark", "Pit Luke Storm | Camp Obi"), "send")


def test_whoever_walks_away_has_battled_and_moved_and_the_last_ends_the_battle():
    game = battle("dark", "Pit Obi Storm | Camp Trooper", "send Obi Storm", "leave Storm Camp")
    assert (game.table.phase, last(game, "leave").result["battle_ends"]) == ("draw", True)


def test_a_guard_who_is_sent_away_is_lost():
    assert pile(battle("light", "Pit Obi ImpGuard | Camp", "send Obi ImpGuard"), "dark", "lost") == "ImpGuard"


def test_luke_generates_nothing_on_tatooine():
    assert offers(position("light activate", "Pit Luke"), "activate") == {"activate 1", "activate 2"}


def test_vader_adds_to_each_battle_destiny_and_to_no_weapon_draw():
    actions = "fire ImpBlaster Leia", "play HaveYou", "destiny"
    game = battle("dark", "Pit Leia Vader+ImpBlaster", *actions, hand="HaveYou", top="Storm Storm Storm")
    assert last(game, "fire").result["total_destiny"] == 1
    assert last(game, "result").result["attrition_against"]["light"] == 4


@pytest.mark.parametrize(("first", "value"), [((), 7), (("forfeit Storm",), 6)])
def test_tagge_is_worth_more_for_each_trooper_still_with_him(first, value):
    row = "Pit Obi Luke Leia Scout Tagge Storm Sand ImpGuard | Camp Storm"
    game = play(passed(battle("dark", row)), *first, "forfeit Tagge")
    assert dict(last(game, "forfeit").headline.values)["value"] == value


@pytest.mark.parametrize(
    ("card", "company", "price"),
    [
        *(("Trooper", hero, 0) for hero in ("Obi", "Luke", "Leia")),
        *(("Storm", hero, 0) for hero in ("Vader", "Tagge", "Veers")),
        ("Trooper", "Scout Scout Scout Vader | Camp Luke", 1),
        ("Storm", "Luke", 1),
        ("Sand", "Vader", 2),
        ("Scout", "Luke", 2),
    ],
)
def test_a_trooper_is_free_beside_a_hero(card, company, price):
    assert cost(card, f"Pit {company}") == price


def test_a_scout_joins_a_hero_next_door_for_free():
    game = battle("dark", "Pit Leia Veers | Camp Scout", "react Scout Pit", "pass", force=(0, 6))
    assert last(game, "result").result["total_power"]["light"] == 5


@pytest.mark.parametrize(
    ("side", "row"),
    [
        ("dark", "Pit Trooper Veers | Camp Scout"),
        ("dark", "Pit Leia Veers | Farm | Camp Scout"),
        ("light", "Pit Leia Veers | Camp Scout"),
    ],
)
def test_a_scout_needs_an_adjacent_hero_who_is_attacked(side, row):
    assert battle(side, row).question.topic != "battle"


def test_a_scout_reacts_once_a_turn_and_never_to_a_drain():
    row = "Camp Luke Tagge Sand | Pit Leia Veers Sand | Farm Scout"
    game = play(position("dark battle", row), "battle Pit", "react Scout Pit", "pass", "pass", "battle Camp")
    assert (at(game, "Pit"), game.question.topic) == ("Leia Veers Sand Scout", "destiny")
    assert play(position("dark control", "Pit Storm | Camp Scout Luke"), "drain Pit").question.topic == "loss"


@pytest.mark.parametrize("guard", ["Guard", "ImpGuard"])
def test_a_guard_is_strong_in_defence_and_never_moves_or_bears_a_blaster(guard):
    side = SIDE[guard]
    games = (battle(starter, f"Pit {guard} {FOE[side]}") for starter in (side, OTHER[side]))
    assert [last(game, "result").result["total_power"][side] for game in games] == [0, 4]
    assert position(f"{side} deploy", f"Pit {guard} | Camp", hand="Blaster ImpBlaster").table.phase == "draw"


@pytest.mark.parametrize(
    ("weapon", "bearer", "price", "total"),
    [
        ("Blaster", "Trooper", 1, 3),
        ("ImpBlaster", "Storm", 1, 3),
        ("Rifle", "Trooper", 2, 4),
        ("ImpRifle", "Storm", 2, 4),
        ("Saber", "Obi", 0, 6),
        ("RedSaber", "Vader", 0, 6),
    ],
)
def test_a_weapons_costs_and_draws(weapon, bearer, price, total):
    side = SIDE[weapon]
    game = battle(side, f"Pit {bearer}+{weapon} {FOE[side]}", f"fire {weapon} {FOE[side]}", top="Guard Guard Sand Sand")
    shot = last(game, "fire").result
    assert (cost(weapon, f"Pit {bearer}"), shot["cost"], shot["total_destiny"]) == (price, price, total)
    assert len(game.piles[side].force) == 5 - price


@pytest.mark.parametrize(("saber", "owner", "other"), [("Saber", "Obi", "Luke"), ("RedSaber", "Vader", "Tagge")])
def test_a_lightsaber_is_its_namesakes_and_may_add_to_a_drain(saber, owner, other):
    side = SIDE[saber]
    assert offers(position(f"{side} deploy", f"Pit {owner} {other}", hand=saber), "deploy") == {
        f"deploy {saber} {owner}"
    }
    game = position(f"{side} control", f"Pit {owner}+{saber}")
    assert [play(game, text).question.owed for text in ("drain Pit", f"drain Pit {saber}")] == [1, 2]


@pytest.mark.parametrize(
    ("row", "shot", "target"),
    [
        ("Pit Obi+Saber Luke Tagge Storm", "fire Saber Tagge", "Tagge"),
        ("Pit Vader+RedSaber Leia", "fire RedSaber Leia", "Leia"),
    ],
)
def test_a_lightsabers_hit_leaves_no_forfeit_value(row, shot, target):
    game = battle(OTHER[SIDE[target]], row, top="Guard Guard Sand Sand")
    game = play(game, "pass") if game.question.topic == "battle" else game
    game = play(passed(play(game, shot)), f"forfeit {target}")
    assert dict(last(game, "forfeit").headline.values)["value"] == 0


@pytest.mark.parametrize(("barrier", "card", "ours"), [("Barrier", "Veers", "Leia"), ("ImpBarrier", "Leia", "Veers")])
def test_a_barrier_keeps_a_new_character_from_battling_and_moving_for_a_turn(barrier, card, ours):
    side = SIDE[barrier]
    game = play(position(f"{SIDE[card]} deploy", f"Pit {ours} | Camp", hand=f"{barrier} {card}"), f"deploy {card} Pit")
    assert (game.side, offers(play(game, "pass"), "battle")) == (side, {"battle Pit"})
    game = play(game, f"play {barrier} {card}")
    assert (game.table.phase, len(game.piles[side].force), pile(game, side, "used").split()[0]) == ("draw", 5, barrier)
    assert offers(play(game, "pass", "pass"), "battle") == {"battle Pit"}


def test_a_barrier_needs_a_force_and_a_character():
    hand = "ImpBarrier Leia Blaster"
    assert play(position("light deploy", "Pit", hand=hand, force=(6, 0)), "deploy Leia Pit").side == "light"
    assert play(position("light deploy", "Pit Luke", hand=hand), "deploy Blaster Luke").side == "light"


def test_whoever_is_barriered_drops_out_with_their_weapon():
    game = position("light deploy", "Pit Trooper Veers+ImpBlaster", hand="Leia Blaster ImpBarrier")
    game = play(game, "deploy Leia Pit", "play ImpBarrier Leia", "deploy Blaster Leia", "pass", "battle Pit")
    assert offers(game, "fire") == {"fire ImpBlaster Trooper"}
    game = play(game, "pass")
    assert (game.table.losses["light"].damage, offers(game, "forfeit")) == (2, {"forfeit Trooper"})


@pytest.mark.parametrize(
    ("card", "starter", "row", "extra"),
    [
        ("Courage", "dark", "Trooper Storm", 1),
        ("Courage", "dark", "Leia Storm", 2),
        ("Courage", "light", "Leia Storm", 0),
        ("Courage", "dark", "Guard Storm", 0),
        ("Courage", "dark", "Leia Trooper Storm", 0),
        ("Lone", "light", "Trooper Veers", 1),
        ("Lone", "light", "Trooper Tagge", 2),
        ("Lone", "dark", "Trooper Tagge", 0),
        ("Strong", "light", "Luke Tagge", 1),
        ("Strong", "dark", "Luke Veers", 1),
        ("Strong", "light", "Luke Vader Veers", 2),
        ("Strong", "light", "Luke Storm", 0),
        ("Strong", "light", "Leia Vader", 0),
        ("HaveYou", "dark", "Vader Obi", 1),
        ("HaveYou", "light", "Vader Leia", 1),
        ("HaveYou", "dark", "Vader Luke Leia", 2),
        ("HaveYou", "dark", "Vader Scout", 0),
        ("HaveYou", "dark", "Veers Luke", 0),
    ],
)
def test_an_interrupt_adds_battle_destiny(card, starter, row, extra):
    side, game = SIDE[card], battle(starter, f"Pit {row}", hand=card)
    assert bool(offers(game, "play")) == bool(extra)
    if extra:
        usual = battle_destinies(game.table, side, game.table.battle.location).total
        game = play(game, f"play {card}")
        game = game if game.side == side else play(game, "pass")
        assert (game.question.owed - usual, pile(game, side, "lost")) == (extra, card)


def test_rebel_reinforcements_retrieve_as_many_troopers_as_the_destiny():
    lost = "Scout Trooper Guard Trooper Trooper"
    before = position("light draw", "Pit Storm", hand="Reinforcements", lost=lost, top="Scout")
    game = play(before, "play Reinforcements")
    assert pile(game, "light", "lost") == "Reinforcements Scout Guard Trooper"
    assert pile(game, "light", "used").startswith("Trooper Trooper Scout")
    assert (len(game.piles["light"].force), game.life_force("light")) == (5, before.life_force("light") + 2)


def test_imperial_reinforcements_choose_among_stormtroopers_and_sandtroopers():
    more = {"hand": "ImpReinforcements", "lost": "ImpGuard Storm Storm Sand"}
    game = play(position("dark draw", "Pit Luke", top="Veers", **more), "play ImpReinforcements")
    assert offers(game) == {"retrieve Storm", "retrieve Sand"}
    assert pile(play(game, "retrieve Sand"), "dark", "lost") == "ImpReinforcements ImpGuard Storm Storm"
    game = play(position("dark draw", "Pit Luke", top="HaveYou", **more), "play ImpReinforcements")
    assert pile(game, "dark", "lost") == "ImpReinforcements ImpGuard"


def test_reinforcements_need_fewer_characters_and_are_also_played_among_weapons():
    more = {"hand": "Reinforcements", "lost": "Trooper"}
    assert not offers(position("light draw", "Pit Luke Storm+ImpBlaster", **more), "play")
    game = battle("light", "Pit Leia Storm Storm", **more)
    assert (game.question.topic, offers(game, "play")) == ("weapons", {"play Reinforcements"})


@pytest.mark.parametrize("more", [{"top": "Camp"}, {"reserve": (0, None)}])
def test_reinforcements_retrieve_nothing_on_a_zero_or_without_a_destiny(more):
    before = position("light draw", "Pit Storm", hand="Reinforcements", lost="Trooper", **more)
    assert play(before, "play Reinforcements").life_force("light") == before.life_force("light")


def test_a_search_that_finds_nothing_shows_the_pile_and_is_barred_for_the_turn():
    game = position("light draw", "Pit Storm", hand="Reinforcements Reinforcements", lost="Guard", top="Scout")
    game = play(game, "play Reinforcements")
    assert ([SHORT[id] for id in last(game, "search").about], offers(game, "play")) == (["Guard"], set())
    game = play(game, "pass")
    while game.active == "dark":
        game = play(game, "pass")
    assert offers(game, "play") == {"play Reinforcements"}


@pytest.mark.parametrize(("card", "row"), [("Houjix", "Pit Trooper Vader"), ("Ghhhk", "Pit Sand Luke Leia Scout")])
def test_a_rout_costs_no_more_than_those_who_were_there(card, row):
    side, before = SIDE[card], battle(OTHER[SIDE[card]], row, "pass", hand=card)
    assert not offers(before, "play")
    game = play(before, f"forfeit {row.split()[1]}")
    assert game.table.losses[side].damage == 3
    game = play(game, f"play {card}")
    assert (game.table.losses, game.life_force(side)) == ({}, before.life_force(side))
    assert pile(game, side, "lost").split()[0] == card
