"""The computer plays soundly, says why, and knows only what a player may know."""

import pytest

from rules_py.language import language
from rules_py.play.duel import STRENGTHS, choose, coach
from rules_py.play.duel.view import reshuffled
from tests.support.duellists import played, positions
from tests.support.duels import play, position, short


@pytest.mark.parametrize(
    ("seed", "light", "dark"), [(1, "veteran", "cadet"), (2, "random", "veteran"), (3, "idle", "random")]
)
def test_shuffling_what_is_hidden_changes_no_choice_and_no_hint(seed, light, dark):
    changed = 0
    for number, (game, action) in enumerate(positions(seed, light, dark)):
        if action:
            other, hint = reshuffled(game, game.side, number), coach.hint(game)
            changed += other.piles != game.piles
            assert coach.hint(other) == hint
            assert [choose(other, name) for name in STRENGTHS] == [choose(game, "cadet"), hint.action]
            assert coach.warning(other, action) == coach.warning(game, action)
            assert coach.warning(game, hint.action) is None
            assert len({language(code)(hint.reason) for code in ("en", "fr", "pl")}) == 3
    assert changed > 20


def test_the_veteran_beats_random_play_from_either_side():
    assert played(4, "veteran", "random").outcome.winner == "light"
    assert played(4, "random", "veteran").outcome.winner == "dark"


@pytest.mark.parametrize(
    ("when", "row", "hand", "expected"),
    [
        ("light control", "Farm Obi+Saber | Pit", "", "drain Farm Saber"),
        ("light deploy", "Farm | Pit Storm", "Camp", "lay Camp 0"),
        ("dark battle", "Farm Trooper Vader Storm | Pit", "", "battle Farm"),
        ("dark battle", "Farm Guard Storm Storm | Pit", "", "pass"),
        ("light move", "Farm Trooper Vader Storm | Pit", "", "move Trooper Pit"),
    ],
)
def test_the_veteran_plays_soundly(when, row, hand, expected):
    assert short(*choose(position(when, row, hand=hand), "veteran").text.split()) == expected


def test_a_trooper_pays_the_attrition_and_not_the_hero():
    game = position("dark battle", "Farm Leia Trooper Veers Storm | Pit", top="Storm Trooper")
    game = play(game, "battle Farm", "destiny", "destiny")
    assert short(*choose(game, "veteran").text.split()) == "forfeit Storm"
