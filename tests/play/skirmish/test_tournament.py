"""A game under tournament rules."""

from dataclasses import replace
from functools import partial

import pytest

from rules_py.minis import READY_MAPS, STALEMATE_ROUNDS, figure, gambit_squares
from rules_py.minis.effects.details import Detail
from rules_py.play.skirmish import READY_SQUADS, Kind, Level, Setup, apply, legal_actions, replay, start
from rules_py.play.skirmish.actions import TIME
from rules_py.play.skirmish.editions import NEWEST
from rules_py.play.skirmish.tournament import standings
from rules_py.ruling import InputError
from tests.support.skirmishes import Scene, computer, play

REBEL, TROOPER, HAN, VEERS = "Rebel Trooper", "Stormtrooper", "Han Solo", "General Veers"
CENTRE, CORNER, FAR = (7, 3), (0, 0), (15, 7)


@pytest.fixture
def scene(monkeypatch):
    return partial(Scene, monkeypatch, tournament=True, edition=NEWEST)


def idle(play):
    """Play out the round with nobody doing anything."""
    while waiting := legal_actions(play.game, Kind.ACTIVATE):
        play.do(str(waiting[0])).do("end")
    return play


def test_each_round_opens_with_one_activation(scene):
    play = scene([(REBEL, (0, 0)), (REBEL, (0, 1))], [(TROOPER, FAR)])
    assert play.do("activate|a").do("end").game.side == "B"


@pytest.mark.parametrize(
    ("mine", "points"),
    [
        ([(REBEL, CENTRE), (REBEL, (7, 2))], 5),
        ([(REBEL, (5, 3))], 5),
        ([(REBEL, (4, 3))], 0),
        ([("Ewok", CENTRE), (REBEL, CORNER)], 0),
        ([(replace(figure(REBEL), size="large"), (4, 2))], 5),
    ],
)
def test_the_centre_scores_once_as_the_round_ends(scene, mine, points):
    play = scene(mine, [(TROOPER, FAR)], level=Level.BASIC)
    assert standings(play.game).scores == {"A": 0, "B": 0}
    assert standings(idle(play).game).scores == {"A": points, "B": 0}


def test_reaching_the_limit_wins_only_when_the_round_ends(scene):
    play = scene([(HAN, CORNER)], [(TROOPER, (3, 0)), (VEERS, FAR)])
    play.game = replace(play.game, gambits=("A",) * 19)
    play.do("activate|a").do("attack|a|x", 15).do("end")
    assert (standings(play.game).scores["A"], play.game.outcome) == (100, None)
    outcome = idle(play).game.outcome
    assert (outcome.winner, outcome.match_points) == ("A", 3)


def test_an_enemy_is_worth_what_its_squad_paid():
    friend = replace(figure(VEERS), abilities=("Rapport",), details=(Detail("Rapport", named=TROOPER, discount=1),))
    game = start(Setup(((HAN,), (TROOPER, friend)), tournament=True))
    trooper = game.squad("B")[0]
    assert (trooper.figure.cost, game.cost(trooper.id)) == (5, 4)


def test_once_time_is_called_the_round_is_the_last(scene):
    play = scene([(REBEL, CORNER)], [(TROOPER, CENTRE)])
    assert TIME not in legal_actions(play.game)
    assert (play.do("time").game.outcome, legal_actions(play.game, Kind.TIME)) == (None, [])
    outcome = idle(play).game.outcome
    assert (outcome.winner, outcome.match_points) == ("B", 2)


@pytest.mark.parametrize(
    ("mine", "theirs", "winner"),
    [
        ((REBEL, (1, 0)), (VEERS, FAR), "A"),
        ((REBEL, CORNER), (VEERS, FAR), "B"),
        ((REBEL, CORNER), (TROOPER, FAR), None),
    ],
)
def test_a_tie_goes_to_the_nearest_figure_then_the_costlier_and_is_never_a_draw(scene, mine, theirs, winner):
    outcome = idle(scene([mine], [theirs]).do("time")).game.outcome
    assert (outcome.over, outcome.winner, outcome.draw) == (True, winner, False)


def test_a_stalemate_counts_gambit(scene):
    play = idle(scene([(REBEL, CORNER)], [(TROOPER, CENTRE)]))
    while not play.game.outcome:
        idle(play.do("roll", 9, 3).do("first|A"))
    assert (play.game.round, play.game.outcome.scores) == (STALEMATE_ROUNDS, {"A": 0, "B": 50})


def test_a_friendly_game_has_no_time_to_call_and_no_limit():
    dear = ((HAN,), ("Darth Vader, Sith Lord", "Boba Fett"))
    with pytest.raises(InputError):
        apply(start(Setup(dear)), TIME)
    with pytest.raises(InputError) as raised:
        start(Setup(dear, tournament=True))
    assert raised.value.field == "B"


@pytest.mark.parametrize("map_name", READY_MAPS[:2])
def test_the_computer_goes_for_the_gambit_and_its_game_replays(map_name):
    setup = Setup((READY_SQUADS["patrol"], READY_SQUADS["garrison"]), map_name, Level.FULL, 1, edition=NEWEST)
    game, actions = play(replace(setup, tournament=True), computer("veteran"), computer("veteran"))
    assert game.gambits
    assert replay(game.setup, actions) == game


def test_the_computer_steps_into_the_centre_only_in_a_tournament(scene):
    def after_its_turn(**agreed):
        play = scene([(REBEL, (6, 7))], [(TROOPER, (12, 7))], **agreed).do("activate|a")
        game, play.faces = play.game, [2]
        while game.turn.piece == "a":
            game = apply(game, computer("veteran")(game))
        return game.standing("a").at in gambit_squares(game.position.board)

    assert (after_its_turn(), after_its_turn(tournament=False)) == (True, False)


@pytest.mark.parametrize("map_name", READY_MAPS)
def test_a_huge_figure_can_be_set_up_on_every_map(map_name):
    huge = replace(figure(TROOPER), size="huge")
    game = start(Setup(((huge,), (huge,)), map_name))
    assert [len(piece.squares) for piece in game.position.pieces] == [9, 9]
