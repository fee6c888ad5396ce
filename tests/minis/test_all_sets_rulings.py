"""The model-labelled rulings on cards of all the sets, and on tournaments."""

import json
import re
from collections import Counter
from colorsys import rgb_to_hsv
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from rules_py import ask, minis
from rules_py.language import language
from rules_py.minis import Board, Piece, Position
from rules_py.pictures.battle.samples import sample
from rules_py.play.skirmish import Action, Kind, legal_actions
from rules_py.play.skirmish.editions import NEWEST
from rules_py.widgets.minis.stat_cards import numbers_line
from rules_site.translate.project import Project, State
from tests.support.rulings import narrowed
from tests.support.skirmishes import Scene
from tests.support.widgets import Driver

ROOT = Path(__file__).parents[2]
CASES = json.loads((ROOT / "tests/data/all_sets_rulings.json").read_text(encoding="utf-8"))["cases"]
QUESTIONS = {case["id"]: case for case in CASES if "question" in case}
STATED = {case["id"]: case for case in CASES if "given" in case}
REBEL, TROOPER = "Rebel Trooper", "Stormtrooper"


@pytest.mark.usefixtures("whole_pool")
@pytest.mark.parametrize("id", QUESTIONS)
def test_question(id):
    question, expect = QUESTIONS[id]["question"], QUESTIONS[id]["expect"]
    for lang in ("en", "fr", "pl"):
        assert narrowed(ask(question, lang)["result"], expect) == expect


def judged(_, scores, tournament=True, **given):
    return minis.victory({"A": 1, "B": 1}, tournament=tournament, defeated=scores, **given).result


def gambit_squares(_, centre):
    squares = minis.gambit_squares({"corner": Board(34, 22)}[centre])
    return {"squares": len(squares), "rows": [count for _, count in sorted(Counter(y for _, y in squares).items())]}


def opportunity(monkeypatch, steps_that_provoke):
    def walking_past():
        """Each step is along the side of the guard."""
        play = Scene(monkeypatch, [("Han Solo", (1, 1))], [(TROOPER, (2, 2))], edition=NEWEST)
        return play.do("activate|a").do(f"move|a||{1 + steps_that_provoke},1")

    seize, never, late = "accept|x|a", walking_past(), walking_past().do("decline")
    may_wait, attacks = late.may(seize), 0
    while late.may(seize):
        late, attacks = late.do(seize, 2), attacks + 1
    for _ in range(steps_that_provoke):
        never.do("decline")
    return {"may_wait": may_wait, "attacks": attacks, "may_go_back": never.may(seize)}


def door_and_leia(monkeypatch, effects):
    def may_go_through(*first):
        board = Board(16, 8, wall_edges={((3, 1), (3, 8))}, closed_doors={((3, 0), (3, 1))})
        mine = [(REBEL, (0, 0)), ("Princess Leia, Senator", (0, 3))]
        play = Scene(monkeypatch, mine, [(TROOPER, (15, 7))], board=board, edition=NEWEST)
        for text in ("activate|a", "move|a||2,0", "end", *first):
            play.do(text)
        assert play.game.side == "A"
        return Action(Kind.MOVE, "a", to=(4, 0)) in legal_actions(play.game)

    orders = {(True, True): "door first", (False, False): "move first", (False, True): "the acting player chooses"}
    return {"order": orders[may_go_through(), may_go_through("accept|a")]}


def door_end(_, closed_doors, figure_at):
    board = Board(5, 4, closed_doors={tuple(map(tuple, door)) for door in closed_doors})
    return {"open": bool(minis.check_doors(Position(board, [Piece("me", "a", tuple(figure_at))])).opened)}


def outline(_, terrain):
    colour = re.findall(r'stroke="var\([\w-]+,#(\w+)\)"', sample(f"{terrain}s"))[1]
    hue = 360 * rgb_to_hsv(*bytes.fromhex(colour))[0]
    return {"colour": "orange" if 15 < hue < 35 else colour}


def secret_cards(_):
    page = Driver("skirmish").send("start", fields={"level": "full"})
    theirs = page.html.select_one("section[data-side=B]").text
    cards = map(minis.figure, page.reply["state"]["game"]["squads"][1])
    shown = [BeautifulSoup(numbers_line(card, language("en")), "html.parser").text in theirs for card in cards]
    return {"allowed": not all(shown)}


