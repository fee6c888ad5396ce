"""A recorded skirmish replays through the same states, to the same end."""

import json
from hashlib import sha256

from rules_py.play.skirmish import Action, Level, Setup, apply, playable_cards, start
from tests.released.records import each_case, hold, recorded

#: Every state counts towards the digest, which is noted after each run of this many actions.
STRETCH = 20


def state(game):
    pieces = game.position.pieces
    return {
        "round": game.round,
        "side": game.side,
        "pieces": sorted([each.id, each.side, *each.at, each.figure.hp, game.force.get(each.id, 0)] for each in pieces),
        "over": game.outcome is not None,
        "winner": game.outcome.winner if game.outcome is not None else None,
    }


def replayed(given):
    squads = tuple(map(tuple, given["squads"]))
    game = start(Setup(squads, given["map"], Level[given["level"]], given["seed"]))
    digest, digests = sha256(json.dumps(state(game)).encode()), {}
    for number, text in enumerate(given["actions"], 1):
        game = apply(game, Action.read(text))
        digest.update(json.dumps(state(game)).encode())
        if number % STRETCH == 0 or number == len(given["actions"]):
            digests[str(number)] = digest.hexdigest()[:8]
    return {"digests": digests, "end": state(game)}


@each_case("games")
def test_a_game_replays_alike(case):
    hold(case, replayed(case["given"]))


def test_the_games_use_every_playable_card_under_the_full_rules_and_every_level_on_every_map():
    games, lists = [case["given"] for case in recorded("games").values()], recorded("lists")
    fielded = {name for game in games if game["level"] == "FULL" for squad in game["squads"] for name in squad}
    assert fielded == set(lists["playable"]["names"])
    settings = {(level, name) for level in lists["levels"]["names"] for name in lists["maps"]["names"]}
    assert {(game["level"], game["map"]) for game in games} == settings


def test_a_playable_card_stays_playable():
    assert set(recorded("lists")["playable"]["names"]) - set(playable_cards()) == set()
