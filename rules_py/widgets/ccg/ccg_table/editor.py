"""The forms for setting up a position. `edits` does what they ask."""

from __future__ import annotations

from rules_py.calculators.ccg.reading.position import written_table
from rules_py.ccg import Table
from rules_py.ccg.cards.printed import Card
from rules_py.ccg.effects.terms import PHASES, SIDES, word
from rules_py.ccg.table.capacity import slots_for
from rules_py.ccg.table.tree import Piece, Place
from rules_py.markup import Content, Markup, tag
from rules_py.ruling import Json
from rules_py.widgets.ccg import finder
from rules_py.widgets.ccg.ccg_table import own_cards
from rules_py.widgets.ccg.ccg_table.parts import close_button, heading, number_of, text_button
from rules_py.widgets.kit import Screen, State

IN_HAND = ""
#: The options for a card off the table. No id is blank, so none of them is an id.
PILES = {IN_HAND: "hand", " ": "used", "  ": "lost"}


def forms(table: Table, screen: Screen) -> Markup:
    """Add locations and cards, known or by their numbers, and say whose turn it is."""
    say = screen.say
    return tag(
        "div",
        tag("p", say("table.edit.hint"), class_="h-hint"),
        finder.box(screen, "location", say("table.edit.add_location")),
        tag(
            "div",
            _where("where", table, screen),
            finder.box(screen, "card", say("table.edit.add_card")),
            class_="h-ccg__adding",
        ),
        tag("div", _own_card(table, screen), _own_location(screen)),
        _turn(table, screen),
        _row(
            screen.button(say("table.edit.done"), "editing", kind="primary"),
            screen.button(say("table.edit.clear"), "clear"),
        ),
        class_="h-panel h-stack h-no-print",
    )


def panel(table: Table, thing: Place | Piece | None, state: State, screen: Screen) -> Content:
    """Move, change or remove what is picked."""
    say, added = screen.say, state.get("said")
    if thing is None:
        screen.announcement = say("table.edit.added", card=added) if added else ""
        return tag("p", screen.announcement) if added else None, tag("p", say("table.edit.pick"), class_="h-hint")
    title = f"title-{number_of(table, thing.id)}"
    controls = (
        _card_controls(table, thing, screen) if isinstance(thing, Piece) else _place_controls(table, thing, screen)
    )
    remove = screen.button(say("table.edit.remove"), "edit.remove")
    close = close_button(screen, "pick", thing.id)
    card = entry_of(written_table(table, state["start"]), thing.id)["card"]
    own = _own_numbers(thing, card, screen) if own_cards.is_own(card) else None
    buttons = _row(controls, remove, text_button(screen, thing.id))
    return heading(screen, table.name(thing.id), title, close), buttons, own


def entry_of(position: Json, id: str) -> Json:
    """A card's or a location's own part of a written position."""
    return next(entry for row in (*position["locations"], position["cards"]) for entry in row if entry["id"] == id)


def _row(*content: Content) -> Markup:
    return tag("div", content, class_="h-row")


def _sides(screen: Screen) -> dict[str, str]:
    return {side: screen.say(word(side)) for side in SIDES}


def _spots(table: Table, screen: Screen, card: Card | None = None) -> dict[str, str]:
    """Where a card could be put: in a pile, at a location, aboard a craft, or for a weapon on its bearer."""
    spots = {option: screen.say(f"tableau.pile.{pile}") for option, pile in PILES.items()}
    spots |= {id: table.name(id) for id in table.places}
    for piece in filter(lambda each: each.on, table.pieces):
        name, bears = (
            table.name(piece.id),
            piece.card.fights and (not card or (card.is_gear and card.suits(piece.card))),
        )
        if piece.card.is_craft and (bears or not (card and card.is_gear)):
            spots[piece.id] = screen.say("table.edit.aboard", craft=name)
        elif bears:
            spots[piece.id] = screen.say("table.edit.borne", card=name)
    return spots


