"""Using a card's text as an action: when its owner may, and at what price. That can be in either side's turn."""

from __future__ import annotations

from collections.abc import Callable
from math import ceil
from typing import TypeAlias, TypeVar

from rules_py.ccg.actions.attempt import Attempt
from rules_py.ccg.effects.filters import Filter
from rules_py.ccg.effects.kinds import Result, Use
from rules_py.ccg.table.craft import is_piloted
from rules_py.ccg.table.gear import may_use, user_of
from rules_py.ccg.table.state import Table
from rules_py.ccg.table.tree import Line, Piece, Pile, Place
from rules_py.ccg.table.viewpoint import Viewpoint
from rules_py.ruling import InputError, Phrase

_Result = TypeVar("_Result", bound=Result)
_Bringing: TypeAlias = Callable[[Attempt, Line[Use], _Result], None]


def use_text(
    attempt: Attempt,
    kind: type[_Result],
    rule: str,
    bring_about: _Bringing[_Result],
    worth: Callable[[Table, Line[Use], _Result], int] = lambda *_: 0,
) -> None:
    """Use the text of the action's `using` card that has this kind of result, and the most `worth`. It cites `rule`."""
    source = attempt.table.piece(attempt.action.using or "")
    attempt.side = source.card.side
    uses = [(Line(source, use), use.result) for use in source.card.effects(Use) if isinstance(use.result, kind)]
    if not attempt.require(uses, f"{rule}:no_text", card=source):
        return
    line, result = max(uses, key=lambda each: worth(attempt.table, *each))
    attempt.note(f"{rule}:text", text=line)
    _require_moment(attempt, source, line.effect)
    bring_about(attempt, line, result)
    _pay(attempt, source, line.effect)


def use_weapon(attempt: Attempt, weapon: Piece) -> None:
    """A weapon is used: its bearer must have a use left this turn, and be piloted if it is a craft."""
    table, user = attempt.table, user_of(attempt.table, weapon)
    attempt.require(may_use(table, weapon), "ccg.weapon.use:another", card=user)
    attempt.require(not user.card.is_craft or is_piloted(table, user), "ccg.weapon.use:unpiloted", card=user)
    attempt.record("used", [weapon])
    attempt.record("used_weapon", [user])


def require_meant(attempt: Attempt, line: Line[Use], cards: Filter, thing: Place | Piece, key: str) -> None:
    """Refuse a card or location that the text does not mean."""
    attempt.require(Viewpoint.of(attempt.table, line.source, thing).means(cards, thing), key, card=thing, text=line)


def answers_battle(table: Table, source: Piece, use: Use) -> bool:
    """Whether a text can answer the open battle: it is played from the hand, or its card is in the battle."""
    return bool(table.battle and (use.played or source in table.active(table.places[table.battle.location])))


def pile_after_play(interrupt: Piece) -> Pile:
    """Where an Interrupt goes once it has been played."""
    return "lost" if interrupt.card.has("lost_interrupt") else "used"


def _require_moment(attempt: Attempt, source: Piece, use: Use) -> None:
    table, battle = attempt.table, attempt.table.battle
    if use.played:
        attempt.require(source.pile == "hand", "ccg.move.relocate:played", card=source)
        _require_unplayed(attempt, source)
    if use.moment == "outside_battle":
        attempt.require(not battle, "ccg.move.relocate:in_battle", card=source)
        attempt.require(use.played or table.is_active(source), "ccg.turn.text:inactive", card=source)
    elif battle and answers_battle(table, source, use):
        attempt.require(use.moment != "battle_start" or battle.segment == "start", "ccg.battle.segments:late")
        attempt.require(source.id not in battle.texts_used, "ccg.turn.text:used", card=source)
        attempt.change(battle=battle._replace(texts_used=battle.texts_used | {source.id}))
    elif battle or use.moment == "battle_start":
        attempt.refuse("ccg.turn.text:no_battle", card=source)


def _require_unplayed(attempt: Attempt, source: Piece) -> None:
    """As many copies may be played in a turn as the title has dots."""
    if most := source.card.copies:
        copies = [each for each in attempt.table.pieces if each.card.name == source.card.name]
        played = sum(attempt.table.has("played", each.id) for each in copies)
        attempt.require(played < most, "ccg.deploy.unique:played", card=source.card.name, most=most)
        attempt.record("played", [source])


def _pay(attempt: Attempt, source: Piece, use: Use) -> None:
    drawn = attempt.action.draws()
    if isinstance(use.cost, int):
        attempt.cost += use.cost
    elif use.cost == "destiny" and drawn:
        attempt.note("ccg.move.relocate:price", cost=ceil(drawn[0]))
        attempt.cost += ceil(drawn[0])
    elif use.cost == "destiny" and not attempt.faults:
        raise InputError("destiny", Phrase("input.missing", name="destiny"))
    if use.played:
        pile = pile_after_play(source)
        attempt.note("ccg.turn.text:lost" if pile == "lost" else "ccg.move.relocate:spent", card=source)
        attempt.put(source, None, pile=pile)
