"""Each row changes some answer. The scenes are the same for all rows, so a new row needs one only for a new term."""

from dataclasses import replace
from itertools import product

import pytest

from rules_py import minis
from rules_py.minis import Board, Piece, Position, figure
from rules_py.minis.abilities.printed import ability, every_row, names_with
from rules_py.minis.abilities.rebel_storm import ROWS
from rules_py.minis.cards.in_force import effects_of
from rules_py.minis.combat.force import renewed
from rules_py.minis.commanders.rebel_storm import ROWS as COMMANDERS
from rules_py.minis.effects.deeds import Attacks, Blast
from rules_py.minis.effects.wording import sentence
from rules_py.minis.movement.mover import extra_squares
from rules_py.minis.rounds.order import extra_activations
from rules_py.play.skirmish import Action, apply
from rules_py.play.skirmish.game import Stage
from rules_py.ruling import Ruling
from tests.support.skirmishes import Scene
from tests.support.wording import worded

EMPEROR = figure("Emperor Palpatine")
OTHERS = [figure(name) for name in ("Stormtrooper", "Han Solo", "IG-88")]
OTHERS += [figure("Luke Skywalker, Jedi Knight"), figure("Stormtrooper", abilities=("Damage Reduction 10",))]
SITUATIONS = [
    {},
    {"cover": True, "target_activated": False},
    {"adjacent": True, "after_hit": True, "swarm": 2, "fallen": 1},
]
DOOR = (4, 0), (4, 1)
#: A strip of crates, and a wall with a gap that a large base must squeeze through.
YARD = Board(16, 6, low_objects={(9, 0), (9, 2)}, difficult={(6, 1)}, closed_doors={DOOR})
GAP = Board(8, 4, wall_squares={(3, 0), (3, 2), (3, 3)})


def attacks(card, commanders):
    for other, situation, moved, roll in product(OTHERS, SITUATIONS, (False, True), (1, 12, 20)):
        yield minis.attack(replace(card, moved=moved), other, roll=roll, commanders=commanders, **situation)
        yield minis.attack(other, card, roll=roll, save=11, target_commanders=commanders, **situation)


def turns(card, commanders):
    yield minis.turn(card, attacks=0, commanders=commanders)
    yield minis.turn(card, attacks=2, commanders=commanders)
    yield minis.turn(card, squares_before=1, squares_after=1, commanders=commanders)
    yield minis.squad([(card, 2)])
    yield [step.key for step in minis.squad([(card, 1)]).steps]
    yield renewed(effects_of(card, commanders), 0), extra_activations([card, *commanders])


def uses(card, commanders):
    yield from (minis.strike(card, name, OTHERS[0], saves=[1]) for name in names_with(Blast))
    yield from (minis.extra_attacks(card, name, adjacent_enemies=2, defeated=OTHERS[1]) for name in names_with(Attacks))
    yield from (minis.heal(card, other, wounds=50) for other in OTHERS)
    yield from (minis.bodyguard(card, EMPEROR), minis.draw_fire(card, save=1))
    for lender, spent in product([EMPEROR, *commanders][-1:], ([], ["own"], ["borrowed"])):
        yield minis.spend_force(card, "reroll", points=int(spent == ["borrowed"]), spent=spent, lender=lender)


def maps(card, commanders):
    leaders = [Piece(f"leader{index}", "a", (0, 4), each) for index, each in enumerate(commanders)]
    me, foes = (
        Piece("me", "a", (5, 0), replace(card, force=1)),
        [Piece("near", "b", (7, 4)), Piece("far", "b", (14, 0))],
    )
    field = Position(YARD, [me, *(replace(each, at=(5, 5)) for each in leaders), *foes])
    yield [aim.legal for aim in minis.aims(field, me)], extra_squares(field, me)
    yield minis.shot(Position(YARD, [replace(me, at=(9, 2)), Piece("sniper", "b", (0, 2))]), "sniper").succeeded
    yield minis.check_doors(field, {DOOR: True}, holder="me")
    for plan in ({}, {"force": "leap"}, {"strafe": True}):
        yield minis.move(field, "me", [(5, 0), (6, 1)], **plan)
    big = Piece("me", "a", (1, 1), replace(card, size="large"))
    yield sorted(minis.reach(Position(GAP, [big]), big).costs)


def games(card, commanders):
    """What happens at the start of a round, at the end of a commander's turn, and when the figure falls."""
    seen = []
    with pytest.MonkeyPatch.context() as monkeypatch:
        play = Scene(
            monkeypatch, [("Stormtrooper", (0, 0)), ("Mara Jade, Emperor's Hand", (0, 1))], [("Han Solo", (3, 0))]
        )
        start = play.game.with_piece("a", figure=card)
        start = start.with_piece("b", figure=commanders[0]) if commanders else start
        play.faces += [20, 10, 5]
        for game, actions in (
            (replace(start, stage=Stage.INITIATIVE), ["roll"]),
            (start, ["activate|b", "end"]),
            (replace(start, phase=start.phase._replace(side="B")), ["activate|x", "attack|x|a"]),
        ):
            for text in actions:
                game = apply(game, Action.read(text))
            seen.append((game.rolls, game.question and game.question.topic))
    return seen


def answers(card, commanders=()):
    """Every scene's answer, less its words."""
    for scenes in (attacks, turns, uses, maps, games):
        for each in scenes(card, tuple(commanders)):
            yield worded(each).result if isinstance(each, Ruling) else each


def differs(with_it, without):
    return any(first != second for first, second in zip(with_it, without, strict=True))


def trooper(*abilities):
    return figure("Stormtrooper", abilities=abilities)


@pytest.fixture(scope="module")
def plain():
    return list(answers(trooper()))


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row.printed)
def test_an_answer_differs_without_the_ability(row, plain):
    printed = "Speed 8" if ability(row.printed).name == "Speed" else row.printed
    assert differs(answers(trooper(printed)), plain)


def test_no_answer_differs_for_an_ability_that_has_no_row(plain):
    assert not differs(answers(trooper("Juggling")), plain)


@pytest.mark.parametrize("id", COMMANDERS)
def test_an_answer_differs_without_the_commander_effect(id):
    hunter = trooper("Bounty Hunter")
    assert differs(answers(hunter, [figure(id)]), answers(hunter, [figure(id, commander=False)]))


@pytest.mark.parametrize("row", [*every_row(), *COMMANDERS.values()])
def test_a_row_words_itself_and_the_opposite_of_its_conditions(row):
    opposites = [(~each.when).clause for each in row.effects if any(each.when.facts())]
    worded(Ruling(verdict=sentence(row.effects), steps=tuple(opposites)))
