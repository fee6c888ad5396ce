"""Games between random legal squads, drawn from all the playable figures that this copy has."""

from functools import cache
from itertools import count
from random import Random
from typing import NamedTuple

from rules_py.minis import READY_MAPS, SQUAD_LIMIT, squad
from rules_py.minis.cards.figures import FRINGE
from rules_py.minis.cards.pool import all_figures, is_whole
from rules_py.play.skirmish import Action, Kind, Level, Setup, legal_actions, replay, start
from rules_py.play.skirmish.editions import NEWEST
from rules_py.play.skirmish.game import SIDES, Stage
from rules_py.play.skirmish.playable import is_playable
from rules_py.ruling import InputError
from tests.support.skirmishes import computer, is_stalemate, play, random_player

MOST_FIGURES = 6
#: How many cards are tried for a squad's last points, and how many of those may be left over.
DRAWS, SLACK = 60, 5


@cache
def _playable(whole):
    cards = [card for card in all_figures() if is_playable(card)]
    Random(whole).shuffle(cards)
    return cards


def playable():
    """The playable figures, in an order that mixes the sets."""
    return _playable(is_whole())


def mustered(dice, leader, limit):
    """A legal squad around one figure. No card is so cheap that the others could not fill the points that are left."""
    cards = [leader]
    kin = [card for card in playable() if leader.faction == FRINGE or card.faction in (FRINGE, leader.faction)]
    for _ in range(DRAWS):
        left, places = limit - sum(card.cost for card in cards), MOST_FIGURES - len(cards)
        fitting = [card for card in kin if places and left / places / 2 <= card.cost <= left]
        if left < SLACK or not fitting:
            break
        card = dice.choice(fitting)
        if squad([(each, 1) for each in (*cards, card)], limit=limit).legal:
            cards.append(card)
    return tuple(cards)


def drawn(number):
    """The setup of one game of the series. The figures take turns to lead a squad, and so do the maps to be used."""
    dice, cards = Random(number), playable()
    leaders = [cards[(len(SIDES) * number + seat) % len(cards)] for seat in range(len(SIDES))]
    limit = max(SQUAD_LIMIT, *(card.cost for card in leaders))
    map_name = READY_MAPS[number // len(SIDES) % len(READY_MAPS)]
    for _ in range(DRAWS):
        squads = tuple(mustered(dice, each, limit) for each in leaders)
        setup = Setup(squads, map_name, Level.FULL, number, edition=NEWEST)
        try:
            start(setup)
        except InputError:  # too many big bases for the zone
            continue
        return setup
    raise AssertionError(f"no squads around {leaders} fit on {map_name}")


class Report(NamedTuple):
    won: bool
    stalemate: bool
    rounds: int
    actions: int
    cards: frozenset[str]
    options: frozenset[str]
    """The abilities and powers that the veteran chose to use."""


def contest(number):
    """The veteran against a random player that attacks when it can. `play` raises unless a game is legal, and ends."""
    setup, seat, options = drawn(number), number % len(SIDES), set()

    def veteran(game):
        action = computer("veteran")(game)
        options.add(action.option)
        return action

    def novice(game):
        """Left to itself it would rearrange its squad a hundred times, and make each move in many stretches."""
        if game.stage is Stage.SET_UP and next(patience) > 1:
            return Action(Kind.READY)
        if game.stage is Stage.TURN and not game.question and game.active.figure.moved:
            others = legal_actions(game, Kind.ATTACK) or legal_actions(game, Kind.USE, Kind.MANOEUVRE, Kind.END)
            return dice.choice(others) if others else at_random(game)
        return at_random(game)

    players, at_random, patience, dice = (veteran, novice), random_player(number), count(), Random(number)
    game, actions = play(setup, *(players[::-1] if seat else players))
    assert replay(setup, actions) == game, f"game {number} does not replay"
    cards = frozenset(card.id for each in setup.squads for card in each)
    won = game.outcome.winner == SIDES[seat]
    return Report(won, is_stalemate(game), game.round, len(actions), cards, frozenset(filter(None, options)))
