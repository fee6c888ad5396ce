"""Tracing a real map from a picture of it.

The picture never reaches Python. The gesture `tracing` straightens it, keeps it in the browser, and sends `trace`, with
its `id`, the map's `width` and `height`, and whether to start `anew`.
"""

from __future__ import annotations

from rules_py.markup import Markup, join, tag
from rules_py.minis import Board
from rules_py.minis.terrain.board import LONGEST_SIDE
from rules_py.pictures.battle.ground import CELL, MARGIN, RIM
from rules_py.widgets.kit import Screen, State

MEGABYTES, MEGAPIXELS = 40, 110
#: The size of the game's printed maps.
USUAL_SIZE = {"columns": 34, "rows": 22}
_CORNERS = ("top_left", "top_right", "bottom_right", "bottom_left")
_TROUBLES = ("unreadable", "large", "small", "absent", "unsaved")


def underlay(state: State, board: Board) -> dict[str, object]:
    """The attributes by which the map's picture shows the reader's own under its floor."""
    if not state["picture"]:
        return {}
    place = f"{100 * MARGIN / (MARGIN + RIM):g}%"
    size = " ".join(f"{100 * side * CELL / (side * CELL + MARGIN + RIM):.3f}%" for side in (board.width, board.height))
    return {
        "data_picture": state["picture"],
        "data_shown": not state["veiled"],
        "style": f"--h-floor:{place} {place}/{size}",
    }


def controls(state: State, screen: Screen) -> Markup:
    """The ways to start a map of one's own, and what can be done with its picture."""
    say = screen.say
    chooser = tag("input", type="file", accept="image/*", name="picture", data_free=True, class_="h-unseen")
    buttons = [tag("label", chooser, say("map.trace.open"), class_="h-button", id=f"{screen.id}-picture")]
    if state["picture"]:
        buttons += [
            screen.button(say("map.trace.show" if state["veiled"] else "map.trace.hide"), "veil"),
            tag("button", say("map.trace.adjust"), type="button", class_="h-button", data_adjust=True),
            screen.button(say("map.trace.remove"), "untrace"),
        ]
    buttons.append(screen.button(say("map.scene.empty"), "scene", "empty"))
    limits = {"megabytes": MEGABYTES, "megapixels": MEGAPIXELS}
    troubles = [
        tag("p", say(f"map.trace.{name}", **limits), class_="h-notice", data_trouble=name, hidden=True)
        for name in _TROUBLES
    ]
    opening = tag("p", say("map.trace.opening"), class_="h-hint", data_trouble="opening", hidden=True)
    kept = {"id": f"{screen.id}-troubles", "class_": "h-tracing__troubles", "aria_live": "polite", "data_keep": True}
    return tag(
        "div",
        tag("div", buttons, class_="h-row"),
        tag("div", opening, troubles, _dialog(screen), **kept),
        class_="h-stack h-no-print h-battle__own",
    )


def _dialog(screen: Screen) -> Markup:
    say = screen.say

    def button(name: str, kind: str = "", **attributes: object) -> Markup:
        return tag("button", say(f"map.trace.{name}"), class_=f"h-button {kind}".strip(), data_part=name, **attributes)

    def count(name: str, usual: int) -> Markup:
        id = f"{screen.id}-trace-{name}"
        field = tag(
            "input", type="text", inputmode="numeric", value=usual, id=id, data_part=name, data_most=LONGEST_SIDE
        )
        return tag("div", tag("label", say(f"map.trace.{name}"), for_=id), field, class_="h-field h-field--number")

    lines = [tag("path", data_part=part) for part in ("grid", "edge")]
    stage = tag(
        "div",
        tag("svg", lines, viewBox="0 0 1 1", preserveAspectRatio="none", aria_hidden="true"),
        tag("div", tag("canvas", width=200, height=200), class_="h-tracing__loupe", data_part="loupe", hidden=True),
        [tag("button", type="button", aria_label=say(f"map.trace.{each}"), data_corner=each) for each in _CORNERS],
        class_="h-tracing__stage",
        data_part="stage",
    )
    notes = [
        tag("p", say(f"map.trace.{name}", most=LONGEST_SIDE), class_="h-notice", data_says=name, hidden=True)
        for name in ("size", "crossed", "sideways")
    ]
    onward = join(button(name, "h-button--primary", value=name) for name in ("anew", "here"))
    form = tag(
        "form",
        tag("h2", say("map.trace.title"), class_="h-heading", id=f"{screen.id}-trace-title"),
        tag("p", say("map.trace.how")),
        stage,
        tag("div", [count(*each) for each in USUAL_SIZE.items()], button("turn", type="button"), class_="h-row"),
        tag("div", notes, aria_live="polite"),
        tag("div", onward, button("cancel", "h-button--quiet", type="button"), class_="h-row"),
        method="dialog",
        class_="h-stack",
    )
    dialog = tag("dialog", form, class_="h-tracing", aria_labelledby=f"{screen.id}-trace-title")
    return tag("template", dialog, data_tracing=True, data_bytes=MEGABYTES * 10**6, data_pixels=MEGAPIXELS * 10**6)
