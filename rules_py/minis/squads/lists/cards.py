"""Find the card that a player means: by its id, or by its name in the plural, shortened or slightly misspelt."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace
from difflib import SequenceMatcher
from typing import NamedTuple

from rules_py.minis.cards.core import figure
from rules_py.minis.cards.figures import Figure
from rules_py.minis.squads.legality import person
from rules_py.names import OWN, fold
from rules_py.ruling import InputError

_LONGEST_NAME = 100
#: What may be an id, unless it goes on as a collector's number does: “RS-7/60”.
_ID = re.compile(r"\b([a-z]+)-[1-9][0-9]{0,2}\b(?! ?/ ?[0-9])", re.IGNORECASE)


class Match(NamedTuple):
    """The cards that some words could mean. `exact` is false for a shortened or misspelt name."""

    cards: tuple[Figure, ...] = ()
    exact: bool = False
    plural: bool = False


class Cards:
    """The cards that a list may name. Of two with one name the later has it, so the reader's own come last.

    >>> from rules_py.minis.cards import rebel_storm
    >>> cards = Cards(rebel_storm().values())
    >>> [each.name for typed in ("wookie soldier", "Bothan Spies", "Vader") for each in cards.match(typed).cards]
    ['Wookiee Soldier', 'Bothan Spy', 'Darth Vader, Dark Jedi', 'Darth Vader, Sith Lord']
    >>> cards.match("rs-19").cards[0].name
    'Rebel Trooper'
    """

    def __init__(self, cards: Iterable[Figure]) -> None:
        cards = [card if card.id else replace(card, id=OWN + card.name) for card in cards]
        self.by_name = {card.name: card for card in cards}
        self._by_letters = {_letters(card.id): card for card in cards if card.id.startswith(OWN)}
        self._by_letters |= {_letters(name): card for name, card in self.by_name.items()}
        self._sets = {card.id.partition("-")[0] for card in cards}
        #: The ids met so far, each as the one word that `shield` makes of it.
        self._by_id: dict[str, Figure | None] = {}
        self._by_stem = {"".join(_stems(name)): card for name, card in self.by_name.items()}
        self._words = [
            (card, set(_stems(name)), set(_stems(person(card))) - {"the"}) for name, card in self.by_name.items()
        ]
        self._found: dict[str, Match] = {}
        numbered = [letters for letters in self._by_letters if re.search("[0-9]", letters) and not letters.isdigit()]
        spellings = (r"[\W_]?".join(letters) for letters in sorted(numbered, key=len, reverse=True))
        self._numbered = re.compile(rf"(?<![0-9])(?:{'|'.join(spellings)})(?![0-9])", re.IGNORECASE)

    def shield(self, text: str) -> str:
        """Write each id, and each name with a digit, as one word, so that their digits are not taken for numbers."""
        return _ID.sub(self._as_word, self._numbered.sub(lambda name: f" {_letters(name[0])} ", text))

    def match(self, typed: str) -> Match:
        """The cards that best fit: none, one, or several if the words do not tell them apart."""
        if typed not in self._found:
            self._found[typed] = self._match(typed) if len(typed) <= _LONGEST_NAME else Match()
        return self._found[typed]

    def _as_word(self, found: re.Match[str]) -> str:
        if found[1].lower() not in self._sets:
            return found[0]
        word = f"id{_letters(found[0])}"
        if word not in self._by_id:
            try:
                self._by_id[word] = figure(found[0])
            except InputError:
                self._by_id[word] = None
        return f" {word} " if self._by_id[word] else found[0]

    def _identified(self, typed: str) -> Match | None:
        """An id stands for a name, or picks among several. One that contradicts the name raises a doubt."""
        words = _ID.sub(self._as_word, typed).split()
        cards = [card for word in words if (card := self._by_id.get(word))]
        if not cards:
            return None
        name = " ".join(word for word in words if not self._by_id.get(word))
        if not fold(name):
            return Match((cards[0],), exact=True) if len(cards) == 1 else Match()
        named = self.match(name)
        if cards[0].name in (each.name for each in named.cards):
            return Match((cards[0],), exact=True, plural=named.plural)
        return Match((*named.cards, cards[0])) if named.cards else Match()

    def _match(self, typed: str) -> Match:
        letters, stems = _letters(typed), _stems(typed)
        if card := self.by_name.get(typed) or (letters and self._by_letters.get(letters)):
            return Match((card,), exact=True)
        if not letters:
            return Match()
        if identified := self._identified(typed):
            return identified
        if card := self._by_stem.get("".join(stems)):
            plural = len(letters) > len(_letters(card.name))
            return Match((card,), exact=plural, plural=plural)
        if len(letters) == 2 and letters.endswith("s"):  # a set's code, as in cs-12, is not the plural of an initial
            return Match()
        wanted = set(stems)
        if len(wanted) < len(stems):  # two names run together, perhaps: neither may be lost
            return Match()
        same_words = tuple(card for card, words, _ in self._words if wanted == words)
        shortened = tuple(card for card, words, own in self._words if wanted <= words and wanted & own)
        cards = same_words or shortened or self._misspelt("".join(stems))
        return Match(cards, plural=letters.endswith("s") and not any(each.name.endswith("s") for each in cards))

    def _misspelt(self, typed: str) -> tuple[Figure, ...]:
        """A slip or two is forgiven. More would turn a card that we do not know into one that we do."""
        slips = {}
        for stem, card in self._by_stem.items():
            allowed = 0 if len(stem) < 4 else 2 if len(stem) > 7 and stem[0] == typed[0] else 1
            if abs(len(stem) - len(typed)) <= allowed and len(set(stem) ^ set(typed)) <= 2 * allowed:
                common = sum(block.size for block in SequenceMatcher(None, stem, typed).get_matching_blocks())
                if (wrong := max(len(stem), len(typed)) - common) <= allowed:
                    slips[card] = wrong
        return tuple(card for card, wrong in slips.items() if wrong == min(slips.values()))


def _letters(name: str) -> str:
    return fold(name).replace(" ", "")


def _stems(name: str) -> list[str]:
    """The words of a name, less what may be the ending of a plural."""
    return [word[:-3] + "y" if word.endswith("ies") else word.removesuffix("s") or word for word in fold(name).split()]
