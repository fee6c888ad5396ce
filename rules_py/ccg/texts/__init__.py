"""The game text of the cards that we know, as rows of effects under the ids of GEMP, the online game.

A card with no row has no text beyond what its numbers hold: its capacity, its permanent pilots and the like.
"""

from rules_py.ccg.effects.kinds import Text
from rules_py.ccg.texts import cards, locations, weapons

TEXTS: dict[str, Text] = cards.ROWS | locations.ROWS | weapons.ROWS
