"""Find a card by its id, by its title, or by the shorter names that players use."""

from __future__ import annotations

from functools import cache, lru_cache

from rules_py.ccg.cards.core import CARDS
from rules_py.ccg.cards.locations import LOCATIONS
from rules_py.ccg.cards.printed import Card, Location
from rules_py.ccg.effects.terms import Side, word
from rules_py.names import OWN, fold, quoted, unknown_card
from rules_py.ruling import InputError, Phrase

_KNOWN: tuple[Card | Location, ...] = (*CARDS, *LOCATIONS)
_BY_ID = {each.id: each for each in _KNOWN}


def spelling(name: str) -> str:
    """The form in which “C-3PO” and “c3po” are equal."""
    return fold(name).replace(" ", "")


@lru_cache(maxsize=512)
def spellings(title: str) -> frozenset[str]:
    """A title with and without its planet and its ending in brackets."""
    names = title, title.partition(" (")[0]
    return frozenset(spelling(each) for name in names for each in (name, name.rpartition(": ")[2]))


@cache
def _index() -> dict[str, list[Card | Location]]:
    index: dict[str, list[Card | Location]] = {}
    for each in _KNOWN:
        for name in spellings(each.title):
            index.setdefault(name, []).append(each)
    return index


def versions(name: str) -> list[Card | Location]:
    """The known cards and locations of this name."""
    return _index().get(spelling(name), [])


def named(name: str) -> list[Card | Location]:
    """The card or location with this id, or else those of this name. Only a question knows its own cards."""
    if name.startswith(OWN):
        raise InputError("card", Phrase("ccg.setup.no_own", name=quoted(name.removeprefix(OWN))))
    return [_BY_ID[name.strip()]] if name.strip() in _BY_ID else versions(name)


def lengthened(name: str) -> str | None:
    """The full name of the card that a shorter one is read as; `None` if it is a full name, or no card's.

    >>> lengthened("cantina"), lengthened("c3po")
    ('Tatooine: Cantina', None)
    """
    found = versions(name)
    if not found or spelling(name) in (spelling(found[0].name), spelling(found[0].title)):
        return None
    return found[0].name


def card(name: str) -> Card:
    """The character, vehicle, starship, creature or Interrupt with this id or name.

    >>> card("c-3po").title, card("Chewbacca").id, card("2_3").ability
    ('C-3PO (See-Threepio)', '2_3', 2)
    """
    found = named(name)
    if not found:
        raise InputError("card", unknown_card(name, (each.name for each in CARDS)))
    if not isinstance(found[0], Card):
        raise InputError("card", Phrase("ccg.setup.is_location", card=found[0].name))
    return found[0]


def location(name: str, side: Side | None = None) -> Location:
    """The location with this id or name, in that side's version. Light's is the default where we know both.

    >>> location("Ice Plains").title, location("Defensive Perimeter", "dark").dark_icons
    ('Hoth: Ice Plains (5th Marker)', 2)
    """
    found = named(name)
    if not found:
        raise InputError("card", unknown_card(name, dict.fromkeys(_as_typed(name, each) for each in LOCATIONS)))
    for version in found:
        if not isinstance(version, Location):
            raise InputError("card", Phrase("ccg.setup.not_location", card=version.name))
        if side in (None, version.side):
            return version
    key = "ccg.setup.other_side" if name.strip() in _BY_ID else "ccg.setup.version"
    raise InputError("side", Phrase(key, card=found[0].name, side=word(found[0].side)))


def _as_typed(name: str, location: Location) -> str:
    """A location's name, with its planet only if the name that was typed has one."""
    return location.name if ":" in name else location.name.rpartition(": ")[2]
