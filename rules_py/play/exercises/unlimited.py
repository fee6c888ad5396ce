"""CCG: unlimited moves, and shuttling."""

from __future__ import annotations

from rules_py.ccg import Action, Transfer, lay_out
from rules_py.play.engine.chance import Lot
from rules_py.play.exercises.exercise import Exercise
from rules_py.play.exercises.tables import (
    HOTH,
    REBELS,
    SYSTEMS,
    after,
    at_what_price,
    is_it_allowed,
    name,
    put_all,
    stretch,
    which_action,
)
from rules_py.ruling import Phrase

_CARRIER = "Imperial-Class Star Destroyer"


def after_walking(lot: Lot) -> Exercise | None:
    """What is left to a card whose regular move is spent?"""
    (start, here), card = stretch(lot, HOTH, 2), lot.pick(REBELS)
    craft = lot.pick(("Tauntaun", "Snowspeeder", "Y-wing"))
    table = lay_out(start, here, "Hoth").put(card, at=start).put(craft, at=here).put("Corellian Corvette", at="Hoth")
    table = after(table.during("light", "move"), Action("landspeed", card, to=here))
    actions = [
        (Phrase("exercise.after_walking.embark", craft=craft), Action("embark", card, to=craft)),
        (Phrase("exercise.after_walking.walk"), Action("landspeed", card, to=start)),
        (Phrase("exercise.after_walking.shuttle"), Action("shuttle", card, to="Corellian Corvette")),
    ]
    prompt, given = Phrase("exercise.after_walking.ask", card=card), (Phrase("exercise.has_walked", card=card),)
    return which_action(prompt, table, dict(lot.shuffled(actions)), "ccg.move.unlimited", given=given)


def embark(lot: Lot) -> Exercise | None:
    """Which craft can this character board?"""
    (here, there), (card, other) = stretch(lot, HOTH, 2), lot.some(2, REBELS)
    crafts = lot.some(3, ("Tauntaun", "Snowspeeder", "Y-wing", "X-wing", "Rogue 1", "Imperial Walker"))
    table = lay_out(here, there).put(card, at=here).during("light", "move")
    for craft in crafts:
        table = table.put(craft, at=there if lot.one_in(4) else here)
    if crafts[0] in ("Tauntaun", "Snowspeeder", "Y-wing"):
        table = table.put(other, aboard=crafts[0])
    actions = {craft: Action("embark", card, to=craft) for craft in lot.shuffled(crafts)}
    prompt = Phrase("exercise.embark.ask", card=card)
    return which_action(prompt, table, actions, "ccg.move.embark", printed=("room",), focus=(table.piece(card).id,))


def hold(lot: Lot) -> Exercise:
    """May this starfighter leave or enter the hold, and for how much?"""
    system, fighter = lot.pick(SYSTEMS), lot.pick(("TIE Fighter", "Black 2", "Black 2"))
    table, leaves = lay_out(system).put(_CARRIER, at=system).during("dark", "move"), not lot.one_in(4)
    table = table.put(fighter, aboard=_CARRIER) if leaves else table.put(fighter, at=system)
    if fighter == "Black 2" and lot.one_in(4):
        table = table.put("DS-61-2", aboard=fighter)
    action = Action("disembark", fighter, to=system) if leaves else Action("embark", fighter, to=_CARRIER)
    prompt = Phrase("exercise.hold.out" if leaves else "exercise.hold.in", card=fighter)
    return at_what_price(prompt, table, action, "ccg.move.unlimited")


def carried(lot: Lot) -> Exercise:
    """May a passenger walk on after the ride?"""
    (start, middle, end), card = stretch(lot, HOTH, 3), lot.pick(REBELS)
    table, walked = lay_out(start, middle, end).during("light", "move"), lot.one_in(2)
    origin, stop, goal = (middle, end, middle) if walked else (start, middle, end)
    table = table.put(card, at=start).put("Snowspeeder", at=origin)
    ride = Action("embark", card, to="Snowspeeder"), Action("landspeed", "Snowspeeder", to=stop)
    earlier = [Action("landspeed", card, to=origin)] if walked else []
    table = after(table, *earlier, *ride, Action("disembark", card, to=stop))
    story = Phrase("exercise.carried.walked" if walked else "exercise.carried.rode", card=card, craft="Snowspeeder")
    prompt, action = Phrase("exercise.carried.ask", card=card, to=name(table, goal)), Action("landspeed", card, to=goal)
    return is_it_allowed(prompt, table, action, "ccg.move.regular", given=(story,))


def relocation(lot: Lot) -> Exercise:
    """What does Nabrun Leids charge a group?"""
    start, end = lot.some(2, ("Cantina", "North Ridge", "Docking Bay 327"))
    group, destiny = lot.some(2, REBELS), lot.number(1, 5)
    table = put_all(lay_out(start, end), group, at=start).put("Nabrun Leids").during("light", "move")
    table = table.with_force(light=lot.number(2, 6), dark=0)
    action = Action("relocate", *group, to=end, using="Nabrun Leids", destiny=destiny)
    prompt = Phrase("exercise.relocation.ask", cards=tuple(group), to=name(table, end), destiny=destiny)
    return at_what_price(prompt, table, action, "ccg.move.relocate", (0, destiny, destiny * len(group)))


def shuttle(lot: Lot) -> Exercise:
    """May this character shuttle up, and for how much?"""
    card, site = lot.pick(REBELS), lot.pick(("Mos Eisley", "Lars' Moisture Farm", "Docking Bay 94", "Cantina"))
    ship = lot.pick(("Corellian Corvette", "Corellian Corvette", "Medium Transport", "Y-wing"))
    table = lay_out(site, "Tatooine").put(card, at=site).put(ship, at="Tatooine").during("light", "move")
    prompt, action = Phrase("exercise.shuttle.ask", card=card, craft=ship), Action("shuttle", card, to=ship)
    return at_what_price(prompt, table, action, "ccg.move.shuttle", printed=("class",))


def transfer(lot: Lot) -> Exercise:
    """May these characters cross to another starship, and for how much?"""
    system, crew = lot.pick(SYSTEMS), lot.some(2, REBELS)
    first = lot.pick(("Corellian Corvette", "Medium Transport", "Y-wing"))
    second = lot.pick(
        [ship for ship in ("Millennium Falcon", "Corellian Corvette", "Y-wing", "Red 5") if ship != first]
    )
    crew = crew[:1] if first == "Y-wing" else crew
    table = put_all(lay_out(system), (first, second), at=system).during("light", "move")
    source, goal = table.cards
    table = put_all(table, crew, aboard=source)
    action = Action("ship_dock", source, goal, transfer=[Transfer(card, goal) for card in crew])
    prompt = Phrase("exercise.transfer.ask", cards=tuple(crew), craft=table.name(goal))
    return at_what_price(prompt, table, action, "ccg.move.dock", (0, 1, 2), printed=("class", "docking", "room"))
