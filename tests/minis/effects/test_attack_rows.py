"""Each row that bears on an attack changes some answer. A new row needs a scene only for a new term."""

from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from rules_py import minis
from rules_py.minis import Board, Figure, Piece, Position, figure
from rules_py.minis.abilities import bonuses, defences, hits, natures, open_ended, targeting
from rules_py.minis.cards.in_force import effects_of, side_effects
from rules_py.minis.commanders import tactics
from rules_py.minis.effects.details import Detail
from rules_py.minis.effects.kinds import Alias, Grant, Paid
from rules_py.minis.effects.recruiting import Admit
from rules_py.minis.effects.rows import Tag
from rules_py.minis.effects.scene import Company
from rules_py.play.skirmish import Action, Level, apply
from rules_py.play.skirmish.editions import NEWEST
from tests.support.skirmishes import Scene

ROWS = [row for module in (bonuses, defences, hits, natures, targeting) for row in module.ROWS]
PLAIN = Figure("Trooper", "Yuuzhan Vong", 5, 60, 16, 6, 10)
FOES = [
    replace(PLAIN, name="Jedi", faction="Sith", cost=30, force=2, hp=20, abilities=("Melee Attack", "Order 66")),
    replace(PLAIN, faction="Mandalorian", abilities=("Mounted Weapon", "Droid", "Damage Reduction 10")),
    replace(PLAIN, faction="Fringe", abilities=("Order 66", "Stealth")),
]
SITUATIONS = [
    {"range": 9, "cover": True, "target_activated": False, "company": Company(allies=0, enemies=1, gang=1, crowd=1)},
    {"adjacent": True, "after_hit": True, "company": Company(allies=3, kin=3, enemies=3)},
    {"opportunity": True},
    {"helpers": 1},
]


def attacks(card, commanders=()):
    paying = [each.name for each in effects_of(card).every(Paid)]
    for foe, situation, roll, die in product(FOES, SITUATIONS, (12, 19, 20), (20, 2)):
        dice = {"saves": [die] * 3, "reroll": roll, "roll": 2}
        yield minis.attack(card, foe, commanders=commanders, **dice, **situation).result
        theirs = situation | {"target_company": situation.get("company"), "target_commanders": commanders}
        for hp in (60, 10):
            yield minis.attack(foe, replace(card, hp=hp), paying=paying, **dice, **theirs).result
    yield minis.attack(replace(card, hp=10, moved=True), FOES[0], roll=12, adjacent=True, commanders=commanders).result


def others(card, commanders=()):
    yield minis.turn(card, attacks=4, commanders=commanders).result
    yield minis.turn(card, squares_before=1, squares_after=1, commanders=commanders).result
    wards = ("Grand Admiral Thrawn", "Emperor Palpatine", "Prince Xizor")
    yield [minis.bodyguard(card, Figure(name, force=1)).redirected for name in wards]
    yield minis.draw_fire(card, save=1, ally=FOES[1]).redirected
    for shooter in (PLAIN, FOES[1]):
        yield minis.attack(shooter, PLAIN, roll=12, support=[card]).result
    yield minis.combined_fire(card, PLAIN).result
    yield minis.attack(figure("Jawa"), card, roll=20).result
    yield minis.attack(replace(card, abilities=(*card.abilities, "Melee Attack")), FOES[0], roll=12).result
    yield minis.odds(PLAIN, card, defences=1).result


def maps(card, commanders=()):
    """The figure beside an ally who is led by an officer, against two enemies: who may shoot whom, and how well."""
    board = Board(20, 6, low_objects={(9, 0), (1, 5)})
    officer = figure("Rebel Officer")
    for ally, far in product(("Droid", "Savage", "Pilot"), (False, True)):
        pieces = [
            Piece("me", "a", (1, 5), card),
            Piece("ally", "a", (2, 5), replace(PLAIN, abilities=(ally,))),
            Piece("officer", "a", (19, 5) if far else (0, 4), officer),
            Piece("near", "b", (4, 5) if far else (1, 3), FOES[2]),
            Piece("leader", "b", (4, 2), officer),
            Piece("far", "b", (9, 0), FOES[2]),
        ]
        position = Position(board, pieces)
        for id in ("me", "ally", "near", "leader"):
            yield {key: (each.legal, each.chance) for key, each in minis.shot(position, id).targets.items()}
        yield [sorted(each.effect.ability for each in position.effects(piece).active(Grant)) for piece in pieces[:2]]
        for piece, foe in ((pieces[1], pieces[3]), (pieces[3], pieces[1])):
            aim = next(each for each in minis.aims(position, piece) if each.target is foe)
            around = minis.circumstances(position, piece, aim)
            yield minis.odds(piece.figure, foe.figure, rerolls=1, **around).result
            yield minis.attack(piece.figure, foe.figure, roll=2, reroll=19, save=20, **around).result
    lane = Board(16, 4, low_objects={(9, 0)})
    for mine, theirs in ((card, PLAIN), (FOES[2], card)):
        pieces = [Piece("me", "a", (9, 0), mine), Piece("foe", "b", (0, 0), FOES[2]), Piece("by", "b", (9, 3), theirs)]
        yield minis.shot(Position(lane, pieces), "foe", "me").succeeded
    pieces = [Piece("me", "a", (3, 0), card), Piece("ally", "a", (0, 3)), Piece("foe", "b", (0, 0))]
    yield minis.shot(Position(lane, pieces), "foe", "me").succeeded


