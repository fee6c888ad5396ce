"""Apply an action to a table."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from rules_py.ccg.actions import drain, generation, turn
from rules_py.ccg.actions.action import BOARDING, FORMS, Action, Outcome, Transfer
from rules_py.ccg.actions.attempt import Attempt
from rules_py.ccg.battles import battle, draws, losses, weapons
from rules_py.ccg.effects.terms import SLOTS
from rules_py.ccg.judge import react
from rules_py.ccg.moves import arming, boarding, death_star, deploy, granted, ground, moving, personas
from rules_py.ccg.moves.shuttling import shuttle, shuttle_by_vehicle
from rules_py.ccg.table.state import Table, phase_named, side_named
from rules_py.names import quoted
from rules_py.ruling import InputError, Phrase

_RULES: dict[str, Callable[[Attempt], None]] = {
    **{kind: partial(moving.regular, route=route) for kind, route in react.ROUTES.items()},
    "activate": generation.activate,
    "drain": drain.drain,
    "complete_drain": drain.complete_drain,
    "deploy": deploy.deploy,
    "transfer": arming.transfer,
    "replace_persona": personas.replace_persona,
    "initiate_battle": battle.initiate_battle,
    "fire": weapons.fire,
    "add_destiny": weapons.add_destiny,
    "draw_destiny": draws.draw_destiny,
    "resolve_battle": battle.resolve_battle,
    "forfeit": losses.forfeit,
    "lose_force": losses.lose_force,
    "docking_bay_transit": ground.docking_bay_transit,
    "location_text": ground.location_text,
    "shuttle": shuttle,
    "shuttle_by_vehicle": shuttle_by_vehicle,
    "attack_run": death_star.attack_run,
    "move_death_star": death_star.move_death_star,
    "move_away": granted.move_away,
    "embark": boarding.embark,
    "disembark": boarding.disembark,
    "change_slot": boarding.change_slot,
    "ship_dock": boarding.ship_dock,
    "relocate": granted.relocate,
    "react_move": react.react_move,
    "react_deploy": react.react_deploy,
    "go_to_phase": turn.go_to_phase,
    "end_turn": turn.end_turn,
}


def apply(table: Table, action: Action) -> Outcome:
    """Do something. The outcome has the table after it and an itemised cost, or else every reason against it.

    >>> from rules_py.ccg import lay_out
    >>> scene = lay_out("North Ridge", "Ice Plains").put("Rogue 1", at="North Ridge").during("light", "move")
    >>> print(*apply(scene, Action("landspeed", "Rogue 1", to="Ice Plains")).reasons)
    Rogue 1 needs a pilot: put a character with the pilot icon in a pilot slot.
    >>> apply(scene.put("Han Solo", aboard="Rogue 1"), Action("landspeed", "Rogue 1", to="Ice Plains")).result
    {'legal': True, 'cost': 1}
    """
    return judge(table, _by_ids(table, action))


def judge(table: Table, action: Action) -> Outcome:
    """`apply`, for an action that is known to name its cards by their ids."""
    return concluded(attempted(table, action))


def concluded(attempt: Attempt) -> Outcome:
    """The outcome of an action that has been through its rule."""
    if not attempt.faults:
        attempt.settle()
        battle.follow_battle(attempt)
    return attempt.outcome()


def is_legal(table: Table, action: Action) -> bool:
    """`judge`, without the reasons or the table after it."""
    return not attempted(table, action).faults


def attempted(table: Table, action: Action) -> Attempt:
    """An action put through its rule, with every fault that was found."""
    if table.turn is None or table.phase is None:
        raise InputError("turn" if table.turn is None else "phase", Phrase("ccg.setup.no_turn"))
    attempt = Attempt(table, action, table.turn)
    if action.do not in ("react_move", "react_deploy"):
        drain.finish_open_drain(attempt)
    if action.do not in ("forfeit", "lose_force"):
        losses.require_paid(attempt)
    _RULES[action.do](attempt)
    attempt.pay()
    return attempt


def _by_ids(table: Table, action: Action) -> Action:
    """The action with ids for its names, once its words are known to be the game's."""
    details = {key: _resolved(table, key, value) for key, value in action.details.items()}
    if action.do == "embark":
        carriers = list(table.carriers(table.cards[details["cards"][0]]))
        if len(carriers) > 1 and carriers[1].id == details["to"]:  # players say either of going from hold to bridge
            return Action("disembark", **details)
    return Action(action.do, **details)


def _resolved(table: Table, key: str, value: Any) -> Any:
    try:
        if key in ("cards", "pursuers", *BOARDING):
            return _distinct(table, value)
        if key == "transfer":
            ids = _distinct(table, (each.card for each in value))
            return tuple(
                Transfer(id, each.to and table.find(each.to).id, each.slot and _word(each.slot, SLOTS))
                for id, each in zip(ids, value, strict=True)
            )
        finders: dict[str, Callable[[str], object]] = {
            "to": lambda name: table.find(name).id,
            "location": lambda name: table.place(name).id,
            "vehicle": lambda name: table.piece(name).id,
            "using": lambda name: table.piece(name).id,
            "slot": lambda name: _word(name, SLOTS),
            "via": lambda name: _word(name, tuple(FORMS)),
            "phase": phase_named,
            "side": side_named,
            "amount": _amount,
        }
        return finders[key](value) if key in finders else value
    except InputError as error:
        raise InputError(key, error.problem) from None


def _distinct(table: Table, names: Iterable[str]) -> tuple[str, ...]:
    ids: dict[str, None] = {}
    for name in names:
        id = table.piece(name).id
        if id in ids:
            raise InputError("cards", Phrase("ccg.setup.twice", card=table.name(id)))
        ids[id] = None
    return tuple(ids)


def _word(typed: str, known: tuple[str, ...]) -> Any:
    if typed not in known:
        raise InputError("", Phrase("input.choice", value=quoted(typed), options=known))
    return typed


def _amount(number: object) -> int:
    if not isinstance(number, int) or number < 0:
        raise InputError("", Phrase("ccg.setup.amount", value=quoted(str(number))))
    return number
