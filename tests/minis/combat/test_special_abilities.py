import pytest

from rules_py.minis import Figure, bodyguard, command, draw_fire, extra_attacks, figure, heal, save, spend_force, strike
from rules_py.minis.cards.in_force import effects_of
from rules_py.minis.combat.force import inherited, renewed
from rules_py.minis.commanders.rebel_storm import ROWS
from rules_py.minis.effects.deeds import Bequeath
from tests.support.wording import worded

MARA, EMPEROR = "Mara Jade, Emperor's Hand", "Emperor Palpatine"


@pytest.mark.parametrize(
    ("name", "use", "options", "source", "left"),
    [
        ("Han Solo", "move", {}, "own", 0),
        ("Han Solo", "reroll", {"points": 0}, None, 0),
        ("Han Solo", "Force Grip", {}, None, 1),
        ("Luke Skywalker, Jedi Knight", "Force Leap", {}, "own", 2),
        (EMPEROR, "Force Lightning 2", {}, "own", 2),
        ("Obi-Wan Kenobi", "Heal", {"points": 1, "palpatine": 1}, None, 1),
        ("Stormtrooper", "reroll", {"palpatine": 4}, "borrowed", 3),
        ("Probe Droid", "reroll", {"palpatine": 4}, None, 0),
        ("Darth Vader, Sith Lord", "reroll", {"palpatine": 4, "spent": ["own"]}, None, 5),
        (MARA, "reroll", {"palpatine": 4, "spent": ["own"]}, "borrowed", 3),
        (MARA, "reroll", {"palpatine": 4, "spent": ["own", "borrowed"]}, None, 3),
        (MARA, "reroll", {"spent": ["own"]}, None, 3),
        ("Luke Skywalker, Rebel", "reroll", {"spent": ["own"], "spirit": True}, "own", 1),
    ],
)
def test_spending_force_points(name, use, options, source, left):
    spent = worded(spend_force(figure(name), use, **options))
    assert (spent.source, spent.legal, spent.points_left) == (source, source is not None, left)


def test_force_renewal_and_force_spirit():
    assert [renewed(effects_of(figure(name)), 4) for name in (EMPEROR, "Han Solo")] == [5, 4]
    assert [inherited(Bequeath(8), figure(heir)) for heir in ("Han Solo", "Chewbacca")] == [8, 0]


@pytest.mark.parametrize(("roll", "needed", "saved"), [(11, 11, True), (10, 11, False), (20, 21, True), (1, 1, False)])
def test_saves(roll, needed, saved):
    assert worded(save(roll, needed)).saved == saved


@pytest.mark.parametrize(
    ("user", "name", "victims", "options", "damage"),
    [
        ("Rebel Pilot", "Grenades 10", 2, {"saves": (10, 11), "distance": 6}, (10, 0)),
        ("Rebel Pilot", "Grenades", 1, {"saves": (1,), "distance": 7}, (0,)),
        ("Rebel Trooper", "Grenades", 1, {"saves": (1,)}, (0,)),
        ("Probe Droid", "Self-Destruct", 2, {}, (10, 10)),
        ("Darth Vader, Dark Jedi", "Force Grip", 1, {"distance": 20}, (10,)),
        (EMPEROR, "Force Lightning", 3, {}, (30, 30, 30)),
        (EMPEROR, "Force Lightning", 4, {}, (0, 0, 0, 0)),
        (EMPEROR, "Force Storm", 2, {}, (20, 20)),
    ],
)
def test_damage_without_an_attack(user, name, victims, options, damage):
    assert worded(strike(figure(user), name, *[figure("Snowtrooper")] * victims, **options)).damage == damage


def test_damage_reduction_counts_against_a_force_power():
    assert worded(strike(figure(EMPEROR), "Force Storm", Figure(abilities=("Damage Reduction 10",)))).damage == (10,)


@pytest.mark.parametrize(
    ("healer", "patient", "options", "healed"),
    [
        ("Obi-Wan Kenobi", "Han Solo", {"wounds": 30}, 20),
        ("Obi-Wan Kenobi", "Han Solo", {"wounds": 10}, 10),
        ("Obi-Wan Kenobi", "C-3PO", {"wounds": 10}, 0),
        ("R2-D2", "C-3PO", {"wounds": 20}, 10),
        ("R2-D2", "C-3PO", {"wounds": 20, "touching": False}, 0),
    ],
)
def test_healing(healer, patient, options, healed):
    assert worded(heal(figure(healer), figure(patient), **options)).healed == healed


@pytest.mark.parametrize(
    ("guard", "ally", "options", "redirected"),
    [
        ("Twi'lek Bodyguard", "Jawa", {}, True),
        ("Twi'lek Bodyguard", "Jawa", {"adjacent": False}, False),
        ("Twi'lek Bodyguard", "Jawa", {"from_attack": False}, False),
        ("Royal Guard", EMPEROR, {}, True),
        ("Royal Guard", "Jawa", {}, False),
        ("Jawa", EMPEROR, {}, False),
    ],
)
def test_bodyguards(guard, ally, options, redirected):
    assert worded(bodyguard(figure(guard), figure(ally), **options)).redirected == redirected


@pytest.mark.parametrize(
    ("decoy", "options", "redirected"),
    [
        ("C-3PO", {"save": 10, "distance": 6}, True),
        ("C-3PO", {"save": 11}, False),
        ("C-3PO", {"save": 1, "distance": 7}, False),
        ("C-3PO", {"save": 1, "can_be_targeted": False}, False),
        ("R2-D2", {"save": 1}, False),
    ],
)
def test_draw_fire(decoy, options, redirected):
    assert worded(draw_fire(figure(decoy), **options)).redirected == redirected


@pytest.mark.parametrize(
    ("card", "name", "options", "attacks"),
    [
        ("Chewbacca", "Cleave", {"defeated": figure("Jawa"), "adjacent_enemies": 3}, 1),
        ("Chewbacca", "Cleave", {"defeated": figure("Jawa"), "adjacent_enemies": 3, "used": True}, 0),
        ("Chewbacca", "Cleave", {"defeated": figure("Jawa"), "legal_targets": 3}, 0),
        ("Han Solo", "Cleave", {"defeated": figure("Jawa"), "adjacent_enemies": 3}, 0),
        ("Luke Skywalker, Rebel", "Impulsive Shot", {"defeated": figure("R2-D2"), "legal_targets": 2}, 1),
        ("Luke Skywalker, Rebel", "Impulsive Shot", {"defeated": figure("Ewok"), "legal_targets": 2}, 0),
        ("Obi-Wan Kenobi", "Lightsaber Sweep", {"adjacent_enemies": 4}, 4),
        (MARA, "Blaster Barrage", {"legal_targets": 5}, 5),
    ],
)
def test_extra_attacks(card, name, options, attacks):
    assert worded(extra_attacks(figure(card), name, **options)).attacks == attacks


@pytest.mark.parametrize(("distance", "gains"), [(6, ("Accurate Shot",)), (7, ())])
def test_veers_grants_accurate_shot_within_range(distance, gains):
    assert worded(command(figure("Snowtrooper"), figure("General Veers"), distance=distance)).gains == gains


@pytest.mark.parametrize("name", ROWS)
def test_every_commander_effect_passes_droids_by(name):
    hunter = Figure("Bounty Trooper", abilities=("Bounty Hunter +4",))
    assert [worded(command(ally, figure(name))).affected for ally in (hunter, figure("IG-88"))] == [True, False]
