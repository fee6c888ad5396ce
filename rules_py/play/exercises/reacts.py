"""CCG: reacts."""

from __future__ import annotations

from typing import Any

from rules_py.ccg import Action, Table, apply, lay_out
from rules_py.play.engine.chance import Lot
from rules_py.play.exercises.exercise import Exercise, stated, yes_or_no
from rules_py.play.exercises.tables import (
    HOTH,
    IMPERIALS,
    REBELS,
    TATOOINE,
    Goal,
    after,
    is_it_allowed,
    name,
    put_all,
    stretch,
    which_action,
)
from rules_py.ruling import Phrase

_SCENE: dict[str, Any] = {"printed": ("reacts", "mount"), "standings": True}


def who_reacts(lot: Lot) -> Exercise | None:
    """Which card may react to a battle?"""
    sites = stretch(lot, HOTH, 2)
    (here, there), (defender, friend, pilot) = lot.shuffled(sites), lot.some(3, REBELS[:3])
    able, arrived = lot.some(2, ("Snowspeeder", "Rogue 1", "Luke's X-34 Landspeeder"))
    unable = lot.pick(("Rebel Snowspeeder", friend))
    table = put_all(lay_out(*sites), (defender, arrived, lot.pick(IMPERIALS)), at=there)
    table = _attacked(put_all(table, lot.shuffled((able, unable)), at=here).put(pilot, aboard=able), there)
    cards = lot.shuffled((able, unable, arrived))
    actions = {card: Action("react_move", card, to=there) for card in cards}
    return which_action(
        Phrase("exercise.who_reacts.ask", place=name(table, there)), table, actions, "ccg.react.when", **_SCENE
    )


def riders(lot: Lot) -> Exercise:
    """May a card get on or off a reacting vehicle at this moment?"""
    (here, there), (defender, rider) = stretch(lot, HOTH, 2), lot.some(2, REBELS)
    when = lot.pick(("embark_before", "disembark_before", "embark_after", "disembark_after"))
    table = put_all(lay_out(here, there), (defender, lot.pick(IMPERIALS)), at=there).put("Snowspeeder", at=here)
    if when.startswith("disembark"):
        table = table.put(rider, aboard="Snowspeeder")
    else:
        table = table.put(rider, at=here if when == "embark_before" else there)
    riders: dict[str, Any] = {when: [rider]}
    action = Action("react_move", "Snowspeeder", to=there, **riders)
    prompt = Phrase(f"exercise.riders.{when}", craft="Snowspeeder", card=rider)
    return is_it_allowed(prompt, _attacked(table, there), action, "ccg.react.boarding", **_SCENE)


def at_the_helm(lot: Lot) -> Exercise:
    """Has this vehicle what it takes to react?"""
    here, there = stretch(lot, TATOOINE, 2)
    vehicle = lot.pick(("Skiff", "Skiff", "Ubrikkian 9000 Z001", "Bantha"))
    enemy, driver = lot.some(2, IMPERIALS)
    table = put_all(lay_out(here, there), (lot.pick(REBELS), enemy), at=there).put(vehicle, at=here)
    if lot.one_in(3):
        table = table.put(driver, aboard=vehicle)
    table = after(table.during("light", "battle"), Action("initiate_battle", location=there))
    prompt = Phrase("exercise.at_the_helm.ask", card=vehicle, place=name(table, there))
    return is_it_allowed(prompt, table, Action("react_move", vehicle, to=there), "ccg.react.move", **_SCENE)


def react_again(lot: Lot) -> Exercise:
    """May a speeder answer a second drain?"""
    start, first, second = stretch(lot, HOTH[:4], 3)
    table = put_all(lay_out(start, first, second), ("Snowspeeder", "Rogue 1"), at=start).put(
        "Han Solo", aboard="Rogue 1"
    )
    for site, card in zip((first, second), lot.shuffled(IMPERIALS), strict=False):
        table = table.put(card, at=site)
    spent, asked = (lot.pick(("Snowspeeder", "Rogue 1")) for _ in range(2))
    earlier = Action("drain", location=first), Action("react_move", spent, to=first), Action("drain", location=second)
    table = after(table.during("dark", "control"), *earlier)
    given = (Phrase("exercise.react_again.earlier", card=spent, place=name(table, first)),)
    prompt = Phrase("exercise.react_again.ask", card=asked, place=name(table, second))
    return is_it_allowed(prompt, table, Action("react_move", asked, to=second), "ccg.react.once", given=given, **_SCENE)


def cancel_drain(lot: Lot) -> Exercise | None:
    """Cancel this drain."""
    sites = stretch(lot, TATOOINE, 2)
    (here, there), (rider, walker) = lot.shuffled(sites), lot.some(2, IMPERIALS)
    vehicle = lot.pick(("Skiff", "Ubrikkian 9000 Z001"))
    table = put_all(lay_out(*sites).put(lot.pick(REBELS), at=there), ("Bantha", vehicle, walker), at=here)
    table = table.put(rider, aboard=lot.pick(("Bantha", vehicle)))
    table = after(table.during("light", "control"), Action("drain", location=there))
    actions = {card: Action("react_move", card, to=there) for card in lot.shuffled(("Bantha", vehicle, walker))}
    prompt = Phrase("exercise.cancel_drain.ask", place=name(table, there))
    return which_action(
        prompt,
        table,
        actions,
        "ccg.react.drain",
        Goal(lambda outcome: outcome.drain_cancelled, "exercise.cancel_drain.short"),
        **_SCENE,
    )


def escape(lot: Lot) -> Exercise:
    """Does the battle end when a rider gets away?"""
    (refuge, field), (rider, friend) = stretch(lot, HOTH, 2), lot.some(2, REBELS)
    left = lot.pick(((), ("C-3PO",), ("Rogue 1",), (friend,), ("Rebel Snowspeeder",)))
    table = put_all(lay_out(refuge, field), (rider, "Tauntaun", *left, lot.pick(IMPERIALS)), at=field)
    table = _attacked(table, field)
    outcome = apply(table, Action("react_move", "Tauntaun", to=refuge, embark_before=[rider]))
    prompt = Phrase("exercise.escape.ask", card=rider, craft="Tauntaun")
    ruling = stated(outcome, "exercise.escape.ends" if outcome.battle_ends else "exercise.escape.goes_on")
    return yes_or_no(prompt, ruling, outcome.battle_ends, "ccg.react.away", table=table, **_SCENE)


def _attacked(table: Table, site: str) -> Table:
    return after(table.during("dark", "battle"), Action("initiate_battle", location=site))
