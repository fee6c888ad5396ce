"""A battle's damage segment: hits, attrition and battle damage, met by forfeiting cards and losing Force."""

from __future__ import annotations

from collections.abc import Mapping
from math import ceil

from rules_py.ccg.actions.attempt import Attempt
from rules_py.ccg.actions.leaving import lose
from rules_py.ccg.effects.kinds import Immune
from rules_py.ccg.effects.terms import SIDES, Number, Side, opponent, whole, word
from rules_py.ccg.table.craft import is_piloted
from rules_py.ccg.table.position import enclosures
from rules_py.ccg.table.state import Losses, Table, side_named
from rules_py.ccg.table.text import immunities
from rules_py.ccg.table.tree import Line, Piece
from rules_py.ccg.table.values import forfeit_value
from rules_py.ruling import Phrase


def open_losses(
    attempt: Attempt, fighters: list[Piece], damage: Mapping[Side, Number], attrition: Mapping[Side, Number | None]
) -> None:
    """Set down what each side owes. Immunity is judged once, against the whole attrition."""
    table, all_immune = attempt.table, set[str]()
    for side in SIDES:
        own, owed = [piece for piece in fighters if piece.card.side == side], attrition[side]
        shelters = {piece.id: _shelters(table, piece, owed) for piece in own} if owed is not None else {}
        immune = [piece for piece in own if shelters.get(piece.id)]
        if owed is None:
            attempt.note("ccg.battle.attrition:none", side=word(side), other=word(opponent(side)))
        else:
            attempt.note("ccg.battle.attrition:owed", side=word(side), attrition=owed)
        if immune and owed:
            texts = dict.fromkeys(line.sentence for lines in shelters.values() for line in lines)
            attempt.note("ccg.battle.attrition:immune", cards=immune, texts=tuple(texts))
        for piece in own:
            if owed and piece.card.is_craft and piece.card.effects(Immune) and not is_piloted(table, piece):
                attempt.note("ccg.craft.piloted:text_off", card=piece)
        if hit := [piece for piece in own if table.battle and piece.id in table.battle.hit]:
            attempt.note("ccg.weapon.hit:owed", side=word(side), cards=hit)
        all_immune |= _ids(immune)
        _owe(attempt, side, Losses(damage[side], owed or 0, _ids(own), _ids(immune), _ids(hit)))
    attempt.report["immune"] = tuple(piece.id for piece in fighters if piece.id in all_immune)


def forfeit(attempt: Attempt) -> None:
    """Give up cards of the battle, in order. Each one's forfeit value counts towards both debts."""
    for id in attempt.action.cards:
        piece = attempt.table.cards[id]
        side = piece.card.side
        owed = pending(attempt.table, side)
        if owed is None:
            attempt.refuse("ccg.battle.damage:nothing_owed", side=word(side))
            if piece.on:  # as any rule goes on after a fault
                lose(attempt, piece)
                attempt.settle()
        elif not attempt.require(id in owed.fighters, "ccg.battle.damage:bystander", card=piece):
            continue
        elif attempt.require(owed.damage or owed.attrition or id in owed.hit, "ccg.weapon.hit:only", side=word(side)):
            _forfeit(attempt, piece, owed)


def lose_force(attempt: Attempt) -> None:
    """Meet battle damage by losing so much Force, or enough for all of it. That does nothing for attrition."""
    side = side_named(attempt.action.side or "")
    owed = pending(attempt.table, side)
    if owed is None or not owed.damage:
        attempt.refuse("ccg.battle.damage:no_damage", side=word(side))
        return
    most = ceil(owed.damage)
    amount = most if attempt.action.amount is None else attempt.action.amount
    attempt.require(0 < amount <= most, "ccg.battle.damage:amount", side=word(side), most=most)
    attempt.note("ccg.battle.damage:force", side=word(side), amount=amount)
    if amount > owed.damage:
        attempt.note("ccg.battle.fractions:whole_cards", damage=owed.damage, amount=amount)
    attempt.report["amount"] = amount
    attempt.upshot = Phrase("ccg.do.loses", side=word(side), amount=amount)
    _owe(attempt, side, owed._replace(damage=_less(owed.damage, amount)))


def pending(table: Table, side: Side) -> Losses | None:
    """What a side may still pay: what it owes, and the attrition that only its immune cards could meet."""
    return table.excused.get(side) or table.losses.get(side)


def require_paid(attempt: Attempt) -> None:
    """Play does not go on while either side owes anything. When it does, the battle is over."""
    table = attempt.table
    for side, owed in table.losses.items():
        if owed.damage or owed.attrition:
            attempt.refuse("ccg.battle.damage:unpaid", side=word(side), attrition=owed.attrition, damage=owed.damage)
        if owed.hit:
            attempt.refuse("ccg.weapon.hit:owed", side=word(side), cards=[p for p in table.pieces if p.id in owed.hit])
    if table.fought:
        attempt.change(fought=None, excused={})


def _forfeit(attempt: Attempt, piece: Piece, owed: Losses) -> None:
    value = forfeit_value(attempt.table, piece.id)
    if value.reasons[1:]:
        attempt.notes += value.reasons
    if piece.id in owed.immune and piece.id not in owed.hit and not owed.damage:
        attempt.note("ccg.battle.forfeit:by_choice", card=piece)
    attempt.note("ccg.battle.damage:forfeited", card=piece, value=value.total)
    gone = _ids(lose(attempt, piece))
    damage, attrition = _less(owed.damage, value.total), _less(owed.attrition, value.total)
    _owe(attempt, piece.card.side, Losses(damage, attrition, owed.fighters - gone, owed.immune, owed.hit - gone))
    attempt.settle()


def _owe(attempt: Attempt, side: Side, owed: Losses) -> None:
    table = attempt.table
    losses = {each: debt for each, debt in table.losses.items() if each != side}
    excused = {each: debt for each, debt in table.excused.items() if each != side}
    if owed.attrition and owed.fighters <= owed.immune:
        if side not in table.excused:
            attempt.note("ccg.battle.attrition:lapses", side=word(side))
        excused |= {side: owed} if owed.fighters else {}
        owed = owed._replace(attrition=0)
    losses |= {side: owed} if owed.damage or owed.attrition or owed.hit else {}
    attempt.change(losses={each: losses[each] for each in SIDES if each in losses}, excused=excused)


def _shelters(table: Table, piece: Piece, attrition: Number) -> list[Line[Immune]]:
    """A card's own immunity, and that of any enclosed craft around it."""
    return [line for each in (piece, *enclosures(table, piece)) for line in immunities(table, each, attrition)]


def _less(owed: Number, paid: Number) -> Number:
    return whole(max(0, owed - paid))


def _ids(pieces: list[Piece]) -> frozenset[str]:
    return frozenset(piece.id for piece in pieces)
