"""The battle map under a real mouse, finger and keyboard."""

import json

from playwright.sync_api import expect

from rules_py.formats import share
from tests.support.boards import on_screen
from tests.support.browser import pick, settled

DUEL = {
    "map": {"width": 8, "height": 5},
    "figures": [
        {"id": "A1", "side": "a", "at": [0, 1], "card": "Rebel Trooper"},
        {"id": "B1", "side": "b", "at": [5, 1], "card": "Stormtrooper"},
    ],
}


class Table:
    """The battle map on an open page. Places are counted in squares and their fractions."""

    def __init__(self, visit, question=DUEL, **options):
        self.page = visit("minis/map/#" + share.fragment("battle_map", question), **options)
        self.widget = settled(self.page.locator("[data-widget=battle_map]"))
        self.board = self.widget.locator(".h-board")
        self.verdict = self.widget.locator(".h-verdict")
        self.screen = self.page.context.new_cdp_session(self.page)

    def at(self, *place):
        return on_screen(self.board, *place)

    def tool(self, name):
        self.widget.get_by_role("button", name=name, exact=True).click()
        settled(self.widget)
        self.board.scroll_into_view_if_needed()

    def drag(self, start, end):
        self.page.mouse.move(*self.at(*start))
        self.page.mouse.down()
        self.page.mouse.move(*self.at(*end), steps=2)
        self.page.mouse.up()
        settled(self.widget)

    def swipe(self, *fingers):
        """Each finger is the place where it lands, and the place where it lifts."""
        ends = [(self.at(*start), self.at(*end)) for start, end in fingers]
        for kind, part in [("touchStart", 0), *(("touchMove", step / 5) for step in range(1, 6))]:
            points = [{"x": a[0] + (b[0] - a[0]) * part, "y": a[1] + (b[1] - a[1]) * part} for a, b in ends]
            self.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        self.screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        settled(self.widget)

    def expect_at(self, id, place):
        expect(self.widget.locator(f"[data-piece={id}]")).to_have_attribute("data-at", place)

    def width(self):
        return self.board.locator("svg").bounding_box()["width"]

    @property
    def map(self):
        return share.read(self.page.evaluate("location.hash")[1:])["map"]


def test_mouse(visit):
    table = Table(visit)
    table.page.mouse.click(*table.at(0.5, 1.5))
    table.page.mouse.click(*table.at(5.5, 1.5))
    expect(table.verdict).to_contain_text("50%")
    table.tool("Terrain")
    table.drag((6.1, 2.9), (5.9, 4.9))
    table.tool("Low objects")
    table.drag((3.5, 0.5), (3.5, 3.5))
    expect(table.verdict).to_contain_text("30%")
    assert table.map == DUEL["map"] | {"wall_edges": [[[6, 3], [6, 5]]], "low_objects": [[3, y] for y in range(4)]}
    table.tool("Figures")
    table.drag((0.5, 1.5), (2.5, 1.5))
    expect(table.verdict).to_contain_text("50%")
    table.drag((2.5, 1.5), (5.5, 1.5))
    expect(table.widget.get_by_role("alert")).to_contain_text("overlap")
    table.expect_at("A1", "2 1 1")
    table.tool("Undo")
    table.expect_at("A1", "0 1 1")
    table.page.goto(table.page.url.partition("#")[0] + "#v1.battle_map.cut")
    expect(table.widget.get_by_role("alert")).to_contain_text("damaged")
    expect(table.verdict).to_contain_text("30%")


def test_touch_on_a_phone(visit):
    table = Table(visit, DUEL | {"attacker": "A1"}, width=360)
    table.board.scroll_into_view_if_needed()
    table.page.touchscreen.tap(*table.at(5.5, 1.5))
    expect(table.verdict).to_contain_text("50%")
    table.swipe(((0.5, 1.5), (2.5, 3.5)))
    table.expect_at("A1", "2 3 1")
    table.tool("Terrain")
    table.page.touchscreen.tap(*table.at(3.5, 1.05))
    settled(table.widget)
    fitted = table.width()
    table.swipe(((3, 2.5), (2, 2.5)), ((5, 2.5), (6, 2.5)))
    assert table.width() > 1.5 * fitted
    assert table.map == DUEL["map"] | {"wall_edges": [[[3, 1], [4, 1]]]}
    assert table.page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_big_map_opens_on_a_phone_zoomed_in_on_the_figure_picked(visit):
    far = [DUEL["figures"][0] | {"at": [30, 20]}]
    table = Table(visit, {"map": {"width": 34, "height": 22}, "figures": far, "attacker": "A1"}, width=360)
    table.board.scroll_into_view_if_needed()
    expect(table.widget.locator("[data-piece=A1]")).to_be_in_viewport(ratio=1)
    assert table.width() >= 34 * 20
    for _ in range(2):
        table.tool("Zoom out")
    assert table.width() <= 360


def test_keyboard(visit):
    table = Table(visit)
    table.board.focus()
    for key in ("ArrowDown", "Enter", "Shift+ArrowRight", "Shift+ArrowRight"):
        table.page.keyboard.press(key)
    table.expect_at("A1", "2 1 1")
    for _ in range(3):
        table.page.keyboard.press("ArrowRight")
    expect(table.page.locator("#h-announcer")).to_contain_text("Stormtrooper (B1).")
    table.page.keyboard.press("Enter")
    expect(table.verdict).to_contain_text("50%")
    table.tool("Terrain")
    table.board.focus()
    table.page.keyboard.press("Shift+ArrowDown")
    expect(table.verdict).to_contain_text("out of sight")
    expect(table.board).to_be_focused()
    assert json.loads(table.widget.get_attribute("data-result"))["targets"]["B1"]["line"] is None


def test_the_card_to_add_stays_chosen(visit):
    table = Table(visit)
    pick(table.widget, "card", "Ewok")
    table.tool("Add Ewok to side A")
    table.tool("Add Ewok to side A")
    expect(table.widget.locator("[data-piece=A3] title")).to_have_text("Ewok (A3)")
