"""A battle, from its start to the reckoning of power, attrition and damage."""

from __future__ import annotations

from rules_py.ccg.actions.attempt import Attempt
from rules_py.ccg.actions.leaving import end_battle_early
from rules_py.ccg.battles.draws import settled_destiny
from rules_py.ccg.battles.losses import open_losses
from rules_py.ccg.battles.strength import power
from rules_py.ccg.effects.kinds import Weapon
from rules_py.ccg.effects.terms import SIDES, Number, Side, opponent, whole, word
from rules_py.ccg.table.control import has_presence
from rules_py.ccg.table.state import Battle
from rules_py.ccg.table.text import changes, holds_ground, stand_in
from rules_py.ccg.table.tree import Place
from rules_py.ruling import Phrase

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
    detained = [piece for piece in table.within(place.id) if table.has("detained", piece.id)]
    excluded = table.deeds.get("battled", frozenset()) if first else frozenset()
    attempt.change(battle=Battle(place.id, excluded | table.deeds.get("detained", frozenset())))
    for side in attempt.side, opponent(attempt.side):
        if not holds_ground(attempt.table, "battle", side, place):
            attempt.refuse("ccg.battle.start:no_presence", side=word(side), place=place)
            for piece in weary:
                attempt.require(piece.card.side != side, "ccg.battle.start:sits_out", card=piece)
            for piece in detained:
                attempt.require(piece.card.side != side, "ccg.game.interrupts:detained", card=piece)
        elif not has_presence(attempt.table, side, place) and (droid := stand_in(attempt.table, "battle", side, place)):
            attempt.note("ccg.presence.droids:text", card=droid[0], text=droid[1])
    attempt.note("ccg.battle.start:begins", place=place, cost=BATTLE_COST)
    for piece in weary:
        attempt.note("ccg.battle.start:sits_out", card=piece)
    for piece in detained:
        attempt.note("ccg.game.interrupts:detained", card=piece)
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
            end_battle_early(attempt)
            return


def resolve_battle(attempt: Attempt) -> None:
    """Add each side's battle destiny to its power, and reckon what each owes."""
    table, place = attempt.table, attempt.table.disputed()
    if not table.battle or not place:
        attempt.refuse("ccg.battle.start:none_open")
        return
    totals: dict[Side, Number] = {}
    attrition: dict[Side, Number | None] = {}
    for side in attempt.side, opponent(attempt.side):
        strength = power(table, side, place.id)
        attempt.notes += strength.reasons
        destiny = settled_destiny(attempt, table.battle, side)
        totals[side] = whole(strength.total + (destiny or 0))
        attempt.note("ccg.battle.power:total", side=word(side), total=totals[side])
        attrition[opponent(side)] = _attrition(attempt, side, place, destiny)
    if any(total != int(total) for total in totals.values()):
        attempt.note("ccg.battle.fractions:kept")
    damage = {side: whole(max(0, totals[opponent(side)] - totals[side])) for side in SIDES}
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
    armed = (piece for piece in table.active(place) if piece.card.has("weapon") or piece.card.effects(Weapon))
    if unfired := [piece for piece in armed if piece.id not in table.battle.fired]:
        attempt.note("ccg.weapon.fire:unfired", cards=unfired)
    attempt.change(battle=None, fought=table.battle)


def _attrition(attempt: Attempt, side: Side, place: Place, destiny: Number | None) -> Number | None:
    """The attrition that a side causes. Without a battle destiny there is none, and nothing adds to it."""
    if destiny is None:
        return None
    texts = changes(attempt.table, "attrition", place, side)
    return max(0, destiny + attempt.add_up("ccg.battle.attrition:text", texts, side=word(opponent(side))))
