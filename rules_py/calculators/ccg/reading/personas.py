"""Read whom an own card is a version of."""

from __future__ import annotations

import re
from dataclasses import replace

from rules_py.calculators.field import Field
from rules_py.ccg.cards import core
from rules_py.ccg.cards.printed import Card
from rules_py.ccg.effects.filters import trait_of
from rules_py.names import fold

_MOST_PERSONAS, _NAME_LENGTH = 9, 80
#: A title such as “Luke’s Backpack” or “Son Of Vader” speaks of someone else.
_OF_ANOTHER = re.compile(r"\S+['’]s\b.*|\bof .*", re.IGNORECASE)


def with_persona(entry: Field, card: Card) -> Card:
    """The card with its `persona`, a name or a list. Without one, a unique character is whom its title names."""
    if "persona" in entry:
        given = entry["persona"]
        names = given.entries(_MOST_PERSONAS) if isinstance(given.value, list) else [given]
        typed = [text for each in names if (text := each.text(_NAME_LENGTH, blank=True).strip())]
        return replace(card, personas=frozenset().union(*(_named_in(name) or {trait_of(name)} for name in typed)))
    if card.personas or card.copies != 1 or not card.has("character"):
        return card
    return replace(card, personas=_named_in(card.name))


def _named_in(title: str) -> frozenset[str]:
    """The personas of the core's characters whose name, or persona, is among these words."""
    words = fold(_OF_ANOTHER.sub("", title)).split()
    runs = {"".join(words[start:end]) for start in range(len(words)) for end in range(start + 1, len(words) + 1)}
    found = (
        card.personas
        for card in core.CARDS
        if card.has("character") and any(re.sub("[ _]", "", name) in runs for name in (fold(card.name), *card.personas))
    )
    return frozenset().union(*found)
