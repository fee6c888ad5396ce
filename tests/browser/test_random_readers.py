"""A few of the random readers again, in Chromium, where each page has its own Python and an early one waits for it."""

import json

import pytest

from tests.support.browser import having, pause, settled, storage, type_in, widget_of
from tests.support.readers import Reader, first_storage

PAGES = {"ccg_table": "ccg/table/", "skirmish": "minis/skirmish/"}
TAPS = """(root) => [...root.querySelectorAll("button:is([data-act], [data-undo]):enabled:not([aria-disabled=true])")]
  .filter((button) => button.checkVisibility() && !["kit.download", "kit.share"].includes(button.dataset.act))
  .map(({ dataset }) => [dataset.act ?? "kit.undo", JSON.parse(dataset.value ?? "null")])"""
#: The computer's side would otherwise play on between a reader's steps.
NO_PAUSE_ENDS = """
const wait = setTimeout;
window.setTimeout = (call, ms) => ([750, 1700].includes(ms) ? 0 : wait(call, ms));
delete window.SharedWorker;
"""


class ChromiumTab:
    def __init__(self, page, host):
        self.page, self.host, self.had_open = page, host, set()
        self.widget = widget_of(page)
        page.goto(host.address("about/"))

    def load(self, widget, link=None, early=False):
        self.page.goto(self.host.address("about/"))
        self.page.evaluate("sessionStorage.clear()")
        if early:
            self.host.python.clear()
        self.page.goto(self.host.address(PAGES[widget] + (f"#{link}" if link else "")))
        self._rest()

    def arrive(self):
        self.host.python.set()
        self._rest()

    def reload(self):
        self.page.reload()
        self._rest()

    def taps(self):
        return [tuple(each) for each in self.widget.evaluate(TAPS)]

    def tap(self, act, value, twice=False):
        buttons = self.widget.locator(
            "[data-undo]:visible" if act == "kit.undo" else f"button[data-act='{act}']:visible"
        )
        values = buttons.evaluate_all("(all) => all.map((each) => JSON.parse(each.dataset.value ?? 'null'))")
        button = buttons.nth(values.index(value))
        button.click(click_count=2 if twice else 1, delay=60 if twice else 0)
        pause(self.page)
        self._rest()

    def type(self, name, text):
        type_in(self.widget, name, text)
        self._rest()

    @property
    def fields(self):
        return [
            each.get_attribute("name") for each in self.widget.locator("[type=text]:visible, textarea:visible").all()
        ]

    @property
    def link(self):
        return self.page.evaluate("location.hash")[1:] or None

    @property
    def open_key(self):
        held = self.page.evaluate("(id) => sessionStorage[`holocron.tab.${id}`]", self.widget.get_attribute("id"))
        return json.loads(held)["data"]["desk"]["place"].get("key")

    @property
    def stored(self):
        held = storage(self.page).items()
        return {key.removeprefix("holocron."): text for key, text in held if key.startswith("holocron.")}

    def _rest(self):
        if self.host.python.is_set():
            settled(self.widget)


@pytest.mark.parametrize(("widget", "seed"), [("ccg_table", 1), ("skirmish", 1)])
def test_nothing_on_the_shelf_changes_unless_the_reader_changed_that_entry(visit, host, widget, seed):
    first = visit("about/", script=having({f"holocron.{name}": text for name, text in first_storage().items()}))
    first.context.add_init_script(NO_PAUSE_ENDS)
    tabs = [ChromiumTab(page, host) for page in (first, first.context.new_page())]
    wanted = ("changes", "tap_twice", "early")
    done = Reader(tabs, widget, seed).roam(8, weights=(6, 4, 1, 1, 1, 2), until=wanted).done
    assert min(done[each] for each in wanted) > 0
