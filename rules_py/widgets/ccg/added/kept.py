"""The effects on the reader's shelf: an entry to a printed card. An own card holds its effects itself.

A widget lists `STORE` among its `stores`, and copies what it uses into its own data, so that a link is whole.
An *addition* is the part of a card's object that has its `effects` and `complete`; it is empty if there are none.
"""

from __future__ import annotations

from rules_py.calculators.ccg.reading.added import read_effects, written_added
from rules_py.calculators.ccg.reading.cards import ADDED_KEYS
from rules_py.calculators.field import Field
from rules_py.ccg.cards.printed import Printed
from rules_py.formats.store import wrap
from rules_py.names import OWN
from rules_py.ruling import Json
from rules_py.widgets.ccg.added import STORE
from rules_py.widgets.ccg.finder import stored_name
from rules_py.widgets.kit import Store
from rules_py.widgets.shelf.entries import Entry, Label, Shelf


def addition_of(given: Json) -> dict[str, Json]:
    """What is added to a card as a question gives it, once checked."""
    if not isinstance(given, dict):
        return {}
    entry = Field(given)
    effects, complete = list(map(written_added, read_effects(entry))), entry.get("complete", False).boolean()
    return {key: part for key, part in zip(ADDED_KEYS, (effects, complete), strict=True) if part}


def given_with(given: Json, card: Printed, addition: dict[str, Json]) -> Json:
    """A card as a question gives it, with this addition in place of any other."""
    if card.id.startswith(OWN):
        return {key: part for key, part in given.items() if key not in ADDED_KEYS} | addition
    return {"card": stored_name(card), **addition} if addition else stored_name(card)


def on_shelf(card: Printed, store: Store) -> dict[str, Json]:
    """A card's addition. Where it has several entries, the last one changed counts."""
    return next((addition for _, addition in _entries(card, store)), {})


def informed(given: Json, card: Printed, store: Store, *, linked: bool = False) -> Json:
    """A card with the shelf's addition. One from a link keeps any that it came with."""
    addition = not (linked and addition_of(given)) and on_shelf(card, store)
    return given_with(given, card, addition) if addition else given


def keep(card: Printed, before: dict[str, Json], after: dict[str, Json], store: Store, time: int) -> None:
    """Store a change. It is a new entry, unless it was made to the very addition that the shelf has."""
    shelf, entries = Shelf(store, STORE), _entries(card, store)
    if card.id.startswith(OWN) or after == on_shelf(card, store):
        return
    text = wrap({"card": stored_name(card), **after}, STORE)
    if not (entries and entries[0][1] == before):
        if after:
            shelf.add(STORE, text, Label(changed=time))
    elif after:
        entry = entries[0][0]
        shelf.write(entry._replace(text=text, label=entry.label._replace(changed=time)))
    else:
        for entry, _ in entries:
            shelf.relabel(entry, entry.label._replace(deleted=True))


def _entries(card: Printed, store: Store) -> list[tuple[Entry, dict[str, Json]]]:
    """With what each holds. No card is looked up, so other cards' entries fetch no pool."""

    def read(saved: Field) -> dict[str, Json]:
        is_ours = saved.only("card", *ADDED_KEYS)["card"].text().endswith(f"({card.id})")
        return addition_of(saved.value) if is_ours else {}

    entries = Shelf(store, STORE).entries()
    return [(entry, addition) for entry in entries if (addition := store.load(entry.key, read))]
