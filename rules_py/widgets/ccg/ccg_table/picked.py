"""The panel for the picked card or location: what it may do, and why not the rest."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping

from rules_py import ccg
from rules_py.ccg import Card, Outcome, Table
from rules_py.ccg.cards.printed import Capacity
from rules_py.ccg.effects.kinds import AddDestiny, Use
from rules_py.ccg.effects.terms import SIDES
from rules_py.ccg.effects.wording import sentence
from rules_py.ccg.judge.choices import at_location, exits
from rules_py.ccg.judge.play import judge
from rules_py.ccg.table.tree import Piece, Place
from rules_py.ccg.texts.traits import TEXT_TRAITS
from rules_py.language import Language
from rules_py.markup import Content, Markup, tag
from rules_py.ruling import Ruling, Step
from rules_py.widgets.ccg.ccg_table.parts import (
    close_button,
    heading,
    kind_of,
    left_out,
    number_of,
    side_mark,
    text_button,
    way_button,
)
from rules_py.widgets.kit import Screen

#: The traits that the form for a new card offers. A card's panel lists those that its text does not tell.
TRAITS = (
    "pilot", "warrior", "spy", "droid", "astromech", "jedi_master", "presence_icon", "enclosed", "nav_computer",
    "ship_docking", "tie", "like_starfighter",
    "reacts", "reacts_away", "calls_reacts", "may_drain", "may_battle", "cannot_move",
)  # fmt: skip


def ways_of(table: Table, piece: Piece) -> dict[str, list[Outcome]]:
    """The rulings on a card's ways, by destination. Those that lead off the table are under its own id."""
    leaving = [judge(table, action) for action in exits(table, piece)]
    return ccg.options(table, piece.id) | ({piece.id: leaving} if leaving else {})


def card_panel(table: Table, piece: Piece, ways: Mapping[str, list[Outcome]], screen: Screen) -> Content:
    """Where a card may go, why not elsewhere, and what is printed on it."""
    say, name = screen.say, table.name(piece.id)
    fights = piece.card.fights and piece.on
    rulings: list[Ruling] = [ccg.present_at(table, piece.id)]
    rulings += [ccg.piloted(table, piece.id)] if piece.card.is_craft and piece.on else []
    rulings += [ccg.defense_value(table, piece.id), ccg.forfeit_value(table, piece.id)] if fights else []
    printed = tag("p", " · ".join(_printed(piece.card, say)), class_="h-hint")
    effects = piece.card.text.effects
    text = tag("p", say(sentence(piece.card.name, *effects)), class_="h-hint") if effects else None
    told = [_told(screen, each) for each in rulings]
    adding = tag("p", text_button(screen, piece.id), class_="h-no-print")
    about = tag("details", tag("summary", say("table.about")), printed, text, adding, told)
    labelled = [(_destination(table, piece, id, say), way) for id in ways for way in ways[id]]
    hint = tag("p", say(_interrupt_hint(piece.card)), class_="h-hint") if piece.card.has("interrupt") else None
    screen.announcement = say("table.ways", card=name, count=sum(way.legal for _, way in labelled))
    title = _title(table, piece, (side_mark(piece.card.side), name), screen)
    choices = hint or _choices(labelled, number_of(table, piece.id), screen)
    return title, choices, about, left_out(screen, table, [piece.id])


def _interrupt_hint(card: Card) -> str:
    results = {type(use.result) for use in card.effects(Use)}
    if AddDestiny in results:
        return "table.hint.interrupt.destiny"
    return "table.hint.interrupt" if results else "table.hint.interrupt.unread"


def location_panel(table: Table, place: Place, screen: Screen) -> Content:
    """Who holds a location and how strongly, and what may be done there."""
    say, name = screen.say, table.name(place.id)
    labelled = []
    for action in at_location(table, place):
        deep_space = None if action.parsec is None else say("table.deep_space", parsec=action.parsec)
        labelled.append((deep_space or table.name(action.to or place.id), judge(table, action)))
    sides = [side for side in SIDES if any(piece.card.side == side for piece in table.within(place.id))]
    asks = ccg.presence, ccg.controls, ccg.power, ccg.battle_destiny_ability
    rulings = [ask(table, side, place.id) for side in sides for ask in asks]
    rulings = rulings or [ccg.presence(table, side, place.id) for side in SIDES]
    screen.announcement = " ".join(say(ruling.verdict) for ruling in rulings[:2])
    told, choices = [_told(screen, each) for each in rulings], _choices(labelled, number_of(table, place.id), screen)
    body = (choices, told) if any(way.legal for _, way in labelled) else (told, choices)
    adding = tag("p", text_button(screen, place.id), class_="h-no-print")
    return _title(table, place, name, screen), body, left_out(screen, table), adding


def _destination(table: Table, piece: Piece, id: str, say: Language) -> str:
    if id == piece.id:
        return say("tableau.pile.lost")
    other = table.cards.get(id)
    boards = other and other.card.is_craft and other.card.side == piece.card.side and not piece.card.is_gear
    return say("table.edit.aboard", craft=table.name(id)) if boards else table.name(id)


def _title(table: Table, thing: Place | Piece, words: Content, screen: Screen) -> Markup:
    return heading(screen, words, f"title-{number_of(table, thing.id)}", close_button(screen, "pick", thing.id))


def _told(screen: Screen, ruling: Ruling) -> Markup:
    return tag("details", tag("summary", screen.say(ruling.verdict)), screen.steps(ruling.steps), class_="h-ccg__told")


def _choices(labelled: list[tuple[str, Outcome]], number: int, screen: Screen) -> Content:
    """The legal ways as buttons. With none, the reasons that stop most of the others come first."""
    say = screen.say
    legal = [way_button(screen, way, where, show_where=True) for where, way in labelled if way.legal]
    refused = [(where, way) for where, way in labelled if not way.legal]
    reasons = Counter(() if legal else (step for _, way in refused for step in way.reasons))
    shared = [step for step, count in reasons.items() if 2 * count > len(refused)]
    rest = _refusals(refused, screen)
    summary = tag("summary", say("table.why_not" if legal else "table.why_none", count=len(refused)))
    return (
        tag("div", legal, class_="h-ccg__ways") if legal else tag("p", say("table.stuck")),
        screen.steps(shared),
        tag("details", summary, tag("ul", rest, class_="h-ccg__refusals"), id=f"{screen.id}-not-{number}")
        if rest
        else None,
    )


def _refusals(refused: list[tuple[str, Outcome]], screen: Screen) -> list[Markup]:
    """Ways that are refused for the very same reasons are listed together."""
    alike: dict[tuple[str, tuple[Step, ...]], list[str]] = {}
    for where, way in refused:
        alike.setdefault((kind_of(way.before, way.action, screen.say), way.reasons), []).append(where)
    return [
        tag("li", tag("p", tag("strong", ", ".join(places)), " · ", kind), screen.steps(steps))
        for (kind, steps), places in alike.items()
    ]


def _printed(card: Card, say: Language) -> Iterator[str]:
    names = "deploy", "forfeit", "power", "ability", "armor", "maneuver", "landspeed", "hyperspeed"
    figures = {name: "*" if name in card.starred else getattr(card, name) for name in names}
    figures |= dict(zip(Capacity._fields, card.capacity, strict=True))
    for name, figure in figures.items():
        if figure:
            yield say("table.figure", name=say(f"table.number.{name}"), figure=figure)
    yield from (say(f"table.trait.{trait}") for trait in TRAITS if card.has(trait) and trait not in TEXT_TRAITS)
