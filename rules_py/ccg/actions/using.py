"""Using a card's text as an action: when its owner may, and at what price. That can be in either side's turn."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias, TypeVar

from rules_py.ccg.actions.attempt import Attempt
from rules_py.ccg.effects.filters import Filter
from rules_py.ccg.effects.kinds import Result, Use
from rules_py.ccg.table.state import Table
from rules_py.ccg.table.tree import Line, Piece, Place
from rules_py.ccg.table.viewpoint import Viewpoint
from rules_py.ruling import InputError, Phrase

_Result = TypeVar("_Result", bound=Result)
_Bringing: TypeAlias = Callable[[Attempt, Line[Use], _Result], None]


def use_text(attempt: Attempt, kind: type[_Result], rule: str, bring_about: _Bringing[_Result]) -> None:
    """Use the text of the action's `using` card that has this kind of result. The steps cite `rule`."""
    source = attempt.table.piece(attempt.action.using or "")
    attempt.side = source.card.side
    for use in source.card.effects(Use):
        if isinstance(use.result, kind):
            attempt.note(f"{rule}:text", text=Line(source, use))
            _require_moment(attempt, source, use)
            bring_about(attempt, Line(source, use), use.result)
            _pay(attempt, source, use)
            return
    attempt.refuse(f"{rule}:no_text", card=source)


def require_meant(attempt: Attempt, line: Line[Use], cards: Filter, thing: Place | Piece, key: str) -> None:
    """Refuse a card or location that the text does not mean."""
    attempt.require(Viewpoint.of(attempt.table, line.source, thing).means(cards, thing), key, card=thing, text=line)


def answers_battle(table: Table, source: Piece, use: Use) -> bool:
    """Whether a text can answer the open battle: it is played from the hand, or its card is in the battle."""
    return bool(table.battle and (use.played or source in table.active(table.places[table.battle.location])))


def _require_moment(attempt: Attempt, source: Piece, use: Use) -> None:
    table, battle = attempt.table, attempt.table.battle
    if use.played:
        attempt.require(source.pile == "hand", "ccg.move.relocate:played", card=source)
    if use.moment == "outside_battle":
        attempt.require(not battle, "ccg.move.relocate:in_battle", card=source)
        attempt.require(use.played or table.is_active(source), "ccg.turn.text:inactive", card=source)
    elif battle and answers_battle(table, source, use):
        attempt.require(source.id not in battle.texts_used, "ccg.turn.text:used", card=source)
        attempt.change(battle=battle._replace(texts_used=battle.texts_used | {source.id}))
    else:
        attempt.refuse("ccg.turn.text:no_battle", card=source)


def _pay(attempt: Attempt, source: Piece, use: Use) -> None:
    drawn = attempt.action.destiny
    if isinstance(use.cost, int):
        attempt.cost += use.cost
    elif use.cost == "destiny" and isinstance(drawn, int):
        attempt.note("ccg.move.relocate:price", cost=drawn)
        attempt.cost += drawn
    elif use.cost == "destiny" and not attempt.faults:
        raise InputError("destiny", Phrase("input.missing", name="destiny"))
    if use.played:
        attempt.note("ccg.move.relocate:spent", card=source)
        attempt.put(source, None, pile="used")
