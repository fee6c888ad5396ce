"""A reader who does things at random in two tabs, and the check that the shelf changes only as they changed it.

A tab has `load(widget, link, early)`, `reload()`, `arrive()`, `taps()`, `tap(act, value, twice)`, `type(name, text)`,
`fields`, `link` and `stored`. `PlainTab` needs no browser; `tests/browser/test_random_readers.py` has the other.
"""

import json
from collections import Counter
from random import Random

from rules_py.formats import share
from tests.released.opening import stored as released_stores
from tests.released.records import narrowed, recorded
from tests.support.widgets import Driver

#: What each widget is placed with.
WIDGETS = {
    **{name: {} for name in ("battle_map", "squad_builder", "destiny", "ccg_table", "skirmish", "odds", "squad_odds")},
    **{name: {} for name in ("shelf", "progress_file", "cards", "ccg_cards", "duel")},
    "ability_example": {"show": "ability:Twin Attack"},
    "learning_path": {"game": "minis"},
    "exercise": {"kind": "hit_or_miss"},
    "map_exercise": {"kind": "set_up"},
    "example": {"chapter": "tutorial", "name": "trooper_shot"},
}
KINDS = {"battle_map": "map", "squad_builder": "minis.squads", "ccg_table": "table"} | {
    name: name for name in ("destiny", "skirmish", "duel")
}
_SAVES = ("map/painted", "minis.squads/sheet", "destiny/battle", "skirmish/set-up", "progress/some")
_TEXTS = ("3", "12", "x", "Han Solo", "4x1, 4x5")
_LABELLING = ("shelf.rename", "shelf.delete", "shelf.undelete")


def first_storage():
    """One save of each kind, as the release left it."""
    table = Driver("ccg_table").send("do", {"do": "end_turn"}).stored["table"]
    return released_stores(f"store/{name}" for name in _SAVES) | {"table": table}


class Reader:
    """`own` is, for each tab, the key and the text of the one entry that the reader knows it to have open."""

    def __init__(self, tabs, widget, seed):
        self.tabs, self.widget, self.dice = tabs, widget, Random(seed)
        self.links = [case["given"]["link"] for case in recorded("links").values() if case["given"]["widget"] == widget]
        self.own = dict.fromkeys(tabs)
        self.done = Counter()

    def roam(self, steps, weights=(12, 3, 3, 1, 1, 1), until=()):
        """It takes so many steps, and then a few more if it has yet to do one of `until`."""
        for tab in self.tabs:
            self.visit(tab)
        for taken in range(4 * steps):
            if taken >= steps and all(self.done[each] for each in until):
                break
            (step,) = self.dice.choices(
                (self.tap, self.tap_twice, self.type, self.link, self.reload, self.early), weights
            )
            self.done[step.__name__] += 1
            step(self.dice.choice(self.tabs))
        return self

    def visit(self, tab):
        self._changes_nothing(tab, lambda: tab.load(self.widget))
        self.own[tab] = self._latest(tab)

    def link(self, tab):
        if not self.links:
            return
        link = self.dice.choice(self.links)
        self._changes_nothing(tab, lambda: tab.load(self.widget, link))
        self.own[tab] = None

    def reload(self, tab):
        link, own = tab.link, self.own[tab]
        self._changes_nothing(tab, tab.reload)
        if own and self._is_listed(tab, own[0]):
            self.own[tab] = own[0], tab.stored[own[0]]
        elif not link:
            self.own[tab] = self._latest(tab)
        if link and self.own[tab] == own:
            assert narrowed(share.read(tab.link), share.read(link)) == share.read(link)

    def early(self, tab):
        """A new tab, tapped before Python is there. Whatever comes of that, it is no change to an entry."""
        link = self.dice.choice([None, *self.links[:1]])
        before, latest = tab.stored, self._latest(tab)
        tab.load(self.widget, link, early=True)
        for _ in range(2):
            if taps := [each for each in tab.taps() if not each[0].startswith("shelf.")]:
                tab.tap(*self.dice.choice(taps))
        tab.arrive()
        assert _shelf(before).items() <= tab.stored.items()
        self.own[tab] = None if link else self._written(tab, before) or latest

    def tap(self, tab, twice=False):
        if not (taps := tab.taps()):
            return
        act = self.dice.choice(sorted({act for act, _ in taps}))
        value = self.dice.choice([value for each, value in taps if each == act])
        self._acting(tab, act, value, lambda: tab.tap(act, value, twice))

    def tap_twice(self, tab):
        self.tap(tab, twice=True)

    def type(self, tab):
        if names := tab.fields:
            self._acting(tab, "change", None, lambda: tab.type(self.dice.choice(names), self.dice.choice(_TEXTS)))

    def _acting(self, tab, act, value, do):
        before, own = tab.stored, self.own[tab]
        do()
        changed = {key for key, text in _shelf(before).items() if tab.stored.get(key) != text}
        if act in _LABELLING:
            assert changed <= {f"label.{value}"}
        elif act == "shelf.erase":
            assert changed <= {value, f"label.{value}"}
            assert not changed or json.loads(before[f"label.{value}"])["data"]["deleted"]
        elif changed and act == "kit.undo":
            # Undo may have gone back to an entry that this tab had open before.
            (key,) = {each.removeprefix("label.") for each in changed}
            assert (key, before[key]) in {own, *tab.had_open}
        elif changed:
            assert not act.startswith("shelf.")
            assert own, f"{act} changed {changed}, with no entry open"
            assert changed <= {own[0], f"label.{own[0]}"}
            assert before[own[0]] == own[1], f"{act} wrote over what another tab had stored"
        self.done["changes"] += bool(changed)
        self._follow(tab, act, value, before)

    def _follow(self, tab, act, value, before):
        """The shelf marks the entry that is open; the reader believes it only of one that they opened or made."""
        if self.own[tab]:
            tab.had_open.add(self.own[tab])
        if act == "shelf.open" and self._is_listed(tab, value):
            self.own[tab] = value, tab.stored[value]
        elif act != "shelf.copy" and (written := self._written(tab, before)):
            self.own[tab] = written
            self.done["entries"] += written[0] not in before
        elif not tab.open_key:
            self.own[tab] = None
        elif act == "kit.undo" and (not self.own[tab] or self.own[tab][0] != tab.open_key):
            self.own[tab] = next(
                each
                for each in sorted(tab.had_open, key=lambda each: each[1] != tab.stored.get(each[0]))
                if each[0] == tab.open_key
            )
        if self.own[tab]:
            tab.had_open.add(self.own[tab])

    def _changes_nothing(self, tab, do):
        before = tab.stored
        do()
        assert tab.stored == before

    def _written(self, tab, before):
        written = [(key, text) for key, text in _shelf(tab.stored).items() if before.get(key) != text]
        return next((each for each in written if not each[0].startswith("label.")), None)

    def _is_listed(self, tab, key):
        return key in tab.stored and not _label(tab.stored, key).get("deleted")

    def _latest(self, tab):
        stored, kind = tab.stored, KINDS.get(self.widget)
        keys = [key for key in stored if f"{key}.".startswith(f"{kind}.") and self._is_listed(tab, key)]
        order = {
            key: (-_label(stored, key).get("changed", 0), _label(stored, key).get("copy", False), key) for key in keys
        }
        return next(((key, stored[key]) for key in sorted(keys, key=order.get)), None)