def games(card, commanders=()):
    """The dice that one attack leads to, the question that it ends in, and the marks that it leaves."""
    for actions in (["activate|a", "attack|a|x"], ["activate|a", "end", "activate|x", "attack|x|a"]):
        with pytest.MonkeyPatch.context() as monkeypatch:
            tough = [("Han Solo", (1, 0))]
            play = Scene(monkeypatch, [("Stormtrooper", (0, 0))], tough, level=Level.FULL, edition=NEWEST)
            play.game = replace(play.game.with_piece("a", figure=card), force={"a": 3, "x": 0})
            play.faces += [20] * 9
            for text in actions:
                play.game = done(play.game, text)
            marks = [len(each.figure.marks) for each in play.game.position.pieces]
            yield play.game.rolls, play.game.question and play.game.question.topic, marks


def done(game, text):
    return apply(game, Action.read(text))


SCENES = (others, attacks, games, maps)


@cache
def usual(scenes, card):
    return list(scenes(card))


def differs(card, without, commanders=()):
    return any(
        first != second
        for scenes in SCENES
        for first, second in zip(scenes(card, commanders), usual(scenes, without), strict=True)
    )


#: These show only against a rule that the scenes lack, and have tests of their own in `test_later_attacks.py`.
ELSEWHERE = ("Black Sun", "Cortosis Gauntlet 18", "Droid Coordinator", "Immobilizing Rend")


def is_a_word(row):
    return isinstance(row, Tag) or all(isinstance(each, Alias) for each in row.effects)


@pytest.mark.parametrize(
    "row", [row for row in ROWS if not is_a_word(row) and row.printed not in ELSEWHERE], ids=lambda row: row.printed
)
def test_an_answer_differs_without_the_ability(row):
    assert differs(replace(PLAIN, abilities=(row.printed,)), PLAIN)


def test_no_answer_differs_for_an_ability_that_has_no_row():
    assert not differs(replace(PLAIN, abilities=("Juggling",)), PLAIN)


@pytest.mark.parametrize("row", [row for row in ROWS if row.effects and is_a_word(row)], ids=lambda row: row.printed)
def test_a_word_brings_a_figure_under_an_effect_that_names_it(row):
    order = Detail(open_ended.COMMAND.printed, named=row.effects[0].word, attack=2)
    leader = Figure("Chief", commander=True, details=(order,))
    gains = [minis.command(Figure("Bob", abilities=each), leader).attack_bonus for each in ((row.printed,), ())]
    assert gains == [2, 0]


FOLLOWERS = [
    replace(PLAIN, name="Alderaan Trooper Anakin Utapaun Wookiee", faction="Mandalorian", abilities=("Pilot",)),
    replace(PLAIN, abilities=("Stealth", "Order 66", "Sniper")),
    replace(PLAIN, abilities=("Droid",)),
    replace(PLAIN, abilities=("Savage",)),
]


@pytest.mark.parametrize("id", tactics.ROWS)
def test_an_answer_differs_without_the_commander_effect(id):
    leader = replace(PLAIN, commander=True, id=id)
    granted = (minis.command(card, leader).gains for card in FOLLOWERS)
    known = (all(Figure(abilities=gains).rows.values()) for gains in granted if gains)
    shots = (
        first != second
        for card in FOLLOWERS
        for scene in (attacks, hiding)
        for first, second in zip(scene(card, [leader]), usual(scene, card), strict=True)
    )
    assert any(known) or side_effects([leader]).every(Admit) or any(shots)


def hiding(card, commanders=()):
    """Whether the figure can be shot in cover, and whether it is offered another save."""
    pieces = [Piece("me", "a", (5, 0), card), Piece("foe", "b", (0, 0), PLAIN)]
    pieces += [Piece("chief", "a", (7, 0), each) for each in commanders]
    position = Position(Board(8, 1, low_objects={(5, 0)}), pieces)
    yield minis.shot(position, "foe", "me").succeeded
    evading = replace(card, abilities=(*card.abilities, "Evade"))
    with pytest.MonkeyPatch.context() as monkeypatch:
        play = Scene(monkeypatch, [("Stormtrooper", (0, 0))], [("Han Solo", (5, 0)), ("Rebel Trooper", (7, 7))])
        game = replace(play.game, force=dict.fromkeys("axy", 0)).with_piece("x", figure=evading)
        game = game.with_piece("y", at=(6, 1), figure=commanders[0]) if commanders else game
        play.faces += [20, 2]
        yield bool(done(done(game, "activate|a"), "attack|a|x").question)
