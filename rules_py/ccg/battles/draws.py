"""Battle destiny: how many draws a side has, and what they come to."""

from __future__ import annotations

from collections.abc import Sequence

from rules_py.ccg.actions.attempt import Attempt
from rules_py.ccg.battles.strength import battle_destiny_ability, destiny_threshold
from rules_py.ccg.effects.terms import Number, Side, whole, word
from rules_py.ccg.table.control import Total, as_total
from rules_py.ccg.table.state import Battle, Drawn, Table, side_named
from rules_py.ccg.table.text import changes, limits
from rules_py.ccg.table.tree import Place
from rules_py.ruling import Phrase, Step


def battle_destinies(table: Table, side: Side, location: str) -> Total:
    """How many battle destinies a side may draw: one for its ability, and more or fewer as text says.

    >>> from rules_py.ccg import lay_out
    >>> scene = lay_out("Cantina").put("Luke Skywalker", at="Cantina").put("Stormtrooper", at="Cantina")
    >>> [battle_destinies(scene, side, "Cantina").total for side in ("light", "dark")]
    [1, 0]
    """
    side, place = side_named(side), table.place(location)
    able, (needed, demand) = battle_destiny_ability(table, side, place.id), destiny_threshold(table, side, place)
    count, steps = int(able.total >= needed), list(able.reasons)
    for change in changes(table, "battle_destinies", place, side):
        count += change.amount
        steps.append(table.step("ccg.battle.draws:added", change=change.amount, text=change.line))
    for claim in table.battle.claims if table.battle and table.battle.location == place.id else ():
        if claim.side == side:
            count += claim.draws
            steps.append(table.step("ccg.battle.draws:claimed", side=word(side), change=claim.draws))
    if demand and count and able.total < needed:
        count = 0
        steps.append(table.step("ccg.battle.draws:barred"))
    for line in limits(table, "most_destinies", place, side):
        if count > line.effect.amount:
            count = line.effect.amount
            steps.append(table.step("ccg.battle.draws:most", most=count, text=line))
    count = max(0, count)
    for line in limits(table, "least_destinies", place, side):
        if count < line.effect.amount:
            count = line.effect.amount
            steps.append(table.step("ccg.battle.draws:least", least=count, text=line))
    if count and able.total < needed:
        steps[len(able.reasons) - 1] = Step("ccg.battle.draws:short", side=word(side), total=able.total, needed=needed)
    return as_total(table, side, place, "ccg.battle.destinies", count, steps)


def draw_destiny(attempt: Attempt) -> None:
    """One side draws its battle destiny, or declines to. The power segment has then begun."""
    battle, side = attempt.table.battle, side_named(attempt.action.side or "")
    if battle is None:
        attempt.refuse("ccg.battle.start:none_open")
        return
    place, done = attempt.table.places[battle.location], [each.side for each in battle.drawn]
    if side != attempt.turn and attempt.turn not in done:
        waiting = battle_destinies(attempt.table, attempt.turn, place.id).total
        attempt.require(not waiting, "ccg.battle.segments:initiator", side=word(attempt.turn))
    attempt.require(side not in done, "ccg.battle.segments:drawn", side=word(side))
    total = total_destiny(attempt, side, place, attempt.action.draws())
    attempt.report["total_destiny"] = total
    key = "ccg.do.draws_none" if total is None else "ccg.do.draws"
    attempt.upshot = Phrase(key, side=word(side), total=total or 0)
    attempt.change(battle=battle._replace(segment="power", drawn=(*battle.drawn, Drawn(side, total))))


def settled_destiny(attempt: Attempt, battle: Battle, side: Side) -> Number | None:
    """A side's total battle destiny as the battle is resolved: what it has drawn already, or else draws now."""
    drawn = attempt.action.draws(side)
    for earlier in battle.drawn:
        if earlier.side == side:
            attempt.require(not drawn, "ccg.battle.segments:drawn", side=word(side))
            if earlier.total is not None:
                attempt.note("ccg.battle.draws:total", side=word(side), total=earlier.total)
            return earlier.total
    return total_destiny(attempt, side, attempt.table.places[battle.location], drawn)


def total_destiny(attempt: Attempt, side: Side, place: Place, drawn: Sequence[Number]) -> Number | None:
    """What these draws come to. With no draw there is no total, which is not a 0."""
    table = attempt.table
    allowed, most = (ruling := battle_destinies(table, side, place.id)).reasons, int(ruling.total)
    able = battle_destiny_ability(table, side, place.id)
    by_text = [step for step in allowed if step.rule == "ccg.battle.draws"]
    if len(drawn) > most:
        attempt.faults += allowed
        attempt.require(not most, "ccg.battle.draws:too_many", side=word(side), most=most)
    if by_text or not most:
        attempt.notes += [step for step in allowed if step in by_text or step == able.reasons[-1]]
    if not drawn:
        if most:
            attempt.note("ccg.battle.destiny:declined", side=word(side))
        return None
    if by_text:
        attempt.note("ccg.battle.draws:drawn", side=word(side), numbers=tuple(drawn))
    else:
        attempt.note("ccg.battle.destiny:drawn", side=word(side), ability=able.total, destiny=drawn[0])
    if len(drawn) < most:
        attempt.note("ccg.battle.draws:ran_out", drawn=len(drawn), most=most)
    key = "ccg.battle.draws:each" if drawn[1:] else "ccg.battle.destiny:text"
    each = attempt.add_up(key, changes(table, "destiny", place, *table.active(place, side)))
    once = attempt.add_up("ccg.battle.draws:to_total", changes(table, "total_destiny", place, side))
    total = whole(max(0, sum(max(0, number + each) for number in drawn) + once))
    if drawn[1:] or once:
        attempt.note("ccg.battle.draws:total", side=word(side), total=total)
    return total
