"""What a widget has open, where that came from, and where it is kept."""

from __future__ import annotations

from rules_py.calculators.field import Field
from rules_py.formats.store import Store
from rules_py.markup import Content
from rules_py.ruling import Json
from rules_py.widgets.kit.screen import Screen
from rules_py.widgets.kit.widget import Download, Event, State, Widget


class Desk:
    """The desk of a widget that keeps nothing on the shelf: its own `resume` and `save` say all."""

    def __init__(self, widget: Widget, store: Store, request: dict[str, Json]) -> None:
        self.widget, self.store = widget, store
        held = request.get("desk") or {}
        #: Counts the things that were opened here, so that an event meant for one is never applied to the next.
        self.visit: int = held.get("visit", 0)
        self.place: dict[str, Json] = held.get("place", {})

    def move_to(self, place: dict[str, Json]) -> None:
        """Something else is open from now on."""
        self.place, self.visit = place, self.visit + 1

    def resume(self, start: State, left: str | None) -> State:
        """The state in which to begin."""
        return self.widget.resume(start, self.store)

    def open_link(self, state: State, question: Field) -> State:
        """The state for a share link. Nothing is stored until the reader changes it."""
        self.move_to({"linked": True})
        return self.widget.open(state, question)

    def keep(self, before: State, after: State, event: Event) -> None:
        """Store what an event has made."""
        self.widget.save(after, self.store)

    def handles(self, event: Event) -> bool:
        """Whether an event is for the desk, and not for the widget."""
        return event.act == "kit.discard"

    def handle(self, state: State, event: Event) -> State:
        """The state after such an event."""
        self.store.discard(event.value)
        return state

    def view(self, screen: Screen) -> Content:
        """What stands above the widget's own view."""
        return None

    def download(self, state: State, what: str, screen: Screen) -> Download:
        """The file that the reader asked for."""
        return self.widget.download(state, what, screen)

    def reported(self, state: State) -> dict[str, Json]:
        """The desk's part of a reply."""
        return {"desk": {"visit": self.visit, "place": self.place}}
