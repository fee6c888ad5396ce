"""Add a figure to the map, and change its card."""

from __future__ import annotations

from itertools import count, product

from rules_py.calculators.field import Field
from rules_py.calculators.minis.reading.figures import MOST_FIGURES
from rules_py.calculators.minis.reading.positions import read_piece
from rules_py.formats.cards import stored_name
from rules_py.minis import Piece, Position, card_names, figure
from rules_py.minis.cards.figures import BOUNDS, MOST_ABILITIES, NAME_LENGTH, SIZES
from rules_py.minis.movement.footing import footing
from rules_py.minis.terrain.board import LONGEST_SIDE, Square, block
from rules_py.ruling import InputError, Json, Phrase
from rules_py.widgets.kit import Event, State
from rules_py.widgets.minis.battle_map import table
from rules_py.widgets.minis.battle_map.scenes import SIDES

#: The option in the list of cards for a card that the reader will type in.
OWN_CARD = "own"
NUMBERS = ("attack", "damage", "defense", "speed")
FLAGS = ("moved", "activated")


def sides_of(position: Position) -> list[str]:
    """The sides that a figure can join: those on the map, and the usual ones while there are fewer than two."""
    sides = list(dict.fromkeys(piece.side for piece in position.pieces))
    return sorted({*sides, *SIDES} if len(sides) < 2 else sides)


def add(state: State, event: Event) -> None:
    """Put a new figure on the square that was picked, or else near its side's edge, and select it."""
    position = table.position_of(state)
    if len(position.pieces) >= MOST_FIGURES:
        raise InputError("card", Phrase("map.add.full", limit=MOST_FIGURES))
    card, side = event.fields["card"].choice((*card_names(), OWN_CARD)), Field(event.value).choice(sides_of(position))
    taken = {piece.id for piece in position.pieces}
    id = next(id for number in count(1) if (id := f"{side.strip()[0].upper()}{number}") not in taken)
    entry: dict[str, Json] = {"id": id, "side": side, "at": [0, 0]}
    entry |= {} if card == OWN_CARD else {"card": stored_name(figure(card))}
    entry["at"] = list(_free_square(position, read_piece(Field(entry)), state["goal"]))
    state["figures"].append(entry)
    table.pick(state, id)
    state.update(tool="figures", note=["own" if card == OWN_CARD else "added", id])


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
        typed = given.text(MOST_ABILITIES * NAME_LENGTH, blank=True).replace(";", ",").split(",")
        entry[name] = [each.strip() for each in typed if each.strip()]
    elif name == "side":
        entry[name], state["target"] = given.choice(sides_of(table.position_of(state))), None
    else:
        entry[name] = given.choice(SIZES) if name == "size" else given.text(NAME_LENGTH, blank=True).strip()
    with given.blamed():
        check_standing(table.position_of(state), entry["id"])


def check_standing(position: Position, id: str) -> None:
    """Refuse to leave a figure on a pit."""
    piece = position.piece(id)
    if not piece.squares.isdisjoint(position.board.pits):
        raise InputError("figures", Phrase("map.figure.pit", name=position.name(piece)))


def remove(state: State, event: Event) -> None:
    """Take the selected figure off the map."""
    state["figures"] = [each for each in state["figures"] if each["id"] != state["selected"]]
    table.pick(state, None)
