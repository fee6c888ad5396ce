"""The names by which game text speaks of cards, planets and locations."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from rules_py.ccg.cards.printed import Card, Location
from rules_py.ccg.cards.titles import spelling
from rules_py.ccg.effects.filters import Filter, Is, Named, OnPlanet, titled
from rules_py.ccg.effects.logic import Either
from rules_py.names import fold

#: A name is read only if its card can be on our table: of any other, we could not tell.
_ON_TABLE = ("character", "starship", "vehicle", "creature", "weapon")
_spelt = lru_cache(maxsize=None)(spelling)


class Names:
    """Those of one pool. A name that could mean two things has no reading."""

    def __init__(self, cards: Sequence[Card | Location], species: Iterable[str]) -> None:
        self.species = dict[str, Filter]((each.replace("_", ""), Is(each)) for each in species)
        self._personas = {each.replace("_", ""): each for card in cards for each in card.personas}
        self._people = {each for card in cards if card.has("character") for each in card.personas}
        self._titles: dict[str, list[Card]] = defaultdict(list)
        self._parts: dict[str, dict[str, Card]] = defaultdict(dict)
        self._planets: dict[str, str] = {}
        self._locations: dict[str, set[str]] = defaultdict(set)
        self._others = {spelling(card.name) for card in cards if not any(map(card.has, _ON_TABLE))}
        for card in cards:
            if isinstance(card, Location):
                self._add_location(card)
            elif any(map(card.has, _ON_TABLE)):
                self._add_card(card)

    def card(self, words: str) -> Filter | None:
        """A persona, a title, or the first or the last words of one unique character's title."""
        key = _spelt(words)
        if persona := self._personas.get(key):
            return Named(words.upper() if any(map(str.isdigit, words)) and "-" in words else _capitals(words), persona)
        found = self._titles.get(key) or ([] if key in self._others else list(self._parts.get(key, {}).values()))
        personas = {persona for card in found for persona in card.personas}
        titles = tuple(dict.fromkeys(titled(card.name) for card in found))
        if len({each.trait for each in titles}) == 1:
            return titles[0]
        return Either(titles) if len(personas) == 1 and all(card.personas for card in found) else None

    def is_character(self, name: Filter) -> bool:
        """Whether it is a persona that a craft has only as its permanent pilot."""
        return isinstance(name, Named) and name.trait in self._people

    def planet(self, words: str) -> Filter | None:
        """The locations of a planet, or of a place on one."""
        name = self._planets.get(_spelt(words))
        return OnPlanet(name) if name else None

    def location(self, words: str) -> str | None:
        """The full name of the one location that is called so, with its planet or without."""
        found = self._locations.get(_spelt(words), ())
        return min(found) if len(found) == 1 else None

    def _add_card(self, card: Card) -> None:
        self._titles[spelling(card.name)].append(card)
        words = fold(card.name.partition(",")[0]).split()
        if card.has("character") and card.has("unique") and not {"with", "and"} & {*words} and "&" not in card.name:
            nickname = card.name.split("'")[1:-1]
            for part in words[0], words[-1], "".join(words[-2:]), *nickname:
                self._parts[spelling(part)][card.name] = card

    def _add_location(self, card: Location) -> None:
        place, _, own = card.name.rpartition(": ")
        if not (card.has("starship_site") or card.has("vehicle_site")):
            self._planets |= {spelling(each): each for each in (card.planet, place) if each}
        for name in card.name, own:
            self._locations[spelling(name)].add(card.name)


def _capitals(words: str) -> str:
    return " ".join(
        word.upper() if word in ("tie", "vii", "iv") else "-".join(map(str.capitalize, word.split("-")))
        for word in words.split()
    )
