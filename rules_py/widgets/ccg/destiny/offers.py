"""The cards that a reader is offered for a name that we did not recognise."""

from __future__ import annotations

import re
from collections.abc import Sequence

from rules_py.ccg.cards import pool
from rules_py.ccg.cards.listings import CATEGORIES, Listing
from rules_py.ccg.decks.contents import Doubt
from rules_py.ccg.decks.naming import spelt_out
from rules_py.names import fold
from rules_py.widgets.ccg.card_index import matching
from rules_py.widgets.kit.search import TEXT_LENGTH, Search

_MOST_OFFERED = 4
#: How players name the cards of the Enhanced packs, whose titles go on with a weapon or a craft.
_ENHANCED = re.compile(r"\b(?:epp|ejp|ecc)\b")
#: What would match no title: an id that we lack, an Objective's back, a “(V)”.
_ENDING = re.compile(r"\([0-9_?*^]+\)$| / .*|\(v\)")


def likely(doubt: Doubt, side: str) -> list[Listing]:
    """Its namesakes; or else the titles that it is the initials of, or that it is spelt like, on the deck's side."""
    if doubt.cards:
        return list(doubt.cards)
    typed = _ENHANCED.sub("with", fold(_ENDING.sub("", spelt_out(doubt.name))))[:TEXT_LENGTH]
    if not typed:
        return []
    *words, last = typed.split()
    start = " ".join([*words, last[0]])
    found = [card for card in pool.listings() if card.folded.startswith(start) and _initials(card, words) == last]
    found += _matches(typed)
    if not found and " " in typed:
        found = _matches(max(typed.replace(" with ", " ").split(), key=len))
    found = [card for card in dict.fromkeys(found) if not card.reprint_of]
    return ([card for card in found if card.side == side] or found)[:_MOST_OFFERED]


def _matches(typed: str) -> list[Listing]:
    return matching(Search("", typed), CATEGORIES)[0]


def _initials(card: Listing, after: Sequence[str]) -> str:
    """Players abbreviate a whole title, or all but its first words."""
    return "".join(word[0] for word in card.folded.removesuffix(" v").split()[len(after) :])
