"""One CCG card's view: its numbers, what we apply of its text, how much we do not, and where to take it."""

from __future__ import annotations

from collections.abc import Iterator

from rules_py.calculators.ccg.card import explained, read_any
from rules_py.calculators.field import Field
from rules_py.ccg.cards import pool
from rules_py.ccg.cards.listings import Listing
from rules_py.ccg.cards.printed import UNLIMITED, Card, Location
from rules_py.formats import share
from rules_py.language import Language
from rules_py.markup import Content, Markup, tag
from rules_py.ruling import Json
from rules_py.widgets.ccg import finder
from rules_py.widgets.ccg.added import kept, pickers
from rules_py.widgets.ccg.ccg_table.scenes import ON_TABLE
from rules_py.widgets.kit import Screen
from rules_py.widgets.kit.screen import capitalised

_PRINTED = {
    "character": ("deploy", "power", "ability", "forfeit"),
    **dict.fromkeys(("starship", "vehicle"), ("deploy", "power", "forfeit")),
}
#: Those that only some cards have.
_OPTIONAL = ("armor", "maneuver", "defense_value", "landspeed", "hyperspeed")
_TRAITS = (
    "pilot", "warrior", "spy", "droid", "astromech", "presence_icon", "enclosed", "nav_computer", "interior",
    "exterior", "docking_bay",
)  # fmt: skip


def view(shown: Json, draft: Json, screen: Screen) -> Markup:
    """A card, as the finder's link gives it."""
    say, card, listing = screen.say, read_any(Field(shown)), pool.find(shown["card"])
    ruling, addition = explained(card), kept.addition_of(shown)
    screen.result, screen.announcement = ruling.result, say(ruling.verdict)
    front = _heading(listing, say), _numbers(listing, say), _traits(card, say), _standing(card, say)
    applied = pickers.applied(card, addition, screen) or tag("p", say("added.nothing"), class_="h-hint")
    text: list[Content] = [tag("section", tag("h3", say("added.applied")), _slots(card, say), applied)]
    if listing.category in ON_TABLE and listing.category != "interrupt":
        summary, form = tag("summary", say("added.fold")), pickers.form(card, addition, draft, screen)
        text.append(tag("div", tag("details", summary, form, id=f"{screen.id}-adding"), class_="h-details h-no-print"))
    return tag(
        "div",
        tag("div", front, class_="h-stack h-result"),
        tag("div", text, class_="h-stack h-card__text"),
        tag("div", _to_table(listing, shown, say), screen.share(), class_="h-row h-ccg__onward h-no-print"),
        class_=f"h-card h-ccg--{card.side}",
    )


def _heading(card: Listing, say: Language) -> Markup:
    about = f"{say(f'finder.ccg.type.{card.category}')} · {finder.origin(card, say)} · {card.id}"
    name = tag("h2", card.uniqueness, card.title, class_="h-heading", lang="en"), tag("p", about, class_="h-hint")
    return tag("div", tag("div", name), finder.destiny(card, say), class_="h-card__heading")


def _numbers(listing: Listing, say: Language) -> Content:
    boxes = [
        tag("div", tag("dt", say(f"table.number.{name}")), tag("dd", number)) for name, number in _figures(listing, say)
    ]
    return boxes and tag("dl", boxes, class_="h-card__numbers h-ccg__figures")


def _figures(listing: Listing, say: Language) -> Iterator[tuple[str, str | int]]:
    card = listing.card
    if isinstance(card, Location):
        numbers = {name: getattr(card, name) for name in ("light_icons", "dark_icons", "parsec", "hyperspeed")}
        yield from ((name, number) for name, number in numbers.items() if number is not None)
        return
    usual = {"landspeed"} if not card.has("vehicle") else set()
    optional = (name for name in _OPTIONAL if (getattr(card, name) or name in card.starred) and name not in usual)
    printed = _PRINTED.get(listing.category) or (name for name in ("deploy", "forfeit") if getattr(card, name))
    yield from ((name, finder.figure(card, name, say)) for name in (*printed, *optional))


def _traits(card: Card | Location, say: Language) -> Content:
    words = [say(f"table.trait.{trait}") for trait in _TRAITS if card.has(trait)]
    return words and tag("p", " · ".join(words), class_="h-hint")


def _standing(card: Card | Location, say: Language) -> Markup:
    left = card.text.unapplied
    words = say("added.left_out", count=left) if left else say("added.whole.yours" if card.amended else "added.whole")
    lines = [tag("p", tag("span", "✕" if left else "✓", aria_hidden="true"), words, data_good=not left)]
    if left and isinstance(card, Card) and card.starred:
        lines.append(tag("p", tag("span", finder.STAR, aria_hidden="true"), say("added.starred")))
    return tag("div", lines, class_="h-card__standing")


def _slots(card: Card | Location, say: Language) -> Content:
    """A craft's capacity and permanent pilots are text too."""
    if not isinstance(card, Card):
        return None
    counts = {name: "∞" if count == UNLIMITED else count for name, count in card.capacity._asdict().items() if count}
    told = [say("table.figure", name=say(f"table.number.{name}"), figure=count) for name, count in counts.items()]
    told += [f"{say('tableau.permanent')}, {say('tableau.ability', ability=card.ability)}"] * bool(
        card.permanent_pilots
    )
    line = " · ".join(told)
    return told and tag("div", tag("p", capitalised(line)), class_="h-added__entry")


def _to_table(card: Listing, shown: Json, say: Language) -> Content:
    if card.category not in ON_TABLE:
        return None
    href = share.address("ccg/table/", "ccg_table", {"add": shown if len(shown) > 1 else shown["card"]})
    return tag("a", say("added.to_table"), href=href, class_="h-button")
