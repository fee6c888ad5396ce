"""What the widgets that deal in Miniatures cards share: a card's numbers as text, as controls and as data."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import fields

from rules_py.calculators.field import Field
from rules_py.calculators.minis.reading.figures import MOST_FIGURES, read_own_card, written_details
from rules_py.formats.cards import is_own, stored_name
from rules_py.language import Language
from rules_py.markup import Markup, join, tag
from rules_py.minis import Figure
from rules_py.minis.cards.figures import BOUNDS, MOST_ABILITIES, NAME_LENGTH
from rules_py.ruling import Json, plain
from rules_py.widgets.kit import Screen

LABELS = {
    "cost": "cards.cost",
    "hp": "cards.hp",
    "defense": "cards.defense",
    "attack": "cards.attack",
    "damage": "cards.damage",
    "force": "cards.force",
}


def numbers_line(card: Figure, say: Language) -> Markup:
    """The numbers and the abilities of a card, in small print."""
    numbers = say(
        "cards.numbers", hp=card.hp or 0, defense=card.defense or 0, attack=card.attack or 0, damage=card.damage or 0
    )
    extras = [say("cards.force_rating", force=card.force)] if card.force else []
    extras += [say("cards.commander")] if card.commander else []
    printed = ", ".join((*card.abilities, *card.powers, *extras))
    return join(tag("span", numbers, class_="h-hint"), printed and tag("span", printed, class_="h-hint"))


def number_inputs(screen: Screen, prefix: str, values: Json, keys: Iterable[str], **attributes: object) -> Markup:
    """A row of controls for some of a card's numbers, each named `prefix.KEY`."""
    controls = [
        screen.number_input(f"{prefix}.{key}", screen.say(LABELS[key]), values[key], **attributes) for key in keys
    ]
    return tag("div", controls, class_="h-row")


def typed_numbers(typed: Field, prefix: str, keys: Iterable[str]) -> dict[str, Json]:
    """What the controls of `number_inputs` hold."""
    return {key: typed[f"{prefix}.{key}"].integer(*BOUNDS[key]) for key in keys}


def typed_abilities(typed: Field) -> list[str]:
    """The abilities in a control, which has commas between them."""
    text = typed.text(MOST_ABILITIES * NAME_LENGTH, blank=True)
    listed = Field([each.strip() for each in re.split(r"[,;\n]", text) if each.strip()], typed.path)
    with typed.blamed():
        return [each.text(NAME_LENGTH) for each in listed.entries(MOST_ABILITIES)]


def card_data(card: Figure) -> dict[str, Json]:
    """A card as a question gives it, less what goes without saying."""
    values = {each.name: plain(getattr(card, each.name)) for each in fields(card) if each.repr}
    usual = {each.name: plain(each.default) for each in fields(card) if each.repr and each.name != "cost"}
    return {key: value for key, value in values.items() if key not in usual or value != usual[key]} | _details(card)


def figure_data(card: Figure) -> dict[str, Json]:
    """The same, but a printed card is only named."""
    return card_data(card) if is_own(card) else {"card": stored_name(card)} | _details(card)


def _details(card: Figure) -> dict[str, Json]:
    details = written_details(card)
    return {"details": details} if details else {}


def read_own_cards(given: Field) -> list[Figure]:
    """The reader's own cards, each with all the numbers that a skirmish needs."""
    cards = {}
    for entry in given.entries(MOST_FIGURES):
        card = read_own_card(entry)
        for key in ("hp", "defense", "attack", "damage"):
            entry[key].integer(*BOUNDS[key])
        cards[card.name] = card
    return list(cards.values())
