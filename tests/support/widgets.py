"""Drive a widget without a browser, as the page's script does."""

import base64
import json
from itertools import count

from bs4 import BeautifulSoup

from rules_py.widgets.kit.host import respond_to_page

_CLOCK = count(1_700_000_000_000, 1000)


class Driver:
    """One widget on one page. `stored` is the browser's storage: give it to a second driver to reload the page."""

    def __init__(self, widget, lang="en", *, stored=None, link=None, **options):
        self.request = {"widget": widget, "lang": lang, "options": options}
        self.stored = {} if stored is None else stored
        self.reply = {}
        self.undos = []
        self._ask(link=link)

    def send(self, act="change", value=None, *, fields=None, seed=0, file=b"", **more):
        """Send an event, with the controls as they stand but for `fields`."""
        event = {"act": act, "value": value, "fields": self.fields | (fields or {}), "seed": seed}
        return self._ask(event=event | {"file": base64.b64encode(file).decode(), "time": next(_CLOCK)} | more)

    def fill(self, name, value):
        """Change one control."""
        return self.send(self.html.find(attrs={"name": name}).get("data-act", "change"), name, fields={name: value})

    def click(self, selector, seed=0):
        """Click the first element that a CSS selector finds."""
        element = self.html.select_one(selector)
        assert element is not None, f"nothing matches {selector}"
        return self.send(element["data-act"], json.loads(element.get("data-value", "null")), seed=seed)

    def search(self, box, text="", page=0, **filters):
        """The names that a search box lists. `found` is then the whole reply, and `matches` its rows."""
        assert self.html.select_one(f"[data-search='{box}']"), f"there is no search box called {box}"
        search = {"box": box, "text": text, "page": page, "filters": filters}
        request = self.request | {"state": self.state, "stored": self.stored, "search": search}
        self.found = json.loads(respond_to_page(json.dumps(request)))
        self.matches = BeautifulSoup(self.found["rows"], "html.parser").select("[role=option]")
        return [row.strong.text for row in self.matches]

    def pick(self, box, text, **filters):
        """Search, and tap the first match."""
        assert self.search(box, text, **filters), self.found["status"]
        return self.send(self.matches[0]["data-act"], json.loads(self.matches[0]["data-value"]))

    def undo(self):
        return self._ask(
            earlier=self.undos[-1] if self.undos else None, event={"act": "kit.undo", "time": next(_CLOCK)}
        )

    def reload(self):
        """Load the page again in the same tab, which remembers where it was."""
        last, self.reply, self.undos = self.reply, {}, []
        if "left" in last:
            return self._ask(
                left=last["left"], desk=last["desk"] if last["left"] else None, unsettled=last["unsettled"]
            )
        return self._ask(link=last["link"], unsettled=last["unsettled"])

    @property
    def state(self):
        return self.reply["state"]

    @property
    def text(self):
        return self.html.get_text(" ")

    @property
    def alerts(self):
        return [each.get_text(" ") for each in self.html.select("[role=alert]")]

    @property
    def fields(self):
        found = {}
        for control in self.html.select("input[name]:not([type=file]), select[name], textarea[name]"):
            name, kind = control["name"], control.get("type")
            if kind == "checkbox":
                found[name] = control.has_attr("checked")
            elif control.name == "select":
                option = control.find("option", selected=True) or control.option
                found[name] = option["value"] if option else ""
            elif control.name == "textarea":
                found[name] = control.text.removeprefix("\n")
            elif kind != "radio" or control.has_attr("checked"):
                found[name] = control.get("value", "")
        return found

    def _ask(self, **more):
        carried = {key: self.reply.get(key) for key in ("state", "desk", "damaged", "unsettled")}
        carried["undos"] = len(self.undos)
        self.reply = json.loads(respond_to_page(json.dumps(self.request | carried | {"stored": self.stored} | more)))
        self.stored.update(self.reply["writes"])
        self.undos = [*self.undos, self.reply["undo"]][: self.reply["undos"]]
        self.html = BeautifulSoup(self.reply["html"], "html.parser")
        return self
