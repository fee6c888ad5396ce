"""A whole game of the CCG. This package keeps the piles and the order of play: the table is ruled by `rules_py.ccg`.

A `Game` is frozen and its decks are shuffled by a seed, so a `Setup` and a list of actions are a complete record.

>>> game, actions = start(Setup(seed=7)), []
>>> while legal_actions(game):
...     actions.append(legal_actions(game)[0])
...     game = apply(game, actions[-1])
>>> [action.text for action in actions[:3]], replay(game.setup, actions) == game
(['start D1', 'start L1', 'activate 1'], True)
"""

from rules_py.play.duel.actions import Action, Kind, Terms, read_action
from rules_py.play.duel.decks import TEACHING_DECKS
from rules_py.play.duel.engine import apply, legal_actions, replay, start, terms
from rules_py.play.duel.game import Entry, Game, Outcome, Question, Setup, Topic
from rules_py.play.duel.opponent import STRENGTHS, choose
from rules_py.play.duel.piles import Move, Piles
from rules_py.play.duel.refusals import actions_of, why_not
from rules_py.play.duel.turns import TURN_LIMIT
from rules_py.play.duel.view import View, seen

__all__ = [
    "STRENGTHS",
    "TEACHING_DECKS",
    "TURN_LIMIT",
    "Action",
    "Entry",
    "Game",
    "Kind",
    "Move",
    "Outcome",
    "Piles",
    "Question",
    "Setup",
    "Terms",
    "Topic",
    "View",
    "actions_of",
    "apply",
    "choose",
    "legal_actions",
    "read_action",
    "replay",
    "seen",
    "start",
    "terms",
    "why_not",
]
