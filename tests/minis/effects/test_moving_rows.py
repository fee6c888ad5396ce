"""The rows of movement, doors, initiative and orders: each changes an answer, and the rules give the right values."""

from dataclasses import replace

import pytest

from rules_py import ask, minis
from rules_py.minis import Board, Figure, Piece, Position, figure
from rules_py.minis.abilities.moving import ROWS
from rules_py.minis.commanders.marshalling import ROWS as ORDERS
from rules_py.minis.effects.wording import sentence
from rules_py.minis.rounds.deployment import starting_squares
from rules_py.minis.terrain.board import block
from rules_py.play.skirmish import Action, apply, legal_actions
from rules_py.play.skirmish.editions import NEWEST
from rules_py.play.skirmish.game import Stage
from rules_py.play.skirmish.playable import is_played
from rules_py.ruling import Ruling
from tests.support.skirmishes import Scene
from tests.support.wording import worded

DOOR = (3, 0), (3, 1)
#: A wall along the top, with rough ground at its foot.
LEDGE = Board(8, 4, wall_squares={(x, 0) for x in range(8)}, difficult={(1, 1), (1, 2)}, pits={(3, 1), (3, 2)})
ROOM = Board(16, 8, wall_edges={((3, 1), (3, 4))}, closed_doors={DOOR})


def having(*abilities, **more):
    return figure("Rebel Trooper", abilities=abilities, **{"force": 3} | more)


def leader(id):
    return replace(Figure("Leader", hp=50, defense=10, attack=0, damage=10, commander=True), id=id)


def rulings(card, commanders):
    for before, attacks in ((0, 0), (0, 2), (1, 2), (9, 1)):
        yield minis.turn(card, squares_before=before, attacks=attacks, commanders=commanders, unwary=True)
    yield minis.initiative(5, 9, squads=([card, *commanders], []), rerolls=(None, None))
    yield minis.initiative(5, 9, squads=([card], []), rerolls=(12, None))
    yield minis.initiative(9, 5, squads=([card], [having("Master Tactician")]))
    for tournament in (False, True):
        yield minis.phases(
            {"A": 3, "B": 3}, tournament=tournament, commanders={"A": commanders}, short="A"[tournament:]
        )
    me, tank = Piece("me", "a", (0, 1), card), Piece("tank", "a", (0, 2), having("Mounted Weapon"))
    field = Position(LEDGE, [me, tank, Piece("foe", "b", (7, 3))])
    yield [minis.reach(field, each).costs for each in (me, tank)], minis.move(field, "tank", [(0, 2)]).allowance
    yield minis.check_doors(Position(ROOM, [me]), {DOOR: True}, holder="me")


def games(card, commanders):
    """What is on offer before the first activation, in a turn, at the end of the commander's, and after a defeat."""
    with pytest.MonkeyPatch.context() as monkeypatch:
        mine = [("Rebel Trooper", (2, 0)), ("Rebel Trooper", (1, 0)), ("Rebel Pilot", (0, 1)), ("Han Solo", (1, 2))]
        play = Scene(
            monkeypatch, mine, [("Stormtrooper", (1, 3)), ("Stormtrooper", (2, 3))], board=ROOM, edition=NEWEST
        )
        play.faces += [20] * 9
        start = replace(play.game.with_piece("a", figure=card), force={**play.game.force, "a": 3, "d": 0})
        start = start.with_piece("b", figure=commanders[0]) if commanders else start
        doomed = replace(start.with_figure("d", hp=10), phase=start.phase._replace(side="B"))
        seen = []
        for game, actions in (
            (replace(start, stage=Stage.ORDER), ["first|A"]),
            (start, ["activate|a"]),
            (start, ["activate|a", "attack|a|y"]),
            (start, ["activate|a", "move|a||2,1", "end"]),
            (start, ["activate|b", "end"]),
            (doomed, ["activate|x", "attack|x|d"]),
        ):
            for action in map(Action.read, actions):
                game = apply(game, action) if action in legal_actions(game, action.kind) else game
            seen.append((legal_actions(game), len(game.position.piece("a").figure.marks)))
    return seen


def answers(card, commanders=()):
    found = [worded(each).result if isinstance(each, Ruling) else each for each in rulings(card, tuple(commanders))]
    return [*found, *games(card, commanders)]


@pytest.fixture(scope="module")
def plain():
    return answers(having("Double Attack")), answers(having("Double Attack"), [leader("own:nobody")])


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row.printed)
def test_an_answer_differs_without_the_ability(row, plain):
    assert answers(having("Double Attack", row.printed)) != plain[0]
    assert all(map(is_played, row.effects))


