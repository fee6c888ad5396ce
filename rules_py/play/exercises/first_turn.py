"""CCG: the piles, the phases, a drain and a battle."""

from __future__ import annotations

from rules_py.ccg import BATTLE_DESTINY_ABILITY, Action, Outcome, Table, apply, battle_destiny_ability, lay_out, power
from rules_py.ccg.effects.terms import PHASES, SIDES, Side, word
from rules_py.play.engine.chance import Lot
from rules_py.play.exercises.exercise import Exercise, Marking, how_many, prediction, stated, task
from rules_py.play.exercises.tables import IMPERIALS, REBELS, Goal, after, name, put_all, which_action
from rules_py.ruling import Phrase

#: Sites whose game text changes no drain and no cost, in table order.
_PLAIN_SITES = ("Echo Corridor", "North Ridge", "Wampa Cave", "Cantina", "Docking Bay 94", "Mos Eisley")
_FIELD = "Mos Eisley"


def afford(lot: Lot) -> Exercise | None:
    """Which card can the Force Pile pay for?"""
    hand, held = lot.some(3, (*REBELS, "Chewbacca", "Rebel Pilot", "X-wing")), lot.number(1, 4)
    table = put_all(lay_out("Docking Bay 94"), hand).during("light", "deploy").with_force(light=held, dark=0)
    actions = {card: Action("deploy", card, to="Docking Bay 94") for card in hand}
    return which_action(Phrase("exercise.afford.ask", held=held), table, actions, "ccg.turn.force")


def which_phase(lot: Lot) -> Exercise:
    """In which phase is this done?"""
    walker, newcomer, fighter = lot.some(3, REBELS)
    table = lay_out("Cantina", "Docking Bay 94").put(walker, at="Cantina").put(newcomer)
    table = table.put(fighter, at="Docking Bay 94").put("Stormtrooper", at="Docking Bay 94")
    actions = (
        Action("drain", location="Cantina"),
        Action("deploy", newcomer, to="Cantina"),
        Action("initiate_battle", location="Docking Bay 94"),
        Action("landspeed", walker, to="Docking Bay 94"),
    )
    action = lot.pick(actions)
    tries: dict[Phrase | str, Marking] = {}
    for phase in PHASES:
        outcome = apply(table.during("light", phase), action)
        tries[word(phase)] = Marking(outcome, None if outcome.legal else "ccg.turn.phases")
    place = name(table, action.to or action.location or "")
    prompt = Phrase(f"exercise.which_phase.{action.do}", card=next(iter(action.cards), ""), place=place)
    return task(prompt, tries, table=table)


def activation(lot: Lot) -> Exercise:
    """How much Force may be activated?"""
    side, sites = lot.pick(SIDES), lot.some(lot.number(2, 3), _PLAIN_SITES)
    table = lay_out(*sorted(sites, key=_PLAIN_SITES.index)).during(side, "activate")
    outcome = apply(table, Action("activate"))
    icons = sum(place.card.icons(side) for place in table.places.values())
    prompt, rule = Phrase("exercise.activation.ask", side=word(side)), "ccg.turn.activate"
    return how_many(lot, prompt, outcome, outcome.amount or 0, rule, {icons: rule}, table=table)


def best_drain(lot: Lot) -> Exercise | None:
    """Where does a drain take the most?"""
    sites = sorted(lot.some(3, _PLAIN_SITES), key=_PLAIN_SITES.index)
    table = lay_out(*sites).during("dark", "control")
    for site, card in zip(sites, lot.shuffled(IMPERIALS), strict=False):
        table = table.put(card, at=site)
    table = table.put(lot.pick(REBELS), at=lot.pick(sites))
    actions = {name(table, site): Action("drain", location=site) for site in sites}
    most = max(apply(table, action).amount or 0 for action in actions.values())
    prompt = Phrase("exercise.best_drain.ask")
    return which_action(
        prompt,
        table,
        actions,
        "ccg.drain.amount",
        Goal(lambda outcome: outcome.amount == most > 0, "exercise.best_drain.short"),
    )


