"""`attack`, the odds, the map and the skirmish settle one attack alike."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import product
from random import Random

import pytest

from rules_py import InputError, minis
from rules_py.minis import D20, Board, Figure, Piece, Position, attack, card_names, figure, odds
from rules_py.minis.combat.shots import weighed
from rules_py.minis.terrain.board import block
from rules_py.play.skirmish import Action, Kind, aiming, apply, choose, editions, legal_actions
from rules_py.play.skirmish.actions import DECLINE
from tests.support.skirmishes import Scene
from tests.support.wording import worded

FACES = range(1, D20 + 1)
CARDS = [figure(name) for name in card_names()]
LEADERS = [card for card in CARDS if card.commander]
LATER = ("Evade", "Damage Reduction 10", "Lightsaber")
TROOPER, REBEL, WAMPA = figure("Stormtrooper"), figure("Rebel Trooper"), figure("Wampa")


@pytest.fixture
def scene(monkeypatch):
    return partial(Scene, monkeypatch)


def any_card(dice, card=None):
    card = card or dice.choice(CARDS)
    return replace(card, abilities=(*card.abilities, *(each for each in LATER if dice.random() < 0.2)))


def over_all_rolls(attacker, target, **situation):
    """The chance of each (hit, damage)."""
    saves = FACES if target.has("Evade") else [None]
    shots = [attack(attacker, target, roll=roll, save=save, **situation) for roll in FACES for save in saves]
    return {key: Fraction(count, len(shots)) for key, count in Counter((s.hit, s.damage) for s in shots).items()}


@pytest.mark.parametrize("card", CARDS, ids=lambda card: card.id)
def test_the_odds_are_the_attack_over_all_rolls(card):
    dice = Random(card.id)
    for _ in range(3):
        attacker, target = replace(any_card(dice, card), moved=dice.random() < 0.3), any_card(dice)
        situation = {key: dice.random() < 0.5 for key in ("cover", "adjacent", "target_activated")}
        situation |= {key: dice.randrange(3) for key in ("helpers", "swarm", "fallen")}
        situation |= {"opportunity": dice.random() < 0.15, "commanders": dice.sample(LEADERS, dice.randrange(3))}
        first = over_all_rolls(attacker, target, **situation)
        second = {False: first, True: over_all_rolls(attacker, target, after_hit=True, **situation)}
        once, twice = Counter(), Counter()
        for (hit, damage), chance in first.items():
            once[damage] += chance
            for (_, more), again in second[hit].items():
                twice[damage + more] += chance * again
        assert odds(attacker, target, **situation).hit == sum(chance for (hit, _), chance in first.items() if hit)
        assert [odds(attacker, target, attacks=count, **situation).damage for count in (1, 2)] == [once, twice]


def crowded(dice, card):
    """The card and five others on a map with some cover."""
    pieces = []
    for id, each in zip(
        "abcxyz", [card, dice.choice(LEADERS), card, *dice.sample(CARDS, 2), dice.choice(LEADERS)], strict=True
    ):
        taken = {square for piece in pieces for square in piece.squares}
        free = [at for at in product(range(7), range(4)) if taken.isdisjoint(block(at, each.width))]
        piece = Piece(id, "AB"[id > "c"], dice.choice(free), any_card(dice, each), activated=dice.random() < 0.5)
        pieces.append(piece)
    return Position(Board(8, 5, low_objects=dice.sample(list(product(range(8), range(5))), 4)), pieces)


@pytest.mark.parametrize("card", [card for card in CARDS if card.damage], ids=lambda card: card.id)
def test_the_map_and_the_skirmish_weigh_and_settle_an_attack_alike(card, scene):
    dice, compared = Random(card.id), 0
    while compared < 6:
        position = crowded(dice, card).changed("a", activated=False)
        play = scene([("Ewok", (0, 0))], [("Ewok", (5, 5))])
        pieces = {piece.id: piece for piece in position.pieces}
        play.game = replace(play.game, position=position, mustered=pieces, force=dict.fromkeys(pieces, 0))
        game = play.do("activate|a").game
        legal = [aim for aim in minis.aims(game.position, game.active) if aim.legal]
        assert {each.target for each in legal_actions(game, Kind.ATTACK)} == {aim.target.id for aim in legal}
        for aim in legal:
            terms = weighed(game.position, game.active, aim)
            assert aiming.terms(game, game.active, aim) == terms
            play.faces[:] = roll, save, *_ = [dice.randint(2, D20) for _ in range(20)]
            after = apply(game, Action(Kind.ATTACK, "a", aim.target.id))
            while after.question and after.question.topic in ("reroll", "guard"):
                after = apply(after, DECLINE)
            ruling = attack(terms.attacker, terms.target, roll=roll, save=save, **vars(terms.situation))
            left = after.standing(aim.target.id)
            assert (left.figure.hp if left else 0) == ruling.hp_left
            compared += 1


def test_an_attack_of_opportunity_meets_no_cover():
    assert attack(REBEL, TROOPER, roll=11, cover=True, opportunity=True).hit
    assert not attack(REBEL, TROOPER, roll=11, cover=True, own_turn=False).hit


@pytest.mark.parametrize(("edition", "offered"), [(1, False), (editions.NEWEST, True)])
def test_an_enemy_with_damage_0_has_its_attack_of_opportunity_from_the_second_edition(scene, edition, offered):
    play = scene([("Rebel Trooper", (0, 0))], [("Emperor Palpatine", (1, 0))])
    play.game = replace(play.game, setup=replace(play.game.setup, edition=edition))
    assert minis.move(play.game.position, "a", [(0, 0), (0, 1)]).provokes == ("x",)
    assert play.do("activate|a").do("move|a||0,1").may("accept|x|a") is offered
    assert not offered or choose(play.game, "veteran") == DECLINE


@pytest.mark.parametrize(
    ("name", "lent", "legal"), [("rs-36", False, False), ("rs-36", True, True), ("rs-7", False, True)]
)
def test_a_longer_move_needs_a_force_point_in_a_plan_as_on_the_map(name, lent, legal):
    leaders = [figure("Emperor Palpatine")] * lent
    pieces = [Piece("me", "a", (0, 0), figure(name)), *(Piece("leader", "a", (0, 1), each) for each in leaders)]
    walk = minis.move(Position(Board(16, 2), pieces), "me", [(x, 0) for x in range(15)], force="speed")
    plan = minis.turn(figure(name), squares_before=14, attacks=0, force=True, commanders=leaders)
    assert (worded(walk).legal, worded(plan).legal) == (legal, legal)


@pytest.mark.parametrize(("moved", "damage"), [(False, 30), (True, 10)])
def test_rend_is_only_for_a_turn_with_two_attacks(moved, damage):
    assert worded(attack(replace(WAMPA, moved=moved), REBEL, roll=15, after_hit=True)).damage == damage


def test_a_granted_ability_acts_as_if_printed_in_every_rule(monkeypatch):
    from rules_py.minis.commanders.rebel_storm import ROWS
    from rules_py.minis.effects.facts import FOLLOWER
    from rules_py.minis.effects.kinds import Aura, Grant
    from rules_py.minis.effects.rows import Commander

    grants = map(Grant, ("Careful Shot +6", "Evade", "Flight", "Double Attack"))
    monkeypatch.setitem(ROWS, "own:Captain", Commander(Aura(FOLLOWER, *grants, reach=6)))
    led = [Figure("Captain", commander=True, id="own:Captain")]
    assert worded(attack(REBEL, TROOPER, roll=5, commanders=led)).total == 16
    assert attack(replace(REBEL, abilities=("Careful Shot +6",)), TROOPER, roll=5, commanders=led).total == 16
    assert worded(attack(REBEL, TROOPER, roll=15, save=11, target_commanders=led)).damage == 0
    assert worded(minis.turn(REBEL, attacks=2, commanders=led)).legal
    position = Position(
        Board(4, 2, pits={(1, 0)}), [Piece("me", "a", (0, 0), REBEL), Piece("leader", "a", (0, 1), *led)]
    )
    assert worded(minis.move(position, "me", [(0, 0), (1, 0), (2, 0)])).legal


@pytest.mark.parametrize(("faces", "hp"), [((19, 10), 60), ((19, 11), 70), ((2,), 70)])
def test_a_skirmish_rolls_the_save_of_evade(scene, faces, hp):
    play = scene([("Rebel Trooper", (0, 0))], [("General Veers", (4, 0))])
    play.game = play.game.with_figure("x", abilities=("Evade",))
    assert play.do("activate|a").do("attack|a|x", *faces).hp("x") == hp


@pytest.mark.parametrize(
    ("armoured", "answer", "hp"),
    [("x", "accept|y|x", (70, 10)), ("y", "accept|y|x", (70, 20)), ("x", "decline", (60, 30))],
)
def test_damage_reduction_is_that_of_whoever_takes_the_damage(scene, armoured, answer, hp):
    play = scene([("Elite Hoth Trooper", (0, 0))], [("General Veers", (4, 0)), ("Twi'lek Bodyguard", (5, 0))])
    abilities = play.game.position.piece(armoured).figure.abilities
    play.game = play.game.with_figure(armoured, abilities=(*abilities, "Damage Reduction 10"))
    play.do("activate|a").do("attack|a|x", 19).do(answer)
    assert (play.hp("x"), play.hp("y")) == hp


@pytest.mark.parametrize("asked", ["Force Lightning", "Force Lightning 2", "Force Lightning 5"])
def test_force_lightning_5_is_not_played_as_force_lightning_2(asked):
    sith = Figure("Sith", force=9, powers=("Force Lightning 5",))
    for ruling in (minis.strike(sith, asked, TROOPER), minis.spend_force(sith, asked)):
        assert not worded(ruling).legal
        assert "Force Lightning 5 is not an ability that we know" in str(ruling)
    assert minis.strike(figure("Emperor Palpatine"), asked, TROOPER).legal is (asked != "Force Lightning 5")


def test_an_ability_that_keeps_a_commander_away_is_not_also_named_as_not_applied():
    said = str(attack(figure("4-LOM"), TROOPER, roll=5, commanders=[figure("Rebel Officer")]))
    assert "do not touch a figure with Droid" in said
    assert "4-LOM: Unique is not applied" in said


@pytest.mark.parametrize("save", [0, 21])
def test_a_save_is_checked_only_if_it_is_rolled(save):
    nimble = replace(TROOPER, abilities=("Evade",))
    assert attack(REBEL, TROOPER, roll=15, save=save).damage == 10
    assert not attack(REBEL, nimble, roll=2, save=save).hit
    with pytest.raises(InputError, match="out of range"):
        attack(REBEL, nimble, roll=15, save=save)
