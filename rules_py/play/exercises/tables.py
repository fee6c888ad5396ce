"""The cards that the CCG exercises are set with, and the questions that any action lends itself to."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from rules_py.ccg import MOVE_COST, Action, Card, Outcome, Table, apply
from rules_py.play.engine.chance import Lot
from rules_py.play.exercises.exercise import Exercise, Marking, prediction, stated, task, yes_or_no
from rules_py.ruling import Phrase

#: Characters whose game text changes nothing in these scenes.
REBELS = ("Han Solo", "Luke Skywalker", "Obi-Wan Kenobi", "Leia Organa", "Rebel Trooper")
IMPERIALS = ("Stormtrooper", "Grand Moff Tarkin", "DS-61-2", "Bossk")
LIGHT_DROIDS = ("C-3PO", "R2-D2", "CZ-3")
#: Exterior sites, in table order.
HOTH = ("Snow Trench", "Defensive Perimeter", "North Ridge", "Ice Plains", "Mountains")
TATOOINE = ("Docking Bay 94", "Mos Eisley", "Lars' Moisture Farm")
SYSTEMS = ("Yavin 4", "Hoth", "Tatooine", "Kessel")


class Goal(NamedTuple):
    """What a task wants of a legal action, and the key of the verdict on one that falls short."""

    met: Callable[[Outcome], bool]
    missed: str


def stretch(lot: Lot, sites: tuple[str, ...], count: int) -> tuple[str, ...]:
    """So many sites that lie side by side."""
    first = lot.number(0, len(sites) - count)
    return sites[first : first + count]


def put_all(table: Table, cards: Iterable[str], **where: Any) -> Table:
    """Add several cards in one place."""
    for card in cards:
        table = table.put(card, **where)
    return table


def after(table: Table, *actions: Action) -> Table:
    """The table after actions that set the scene."""
    for action in actions:
        outcome = apply(table, action)
        if not outcome.legal:
            raise RuntimeError(f"a scene cannot be set: {outcome}")
        table = outcome.table
    return table


def name(table: Table, thing: str) -> str:
    """What the table calls a card or a location."""
    return table.name(table.find(thing).id)


def deciding(outcome: Outcome, rule: str) -> str:
    """The rule behind an outcome: its first fault, or else the one that the lesson is about."""
    return rule if outcome.legal else outcome.steps[0].rule


def is_it_allowed(prompt: Phrase, table: Table, action: Action, rule: str, **scene: Any) -> Exercise:
    """Predict whether an action is legal."""
    outcome = apply(table, action)
    return yes_or_no(prompt, outcome, outcome.legal, deciding(outcome, rule), **_scene(outcome) | scene)


def at_what_price(
    prompt: Phrase, table: Table, action: Action, rule: str, costs: Iterable[int] = (0, MOVE_COST), **scene: Any
) -> Exercise:
    """Predict whether an action is legal, and which of the `costs` it has."""
    outcome = apply(table, action)
    labels: dict[int | None, Phrase] = {
        cost: Phrase("exercise.costs", cost=cost) if cost else Phrase("exercise.free") for cost in sorted(set(costs))
    }
    labels[None] = Phrase("exercise.refused")
    truth = outcome.cost if outcome.legal else None
    return prediction(prompt, outcome, truth, labels, deciding(outcome, rule), **_scene(outcome) | scene)


def which_action(
    prompt: Phrase,
    table: Table,
    actions: Mapping[Any, Action],
    rule: str,
    goal: Goal | None = None,
    **scene: Any,
) -> Exercise | None:
    """Find the one action, among these under their labels, that is legal and reaches the goal."""

    def tried(outcome: Outcome) -> Marking:
        if not outcome.legal:
            return Marking(outcome, deciding(outcome, rule))
        return Marking(stated(outcome, goal.missed), rule) if goal and not goal.met(outcome) else Marking(outcome, None)

    tries = {label: tried(apply(table, action)) for label, action in actions.items()}
    return task(prompt, tries, table=table, **scene) if sum(each.right for each in tries.values()) == 1 else None


def _scene(outcome: Outcome) -> dict[str, Any]:
    return {"table": outcome.before, "focus": outcome.focus}


def _landspeed(card: Card) -> Iterator[Phrase]:
    if card.landspeed:
        yield Phrase("exercise.card.landspeed", speed=card.landspeed)


def _hyperspeed(card: Card) -> Iterator[Phrase]:
    if card.has("starship"):
        yield (
            Phrase("exercise.card.hyperspeed", speed=card.hyperspeed)
            if card.hyperspeed
            else Phrase("exercise.card.slow")
        )


def _room(card: Card) -> Iterator[Phrase]:
    if card.is_craft:
        slots = card.capacity
        yield Phrase(
            "exercise.card.room", count=slots.pilots + slots.drivers + slots.passengers + slots.pilots_or_passengers
        )


def _traits(*traits: str) -> Callable[[Card], Iterator[Phrase]]:
    return lambda card: (Phrase(f"exercise.card.{trait}") for trait in traits if card.has(trait))


#: What an exercise can have the cards show.
PRINTED: Mapping[str, Callable[[Card], Iterator[Phrase]]] = {
    "landspeed": _landspeed,
    "hyperspeed": _hyperspeed,
    "room": _room,
    "class": _traits("starfighter", "capital"),
    "docking": _traits("ship_docking"),
    "reacts": _traits("reacts", "reacts_away"),
    "mount": _traits("mount"),
    "immobile": _traits("cannot_move"),
}
