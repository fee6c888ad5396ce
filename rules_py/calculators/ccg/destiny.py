"""The calculator `ccg.destiny`: the exact odds of destiny draws, and of a battle.

The question:

- `deck`: a list as text (see `rules_py.ccg.decks.deck_list`), a list of numbers, or an object `{number: copies}`.
- `starting` and `seen`: the cards that began in play, and the others known not to be in the Reserve Deck, in the same
  forms. None by default. `starting` may also be true, for those that the deck's list marks.
- `settled`: `{name: meaning}`, for names in any of the lists: a card's id, a destiny number, or "" for no card.
- `draws`: from 0 to 4; 1 by default.
- `at_least`: a total whose chance is wanted. Optional.
- `weapon`: `{defense, bonus}`, and `attrition`: `{immunity, bonus}`. The bonus is added to the total. Optional.
- `find`: a `card` of the deck or a number of unseen `copies`; the size of the `hand`, 8 by default; how many cards are
  `drawn` after it; and how many copies are wanted `at_least`. Optional.
- `power` and `opponent`, both or neither, for a battle. `opponent` has `power`, and `deck`, `starting`, `seen` and
  `draws` as above. An opponent without a deck draws nothing.

The result, whose numbers are `str(Fraction)`:

- `cards` left to draw from, `draws` that find a card, the `mean` of one draw and the `mean_total` of all.
- `totals` and `at_least`: `{total: chance}`, for exactly that total and for that or more. Empty without a draw.
- `needed` and `chance`: the question's `at_least` and its chance, or null.
- `battle`: `win`, `tie`, `lose`, `mean_attrition_caused` and `mean_attrition_suffered`, or null.
- `hit` and `beats_immunity`: chances, or null.
- `find`: the unseen `copies`, the chance in the `opening_hand`, and the `chance` once `taken` cards have come; or null.
- `makeup`: the list's `cards` with its Objective, those `outside` it, those marked `starting`, its `types` and `sides`.

>>> from rules_py import ask
>>> ask({"calculator": "ccg.destiny", "deck": "10x1, 6x5", "seen": "5", "at_least": 4})["result"]["chance"]
'1/3'
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from rules_py.calculators.ccg.reading.decks import amount, cards_out, deck_in, read_settled
from rules_py.calculators.field import Field
from rules_py.ccg.decks.contents import DeckList, Held, deck_of, size_of
from rules_py.ccg.decks.deck import DECK_SIZE, OPENING_HAND
from rules_py.ccg.decks.deck_list import MOST_CARDS
from rules_py.ccg.decks.destiny import DestinyOdds, Drawer, Hurdle, destiny_odds
from rules_py.ccg.decks.finding import Wanted, copies_left, same_card
from rules_py.ccg.decks.naming import fitting
from rules_py.ccg.decks.settling import Settled
from rules_py.names import quoted
from rules_py.ruling import Phrase, Step

MOST_DRAWS = 4
_MOST_NAMED = 5


class _Player(NamedTuple):
    drawer: Drawer
    listed: DeckList
    out: tuple[Held, ...]
    notes: list[Step]
    """They say how the player's lists were read."""


def answer(question: Field) -> DestinyOdds:
    goals = "at_least", "weapon", "attrition", "find", "power", "opponent"
    question.only("calculator", "deck", "starting", "seen", "settled", "draws", *goals)
    at_least = amount(question["at_least"]) if "at_least" in question else None
    in_battle = "power" in question or "opponent" in question
    settled = read_settled(question.get("settled", {}))
    you = _player(question, "your", settled, draws=1, in_battle=in_battle)
    them = None
    if in_battle:
        opponent = question["opponent"].only("power", "deck", "starting", "seen", "draws")
        them = _player(opponent, "their", settled, draws=int("deck" in opponent), in_battle=True)
    odds = destiny_odds(
        you.drawer,
        at_least=at_least,
        against=them.drawer if them else None,
        weapon=_hurdle(question["weapon"], "defense") if "weapon" in question else None,
        immunity=_hurdle(question["attrition"], "immunity") if "attrition" in question else None,
        find=_wanted(question["find"], you) if "find" in question else None,
    )
    return replace(odds, steps=(*you.notes, *(them.notes if them else ()), *odds.steps), makeup=you.listed.makeup)