def strafing(monkeypatch, ability):
    """`Scene.do` fails if a die is thrown that it was not given."""
    biker = minis.figure(TROOPER, abilities=("Flight", ability))
    play = Scene(monkeypatch, [(biker, (0, 0))], [("Han Solo", (2, 0))], edition=NEWEST)
    play.do("activate|a").do(f"manoeuvre|a|||{ability}").do("accept|x")
    return {"declared_first": not play.game.rolls and bool(play.do("move|a||4,0", 2).game.rolls)}


def immediate_turn(monkeypatch, power):
    mine = [(minis.figure("Han Solo", powers=(power,)), (0, 0)), (REBEL, (0, 3))]
    play = Scene(monkeypatch, mine, [(TROOPER, (15, 7))], edition=NEWEST)
    play.game = play.game.with_figure("b", hp=20)
    play.do("activate|a").do(f"manoeuvre|a|b||{power}").do("end").do("end")
    return {"activated": play.game.position.piece("b").activated, "uses_phase": play.game.side != "A"}


def furious(_, ability, moved):
    return {"allowed": minis.turn(minis.Figure(abilities=(ability,)), squares_before=moved, using=[ability]).legal}


def extra_move(_, commanders):
    leaders = [Piece(name, "a", (index, 1), minis.figure(name)) for index, name in enumerate(commanders)]
    position = Position(Board(4, 2), [Piece("me", "a", (0, 0), minis.figure("Clone Trooper")), *leaders])
    return {"extra_squares": minis.move(position, "me", [(0, 0)], extra=True).allowance}


def opening(_, commander, tournament):
    ruling = minis.phases({"A": 4, "B": 4}, tournament=tournament, commanders={"A": [minis.figure(commander)]})
    return {"opening": ruling.phases[0].turns}


ANSWERS = {
    "strafe-1": strafing,
    "turn-1": immediate_turn,
    "furious-1": furious,
    "commander-6": extra_move,
    "commander-7": opening,
    "victory-1": judged,
    "victory-2": judged,
    "tournament-1": judged,
    "gambit-1": gambit_squares,
    "aoo-4": opportunity,
    "door-3": door_and_leia,
    "door-4": door_end,
    "pit-1": outline,
    "open-1": secret_cards,
}


@pytest.mark.parametrize("id", ANSWERS)
def test_the_rules_agree_with_a_case_that_has_no_calculator(id, monkeypatch):
    given, answer = STATED[id]["given"], STATED[id]["answer"]
    assert narrowed(ANSWERS[id](monkeypatch, **given), answer) == answer


#: The section of the reference that answers each case, and the words in which it does.
SECTIONS = {
    "aoo-4": ("opportunity", "may let one go and attack on a later one, but cannot go back"),
    "commander-5": ("commanders", "A commander gains from his own effect"),
    "commander-6": ("commanders", "2 from Clone Commander Gree moves 4"),
    "commander-7": ("rounds", "Captain Mar Tuuk can make it 2"),
    "door-3": ("doors", "the acting player chooses which comes first"),
    "door-4": ("doors", "or that touches only its end"),
    "furious-1": ("unusual-turns", "must move at least one square"),
    "gambit-1": ("gambit", "24 squares, in rows of 2, 4, 6, 6, 4 and 2"),
    "open-1": ("setup", "No stat card is secret"),
    "pit-1": ("terrain", "| Pit | orange |"),
    "strafe-1": ("unusual-turns", "name the square where the figure will land before it moves"),
    "tournament-1": ("time", "leading at time earns {{ minis.rounds.tournaments.TIMED_WIN }}"),
    "turn-1": ("unusual-turns", "is no activation. The figure keeps its own turn in this round, and none of your"),
    "victory-1": ("victory-points", "only when a round ends"),
    "victory-2": ("victory-points", "whole rounds go on until one leads. There are no draws"),
}


@pytest.mark.parametrize("lang", ["fr", "pl"])
def test_the_reference_answers_every_case_that_has_no_calculator(lang):
    assert SECTIONS.keys() == STATED.keys()
    pairs = {pair.id: pair for pair in Project(ROOT).page(lang, "minis/reference").pairs}
    for id, (section, words) in SECTIONS.items():
        assert words in pairs[section].english.wording, id
        assert pairs[section].state is State.CURRENT, id
