"""The small pieces that the table's views share."""

from __future__ import annotations

from collections.abc import Container, Sequence
from typing import Any

from rules_py.calculators.ccg.reading.steps import written
from rules_py.ccg import Action, Outcome, Table
from rules_py.ccg.effects.terms import Side, word
from rules_py.ccg.table.left_out import missed
from rules_py.ccg.table.tree import Place
from rules_py.language import Language
from rules_py.markup import Content, Markup, tag
from rules_py.ruling import Phrase, Step
from rules_py.widgets.kit import Screen


def side_mark(side: Side) -> Markup:
    """A disc for Light and a diamond for Dark, as in the pictures."""
    return Markup(f'<span class="h-ccg__mark h-ccg__mark--{side}" aria-hidden="true"></span>')


def act_button(screen: Screen, label: Content, action: Action, **attributes: Any) -> Markup:
    """A button that takes a step."""
    return screen.button(label, "do", written(action), **attributes)


def part_button(screen: Screen, action: Action, most: int | None) -> Markup:
    """A button that asks how much Force to activate or to lose, starting from the most."""
    return screen.button(screen.say(f"table.part.{action.do}"), "part", written(action.but(amount=most)), kind="quiet")


def text_button(screen: Screen, id: str, label: Content = None) -> Markup:
    """The button that opens a card's text."""
    return screen.button(label or screen.say("added.fold"), "text", id, data_text=id)


def left_out(screen: Screen, table: Table, concerned: Container[str] = ()) -> Markup | None:
    """What every answer ends with, in sight: the cards whose text is not wholly ours. Each leads to its pickers."""
    in_play = [each for each in table.ids.values() if isinstance(each, Place) or each.on or each.id in concerned]
    named = {each.card.id: each for each in in_play if each.card.text.unapplied or each.card.amended}
    steps = missed(each.card for each in named.values())
    if not steps:
        return None
    buttons = [text_button(screen, each.id, (side_mark(each.card.side), each.card.title)) for each in named.values()]
    hint = tag("p", screen.say("table.left_out.hint"), class_="h-no-print")
    summary = tag("summary", " ".join(map(screen.say, steps)))
    content = summary, hint, tag("div", buttons, class_="h-row h-no-print")
    return tag("details", content, class_="h-ccg__left-out", id=f"{screen.id}-left-out")


def way_button(screen: Screen, way: Outcome, where: str, *, show_where: bool) -> Markup:
    """A legal action with its kind and cost. Where the page already shows its destination, only a reader hears it."""
    place = tag("strong", where, " ", class_=None if show_where else "h-unseen")
    kind = tag("span", kind_of(way.before, way.action, screen.say), " ")
    label = tag("span", place, kind), tag("span", _cost_of(way, screen.say), class_="h-ccg__cost")
    return act_button(screen, label, way.action, class_="h-ccg__way", data_do=way.action.do, data_to=way.action.to)


def kind_of(table: Table, action: Action, say: Language) -> str:
    """The kind of an action, with whatever tells it from others of that kind to the same place."""
    kind = Phrase(f"ccg.do.{action.do}")
    helpers = [action.using] if action.using else action.cards[1:] if not action.transfer else []
    details: list[str | Phrase] = [table.name(id) for id in helpers]
    details += [Phrase(f"ccg.do.{action.via}")] if action.via else []
    details += [word(action.slot)] if action.slot else []
    return say("ccg.do.with_cards", kind=kind, cards=tuple(details)) if details else say(kind)


def explained(screen: Screen, steps: Sequence[Step], name: str, *, opened: bool = False, label: str = "") -> Markup:
    """Reasons that unfold."""
    summary = tag("summary", label or screen.say("table.why"))
    return tag("details", summary, screen.steps(steps), id=f"{screen.id}-{name}", open=opened)


def heading(screen: Screen, title: Content, name: str, close: Markup | None = None) -> Markup:
    """The panel's title, which takes the focus as it appears."""
    words = tag("p", title, class_="h-heading", id=f"{screen.id}-{name}", tabindex=-1, data_focus=True)
    return tag("div", words, close, class_="h-ccg__title")


def foot(screen: Screen, *buttons: Content) -> Markup:
    """The panel's last row, which stays in sight however much is above it."""
    return tag("div", buttons, class_="h-ccg__foot h-no-print", id=f"{screen.id}-foot")


def close_button(screen: Screen, act: str, value: str | None = None) -> Markup:
    """The cross that shuts the panel."""
    return screen.button("✕", act, value, kind="quiet", aria_label=screen.say("table.close"))


def number_of(table: Table, id: str) -> int:
    """A card's or location's number, for element ids: its own id may be any text."""
    return list(table.ids).index(id)


def _cost_of(way: Outcome, say: Language) -> str:
    if isinstance(way.action.destiny, int):
        return say("table.cost.destiny")
    return say("table.cost", cost=way.cost) if way.cost else say("table.cost.free")
