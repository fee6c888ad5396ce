"""Sight, cover, range and legal targets. Each layout is tried in its eight turns and mirrors."""

from fractions import Fraction

import pytest

from rules_py.minis import READY_MAPS, Figure, Position, distance, figure, ready_map, shot
from tests.support.maps import SYMMETRIES, drawn, having, turned

LARGE = Figure(size="large")
TROOPER, STORMTROOPER = figure("Rebel Trooper"), figure("Stormtrooper")


def facts(position, name, attacker="A"):
    """One fact about each enemy, which all eight turns and mirrors must agree on."""
    found = [
        {id: getattr(thread, name) for id, thread in shot(turned(position, symmetry), attacker).targets.items()}
        for symmetry in SYMMETRIES
    ]
    assert found == found[:1] * 8
    return found[0]


def keys(ruling):
    return [step.key for step in ruling.steps]


@pytest.mark.parametrize(
    "position",
    [
        drawn("A#. #b. ..."),
        drawn("A..# ..#. .#.. #..b"),
        drawn("A... .... ...b", walls=[((2, 0), (2, 1)), ((0, 1), (2, 1))]),
        drawn("A.#. .... ...b", walls=[((0, 1), (2, 1))]),
    ],
)
def test_sight_does_not_slip_between_walls_that_meet_at_a_corner(position):
    assert facts(position, "sight") == {"b": False}
    assert facts(position, "range") == facts(position, "cover") == facts(position, "line") == {"b": None}


def test_sight_through_a_gap_that_no_sampled_line_would_find():
    position = drawn("A" + "." * 89 + " " + "." * 89 + "b", walls=[((0, 1), (2, 1)), ((3, 1), (90, 1))])
    assert facts(position, "sight") == {"b": True}


@pytest.mark.parametrize("rows", ["..... A..b# .....", "...#. A..b. ...#.", "...## A..b# ...##", "##... A..b. ##..."])
def test_a_wall_behind_or_beside_gives_no_cover(rows):
    assert facts(drawn(rows), "cover") == {"b": False}


def test_an_attacker_at_a_corner_has_cover_and_gives_none():
    position = drawn("..... A#... ..... ....b")
    assert facts(position, "cover") == {"b": False}
    assert facts(drawn("A#... ..... ....b"), "cover", "b") == {"A": True}


def test_a_corner_on_a_wall_cannot_shoot_from_the_far_side():
    position = drawn(".A.... ...... ....b.", walls=[((2, 0), (2, 1))])
    assert facts(position, "cover") == {"b": False}
    along = drawn(".... .A.. .... .... .... .... ..b.", walls=[((2, 0), (2, 5))])
    assert facts(along, "sight") == facts(along, "cover") == {"b": True}


def test_low_objects_count_unless_they_are_beside_the_attacker():
    open_side = drawn("Ao..b .....")
    assert facts(open_side, "cover") == {"b": False}
    assert "minis.cover.low:ignored" in keys(shot(open_side, "A"))
    assert facts(drawn("A.o.b"), "cover") == {"b": True}


def test_range_is_counted_between_the_nearest_squares_of_big_bases():
    position = drawn("A...... ....... ....b.. ....... .......", A=LARGE, b=Figure(size="huge"))
    assert facts(position, "range") == {"b": 4}
    assert facts(position, "range", "b") == {"A": 4}


def test_range_goes_round_walls_and_through_figures():
    assert facts(drawn("A#b B#. ..."), "range") == {"b": 6}


def test_adjacency_goes_round_one_corner_but_not_through_a_wall():
    assert facts(drawn("A# .b"), "adjacent") == {"b": True}
    assert facts(drawn("Ab ..", walls=[((1, 0), (1, 1))]), "adjacent") == {"b": False}


def test_the_nearest_enemy_is_one_in_sight_and_ties_are_all_legal():
    assert facts(drawn("b#A.o.c"), "legal") == {"b": False, "c": True}
    assert facts(drawn("b.o.A.o.c"), "legal") == {"b": True, "c": True}


