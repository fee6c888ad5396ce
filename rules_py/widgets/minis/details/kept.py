"""The details on the reader's shelf: an entry to a printed card. An own card holds its details itself.

A widget lists `STORE` among its `stores`, and puts the details that it uses into its own data, so that a link is whole.
"""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

from rules_py.calculators.field import Field
from rules_py.calculators.minis.reading.figures import read_figure, written_details
from rules_py.formats.cards import is_own, stored_name
from rules_py.formats.store import wrap
from rules_py.minis import Figure
from rules_py.ruling import Json
from rules_py.widgets.kit import Store
from rules_py.widgets.shelf.entries import Entry, Label, Shelf

STORE = "minis.details"


def on_shelf(name: str, store: Store) -> list[Json]:
    """The details of the card with this stored name. Where it has several entries, the last one changed counts."""
    return next((details for _, details in _entries(name, store)), [])


def filled(card: Figure, store: Store) -> Figure:
    """A card that was just picked, with the shelf's details."""
    details = not is_own(card) and on_shelf(stored_name(card), store)
    return replace(card, details=read_figure(Field({"card": card.id, "details": details})).details) if details else card


def informed(figure: dict[str, Json], store: Store, *, linked: bool = False) -> dict[str, Json]:
    """A figure as a question has it, with the shelf's details. One from a link keeps any that it came with."""
    details = "card" in figure and not (linked and figure.get("details")) and on_shelf(figure["card"], store)
    return fitted(figure | {"details": details}) if details else figure


def fitted(figure: dict[str, Json]) -> dict[str, Json]:
    """The same less the details of abilities that it no longer has."""
    bare = {key: part for key, part in figure.items() if key != "details"}
    if not figure.get("details"):
        return bare
    from rules_py.minis.cards.details import open_details

    card = read_figure(Field({key: bare[key] for key in ("card", "abilities", "commander") if key in bare}))
    names = [row.printed for row in open_details(card)]
    details = [each for each in figure["details"] if each["ability"] in names]
    return bare | {"details": details} if details else bare


def keep(before: Figure, after: Figure, store: Store, time: int) -> None:
    """Store a change. It is a new entry, unless it was made to the very details that the shelf has."""
    if is_own(after):
        return
    shelf, entries = Shelf(store, STORE), _entries(stored_name(after), store)
    if not (entries and entries[0][1] == written_details(before)):
        add(after, store, time)
    elif written_details(after):
        entry = entries[0][0]
        shelf.write(entry._replace(text=_text(after), label=entry.label._replace(changed=time)))
    else:
        for entry, _ in entries:
            shelf.relabel(entry, entry.label._replace(deleted=True))


def add(card: Figure, store: Store, time: int) -> None:
    """Put a card's details on the shelf, beside any others that it has there."""
    if not is_own(card) and written_details(card) not in ([], on_shelf(stored_name(card), store)):
        Shelf(store, STORE).add(STORE, _text(card), Label(changed=time))


def _text(card: Figure) -> str:
    return wrap({"card": stored_name(card), "details": written_details(card)}, STORE)


def _entries(name: str, store: Store) -> list[tuple[Entry, list[Json]]]:
    """With what each holds. Other cards' are not checked, so they fetch no pool. The store notes any trouble."""

    def read(saved: Field) -> list[Json]:
        return written_details(read_figure(saved.only("card", "details"))) if saved["card"].text() == name else []

    entries = (each for each in Shelf(store, STORE).entries() if _card(each.text) in (name, None))
    return [(entry, details) for entry in entries if (details := store.load(entry.key, read))]


@lru_cache(maxsize=1024)
def _card(text: str) -> str | None:
    return Store({STORE: text}).load(STORE, lambda saved: saved["card"].text())
