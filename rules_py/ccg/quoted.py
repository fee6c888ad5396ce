"""Figures of single cards that the pages quote, read off their rows."""

from rules_py.ccg.effects.filters import Ability
from rules_py.ccg.texts.stock import SEND_AWAY

SENDING_AWAY_COST = SEND_AWAY.cost
SENT_AWAY_ABILITY = next(part.amount for part in SEND_AWAY.result.who.conjuncts if isinstance(part, Ability))
