"""The forms for a card or a location that the reader gives by its numbers: to add one, or to change one."""

from __future__ import annotations

from rules_py.calculators.ccg.reading.cards import CARD_FLAGS, KINDS, LARGEST, REACTS, TITLE_LENGTH, read_ability
from rules_py.calculators.field import Field
from rules_py.ccg.cards.printed import Capacity
from rules_py.ccg.effects.terms import SIDES, word
from rules_py.markup import Content, Markup, tag
from rules_py.names import fold
from rules_py.ruling import Json
from rules_py.widgets.ccg.ccg_table.picked import TRAITS
from rules_py.widgets.kit import Screen

#: What a card can be, as its `type` and `subtype`.
TYPES = (
    "character", "vehicle.combat", "vehicle.transport", "vehicle.creature", "vehicle.shuttle", "starship.starfighter",
    "starship.squadron", "starship.capital", "creature", "weapon", "device",
)  # fmt: skip
#: The label of each number, and its key in a question.
_NUMBERS = {
    **{
        name: name for name in ("deploy", "forfeit", "power", "ability", "armor", "maneuver", "landspeed", "hyperspeed")
    },
    "pilot_bonus": "pilot_power_bonus",
    "immune_below": "immune_to_attrition_below",
}
_KINSHIPS = ("rebel", "imperial", "alien")
_FLAGS = {trait: key for key, trait in (CARD_FLAGS | {"warrior": "warrior"}).items() if trait in TRAITS}
_SITE_TRAITS = ("interior", "exterior", "docking_bay")
_SITE_NUMBERS = ("light_icons", "dark_icons", "parsec")


def is_own(card: Json) -> bool:
    """Whether a position's `card` is one that these forms can change."""
    return isinstance(card, dict) and "card" not in card


def card_form(screen: Screen, prefix: str, card: Json, of: str | None = None) -> Content:
    """`of` is the id of the card that is being changed."""
    say, form = screen.say, _Form(screen, prefix, of)
    kind, subtype = card.get("type", TYPES[0]), card.get("subtype", "")
    chosen = next((each for each in TYPES if each in (kind, f"{kind}.{subtype}")), None)
    chosen = chosen or next((each for each in TYPES if each.startswith(kind)), TYPES[0])
    sides: dict[str, str] = {side: say(word(side)) for side in SIDES}
    ticked = {trait for trait, key in _FLAGS.items() if card.get(key)} | {*fold(subtype).split()}
    ticked.add(REACTS.get(card.get("react_move", ""), ""))
    numbers = {name: card.get(key) for name, key in _NUMBERS.items()}
    return (
        _row(
            form.text("title", card.get("title", "")),
            form.select("side", "table.edit.side", card.get("side", SIDES[0]), sides),
            form.select("type", "table.edit.type", chosen, {each: say(f"table.type.{each}") for each in TYPES}),
        ),
        form.numbers(numbers | {"ability": card.get("permanent_pilot_ability", numbers["ability"])}),
        tag("p", say("table.edit.capacity"), class_="h-hint"),
        form.numbers({name: card.get("capacity", {}).get(name) for name in Capacity._fields}),
        form.ticks({trait: trait in ticked for trait in (*_KINSHIPS, *TRAITS)}),
    )


def typed_card(fields: Field, prefix: str, before: Json) -> Json:
    """The card in a form. What it had `before` stays, where the form has no control for that."""
    kind, _, subtype = fields[f"{prefix}-type"].choice(TYPES).partition(".")
    ticked = [each for each in (*_KINSHIPS, *TRAITS) if fields.get(f"{prefix}-{each}", False).boolean()]
    asked = {*_NUMBERS.values(), *_FLAGS.values(), "subtype", "capacity", "react_move", "permanent_pilot_ability"}
    card: Json = {key: value for key, value in before.items() if key not in asked}
    title = fields[f"{prefix}-title"].text(TITLE_LENGTH).strip()
    card |= {"title": title, "side": fields[f"{prefix}-side"].choice(SIDES), "type": kind}
    if subtype:
        card |= {"subtype": subtype, "capacity": _typed_numbers(fields, prefix, Capacity._fields)}
    elif kind == TYPES[0] and (kinships := [each.title() for each in _KINSHIPS if each in ticked]):
        card["subtype"] = " ".join(kinships)
    whole = _typed_numbers(fields, prefix, tuple(name for name in _NUMBERS if name != "ability"))
    card |= {_NUMBERS[name]: number for name, number in whole.items()}
    if fields[f"{prefix}-ability"].text(blank=True).strip():
        card["ability"] = str(read_ability(fields[f"{prefix}-ability"]))
    card |= {key: True for trait, key in _FLAGS.items() if trait in ticked}
    reacts = [name for name in (before.get("react_move"), *REACTS) if REACTS.get(name) in ticked]
    return card | ({"react_move": reacts[0]} if reacts else {})


