"""The right values for the later sets' abilities that bear on an attack: in the rules, on the map and in the odds."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from rules_py import ask
from rules_py.minis import Board, Figure, Piece, Position, attack, combined_fire, command, figure, odds, shot, turn
from rules_py.minis.cards.details import not_applied
from rules_py.minis.combat.questions import asked
from rules_py.minis.effects.details import COMMANDER_EFFECT, Detail
from rules_py.minis.effects.scene import Company
from tests.support.wording import worded


def card(*abilities, **numbers):
    """Attack +5 against Defense 15 needs a 10."""
    return Figure(**{"name": "Bob", "hp": 100, "defense": 15, "attack": 5, "damage": 20} | numbers, abilities=abilities)


def chief(id):
    return Figure(id, commander=True, id=id)


PLAIN, JEDI = card(), card("Melee Attack", force=3)


@pytest.mark.parametrize(
    ("attacker", "target", "given", "expected"),
    [
        (card("Jedi Hunter"), JEDI, {}, {"total": 19, "damage": 30}),
        (card("Opportunist +20"), PLAIN, {}, {"total": 19, "damage": 40}),
        (card("Cunning Attack 10"), PLAIN, {"target_activated": False}, {"total": 19, "damage": 30}),
        (card("Loner"), PLAIN, {}, {"total": 15}),
        (card("Loner"), PLAIN, {"company": Company(allies=0)}, {"total": 19}),
        (card("Bravado", cost=5), card(cost=6), {"adjacent": True}, {"total": 19, "damage": 40}),
        (card("Bravado", cost=6), card(cost=6), {"adjacent": True}, {"total": 15}),
        (card("Merciless +20"), replace(PLAIN, hp=50), {}, {"damage": 40}),
        (card("Merciless +20"), replace(PLAIN, hp=60), {}, {"damage": 20}),
        (replace(card("Fragile 40"), hp=30), PLAIN, {}, {"legal": False}),
        (card("Ion Gun +20"), card("Mounted Weapon"), {}, {"damage": 40}),
        # Critical hits
        (card("Deadly Attack", "Deadeye"), PLAIN, {"roll": 19}, {"critical": True, "damage": 50}),
        (card("Deadly Attack"), card(defense=40), {"roll": 19}, {"hit": True}),
        (card("Vaapad-Style Fighting"), PLAIN, {"roll": 17}, {"critical": False}),
        (card("Vicious Attack"), PLAIN, {"roll": 20}, {"damage": 60}),
        (card("Vicious Attack"), PLAIN, {"roll": 19, "commanders": [chief("gaw-1")]}, {"damage": 60}),
        (PLAIN, PLAIN, {"roll": 20, "commanders": [chief("rots-43")]}, {"damage": 60}),
        (PLAIN, card("Cyborg"), {"roll": 20}, {"damage": 40}),
        (card("Disintegration"), card("Droid"), {"roll": 20}, {"defeated": True}),
        (card("Disintegration"), card(size="huge"), {"roll": 20}, {"damage": 80}),
        # Rerolls
        (card("Mettle", force=1), PLAIN, {"roll": 2, "reroll": 6}, {"total": 15, "hit": True}),
        (card("Mettle", force=1), card(defense=40), {"roll": 2, "reroll": 16}, {"hit": False}),
        (JEDI, card("Force Immunity"), {"roll": 2, "reroll": 15}, {"hit": False}),
        (PLAIN, card("Force Alter"), {"altered": 3}, {"roll": 3, "hit": False}),
        (PLAIN, PLAIN, {"roll": 2, "reroll": 6, "commanders": [chief("cotf-49")]}, {"hit": True, "damage": 30}),
        (PLAIN, PLAIN, {"roll": 2, "reroll": 5, "commanders": [chief("cotf-49")]}, {"attacker_defeated": True}),
        # Saves
        (PLAIN, card("Lightsaber Deflect"), {"save": 11}, {"damage": 0}),
        (PLAIN, card("Lightsaber Deflect"), {}, {"damage": 20}),
        (JEDI, card("Lightsaber Deflect"), {"save": 11}, {"damage": 20}),
        (JEDI, card("Lightsaber Block"), {"save": 11}, {"damage": 0}),
        (card("Lightsaber"), card("Parry"), {"save": 11, "adjacent": True}, {"damage": 0}),
        (PLAIN, card("Parry"), {"save": 11, "adjacent": True}, {"damage": 20}),
        (card("Force Immunity"), card("Lightsaber Deflect"), {"save": 11}, {"damage": 20}),
        (PLAIN, card("Evade", "Lightsaber Deflect"), {"saves": [3, 11]}, {"damage": 0}),
        (PLAIN, card("Evade", "Soresu Style"), {"saves": [3, 11]}, {"damage": 20}),
        (PLAIN, card("Lightsaber Deflect", "Lightsaber Defense"), {"saves": [3, 11]}, {"damage": 20}),
        (PLAIN, card("Lightsaber Reflect"), {"saves": [11, 10]}, {"damage": 0, "rebound": 10}),
        (card(hp=20), card("Molecular Shielding"), {"saves": [11, 10]}, {"rebound": 20, "attacker_defeated": True}),
        (PLAIN, card("Illusion"), {"save": 10}, {"damage": 0}),
        (PLAIN, card("Illusion"), {"save": 11}, {"damage": 20}),
        (PLAIN, replace(card("Absorb Energy"), hp=90), {"save": 11}, {"hp_left": 100}),
        # Less damage
        (JEDI, card("Damage Reduction 10"), {}, {"damage": 20}),
        (card("Melee Attack"), card("Damage Reduction 10"), {}, {"damage": 10}),
        (card("Lightsaber"), card("Damage Reduction 10"), {}, {"damage": 10}),
        (card("Penetration 10"), card("Damage Reduction 20"), {}, {"damage": 10}),
        (card("Demolish", "Melee Attack"), card("Damage Reduction 10"), {}, {"damage": 20}),
        (card("Demolish", "Melee Attack"), card("Dark Armor"), {"save": 11}, {"damage": 10}),
        (JEDI, card("Dark Armor"), {"save": 11}, {"damage": 20}),
        (JEDI, card("Vonduun Crab Armor 6"), {"save": 6}, {"damage": 10}),
        (card(damage=30), card("Shields 2"), {"saves": [11, 11]}, {"damage": 10}),
        (PLAIN, card("Force Bubble"), {"paying": ["Force Bubble"]}, {"damage": 0}),
        (PLAIN, card("Avoid Defeat", hp=20), {"saves": [11, 11]}, {"hp_left": 10, "defeated": False}),
        (PLAIN, card("Avoid Defeat", hp=20), {"saves": [11, 10]}, {"defeated": True}),
        # What else a hit does
        (card("Poison +20"), PLAIN, {"save": 10}, {"damage": 40}),
        (card("Poison +20"), card("Droid"), {"save": 10}, {"damage": 20}),
        (card("Poison +20"), card("Evade"), {"saves": [11, 2]}, {"damage": 0}),
        (card("Jolt"), card("Evade"), {"saves": [11, 2]}, {"damage": 0, "stunned": True}),
        (card("Paralysis"), card(size="huge"), {"save": 2}, {"stunned": False}),
        (card("Splash 10"), PLAIN, {"roll": 2, "save": 10}, {"hit": False, "damage": 10}),
        (JEDI, card("Djem So Style"), {"save": 11}, {"damage": 20, "answers": 1}),
        (JEDI, card("Djem So Style", hp=20), {"save": 11}, {"answers": 0}),
        # Combined fire
        (card("Synchronized Fire"), PLAIN, {"helpers": 2}, {"total": 27}),
        (PLAIN, PLAIN, {"helpers": 2, "commanders": [chief("cotf-11")]}, {"total": 27}),
        (PLAIN, PLAIN, {"support": [card("Spotter +20"), card("Spotter +10")]}, {"total": 23, "damage": 40}),
        (card("Mounted Weapon"), PLAIN, {"support": [card("Gunner +10")]}, {"total": 19, "damage": 30}),
        (PLAIN, PLAIN, {"support": [card("Flanking Support")]}, {"defense": 11}),
        (card(name="Alderaan Trooper"), PLAIN, {"helpers": 1, "commanders": [chief("rots-5")]}, {"damage": 30}),
        (card(name="Alderaan Trooper"), PLAIN, {"commanders": [chief("rots-5")]}, {"damage": 20}),
    ],
)
def test_an_attack(attacker, target, given, expected):
    result = worded(attack(attacker, target, **{"roll": 10} | given)).result
    assert {key: result[key] for key in expected} == expected


def test_what_is_not_paid_for_or_not_rolled_is_said():
    assert "No Force point is spent on Lightsaber Deflect" in str(attack(PLAIN, card("Lightsaber Deflect"), roll=10))
    assert "not rolled yet" in str(attack(card("Poison +10"), PLAIN, roll=10))
    assert "Twin Attack is not applied" in str(attack(card("Twin Attack"), PLAIN, roll=10))
    assert "In our reading, a figure with a Force" in str(attack(JEDI, card("Damage Reduction 10"), roll=10))


def test_an_ability_that_lacks_its_number_or_its_detail_is_named():
    said = str(attack(card("Grenades ?", "Synergy"), PLAIN, roll=10))
    assert "lacks the number of Grenades" in said
    assert "does not say whom Synergy concerns" in said


def placed(*pieces, **terrain):
    """Pieces as (id, square, figure). An id in capitals is an enemy's."""
    return Position(Board(16, 8, **terrain), [Piece(id, "ab"[id.isupper()], at, each) for id, at, each in pieces])


