"""The parts of an ability that a figure uses, and what using it leaves on a figure."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from rules_py.minis.cards.figures import Figure
from rules_py.minis.cards.in_force import Effects, effects_of
from rules_py.minis.effects.deeds import Lead
from rules_py.minis.effects.kinds import Effect, Lasting
from rules_py.minis.effects.rows import Held, Mark, marks_of
from rules_py.minis.effects.terms import Act

E = TypeVar("E", bound=Effect)


def part_of(figure: Effects, name: str, kind: type[E]) -> Held[E] | None:
    """The first effect of some kind in one of a figure's abilities, whatever leads up to it."""
    parts = (
        Held(word, *held[1:]) for held in figure.named(name) for word in held.effect.words() if isinstance(word, kind)
    )
    return next(parts, None)


def bearing(figure: Figure, marks: Sequence[Mark]) -> Figure:
    """A figure with more marks. None adds to itself; some make it a commander, or take away its Force rating."""
    marked = replace(figure, marks=tuple(dict.fromkeys((*figure.marks, *marks))))
    if any(isinstance(mark.held.effect, Lead) for mark in marks):
        marked = replace(marked, commander=True)
    return replace(marked, force=0) if effects_of(marked).forbids(Act.KEEP_FORCE) else marked


def under(figure: Figure, name: str, user: Figure | None = None) -> Figure:
    """A figure while the lasting effect of an ability is on it: one of its own, or of another `user`.

    >>> from rules_py.minis import command, figure
    >>> yoda = under(Figure("Yoda", powers=("Force Valor",)), "Force Valor")
    >>> command(figure("Rebel Trooper"), yoda).attack_bonus
    2
    """
    lasting = part_of(effects_of(user or figure), name, Lasting)
    return bearing(figure, marks_of(lasting)) if lasting else figure
