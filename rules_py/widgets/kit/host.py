"""One request from a page, one reply. The build and the browser's worker both come in here."""

from __future__ import annotations

import binascii
import json

from rules_py.calculators.field import Field, well_formed
from rules_py.formats import share, troubles
from rules_py.formats.store import Store
from rules_py.language import language
from rules_py.loading import of_either_game
from rules_py.markup import Markup, join, tag
from rules_py.pool import PoolError
from rules_py.ruling import InputError, Json, Phrase
from rules_py.widgets.kit import links
from rules_py.widgets.kit.desk import Desk
from rules_py.widgets.kit.screen import Screen
from rules_py.widgets.kit.widget import Event, State, Widget


def find(name: str) -> Widget:
    """The widget of this name."""
    widget: Widget = of_either_game("rules_py.widgets", name).WIDGET
    return widget


def respond_to_page(request: str) -> str:
    """`respond`, in the JSON text that passes between JavaScript and Python."""
    return json.dumps(respond(json.loads(request)))


def respond(request: dict[str, Json]) -> dict[str, Json]:
    """Bring a widget's state up to date and show it. This has no effect but its reply, so it may be asked twice.

    A request has `widget` and `lang`. It may have:

    - `id` and `options`, and `home` and `rules` for `links.resolve`, with `lessons` and `lesson` on the path;
    - `stored`, the browser's texts by name;
    - `state`, `desk`, `damaged` and `unsettled`, from the last reply. With no state, the reader's work is resumed,
      helped by the `left` of the last reply before a reload; unless the reader is at work on the `printed` view;
    - `link`, a share link's fragment;
    - an `event`, with the `state` and `desk` that the reader had `seen` if they have been replaced since;
    - `undos`, how many earlier replies' `undo` the page holds, and with the event `kit.undo` the last one, `earlier`.

    With a `search`, the reply is only what that search box shows.
    """
    if "search" in request:
        return _Exchange(request).searched()
    try:
        return _Exchange(request).carried_out()
    except InputError as error:
        return _Exchange(request | {"link": None}).refused(error)
    except PoolError as error:
        if not request.get("event"):
            raise  # nothing else may stand in for the link or the save, so the page offers to try again
        return _Exchange(request).refused(InputError("card", error.problem))


class _Fields(dict[str, Json]):
    """What the controls hold. It notes which of them an event reads, for the others must stay as they were typed."""

    def __init__(self, held: dict[str, Json]) -> None:
        super().__init__(held)
        self.read: set[str] = set()

    def __getitem__(self, name: str) -> Json:
        self.read.add(name)
        return super().__getitem__(name)


