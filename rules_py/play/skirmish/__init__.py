"""A whole game of Miniatures. This package only keeps the order of play: every ruling comes from `rules_py.minis`.

A `Game` is frozen and its dice come from a seed, so a `Setup` and a list of actions are a complete record.

>>> game = start(Setup((READY_SQUADS["patrol"], READY_SQUADS["garrison"]), seed=7))
>>> actions = []
>>> while legal_actions(game):
...     actions.append(choose(game, "veteran"))
...     game = apply(game, actions[-1])
>>> game.outcome.over, replay(game.setup, actions) == game
(True, True)
"""

from rules_py.play.skirmish.actions import Action, Kind
from rules_py.play.skirmish.engine import apply, legal_actions, replay
from rules_py.play.skirmish.game import Game, Level, Setup
from rules_py.play.skirmish.muster import start
from rules_py.play.skirmish.opponent import STRENGTHS, choose
from rules_py.play.skirmish.roster import READY_SQUADS, playable_cards

__all__ = [
    "READY_SQUADS",
    "STRENGTHS",
    "Action",
    "Game",
    "Kind",
    "Level",
    "Setup",
    "apply",
    "choose",
    "legal_actions",
    "playable_cards",
    "replay",
    "start",
]
