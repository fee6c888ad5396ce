"""A widget is a state, a way to change it and a way to show it. The page's script only carries these to and fro."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar, NamedTuple, TypeAlias

from rules_py.calculators.field import Field
from rules_py.formats.store import Store
from rules_py.markup import Markup
from rules_py.ruling import Json, Phrase
from rules_py.widgets.kit.screen import Screen

if TYPE_CHECKING:
    from rules_py.widgets.kit.search import Found, Search

State: TypeAlias = dict[str, Json]


class Event(NamedTuple):
    """What the reader did."""

    act: str
    """The `data-act` of what was clicked or changed; `change` for a control that has none."""
    value: Json
    """Its `data-value`, which is JSON; for a control, its name."""
    fields: Field
    """Every named control of the widget: text, or true and false for a checkbox."""
    seed: int
    """Fresh randomness, for dice."""
    file: bytes
    """The file that was chosen, for a file control."""
    time: int = 0
    """When, in milliseconds since 1970."""


class Download(NamedTuple):
    """A file for the reader to save."""

    name: str
    media_type: str
    text: str


class Invitation(NamedTuple):
    """A button that another page's link puts above the reader's own work. The link itself changes nothing."""

    label: Phrase
    act: str
    value: Json


class Widget(ABC):
    """Any method may raise `InputError`: the earlier state then stays, and the message shows beside its field."""

    #: The names under which it reads and writes the browser's storage.
    stores: ClassVar[tuple[str, ...]] = ()
    #: The one among them whose like it keeps several of, on the shelf. `resume` and `save` see only the one open.
    shelf: ClassVar[str | None] = None
    #: The acts that bring something ready-made, which goes on the shelf only once the reader changes it.
    ready_made: ClassVar[tuple[str, ...]] = ()
    #: Whether it loads Python as the page opens, when one of its stores holds something.
    resumes: ClassVar[bool] = False
    #: Modules of `assets/js/gestures` that turn dragging and the like into events.
    gestures: ClassVar[tuple[str, ...]] = ()

    @abstractmethod
    def start(self, options: Mapping[str, str]) -> State:
        """The first state, from the options on the page's line. A state is JSON data."""

    @abstractmethod
    def update(self, state: State, event: Event, store: Store) -> State:
        """The state after an event. `state` is a copy, and may be changed and returned."""

    @abstractmethod
    def view(self, state: State, screen: Screen) -> Markup:
        """The HTML of a state."""

    def resume(self, state: State, store: Store) -> State:
        """The state that the reader left, given the first one. What is stored must be checked like a question."""
        return state

    def save(self, state: State, store: Store) -> None:
        """Store a state. Called after every event and every undo, so the same state must store the same."""
        return

    def informed(self, state: State, store: Store, *, linked: bool) -> State:
        """A state that has just been opened, with what the reader keeps elsewhere in the storage. It is not saved."""
        return state

    def question(self, state: State) -> Json:
        """What a share link carries; `None` for a widget that has no link."""
        return None

    def open(self, state: State, question: Field) -> State:
        """The state for the question in a share link, which must be checked like any other."""
        raise question.error("widget.link.damaged")

    def invitation(self, question: Field) -> Invitation | None:
        """For a widget with a shelf: what a link offers to do to the work that is there, if it is such a link."""
        return None

    def position(self, state: State) -> Json:
        """The part of the state whose every change can be undone; `None` for a widget with no undo."""
        return None

    def earlier(self, state: State) -> State | None:
        """What Undo gives once the page remembers no earlier state, if the state itself tells."""
        return None

    def subject(self, state: State, act: str) -> Json:
        """The part of the state that gives an act its meaning. If it changed unseen, the act is not applied."""
        return state

    def blank(self, start: State, state: State) -> State:
        """What the shelf's button for a new one opens, given the first state and the present one."""
        return start

    def starts_anew(self, before: State, after: State, event: Event) -> bool:
        """Whether an event has made another thing, so that the one before it stays on the shelf as it was."""
        return False

    def search(self, state: State, asked: Search, screen: Screen) -> Found:
        """The matches for one of its search boxes."""
        raise NotImplementedError(asked.box)

    def download(self, state: State, what: str, screen: Screen) -> Download:
        """The file that `screen.download(label, what)` offers."""
        raise NotImplementedError(what)