def _player(player: Field, whose: str, settled: Settled, *, draws: int, in_battle: bool) -> _Player:
    draws = player.get("draws", draws).integer(0, MOST_DRAWS)
    listed = deck_in(player["deck"] if draws else player.get("deck", ""), settled)
    if draws and not listed.deck.size:
        raise player["deck"].error("destiny.read.empty")
    if player.get("starting").value is True:
        starting = DeckList(deck_of(listed.starting), cards=listed.starting)
    else:
        starting = cards_out(player.get("starting", ""), listed, listed.deck, settled)
    seen = cards_out(player.get("seen", ""), listed, listed.deck.without(starting.deck), settled)
    power = amount(player["power"]) if in_battle else 0
    out = tuple(held for held in (*starting.cards, *seen.cards) if held.drawable)
    notes = {"deck": (*listed.notes, *_remarks(listed)), "seen": (*starting.notes, *seen.notes, *_strays(listed, out))}
    steps = [Step(f"ccg.destiny.list:{whose}_{key}", note=note) for key in notes for note in notes[key]]
    return _Player(Drawer(listed.deck, seen.deck, draws, power, starting.deck), listed, out, steps)


def _remarks(listed: DeckList) -> Iterator[Phrase]:
    """What is not drawn, and what makes the list no legal deck."""
    makeup = listed.makeup
    if makeup.cards not in (0, DECK_SIZE):
        yield Phrase("ccg.destiny.note.size", count=makeup.cards, size=DECK_SIZE)
    if len(makeup.sides) > 1:
        odd = [held for held in listed.cards if not held.outside and held.side not in ("", listed.side)]
        yield Phrase("deck.note.sides", names=_names(odd), count=size_of(odd))
    if objectives := [held for held in listed.cards if not held.drawable and not held.outside]:
        yield Phrase("deck.note.objective", names=_names(objectives))
    if makeup.outside:
        yield Phrase("deck.note.outside", count=makeup.outside, names=_names([c for c in listed.cards if c.outside]))


def _strays(listed: DeckList, out: tuple[Held, ...]) -> Iterator[Phrase]:
    """A card may be named as seen more often than the deck has it. Only a deck of names can tell."""
    if all(held.name for held in listed.cards):
        counts = (
            (held, [size_of(c for c in cards if same_card(c, held)) for cards in (out, listed.cards)]) for held in out
        )
        if strays := [held for held, (gone, had) in counts if gone > had]:
            yield Phrase("deck.note.stray", names=_names(strays))


def _names(cards: list[Held]) -> tuple[str, ...]:
    names = list(dict.fromkeys(quoted(held.name) for held in cards))
    return (*names[:_MOST_NAMED], *["…"] * (len(names) > _MOST_NAMED))


def _hurdle(field: Field, key: str) -> Hurdle:
    bonus = field.only(key, "bonus").get("bonus", 0)
    typed = bonus.shown.strip().replace("−", "-")
    size = amount(Field(typed.removeprefix("-").removeprefix("+") or "0", bonus.path))
    return Hurdle(amount(field[key]), -size if typed.startswith("-") else size)


def _wanted(find: Field, you: _Player) -> Wanted:
    find.only("card", "copies", "hand", "drawn", "at_least")
    if "card" in find:
        name = find["card"].text()
        ids = {card.id for card in fitting(name)}
        deck = [held for held in you.listed.cards if held.drawable]
        named = [
            held for held in deck if held.name.casefold() == name.casefold() or (held.card and held.card.id in ids)
        ]
        if not named:
            raise find["card"].error("deck.find.absent", name=quoted(name))
        copies = copies_left([held for held in deck if any(same_card(held, one) for one in named)], deck, you.out)
    else:
        copies = find["copies"].integer(0, you.drawer.unseen.size)
    hand, drawn = (find.get(key, usual).integer(0, MOST_CARDS) for key, usual in (("hand", OPENING_HAND), ("drawn", 0)))
    return Wanted(copies, hand, drawn, find.get("at_least", 1).integer(1, MOST_CARDS))
