"""Add a figure to the map, and change its card."""

from __future__ import annotations

from itertools import count, product

from rules_py.calculators.field import Field
from rules_py.calculators.minis.reading.figures import MOST_FIGURES, written_details
from rules_py.calculators.minis.reading.positions import read_piece
from rules_py.minis import Figure, Piece, Position
from rules_py.minis.cards.figures import BOUNDS, NAME_LENGTH, SIZES
from rules_py.minis.movement.footing import footing
from rules_py.minis.terrain.board import LONGEST_SIDE, Square, block
from rules_py.ruling import InputError, Json, Phrase
from rules_py.widgets.kit import Event, State, Store
from rules_py.widgets.minis import ability_finder, finder, own_cards
from rules_py.widgets.minis.battle_map import table
from rules_py.widgets.minis.battle_map.scenes import SCENES, SIDES, scene
from rules_py.widgets.minis.details import kept
from rules_py.widgets.minis.stat_cards import figure_data, typed_abilities

NUMBERS = ("attack", "damage", "defense", "speed", "force")
FLAGS = ("moved", "activated", "commander")


def sides_of(position: Position) -> list[str]:
    """The sides that a figure can join: those on the map, and the usual ones while there are fewer than two."""
    sides = list(dict.fromkeys(piece.side for piece in position.pieces))
    return sorted({*sides, *SIDES} if len(sides) < 2 else sides)


def offer(state: State, event: Event, store: Store) -> None:
    """Make a card the one to add. With none, it is a blank one, which the reader will type in."""
    state["offered"] = {} if event.value is None else figure_data(finder.picked(event, own_cards.shelved(store)))


def add(state: State, event: Event, store: Store) -> None:
    """Put a new figure on the square that was picked, or else near its side's edge, and select it."""
    side = Field(event.value).choice(sides_of(table.position_of(state)))
    id = _put(state, kept.informed(state["offered"], store), side)
    state.update(tool="figures", tentative=True, note=["added" if state["offered"] else "own", id])


def showing(figure: Json) -> Json:
    """The question of the first ready map, with this figure in place of the one that is shooting."""
    state = table.opened(Field(scene(SCENES[0])))
    shooter = table.entry(state, state["selected"])
    state["figures"].remove(shooter)
    table.pick(state, _put(state | {"goal": shooter["at"]}, figure, shooter["side"]))
    return table.question(state)


def _put(state: State, figure: Json, side: str) -> str:
    position = table.position_of(state)
    if len(position.pieces) >= MOST_FIGURES:
        raise InputError("card", Phrase("map.add.full", limit=MOST_FIGURES))
    taken = {piece.id for piece in position.pieces}
    id = next(id for number in count(1) if (id := f"{side.strip()[0].upper()}{number}") not in taken)
    entry: dict[str, Json] = {"id": id, "side": side, "at": [0, 0]} | figure
    entry["at"] = list(_free_square(position, read_piece(Field(entry)), state["goal"]))
    state["figures"].append(entry)
    table.pick(state, id)
    return id


def _free_square(position: Position, piece: Piece, wanted: Square | None) -> Square:
    board = position.board
    x, y = wanted or (0 if piece.side == sides_of(position)[0] else board.width, board.height // 2)
    ground = footing(board.walls, frozenset(board.pits), piece.span, False)
    squares = sorted(product(range(board.width), range(board.height)), key=lambda at: abs(at[0] - x) + abs(at[1] - y))
    for at in squares:
        if ground.fits(at, piece.span) and position.occupants.keys().isdisjoint(block(at, piece.span)):
            return at
    raise InputError("card", Phrase("map.add.no_room"))


def edit(state: State, event: Event) -> None:
    """Take one control of the selected figure's card."""
    if state["selected"] is None:
        return
    name, entry = event.value, table.entry(state, state["selected"])
    given = event.fields[name]
    if name in ("x", "y"):
        entry["at"]["xy".index(name)] = given.integer(0, LONGEST_SIDE - 1)
    elif name in NUMBERS:
        entry[name] = given.integer(*BOUNDS[name]) if given.text(blank=True).strip() else None
    elif name in FLAGS:
        entry[name] = given.boolean()
    elif name == "abilities":
        entry |= ability_finder.filed(typed_abilities(given), _selected(state))
    elif name == "side":
        entry[name], state["target"] = given.choice(sides_of(table.position_of(state))), None
    else:
        entry[name] = given.choice(SIZES) if name == "size" else given.text(NAME_LENGTH, blank=True).strip()
    _replace(state, kept.fitted(entry))
    with given.blamed():
        check_standing(table.position_of(state), entry["id"])


def give(state: State, event: Event) -> None:
    """Give the selected figure the ability that was picked."""
    if state["selected"]:
        table.entry(state, state["selected"]).update(ability_finder.added(_selected(state), event))


def fill_in(state: State, event: Event, store: Store) -> None:
    """Take a detail of the selected figure's card, for every figure of that card."""
    if state["selected"] is None:
        return
    from rules_py.widgets.minis.details import pickers  # most cards leave nothing open

    own = table.entry(state, state["selected"])
    details = written_details(pickers.changed(_selected(state), event, store))
    for entry in [each for each in state["figures"] if each is own or each.get("card", "") == own.get("card")]:
        _replace(state, kept.fitted(entry | {"details": details}))


def _selected(state: State) -> Figure:
    return table.position_of(state).piece(state["selected"]).figure


def _replace(state: State, entry: dict[str, Json]) -> None:
    state["figures"] = [entry if each["id"] == entry["id"] else each for each in state["figures"]]


def check_standing(position: Position, id: str) -> None:
    """Refuse to leave a figure on a pit."""
    piece = position.piece(id)
    if not piece.squares.isdisjoint(position.board.pits):
        raise InputError("figures", Phrase("map.figure.pit", name=position.name(piece)))


def remove(state: State, event: Event) -> None:
    """Take the selected figure off the map."""
    state["figures"] = [each for each in state["figures"] if each["id"] != state["selected"]]
    table.pick(state, None)
