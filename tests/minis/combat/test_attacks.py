from dataclasses import replace

import pytest

from rules_py import InputError, ask
from rules_py.minis import Figure, attack, card_names, figure, odds
from rules_py.minis.abilities.printed import ability, row_of
from rules_py.minis.cards.core import rebel_storm
from tests.support.wording import worded

DUMMY = Figure(defense=15, hp=200)
STILL, MOVED = {}, {"moved": True}


def shoot(attacker, target=DUMMY, roll=15, **situation):
    cards = (figure(each) if isinstance(each, str) else each for each in (attacker, target))
    return worded(attack(*cards, roll=roll, **situation))


def without(card, name):
    return replace(card, abilities=tuple(each for each in card.abilities if ability(each).name != name))


def test_the_set_is_whole():
    assert sorted(rebel_storm()) == list(range(1, 61))
    assert len(card_names()) == 57
    assert all(row_of(each) for card in rebel_storm().values() for each in card.abilities + card.powers)
    assert (figure("jabba the hutt").speed, figure("Jabba the Hutt").width, figure("Twi’lek Bodyguard").speed) == (
        2,
        2,
        6,
    )


@pytest.mark.parametrize(
    ("name", "card", "changes", "target", "situation", "gain"),
    [
        ("Bounty Hunter", "Dengar", STILL, figure("Han Solo"), {}, (4, 0)),
        ("Bounty Hunter", "Dengar", STILL, DUMMY, {}, (0, 0)),
        ("Careful Shot", "4-LOM", STILL, DUMMY, {}, (4, 0)),
        ("Careful Shot", "4-LOM", MOVED, DUMMY, {}, (0, 0)),
        ("Careful Shot", "4-LOM", STILL, DUMMY, {"own_turn": False}, (0, 0)),
        ("Cunning Attack", "Han Solo", STILL, DUMMY, {"target_activated": False}, (4, 10)),
        ("Cunning Attack", "Han Solo", STILL, DUMMY, {}, (0, 0)),
        ("Ion Gun", "Jawa", STILL, figure("R2-D2"), {}, (0, 20)),
        ("Ion Gun", "Jawa", STILL, DUMMY, {}, (0, 0)),
        ("Mighty Swing", "Tusken Raider", STILL, DUMMY, {}, (0, 10)),
        ("Mighty Swing", "Tusken Raider", MOVED, DUMMY, {}, (0, 0)),
        ("Mighty Swing", "Tusken Raider", STILL, DUMMY, {"own_turn": False}, (0, 0)),
        ("Momentum", "Chewbacca", MOVED, DUMMY, {"adjacent": True}, (4, 10)),
        ("Momentum", "Chewbacca", MOVED, DUMMY, {}, (0, 0)),
        ("Momentum", "Chewbacca", STILL, DUMMY, {"adjacent": True}, (0, 0)),
        ("Momentum", "Chewbacca", MOVED, DUMMY, {"adjacent": True, "own_turn": False}, (0, 0)),
        ("Rend", "Wampa", STILL, DUMMY, {"after_hit": True}, (0, 20)),
        ("Rend", "Wampa", STILL, DUMMY, {}, (0, 0)),
        ("Swarm", "Ewok", STILL, DUMMY, {"swarm": 3}, (3, 0)),
        ("Heavy Weapon", "Heavy Stormtrooper", MOVED, DUMMY, {}, (0, -30)),
        ("Heavy Weapon", "Heavy Stormtrooper", STILL, DUMMY, {}, (0, 0)),
        ("Melee Attack", "Royal Guard", STILL, DUMMY, {"helpers": 2}, (-8, 0)),
    ],
)
def test_what_an_ability_adds_to_attack_and_damage(name, card, changes, target, situation, gain):
    attacker = figure(card, **changes)
    having, lacking = (shoot(each, target, **situation) for each in (attacker, without(attacker, name)))
    assert (having.total - lacking.total, having.damage - lacking.damage) == gain
    assert name in str(having)


def test_an_ability_counts_its_own_number_and_never_stacks_with_itself():
    hunter = Figure(attack=0, damage=10, abilities=("bounty hunter +2", "Bounty Hunter +6"))
    assert shoot(hunter, "Han Solo", roll=10).total == 16


@pytest.mark.parametrize(
    ("attacker", "target", "situation", "defense"),
    [
        ("Stormtrooper", "Bespin Guard", {"cover": True}, 20),
        ("Stormtrooper", "Bespin Guard", {}, 12),
        ("Stormtrooper", "Bespin Guard", {"cover": True, "adjacent": True}, 12),
        ("Ewok", "Stormtrooper", {"cover": True}, 16),
    ],
)
def test_cover(attacker, target, situation, defense):
    assert shoot(attacker, target, **situation).defense == defense


def test_combined_fire_adds_attack_but_no_damage_and_only_in_the_attackers_turn():
    helped = shoot("Rebel Trooper", roll=2, helpers=2)
    assert (helped.total, helped.damage) == (15, 10)
    assert shoot("Rebel Trooper", roll=2, helpers=2, own_turn=False).total == 7


