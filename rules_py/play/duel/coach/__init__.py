"""A coach for the duel: hints, warnings, lessons and odds from what the player may know, and a review at the end.

>>> from rules_py.play.duel import start
>>> hint(start(GUIDED.setup)).action.text
'start D1'
"""

from rules_py.play.duel.coach.blunders import Caution, warning
from rules_py.play.duel.coach.chances import Odds, odds
from rules_py.play.duel.coach.hindsight import Moment, Review, review
from rules_py.play.duel.coach.lessons import GUIDED, LESSONS, Guided, Lesson, lesson
from rules_py.play.duel.game import Game
from rules_py.play.duel.opponent import advise
from rules_py.play.duel.opponent.seat import Advice

__all__ = [
    "GUIDED",
    "LESSONS",
    "Advice",
    "Caution",
    "Guided",
    "Lesson",
    "Moment",
    "Odds",
    "Review",
    "hint",
    "lesson",
    "odds",
    "review",
    "warning",
]


def hint(game: Game) -> Advice:
    """What the veteran would do for `game.side`, and why. The game must not be over."""
    return advise(game, "veteran")
