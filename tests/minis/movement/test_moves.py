"""Moves, their costs and their reasons. Each layout is tried in its eight turns and mirrors."""

import pytest

from rules_py.minis import Board, Figure, Piece, Position, check_doors, figure, move, reach
from tests.support.maps import SYMMETRIES, drawn, having, turn, turned

LARGE, HUGE = Figure(size="large"), Figure(size="huge")
#: Directions as on a numeric keypad.
KEYPAD = {"6": (1, 0), "4": (-1, 0), "2": (0, 1), "8": (0, -1), "3": (1, 1), "9": (1, -1), "1": (-1, 1), "7": (-1, -1)}
HALL = "A" + "." * 30
GAP = "A.###.. ....... ..###.."


def walked(position, steps, **plan):
    """The ruling on moving A, which all eight turns and mirrors must agree on."""
    mover = position.piece("A")
    path = [mover.at]
    for dx, dy in map(KEYPAD.get, steps):
        path.append((path[-1][0] + dx, path[-1][1] + dy))
    first, *others = (
        move(turned(position, each), "A", [turn(at, position.board, each, mover.span) for at in path], **plan)
        for each in SYMMETRIES
    )
    assert all(other.result == first.result for other in others)
    return first


def cases(ruling):
    return {step.key.removeprefix("minis.move.") for step in ruling.steps}


@pytest.mark.parametrize(
    ("position", "steps", "cost"),
    [
        (drawn("A"), "", 0),
        (drawn("Ao~."), "666", 5),
        (drawn("A. .~"), "3", 4),
        (drawn("Ab c."), "3", 2),
        (drawn("AX X."), "3", 2),
        (drawn("A... ..o.", A=LARGE), "66", 4),
        (drawn(GAP, A=LARGE), "66666", 5),
        (drawn(GAP.replace("#", "X"), A=LARGE), "66666", 5),
        (drawn("A.... ..... .....", A=LARGE, walls=[((2, 0), (2, 1)), ((2, 2), (2, 3))]), "66", 2),
        (drawn("A..#... ....... ....... ...#...", A=HUGE), "6666", 4),
        (drawn("A.#### .....# ..##.# ####.# ###... ###...", A=LARGE), "66662222", 8),
    ],
)
def test_legal_moves_and_their_costs(position, steps, cost):
    ruling = walked(position, steps)
    assert (ruling.legal, ruling.cost) == (True, cost)


@pytest.mark.parametrize(
    ("position", "steps", "case"),
    [
        (drawn(HALL), "6" * 13, "speed:exceeded"),
        (drawn("A."), "46", "walls:outside"),
        (drawn("A#."), "66", "walls:square"),
        (drawn("A# .."), "3", "walls:corner"),
        (drawn("A.", walls=[((1, 0), (1, 1))]), "6", "walls:edge"),
        (drawn("A.", doors=[((1, 0), (1, 1))]), "6", "doors:shut"),
        (drawn("AX."), "66", "terrain:pit"),
        (drawn("AX.", A=having("Flight")), "6", "terrain:landing"),
        (drawn("A#.", A=having("Flight")), "66", "walls:square"),
        (drawn("Ab.", A=having("Flight")), "6", "figures:taken"),
        (drawn("AB."), "6", "figures:taken"),
        (drawn("Ab."), "66", "figures:enemy"),
        (drawn(GAP, A=LARGE), "66", "big:stuck"),
        (drawn("A.###.. ...b... ..###..", A=LARGE), "66666", "figures:enemy"),
        (drawn("A.b.. .....", A=LARGE), "666", "figures:enemy"),
        (drawn("A.#.. ..... .....", A=LARGE), "666", "big:blocked"),
        (drawn("A.# ... ...", A=LARGE), "3", "walls:corner"),
        (drawn("A... ....", A=LARGE, walls=[((2, 0), (2, 2))]), "66", "big:blocked"),
        (drawn("A..#... ....... ...#...", A=HUGE), "6666", "big:blocked"),
        (drawn(GAP, A=having("Rigid", size="large")), "66666", "big:rigid"),
    ],
)
def test_illegal_moves_say_why(position, steps, case):
    ruling = walked(position, steps)
    assert not ruling.legal
    assert case in cases(ruling)


def test_every_fault_of_a_path_is_given():
    ruling = move(drawn("AXb#......"), "A", [(0, 0), (1, 0), (2, 0), (3, 0), (9, 0), (0, 0)])
    assert {"terrain:pit", "figures:enemy", "walls:square", "cost:jump", "speed:exceeded"} <= cases(ruling)


