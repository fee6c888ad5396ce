"""The effects on squad building that a card has, or leaves open."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from rules_py.minis.abilities.printed import row_of
from rules_py.minis.cards.figures import Figure
from rules_py.minis.cards.in_force import commander_row, effects_of
from rules_py.minis.effects.conditions import Condition
from rules_py.minis.effects.details import Open
from rules_py.minis.effects.kinds import Effect
from rules_py.minis.effects.recruiting import Reinforce
from rules_py.minis.effects.rows import Held
from rules_py.names import NO_NUMBER
from rules_py.ruling import Phrase, Step

E = TypeVar("E", bound=Effect)
#: The details of an ability that only a squad's ruling reads.
_SQUAD_DETAILS = frozenset(("joins", "discount"))


def brought(cards: Iterable[Figure], kind: type[E]) -> list[tuple[Figure, Held[E]]]:
    """The effects of one kind that these cards have, from an ability or as commanders, each with its card."""
    found = []
    for card in cards:
        row = commander_row(card)
        held = [*card.held, *(Held(effect, "", row) for effect in row.effects)] if row else card.held
        found += [(card, Held(each.effect, *each[1:])) for each in held if isinstance(each.effect, kind)]
    return found


def source(card: Figure, held: Held[Effect]) -> Phrase:
    """What a sentence calls an effect of a card."""
    ability = held.row.label(held.name or Phrase("minis.squad.commander_effect"))
    return Phrase("minis.squad.source", ability=ability, name=card.label)


def fits(card: Figure, who: Condition, faction: str = "") -> bool:
    """Whether a card is among those that an effect names, if it counts as of this faction."""
    return effects_of(replace(card, faction=faction) if faction not in ("", card.faction) else card).holds(who)


def is_for_squads(printed: str) -> bool:
    """Whether an ability that lacks its details bears only on building a squad, so that a game can do without it."""
    row = row_of(printed)
    return isinstance(row, Open) and not _SQUAD_DETAILS.isdisjoint(row.fields)


def left_open(cards: Iterable[Figure]) -> list[Step]:
    """Name each ability on squad building that could not be applied."""
    steps = []
    for card in cards:
        for printed in (each for each, row in card.rows.items() if not row):
            name = printed.removesuffix(NO_NUMBER).strip()
            if is_for_squads(printed):
                steps.append(Step("minis.squad.points:open", name=card.label, ability=name))
            elif (row := row_of(name)) and any(isinstance(each, Reinforce) for each in row.effects):
                steps.append(Step("minis.squad.points:unnumbered", name=card.label, ability=name))
    return steps