def location_form(screen: Screen, prefix: str, card: Json, of: str | None = None) -> Content:
    """A location that is being changed stays in its planet's row."""
    form, kinds = _Form(screen, prefix, of), {kind: screen.say(f"table.type.{kind}") for kind in KINDS}
    prices = {f"{side}_transit": card.get("transit", {}).get(side, {}).get("from") for side in SIDES}
    usual = {"exterior": not card.get("interior")}
    return (
        _row(
            form.text("title", card.get("title", "")),
            not of and form.text("planet", ""),
            not of and form.select("kind", "table.edit.type", KINDS[0], kinds),
        ),
        form.numbers({name: card.get(name) for name in _SITE_NUMBERS} | prices),
        form.ticks({trait: card.get(trait, usual.get(trait, False)) for trait in _SITE_TRAITS}),
    )


def typed_location(fields: Field, prefix: str, before: Json) -> Json:
    """The location in a form. `before` has at least its `kind`."""
    card: Json = {key: value for key, value in before.items() if key not in (*_SITE_NUMBERS, *_SITE_TRAITS)}
    card["title"] = fields[f"{prefix}-title"].text(TITLE_LENGTH).strip()
    card |= _typed_numbers(fields, prefix, _SITE_NUMBERS[:2])
    kind = before.get("kind") or before["subtype"]
    if kind == "system":
        card["parsec"] = fields[f"{prefix}-parsec"].integer(0, LARGEST)
    elif kind == "site":
        card |= {trait: True for trait in _SITE_TRAITS if fields[f"{prefix}-{trait}"].boolean()}
        prices = _typed_numbers(fields, prefix, tuple(f"{side}_transit" for side in SIDES))
        card["transit"] = {
            side: before.get("transit", {}).get(side, {}) | {"from": prices[f"{side}_transit"]}
            for side in SIDES
            if f"{side}_transit" in prices
        }
    return card


class _Form:
    def __init__(self, screen: Screen, prefix: str, of: str | None) -> None:
        self.screen, self.prefix = screen, prefix
        self.passive = {"data_passive": True, "data_of": of}

    def text(self, name: str, value: str) -> Markup:
        return self.screen.text_input(
            f"{self.prefix}-{name}", self.screen.say(f"table.edit.{name}"), value, suggestions=(), **self.passive
        )

    def select(self, name: str, label: str, value: str, options: dict[str, str]) -> Markup:
        return self.screen.select(f"{self.prefix}-{name}", self.screen.say(label), value, options, **self.passive)

    def numbers(self, values: dict[str, Json]) -> Markup:
        fields = [
            self.screen.number_input(
                f"{self.prefix}-{name}",
                self.screen.say(f"table.number.{name}"),
                "" if value is None else value,
                inputmode="decimal" if name == "ability" else "numeric",
                **self.passive,
            )
            for name, value in values.items()
        ]
        return tag("div", fields, class_="h-ccg__numbers")

    def ticks(self, values: dict[str, bool]) -> Markup:
        say, checkbox = self.screen.say, self.screen.checkbox
        return _row(
            [
                checkbox(f"{self.prefix}-{each}", say(f"table.trait.{each}"), on, **self.passive)
                for each, on in values.items()
            ]
        )


def _typed_numbers(fields: Field, prefix: str, names: tuple[str, ...]) -> dict[str, int]:
    typed = {name: fields[f"{prefix}-{name}"] for name in names}
    return {name: entry.integer(0, LARGEST) for name, entry in typed.items() if entry.text(blank=True).strip()}


def _row(*content: Content) -> Markup:
    return tag("div", content, class_="h-row")
