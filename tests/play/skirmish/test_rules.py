"""The order of play, and what each level of rules switches on."""

from dataclasses import replace
from functools import partial

import pytest

from rules_py.minis import READY_MAPS, STALEMATE_ROUNDS, Board
from rules_py.play.skirmish import READY_SQUADS, Action, Kind, Level, Setup, apply, legal_actions, refusals, start
from rules_py.play.skirmish.muster import zone
from rules_py.ruling import InputError
from tests.support.skirmishes import Scene

REBEL, TROOPER, HAN, VEERS = "Rebel Trooper", "Stormtrooper", "Han Solo", "General Veers"
FIRST_GAME = Setup((READY_SQUADS["patrol"], READY_SQUADS["garrison"]))


@pytest.fixture
def scene(monkeypatch):
    return partial(Scene, monkeypatch)


@pytest.mark.parametrize("map_name", READY_MAPS)
@pytest.mark.parametrize("squad", READY_SQUADS.values(), ids=READY_SQUADS)
def test_every_ready_squad_lines_up_in_its_zone(squad, map_name):
    game = start(Setup((squad, squad), map_name, Level.FULL))
    assert len(game.position.pieces) == 2 * len(squad)
    assert all(piece.marked and piece.squares <= zone(game.setup, piece.side) for piece in game.position.pieces)


@pytest.mark.parametrize(
    ("squad", "problem"),
    [
        ((), "from 1 to 60"),
        (("Ewok",) * 61, "from 1 to 60"),
        (("Ewok",) * 17, "does not fit"),
        ((HAN, "Lando Calrissian"), "take them out: Lando"),
        (("Emperor Palpatine",), "full rules"),
        ((HAN, TROOPER), "faction"),
    ],
)
def test_a_squad_that_cannot_play_is_told_why(squad, problem):
    with pytest.raises(InputError, match=problem) as raised:
        start(Setup(((HAN,), squad)))
    assert raised.value.field == "B"


def test_each_side_sets_up_in_turn_and_within_its_zone():
    game = apply(start(FIRST_GAME), Action(Kind.PLACE, "HS", to=(0, 0)))
    assert game.standing("HS").at == (0, 0)
    for stray in (Action(Kind.PLACE, "HS", to=(2, 0)), Action(Kind.PLACE, "SO", to=(11, 0)), Action(Kind.ROLL)):
        with pytest.raises(InputError):
            apply(game, stray)
    assert Action(Kind.PLACE, "SO", to=(11, 0)) in legal_actions(apply(game, Action(Kind.READY)))


def test_a_round_is_phases_of_two_and_then_initiative(scene):
    play = scene([(REBEL, (0, y)) for y in range(5)], [(TROOPER, (9, 0))])
    sides = []
    for id in "abxcde":
        sides.append(play.game.side)
        play.do(f"activate|{id}").do("end")
    assert "".join(sides) == "AABAAA"
    assert play.do("roll", 9, 9, 3, 12).game.side == "B"
    assert play.do("first|A").may("activate|a")


def test_a_move_in_stretches_has_one_allowance(scene):
    play = scene([(REBEL, (0, 0))], [(VEERS, (15, 7))]).do("activate|a").do("move|a||4,0").do("move|a||4,2")
    assert play.may("attack|a|x")
    play.do("move|a||4,3")
    assert (play.may("attack|a|x"), play.may("move|a||9,3"), play.may("move|a||10,3")) == (False, True, False)


@pytest.mark.parametrize(("level", "left", "far"), [(Level.BASIC, 0, True), (Level.COVER, 10, False)])
def test_cover_counts_from_its_level_on(scene, level, left, far):
    board = Board(16, 8, low_objects={(5, 0), (9, 5)})
    play = scene([(REBEL, (0, 0))], [(TROOPER, (5, 0)), (TROOPER, (9, 5))], level=level, board=board).do("activate|a")
    assert play.may("attack|a|y") is far
    assert play.do("attack|a|x", 12).hp("x") == left


def test_the_full_rules_alone_have_opportunity_combined_fire_the_force_and_doors(scene):
    for level in Level:
        play = scene([(HAN, (0, 0)), (REBEL, (0, 5))], [(VEERS, (1, 0))], level=level).do("activate|a")
        doors = start(replace(FIRST_GAME, level=level)).position.board.closed_doors
        found = [play.may("help|b|x"), play.may("use|a|||move"), play.do("move|a||0,3").may("accept|x|a"), bool(doors)]
        assert found == [level is Level.FULL] * 4