COVERED = "b..A.o.c"
FAR = "b.o....A.o.....c"


@pytest.mark.parametrize(
    ("rows", "id", "ability", "without", "with_it"),
    [
        (COVERED, "A", having("Accurate Shot"), "b", "bc"),
        (COVERED, "A", having("Melee Attack"), "b", ""),
        (COVERED, "A", having("Heavy Weapon", moved=True), "b", ""),
        (COVERED, "A", having("Heavy Weapon"), "b", "b"),
        ("bA.o.c", "A", having("Accurate Shot"), "b", "b"),
        (FAR, "b", having("Stealth"), "b", "c"),
        ("b.o...A.o.....c", "b", having("Stealth"), "b", "b"),
        ("b......A.o.....c", "b", having("Stealth"), "b", "b"),
    ],
)
def test_abilities_decide_the_legal_targets(rows, id, ability, without, with_it):
    for position, legal in ((drawn(rows), without), (drawn(rows, **{id: ability}), with_it)):
        assert "".join(id for id, allowed in facts(position, "legal").items() if allowed) == legal


def test_accurate_shot_beats_stealth():
    assert facts(drawn(FAR, A=having("Accurate Shot"), b=having("Stealth")), "legal") == {"b": True, "c": True}


@pytest.mark.parametrize(("gap", "legal"), [(5, True), (6, False)])
def test_veers_grants_accurate_shot_within_six(gap, legal):
    rows = f"b..A.o.c {' ........' * gap} ...V...."
    ruling = shot(drawn(rows, A=STORMTROOPER, V=figure("General Veers")), "A", "c")
    assert ruling.targets["c"].legal == legal == ("Accurate Shot (granted" in str(ruling))


@pytest.mark.parametrize(
    ("rows", "cards", "twentieths"),
    [
        ("A...b", {}, 10),
        ("A.o.b", {}, 6),
        ("A.o.b", {"b": figure("Bespin Guard")}, 6),
        ("CA...b", {"C": figure("Rebel Officer")}, 12),
        ("C......A...b", {"C": figure("Rebel Officer")}, 10),
        ("AbE", {"A": figure("Ewok"), "E": figure("Ewok")}, 7),
        ("Ab.E", {"A": figure("Ewok"), "E": figure("Ewok")}, 6),
        ("AbE", {"A": figure("Ewok"), "E": TROOPER}, 6),
        ("A.b", {"A": figure("Han Solo")}, 17),
        ("Ab", {"A": figure("Chewbacca", moved=True)}, 17),
        ("A.b", {"A": figure("Chewbacca", moved=True)}, 13),
    ],
)
def test_the_chance_to_hit_takes_in_the_position(rows, cards, twentieths):
    position = drawn(rows, **{"A": TROOPER, "b": STORMTROOPER} | cards)
    assert facts(position, "chance") == {"b": Fraction(twentieths, 20)}


def test_only_allies_who_can_combine_fire_count():
    position = drawn("A...b B.... C.... D.... ##### E....", A=TROOPER, b=STORMTROOPER, C=figure("Ewok"))
    ruling = shot(position.changed("D", activated=True), "A", "b", helpers=4)
    assert ruling.targets["b"].chance == Fraction(14, 20)
    assert "B sees the target too" in str(ruling)


def test_the_answer_names_what_gives_cover_and_what_was_not_applied():
    text = str(shot(drawn("A.B.o.b", A=having("Jedi Hunter"), b=having("Flight")), "A"))
    for named in ("the space of B", "the low objects on square (4,\xa00)", "Jedi Hunter", "Flight"):
        assert named in text


@pytest.mark.parametrize("name", READY_MAPS)
def test_a_ready_map_is_fair_and_its_zones_are_joined(name):
    ready = ready_map(name)
    position = Position(ready.board)
    assert turned(position, (True, True, False)) == position
    assert len(ready.zones[0]) == len(ready.zones[1]) >= 16
    assert distance(ready.board, *ready.zones)