def legal(position):
    return "".join(id for id, each in worded(shot(position, "a")).targets.items() if each.legal)


def bonus(position, attacker="a", target="X", **more):
    """What is added to the roll, or taken off the Defense."""
    return (worded(shot(position, attacker, target, **more)).targets[target].chance - Fraction(11, 20)) * 20


def test_a_cloaked_enemy_in_cover_is_no_target_and_not_the_nearest():
    crates = {"low_objects": {(3, 0), (0, 6)}}
    assert legal(placed(("a", (0, 0), PLAIN), ("X", (3, 0), card("Cloaked")), ("Y", (0, 6), PLAIN), **crates)) == "Y"
    assert legal(placed(("a", (2, 0), PLAIN), ("X", (3, 0), card("Cloaked")), **crates)) == "X"


def test_a_diplomat_is_a_target_only_among_diplomats():
    envoy = ("a", (0, 0), PLAIN), ("X", (1, 0), card("Diplomat"))
    assert (legal(placed(*envoy, ("Y", (0, 5), PLAIN))), legal(placed(*envoy))) == ("Y", "X")


def test_a_sniper_shoots_past_figures_but_not_past_terrain():
    row = ("X", (2, 0), PLAIN), ("Y", (5, 0), PLAIN)
    assert [legal(placed(("a", (0, 0), card(*each)), *row)) for each in ((), ("Sniper",))] == ["X", "XY"]
    assert legal(placed(("a", (0, 0), card("Sniper")), *row, low_objects={(4, 0)})) == "X"


