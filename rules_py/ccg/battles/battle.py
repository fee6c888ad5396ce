"""A battle, from its start to the reckoning of power, attrition and damage."""

from __future__ import annotations

from collections.abc import Mapping

from rules_py.ccg.actions.attempt import Attempt
from rules_py.ccg.battles.losses import open_losses
from rules_py.ccg.battles.strength import battle_destiny_ability, draws_destiny, power
from rules_py.ccg.effects.terms import SIDES, Side, opponent, word
from rules_py.ccg.table.control import has_presence
from rules_py.ccg.table.state import Battle, side_named
from rules_py.ccg.table.text import changes, holds_ground, stand_in
from rules_py.ccg.table.tree import Place
from rules_py.ruling import InputError, Phrase

BATTLE_COST = 1


def initiate_battle(attempt: Attempt) -> None:
    """Begin a battle, which stays open to reacts."""
    table = attempt.table
    place = table.place(attempt.action.location or "")
    attempt.require_phase("battle")
    if table.battle:
        attempt.refuse("ccg.battle.start:open", place=table.places[table.battle.location])
    first = attempt.require(not table.has("battled", place.id), "ccg.battle.start:again", place=place)
    weary = [piece for piece in table.within(place.id) if first and table.has("battled", piece.id)]
    attempt.change(battle=Battle(place.id, table.deeds.get("battled", frozenset()) if first else frozenset()))
    for side in attempt.side, opponent(attempt.side):
        if not holds_ground(attempt.table, "battle", side, place):
            attempt.refuse("ccg.battle.start:no_presence", side=word(side), place=place)
            for piece in weary:
                attempt.require(piece.card.side != side, "ccg.battle.start:sits_out", card=piece)
        elif not has_presence(attempt.table, side, place) and (droid := stand_in(attempt.table, "battle", side, place)):
            attempt.note("ccg.presence.droids:text", card=droid[0], text=droid[1])
    attempt.note("ccg.battle.start:begins", place=place, cost=BATTLE_COST)
    for piece in weary:
        attempt.note("ccg.battle.start:sits_out", card=piece)
    attempt.cost += BATTLE_COST
    attempt.record("battled", [place])


def follow_battle(attempt: Attempt) -> None:
    """After any action in a battle: whoever is there has battled, and it ends if a side has lost its presence."""
    table, place = attempt.table, attempt.table.disputed()
    if not table.battle or not place:
        return
    attempt.record("battled", table.participants(place))
    for side in SIDES:
        if not holds_ground(table, "battle", side, place):
            attempt.note("ccg.react.away:ends", side=word(side), place=place)
            attempt.report["battle_ends"] = True
            attempt.upshot = Phrase("ccg.do.ends_battle")
            attempt.change(battle=None)


def resolve_battle(attempt: Attempt) -> None:
    """Add each side's battle destiny to its power, and reckon what each owes."""
    table, place = attempt.table, attempt.table.disputed()
    drawn = attempt.action.destiny or {}
    if not isinstance(drawn, Mapping):
        raise InputError("destiny", Phrase("input.object", value=drawn))
    if not table.battle or not place:
        attempt.refuse("ccg.battle.start:none_open")
        return
    drawn = {side_named(side): number for side, number in drawn.items()}
    totals: dict[Side, int] = {}
    attrition: dict[Side, int | None] = {}
    for side in attempt.side, opponent(attempt.side):
        strength = power(table, side, place.id)
        attempt.notes += strength.steps
        attrition[opponent(side)] = destiny = _battle_destiny(attempt, side, place, drawn.get(side))
        totals[side] = int(strength.total) + (destiny or 0)
        attempt.note("ccg.battle.power:total", side=word(side), total=totals[side])
    damage = {side: max(0, totals[opponent(side)] - totals[side]) for side in SIDES}
    winner = next((side for side in SIDES if damage[opponent(side)]), None)
    if winner:
        loser = opponent(winner)
        attempt.note("ccg.battle.damage:owed", winner=word(winner), loser=word(loser), damage=damage[loser])
        attempt.upshot = Phrase("ccg.do.wins", side=word(winner), high=totals[winner], low=totals[loser])
    else:
        attempt.note("ccg.battle.damage:tie")
        attempt.upshot = Phrase("ccg.do.ties", total=totals[attempt.side])
    attempt.report.update(winner=winner, total_power=totals, battle_damage=damage, attrition_against=attrition)
    open_losses(attempt, table.participants(place), damage, attrition)
    attempt.note("ccg.turn.text:battle")
    attempt.change(battle=None)


def _battle_destiny(attempt: Attempt, side: Side, place: Place, drawn: int | None) -> int | None:
    able = battle_destiny_ability(attempt.table, side, place.id)
    if not draws_destiny(able.total):
        attempt.notes.append(able.reasons[-1])
        if drawn is not None:
            attempt.faults += able.steps
        return None
    if drawn is None:
        attempt.note("ccg.battle.destiny:declined", side=word(side))
        return None
    attempt.note("ccg.battle.destiny:drawn", side=word(side), ability=able.total, destiny=drawn)
    texts = changes(attempt.table, "destiny", place, *attempt.table.active(place, side))
    return max(0, drawn + attempt.add_up("ccg.battle.destiny:text", texts))
