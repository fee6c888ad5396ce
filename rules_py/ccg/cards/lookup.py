"""Find a card by its id, by its title, or by the shorter names that players use."""

from __future__ import annotations

from rules_py.ccg.cards import pool
from rules_py.ccg.cards.listings import Listing
from rules_py.ccg.cards.printed import Card, Location
from rules_py.ccg.cards.titles import spelling as spelling
from rules_py.ccg.cards.titles import spellings as spellings
from rules_py.ccg.effects.terms import Side, word
from rules_py.names import OWN, quoted
from rules_py.ruling import InputError, Phrase


def versions(name: str) -> list[Card | Location]:
    """The cards and locations of this name."""
    return [each.card for each in pool.released(name) or pool.candidates(name)]


def named(name: str) -> list[Card | Location]:
    """The card or location with this id, or else those of this name."""
    _refuse_own(name)
    return versions(name)


def lengthened(name: str) -> str | None:
    """The full name of the card that a shorter one is read as; `None` if it is a full name, an id, or no card's.

    >>> lengthened("cantina"), lengthened("c3po")
    ('Tatooine: Cantina', None)
    """
    found = () if pool.by_id(name) else pool.meanings(name)
    if not found or spelling(name) not in found[0].short.split():
        return None
    full = found[0].card.name
    return None if spelling(name) == spelling(full + " V" * found[0].has_v) else full


def card(name: str, side: Side | None = None) -> Card:
    """The card with this id or name, which is not a location. `side` settles a title that both sides have.

    >>> card("c-3po").title, card("Chewbacca").id, card("2_3").ability
    ('C-3PO (See-Threepio)', '2_3', 2)
    """
    found = _one(name, side, is_location=False).card
    if not isinstance(found, Card):
        raise InputError("card", Phrase("ccg.setup.is_location", card=found.name))
    return found


def location(name: str, side: Side | None = None) -> Location:
    """The location with this id or name, in that side's version. A released name means Light's, if it had both.

    >>> location("Ice Plains").title, location("Defensive Perimeter", "dark").dark_icons
    ('Hoth: Ice Plains (5th Marker)', 2)
    """
    found = _one(name, side, is_location=True).card
    if not isinstance(found, Location):
        raise InputError("card", Phrase("ccg.setup.not_location", card=found.name))
    if side not in (None, found.side):
        key = "ccg.setup.other_side" if pool.by_id(name) else "ccg.setup.version"
        raise InputError("side", Phrase(key, card=found.name, side=word(found.side)))
    return found


def _one(name: str, side: Side | None, *, is_location: bool) -> Listing:
    """The card that is meant: of the kind that is wanted, if the name has one."""
    _refuse_own(name)

    def is_wanted(each: Listing) -> bool:
        return (each.category == "location") == is_location

    found = pool.meanings(name, side)
    wanted = tuple(filter(is_wanted, found or pool.containing(name)))
    if len(wanted) > 1:
        raise pool.WhichCard(name, wanted)
    if not found:
        raise pool.unknown(name, dict.fromkeys(_as_typed(name, each) for each in filter(is_wanted, pool.listings())))
    return (wanted or found)[0]


def _refuse_own(name: str) -> None:
    """Only a question knows its own cards."""
    if name.startswith(OWN):
        raise InputError("card", Phrase("ccg.setup.no_own", name=quoted(name.removeprefix(OWN))))


def _as_typed(name: str, card: Listing) -> str:
    """A card's name. A location's has its planet only if the name that was typed has one."""
    full = card.title.partition(" (")[0] + " (V)" * card.has_v
    return full.rpartition(": ")[2] if card.category == "location" and ":" not in name else full