def _shelf(stored):
    return {key: text for key, text in stored.items() if key != "progress"}


def _label(stored, key):
    return json.loads(stored.get(f"label.{key}", '{"data": {}}'))["data"]


class PlainTab:
    """Sends Python what a page would. The second half of a double tap is made before the first is answered."""

    def __init__(self, storage):
        self.storage, self.had_open, self.waiting = storage, set(), None

    def load(self, widget, link=None, early=False):
        self.widget, self.address = widget, link
        self.page = Driver(widget, stored=self.storage, link=link, **WIDGETS[widget])
        self.waiting = Driver(widget, **WIDGETS[widget]) if early else None

    def arrive(self):
        self.waiting = None

    def reload(self):
        self.page.reload()

    def taps(self):
        found = (self.waiting or self.page).html.select("button:is([data-act], [data-undo]):not([aria-disabled=true])")
        taps = [(each.get("data-act", "kit.undo"), json.loads(each.get("data-value", "null"))) for each in found]
        return taps + ([("tap", [2, 3]), ("tap", [1, 4])] if self.page.html.select_one(".h-board") else [])

    def tap(self, act, value, twice=False):
        seen = {} if self.waiting else {key: self.page.reply[key] for key in ("state", "desk")}
        if act == "kit.undo":
            self.page.undo()
            return
        self.page.send(act, value, seed=len(self.storage), **({"seen": seen} if self.waiting else {}))
        if twice:
            self.page.send(act, value, seed=1, seen=seen)

    def type(self, name, text):
        if not self.page.html.find(attrs={"name": name}).has_attr("data-passive"):
            self.page.fill(name, text)

    @property
    def fields(self):
        return [each["name"] for each in self.page.html.select("input[type=text], textarea")]

    @property
    def link(self):
        return self.page.reply["link"]

    @property
    def open_key(self):
        return self.page.reply["desk"]["place"].get("key")

    @property
    def stored(self):
        return {key: text for key, text in self.storage.items() if text is not None}