def _where(name: str, table: Table, screen: Screen) -> Markup:
    return screen.select(name, screen.say("table.edit.put"), IN_HAND, _spots(table, screen), data_passive=True)


def _turn(table: Table, screen: Screen) -> Markup:
    say = screen.say
    phases: dict[str, str] = {phase: say(word(phase)) for phase in PHASES}
    piles = [
        screen.number_input(
            f"force-{side}", say("table.edit.force", side=word(side)), table.force.get(side, ""), data_act="edit.turn"
        )
        for side in SIDES
    ]
    return _row(
        screen.select("turn", say("table.edit.turn"), table.turn or "", _sides(screen), data_act="edit.turn"),
        screen.select("phase", say("table.edit.phase"), table.phase or "", phases, data_act="edit.turn"),
        piles,
    )


def _own_card(table: Table, screen: Screen) -> Markup:
    adding = _row(_where("own-where", table, screen), screen.button(screen.say("table.edit.add_own"), "edit.own_card"))
    return _folded(screen.say("table.edit.own_card"), own_cards.card_form(screen, "own", {}), adding)


def _own_location(screen: Screen) -> Markup:
    adding = _row(screen.button(screen.say("table.edit.add_own_location"), "edit.own_location"))
    return _folded(screen.say("table.edit.own_location"), own_cards.location_form(screen, "site", {}), adding)


def _own_numbers(thing: Place | Piece, card: Json, screen: Screen) -> Markup:
    form = own_cards.card_form if isinstance(thing, Piece) else own_cards.location_form
    saving = _row(screen.button(screen.say("table.edit.save"), "edit.change", kind="primary"))
    return _folded(screen.say("table.edit.change"), form(screen, "mine", card, thing.id), saving)


def _folded(title: str, *content: Content) -> Markup:
    return tag("details", tag("summary", title), tag("div", content, class_="h-stack"))


def _card_controls(table: Table, piece: Piece, screen: Screen) -> Content:
    say, card = screen.say, piece.card
    spots = {id: name for id, name in _spots(table, screen, card).items() if id != piece.id}
    spot = piece.on or next(option for option, pile in PILES.items() if pile == piece.pile)
    controls = [screen.select("spot", say("table.edit.where"), spot, spots, data_act="edit.move")]
    if (craft := table.cards.get(piece.on or "")) and not card.is_gear:
        slots: dict[str, str] = {slot: say(word(slot)) for slot in slots_for(craft.card, card)}
        controls.append(screen.select("slot", say("table.edit.slot"), piece.slot or "", slots, data_act="edit.slot"))
    elif piece.on and card.has("vehicle") and not card.has("mount"):
        controls.append(screen.checkbox("crashed", say("tableau.crashed"), piece.crashed, data_act="edit.mark"))
    elif piece.on and card.has("spy"):
        controls.append(
            screen.checkbox("undercover", say("tableau.undercover"), piece.undercover, data_act="edit.mark")
        )
    return controls


def _place_controls(table: Table, place: Place, screen: Screen) -> Content:
    say = screen.say
    row = next(row for row in table.rows if place in row)
    controls = [
        screen.button(say(key), "edit.shift", step)
        for key, step in (("table.edit.up", -1), ("table.edit.down", 1))
        if 0 <= row.index(place) + step < len(row)
    ]
    if place.card.planet is None and table.rows[1:]:
        planets = {each[0].id: each[0].planet for each in table.rows}
        controls.append(screen.select("planet", say("table.edit.planet"), row[0].id, planets, data_act="edit.planet"))
    if place.card.is_station:
        systems = [each for each in table.places.values() if each.card.is_planet]
        orbits = {"": say("table.deep_space", parsec=place.parsec or 0), **{id: table.name(id) for id, *_ in systems}}
        controls.append(
            screen.select("orbit", say("table.edit.orbit"), place.orbits or "", orbits, data_act="edit.orbit")
        )
    return controls
