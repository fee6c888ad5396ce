"""Find the card that a player means: in the plural, shortened or slightly misspelt."""

from __future__ import annotations

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from typing import NamedTuple

from rules_py.minis.cards.figures import Figure
from rules_py.minis.squads.legality import person
from rules_py.names import fold

_LONGEST_NAME = 100


class Match(NamedTuple):
    """The cards that some words could mean. `exact` is false for a shortened or misspelt name."""

    cards: tuple[Figure, ...] = ()
    exact: bool = False
    plural: bool = False


class Cards:
    """The cards that a list may name.

    >>> from rules_py.minis.cards import rebel_storm
    >>> cards = Cards(rebel_storm().values())
    >>> [each.name for typed in ("wookie soldier", "Bothan Spies", "Vader") for each in cards.match(typed).cards]
    ['Wookiee Soldier', 'Bothan Spy', 'Darth Vader, Dark Jedi', 'Darth Vader, Sith Lord']
    """

    def __init__(self, cards: Iterable[Figure]) -> None:
        self.by_name = {card.name: card for card in cards}
        self._by_letters = {_letters(name): card for name, card in self.by_name.items()}
        self._by_stem = {"".join(_stems(name)): card for name, card in self.by_name.items()}
        self._words = [
            (card, set(_stems(name)), set(_stems(person(card))) - {"the"}) for name, card in self.by_name.items()
        ]
        self._found: dict[str, Match] = {}
        numbered = [letters for letters in self._by_letters if re.search("[0-9]", letters) and not letters.isdigit()]
        spellings = (r"[\W_]?".join(letters) for letters in sorted(numbered, key=len, reverse=True))
        self._numbered = re.compile(rf"(?<![0-9])(?:{'|'.join(spellings)})(?![0-9])", re.IGNORECASE)

    def shield(self, text: str) -> str:
        """Write names such as 4-LOM as one word, so that their digits are not taken for numbers."""
        return self._numbered.sub(lambda name: f" {_letters(name[0])} ", text)

    def match(self, typed: str) -> Match:
        """The cards that best fit: none, one, or several if the words do not tell them apart."""
        if typed not in self._found:
            self._found[typed] = self._match(typed) if len(typed) <= _LONGEST_NAME else Match()
        return self._found[typed]

    def _match(self, typed: str) -> Match:
        letters, stems = _letters(typed), _stems(typed)
        if card := self.by_name.get(typed) or (letters and self._by_letters.get(letters)):
            return Match((card,), exact=True)
        if not letters:
            return Match()
        if card := self._by_stem.get("".join(stems)):
            plural = len(letters) > len(_letters(card.name))
            return Match((card,), exact=plural, plural=plural)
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
