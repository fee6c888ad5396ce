"""What a player can do, and how a record writes it."""

from __future__ import annotations

import re
from enum import StrEnum
from typing import Any, NamedTuple

from rules_py.names import quoted
from rules_py.ruling import InputError, Phrase, Step


class Kind(StrEnum):
    """The kinds of action. Their values are written in records, and never change."""

    START = "start"
    """Begin with the site `card`."""
    ACTIVATE = "activate"
    """Activate `amount` Force."""
    DRAIN = "drain"
    """Drain at the site `to`, with the bonus of the weapon `card` if one is named."""
    LAY = "lay"
    """Deploy the site `card`, with `amount` sites to its left."""
    DEPLOY = "deploy"
    """Deploy a character `to` a site, or a weapon `to` its bearer."""
    TRANSFER = "transfer"
    """Hand the weapon `card` `to` another bearer."""
    BATTLE = "battle"
    """Start a battle at the site `to`."""
    MOVE = "move"
    """Move `card` `to` an adjacent site."""
    DRAW = "draw"
    """Draw `amount` cards."""
    REACT = "react"
    """Move `card` `to` the battle's site."""
    SEND = "send"
    """Use the text of `card` to send the character `to` away from the battle."""
    LEAVE = "leave"
    """Walk the `card` that was sent away `to` a site, or with none lose it."""
    FIRE = "fire"
    """Fire the weapon `card` at the character `to`."""
    DESTINY = "destiny"
    """Draw all one's battle destinies. To pass is to draw none."""
    FORFEIT = "forfeit"
    """Forfeit `card`."""
    PLAY = "play"
    """Play the Interrupt `card`; on the character `to`, if it has a target."""
    LOSE = "lose"
    """Lose `card` from the hand, as 1 Force."""
    LOSE_TOP = "top"
    """Lose the top card of `pile`, as 1 Force."""
    RETRIEVE = "retrieve"
    """Take `card` out of the Lost Pile."""
    PASS = "pass"
    """Do nothing for now."""
    WAIT = "wait"
    """Pass, and for the rest of this turn do not stop only for an Interrupt that can be played at any time."""


_FIELDS = {
    **dict.fromkeys(Kind, ("card", "to")),
    Kind.ACTIVATE: ("amount",),
    Kind.DRAW: ("amount",),
    Kind.LAY: ("card", "amount"),
    Kind.DRAIN: ("to", "card"),
    Kind.BATTLE: ("to",),
    Kind.LOSE_TOP: ("pile",),
}
_WORD = re.compile(r"[a-zA-Z0-9]{1,8}")


class Action(NamedTuple):
    """One decision. Its `kind` says which of the other fields it uses."""

    kind: Kind
    card: str = ""
    to: str = ""
    amount: int = 0
    pile: str = ""

    @property
    def text(self) -> str:
        """How a record writes it.

        >>> Action(Kind.DEPLOY, "L7", "D1").text, Action(Kind.DRAW, amount=2).text, PASS.text
        ('deploy L7 D1', 'draw 2', 'pass')
        """
        return " ".join([self.kind, *(str(getattr(self, name)) for name in _FIELDS.get(self.kind, ()))]).rstrip()


PASS, WAIT = Action(Kind.PASS), Action(Kind.WAIT)


class Terms(NamedTuple):
    """What an action would cost, and why; or else the `faults` that rule it out."""

    cost: int = 0
    faults: tuple[Step, ...] = ()
    notes: tuple[Step, ...] = ()


def read_action(text: str) -> Action:
    """The action that has this `text`. Any other text raises `InputError`.

    >>> read_action("top reserve") == Action(Kind.LOSE_TOP, pile="reserve")
    True
    """
    first, *words = text.split(" ")
    if first in _FIELDS and all(map(_WORD.fullmatch, words)):
        given: dict[str, Any] = dict(zip(_FIELDS[Kind(first)], words, strict=False))
        amount = given.pop("amount", "")
        action = Action(Kind(first), amount=int(amount) if amount.isdigit() else 0, **given)
        if action.text == text:
            return action
    raise InputError("action", Phrase("ccg.game.refused.text", text=quoted(text)))
