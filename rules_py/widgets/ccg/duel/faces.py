"""Our own drawing of a card: small, in the hand and on the table, and whole once it is tapped."""

from __future__ import annotations

from rules_py.ccg.cards.printed import Card, Location
from rules_py.ccg.effects.terms import SIDES, Side
from rules_py.language import Language
from rules_py.markup import Content, Markup, tag
from rules_py.play.duel import Game
from rules_py.ruling import Phrase
from rules_py.widgets.ccg.duel import texts
from rules_py.widgets.kit import Screen
from rules_py.widgets.kit.screen import capitalised

_TYPES = ("character", "weapon", "interrupt", "site")
#: Each number's sign, on a grid of 12 by 12.
_SIGNS = {
    "deploy": "M6 .5 11.5 6 6 11.5.5 6Z",
    "power": "M7.5 0 2 7h3.3L4.5 12 10 5H6.7Z",
    "ability": "m6 .3 1.7 4 4.3.3-3.3 2.8 1 4.2L6 9.3l-3.7 2.3 1-4.2L0 4.6l4.3-.3Z",
    "forfeit": "M6 .3 11 2v4c0 3-2.5 5-5 5.8C3.5 11 1 9 1 6V2Z",
    "destiny": "M6 .5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11Zm0 3a2.5 2.5 0 1 1 0 5 2.5 2.5 0 0 1 0-5Z",
}


def short(name: str) -> str:
    """A site's name without its planet, which all six share."""
    return name.rpartition(": ")[2]


def type_of(card: Card | Location) -> str:
    """Which of the four types of these decks it is."""
    return next(name for name in _TYPES if card.has(name))


def sign(name: str) -> Markup:
    """The sign of one of a card's numbers."""
    path = tag("path", d=_SIGNS[name])
    return tag("svg", path, viewBox="0 0 12 12", aria_hidden="true", class_="h-duel__sign")


def figure(name: str, amount: str | int, say: Language) -> Markup:
    """A number after its sign."""
    unseen = tag("span", f" {say(f'table.number.{name}')} ", class_="h-unseen")
    return tag("span", sign(name), unseen, amount, class_="h-duel__figure")


def icons(site: Location, side: Side, say: Language) -> Markup:
    """A side's Force icons."""
    label = f"{say(f'table.number.{side}_icons')} {site.icons(side)}"
    return tag(
        "span", [tag("i")] * site.icons(side), role="img", aria_label=label, data_side=side, class_="h-duel__icons"
    )


def small(card: Card | Location, copies: int, say: Language) -> Content:
    """What a card shows in a hand."""
    facts: Content = tag("span", say(f"duel.type.{type_of(card)}"))
    if isinstance(card, Location):
        facts = facts, tag("span", [icons(card, side, say) for side in SIDES], class_="h-duel__icons")
    elif card.fights:
        facts = [figure(name, say.write(getattr(card, name)), say) for name in ("deploy", "power", "ability")]
    return name(card, copies), tag("span", facts, class_="h-duel__facts")


def name(card: Card | Location, copies: int = 1) -> Markup:
    """A card's title, with how many of it lie together."""
    return tag("span", copies > 1 and tag("b", f"{copies}× "), short(card.name), class_="h-duel__name", lang="en")


def whole(game: Game, id: str, screen: Screen) -> Content:
    """Its title, all its numbers, and what its text does."""
    say, card = screen.say, game.cards[id]
    live, idle = texts.sorted_out(game, card)
    traits = [say(f"duel.type.{type_of(card)}")]
    traits += [say(f"duel.trait.{each}") for each in ("warrior", "used_interrupt", "lost_interrupt") if card.has(each)]
    title = tag("strong", card.uniqueness, card.name, lang="en"), " ", tag("span", " · ".join(traits), class_="h-hint")
    unused = _clauses(idle, say), card.text.unapplied > 0 and tag("p", say("added.left_out", count=card.text.unapplied))
    aside = tag("details", tag("summary", say("duel.card.idle")), unused, id=f"{screen.id}-idle-{id}")
    return tag("p", title), _numbers(card, say), _clauses(live, say), any(unused) and aside


def _numbers(card: Card | Location, say: Language) -> Markup:
    boxes: list[tuple[str, Content]]
    if isinstance(card, Location):
        boxes = [(f"{side}_icons", icons(card, side, say)) for side in SIDES]
    else:
        shown = _SIGNS if card.fights else ("destiny",)
        boxes = [(each, (sign(each), say.write(getattr(card, each)))) for each in shown]
    listed = [tag("div", tag("dt", say(f"duel.number.{each}")), tag("dd", value)) for each, value in boxes]
    return tag("dl", listed, class_="h-duel__numbers")


def _clauses(clauses: list[Phrase], say: Language) -> Content:
    return [tag("p", capitalised(words), ".", class_="h-duel__text") for words in map(say, clauses)]
