"""The locations in their rows, with each card inside whatever carries it."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from rules_py.ccg import Action, Outcome, Table
from rules_py.ccg.actions.drain import drain_amount, why_no_drain
from rules_py.ccg.effects.terms import SIDES, Side, word
from rules_py.ccg.judge.play import judge
from rules_py.ccg.table.control import has_control, has_presence
from rules_py.ccg.table.craft import is_landed, is_piloted
from rules_py.ccg.table.position import shield_against
from rules_py.ccg.table.state import Deed
from rules_py.ccg.table.text import changes
from rules_py.ccg.table.tree import Piece, Pile, Place
from rules_py.markup import Content, Markup, tag
from rules_py.pictures.ccg.table import emblem, kind_of
from rules_py.pictures.ccg.table_cards import facts, is_hit
from rules_py.widgets.ccg.ccg_table.parts import act_button, side_mark, way_button
from rules_py.widgets.kit import Screen

_DEEDS: dict[Deed, str] = {"moved": "table.did.moved", "reacted": "table.did.reacted"}
_DEEPEST = 5
_Thing = TypeVar("_Thing", Place, Piece)


@dataclass
class Board:
    """`ways` are the picked card's, by destination. `back` is the id that should get the focus back."""

    table: Table
    screen: Screen
    picked: Place | Piece | None
    ways: Mapping[str, list[Outcome]]
    back: str | None
    playing: bool
    parts: dict[Hashable, Markup]
    """What has been drawn of this table already."""

    def drawn(self) -> Markup:
        """The hands, each planet's locations, and the cards that have left play."""
        rows = [
            tag("ol", map(self._location, row), class_="h-ccg__planet", aria_label=row[0].planet)
            for row in self.table.rows
        ]
        return tag("div", self._pile("hand"), rows, self._pile("used"), self._pile("lost"), class_="h-ccg__board")

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {id: number for number, id in enumerate(self.table.ids)}

    def _location(self, place: Place) -> Markup:
        table, ways = self.table, self._ways_to(place)
        return tag(
            "li",
            self._once("name", place, self._place_name),
            self._cards(table.on(place.id)),
            self._once("standing", place, self._standing),
            ways,
            class_=f"h-ccg__place h-ccg__place--{'site' if place.card.has('site') else 'sky'}"
            + " h-ccg__place--open" * bool(ways)
            + " h-ccg__place--disputed" * (place is table.disputed()),
            data_place=place.id,
        )

    def _once(self, part: str, thing: _Thing, draw: Callable[[_Thing], Markup]) -> Markup:
        """A part that picking another card does not change is drawn once for each table."""
        screen = self.screen
        key = (part, thing.id, screen.say.code, screen.id, self.playing, thing is self.picked, thing.id == self.back)
        if key not in self.parts:
            self.parts[key] = draw(thing)
        return self.parts[key]

    def _place_name(self, place: Place) -> Markup:
        say, table = self.screen.say, self.table
        about = [kind_of(table, place, say), *([say("table.shielded")] if shield_against(table, "dark", place) else [])]
        icons = say("table.icons", light=place.card.light_icons, dark=place.card.dark_icons)
        counts = [tag("span", side_mark(side), place.card.icons(side)) for side in SIDES]
        return self._picker(
            place,
            tag("svg", emblem(place), viewBox="7 8 28 28", aria_hidden="true"),
            tag("span", tag("strong", table.name(place.id)), " ", tag("small", " · ".join(about))),
            tag("span", counts, class_="h-ccg__icons", role="img", aria_label=icons, title=icons),
            class_="h-ccg__place-name",
        )

    def _standing(self, place: Place) -> Markup:
        offer = self._offer(place)
        badges = list(self._badges(place, foretell=not offer and place is not self.table.disputed()))
        return tag("div", badges, offer, self._drain_texts(place), class_="h-ccg__standing") if badges else Markup()

    def _drain_texts(self, place: Place) -> list[Markup]:
        """Why a drain here takes another amount than the icons say."""
        say, table = self.screen.say, self.table
        return [
            tag("small", say(table.step("ccg.drain.amount:text", change=change.amount, text=change.line)))
            for side in SIDES
            if not why_no_drain(table, side, place)
            for change in changes(table, "drain", place, side)
        ]

    def _badges(self, place: Place, *, foretell: bool) -> Iterator[Markup]:
        """`foretell` asks for what a drain would take."""
        say, table = self.screen.say, self.table
        for side in SIDES:
            if has_control(table, side, place):
                yield _badge(say("tableau.controls", side=word(side)), side)
            elif has_presence(table, side, place):
                yield _badge(say("tableau.presence", side=word(side)), side)
            elif any(piece.card.side == side for piece in table.within(place.id)):
                yield _badge(say("tableau.no_presence", side=word(side)))
            if foretell and not why_no_drain(table, side, place):
                yield _badge(say("table.would_drain", amount=drain_amount(table, side, place)))
        if place is table.disputed():
            words = say("tableau.drain", amount=table.drain.amount) if table.drain else say("tableau.battle")
            yield tag("span", words, class_="h-ccg__badge h-ccg__badge--dispute")

    def _offer(self, place: Place) -> Markup | None:
        """The drain or battle that the phase allows here."""
        kind = {"control": "drain", "battle": "initiate_battle"}.get(self.table.phase or "")
        if not kind or not self.playing or not (outcome := judge(self.table, Action(kind, location=place.id))).legal:
            return None
        key = "table.drain" if kind == "drain" else "table.battle"
        words = self.screen.say(key, amount=outcome.amount or 0, cost=outcome.cost)
        label = words, tag("span", " ", self.table.name(place.id), class_="h-unseen")
        return act_button(self.screen, label, outcome.action, kind="primary", data_do=kind)

    def _cards(self, pieces: Iterable[Piece], depth: int = 0) -> Markup | None:
        cards = [self._card(piece, depth) for piece in sorted(pieces, key=lambda each: each.card.side == "dark")]
        return tag("ul", cards, class_="h-ccg__cards") if cards else None

    def _card(self, piece: Piece, depth: int) -> Markup:
        """Past a depth that no real cards reach, all that is inside stands side by side."""
        table, card = self.table, piece.card
        aboard = table.on(piece.id) if depth < _DEEPEST else table.within(piece.id) if depth == _DEEPEST else []
        hull = "enclosed" if card.has("enclosed") else "open" if card.is_craft else "bare"
        hull = ("gear" if card.is_gear else hull) + " h-ccg__card--hit" * is_hit(table, piece)
        content = self._once("name", piece, self._card_name), self._cards(aboard, depth + 1), self._ways_to(piece)
        return tag("li", content, class_=f"h-ccg__card h-ccg__card--{hull} h-ccg--{card.side}", data_card=piece.id)

    def _card_name(self, piece: Piece) -> Markup:
        say, table, card = self.screen.say, self.table, piece.card
        about = facts(table, piece, say) + [say(key) for deed, key in _DEEDS.items() if table.has(deed, piece.id)]
        if card.is_craft and piece.on and not is_piloted(table, piece):
            about.append(say("table.landed" if is_landed(table, piece) and not piece.slot else "table.unpiloted"))
        return self._picker(
            piece,
            tag("strong", side_mark(card.side), table.name(piece.id)),
            tag("span", f" {say(word(card.side))} ", class_="h-unseen"),
            tag("small", " · ".join(about)) if about else None,
            class_="h-ccg__card-name",
        )

    def _picker(self, thing: Place | Piece, *content: Content, class_: str) -> Markup:
        return self.screen.button(
            content,
            "pick",
            thing.id,
            class_=class_,
            id=f"{self.screen.id}-pick-{self._numbers[thing.id]}",
            aria_pressed="true" if thing is self.picked else "false",
            data_focus=thing.id == self.back and not self.table.losses,
        )

    def _ways_to(self, target: Place | Piece) -> Markup | None:
        name = self.table.name(target.id)
        legal = [
            way_button(self.screen, way, name, show_where=False) for way in self.ways.get(target.id, []) if way.legal
        ]
        return tag("div", legal, class_="h-ccg__ways h-no-print") if legal else None

    def _pile(self, pile: Pile) -> Markup | None:
        cards = self._cards(each for each in self.table.pieces if each.on is None and each.pile == pile)
        title = tag("p", self.screen.say(f"tableau.pile.{pile}"), class_="h-heading")
        return cards and tag("div", title, cards, class_="h-ccg__pile", data_pile=pile)


def _badge(words: str, side: Side | None = None) -> Markup:
    return tag("span", words, class_=f"h-ccg__badge h-ccg--{side}" if side else "h-ccg__badge")
