"""What a side brings to a battle: its power, and the ability that counts towards a battle destiny."""

from __future__ import annotations

from fractions import Fraction

from rules_py.ccg.effects.kinds import Limit
from rules_py.ccg.effects.terms import Side, word
from rules_py.ccg.table.control import Total, as_total, tallied, total_ability
from rules_py.ccg.table.craft import is_piloted
from rules_py.ccg.table.position import is_present, shield_against
from rules_py.ccg.table.state import Table, side_named
from rules_py.ccg.table.text import Changed, changes, limits
from rules_py.ccg.table.tree import Line, Piece, Place
from rules_py.ruling import Step

BATTLE_DESTINY_ABILITY = 4


def power(table: Table, side: Side, location: str) -> Total:
    """A side's total power in a battle at a location, before battle destiny.

    >>> from rules_py.ccg import lay_out
    >>> scene = lay_out("Mos Eisley").put("Rogue 1", at="Mos Eisley").put("Luke Skywalker", aboard="Rogue 1")
    >>> power(scene, "light", "Mos Eisley").total
    6
    """
    side, place = side_named(side), table.place(location)
    shares = [_share(table, piece, place) for piece in table.active(place, side) if not piece.card.is_gear]
    bonuses = [_bonus(table, side, place, change) for change in changes(table, "total_power", place, side)]
    total = max(0, sum(amount for amount, _ in shares) + sum(amount for amount, _ in bonuses))
    steps = (*tallied(step for _, steps in shares for step in steps), *(step for _, step in bonuses))
    nobody = Step("ccg.presence.ability:nobody", side=word(side))
    return as_total(table, side, place, "ccg.battle.total_power", total, steps or [nobody])


def battle_destiny_ability(table: Table, side: Side, location: str) -> Total:
    """The ability that counts towards drawing a battle destiny: cards present, and acting pilots and drivers.

    >>> from rules_py.ccg import lay_out
    >>> scene = lay_out("Docking Bay 94").put("X-wing", at="Docking Bay 94").put("Han Solo", at="Docking Bay 94")
    >>> battle_destiny_ability(scene, "light", "Docking Bay 94").total
    3
    """
    side, place = side_named(side), table.place(location)
    able = [piece for piece in table.active(place, side) if piece.card.ability]
    counted = [piece for piece in able if _counts(table, piece, place)]
    total, steps = total_ability(counted), []
    for piece in able:
        key = "ccg.battle.destiny:counts" if piece in counted else "ccg.battle.destiny:idle"
        steps.append(Step(key, card=piece.card.name, ability=piece.card.ability))
    needed, demand = destiny_threshold(table, side, place)
    raised = [table.step("ccg.battle.draws:threshold", needed=needed, text=demand)] if demand else []
    key = "ccg.battle.destiny:enough" if total >= needed else "ccg.battle.destiny:short"
    conclusion = Step(key, side=word(side), total=total, needed=needed)
    return as_total(table, side, place, "ccg.battle.destiny_ability", total, [*tallied(steps), *raised, conclusion])


def destiny_threshold(table: Table, side: Side, place: Place) -> tuple[int, Line[Limit] | None]:
    """The ability that a side needs for a battle destiny here, and the text that changes it, if any does."""
    demand = max(limits(table, "destiny_ability", place, side), key=lambda line: line.effect.amount, default=None)
    return demand.effect.amount if demand else BATTLE_DESTINY_ABILITY, demand


def draws_destiny(ability: int | Fraction) -> bool:
    """Whether so much qualifying ability lets a side draw a battle destiny, where no text says otherwise."""
    return ability >= BATTLE_DESTINY_ABILITY


def _in_the_open(table: Table, piece: Piece, place: Place) -> bool:
    """Whether a card is present, and not nested cargo: that adds nothing, even where no hull shuts it in."""
    return is_present(table, piece, place) and all(craft.slot != "cargo" for craft in table.carriers(piece))


def _counts(table: Table, piece: Piece, place: Place) -> bool:
    if _in_the_open(table, piece, place):
        return not piece.card.is_craft or is_piloted(table, piece)
    craft = table.cards[piece.on or ""]
    acting = piece.slot in ("pilot", "driver") and table.is_active(craft) and is_piloted(table, craft)
    return acting and _in_the_open(table, craft, place)


def _share(table: Table, piece: Piece, place: Place) -> tuple[int, list[Step]]:
    card = piece.card
    if card.has("creature"):
        return 0, [Step("ccg.battle.power:creature", card=card.name)]
    if not _in_the_open(table, piece, place):
        return 0, [Step("ccg.battle.power:inside", card=card.name)]
    if card.is_craft and not is_piloted(table, piece):
        return 0, [Step("ccg.craft.piloted:powerless", card=card.name)]
    total, steps = card.power, [Step("ccg.battle.power:own", card=card.name, power=card.power)]
    for change in changes(table, "power", place, piece):
        total += change.amount
        steps.append(Step("ccg.battle.power:text", card=card.name, bonus=change.amount, text=change.line.sentence))
    if total < 0:
        steps.append(Step("ccg.battle.power:floor", card=card.name))
    return max(0, total), steps


def _bonus(table: Table, side: Side, place: Place, change: Changed) -> tuple[int, Step]:
    """What a text adds to the side's total. From the system, nothing comes through the shield."""
    if change.line.source.card.has("system") and (shield := shield_against(table, side, place)):
        return 0, Step("ccg.place.shield:power", text=shield.sentence)
    return change.amount, Step("ccg.battle.power:bonus", bonus=change.amount, text=change.line.sentence)
