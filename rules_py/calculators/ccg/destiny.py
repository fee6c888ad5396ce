"""The calculator `ccg.destiny`: the exact odds of destiny draws, and of a battle.

The question:

- `deck`: its destiny numbers, as text (see `rules_py.ccg.decks.deck_list`), a list, or an object `{number: copies}`.
- `seen`: the cards known not to be in the Reserve Deck, in the same forms. None by default.
- `draws`: from 0 to 4; 1 by default.
- `at_least`: a total whose chance is wanted. Optional.
- `power` and `opponent`, both or neither, for a battle. `opponent` has `power`, and `deck`, `seen` and `draws` as
  above. An opponent without a deck draws nothing.

The result, whose numbers are `str(Fraction)`:

- `cards` left to draw from, `draws` that find a card, the `mean` of one draw and the `mean_total` of all.
- `totals` and `at_least`: `{total: chance}`, for exactly that total and for that or more. Empty without a draw.
- `needed` and `chance`: the question's `at_least` and its chance, or null.
- `battle`: `win`, `tie`, `lose`, `mean_attrition_caused` and `mean_attrition_suffered`, or null.

>>> from rules_py import ask
>>> ask({"calculator": "ccg.destiny", "deck": "10x1, 6x5", "seen": "5", "at_least": 4})["result"]["chance"]
'1/3'
"""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from fractions import Fraction

from rules_py.calculators.field import Field
from rules_py.ccg.decks.deck import DECK_SIZE, Deck
from rules_py.ccg.decks.deck_list import (
    MOST_CARDS,
    MOST_NUMBERS,
    DeckList,
    checked_deck,
    checked_destiny,
    read_deck,
    read_number,
)
from rules_py.ccg.decks.destiny import DestinyOdds, Drawer, destiny_odds
from rules_py.ruling import Phrase, Step

MOST_DRAWS = 4
LONGEST_LIST = 64_000
_HIGHEST_TOTAL = 999


def answer(question: Field) -> DestinyOdds:
    question.only("calculator", "deck", "seen", "draws", "at_least", "power", "opponent")
    at_least = _amount(question["at_least"]) if "at_least" in question else None
    in_battle = "power" in question or "opponent" in question
    you, notes = _drawer(question, "your", draws=1, in_battle=in_battle)
    against = None
    if in_battle:
        opponent = question["opponent"].only("power", "deck", "seen", "draws")
        against, more_notes = _drawer(opponent, "their", draws=int("deck" in opponent), in_battle=True)
        notes += more_notes
    odds = destiny_odds(you, at_least=at_least, against=against)
    return replace(odds, steps=(*notes, *odds.steps))


def _drawer(player: Field, whose: str, *, draws: int, in_battle: bool) -> tuple[Drawer, list[Step]]:
    """One player, and the steps that say how their lists were read."""
    draws = player.get("draws", draws).integer(0, MOST_DRAWS)
    listed = _deck(player["deck"] if draws else player.get("deck", ""))
    if draws and not listed.deck.size:
        raise player["deck"].error("destiny.read.empty")
    seen = _deck(player.get("seen", ""))
    with player.get("seen").blamed():
        listed.deck.without(seen.deck)
    power = _amount(player["power"]) if in_battle else 0
    size = listed.deck.size
    odd_size = () if size in (0, DECK_SIZE) else (Phrase("ccg.destiny.note.size", count=size, size=DECK_SIZE),)
    notes = {"deck": (*listed.notes, *odd_size), "seen": seen.notes}
    steps = [Step(f"ccg.destiny.list:{whose}_{key}", note=note) for key in notes for note in notes[key]]
    return Drawer(listed.deck, seen.deck, draws, power), steps


def _deck(field: Field) -> DeckList:
    counts: Counter[int | Fraction] = Counter()
    if isinstance(field.value, dict):
        for number, copies in field.items(MOST_NUMBERS):
            counts[_destiny(Field(number, copies.path))] += copies.integer(0, MOST_CARDS)
    elif isinstance(field.value, list | tuple):
        counts.update(map(_destiny, field.entries(MOST_CARDS)))
    else:
        with field.blamed():
            return read_deck(field.text(LONGEST_LIST, blank=True))
    with field.blamed():
        return DeckList(checked_deck(Deck.of(counts)))


def _destiny(field: Field) -> Fraction:
    with field.blamed():
        return checked_destiny(_amount(field))


def _amount(field: Field) -> Fraction:
    if field.value == "":
        raise field.error("input.empty.text")
    with field.blamed():
        number = read_number(field.shown)
    if number > _HIGHEST_TOTAL:
        raise field.error("input.range", value=field.shown, low=0, high=_HIGHEST_TOTAL)
    return number
