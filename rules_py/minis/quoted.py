"""Numbers that the pages quote, but that the rules work out or keep in a row. None is a second copy."""

from rules_py.minis.abilities.printed import row_of
from rules_py.minis.cards.core import figure
from rules_py.minis.cards.figures import Figure
from rules_py.minis.cards.released import QUOTED, TARKIN
from rules_py.minis.commanders.rebel_storm import ROWS
from rules_py.minis.movement.footing import DIAGONAL_COST, ROUGH_FACTOR, STRAIGHT_COST
from rules_py.minis.movement.mover import allowance
from rules_py.minis.rounds.order import ACTIVATIONS, extra_activations


def _in_row(source: str, field: str) -> int:
    """The first number of this name in the row of an ability or of a commander."""
    row = ROWS.get(source) or row_of(source)
    assert row
    return next(number for word in row.words() if type(number := getattr(word, field, None)) is int)


_NUMBERS = {name: _in_row(*place) for name, place in QUOTED.items()}
globals().update(_NUMBERS)

#: The squares that Accelerate allows in a turn with no attack.
ACCELERATE_MOVE = _NUMBERS["ACCELERATE_MOVE"]
#: The Defense that cover gives to a figure with Advantageous Cover.
ADVANTAGEOUS_COVER_BONUS = _NUMBERS["ADVANTAGEOUS_COVER_BONUS"]
#: Stealth works against attackers who are farther away than this.
STEALTH_RANGE = _NUMBERS["STEALTH_RANGE"]

DOUBLE_SPEED = allowance(Figure(), attacks=False)
ROUGH_STRAIGHT_COST = ROUGH_FACTOR * STRAIGHT_COST
ROUGH_DIAGONAL_COST = ROUGH_FACTOR * DIAGONAL_COST
TARKIN_ACTIVATIONS = ACTIVATIONS + extra_activations([figure(TARKIN)])
