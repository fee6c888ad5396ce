"""The squads on the shelf, one side at a time, for use in another entry or in the skirmish.

A squad's source is its side and what its entry's key adds to the store's name: `A`, or `B.19b4f`.
"""

from __future__ import annotations

from functools import lru_cache

from rules_py.calculators.field import Field
from rules_py.formats import troubles
from rules_py.minis import Squad
from rules_py.ruling import InputError, Phrase
from rules_py.widgets.kit import Store
from rules_py.widgets.minis.squad_builder import kept
from rules_py.widgets.shelf.entries import Shelf
from rules_py.widgets.shelf.kinds import squad_title


def offered(store: Store) -> dict[str, str | Phrase]:
    """The label of each source. A squad that several entries without a name share is offered once."""
    sources: dict[tuple[str, str], tuple[str, str | Phrase]] = {}
    for entry in Shelf(store, kept.STORE).entries():
        for side, members, title in _sides(entry.text):
            name = entry.label.name
            label = Phrase("squad.shelved.named", name=name, squad=title) if name else title
            sources.setdefault((name, members), (side + entry.key.removeprefix(kept.STORE), label))
    return dict(sources.values())


def squad(source: Field, store: Store) -> Squad:
    """The squad at a source, which another tab may have taken away since it was offered."""
    side, rest = source.text()[0], source.text()[1:]
    alone, key = Store(store.texts), kept.STORE + rest
    state = alone.load(key, kept.read)
    if alone.damaged.get(key, troubles.DAMAGED) != troubles.DAMAGED:
        raise InputError(source.path, troubles.told(alone.damaged[key]))
    if not state or not state["squads"].get(side):
        raise source.error("squad.shelved.gone")
    return kept.ruling(state, side)


@lru_cache(maxsize=256)
def _sides(text: str) -> list[tuple[str, str, str | Phrase]]:
    """If the text is damaged, that is for the squad builder to say when it is opened."""

    def read(saved: Field) -> list[tuple[str, str, str | Phrase]]:
        squads = [(side, saved["squads"].get(side, [])) for side in kept.SIDES]
        own = saved.get("cards", []).value
        return [(side, repr([members.value, own]), squad_title(members)) for side, members in squads if members.value]

    return Store({kept.STORE: text}).load(kept.STORE, read) or []
