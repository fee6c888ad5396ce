"""The desk of a widget whose work goes on the shelf.

Its `place` has the `key` of the entry that is open and the `mark` of that entry's text as this tab last knew it. With
no key, what is open is not on the shelf: the page's example, something ready-made, or a link (`linked`).
"""

from __future__ import annotations

from binascii import crc32

from rules_py.calculators.field import Field
from rules_py.formats import troubles
from rules_py.markup import Content, tag
from rules_py.ruling import Json
from rules_py.widgets.kit import Download, Event, Screen, State, Store, Widget
from rules_py.widgets.kit.desk import Desk
from rules_py.widgets.kit.widget import Invitation
from rules_py.widgets.shelf import backup, listing, view
from rules_py.widgets.shelf.entries import Entry, Label, Shelf

#: The troubles that are worded otherwise for an entry of the shelf.
_TROUBLES = {troubles.DAMAGED: "shelf.damaged", troubles.LATER_VERSION: "shelf.newer"}


class ShelfDesk(Desk):
    """It writes over an entry only if the reader changed that very entry, as they saw it."""

    def __init__(self, widget: Widget, store: Store, request: dict[str, Json]) -> None:
        super().__init__(widget, store, request)
        assert widget.shelf
        self.kind, self.shelf = widget.shelf, Shelf(store, widget.shelf)
        self.options = request.get("options", {})
        self.listing: State = (request.get("desk") or {}).get("listing", {}) | {"did": None}
        #: The question of a link whose invitation has yet to be taken up.
        self.invited: Json = (request.get("desk") or {}).get("invited")

    @property
    def entry(self) -> Entry | None:
        """The entry that is open, unless it has been deleted or another tab has changed it."""
        entry = self.shelf.find(self.place.get("key"))
        return entry if entry and not entry.label.deleted and _mark(entry.text) == self.place["mark"] else None

    def resume(self, start: State, left: str | None) -> State:
        """What this tab had open, else the entry that was changed last."""
        self.listing = {}
        own = self.shelf.find(self.place.get("key"))
        if own and own.label.deleted:
            own = None
        if left and (self.entry or not own) and (state := self._read(left, start)[0]):
            self.move_to(self.place)
            return state
        latest = own or next(iter(self.shelf.entries()), None)
        self.place = {}
        return (latest and self._open(latest, start)) or start

    def open_link(self, state: State, question: Field) -> State:
        self.listing, self.invited = {}, None
        if not self.widget.invitation(question):
            return super().open_link(state, question)
        self.invited = question.value
        self.move_to(self.place)
        return self.resume(self._start(), None)

    def keep(self, before: State, after: State, event: Event) -> None:
        if (invitation := self._invitation) and (event.act, event.value) == (invitation.act, invitation.value):
            self.invited = None
        if event.act in self.widget.ready_made:
            self.move_to({})
        elif self.widget.starts_anew(before, after, event):
            self.move_to({})
            self._put(after, event)
        elif self._work(before) != self._work(after):
            self._put(after, event)

    def handles(self, event: Event) -> bool:
        return event.act.startswith("shelf.") or super().handles(event)

    def handle(self, state: State, event: Event) -> State:
        entry = self.shelf.find(event.value)
        match event.act:
            case "kit.discard" if not entry:
                return super().handle(state, event)
            case "shelf.open" if entry and not entry.label.deleted:
                if opened := self._open(entry, self._start()):
                    self.listing = {}
                return opened or state
            case "shelf.new":
                self.listing = {}
                return self._blank(state)
            case "shelf.keep":
                if not self.entry:
                    self._put(state, event)
            case "shelf.open":
                self.listing |= {"open": True, "did": ["gone", None]}
            case _:
                was_open = self.entry
                self.listing = listing.update(self.listing, event, self.shelf)
                if was_open and not self.entry:
                    return self._blank(state)
        return state

    def view(self, screen: Screen) -> Content:
        shelf = view.above_widget(self.shelf, self.listing, self.entry, self.place, screen)
        if not (invitation := self._invitation):
            return shelf, tag("p", hidden=True)
        return shelf, tag("p", screen.button(screen.say(invitation.label), *invitation[1:], kind="primary"))

    def reported(self, state: State) -> dict[str, Json]:
        desk = super().reported(state)["desk"] | {"listing": self.listing, "invited": self.invited}
        return {"desk": desk, "left": self._text(state)}

    def download(self, state: State, what: str, screen: Screen) -> Download:
        return backup.export(self.store) if what == backup.DOWNLOAD else super().download(state, what, screen)

    @property
    def _invitation(self) -> Invitation | None:
        return self.widget.invitation(Field(self.invited)) if self.invited else None

    def _start(self) -> State:
        return self.widget.start(self.options)

    def _blank(self, state: State) -> State:
        self.move_to({})
        return self.widget.blank(self._start(), state)

    def _open(self, entry: Entry, start: State) -> State | None:
        state, trouble = self._read(entry.text, start)
        self.store.damaged = {name: why for name, why in self.store.damaged.items() if not self.shelf.find(name)}
        if trouble:
            self.store.damaged[entry.key] = _TROUBLES.get(trouble, trouble)
        else:
            self._sit_at(entry)
            self.move_to(self.place)
        return state

    def _read(self, text: str, start: State) -> tuple[State | None, str | None]:
        alone = Store({self.kind: text})
        state = self.widget.resume(dict(start), alone)
        return (None, alone.damaged[self.kind]) if alone.damaged else (state, None)

    def _text(self, state: State) -> str | None:
        alone = Store({})
        self.widget.save(state, alone)
        return alone.texts.get(self.kind)

    def _work(self, state: State) -> Json:
        """What counts as a change. Picking a figure or a tab is none."""
        position = self.widget.position(state)
        return self._text(state) if position is None else position

    def _put(self, state: State, event: Event) -> None:
        if (text := self._text(state)) is None:
            return
        if entry := self.entry:
            self._sit_at(self.shelf.write(entry._replace(text=text, label=entry.label._replace(changed=event.time))))
            return
        label = Label(changed=event.time)
        if overtaken := self.shelf.find(self.place.get("key")):
            label = label._replace(name=overtaken.label.name, copy=True)
            self.listing["did"] = ["forked", None]
        self._sit_at(self.shelf.add(self.kind, text, label))

    def _sit_at(self, entry: Entry) -> None:
        self.place = {"key": entry.key, "mark": _mark(entry.text)}


def _mark(text: str) -> list[int]:
    return [len(text), crc32(text.encode(errors="replace"))]