def test_melee_reach_counts_as_adjacent():
    brute = card("Melee Attack", "Melee Reach 2")
    assert legal(placed(("a", (0, 0), brute), ("X", (2, 0), PLAIN), ("Y", (0, 3), PLAIN))) == "X"


def test_stealth_is_lost_near_the_trap():
    hidden = ("a", (0, 0), PLAIN), ("X", (8, 0), card("Stealth"))
    for at, expected in (((8, 6), "X"), ((8, 7), "")):
        assert legal(placed(*hidden, ("b", at, card("It's a Trap!")), low_objects={(8, 0)})) == expected


@pytest.mark.parametrize(
    ("ability", "others", "expected"),
    [
        ("Loner", [("b", (0, 7), PLAIN)], 4),
        ("Loner", [("b", (0, 6), PLAIN)], 0),
        ("Squad Assault", [(id, (0, y), PLAIN) for y, id in enumerate("bcd", 2)], 4),
        ("Squad Assault", [(id, (0, y), card(name=id)) for y, id in enumerate("bcd", 2)], 0),
        ("Ataru Style", [], 4),
        ("Ataru Style", [("Y", (0, 5), PLAIN)], 0),
        ("Crowd Fighting", [("b", (0, 1), PLAIN)], 2),
        ("Gang +1", [("b", (5, 6), PLAIN), ("c", (5, 7), PLAIN)], 1),
        ("Droid", [("b", (15, 7), card("Fire Control")), ("c", (14, 7), card("Fire Control"))], 4),
        ("Droid", [("b", (15, 7), card("Fire Control")), ("c", (0, 3), chief("rots-32"))], 8),
        ("Pilot", [("Y", (0, 6), card("Doctrine of Fear"))], -4),
        ("Pilot", [("b", (5, 6), card("Traps"))], 4),
        ("Trooper", [("b", (1, 1), chief("cs-1"))], 2),
        ("Trooper", [("b", (0, 2), chief("cs-1"))], 0),
        ("Pilot", [("b", (0, 7), figure("Rebel Officer"))], 0),
        ("Pilot", [("b", (0, 7), figure("Rebel Officer")), ("c", (15, 7), card("Booming Voice"))], 2),
        ("Pilot", [("b", (0, 7), figure("Rebel Officer")), ("c", (0, 5), card("Relay Orders"))], 2),
        ("Pilot", [("b", (0, 6), figure("Rebel Officer")), ("Y", (5, 7), card("Disruptive"))], 0),
        ("Pilot", [("b", (0, 6), figure("Rebel Officer")), ("Y", (4, 2), card("Disruptive"))], 0),
        ("Pilot", [("b", (0, 6), figure("Rebel Officer")), ("Y", (7, 7), card("Disruptive"))], 2),
        ("Savage", [("b", (0, 6), figure("Rebel Officer")), ("c", (0, 3), card("Empathy"))], 2),
    ],
)
def test_the_map_counts_who_is_around(ability, others, expected):
    assert bonus(placed(("a", (0, 0), card(ability)), ("X", (5, 0), PLAIN), *others)) == expected


