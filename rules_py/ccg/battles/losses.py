"""A battle's damage segment: attrition and battle damage, met by forfeiting cards and losing Force."""

from __future__ import annotations

from collections.abc import Mapping

from rules_py.ccg.actions.attempt import Attempt
from rules_py.ccg.effects.kinds import Immune
from rules_py.ccg.effects.terms import SIDES, Side, opponent, word
from rules_py.ccg.table.position import enclosures
from rules_py.ccg.table.state import Losses, Table, side_named
from rules_py.ccg.table.text import immunities
from rules_py.ccg.table.tree import Line, Piece
from rules_py.ruling import Phrase


def open_losses(
    attempt: Attempt, fighters: list[Piece], damage: Mapping[Side, int], attrition: Mapping[Side, int | None]
) -> None:
    """Set down what each side owes. Immunity is judged once, against the whole attrition."""
    for side in SIDES:
        own, owed = [piece for piece in fighters if piece.card.side == side], attrition[side]
        shelters = {piece.id: _shelters(attempt.table, piece, owed) for piece in own} if owed else {}
        immune = [piece for piece in own if shelters.get(piece.id)]
        if owed is None:
            attempt.note("ccg.battle.attrition:none", side=word(side), other=word(opponent(side)))
        else:
            attempt.note("ccg.battle.attrition:owed", side=word(side), attrition=owed)
        if immune:
            texts = dict.fromkeys(line.sentence for lines in shelters.values() for line in lines)
            attempt.note("ccg.battle.attrition:immune", cards=immune, texts=tuple(texts))
        ids = frozenset(piece.id for piece in own), frozenset(piece.id for piece in immune)
        _owe(attempt, side, Losses(damage[side], owed or 0, *ids))


def forfeit(attempt: Attempt) -> None:
    """Give up cards of the battle, in order. Each one's forfeit value counts towards both debts."""
    for piece in attempt.pieces:
        side = piece.card.side
        owed = attempt.table.losses.get(side)
        if owed is None:
            attempt.refuse("ccg.battle.damage:nothing_owed", side=word(side))
        elif attempt.require(piece.id in owed.fighters, "ccg.battle.damage:bystander", card=piece):
            value = piece.card.forfeit
            attempt.note("ccg.battle.damage:forfeited", card=piece, value=value)
            left = owed.fighters - {each.id for each in _lose(attempt, piece)}
            _owe(attempt, side, Losses(max(0, owed.damage - value), max(0, owed.attrition - value), left, owed.immune))
            attempt.settle()


def lose_force(attempt: Attempt) -> None:
    """Meet all the battle damage that is left by losing Force, which does nothing for attrition."""
    side = side_named(attempt.action.side or "")
    owed = attempt.table.losses.get(side)
    if owed is None or not owed.damage:
        attempt.refuse("ccg.battle.damage:no_damage", side=word(side))
        return
    attempt.note("ccg.battle.damage:force", side=word(side), amount=owed.damage)
    attempt.report["amount"] = owed.damage
    attempt.upshot = Phrase("ccg.do.loses", side=word(side), amount=owed.damage)
    _owe(attempt, side, owed._replace(damage=0))


def require_paid(attempt: Attempt) -> None:
    """Play does not go on while either side owes anything."""
    for side, owed in attempt.table.losses.items():
        attempt.refuse("ccg.battle.damage:unpaid", side=word(side), attrition=owed.attrition, damage=owed.damage)


def _owe(attempt: Attempt, side: Side, owed: Losses) -> None:
    if owed.attrition and owed.fighters <= owed.immune:
        attempt.note("ccg.battle.attrition:lapses", side=word(side))
        owed = owed._replace(attrition=0)
    debts = {**attempt.table.losses, side: owed}
    attempt.change(losses={each: debt for each, debt in debts.items() if debt.damage or debt.attrition})


def _shelters(table: Table, piece: Piece, attrition: int) -> list[Line[Immune]]:
    """A card's own immunity, and that of any enclosed craft around it."""
    return [line for each in (piece, *enclosures(table, piece)) for line in immunities(table, each, attrition)]


def _lose(attempt: Attempt, piece: Piece) -> list[Piece]:
    """What is aboard goes with its carrier, but riders jump off a creature vehicle at a site."""
    table = attempt.table
    aboard, site = table.within(piece.id), table.places.get(piece.on or "")
    if aboard and site and piece.card.has("mount"):
        attempt.note("ccg.craft.cargo:jump", cards=aboard)
        for rider in table.on(piece.id):
            attempt.put(rider, site)
        aboard = []
    elif aboard:
        attempt.note("ccg.craft.cargo:lost", cards=aboard)
    for each in piece, *aboard:
        attempt.put(each._replace(crashed=False), None, pile="lost")
    return [piece, *aboard]
