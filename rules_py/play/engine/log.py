"""A game's log."""

from __future__ import annotations

from dataclasses import dataclass

from rules_py.ruling import Phrase, Step


@dataclass(frozen=True)
class Entry:
    """One thing that happened, with the rule behind it. Each game adds what its pictures need."""

    headline: Phrase
    rule: str
    side: str = ""
    steps: tuple[Step, ...] = ()