def test_no_answer_differs_for_an_ability_that_has_no_row(plain):
    assert answers(having("Double Attack", "Juggling")) == plain[0]


@pytest.mark.parametrize("id", ORDERS)
def test_an_answer_differs_without_the_commander_effect(id, plain):
    assert answers(having("Double Attack"), [leader(id)]) != plain[1]
    assert all(map(is_played, ORDERS[id].effects))
    worded(Ruling(verdict=sentence(ORDERS[id].effects), steps=()))


@pytest.mark.parametrize(
    ("abilities", "plan", "legal", "squares", "attacks"),
    [
        (
            ["Greater Mobile Attack", "Triple Attack"],
            {"squares_before": 3, "attacks": 3, "squares_after": 3},
            True,
            6,
            3,
        ),
        (["Mobile Attack", "Triple Attack"], {"squares_before": 3, "attacks": 3}, False, 6, 1),
        (["Ambush", "Double Attack"], {"squares_before": 6, "attacks": 2, "unwary": True}, True, 6, 2),
        (["Ambush", "Double Attack"], {"squares_before": 6, "attacks": 2}, False, 6, 1),
        (["Extra Attack", "Double Attack"], {"attacks": 3}, True, 6, 3),
        (["Extra Attack"], {"squares_before": 1, "attacks": 2}, False, 6, 1),
        (["Charging Fire"], {"squares_before": 12}, True, 12, 1),
        (["Charging Fire", "Accelerate"], {"squares_before": 13}, False, 12, 1),
        (["Charging Fire"], {"squares_after": 7}, False, 6, 1),
        (["Charging Assault +10"], {"squares_before": 7, "adjacent": False}, False, 6, 1),
        (["Furious Assault"], {"squares_before": 1, "attacks": 4}, True, 12, 4),
        (["Furious Assault"], {"attacks": 4}, False, 12, 4),
        (["Wheel Form"], {"attacks": 0}, True, 18, 1),
        (["Emplacement"], {"squares_before": 1}, False, 0, 1),
        (["Master Speed"], {"squares_before": 12, "using": ["Master Speed"]}, True, 12, 1),
        (["Knight Speed"], {"attacks": 0, "using": ["Knight Speed"]}, True, 16, 1),
        ([], {"using": ["Master Speed"]}, False, 6, 1),
        (["Satchel Charge"], {"using": ["Satchel Charge"]}, False, 6, 0),
        (["Dominate"], {"attacks": 0, "squares_before": 1, "using": ["Dominate"]}, False, 0, 0),
        (["Tow Cable"], {"attacks": 0, "squares_before": 12, "using": ["Tow Cable"]}, True, 12, 0),
        (["Double Attack"], {"squares_before": 3, "attacks": 2, "commanders": [leader("fu-45")]}, True, 3, 2),
        (["Double Attack"], {"squares_before": 4, "attacks": 2, "commanders": [leader("fu-45")]}, False, 6, 1),
        (["Speed 8"], {"attacks": 0, "commanders": [leader("uh-9")]}, True, 8, 1),
    ],
)
def test_a_turn(abilities, plan, legal, squares, attacks):
    ruling = worded(minis.turn(having(*abilities), **plan))
    assert (ruling.legal, ruling.allowance, ruling.attacks_allowed) == (legal, squares, attacks)


def walked(card, path, *foes, board=LEDGE, **plan):
    pieces = [Piece("me", "a", path[0], card), *(Piece(f"foe{n}", "b", at) for n, at in enumerate(foes))]
    return worded(minis.move(Position(board, pieces), "me", path, **plan))


def test_a_climber_flies_only_along_a_wall():
    climber, along, away = having("Wall Climber"), [(x, 1) for x in range(6)], [(x, 2) for x in range(5)]
    ruling = walked(climber, along, (4, 1))
    assert (ruling.legal, ruling.cost, ruling.provokes) == (True, 5, ())
    assert not walked(having(), along).legal
    assert not walked(climber, away).legal
    assert walked(climber, away[:3]).cost == 3
    assert walked(having("Stable Footing"), away[:3]).cost == 2
    assert not walked(having("Stable Footing"), away).legal


def test_force_phase_goes_through_a_wall_but_does_not_stop_in_it():
    board, ghost, path = Board(3, 1, wall_squares={(1, 0)}), having("Force Phase"), [(0, 0), (1, 0), (2, 0)]
    assert walked(ghost, path, board=board, using=["Force Phase"]).legal
    assert not walked(ghost, path[:2], board=board, using=["Force Phase"]).legal
    assert not walked(ghost, path, board=board).legal
    assert not walked(having(), path, board=board, using=["Force Phase"]).legal


