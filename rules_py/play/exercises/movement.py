"""CCG: the kinds of movement, and the regular moves."""

from __future__ import annotations

from rules_py.ccg import Action, apply, lay_out
from rules_py.ccg.effects.terms import FREE, SIDES
from rules_py.play.engine.chance import Lot
from rules_py.play.exercises.exercise import Exercise, prediction, stated
from rules_py.play.exercises.tables import (
    HOTH,
    IMPERIALS,
    REBELS,
    SYSTEMS,
    Goal,
    after,
    at_what_price,
    is_it_allowed,
    name,
    put_all,
    stretch,
    which_action,
)
from rules_py.ruling import Phrase

_KINDS = {"regular": "ccg.move.regular", "react": "ccg.react.move", "unlimited": "ccg.move.unlimited"}
_BAYS = ("Echo Docking Bay", "Docking Bay 94", "Yavin 4: Docking Bay", "Docking Bay 327")


def kind_of_move(lot: Lot) -> Exercise:
    """Is this a regular move, a react or an unlimited move? The table's record of the turn tells."""
    here, there = stretch(lot, HOTH[:4], 2)
    rebel, story = lot.pick(REBELS), lot.pick(("walks", "drives", "boards", "answers"))
    table = put_all(lay_out(here, there), (rebel, "Snowspeeder"), at=here).during("light", "move")
    action = Action("landspeed", rebel if story == "walks" else "Snowspeeder", to=there)
    if story == "boards":
        action = Action("embark", rebel, to="Snowspeeder")
    elif story == "answers":
        table = after(table.put("Stormtrooper", at=there).during("dark", "control"), Action("drain", location=there))
        action = Action("react_move", "Snowspeeder", to=there)
    outcome = apply(table, action)
    mover = outcome.action.cards[0]
    kind = (
        "react"
        if outcome.table.has("reacted", mover)
        else "regular"
        if outcome.table.has("moved", mover)
        else "unlimited"
    )
    labels = {each: Phrase(f"exercise.kind_of_move.{each}") for each in _KINDS}
    prompt = Phrase(f"exercise.kind_of_move.{story}", card=table.name(mover), to=name(table, action.to or ""))
    ruling = stated(outcome, "exercise.kind_of_move.verdict", kind=labels[kind])
    return prediction(prompt, ruling, kind, labels, _KINDS[kind], table=table, focus=(mover,))


def still_to_move(lot: Lot) -> Exercise | None:
    """Which card still has its regular move?"""
    start, middle, end = stretch(lot, HOTH, 3)
    walked, fresh, other = lot.some(3, REBELS)
    table = lay_out(start, middle, end).during("light", "move").put(walked, at=start).put(fresh, at=middle)
    third = lot.pick(("Rebel Guard", lot.pick(IMPERIALS), other))
    movers = [walked, third] if third == other else [walked]
    table = table.put(third, at=start if third in movers else middle)
    table = after(table, *(Action("landspeed", card, to=middle) for card in movers))
    given = tuple(Phrase("exercise.has_walked", card=card) for card in movers)
    actions = {card: Action("landspeed", card, to=end) for card in lot.shuffled((walked, fresh, third))}
    prompt = Phrase("exercise.still_to_move.ask", to=name(table, end))
    return which_action(prompt, table, actions, "ccg.move.regular", given=given, printed=("immobile",))


def farthest_site(lot: Lot) -> Exercise | None:
    """Send a card as far as its landspeed allows."""
    start, *sites = lot.pick((HOTH[:4], (*HOTH[2:], "Wampa Cave"), HOTH[:0:-1]))
    card = lot.pick((lot.pick(REBELS), "Tauntaun", "Rebel Snowspeeder"))
    row = sorted((start, *sites), key=(*HOTH, "Wampa Cave").index)
    table = lay_out(*row).put(card, at=start).during("light", "move")
    actions = {name(table, site): Action("landspeed", card, to=site) for site in row if site != start}
    farthest = [site for site in sites if apply(table, Action("landspeed", card, to=site)).legal][-1]
    return which_action(
        Phrase("exercise.farthest_site.ask", card=card),
        table,
        actions,
        "ccg.move.landspeed",
        Goal(lambda outcome: outcome.action.to == table.place(farthest).id, "exercise.farthest_site.short"),
        printed=("landspeed",),
    )


def jump(lot: Lot) -> Exercise:
    """May this starship jump to that system?"""
    start, end = lot.some(2, ("Death Star", *SYSTEMS))
    ship = lot.pick(("X-wing", "Y-wing", "Corellian Corvette", "Imperial-Class Star Destroyer", "TIE Fighter", "Red 5"))
    table = lay_out(start, end).put(ship, at=start)
    table = table.during(table.piece(ship).card.side, "move")
    if ship == "Red 5" and lot.one_in(2):
        table = table.put("Luke Skywalker", aboard=ship)
    prompt, action = Phrase("exercise.jump.ask", card=ship, to=end), Action("hyperspeed", ship, to=end)
    return is_it_allowed(prompt, table, action, "ccg.move.hyperspeed", printed=("hyperspeed",))


def transit(lot: Lot) -> Exercise | None:
    """What does a group pay to go from one docking bay to another?"""
    (start, end), side = lot.some(2, _BAYS), lot.pick(SIDES)
    group = lot.some(lot.number(2, 3), REBELS if side == "light" else IMPERIALS)
    if lot.one_in(4):
        group[-1] = "X-wing" if side == "light" else "TIE Fighter"
    table = put_all(lay_out(start, end), group, at=start).during(side, "move")
    fare, surcharge = table.place(start).card.transit[side].leaving, table.place(end).card.transit[side].arriving
    if fare == FREE or surcharge:
        return None
    given = (Phrase("exercise.transit.fare", place=name(table, start), fare=fare),)
    prompt = Phrase("exercise.transit.ask", cards=tuple(group), to=name(table, end))
    action, costs = Action("docking_bay_transit", *group, to=end), (0, fare, fare * len(group))
    return at_what_price(prompt, table, action, "ccg.move.transit", costs, given=given, printed=("class",))


def landing(lot: Lot) -> Exercise:
    """May this starship land there, and for how much?"""
    ship = lot.pick(("X-wing", "Y-wing", "X-wing", "Y-wing", "Corellian Corvette", "TIE Fighter"))
    site = lot.pick(("Cantina", "Docking Bay 94", "Docking Bay 94", "Mos Eisley", "Lars' Moisture Farm"))
    table = lay_out(site, "Tatooine").put(ship, at="Tatooine")
    table = table.during(table.piece(ship).card.side, "move")
    prompt = Phrase("exercise.landing.ask", card=ship, to=name(table, site))
    return at_what_price(prompt, table, Action("land", ship, to=site), "ccg.move.landing", printed=("class",))


def attack_run(lot: Lot) -> Exercise:
    """May these starships dive into the trench?"""
    ships, armed = [lot.pick(("X-wing", "Y-wing")) for _ in range(lot.number(2, 4))], not lot.one_in(5)
    if lot.one_in(6):
        ships[-1] = "Corellian Corvette"
    table = put_all(lay_out("Death Star: Trench", "Death Star"), ships, at="Death Star").during("light", "move")
    action = Action("attack_run", *table.cards, attack_run_card=True, proton_torpedoes=armed)
    given = (Phrase("exercise.attack_run.armed" if armed else "exercise.attack_run.unarmed"),)
    prompt = Phrase("exercise.attack_run.ask")
    return is_it_allowed(prompt, table, action, "ccg.move.attack_run", given=given, printed=("class",))