def test_each_enemy_has_one_opportunity_in_a_turn(scene):
    play = scene([(HAN, (0, 0))], [(TROOPER, (2, 1)), (TROOPER, (5, 1))], board=Board(9, 2)).do("activate|a")
    play.do("move|a||2,0")
    assert (play.game.side, play.game.active.at) == ("B", (1, 0))
    play.do("accept|x|a", 19).do("move|a||7,0").do("decline")
    assert (play.hp("a"), play.game.active.at, play.game.question) == (70, (7, 0), None)


def test_a_figure_cut_down_over_an_ally_loses_its_turn(scene):
    board = Board(9, 2, wall_squares={(0, 1), (1, 1)})
    play = scene([(REBEL, (0, 0)), (REBEL, (1, 0))], [(TROOPER, (2, 1))], board=board).do("activate|a")
    play.do("move|a||5,0").do("accept|x|a", 19)
    assert (play.hp("a"), play.hp("b"), play.may("activate|b")) == (0, 10, True)


def test_combined_fire_binds_the_attacker_and_spends_the_helper(scene):
    play = scene([(REBEL, (0, y)) for y in range(3)], [(VEERS, (9, 0)), (TROOPER, (9, 5))]).do("activate|a")
    assert {str(each) for each in legal_actions(play.do("help|b|x").game)} == {"attack|a|x", "help|c|x"}
    play.do("attack|a|x", 7).do("end")
    assert (play.hp("x"), play.may("activate|b"), play.may("activate|c")) == (60, False, True)


def test_a_force_point_buys_a_reroll_or_two_squares(scene):
    def han():
        return scene([(HAN, (0, 0))], [(VEERS, (15, 7))]).do("activate|a")

    play = han().do("attack|a|x", 1).do("accept|a", 15)
    assert (play.hp("x"), play.game.force["a"]) == (40, 0)
    assert han().do("use|a|||move").do("move|a||8,0").do("attack|a|x", 1).game.question is None


def test_a_door_opens_when_a_turn_ends_beside_it(scene):
    board = Board(6, 1, closed_doors={((3, 0), (3, 1))})
    play = scene([(REBEL, (0, 0))], [(TROOPER, (5, 0))], board=board).do("activate|a").do("move|a||2,0")
    assert not play.may("attack|a|x")
    assert play.do("end").do("activate|x").may("attack|x|a")


def test_a_game_without_combat_ends_on_points(scene):
    play = scene([(REBEL, (0, 0))], [(TROOPER, (9, 0)), (TROOPER, (9, 5))]).do("activate|a").do("attack|a|y", 19)
    play.do("end").do("activate|x").do("end")
    for _ in range(STALEMATE_ROUNDS):
        play.do("roll", 2, 1).do("first|A").do("activate|a").do("end").do("activate|x").do("end")
    assert (play.game.outcome.winner, play.game.outcome.scores, legal_actions(play.game)) == ("A", {"A": 5, "B": 0}, [])


def test_every_refusal_gives_its_reason(scene):
    board = Board(16, 8, wall_squares={(3, y) for y in range(3)}, pits={(0, 1)}, low_objects={(0, 7)})
    play = scene([(REBEL, (0, 0))], [(TROOPER, (4, 0)), (TROOPER, (0, 7)), (VEERS, (2, 2))], board=board)
    game = play.do("activate|a").game

    def reason(ruling):
        return ruling.steps[-1].key

    assert [reason(refusals.why_not_move(game, to)) for to in [(3, 0), (0, 1), (15, 7)]] == [
        "minis.move.walls:square",
        "minis.move.terrain:landing",
        "minis.move.speed:exceeded",
    ]
    assert reason(refusals.why_not_attack(game, game.standing("x"))) == "minis.sight.line:blocked"
    assert reason(refusals.why_not_attack(game, game.standing("y"))) == "minis.target.nearest:farther"
    game = play.do("move|a||1,0").do("attack|a|z", 2).game
    assert reason(refusals.why_not_attack(game, game.standing("z"))) == "minis.round.turn:one_attack"
    assert reason(refusals.why_not_move(game, (2, 0))) == "minis.round.turn:split"
