"""Whole games, and the computer's choices. `benchmarks/skirmish.py` plays the same games by the thousand."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from rules_py.minis import Board
from rules_py.play.skirmish import READY_SQUADS, STRENGTHS, Action, Level, Setup, aiming, apply, choose, replay, start
from rules_py.play.skirmish.dice import die
from tests.support.skirmishes import Scene, computer, duel, is_stalemate, play, random_player, random_squad, self_play


@pytest.mark.parametrize("seed", range(12))
def test_a_game_against_itself_ends_and_replays_from_its_record(seed):
    game, actions = self_play(seed)
    assert not is_stalemate(game)
    assert replay(game.setup, [Action.read(str(action)) for action in actions]) == game


@pytest.mark.parametrize("seed", range(6))
def test_any_legal_play_leads_to_an_end(seed):
    dice = Random(seed)
    setup = Setup((random_squad(dice, Level.FULL), random_squad(dice, Level.FULL)), level=Level.FULL, seed=seed)
    game, _ = play(setup, random_player(seed, eager=False), random_player(seed))
    assert game.outcome.over
    assert min(game.force.values()) >= 0


def test_the_dice_are_splitmix64_and_fair():
    published = [6457827717110365317, 3203168211198807973, 9817491932198370423]
    assert [die(1234567, index) for index in range(3)] == [number % 20 + 1 for number in published]
    faces = Counter(die(seed, index) for seed in range(100) for index in range(100))
    assert sorted(faces) == list(range(1, 21))
    assert all(420 < count < 580 for count in faces.values())


@pytest.mark.parametrize("strength", STRENGTHS)
def test_the_computer_decides_without_the_dice_or_their_seed(strength, monkeypatch):
    game = start(Setup((READY_SQUADS["commandos"], READY_SQUADS["emperor"]), level=Level.FULL, seed=3))
    while not game.outcome and game.round < 4:
        with monkeypatch.context() as blindfold:
            blindfold.delattr("rules_py.play.skirmish.dice.die")
            blind = choose(replace(game, setup=replace(game.setup, seed=None), rolls=None), strength)
        assert choose(game, strength) == blind
        game = apply(game, blind)
    assert game.rolls > 15


@pytest.mark.parametrize("strength", STRENGTHS)
def test_it_picks_the_target_with_the_better_odds(strength, monkeypatch):
    board = Board(16, 8, low_objects={(4, 0)}, pits={(0, 1), (1, 0), (1, 1)})
    theirs = [("Stormtrooper", (4, 0)), ("Stormtrooper", (0, 7))]
    scene = Scene(monkeypatch, [("Rebel Trooper", (0, 0))], theirs, board=board).do("activate|a")
    assert scene.may("attack|a|x")
    assert str(choose(scene.game, strength)) == "attack|a|y"


@pytest.mark.parametrize(("strength", "target"), [("cadet", "x"), ("veteran", "y")])
def test_the_cadet_takes_the_easier_shot_and_the_veteran_the_one_worth_more(strength, target, monkeypatch):
    theirs = [("Ewok", (9, 0)), ("Elite Stormtrooper", (0, 7))]
    board = Board(16, 8, pits={(0, 1), (1, 0), (1, 1)})
    scene = Scene(monkeypatch, [("Han Solo", (0, 0))], theirs, level=Level.BASIC, board=board).do("activate|a")
    assert str(choose(scene.game, strength)) == f"attack|a|{target}"


def test_the_veteran_takes_cover(monkeypatch):
    board = Board(16, 8, low_objects={(3, 5)})
    scene = Scene(monkeypatch, [("Rebel Trooper", (2, 2))], [("General Veers", (12, 2))], board=board).do("activate|a")
    game = scene.do("attack|a|x", 2).game
    assert not aiming.aim_at(game, game.standing("x"), "a").cover
    game = apply(game, choose(game, "veteran"))
    assert aiming.aim_at(game, game.standing("x"), "a").cover


def test_the_veteran_beats_a_random_player_from_either_side():
    assert all(duel(number, computer("veteran"), random_player(number)) for number in range(4))