def test_a_mercenary_moves_only_with_no_target():
    hired, path = having("Mercenary"), [(0, 2), (0, 3)]
    assert not walked(hired, path, (7, 3)).legal
    assert walked(hired, [(2, 2), (1, 2)], (3, 2), board=ROOM).legal
    assert walked(having("Mercenary", "Melee Attack"), path, (7, 3)).legal


def test_a_gallop_attacks_those_that_it_passes_and_provokes_them():
    path, foes = [(x, 5) for x in range(9)], [(4, 6), (4, 3)]
    ruling = walked(having("Galloping Attack"), path, *foes, board=Board(16, 8), strafe=True)
    assert (ruling.legal, ruling.allowance, ruling.strafes, ruling.provokes) == (True, 12, ("foe0",), ("foe0",))


def test_a_charge_is_a_legal_move_with_an_attack_at_its_end():
    path, board, wookiee = [(x, 5) for x in range(9)], Board(16, 8), having("Charging Assault +20")
    assert walked(wookiee, path, (9, 5), board=board, attack_after=8).legal
    assert not walked(wookiee, path, (10, 5), board=board, attack_after=8).legal
    assert minis.attack(wookiee, having(), roll=19, adjacent=True, using=["Charging Assault"]).damage == 30


def test_the_calculator_takes_the_powers_that_a_move_uses():
    mover = {"id": "me", "side": "a", "at": [0, 0], "force": 1, "abilities": ["Master Speed"]}
    question = {"calculator": "minis.move", "map": {"width": 4, "height": 1}, "figures": [mover], "mover": "me"}
    assert ask(question | {"path": [[0, 0], [1, 0]], "using": ["master speed"]})["result"]["allowance"] == 18


TACTICIAN, HAN = [having("Master Tactician")], [having("Never Tell Me The Odds")]


@pytest.mark.parametrize(
    ("rolls", "given", "winner"),
    [
        ((2, 20), {"squads": (TACTICIAN, [])}, "A"),
        ((1, 2), {"squads": (TACTICIAN, [])}, "B"),
        ((7, 7), {"squads": (TACTICIAN, [])}, None),
        ((5, 9), {"squads": (TACTICIAN, TACTICIAN)}, "B"),
        ((5, 9), {"squads": (TACTICIAN, HAN)}, "B"),
        ((5, 9), {"squads": ([], HAN), "recon": (20, None)}, "B"),
        ((5, 9), {"squads": ([having("Anticipation")], HAN), "rerolls": (10, None)}, "A"),
        ((12, 9), {"squads": ([having("Anticipation")], []), "rerolls": (3, None)}, "B"),
        ((5, 9), {"rerolls": (10, None)}, "B"),
    ],
)
def test_initiative(rolls, given, winner):
    assert worded(minis.initiative(*rolls, **given)).winner == winner


@pytest.mark.parametrize(
    ("ids", "given", "order"),
    [
        (["rots-37"], {}, "ABBABBAA"),
        (["rots-37"], {"tournament": True}, "ABBABBAA"),
        (["fu-29", "rs-27"], {}, "AABBAABB"),
        (["rots-37", "gaw-5"], {}, "AABBAABB"),
        (["lotf-14"], {}, "AABBAABB"),
        (["lotf-14"], {"short": ["A"]}, "ABBABBAA"),
        ([], {"short": ["A"]}, "AABBAABB"),
    ],
)
def test_phases(ids, given, order):
    ruling = worded(minis.phases({"A": 4, "B": 4}, commanders={"A": list(map(leader, ids))}, **given))
    assert "".join(ruling.order) == order


def test_a_door_gimmick_holds_a_door_only_open_and_a_breach_outlasts_any_hold():
    field = Position(ROOM, [Piece("me", "a", (2, 0), having("Door Gimmick"))])
    assert worded(minis.check_doors(field, {DOOR: False}, holder="me")).opened == (DOOR,)
    assert worded(minis.check_doors(Position(ROOM), {DOOR: False}, breached=[DOOR])).opened == (DOOR,)


def test_an_emplacement_sets_up_anywhere_in_its_half():
    gun = Piece("gun", "a", (0, 0), having("Emplacement"))
    assert {x for x, _ in starting_squares(Position(Board(9, 2)), gun, block((7, 0), 2))} == {5, 6, 7, 8}
