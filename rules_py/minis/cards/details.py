"""What we know of a card, and what its owner could add."""

from __future__ import annotations

from rules_py.minis.abilities.open_ended import COMMAND
from rules_py.minis.abilities.printed import row_of
from rules_py.minis.cards.figures import Figure
from rules_py.minis.cards.in_force import commander_row
from rules_py.minis.effects.details import COMMANDER_EFFECT, Open
from rules_py.names import NO_NUMBER


def open_details(card: Figure) -> tuple[Open, ...]:
    """What a reader may fill in for a card, or correct: each has its name as `printed`, and its `fields`.

    >>> [each.printed for each in open_details(Figure(abilities=("Stealth", "Synergy"), commander=True))]
    ['Synergy', 'Commander Effect']
    """
    rows = dict.fromkeys(row for row in map(row_of, card.abilities) if isinstance(row, Open))
    return (*rows, *[COMMAND] * card.commander)


def not_applied(card: Figure) -> tuple[str, ...]:
    """The abilities and powers of a card that no rule of ours applies, and its commander effect if that is unknown.

    >>> not_applied(Figure(abilities=("Stealth", "Grenades ?", "Synergy"), commander=True))
    ('Grenades', 'Synergy', 'Commander Effect')
    """
    names = [printed.removesuffix(NO_NUMBER).strip() for printed, row in card.rows.items() if not row]
    return (*names, *[COMMANDER_EFFECT] * (card.commander and not commander_row(card)))
