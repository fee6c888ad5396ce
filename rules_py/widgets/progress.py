"""How far the reader has come: what the exercises store, and what the path shows, exports and imports."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from rules_py.calculators.field import Field
from rules_py.play.path import SKIRMISH
from rules_py.ruling import InputError, Json, Phrase
from rules_py.widgets.kit import Store

STORE = "progress"
#: The first game on the shelf may say that the reader once finished one, where the progress does not.
_GAMES = "skirmish"
STORES = (STORE, _GAMES)
_MOST_KINDS = 1000
_MOST_SOLVED = 10**6


class Progress(NamedTuple):
    """How often each step of the path was completed. Steps that this release does not know are kept."""

    solved: Mapping[str, int]

    @classmethod
    def read(cls, saved: Field) -> Progress:
        """Check what was stored, or exported."""
        counts = saved.only("solved")["solved"].items(_MOST_KINDS)
        return cls({kind: count.integer(0, _MOST_SOLVED) for kind, count in counts})

    @classmethod
    def load(cls, store: Store) -> Progress:
        """What is stored; nothing if that is damaged."""
        return store.load(STORE, cls.read) or cls({})

    @property
    def data(self) -> Json:
        """What `read` reads."""
        return {"solved": dict(self.solved)}

    def count(self, kind: str) -> int:
        """How often one step was completed."""
        return self.solved.get(kind, 0)

    def with_one_more(self, kind: str) -> Progress:
        """After a right answer."""
        return Progress({**self.solved, kind: min(self.count(kind) + 1, _MOST_SOLVED)})

    def joined(self, other: Progress) -> Progress:
        """The better of each count, so that an import takes nothing away, and a second one adds nothing.

        >>> Progress({"recruit": 2}).joined(Progress({"recruit": 1, "jump": 1})).solved
        {'recruit': 2, 'jump': 1}
        """
        return Progress({kind: max(self.count(kind), other.count(kind)) for kind in {**self.solved, **other.solved}})


def overall(store: Store) -> Progress:
    """The exercises and the skirmish together. No game is replayed, nor its rules imported, to tell."""
    made = Progress.load(store)
    return Progress({SKIRMISH.kind: 1, **made.solved}) if _finished_game(store) else made


def add(made: Progress, store: Store, field: str) -> bool:
    """Join an imported progress to the stored one, and say whether that gained anything."""
    own = overall(store)
    if STORE in store.damaged and made.solved:
        raise InputError(field, Phrase("path.file.blocked"))
    joined = own.joined(made)
    if joined != own:
        store.save(STORE, joined.data)
    return joined != own


def count_one(kind: str, store: Store) -> None:
    """A step of the path was completed."""
    store.save(STORE, overall(store).with_one_more(kind).data)


def take_over_finished_game(store: Store) -> None:
    """Before a game that says so is changed or erased, let the progress say that one was finished."""
    if _finished_game(store):
        store.save(STORE, overall(store).data)


def reset(store: Store) -> None:
    """Forget all progress. A saved game stays as it is: a count of 0 overrules what it says."""
    store.discard(STORE)
    if _finished_game(store):
        store.save(STORE, Progress({SKIRMISH.kind: 0}).data)


def _finished_game(store: Store) -> bool:
    """Whether the first game says that one was finished. Damage to it is the skirmish's to tell of."""
    return bool(Store(store.texts).load(_GAMES, lambda saved: saved["finished"].boolean()))