@pytest.mark.parametrize(
    ("card", "plan", "farthest"),
    [
        (Figure(), {}, 12),
        (Figure(), {"attack_after": 0}, 6),
        (figure("Jabba the Hutt", size="medium"), {}, 4),
        (having("Accelerate"), {}, 24),
        (having("Accelerate"), {"attack_after": 0}, 6),
        (having("Accelerate", "Strafe Attack"), {"strafe": True}, 12),
        (having("Heavy Weapon"), {}, 12),
        (having("Heavy Weapon"), {"attack_after": 0}, 0),
        (Figure(force=1), {"force": "speed"}, 14),
        (Figure(force=1), {"force": "speed", "attack_after": 0}, 8),
    ],
)
def test_how_far_a_figure_goes(card, plan, farthest):
    position = drawn(HALL, A=card)
    assert walked(position, "6" * farthest, **plan).legal
    assert not walked(position, "6" * (farthest + 1), **plan).legal


LUKE = figure("Luke Skywalker, Jedi Knight")


@pytest.mark.parametrize(
    ("rows", "steps", "plan", "id", "card"),
    [
        ("Ab~X.", "6666", {}, "A", having("Flight")),
        ("Ab.", "66", {"force": "leap"}, "A", LUKE),
        ("A..", "66", {"attack_after": 1}, "A", having("Mobile Attack")),
        ("A..", "66", {"force": "speed"}, "A", Figure(force=1)),
        ("PA..", "66", {"force": "speed"}, "P", figure("Emperor Palpatine")),
        ("LA..", "66", {"extra": True}, "L", figure("Princess Leia, Senator")),
    ],
)
def test_an_ability_allows_a_move(rows, steps, plan, id, card):
    assert not walked(drawn(rows), steps, **plan).legal
    ruling = walked(drawn(rows, **{id: card}), steps, **plan)
    assert (ruling.legal, ruling.provokes) == (True, ())


def test_mobile_attack_is_not_made_from_an_allys_square():
    assert not walked(drawn("AB.", A=having("Mobile Attack")), "66", attack_after=1).legal


def test_savage_must_end_beside_an_enemy_when_it_can():
    near, far = drawn("A......b", A=having("Savage")), drawn(HALL + "b", A=having("Savage"))
    assert [walked(near, "6" * count).legal for count in (0, 5, 6)] == [False, False, True]
    assert reach(near, near.piece("A")).costs == {(6, 0): 6}
    assert walked(far, "6").legal
    assert walked(drawn("A......b"), "6").legal


def test_strafe_attack_hits_each_enemy_flown_over_once_and_does_not_turn_back():
    position = drawn("Ab.c. ....d", A=having("Flight", "Strafe Attack"))
    assert walked(position, "6666", strafe=True).strafes == ("b", "c")
    assert walked(position, "6666").strafes == ()
    assert "abilities:strafe_back" in cases(walked(position, "64", strafe=True))
    assert not walked(drawn("Ab.", A=having("Flight")), "66", strafe=True).legal


@pytest.mark.parametrize(
    ("position", "steps", "provokes"),
    [
        (drawn("A.b"), "6", ()),
        (drawn("A.... .cb.."), "6666", ("c", "b")),
        (drawn("..A.. .cb.."), "44", ("c", "b")),
        (drawn("A.. .b.", walls=[((0, 1), (3, 1))]), "66", ()),
        (drawn("A.. ... b..", A=LARGE), "6", ("b",)),
        (drawn("A.###.. ....... ...b...", A=LARGE, walls=[((0, 2), (7, 2))]), "66666", ()),
    ],
)
def test_attacks_of_opportunity(position, steps, provokes):
    assert walked(position, steps).provokes == provokes


def test_of_the_cheapest_paths_reach_takes_one_that_provokes_nobody():
    position = drawn("A..b .... .... ....")
    assert move(position, "A", reach(position, position.piece("A")).path((2, 3))).provokes == ()


def test_a_move_names_the_abilities_that_it_left_aside():
    ruling = walked(drawn("A.", A=having("Flight", "Stealth")), "6")
    (left,) = [step for step in ruling.steps if step.rule == "minis.ability.unapplied"]
    assert dict(left.values)["abilities"] == ("Stealth",)


def test_a_wide_door_opens_whole_for_a_figure_on_its_edge_or_at_its_end():
    door = ((1, 0), (1, 2))
    assert check_doors(drawn(".. .b ..", doors=[door])).opened == (door,)
    assert check_doors(drawn(".. .. .b", doors=[door])).opened == (door,)
    assert check_doors(drawn(".. .. .b", doors=[door]), ends=False).opened == ()
    assert check_doors(drawn(".. .. .. .b", doors=[door])).opened == ()


def test_a_figure_at_the_end_of_a_door_does_not_open_it_through_a_wall():
    board = Board(2, 2, closed_doors={((1, 0), (1, 1))}, wall_edges={((1, 1), (2, 1))})
    opens = [bool(check_doors(Position(board, [Piece("me", "a", at)])).opened) for at in ((0, 1), (1, 1))]
    assert opens == [True, False]


def test_override_holds_a_door_against_the_check():
    door = ((1, 0), (1, 1))
    assert check_doors(drawn("A...", doors=[door]), {door: False}).opened == ()
    assert check_doors(drawn("...A", doors=[door]), {door: True}).opened == (door,)
