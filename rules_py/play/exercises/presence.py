"""CCG: where a card is present, and who has presence."""

from __future__ import annotations

from dataclasses import replace

from rules_py.ccg import Action, Table, controls, is_with, lay_out, presence, present_at, present_with
from rules_py.ccg.effects.terms import SIDES, Side, word
from rules_py.play.engine.chance import Lot
from rules_py.play.exercises.exercise import Exercise, Marking, cited, marked, prediction, stated, task, yes_or_no
from rules_py.play.exercises.tables import HOTH, IMPERIALS, LIGHT_DROIDS, REBELS, after, name, put_all, stretch
from rules_py.ruling import Phrase

_OPEN, _ENCLOSED = ("Bantha", "Skiff"), ("Imperial Walker", "Blizzard Scout 1", "Ubrikkian 9000 Z001")
_NEEDED = "ccg.presence.needed"


def where_present(lot: Lot) -> Exercise:
    """Is a rider present at the site, or inside the craft?"""
    site, rider = lot.pick(HOTH), lot.pick(REBELS)
    craft = lot.pick(("Tauntaun", "Luke's X-34 Landspeeder", "Snowspeeder", "Y-wing"))
    table = lay_out(site).put(craft, at=site).put(rider, aboard=craft)
    ruling = present_at(table, rider)
    labels = {
        table.place(site).id: Phrase("exercise.where_present.site"),
        table.piece(craft).id: Phrase("exercise.where_present.inside"),
        "both": Phrase("exercise.where_present.both"),
    }
    prompt, slips = Phrase("exercise.where_present.ask", card=rider), {"both": "ccg.place.present"}
    scene = {"table": table, "focus": ruling.focus}
    return prediction(prompt, ruling, ruling.present_at, labels, "ccg.craft.enclosed", slips, **scene)


def in_the_open(lot: Lot) -> Exercise:
    """Which of three riders is present at the site?"""
    site, riders = lot.pick(HOTH), lot.some(3, ("General Veers", *IMPERIALS))
    table = lay_out(site)
    for vehicle, rider in zip(lot.shuffled([lot.pick(_OPEN), *lot.some(2, _ENCLOSED)]), riders, strict=True):
        table = table.put(vehicle, at=site).put(rider, aboard=vehicle)
    rulings = {rider: present_at(table, rider) for rider in riders}
    tries: dict[Phrase | str, Marking] = {
        rider: marked(ruling, ruling.present_at_site, "ccg.craft.enclosed") for rider, ruling in rulings.items()
    }
    return task(Phrase("exercise.in_the_open.ask"), tries, table=table)


def company(lot: Lot) -> Exercise:
    """Are two cards present with each other, only with each other, or neither?"""
    here, there = stretch(lot, HOTH, 2)
    first, second = lot.some(2, IMPERIALS)
    vehicle = lot.pick(("Bantha", "Imperial Walker", "Imperial Walker"))
    table = lay_out(here, there).put(vehicle, at=here).put(first, aboard=vehicle)
    table = table.put(second, aboard=vehicle) if lot.one_in(4) else table.put(second, at=lot.pick((here, here, there)))
    loosely, closely = is_with(table, first, second), present_with(table, first, second)
    truth = "present" if closely.together else "with" if loosely.together else "apart"
    labels = {case: Phrase(f"exercise.company.{case}") for case in ("present", "with", "apart")}
    ruling = closely if loosely.together else loosely
    if truth == "with":
        ruling = replace(closely, steps=(*loosely.steps, *closely.steps))
    prompt = Phrase("exercise.company.ask", card=first, other=second)
    return prediction(prompt, ruling, truth, labels, "ccg.place.with", table=table, focus=ruling.focus)


def control(lot: Lot) -> Exercise:
    """Who controls this site?"""
    site = lot.pick(HOTH)
    light = lot.pick((lot.pick(REBELS), "X-wing", "C-3PO", "Rogue 1"))
    dark = lot.pick((lot.pick(IMPERIALS), "Imperial Walker", "Skiff", "Probe Droid"))
    table = put_all(lay_out(site), (light, dark), at=site)
    rulings = {side: controls(table, side, site) for side in SIDES}
    holder = next((side for side in SIDES if rulings[side].controls), None)
    ruling = rulings[holder] if holder else stated(rulings["light"], "exercise.control.verdict")
    labels: dict[Side | None, Phrase] = {side: word(side) for side in SIDES}
    labels[None] = Phrase("exercise.control.nobody")
    return prediction(Phrase("exercise.control.ask"), ruling, holder, labels, "ccg.presence.control", table=table)


def enough_ability(lot: Lot) -> Exercise:
    """Do these animals add up to presence?"""
    site, side = lot.pick(HOTH), lot.pick(SIDES)
    herd = ["Tauntaun"] * lot.number(2, 5) if side == "light" else ["Bantha"] * lot.number(1, 2)
    herd += [lot.pick(LIGHT_DROIDS) if side == "light" else "Skiff"] * lot.number(0, 1)
    return _has_presence(put_all(lay_out(site), herd, at=site), side, site, _NEEDED)


def gain_presence(lot: Lot) -> Exercise:
    """Who must be aboard an enclosed vehicle for it to give presence?"""
    site, craft = lot.pick(HOTH[:3]), lot.pick(("Rogue 1", "Millennium Falcon"))
    hand = lot.shuffled([lot.pick((*REBELS, "Chewbacca")), *lot.some(2, LIGHT_DROIDS)])
    table = put_all(lay_out(site).put(craft, at=site), hand)
    tries: dict[Phrase | str, Marking] = {}
    for card in hand:
        manned = after(table.during("light", "deploy"), Action("deploy", card, to=craft))
        ruling = presence(manned, "light", site)
        tries[name(table, card)] = marked(ruling, ruling.presence, _NEEDED)
    return task(Phrase("exercise.gain_presence.ask", craft=craft), tries, table=table)


def droids(lot: Lot) -> Exercise:
    """Do these droids, and whoever is with them, give presence?"""
    site, side = lot.pick(HOTH), lot.pick(SIDES)
    if side == "light":
        cards = [*lot.some(2, LIGHT_DROIDS), lot.pick(("Rebel Trooper", "Rogue 1", "Tauntaun"))]
    else:
        cards = ["Probe Droid", lot.pick(("Probe Droid", "Infantry Battle Droid", "Stormtrooper"))]
    return _has_presence(put_all(lay_out(site), cards, at=site), side, site, "ccg.presence.droids")


def _has_presence(table: Table, side: Side, site: str, rule: str) -> Exercise:
    ruling = presence(table, side, site)
    rule = cited(ruling, _NEEDED, rule) if ruling.presence else rule
    return yes_or_no(Phrase("exercise.presence.ask", side=word(side)), ruling, ruling.presence, rule, table=table)
