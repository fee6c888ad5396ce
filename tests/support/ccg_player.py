"""Drive the CCG table without a browser."""

import json

from rules_py.formats import share
from tests.support.widgets import Driver

PANEL = ".h-ccg__panel"


class Player(Driver):
    def __init__(self, lang="en", **options):
        super().__init__("ccg_table", lang, **options)

    def add(self, name, where="", box="card", **filters):
        """Search in Set up, and tap the first match."""
        assert self.search(box, name, **filters), self.found["status"]
        return self.send(box, json.loads(self.matches[0]["data-value"]), fields={"where": where})

    def pick(self, id):
        return self.click(f'[data-card="{id}"] > button, [data-place="{id}"] > button')

    def go(self, card, to):
        """Take the first way offered, and accept any further choices as they stand."""
        self.pick(card).click(f'{PANEL} [data-to="{to}"]')
        return self.click("[data-act=confirm]") if self.state.get("plan") else self

    def onward(self, times=1):
        for _ in range(times):
            self.click("#w-onward")
        return self

    def holder(self, card):
        found = self.html.select_one(f'[data-card="{card}"]').find_parent(lambda each: each.name in ("li", "div"))
        return found.get("data-card") or found.get("data-place") or found["data-pile"]

    def said(self, selector=f"{PANEL} .h-verdict"):
        return " ".join(each.get_text() for each in self.html.select(selector))

    def values(self, attribute, within=PANEL):
        return [each[attribute] for each in self.html.select(f"{within} [{attribute}]")]


def linked(asked, lang="en"):
    return Player(lang, link=share.fragment("ccg_table", asked))