class _Exchange:
    def __init__(self, request: dict[str, Json]) -> None:
        self.request, self.widget = request, find(request["widget"])
        self.store = Store(request.get("stored", {}), request.get("damaged"))
        self.desk = _desk_of(self.widget, self.store, request)
        self.sent = well_formed(request.get("event")) or {"act": "kit.show"}
        self.fields = _Fields(self.sent.get("fields", {}))
        self.unsettled: dict[str, Json] = request.get("unsettled") or {}
        self.undos: int = request.get("undos", 0)
        self.undo: Json = None
        self.before: State = request.get("state") or self._first_state()

    def carried_out(self) -> dict[str, Json]:
        visit = self.desk.visit
        state = self._linked() if self.request.get("link") else self._after_event()
        moved = self.desk.visit != visit
        if moved and not self.undo and self.sent["act"] != "kit.undo":
            self.undos = 0
        if moved and self.request.get("state"):
            self.unsettled = {}
        if moved or self.sent["act"] == "kit.show":
            state = self.widget.informed(state, self.store, linked=bool(self.desk.place.get("linked")))
        screen = self._screen(state)
        screen.unsettled = {name: text for name, text in self.unsettled.items() if name not in self.fields.read}
        reply = self._reply(state, screen) | {"read": sorted(self.fields.read)}
        if self.sent["act"] == "kit.download":
            reply["download"] = self.desk.download(state, self.sent["value"], screen)._asdict()
        return reply

    def searched(self) -> dict[str, Json]:
        from rules_py.widgets.kit import search  # most pages have no search box

        screen, asked = self._screen(self.before), search.Search.read(Field(well_formed(self.request["search"])))
        try:
            found = self.widget.search(self.before, asked, screen)
        except (InputError, PoolError) as error:
            found = search.Found([], screen.say(error.problem))
        return search.reply(found, asked, screen)

    def refused(self, error: InputError) -> dict[str, Json]:
        screen = self._screen(self.before)
        screen.problem, screen.typed, screen.unsettled = error, self.fields, self.unsettled
        reply = self._reply(self.before, screen) | {"refused": True, "announce": ""}
        return reply | {"stale": "link"} if error.field == "link" else reply

    def _first_state(self) -> State:
        start = self.widget.start(self.request.get("options", {}))
        if self.request.get("link") or self.request.get("printed"):
            return start
        return self.desk.resume(start, self.request.get("left"))

    def _linked(self) -> State:
        question = Field(share.read(self.request["link"]))
        try:
            return self.desk.open_link(_copy(self.before), question)
        except InputError as error:
            if card := troubles.lacking_card(error):
                raise InputError("link", Phrase("widget.link.lacking", name=card)) from None
            raise InputError("link", Phrase("widget.link.refused", problem=error.problem)) from None

    def _after_event(self) -> State:
        sent, before, widget, desk = self.sent, self.before, self.widget, self.desk
        file = binascii.a2b_base64(sent.get("file", ""))
        event = Event(
            sent["act"], sent.get("value"), Field(self.fields), sent.get("seed", 0), file, sent.get("time", 0)
        )
        if desk.handles(event):
            return desk.handle(before, event)
        if not self._is_as_seen(event.act):
            return before
        if event.act == "kit.undo":
            return self._undone(event)
        if event.act.startswith("kit."):
            return before
        place, visit = desk.place, desk.visit
        state = widget.update(_copy(before), event, self.store)
        desk.keep(before, state, event)
        moved = desk.visit != visit
        if widget.position(before) != widget.position(state) or (moved and widget.position(state) is not None):
            self.undo, self.undos = {"state": before, "place": place if moved else None}, self.undos + 1
        return state

    def _is_as_seen(self, act: str) -> bool:
        """Whether an event still means what it meant to the reader."""
        seen, subject = self.sent.get("seen"), self.widget.subject
        if seen is None:
            return True
        if (seen.get("desk") or {}).get("visit", 0) != self.desk.visit:
            return False
        state = seen.get("state") or self.widget.start(self.request.get("options", {}))
        return act.startswith("kit.") or bool(subject(state, act) == subject(self.before, act))

    def _undone(self, event: Event) -> State:
        earlier = self.request.get("earlier") or {"state": self.widget.earlier(self.before), "place": None}
        state: State = earlier["state"] or self.before
        self.undos, self.unsettled = max(self.undos - 1, 0), {}
        if earlier["place"]:
            self.desk.move_to(earlier["place"])
        else:
            self.desk.keep(self.before, state, event)
        return state

    def _screen(self, state: State) -> Screen:
        can_undo = self.undos > 0 or self.widget.earlier(state) is not None
        return Screen(language(self.request["lang"]), self.request.get("id", "w"), self.store, can_undo=can_undo)

    def _reply(self, state: State, screen: Screen) -> dict[str, Json]:
        request, question = self.request, self.widget.question(state)
        view = self.widget.view(state, screen)
        stale = screen.doubted
        above = self.desk.view(screen)
        html = join(_notices(screen), above, view)
        rules = request.get("rules", {})
        if request.get("lessons"):
            rules = links.as_met(rules, request["lessons"], request["lesson"], screen.say)
        return {
            "html": links.resolve(html, request.get("home", ""), rules),
            "state": state,
            "undo": self.undo,
            "undos": self.undos,
            "link": None if question is None else share.fragment(request["widget"], question),
            "announce": screen.announcement,
            "result": screen.result,
            "stale": "refused" if stale else None,
            "unsettled": screen.still_unsettled,
            "writes": self.store.writes,
            "damaged": self.store.damaged,
        } | self.desk.reported(state)


def _desk_of(widget: Widget, store: Store, request: dict[str, Json]) -> Desk:
    if widget.shelf is None:
        return Desk(widget, store, request)
    from rules_py.widgets.shelf.desk import ShelfDesk  # examples and exercises do without it

    return ShelfDesk(widget, store, request)


def _copy(state: State) -> State:
    copied: State = json.loads(json.dumps(state))
    return copied


def _notices(screen: Screen) -> Markup:
    """The messages that stand beside no control. The element is always there, so that the view keeps its place."""
    say = screen.say
    notices = [
        tag(
            "div",
            tag("p", say(troubles.told(trouble))),
            tag("button", say("widget.store.copy"), type="button", class_="h-button", data_rescue=name),
            screen.button(say("widget.store.discard"), "kit.discard", name),
            class_="h-notice",
            role="alert",
        )
        for name, trouble in screen.store.damaged.items()
    ]
    if screen.problem:
        notices.append(tag("p", say(screen.problem.problem), class_="h-notice", role="alert"))
    return tag("div", notices, class_="h-notices")
