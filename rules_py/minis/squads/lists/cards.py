"""Find the card that a player means: by its id, or by its name in the plural, shortened or slightly misspelt."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from rules_py.lists.words import words
from rules_py.minis.cards.figures import Figure
from rules_py.minis.cards.sets import SETS
from rules_py.minis.squads.lists.index import Card, Index, all_sets, figure_of, first_set, words_of
from rules_py.minis.squads.lists.spelling import letters, nearest, stems
from rules_py.names import OWN, fold

_LONGEST_NAME = 100
#: What may be an id, unless it goes on as a collector's number does: “RS-7/60”.
ID = re.compile(rf"\b(?:{'|'.join(SETS)})-[1-9][0-9]{{0,2}}\b(?! ?/ ?[0-9])", re.IGNORECASE)
_SHIELDED_ID = re.compile(rf"\bid({'|'.join(SETS)})([0-9]{{1,3}})\b")
_ENDINGS = sorted(map(fold, words("words.plural")), key=len)
#: A shorter word is too like too many others to be taken for an abbreviation, or for a slip.
_LEAST_ABBREVIATION, _LEAST_MISSPELT = 3, 5


class Match(NamedTuple):
    """The cards that some words could mean. `exact` is false for a shortened or misspelt name."""

    cards: tuple[Figure, ...] = ()
    exact: bool = False
    plural: bool = False
    misspelt: bool = False

    @property
    def card(self) -> Figure | None:
        """The card, if there is only one."""
        return self.cards[0] if len(self.cards) == 1 else None


class Cards:
    """The cards that a list may name: the reader's own, which come first, and the printed ones.

    >>> cards = Cards()
    >>> [cards.match(typed).card.name for typed in ("wookie soldier", "Bothan Spies", "rs-19", "Luke, JM")]
    ['Wookiee Soldier', 'Bothan Spy', 'Rebel Trooper', 'Luke Skywalker, Jedi Master']
    """

    def __init__(self, own_cards: Iterable[Figure] = (), *, at_hand: bool = False) -> None:
        """Those `at_hand` are the reader's and Rebel Storm's, by their exact names: they never wait for the pool."""
        self.own = {card.name: card if card.id else replace(card, id=OWN + card.name) for card in own_cards}
        self._own = Index(tuple(self.own.values()))
        self._own_by_letters = {letters(card.id): card for card in self.own.values() if card.id.startswith(OWN)}
        self._own_by_letters |= {letters(name): card for name, card in self.own.items()}
        self._only_at_hand = at_hand
        #: Whether to look for slips and abbreviations, which is the slow part of a search.
        self.forgiving = True
        self._found: dict[str, Match] = {}

    @cached_property
    def at_hand(self) -> Cards:
        """The cards to try first."""
        return Cards(self.own.values(), at_hand=True)

    @cached_property
    def printed(self) -> Index:
        """The printed cards."""
        return first_set() if self._only_at_hand else all_sets()

    @cached_property
    def names(self) -> list[str]:
        """Every name."""
        return [*self.own, *(card.name for card in self.printed.cards)]

    def shield(self, text: str) -> str:
        """Write each id, and each word of a name with a digit, as one word, so that their digits are no numbers."""
        if not re.search("[0-9]", text):
            return text
        text = ID.sub(lambda id: f" id{letters(id[0])} " if id[0].lower() in self.printed.by_id else id[0], text)
        for index in (self._own, self.printed):
            text = index.numbered.sub(lambda word: f" {letters(word[0])} ", text) if index.numbered else text
        return text

    def match(self, typed: str) -> Match:
        """The cards that best fit: none, one, or several if the words do not tell them apart."""
        if typed not in self._found:
            self._found[typed] = self._match(typed) if len(typed) <= _LONGEST_NAME else Match()
        return self._found[typed]

    def is_card(self, typed: str) -> bool:
        """Whether a text is exactly a card's name or id."""
        return self.at_hand.match(typed).exact or self.match(typed).exact

    def versions(self, typed: str) -> tuple[Figure, ...]:
        """Every card that a name may be short for, after those that fit it best."""
        wanted = set(stems(fold(typed)))
        more = self._among(lambda index: index.with_words(wanted)) if wanted else ()
        return tuple({card.id: card for card in (*self.match(typed).cards, *more)}.values())

    def printings(self, card: Figure) -> tuple[str, ...]:
        """The ids of all of a card's printings."""
        return listing.ids if (listing := self.printed.by_id.get(card.id)) else ()

    def _indexes(self) -> Iterator[Index]:
        yield from (self._own, first_set())
        yield self.printed

    def _first(self, find: Callable[[Index], Iterable[Card]]) -> tuple[Figure, ...]:
        return next(filter(None, (tuple(map(figure_of, find(index))) for index in self._indexes())), ())

    def _among(self, find: Callable[[Index], Iterable[Card]], *, released: bool = False) -> tuple[Figure, ...]:
        printed = find(first_set() if released else self.printed)
        return tuple(map(figure_of, (*find(self._own), *(card for card in printed if card.name not in self.own))))

    def _match(self, typed: str) -> Match:
        if card := self.own.get(typed):
            return Match((card,), exact=True)
        if not (spelt := letters(typed)):
            return Match()
        if card := self._own_by_letters.get(spelt):
            return Match((card,), exact=True)
        if cards := self._first(lambda index: index.by_letters.get(spelt, ())):
            return Match(cards, exact=True)
        if identified := self._identified(typed):
            return identified
        typed_stems = stems(fold(typed.replace("&", " and ")))
        if cards := self._first(lambda index: index.by_stem.get("".join(typed_stems), ())):
            plural = _is_plural(fold(typed), cards[0])
            return Match(cards, exact=plural or len(spelt) > len(letters(cards[0].name)), plural=plural)
        # A set's code, as in cs-12, is not the plural of an initial. Two names run together must not become one.
        if self._only_at_hand or re.fullmatch(".s", spelt) or not 0 < len(typed_stems) == len(set(typed_stems)):
            return Match()
        initials = typed.isupper() and not self._is_word(typed_stems[0])
        if initials and (cards := self._among(lambda index: index.by_initials.get(spelt, ()))):
            return Match(cards)
        match = self._loosely(typed_stems)
        plural = spelt.endswith("s") and not any(each.name.endswith("s") or each.unique for each in match.cards)
        return match._replace(plural=match.plural or plural)

    def _identified(self, typed: str) -> Match | None:
        """An id stands for a name, or picks among several. One that contradicts the name raises a doubt."""
        shielded = self.shield(typed)
        found = (self.printed.by_id.get(f"{code}-{number}") for code, number in _SHIELDED_ID.findall(shielded))
        if not (cards := [each.figure for each in found if each]):
            return None
        card, name = cards[0], _SHIELDED_ID.sub(" ", shielded)
        if not fold(name) or letters(name) == letters(card.name):
            return Match((card,), exact=True) if len(cards) == 1 or fold(name) else Match()
        named = self.match(name)
        if not named.cards:
            return Match()
        if any(each.id == card.id for each in (named.cards if self._only_at_hand else self.versions(name))):
            return Match((card,), exact=not named.misspelt, plural=named.plural)
        return Match((*named.cards, card))

    def _loosely(self, typed: list[str]) -> Match:
        if cards := self._shortened(set(typed)):
            return Match(cards)
        if not self.forgiving:
            return Match()
        singular = [self._singular(word) for word in typed]
        if singular != typed:
            whole = self._first(lambda index: index.by_stem.get("".join(singular), ()))
            if cards := whole or self._shortened(set(singular)):
                return Match(cards, plural=True)
        if cards := self._misspelt("".join(typed)):
            return Match(cards, misspelt=True)
        if cards := self._among(lambda index: index.with_more_words(set(typed))) or self._abbreviated(set(typed)):
            return Match(cards)
        mended = set(map(self._mended, typed))
        return Match(self._shortened(mended) if mended != set(typed) else (), misspelt=True)

    def _shortened(self, wanted: set[str]) -> tuple[Figure, ...]:
        """A short name that fits one card of Rebel Storm has always meant it, and links rely on that."""
        cards = self._among(lambda index: index.with_words(wanted))
        same = tuple(card for card in cards if words_of(card) == wanted)
        released = self._among(lambda index: index.with_words(wanted), released=True)
        return same or (released if len(released) == 1 and wanted <= words_of(released[0]) else cards)

    def _misspelt(self, typed: str) -> tuple[Figure, ...]:
        close = nearest(typed, (*self._own.by_stem, *self.printed.by_stem))
        return self._first(lambda index: (card for stem in close for card in index.by_stem.get(stem, ())))

    def _abbreviated(self, wanted: set[str]) -> tuple[Figure, ...]:
        """“Ugnaught Demo”: one word at least is whole."""
        cut = {word for word in wanted if not self._is_word(word) and len(word) >= _LEAST_ABBREVIATION}
        cards = self._among(lambda index: index.with_words(wanted - cut)) if cut and cut != wanted else ()
        return tuple(
            card for card in cards if all(any(each.startswith(word) for each in words_of(card)) for word in cut)
        )

    def _is_word(self, word: str) -> bool:
        return word in self._own.by_word or word in self.printed.by_word

    def _singular(self, word: str) -> str:
        """Less the ending of a plural in another language, which may have taken the place of a last “a”."""
        forms = (word.removesuffix(ending) + last for ending in _ENDINGS if word.endswith(ending) for last in ("", "a"))
        return next((form for form in (word, *forms) if len(form) > _LEAST_ABBREVIATION and self._is_word(form)), word)

    def _mended(self, word: str) -> str:
        if self._is_word(word) or len(word) < _LEAST_MISSPELT:
            return word
        close = nearest(word, (each for each in self.printed.by_word if each[0] == word[0] and each.isalpha()))
        return next(iter(close)) if list(close.values()) == [1] else word


def _is_plural(folded: str, card: Figure) -> bool:
    printed = fold(card.name)
    ends = (word for word in folded.split() if word.endswith(("s", "men")))
    return any(word not in printed.split() for word in ends) and len(folded.replace(" ", "")) >= len(letters(card.name))
