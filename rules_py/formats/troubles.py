"""Why stored data did not open. Only some of it is damaged: the rest is whole, and waits for a site that knows more.

A trouble is the key of its message and then, after a space, the card or the edition that the message names.
"""

from __future__ import annotations

from rules_py.formats.format import NEWER
from rules_py.ruling import InputError, Phrase

DAMAGED = "widget.store.damaged"
LATER_VERSION = "widget.store.newer"
LACKING_CARD = "widget.store.lacking"
LATER_EDITION = "widget.store.edition"
_UNKNOWN_CARD = ("input.card.unknown", "input.card.suggested")
_CORE_ONLY = "input.card.core"


def trouble_of(error: Exception) -> str:
    """The trouble that an error in reading stored data comes to.

    >>> trouble_of(InputError("card", Phrase("input.card.unknown", name="cs-12")))
    'widget.store.lacking cs-12'
    """
    if not isinstance(error, InputError):
        return DAMAGED
    if card := lacking_card(error):
        return f"{LACKING_CARD} {card}"
    if error.problem.key == LATER_EDITION:
        return f"{LATER_EDITION} {_name(error.problem)}"
    return LATER_VERSION if error.problem.key == NEWER else DAMAGED


def lacking_card(error: InputError) -> str | None:
    """The name or id of a card of either game, if the error is that this site has no such card."""
    problem = error.problem
    if problem.key == _CORE_ONLY and isinstance(cause := dict(problem.values)["problem"], Phrase):
        return _name(cause)
    return _name(problem) if problem.key in _UNKNOWN_CARD else None


def told(trouble: str) -> Phrase:
    """What the reader is told of a trouble."""
    key, _, name = trouble.partition(" ")
    return Phrase(key, name=name)


def _name(problem: Phrase) -> str:
    return str(dict(problem.values)["name"])
