"""Warnings, odds, the guided game and its review."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest

from rules_py.language import language
from rules_py.play.duel import Action, Kind, coach, legal_actions
from rules_py.play.duel.view import reshuffled
from tests.support.duellists import positions
from tests.support.duels import id_of, play, position, short

ROUT = ("battle Farm", "destiny", "forfeit Trooper")


def worded(*phrases):
    return all(len({language(code)(phrase) for code in ("en", "fr", "pl")}) == 3 for phrase in phrases)


@pytest.mark.parametrize(
    ("key", "when", "row", "more", "texts"),
    [
        ("drain", "light control", "Farm Luke | Pit", {}, ["pass"]),
        ("activate", "light activate", "Farm | Pit", {}, ["pass"]),
        ("destiny", "light battle", "Farm Luke Storm | Pit", {}, ["battle Farm", "pass"]),
        ("last_draw", "light draw", "Farm | Pit", {"reserve": (0, None)}, ["draw 6"]),
        ("deep_draw", "light draw", "Farm | Pit", {"reserve": (0, None)}, ["draw 4"]),
        ("battle", "light battle", "Farm Trooper Vader | Pit", {}, ["battle Farm"]),
        ("reserve", "light activate", "Farm Luke Storm | Pit", {"reserve": (3, None)}, ["activate 3"]),
        ("wasted", "light deploy", "Farm Vader | Pit", {"hand": "Luke Reinforcements"}, ["play Reinforcements"]),
        ("cancel", "dark battle", "Farm Trooper Vader | Pit", {"hand": "Houjix"}, [*ROUT, "top reserve"]),
        (
            "last_loss",
            "dark control",
            "Farm Vader | Pit",
            {"hand": "Luke", "force": (0, 0), "reserve": (1, None)},
            ["drain Farm", "top reserve"],
        ),
        (
            "immune",
            "dark battle",
            "Farm Luke Vader | Pit",
            {"top": "Storm Trooper"},
            ["battle Farm", "destiny", "destiny", "forfeit Vader"],
        ),
    ],
)
def test_a_blunder_is_warned_of_once(key, when, row, more, texts):
    game = play(position(when, row, **more), *texts[:-1])
    action = next(each for each in legal_actions(game) if short(*each.text.split()) == texts[-1])
    caution = coach.warning(game, action)
    assert caution.key == key
    assert worded(caution.text)
    assert coach.warning(game, action, [key]) is None


def test_the_odds_count_a_guard_in_defence_and_the_cards_not_yet_seen():
    game = position("dark battle", "Farm Guard Scout Scout Vader | Pit", hand="HaveYou HaveYou")
    odds, piles = coach.odds(game, id_of(game, "Farm")), game.piles["dark"]
    unseen = Counter(getattr(game.cards[id], "destiny", 0) for id in piles.reserve + piles.force)
    assert (odds.lose, odds.tie) == (Fraction(unseen[0], unseen.total()), Fraction(unseen[1], unseen.total()))
    assert odds == coach.odds(reshuffled(game, "dark", 1), id_of(game, "Farm"))
    assert worded(odds.verdict, *odds.steps)


def test_an_empty_reserve_deck_gives_no_destiny_in_the_odds():
    game = position("light battle", "Farm Luke Veers | Pit", reserve=(0, None))
    assert coach.odds(game, id_of(game, "Farm")).tie == 1


def test_following_the_hints_of_the_guided_game_meets_every_idea_and_wins():
    setup, side, opponent = coach.GUIDED
    given, taken, taught_first = [], [], (Kind.DRAW, Kind.DRAIN, Kind.MOVE, Kind.BATTLE, Kind.DESTINY)
    for game, action in positions(setup.seed, "veteran", opponent):
        while lesson := coach.lesson(game, side, given):
            given.append(lesson.key)
            assert worded(lesson.title, lesson.text)
        if action and game.side == side:
            assert action.kind in given or action.kind not in taught_first
            taken.append(action.kind)
    assert given == [lesson.key for lesson in coach.LESSONS]
    assert {Kind.DRAIN, Kind.MOVE, Kind.BATTLE, Kind.DESTINY, Kind.FORFEIT, Kind.FIRE, Kind.PLAY} <= set(taken)
    assert game.outcome.winner == side
    assert 50 <= len(taken) <= 110

    life, moments = coach.review(game)
    assert (len(life), life[0], life[-1]) == (game.turn + 1, (21, 21), (game.life_force("light"), 0))
    assert len(moments) == 3
    assert worded(*(moment.text for moment in moments))


@pytest.mark.parametrize(
    ("when", "row", "text", "keys"),
    [
        ("dark control", "Farm Vader | Pit", "drain Farm", ["drain"]),
        ("light battle", "Farm Luke Storm | Pit", "battle Farm", ["battle", "destiny", "immunity"]),
        ("light battle", "Farm Trooper+Blaster Storm | Pit", "battle Farm", ["battle", "weapons"]),
    ],
)
def test_an_idea_that_cannot_wait_is_told_before_its_place(when, row, text, keys):
    game, given = replace(play(position(when, row, hand="Leia"), text), turn=2), ["life", "force", "deploy"]
    while lesson := coach.lesson(game, "light", given):
        given.append(lesson.key)
    assert given[3:] == keys


def test_the_review_tells_a_rout_and_a_fatal_draw():
    game = position("dark battle", "Farm Trooper Vader | Pit", top="Storm", reserve=(None, 1), force=(6, 6))
    game = play(game, *ROUT, *["top reserve"] * 5, "pass")
    assert coach.warning(game, Action(Kind.DRAW, amount=1)) is None
    assert [str(moment.text) for moment in coach.review(game).moments] == [
        "The battle at Tatooine: Lars' Moisture Farm cost Light 6 cards, and its opponent 0."
    ]
    lost = play(position("light draw", "Farm | Pit", reserve=(0, None)), "draw 6")
    assert [(moment.side, str(moment.text)) for moment in coach.review(lost).moments] == [
        ("dark", "Light drew 6 cards, which left its Life Force at 0.")
    ]
