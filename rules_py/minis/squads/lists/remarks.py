"""What players write after a name: the state of a game, or a word on what the figure is for."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from rules_py.lists.words import any_of
from rules_py.minis.squads.lists.cards import ID, Cards
from rules_py.minis.squads.lists.entries import Entry
from rules_py.minis.squads.lists.splitting import split

_UNIT = any_of("words.state")
_STATE = re.compile(
    rf"[ :,;(\[-]+(?:[0-9]+(?: ?/ ?[0-9]+)? ?{_UNIT}\b(?: {any_of('words.left')})?)[)\]]?", re.IGNORECASE
)
_BRACKETS = re.compile(r"[(\[](?:[0-9]+ ?\w* ?[,;] ?)?([^()\[\]]*[^\W\d_][^()\[\]]*)[)\]]")
_OPENER = re.compile(r" (?:[-–—=]{1,2}>?|<[-=]+|//|#|\*) |: | //")
_QUANTITY = re.compile(r"\b(?:[x×] ?[0-9]+|[0-9]+[x×])\b")
_POINTS, _RARITY = any_of("words.points"), any_of("words.rarity")
_TITLE = re.compile(rf"(?!(?i:{_RARITY})$)[A-Z][a-z]+(?:.* [A-Z][a-z]+)?")
_MOST_TRIES = 6


class Remarked(NamedTuple):
    """A line's entries, and the words beside them that were left out."""

    entries: list[Entry]
    remarks: tuple[str, ...] = ()


def read_remarked(text: str, cards: Cards) -> Remarked:
    """A line's entries. Words are left out only if it cannot be read with them, and can be without.

    >>> entries, remarks = read_remarked("Han Solo: 40 HP - my best shot", Cards())
    >>> entries[0].match.card.name, remarks
    ('Han Solo', ('40 HP', 'my best shot'))
    """
    entries = split(text, cards)
    if all(each.match.cards and not each.match.misspelt for each in entries):
        return Remarked(entries)
    if ID.search(cards.shield(text)):
        return Remarked(entries)
    state = tuple(found[0].strip(" :,;()[]-") for found in _STATE.finditer(text))
    for kept, remarks in _shorter(_STATE.sub(" ", text).strip(), cards):
        shorter = split(kept, cards) if state or remarks or kept != text else []
        if shorter and all(each.match.cards for each in shorter) and not _may_be_a_title(text, shorter, remarks):
            return Remarked(shorter, (*state, *remarks))
    return Remarked(entries)


def _shorter(text: str, cards: Cards) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Ways to read a text with less and less of it, each with what it leaves out."""
    yield text, ()
    parts = _OPENER.split(text)
    if 1 < len(parts) <= _MOST_TRIES and all(each.match.exact for part in parts for each in split(part, cards)):
        yield "; ".join(parts), ()
    brackets = list(_BRACKETS.finditer(text))[-_MOST_TRIES:]
    for first in reversed(range(len(brackets))):
        kept = text
        for found in reversed(brackets[first:]):
            kept = kept[: found.start(1)] + _quantity(found[1]) + kept[found.end(1) :]
        yield kept, tuple(found[1] for found in brackets[first:])
    for found in reversed(list(_OPENER.finditer(text))[:_MOST_TRIES]):
        if not re.search(r"[^\W\d_]", re.sub(_POINTS, "", remark := text[found.end() :])):
            continue
        cost = re.match(r"[0-9]+(?: ?\w+)?(?=[,;(])", remark)
        yield f"{text[: found.start()]} {f'- {cost[0]}' if cost else ''} {_quantity(remark)}".strip(), (remark,)


def _quantity(remark: str) -> str:
    return found[0] if (found := _QUANTITY.search(remark)) else ""


def _may_be_a_title(text: str, entries: list[Entry], remarks: tuple[str, ...]) -> bool:
    """“Boba Fett (Assassin for Hire)” is sooner a card that we lack, and “Jedi: the revenge” a squad's name."""
    if remarks and not all(each.match.exact or all(card.unique for card in each.match.cards) for each in entries):
        return not all(each.numbers or each.quantity for each in entries)
    person = any(card.unique for card in entries[-1].match.cards)
    return person and any(f"({each})" in text and _TITLE.fullmatch(each) for each in remarks)
