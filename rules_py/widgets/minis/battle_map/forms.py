"""The forms under the map: the selected figure and its card, adding a figure, and the map as a whole.

The list of figures is cached: it seldom changes, and writing it would take longer than the rules do.
"""

from __future__ import annotations

from functools import lru_cache

from rules_py.calculators.field import Field
from rules_py.calculators.minis.reading.figures import read_figure
from rules_py.language import Language
from rules_py.markup import Content, Markup, join, tag
from rules_py.minis import READY_MAPS, Piece, Position
from rules_py.widgets.kit import Screen, State
from rules_py.widgets.minis import ability_finder, finder
from rules_py.widgets.minis.battle_map.figures import sides_of
from rules_py.widgets.minis.battle_map.scenes import SIDES
from rules_py.widgets.minis.details import offered_pickers

_SIZES = {"medium": "map.size.medium", "large": "map.size.large", "huge": "map.size.huge"}
_NUMBERS = {
    "attack": "map.card.attack",
    "damage": "map.card.damage",
    "defense": "map.card.defense",
    "speed": "map.card.speed",
    "force": "cards.force",
}
_SCENES = ("map.scene.outpost", "map.scene.cantina", "map.scene.canyon", "map.scene.hangar")


def forms(position: Position, state: State, screen: Screen) -> Markup:
    """The selected figure and the map as a whole, side by side where there is room."""
    return tag("div", _figure(position, state, screen), _map(position, screen), class_="h-columns h-no-print")


def adding(position: Position, state: State, screen: Screen) -> Markup:
    """The row that adds a figure. On a phone it comes up under the map when it is likely to be wanted."""
    say, offered = screen.say, state["offered"]
    name = read_figure(Field(offered)).name if offered else say("finder.own.card")
    if (state["note"] or [None])[0] == "offered":
        screen.announcement = say("map.add.offered", name=name)
    buttons = [
        screen.button(f"+ {label}", "add", side, aria_label=said, title=said, data_repeats=True)
        for side, label in _sides(position).items()
        for said in [say("map.add", name=name, side=label)]
    ]
    blank = bool(offered) and screen.button(say("cards.type_in"), "card", kind="quiet")
    row = finder.box(screen, "card", say("map.add.card")), _row(tag("strong", name), buttons), blank
    return tag("div", row, class_="h-no-print h-battle__add" + (" h-battle__add--wanted" if is_adding(state) else ""))


def is_adding(state: State) -> bool:
    """Whether the reader is likely to add a figure next."""
    just_now = state["note"] in (["added", state["selected"]], ["offered", True])
    return bool(state["goal"] or not state["selected"] or just_now)


def _figure(position: Position, state: State, screen: Screen) -> Markup:
    say = screen.say
    names = tuple((piece.id, position.name(piece)) for piece in position.pieces)
    chooser = _chooser(say, screen.id, names, state["selected"] or "")
    if state["selected"] is None:
        return tag("div", _row(chooser), class_="h-panel h-stack")
    piece = position.piece(state["selected"])
    flags = (
        screen.checkbox("moved", say("map.card.moved"), piece.figure.moved, data_act="edit"),
        screen.checkbox("activated", say("map.card.activated"), piece.activated, data_act="edit"),
    )
    fresh = (state["note"] or [None])[0] == "own"
    card = _folded(say("map.card"), _card(position, piece, screen, fresh), open=fresh, id=f"{screen.id}-own-card")
    details = offered_pickers(screen, "figure", piece.figure)
    remove = screen.button(say("map.remove"), "remove")
    return tag("div", _row(chooser, remove), tag("div", _row(flags), details, card), class_="h-panel h-stack")


def _card(position: Position, piece: Piece, screen: Screen, fresh: bool) -> Content:
    say, figure = screen.say, piece.figure
    edit = {"data_act": "edit", "data_of": piece.id}
    numbers = [
        screen.number_input(name, say(label), "" if number is None else number, **edit)
        for name, label in _NUMBERS.items()
        for number in [getattr(figure, name)]
    ]
    sizes = {size: say(label) for size, label in _SIZES.items()}
    abilities = ", ".join(figure.abilities + figure.powers)
    return (
        _row(screen.text_input("name", say("map.card.name"), figure.name, data_focus=fresh, **edit)),
        _row(numbers),
        _row(screen.text_input("abilities", say("map.card.abilities"), abilities, **edit)),
        ability_finder.box(screen, "ability"),
        screen.checkbox("commander", say("cards.commander"), figure.commander, data_act="edit"),
        _row(
            screen.select("size", say("map.card.size"), figure.size, sizes, data_act="edit"),
            screen.select("side", say("map.side"), piece.side, _sides(position), data_act="edit"),
        ),
        _row(
            screen.number_input("x", say("map.card.x"), piece.at[0], **edit),
            screen.number_input("y", say("map.card.y"), piece.at[1], **edit),
        ),
    )


@lru_cache(maxsize=4)
def _chooser(say: Language, id: str, names: tuple[tuple[str, str], ...], selected: str) -> Markup:
    options = {"": say("map.nobody"), **dict(names)}
    return Screen(say, id).select("selected", say("map.selected"), selected, options, data_act="select")


def _map(position: Position, screen: Screen) -> Markup:
    say, board = screen.say, position.board
    scenes = [screen.button(say(label), "scene", name) for name, label in zip(READY_MAPS, _SCENES, strict=True)]
    size = (
        screen.number_input("width", say("map.width"), board.width, data_passive=True),
        screen.number_input("height", say("map.height"), board.height, data_passive=True),
        screen.button(say("map.resize"), "resize"),
    )
    files = (
        screen.download(say("map.save"), "map"),
        screen.file_input("file", say("map.open"), "file", ".json,application/json"),
        screen.button(say("map.clear"), "clear"),
    )
    doors = screen.button(say("map.doors"), "doors") if board.closed_doors or board.open_doors else None
    folded = join(
        _folded(say("map.scenes"), _row(scenes), id=f"{screen.id}-scenes"),
        _folded(say("map.more_tools"), (_row(size), _row(files)), id=f"{screen.id}-map-tools"),
    )
    return tag("div", _row(screen.share(), doors), tag("div", folded), class_="h-panel h-stack")


def _sides(position: Position) -> dict[str, str]:
    return {side: side.upper() if side in SIDES else side for side in sides_of(position)}


def _folded(title: str, content: Content, **attributes: object) -> Markup:
    return tag("details", tag("summary", title), tag("div", content, class_="h-stack"), **attributes)


def _row(*content: Content) -> Markup:
    return tag("div", *content, class_="h-row")
