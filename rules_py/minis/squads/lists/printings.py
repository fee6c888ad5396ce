"""A set or a collector number beside a name: “Vader (RotS)”, “rebel storm n°18”, “Stormtrooper 36/60”."""

from __future__ import annotations

import re
from typing import NamedTuple

from rules_py.minis.cards.figures import Figure
from rules_py.minis.cards.sets import SETS
from rules_py.minis.squads.lists.cards import Cards, Match
from rules_py.minis.squads.lists.nicknames import SET_CODES

FIRST_SET = next(iter(SETS))
_CODES = (
    {code: code for code in SETS}
    | {form: code for code, name in SETS.items() for form in (name.lower(), name.lower().removeprefix("the "))}
    | {name.lower().replace(" and ", " & "): code for code, name in SETS.items()}
    | SET_CODES
)
SET_NAME = re.compile(rf"\b(?:{'|'.join(sorted(_CODES, key=len, reverse=True))})(?![^\W\d])", re.IGNORECASE)
_SIGN, _OUT_OF = r"(?:#|\bn[°ºor]\.? ?)", " ?/ ?[46]0"
_NUMBER_AFTER_SET = re.compile(rf"[ :-]{{0,3}}({_SIGN})?([0-9]{{1,2}})({_OUT_OF})?\b", re.IGNORECASE)
_NUMBER = re.compile(rf"{_SIGN}([0-9]{{1,2}})(?:{_OUT_OF})?\b|\b([0-9]{{1,2}}){_OUT_OF}\b", re.IGNORECASE)


class Printing(NamedTuple):
    """`rest` is the text without it."""

    rest: str
    code: str | None
    number: int | None = None
    marked: bool = False
    """Whether the number can be no cost."""


def printing_in(text: str, *, with_number: bool = True) -> Printing | None:
    """The last set that a text names, since a title may name one too, and the collector number.

    >>> printing_in("Yoda, Clone Strike #26")
    Printing(rest='Yoda,  ', code='cs', number=26, marked=True)
    """
    named = [found for found in SET_NAME.finditer(text) if not text[found.end() :].startswith("'")]
    code = _CODES.get(named[-1][0].lower()) if named else None
    if code:
        before, after = text[: named[-1].start()], text[named[-1].end() :]
        if with_number and (number := _NUMBER_AFTER_SET.match(after)):
            marked = bool(number[1] or number[3]) or code == FIRST_SET
            return Printing(f"{before} {after[number.end() :]}", code, int(number[2]), marked)
        text = f"{before} {after}"
    if number := _NUMBER.search(text):
        return Printing(_NUMBER.sub(" ", text), code, int(number[1] or number[2]), marked=True)
    return Printing(text, code) if code else None


def narrowed(name: str, match: Match, printing: Printing, cards: Cards) -> Match:
    """A printing stands for a name, or picks among several. A number that contradicts the name raises a doubt."""
    code, number = printing.code, printing.number
    numbered = cards.printed.by_id.get(f"{code or FIRST_SET}-{number}")
    if not re.search(r"[^\W\d_]", name):
        return Match((numbered.figure,)) if numbered else Match()

    def fits(card: Figure) -> bool:
        printings = (each.split("-") for each in cards.printings(card))
        return any(code in (None, its_set) and number in (None, int(its_number)) for its_set, its_number in printings)

    if best := tuple(filter(fits, match.cards)):
        released = tuple(card for card in best if numbered and card.id == numbered.id)
        return match._replace(cards=released or best)
    if others := tuple(filter(fits, cards.versions(name))):
        return Match(others, plural=match.plural)
    return Match((*match.cards, numbered.figure)) if numbered and match.cards else match._replace(exact=False)