def foothold(lot: Lot) -> Exercise | None:
    """Where may this card deploy?"""
    sites = (lot.pick(("North Ridge", "Ice Plains")), "Mountains", "Wampa Cave")
    card, friend = lot.some(2, ("Han Solo", "Luke Skywalker", "Obi-Wan Kenobi", "Chewbacca"))
    table = lay_out(*sites).put(card).during("light", "deploy").put("Stormtrooper", at=lot.pick(sites))
    table = table.put(lot.pick((friend, "C-3PO")), at=lot.pick(sites))
    actions = {name(table, site): Action("deploy", card, to=site) for site in sites}
    return which_action(Phrase("exercise.foothold.ask", card=card), table, actions, "ccg.deploy.icons")


def total_power(lot: Lot) -> Exercise:
    """What is a side's power?"""
    vehicle, rider = lot.pick(("Tauntaun", "Rebel Snowspeeder", "Snowspeeder")), lot.pick(REBELS[2:])
    walkers = lot.some(lot.number(1, 2), (card for card in REBELS if card != rider))
    table = lay_out("North Ridge").during("light", "battle").put(vehicle, at="North Ridge").put(rider, aboard=vehicle)
    table = put_all(table, walkers, at="North Ridge")
    ruling, rule = power(table, "light", "North Ridge"), "ccg.battle.power"
    everyone = sum(piece.card.power for piece in table.pieces)
    slips = {everyone: rule, everyone - table.piece(rider).card.power: rule}
    return how_many(lot, Phrase("exercise.total_power.ask"), ruling, int(ruling.total), rule, slips, table=table)


def battle_winner(lot: Lot) -> Exercise | None:
    """Who wins, if only a side with enough ability draws battle destiny?"""
    table, tops = _battle(lot), {side: lot.number(1, 5) for side in SIDES}
    outcome = _fought(table, tops)
    totals = {side: int(total) for side, total in (outcome.total_power or {}).items()}
    if abs(totals["light"] - totals["dark"]) > 3:
        return None
    labels: dict[Side | None, Phrase] = {side: word(side) for side in SIDES}
    labels[None] = Phrase("exercise.battle_winner.tie")
    prompt = Phrase("exercise.battle_winner.ask", light=tops["light"], dark=tops["dark"])
    return prediction(prompt, outcome, outcome.winner, labels, "ccg.battle.destiny", table=table)


def battle_damage(lot: Lot) -> Exercise | None:
    """How much battle damage does the loser suffer?"""
    table = _battle(lot)
    outcome = _fought(table, {side: lot.number(1, 5) for side in SIDES})
    if outcome.winner is None:
        return None
    totals, rule = outcome.total_power or {}, "ccg.battle.damage"
    prompt = Phrase("exercise.battle_damage.ask", light=totals["light"], dark=totals["dark"])
    damage = int(max((outcome.battle_damage or {}).values()))
    ruling = stated(outcome, "exercise.battle_damage.verdict", damage=damage)
    return how_many(lot, prompt, ruling, damage, rule, {int(totals[outcome.winner]): rule}, table=table)


def _battle(lot: Lot) -> Table:
    cards = [*lot.some(lot.number(1, 2), REBELS), *lot.some(lot.number(2, 3), IMPERIALS)]
    table = put_all(lay_out(_FIELD), cards, at=_FIELD).during("light", "battle")
    return after(table, Action("initiate_battle", location=_FIELD))


def _fought(table: Table, tops: dict[Side, int]) -> Outcome:
    """The battle in which each side that may draw destiny turns up its top card."""
    able = [side for side in SIDES if battle_destiny_ability(table, side, _FIELD).total >= BATTLE_DESTINY_ABILITY]
    return apply(table, Action("resolve_battle", destiny={side: tops[side] for side in able}))