def test_a_natural_20_hits_anything_and_doubles_except_on_a_droid():
    assert (
        shoot("Jawa", Figure(defense=99), roll=20).result.items()
        >= {"damage": 20, "critical": True, "hp_left": None}.items()
    )
    assert shoot("Dengar", "C-3PO", roll=20).result.items() >= {"hit": True, "damage": 20, "critical": False}.items()


def test_a_rerolled_1_counts_for_nothing():
    vader = [figure("Darth Vader, Dark Jedi")]
    assert shoot("Stormtrooper", roll=1, commanders=vader).attacker_defeated
    assert not shoot("Stormtrooper", roll=1, reroll=2, commanders=vader).attacker_defeated
    assert not shoot("Mara Jade, Emperor's Hand", roll=1, commanders=vader).attacker_defeated


@pytest.mark.parametrize(
    ("printed", "attacker", "situation", "damage"),
    [
        ("Damage Reduction 10", "Dengar", {}, 10),
        ("Damage Reduction 10", "Dengar", {"roll": 20}, 30),
        ("Damage Reduction 30", "Dengar", {}, 0),
        ("Damage Reduction 10", "Obi-Wan Kenobi", {}, 20),
        ("Damage Reduction 10", "Royal Guard", {}, 10),
        ("Evade", "Dengar", {"save": 11}, 0),
        ("Evade", "Dengar", {"save": 10}, 20),
        ("Evade", "Dengar", {}, 20),
        ("Evade", "Royal Guard", {"save": 11}, 20),
    ],
)
def test_defences(printed, attacker, situation, damage):
    shot = shoot(attacker, replace(DUMMY, abilities=(printed,)), **situation)
    assert (shot.damage, ability(printed).name in str(shot)) == (damage, True)


@pytest.mark.parametrize(
    ("attacker", "commanders", "more", "bonus"),
    [
        ("Rebel Trooper", ["Rebel Officer"], {}, 2),
        ("Rebel Trooper", ["Rebel Officer", "Rebel Officer"], {}, 2),
        ("Princess Leia, Senator", ["Rebel Officer"], {}, 0),
        ("Wampa", ["Rebel Officer"], {}, 0),
        ("Snowtrooper", ["Stormtrooper Officer"], {}, 3),
        (figure("Snowtrooper", moved=True), ["Stormtrooper Officer"], {}, 0),
        ("Royal Guard", ["Stormtrooper Officer"], {}, 0),
        ("Stormtrooper", ["Stormtrooper Officer", "Darth Vader, Dark Jedi"], {"fallen": 1}, 3),
        ("Stormtrooper", ["Stormtrooper Officer", "Darth Vader, Dark Jedi"], {"fallen": 2}, 4),
        ("Greedo", ["Jabba the Hutt"], {}, 2),
        ("Jawa", ["Jabba the Hutt", "Lando Calrissian", "Han Solo"], {}, 0),
    ],
)
def test_commanders(attacker, commanders, more, bonus):
    assert shoot(attacker, commanders=list(map(figure, commanders)), **more).total - shoot(attacker).total == bonus


@pytest.mark.parametrize("name", card_names())
def test_no_ability_goes_unmentioned(name):
    card, plain = figure(name), figure("Stormtrooper")
    for pair in ((card, plain), (plain, card)):
        for ruling in (*(attack(*pair, roll=roll) for roll in (1, 19, 20)), odds(*pair, attacks=2, cover=True)):
            assert [each for each in card.abilities + card.powers if ability(each).name not in str(ruling)] == []


def test_an_unknown_ability_is_named():
    assert "Juggling is not an ability that we know" in str(shoot(Figure(attack=1, damage=1, abilities=("Juggling",))))


def test_the_rules_refuse_a_roll_that_the_die_lacks():
    with pytest.raises(InputError, match="21 is out of range"):
        shoot("Ewok", roll=21)


@pytest.mark.parametrize(
    ("change", "field"),
    [
        *(({"roll": roll}, "roll") for roll in (0, 21, "abc", "", True, 1.5, None)),
        ({"attacker": "Stormtroper"}, "attacker"),
        ({"attacker": 7}, "attacker"),
        ({"attacker": {"damage": 10}}, "attacker.attack"),
        ({"target": {"hp": 10}}, "target.defense"),
        ({"target": {"card": "Ewok", "defence": 10}}, "target.defence"),
        ({"target": {"card": "Ewok", "abilities": "Droid"}}, "target.abilities"),
        ({"helpers": -1}, "helpers"),
        ({"cover": "no"}, "cover"),
        ({"covr": True}, "covr"),
    ],
)
def test_a_bad_question_names_its_field(change, field):
    question = {"calculator": "minis.attack", "attacker": "Jawa", "target": "Ewok", "roll": 5}
    assert ask(question | change)["error"]["field"] == field


@pytest.mark.parametrize("more", [{"calculator": "minis.attack", "roll": 20}, {"calculator": "minis.odds"}])
@pytest.mark.parametrize("abilities", [[], ["Heavy Weapon"]])
def test_a_hostile_name_stays_text_in_the_picture(more, abilities):
    card = {"name": "<img src=x>", "attack": 1, "damage": 1, "defense": 1, "moved": True, "abilities": abilities}
    picture = ask({"attacker": card, "target": card} | more)["picture"]
    assert picture.startswith("<svg")
    assert "<img" not in picture
