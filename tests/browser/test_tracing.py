"""Copying a real map from a photo of it."""

import base64
import json
from itertools import product
from random import Random

import pytest
from playwright.sync_api import expect

from rules_py.formats import share
from rules_py.minis.terrain.board import joined
from rules_py.widgets.minis.battle_map.tracing import MEGABYTES
from tests.support.accessibility import serious_findings
from tests.support.boards import on_screen
from tests.support.browser import settled, widget_of
from tests.support.photos import MAP, photo

_COLOURS = """async ([png, points]) => {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (each) => each.charCodeAt(0))]));
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  return points.map(([x, y]) => [...pen.getImageData(x, y, 1, 1).data]);
}"""
_KEPT = """() => new Promise((resolve) => (indexedDB.open("holocron").onsuccess = ({ target }) => {
  const counting = target.result.transaction("pictures").objectStore("pictures").count();
  counting.onsuccess = () => resolve(counting.result);
}))"""


class Tracer:
    def __init__(self, page):
        self.page, self.widget, self.dialog = page, widget_of(page), page.locator("dialog.h-tracing")
        self.board = self.widget.locator(".h-board")

    def choose(self, file):
        self.widget.locator("[name=picture]").set_input_files(file)

    def lay(self, file, corners):
        self.choose(file)
        for name, count in (("columns", MAP["width"]), ("rows", MAP["height"])):
            self.dialog.locator(f"[data-part={name}]").fill(str(count))
        for handle, (x, y) in zip(self.dialog.locator("[data-corner]").all(), corners, strict=True):
            handle.hover()
            stage = self.dialog.locator("[data-part=stage]").bounding_box()
            self.page.mouse.down()
            self.page.mouse.move(stage["x"] + x * stage["width"], stage["y"] + y * stage["height"], steps=2)
            self.page.mouse.up()
        assert not serious_findings(self.page, "dialog.h-tracing")
        self.dialog.locator("[data-part=anew]").click()
        return self.shown()

    def shown(self):
        expect(self.board.locator("svg[data-picture]")).not_to_have_css("background-image", "none")
        settled(self.widget)
        self.board.evaluate("(board) => board.scrollIntoView({ block: 'center' })")
        return self

    def seen(self):
        """The walls and doors that the eye finds on the screen, along the map's own lines."""
        corners = product(range(MAP["width"]), range(MAP["height"]))
        edges = [((x, y), end) for x, y in corners for end in [(x + 1, y)] * (y > 0) + [(x, y + 1)] * (x > 0)]
        points = [on_screen(self.board, (x1 + x2) / 2 + 0.06, (y1 + y2) / 2 + 0.06) for (x1, y1), (x2, y2) in edges]
        colours = self.page.evaluate(_COLOURS, [base64.b64encode(self.page.screenshot()).decode(), points])
        return {
            kind: joined([edge for edge, colour in zip(edges, colours, strict=True) if colour[ink] > colour[1] + 60])
            for kind, ink in (("wall_edges", 0), ("closed_doors", 2))
        }

    def stroke(self, *corners):
        """With an unsteady hand."""
        dice = Random(str(corners))
        for index, corner in enumerate(corners):
            self.page.mouse.move(*on_screen(self.board, *(n + dice.uniform(-0.25, 0.25) for n in corner)), steps=3)
            if not index:
                self.page.mouse.down()
        self.page.mouse.up()
        settled(self.widget)

    @property
    def link(self):
        return share.read(self.page.evaluate("location.hash")[1:])


def listed(value):
    return json.loads(json.dumps(value))


def test_a_skewed_photo_is_traced_by_strokes_and_stays_with_the_map(visit, browser, host):
    tracer = Tracer(visit("minis/map/", "fr")).lay(*photo(browser, orientation=6))
    for kind, runs in tracer.seen().items():
        tracer.widget.locator(f"[data-act=tool][data-value*={kind}]").last.click()
        tracer.shown()
        for run in runs:
            tracer.stroke(*run)
    assert {
        key: sorted(part) if key in ("wall_edges", "closed_doors") else part for key, part in tracer.link["map"].items()
    } == MAP
    assert "picture" not in tracer.link

    tracer.page.goto(host.address("about/"))
    tracer.page.goto(host.address("minis/map/"))
    tracer.shown()
    assert not [path for path, _ in host.requests if "photo" in path]
    tracer.widget.locator("[data-adjust]").click()
    expect(tracer.dialog.locator("[data-part=columns]")).to_have_value(str(MAP["width"]))
    assert tracer.page.evaluate(_KEPT) == 1


def test_on_a_small_phone_a_photo_taken_upside_down_is_upright_and_a_stroke_turns_a_corner(visit, browser):
    tracer = Tracer(visit("minis/map/", "pl", 320)).lay(*photo(browser, orientation=3))
    assert {kind: sorted(listed(runs)) for kind, runs in tracer.seen().items()}.items() <= MAP.items()
    tracer.stroke((2, 1), (2, 4), (5, 4))
    assert sorted(tracer.link["map"]["wall_edges"]) == MAP["wall_edges"][:2]
    assert tracer.page.evaluate("document.documentElement.scrollWidth") <= 320


@pytest.mark.parametrize(
    ("content", "told"), [(b"%PDF-1.7", "not a picture"), (b"\xff" * (MEGABYTES * 10**6 + 1), "too large")], ids=len
)
def test_a_file_that_will_not_do_is_refused_and_the_map_stays(visit, tmp_path, content, told):
    tracer, file = Tracer(visit("minis/map/", width=320)), tmp_path / "map.jpg"
    file.write_bytes(content)
    before = tracer.board.inner_html()
    tracer.choose(file)
    expect(tracer.widget.locator("[data-trouble]:visible")).to_contain_text(told)
    expect(tracer.widget.locator("[data-trouble]:visible")).to_be_in_viewport()
    assert (tracer.dialog.count(), tracer.board.inner_html()) == (0, before)