def test_an_ability_that_a_commander_grants_has_its_own_aura():
    hidden = ("a", (0, 0), PLAIN), ("X", (8, 0), card("Stealth")), ("b", (8, 6), PLAIN)
    assert legal(placed(*hidden, ("c", (13, 7), chief("lotf-30")), low_objects={(8, 0)})) == "X"


def test_black_sun_has_grenades_only_beside_its_bosses():
    def uses(boss):
        position = placed(("a", (0, 0), card("Black Sun")), ("b", (15, 7), card(name=boss)))
        effects = position.effects(position.piece("a"))
        return [each.name for each in effects.uses() if effects.holds(each.effect.when)]

    assert (uses("Bith Black Sun Vigo"), uses("Jawa")) == (["Grenades"], [])


def test_a_mounted_weapon_is_helped_by_its_like_and_by_an_adjacent_gunner():
    gun = card("Mounted Weapon")
    helps = [(gun, False), (card("Gunner +10"), True), (card("Gunner +10"), False), (PLAIN, True)]
    assert [worded(combined_fire(gun, each, adjacent=near)).legal for each, near in helps] == [True, True, False, False]


def test_a_commander_gains_from_an_effect_that_names_him():
    bail = replace(card("Alderaan Senator"), commander=True, id="rots-5")
    assert attack(bail, PLAIN, roll=10, support=[card(name="Alderaan Trooper")]).damage == 30
    assert turn(replace(PLAIN, commander=True, id="rots-32"), attacks=2).legal is False


def test_details_complete_a_card():
    twin = replace(card("Synergy"), details=(Detail("Synergy", named="Jaina", attack=4),))
    order = Detail(COMMANDER_EFFECT, followers=True, droids=True, reach=6, attack=3, grants=("Evade",))
    leader = replace(card(commander=True), details=(order,))
    assert not_applied(twin) == not_applied(leader) == ()
    for y, expected in ((6, 4), (7, 0)):
        assert (
            bonus(placed(("a", (0, 0), twin), ("X", (5, 0), PLAIN), ("b", (0, y), card(name="Jaina Solo")))) == expected
        )
    led = worded(command(card("Droid"), leader))
    assert (led.attack_bonus, led.gains) == (3, ("Evade",))
    assert "as filled in from the card" in str(led)


