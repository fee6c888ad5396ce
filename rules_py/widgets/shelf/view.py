"""The shelf's HTML: one line above a widget, which unfolds into the list of its entries."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from rules_py.markup import Content, Markup, join, tag
from rules_py.ruling import Json, Phrase
from rules_py.widgets.kit import Screen, State
from rules_py.widgets.shelf import backup
from rules_py.widgets.shelf.entries import NAME_LENGTH, Entry, Shelf
from rules_py.widgets.shelf.kinds import address, title
from rules_py.widgets.shelf.listing import NAME_CONTROL

#: How many entries of a kind are listed until the reader asks for all.
_FIRST = 6


def above_widget(
    shelf: Shelf, listing: State, entry: Entry | None, place: Mapping[str, Json], screen: Screen
) -> Markup:
    """`entry` is the one that is open, and `place` the desk's."""
    say, entries, unfolded = screen.say, shelf.entries(), bool(listing.get("open"))
    loose = "shelf.bar.link" if place.get("linked") else "shelf.bar.loose" if entries else "shelf.bar.first"
    words = tag("strong", say.write(title(entry))) if entry else say(loose)
    toggle = screen.button(
        (say("shelf.bar.open"), bool(entries) and tag("span", len(entries), class_="h-chip")),
        "shelf.list",
        not unfolded,
        kind="quiet",
        id=f"{screen.id}-shelf",
        aria_expanded=str(unfolded).lower(),
    )
    bar = tag("div", tag("p", words), toggle, class_="h-shelf__bar")
    if not unfolded:
        return tag("div", bar, news(shelf, listing, screen), class_="h-shelf h-no-print")
    new = screen.button(say(f"shelf.new.{shelf.kinds[0]}"), "shelf.new")
    keep = not entry and bool(place) and screen.button(say("shelf.keep"), "shelf.keep", kind="primary")
    whole = tag("a", say("shelf.whole_shelf"), href="page:shelf/", class_="h-button h-button--quiet")
    panel = tag(
        "div",
        news(shelf, listing, screen),
        tag("div", keep, new, class_="h-row"),
        rows(entries, listing, screen, entry) if entries else tag("p", say("shelf.empty"), class_="h-hint"),
        deleted(shelf, screen),
        tag("div", file_buttons(screen), whole, class_="h-row"),
        class_="h-panel h-stack",
    )
    return tag("div", bar, panel, class_="h-shelf h-no-print")


def rows(
    entries: Sequence[Entry], listing: State, screen: Screen, current: Entry | None = None, *, elsewhere: bool = False
) -> Markup:
    """Entries of one kind. If they open `elsewhere`, each leads to its own page."""
    wanted = (current and current.key, listing.get("renaming"), (listing.get("did") or [None])[-1])
    shown = [each for at, each in enumerate(entries) if at < _FIRST or listing.get("whole") or each.key in wanted]
    items = [_row(each, each == current, listing, screen, elsewhere) for each in shown]
    hidden = len(entries) - len(shown)
    more = hidden > 0 and screen.button(screen.say("shelf.more", count=hidden), "shelf.whole", kind="quiet")
    return join(tag("ul", items, class_="h-shelf__list"), more)


def deleted(shelf: Shelf, screen: Screen) -> Content:
    """The way back from a delete, and the only way to erase."""
    say, entries = screen.say, shelf.entries(deleted=True)
    items = [
        tag(
            "li",
            tag("p", tag("span", say.write(title(each))), _when(each)),
            _buttons(each, screen, undelete="shelf.undelete", erase="shelf.erase"),
        )
        for each in entries
    ]
    content = tag("summary", say("shelf.deleted", number=len(items))), tag("ul", items, class_="h-shelf__list")
    return tag("details", content, id=f"{screen.id}-deleted") if items else None


def file_buttons(screen: Screen) -> Markup:
    """Export the whole shelf, and restore one."""
    label, accept = screen.say("shelf.restore"), ".json,application/json"
    return join(
        screen.download(screen.say("shelf.export"), backup.DOWNLOAD),
        screen.file_input(backup.FILE_CONTROL, label, "shelf.restore", accept, data_most=backup.FILE_BYTES),
    )


def news(shelf: Shelf, listing: State, screen: Screen) -> Content:
    """What the last event did to the shelf."""
    if not listing.get("did"):
        return None
    say, (did, what) = screen.say, listing["did"]
    entry = shelf.find(what)
    if did == "restored":
        screen.announcement = " ".join(map(say, _restored(backup.Restored(**what))))
    else:
        screen.announcement = say(f"shelf.did.{did}", name=title(entry) if entry else "")
    back = did == "deleted" and screen.button(say("shelf.undelete"), "shelf.undelete", what, data_focus=True)
    return tag("div", tag("p", screen.announcement), back, class_="h-shelf__news")


def _restored(restored: backup.Restored) -> list[Phrase]:
    lines = [Phrase("shelf.did.added", count=restored.added)] if restored.added else []
    lines += [Phrase("shelf.did.known", count=restored.known)] if restored.known else []
    lines += [Phrase("path.did.import")] if restored.progress else []
    return lines or [Phrase("shelf.did.nothing")]


def _row(entry: Entry, is_open: bool, listing: State, screen: Screen, elsewhere: bool) -> Markup:
    say, id = screen.say, f"{screen.id}-entry-{entry.key}"
    name = say.write(title(entry))
    if listing.get("renaming") == entry.key:
        return tag("li", _renaming(entry, name, screen), id=id)
    words = tag("span", name), _when(entry)
    renamed = listing.get("did") == ["renamed", entry.key]
    if elsewhere:
        opener = tag("a", words, href=address(entry), data_focus=renamed)
    else:
        opener = screen.button(words, "shelf.open", entry.key, kind="quiet", data_focus=renamed)
    buttons = _buttons(entry, screen, name="shelf.rename", copy="shelf.copy", delete="shelf.delete")
    return tag("li", opener, buttons, id=id, aria_current="true" if is_open else None)


def _renaming(entry: Entry, name: str, screen: Screen) -> Markup:
    say, save = screen.say, f"{screen.id}-rename"
    given: dict[str, Json] = {"placeholder": name, "maxlength": NAME_LENGTH, "data_enter": save, "data_of": entry.key}
    return tag(
        "div",
        screen.text_input(
            NAME_CONTROL, say("shelf.name"), entry.label.name, data_passive=True, data_focus=True, **given
        ),
        screen.button(say("shelf.name.save"), "shelf.rename", entry.key, kind="primary", id=save),
        screen.button(say("shelf.name.cancel"), "shelf.cancel", kind="quiet"),
        class_="h-row",
    )


def _buttons(entry: Entry, screen: Screen, **labels: str) -> Markup:
    """A button for each act. A screen reader also hears whose it is."""
    whose = tag("span", " ", screen.say.write(title(entry)), class_="h-unseen")
    buttons = [
        screen.button((screen.say(label), whose), f"shelf.{act}", entry.key, kind="quiet")
        for act, label in labels.items()
    ]
    return tag("div", buttons, class_="h-shelf__acts")


def _when(entry: Entry) -> Content:
    """The page writes the time, since only it knows the reader's time zone."""
    return entry.label.changed > 0 and tag("time", data_at=entry.label.changed, class_="h-hint")
