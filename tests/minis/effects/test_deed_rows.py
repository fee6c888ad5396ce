"""Each row of a use, of healing or of the Force changes an answer, and each family gives the right values.

The rows that act only in the course of a game are shown in `tests/play/skirmish/test_deeds.py`.
"""

from contextlib import suppress
from dataclasses import replace

import pytest

from rules_py import minis
from rules_py.minis import Board, Figure, Piece, Position
from rules_py.minis.abilities import force_points, healing, onslaughts, strikes
from rules_py.minis.abilities.printed import row_of
from rules_py.minis.cards.in_force import effects_of
from rules_py.minis.combat.force import cancels, renewed, starting_points
from rules_py.minis.combat.uses import under
from rules_py.minis.commanders import force as commanders
from rules_py.minis.effects.rows import Power
from rules_py.minis.effects.terms import Act
from rules_py.ruling import InputError
from tests.support.wording import worded

ROWS = (*strikes.ROWS, *healing.ROWS, *force_points.ROWS, *onslaughts.ROWS)
ONLY_IN_A_GAME = ("Essence of Life", "Force Empathic 10", "Light Tutor")


def card(*abilities, **changes):
    return Figure("Dummy", **{"hp": 100, "defense": 15, "attack": 5, "damage": 20} | changes, abilities=abilities)


def having(printed):
    return (
        card(force=5, powers=(printed,)) if isinstance(row_of(printed, power=False), Power) else card(printed, force=5)
    )


DUMMY, DROID, MOUNT = card(), card("Droid"), card("Mounted Weapon")
HERO, HUGE = card("Unique", "Evade", force=1), card(size="huge")


def answers(me, name):
    """What a figure achieves by an ability's name, and what it is like once that has left its marks."""
    for other in (HERO, MOUNT, DROID):
        with suppress(InputError):
            yield worded(minis.strike(me, name, other, saves=[2])).succeeded
        with suppress(InputError):
            yield worded(minis.extra_attacks(me, name, adjacent_enemies=2, defeated=other)).attacks
        yield worded(minis.heal(me, other, wounds=50, save=11)).healed
    yield worded(minis.heal(me, wounds=50)).healed, minis.heal(card("Industrial Repair 10"), me, wounds=10).healed
    yield minis.spend_force(me, "reroll").legal, minis.spend_force(me, "move", spent=["own"]).legal
    yield minis.spend_force(HERO, "move", points=0, lender=me).legal, len(cancels(effects_of(me), effects_of(HERO)))
    yield minis.strike(having("Force Grip"), "Force Grip", me).damage
    me = under(me, name)
    shot = minis.attack(replace(me, moved=True), HERO, roll=12, adjacent=True)
    yield shot.total, shot.damage, minis.attack(me, HERO, roll=12, save=20).damage
    yield (
        effects_of(me).allows(Act.ATTACK_TWICE),
        renewed(effects_of(me), 0),
        minis.command(me, minis.figure("Rebel Officer")).affected,
    )
    yield minis.heal(me, HERO, wounds=10, save=11).healed, minis.strike(me, "Grenades", HERO, saves=[2]).damage
    pieces = [Piece("me", "a", (3, 0), me), Piece("foe", "b", (0, 0), HERO)]
    yield minis.aims(Position(Board(4, 1, low_objects={(3, 0)}), pieces), pieces[1])[0].legal


@pytest.mark.parametrize("row", [row for row in ROWS if row.printed not in ONLY_IN_A_GAME], ids=lambda row: row.printed)
def test_an_answer_differs_without_the_row(row):
    assert list(answers(having(row.printed), row.printed)) != list(answers(card(force=5), row.printed))


@pytest.mark.parametrize("id", [id for id in commanders.ROWS if id != "rots-14"])
def test_an_answer_differs_without_the_commander_effect(id):
    def led(leader):
        effects = effects_of(HERO, [leader])
        return (
            starting_points(effects),
            renewed(effects, 0),
            minis.spend_force(HERO, "move", points=0, lender=leader).legal,
        )

    assert led(card(id=id, commander=True, force=2)) != led(card(id=id, force=2))


@pytest.mark.parametrize(
    ("name", "victim", "roll", "damage", "stunned", "pushed"),
    [
        ("Missiles 40", DUMMY, 10, 40, False, 0),
        ("Missiles 40", DUMMY, 11, 0, False, 0),
        ("Flamethrower 20", card("Damage Reduction 10"), 20, 10, False, 0),
        ("Thud Bug", DUMMY, 10, 10, True, 0),
        ("Thud Bug", HUGE, 10, 10, False, 0),
        ("Thud Bug", DROID, 10, 0, False, 0),
        ("Thud Bug", card("Force Immunity"), 10, 10, True, 0),
        ("Sonic Stunner", MOUNT, 1, 0, False, 0),
        ("EMP Grenades", MOUNT, 1, 0, True, 0),
        ("Force Lightning 4", DUMMY, 15, 50, True, 0),
        ("Force Lightning 4", DUMMY, 16, 50, False, 0),
        ("Force Lightning 4", card("Force Immunity"), 1, 0, False, 0),
        ("Force Push 1", HUGE, 1, 10, False, 0),
        ("Force Push 2", HUGE, 1, 20, False, 2),
        ("Force Push 2", card(hp=20), 1, 20, False, 0),
        ("Force Push 2", card("Emplacement"), 1, 20, False, 0),
        ("Force Push 5", DUMMY, 15, 50, True, 5),
        ("Force Repulse 3", DUMMY, 11, 30, False, 4),
        ("Force Strike", DUMMY, 1, 0, False, 0),
        ("Unleash the Force 60", DUMMY, 11, 30, False, 0),
    ],
)
def test_a_blast(name, victim, roll, damage, stunned, pushed):
    blow = worded(minis.strike(having(name), name, victim, saves=[roll]))
    assert (blow.damage, blow.stunned, blow.pushed) == ((damage,), (stunned,), (pushed,))


