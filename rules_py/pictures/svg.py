"""What all pictures share: the frame, text, and the palette.

A picture has no ids, since several stand in one page. Its colours are the site's CSS variables, so that it follows
the light and dark schemes, each with a fallback, so that it also reads as a file of its own.
"""

from __future__ import annotations

from rules_py.markup import Content, Markup, tag


def _colour(name: str, fallback: str) -> str:
    return f"var(--h-{name},{fallback})"


INK = _colour("ink", "#1b2233")
MUTED = _colour("muted", "#555f73")
LINE = _colour("line", "#d5d2c8")
PAPER = _colour("paper", "#ffffff")
PANEL = _colour("panel", "#f4f1e9")
ACCENT, ACCENT_WASH = _colour("accent", "#0b6470"), _colour("accent-wash", "#dcf0f1")
GOLD, GOLD_WASH = _colour("gold", "#855500"), _colour("gold-wash", "#fcefcb")
YES, YES_WASH = _colour("yes", "#1a6b39"), _colour("yes-wash", "#dff2e2")
NO, NO_WASH = _colour("no", "#ad2a24"), _colour("no-wash", "#fbe5e1")
LIGHT_SIDE, LIGHT_WASH = _colour("light-side", "#1d58b0"), _colour("light-wash", "#e0ebfb")
DARK_SIDE, DARK_WASH = _colour("dark-side", "#9c2848"), _colour("dark-wash", "#f9e3e9")
LIGHT_SHADES = _colour("light-2", "#00767a"), _colour("light-3", "#1c2566"), _colour("light-4", "#2f7420")
DARK_SHADES = _colour("dark-2", "#b54d00"), _colour("dark-3", "#3d2a2a"), _colour("dark-4", "#b5179e")
WALL, PIT = _colour("wall", "#8a2fa8"), _colour("pit", "#d45f00")


def svg(width: float, height: float, alternative: str, *content: Content, **attributes: object) -> Markup:
    """A picture. At a width of 360 units or less, text of size 13 or more stays legible on a phone."""
    defaults = {
        "xmlns": "http://www.w3.org/2000/svg",
        "viewBox": f"0 0 {width:g} {height:g}",
        "role": "img",
        "aria_label": alternative,
        "class_": "h-picture",
        "font_family": "system-ui,sans-serif",
    }
    return tag("svg", *content, **defaults | attributes)


def text(x: float, y: float, words: str | int, size: float = 13, **attributes: object) -> Markup:
    """A line of text, centred on `x` unless `text_anchor` says otherwise, with its baseline at `y`."""
    defaults = {"x": f"{x:g}", "y": f"{y:g}", "font_size": f"{size:g}", "text_anchor": "middle", "fill": INK}
    return tag("text", words, **defaults | attributes)


def box(x: float, y: float, width: float, height: float, **attributes: object) -> Markup:
    """A rectangle with rounded corners."""
    defaults = {"x": f"{x:g}", "y": f"{y:g}", "width": f"{width:g}", "height": f"{height:g}", "rx": 6, "fill": PANEL}
    return tag("rect", **defaults | attributes)
