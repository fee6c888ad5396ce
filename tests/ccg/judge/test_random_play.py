"""What holds on any table, at every step of seeded random play."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from rules_py.ccg import Action, Transfer, apply, legal_actions, options, present_at
from rules_py.ccg.actions.action import FORMS
from rules_py.ccg.cards import core
from rules_py.ccg.cards.released import RELEASED
from rules_py.ccg.effects.terms import SIDES, SLOTS
from rules_py.ccg.judge.choices import company, responders
from rules_py.ccg.judge.react import ROUTES
from rules_py.ruling import InputError
from tests.support.tables import DESTROYER, FALCON, SPEEDER, SPIDER, table_of
from tests.support.wording import worded

SEEDS, STEPS = range(16), 45
#: Locations, and the cards that bring out their rarer moves. Random cards join them.
GROUNDS = (
    (
        "Echo Docking Bay, Main Power Generators, North Ridge, Ice Plains, Mountains, Hoth",
        (
            "Snowspeeder @ North Ridge",
            "Tauntaun @ Ice Plains",
            "Arcona > Tauntaun",
            "Bossk @ Ice Plains",
            "Garindan @ Mountains",
            "CZ-3 @ Mountains",
            "Medium Transport @ Hoth",
            "Rebel Trooper",
            "Nabrun Leids",
        ),
    ),
    (
        "Cantina, Docking Bay 94, Mos Eisley, Clouds, Tatooine, Yavin 4: Docking Bay",
        (
            f"{SPIDER} @ Mos Eisley",
            f"DS-61-2 > {SPIDER}",
            f"{DESTROYER} @ Tatooine",
            f"Black 2 > {DESTROYER}",
            f"Darth Vader > {DESTROYER}",
            "Obi-Wan Kenobi @ Cantina",
            "Stormtrooper @ Cantina",
            f"{SPEEDER} @ Docking Bay 94",
            f"Han Solo > {SPEEDER}",
        ),
    ),
    (
        "Docking Bay 327, Trench, Death Star, Yavin 4: Docking Bay, Yavin 4, Hoth",
        (
            f"{FALCON} @ Death Star",
            f"Chewbacca > {FALCON}",
            "Y-wing @ Death Star",
            f"{DESTROYER} @ Death Star",
            f"Chief Bast > {DESTROYER}",
            f"Bossk > {DESTROYER}",
            "TIE Fighter @ Death Star",
            "Red 5",
            "Luke Skywalker",
        ),
    ),
)
ARMED = (
    "Mos Eisley, Lars' Moisture Farm",
    ("Luke Skywalker @ Mos Eisley", "Rebel Trooper @ Mos Eisley", "Blaster > Luke Skywalker", "1_153", "1_116",
     "Darth Vader @ Mos Eisley", "Stormtrooper @ Mos Eisley", "Vader's Lightsaber > Darth Vader", "1_248", "1_312",
     "Imperial Blaster > Stormtrooper", "CZ-3 @ Lars' Moisture Farm"),
)  # fmt: skip


def random_table(dice, seed):
    locations, cards = GROUNDS[seed % len(GROUNDS)] if seed < 12 else ARMED
    table = table_of(locations, *cards, orbit="Yavin 4" if "Death Star" in locations else None)
    size = len(table.pieces) + 4
    while len(table.pieces) < size:
        where = dice.choice([{}, {"at": dice.choice([*table.places])}, {"aboard": dice.choice([*table.cards])}])
        try:
            table = table.put(dice.choice([each for each in core.CARDS if each.id in RELEASED]), **where)
        except InputError:
            continue
    if seed >= 12:
        table = table.put(replace(table.piece("Luke Skywalker").card, title="Master Luke", id=""))
        return table.during(SIDES[seed % 2], "deploy").with_force(light=12, dark=12)
    return table.during(dice.choice(SIDES), dice.choice(["control", "battle", "move"])).with_force(light=12, dark=12)


def choose(dice, table, offered, done):
    """Rare kinds of action are favoured, and a phase is never skipped. Some take company along, legally or not."""
    onward = [action for action in offered if action.do == "end_turn" or action.phase not in (None, table.phase)][:1]
    choices = [action for action in offered if action.do not in ("go_to_phase", "end_turn")] + onward
    kinds = sorted({action.do for action in choices})
    (kind,) = dice.choices(
        kinds, [0.2 if kind in ("go_to_phase", "end_turn") else 1 / (1 + done[kind]) ** 2 for kind in kinds]
    )
    action = dice.choice([each for each in choices if each.do == kind])
    if action.do in ("fire", "draw_destiny"):
        action = action.but(destiny=[dice.randrange(7) for _ in action.draws()])
    for key, pieces in company(table, action).items():
        ids = [piece.id for piece in pieces if dice.random() < 0.4]
        action = action.but(**{key: [*getattr(action, key), *(map(Transfer, ids) if key == "transfer" else ids)]})
    return action


@cache
def game(seed):
    """Each table of a game, with the actions offered on it and the outcome of the one that was tried."""
    dice, done, record = random.Random(seed), Counter(), []
    table = random_table(dice, seed)
    for _ in range(STEPS):
        offered = legal_actions(table)
        outcome = apply(table, choose(dice, table, offered, done))
        done[outcome.action.do] += 1
        record.append((table, offered, outcome))
        table = outcome.table
    return record


def every_try(table, card):
    """Each plain action that names this card, sensible or not, built with no help from the rules."""
    others = [id for id in table.cards if id != card]
    for to in table.ids:
        for slot in SLOTS if to in table.cards and table.cards[to].card.is_craft else [None]:
            for kind, form in FORMS.items():
                if form.needs == "cards to" and kind != "react_move" and "slot" in form.keys:
                    yield Action(kind, card, to=to, slot=slot)
            yield from (Action("react_move", card, to=to, slot=slot, via=via) for via in ROUTES)
            if to in others and table.cards[card].on in table.cards and table.cards[card].on != to:
                yield Action("ship_dock", table.cards[card].on, to, transfer=[Transfer(card, to, slot)])
            yield from (
                Action("shuttle_by_vehicle", card, to=to, slot=slot, vehicle=id) for id in craft_of(table, card)
            )
        yield from (Action(kind, card, to=to) for kind in ("transfer", "replace_persona"))
        yield Action("fire", card, to=to, destiny=0)
    for to, using in product(table.places, others):
        yield Action("relocate", card, to=to, using=using, destiny=0)
        yield Action("move_away", card, to=to, using=using)
    yield from (Action("move_away", card, using=using) for using in others)
    yield from (Action("change_slot", card, slot=slot) for slot in SLOTS)
    yield Action("attack_run", card, attack_run_card=True, proton_torpedoes=True)
    yield Action("forfeit", card)


def craft_of(table, card):
    side = table.cards[card].card.side
    return [piece.id for piece in table.pieces if piece.card.has("vehicle") and piece.card.side == side]


def mover(action):
    return action.transfer[0].card if action.transfer else action.cards[0] if len(action.cards) == 1 else None


def effect(outcome):
    """What tells one move from another, however it was worded."""
    return outcome.action.do, outcome.action.via, outcome.cost, tuple(piece[2:] for piece in outcome.table.pieces)


def destinations(outcomes, card):
    """Where on the table these take the card, and by which kind of move."""
    return {(each.action.do, on) for each in outcomes if each.legal and (on := each.table.cards[card].on)}


def test_the_games_play_every_kind_of_action():
    played = {outcome.action.do for seed in SEEDS for _, _, outcome in game(seed) if outcome.legal}
    assert played == set(FORMS)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_card_is_present_in_exactly_one_place(seed):
    def seen_from(table, holder):
        for piece in table.on(holder):
            yield piece.id
            if not piece.card.has("enclosed"):
                yield from seen_from(table, piece.id)

    for _, _, outcome in game(seed):
        table = outcome.table
        places = [*table.places, *(piece.id for piece in table.pieces if piece.card.has("enclosed"))]
        found = [(id, place) for place in places for id in seen_from(table, place)]
        assert sorted(found) == sorted(
            (id, present_at(table, id).present_at) for id, piece in table.cards.items() if piece.on
        )


@pytest.mark.parametrize("seed", SEEDS)
def test_no_card_is_lost_or_doubled_and_force_is_spent_as_told(seed):
    start = game(seed)[0][0]
    for before, _, outcome in game(seed):
        table = outcome.table
        on_table = [piece for place in table.places for piece in table.within(place)]
        in_piles = [piece for piece in table.pieces if piece.on is None]
        assert Counter(piece[:2] for piece in on_table + in_piles) == Counter(piece[:2] for piece in start.pieces)
        gained = outcome.amount if outcome.action.do == "activate" else 0
        assert sum(table.force.values()) == sum(before.force.values()) - outcome.cost + gained
        assert min(table.force.values()) >= 0


@pytest.mark.parametrize("seed", SEEDS)
def test_capacity_is_never_exceeded(seed):
    for _, _, outcome in game(seed):
        for craft in outcome.table.pieces:
            room, aboard = craft.card.capacity, outcome.table.aboard(craft.id)
            seats = Counter(piece.slot for piece in aboard)
            cargo = [piece.card for piece in aboard if piece.slot == "cargo"]
            assert (
                max(0, seats["pilot"] - room.pilots) + max(0, seats["passenger"] - room.passengers)
                <= room.pilots_or_passengers
            )
            assert seats["driver"] <= room.drivers
            assert seats["astromech"] <= room.astromechs
            assert sum(card.has("vehicle") for card in cargo) <= room.vehicles
            assert sum(not card.has("vehicle") for card in cargo) <= room.ties + room.starfighters
            assert all(piece.slot and piece.card.side == craft.card.side for piece in aboard)


@pytest.mark.parametrize("kind", FORMS)
def test_the_moves_offered_are_the_moves_accepted_and_the_rest_change_nothing(kind):
    dice = random.Random(kind)
    moments = [moment for seed in SEEDS for moment in game(seed) if moment[2].action.do == kind]
    for table, offered, outcome in dice.sample(moments, min(2, len(moments))):
        card = mover(outcome.action) or dice.choice([*table.cards])
        tried = [apply(table, action) for action in every_try(table, card)]
        accepted = [each for each in tried if each.legal]
        assert {effect(apply(table, each)) for each in offered if mover(each) == card} == set(map(effect, accepted))

        shown = [way for ways in options(table, card).values() for way in ways if mover(way.action) == card]
        assert destinations(shown, card) == destinations(accepted, card)

        refused = [each for each in tried if not each.legal]
        assert all(each.table is table and each.cost == 0 and each.steps for each in refused)
        for each in dice.sample(refused, 20):
            worded(each)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_cards_named_as_able_to_answer_are_those_that_can(seed):
    for table, offered, _ in game(seed):
        kinds = {"react_move", "react_deploy", "move_away", *(["relocate"] if table.battle else [])}
        assert {piece.id for piece in responders(table)} == {each.cards[0] for each in offered if each.do in kinds}


@pytest.mark.parametrize("seed", SEEDS)
def test_a_game_replays_alike_so_no_step_touched_the_table_before_it(seed):
    table = random_table(random.Random(seed), seed)
    for before, _, outcome in game(seed):
        assert table == before
        if outcome.legal:
            table = worded(apply(table, outcome.action)).table