@pytest.mark.parametrize(
    ("name", "farthest"), [("Jedi Mind Trick", 2), ("Kouhun Infestation", 12), ("Force Repulse 5", 5)]
)
def test_a_blast_has_its_range(name, farthest):
    legal = [minis.strike(having(name), name, DUMMY, saves=[1], distance=farthest + more).legal for more in (0, 1)]
    assert legal == [True, False]


@pytest.mark.parametrize(("bare", "numbered"), [("Force Grip", "Force Grip 1"), ("Force Storm", "Force Storm 2")])
def test_a_bare_name_of_rebel_storm_is_the_later_one(bare, numbered):
    assert row_of(bare) is row_of(numbered) is not None


@pytest.mark.parametrize("printed", ["Force Lightning 5", "Force Corruption 3", "Force Push ?", "Lightsaber Throw 4"])
def test_a_version_with_no_source_has_no_row(printed):
    assert row_of(printed) is None


@pytest.mark.parametrize(
    ("name", "patient", "healed"),
    [
        ("Heal 30", DUMMY, 25),
        ("Heal 30", None, 0),
        ("Force Heal 20", None, 20),
        ("Force Heal 20", MOUNT, 0),
        ("Force Heal 20", card("Cyborg"), 20),
        ("Industrial Repair 20", MOUNT, 20),
        ("Industrial Repair 20", DROID, 0),
        ("Regeneration 10", None, 10),
        ("Regeneration 10", DUMMY, 0),
        ("Drain Life Energy", None, 25),
    ],
)
def test_healing(name, patient, healed):
    assert worded(minis.heal(having(name), patient, wounds=25)).healed == healed


@pytest.mark.parametrize(
    ("name", "attacks"),
    [("Lightsaber Assault", 2), ("Whirlwind Attack", 6), ("Lightsaber Throw", 1), ("Lightsaber Throw 5", 8)],
)
def test_attacks(name, attacks):
    assert minis.extra_attacks(having(name), name, adjacent_enemies=3, legal_targets=4).attacks == attacks


@pytest.mark.parametrize(
    ("name", "total", "damage"),
    [
        ("Sith Rage", 17, 30),
        ("Dispassionate Killer", 21, 40),
        ("Use the Force", 25, 40),
        ("Impulsive Jedi Hunter", 21, 30),
    ],
)
def test_an_attack_using(name, total, damage):
    shot = worded(minis.attack(having(name), card(force=1), roll=12, using=[name]))
    assert (shot.total, shot.damage) == (total, damage)


@pytest.mark.parametrize(
    ("me", "use", "spent", "cost", "legal"),
    [
        (having("Force Push 4"), "Force Push", 0, 4, True),
        (having("Force Push 2"), "Force Push 5", 0, 5, False),
        (having("Unleash the Force 60"), "Unleash the Force", 0, 4, True),
        (having("Master of the Force 3"), "reroll", 2, 1, True),
        (having("Master of the Force 3"), "reroll", 3, 1, False),
        (card("Force Ascetic", force=2, powers=("Sith Rage",)), "reroll", 0, 1, False),
        (card("Force Ascetic", force=2, powers=("Sith Rage",)), "Sith Rage", 0, 1, True),
        (having("Ysalamiri"), "move", 0, 1, False),
    ],
)
def test_spending(me, use, spent, cost, legal):
    ruling = worded(minis.spend_force(me, use, spent=["own"] * spent))
    assert (ruling.cost, ruling.legal) == (cost, legal)


def test_an_ascetic_gets_no_reroll_and_no_longer_move():
    ascetic = having("Force Ascetic")
    assert not minis.attack(ascetic, DUMMY, roll=2, reroll=19).hit
    assert not minis.turn(ascetic, squares_before=8, force=True).legal


def test_sabotage_halves_a_full_move():
    assert minis.turn(under(MOUNT, "Sabotage", having("Sabotage")), attacks=0).allowance == 6


def test_every_power_named_for_a_lightsaber_gives_one():
    named = [row.printed for row in ROWS if "Lightsaber" in row.printed]
    assert {
        minis.attack(having(each), card("Damage Reduction 10"), roll=15, adjacent=True).damage for each in named
    } == {20}
