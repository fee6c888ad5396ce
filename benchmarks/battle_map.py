"""The battle map in Chromium: the time from moving one of 40 figures to the answer being laid out.

The figure moved is the selected one, and it goes to a new square each time, so its sight, reach and targets are never
cached. The same is then done on a map with ten times the squares and walls. Memory is the peak of Python's own heap
over the same events in CPython, and the resident memory of the page's process.
"""

import random
from itertools import product
from statistics import median

import psutil

from benchmarks.browser import built_site, milliseconds_to_answer, spread
from benchmarks.heap import widget_peak
from benchmarks.sight import walled_board
from rules_py.calculators.minis.reading.positions import written_board
from rules_py.formats import share
from tests.support.browser import Host, chromium, new_page, settled

MAPS = ((34, 22, 60), (100, 75, 600))
FIGURES, MOVES, WARM_UP = 40, 30, 5
CARDS = {"a": ("Rebel Trooper", "Han Solo", "Rebel Officer"), "b": ("Stormtrooper", "Scout Trooper", "General Veers")}
#: Drag the figure A0 to a square, as a mouse does.
DRAG = """
const svg = root.querySelector(".h-board svg");
const [x, y] = svg.querySelector("[data-piece=A0]").dataset.at.split(" ").map(Number);
const cell = Number(svg.parentNode.dataset.size.split(" ")[2]);
for (const [type, at] of [["pointerdown", [x, y]], ["pointermove", %s], ["pointerup", [0, 0]]]) {
  const point = new DOMPoint((at[0] + 0.5) * cell, (at[1] + 0.5) * cell).matrixTransform(svg.getScreenCTM());
  const where = { clientX: point.x, clientY: point.y };
  svg.dispatchEvent(new PointerEvent(type, { bubbles: true, isPrimary: true, pointerId: 1, ...where }));
}
"""


def scenario(width, height, walls):
    """A share link, and the free squares to which its selected figure will be moved."""
    dice = random.Random(3)
    squares = dice.sample(list(product(range(width), range(height))), FIGURES + WARM_UP + MOVES + 2 * walls // 3)
    figures = [
        {"id": f"{side.upper()}{number}", "side": side, "card": CARDS[side][number % 3], "at": squares.pop()}
        for number in range(FIGURES // 2)
        for side in CARDS
    ]
    goals = [list(squares.pop()) for _ in range(WARM_UP + MOVES)]
    board = written_board(walled_board(True, width, height, walls)) | {"low_objects": squares}
    return share.fragment("battle_map", {"map": board, "figures": figures, "attacker": "A0", "target": "B0"}), goals


def python_peak(link, goals):
    return widget_peak("battle_map", link, [{"act": "drop", "value": {"id": "A0", "at": goal}} for goal in goals])


def in_chromium(host, link, goals):
    """The time of each move, and the megabytes that the page's process then holds."""
    with chromium() as browser:
        page = new_page(browser)
        page.goto(host.address(f"minis/map/#{link}"))
        widget = settled(page.locator("[data-widget=battle_map]"))
        times = []
        for x, y in goals:
            times.append(milliseconds_to_answer(widget, DRAG % [x, y]))
            assert widget.locator("[data-piece=A0]").get_attribute("data-at") == f"{x} {y} 1"
            page.wait_for_timeout(100)
        children = psutil.Process().children(recursive=True)
        renderers = [each for each in children if "--type=renderer" in " ".join(each.cmdline())]
        return times[WARM_UP:], max(each.memory_info().rss for each in renderers) / 1e6


def main():
    medians = []
    with built_site() as site, Host(site) as host:
        for width, height, walls in MAPS:
            link, goals = scenario(width, height, walls)
            times, resident = in_chromium(host, link, goals)
            medians.append(median(times))
            print(f"{width} × {height}, {walls} walls, {FIGURES} figures: a move is answered in {spread(times)}")
            print(f"  Python's heap peaks at {python_peak(link, goals):.1f} MB; the page holds {resident:.0f} MB")
    print(f"Ten times the squares take {medians[1] / medians[0]:.1f}× the time")


if __name__ == "__main__":
    main()