def test_synchronized_fire_with_its_detail_counts_only_the_named_helpers():
    droid = replace(card("Synchronized Fire"), details=(Detail("Synchronized Fire", having="Droid"),))
    assert attack(droid, PLAIN, roll=10, support=[card("Droid"), PLAIN]).total == 25


#: For a die whose only thresholds are 10, 11, 19 and 20: a face of each run, with how many faces it stands for.
RUNS = {2: 5, 6: 4, 10: 1, 11: 8, 19: 1, 20: 1}


def counted(attacker, target, dice, **given):
    """The chance of each damage and of defeat in one attack, from `attack` with every kind of each die."""
    chances, defeat = Counter(), 0
    for faces in product(RUNS, repeat=dice):
        chance = Fraction(1)
        for face in faces:
            chance *= Fraction(RUNS[face], 20)
        roll, *saves = faces
        more = {"reroll": saves.pop() if roll < 10 else None} if given.get("rerolls") else {}
        blow = attack(attacker, target, roll=roll, saves=saves, paying=given.get("paying", ()), **more)
        chances[blow.damage] += chance
        defeat += chance * blow.defeated
    return dict(chances), defeat


@pytest.mark.parametrize(
    ("attacker", "target", "dice", "given"),
    [
        (card("Deadly Attack", "Poison +10"), card("Evade", hp=30), 3, {}),
        (card("Splash 10"), card("Shields 2", hp=10), 4, {}),
        (card("Mettle", force=1), card(hp=20), 2, {"rerolls": 1}),
        (PLAIN, card("Avoid Defeat", hp=20), 3, {}),
        (PLAIN, card("Lightsaber Deflect", hp=20), 2, {"paying": ["Lightsaber Deflect"]}),
        (PLAIN, card("Illusion", hp=20), 2, {"paying": ["Illusion"]}),
    ],
)
def test_the_odds_agree_with_every_roll(attacker, target, dice, given):
    chances = worded(odds(attacker, target, rerolls=given.get("rerolls", 0), defences=len(given.get("paying", ()))))
    assert (dict(chances.damage), chances.defeat) == counted(attacker, target, dice, **given)


def test_the_odds_of_a_series_spend_the_targets_points_and_let_it_survive_again():
    sure = card(attack=50)  # It misses on a 1 alone.
    miss, hit, half = Fraction(1, 20), Fraction(19, 20), Fraction(1, 2)
    deflected = odds(sure, card("Lightsaber Deflect"), attacks=2, defences=1)
    assert deflected.damage[0] == miss * (miss + hit * half) + hit * half * miss
    assert odds(sure, card("Avoid Defeat", hp=10), attacks=2).defeat == 1 - (miss + hit / 4) ** 2
    assert odds(PLAIN, card("Force Alter"), defences=1).damage[0] == 1 - Fraction(11, 20) ** 2


def test_the_two_ways_of_counting_a_series_agree():
    """A target with Avoid Defeat is followed attack by attack, and takes the same damage as any other."""
    wampa = card("Rend +20", "Melee Attack", "Poison +10", force=2)
    for more in ((), ("Shields 2",)):
        fast, slow = (odds(wampa, card(*more, *each), attacks=5, rerolls=2) for each in ((), ("Avoid Defeat",)))
        assert fast.damage == slow.damage


def test_all_that_is_asked_can_be_put_in_a_question_and_changes_it():
    attacker = ["Loner", "Cunning Attack", "Long Shot +20", "Crowd Fighting", "Lightsaber", "Quick Reactions"]
    target = ["Squad Cover", "Lightsaber Deflect"]
    numbers = {"hp": 100, "defense": 15, "attack": 5, "damage": 20}
    question = {"calculator": "minis.odds"}
    question |= {"attacker": numbers | {"abilities": attacker}, "target": numbers | {"abilities": target}}
    found = asked(card(*attacker), card(*target))
    assert len(found) == 8
    for each in found:
        value = 1 if each.value is None else each.value
        given = {each.path[0]: {each.path[1]: value} if each.path[1:] else value}
        assert ask(question | given)["result"] != ask(question)["result"], each
