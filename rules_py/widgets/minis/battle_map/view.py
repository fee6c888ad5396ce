"""The battle map's page: tools, the map, the findings, and the forms under them."""

from __future__ import annotations

from rules_py.markup import Content, Markup, tag
from rules_py.minis import Position, check_doors
from rules_py.minis.terrain.board import RUNS, named
from rules_py.pictures import battle
from rules_py.pictures.battle.samples import sample
from rules_py.widgets.kit import Screen, State
from rules_py.widgets.kit.board import FEATURE_NAMES, Mode, square_in_words, viewport, zoom_buttons
from rules_py.widgets.minis.battle_map import forms, table, tracing
from rules_py.widgets.minis.battle_map.findings import findings
from rules_py.widgets.minis.map_legend import legend

_BRUSHES = FEATURE_NAMES | {"eraser": "map.tool.eraser"}
_HINTS = {"edges": "map.hint.edges", "squares": "map.hint.squares"}
#: A map with more columns than this gets the widget's whole width.
_WIDE = 20


def view(state: State, screen: Screen) -> Markup:
    position, tool = table.position_of(state), state["tool"]
    mode: Mode = "figures" if tool == "figures" else "edges" if tool in RUNS else "squares"
    found = findings(position, state, screen)
    layers = found.under, battle.tokens(position, state["selected"], found.aims), found.over
    shown = state["target"] or state["selected"]
    alternative = f"{battle.described(position, screen.say, most=0)} {screen.announcement}"
    reveal = position.piece(shown).at if shown else None
    new = state["note"] == ["opened"]
    drawing = tracing.underlay(state, position.board)
    board = viewport(
        screen, position.board, alternative, layers, lit=found.lit, mode=mode, reveal=reveal, focus=new, drawing=drawing
    )
    report = _report(position, state, mode, screen)
    left = tag("div", _toolbar(tool, screen), _palette(tool, mode, screen), board, class_="h-battle__table")
    right = tag("div", report, found.text, id=f"{screen.id}-findings", class_="h-stack h-battle__findings")
    enemies = tag("div", found.enemies, class_="h-stack h-battle__enemies")
    adding = forms.adding(position, state, screen)
    wide = position.board.width > _WIDE
    return tag(
        "div",
        tag(
            "div",
            left,
            right,
            enemies,
            adding,
            class_="h-battle__main h-battle__main--wide" if wide else "h-battle__main",
        ),
        tracing.controls(state, screen),
        forms.forms(position, state, screen),
        legend(screen.say),
        class_="h-stack h-battle",
    )


def _toolbar(tool: str, screen: Screen) -> Markup:
    say, painting = screen.say, tool != "figures"
    modes = (
        screen.button(say("map.tool.figures"), "tool", "figures", aria_pressed=str(not painting).lower()),
        screen.button(say("map.tool.paint"), "tool", "wall_edges", aria_pressed=str(painting).lower()),
    )
    return tag("div", modes, screen.undo(), zoom_buttons(screen), class_="h-battle__toolbar h-no-print")


def _palette(tool: str, mode: Mode, screen: Screen) -> Markup:
    """The brushes. The element is always there, so that the map keeps its place among its siblings."""
    if mode == "figures":
        return tag("div", hidden=True)
    brushes = [
        screen.button((sample(kind), screen.say(label)), "tool", kind, aria_pressed=str(kind == tool).lower())
        for kind, label in _BRUSHES.items()
    ]
    hint = tag("p", screen.say("map.hint.eraser" if tool == "eraser" else _HINTS[mode]), class_="h-hint")
    return tag("div", tag("div", brushes, class_="h-battle__palette"), hint, class_="h-no-print")


def _report(position: Position, state: State, mode: Mode, screen: Screen) -> Content:
    """Tell what the last event did, where the findings do not. Only a door check is also shown."""
    say = screen.say
    match state["note"]:
        case ["look", [x, y]] if mode == "edges":
            screen.announcement = say("map.look.corner", corner=named((x, y)))
            if (x, y) in position.board:
                screen.announcement += " " + square_in_words(position, (x, y), say)
        case ["look", [x, y]]:
            screen.announcement = square_in_words(position, (x, y), say)
        case ["placed" | "added" | "own", id]:
            piece = position.piece(id)
            placed = say("map.picture.piece", name=position.name(piece), square=named(piece.at))
            screen.announcement = f"{placed} {screen.announcement}"
        case ["doors"]:
            return screen.verdict(check_doors(position).verdict)
    return None
