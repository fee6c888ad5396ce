"""A table that could not exist gets a message that names the card, in each language."""

import pytest

from rules_py import ask
from rules_py.calculators.ccg.reading.position import MOST_CARDS
from rules_py.calculators.ccg.reading.steps import MOST_STEPS
from rules_py.language import languages
from tests.support.tables import question

HOTH = [{"ice": "Ice Plains", "hoth": "Hoth"}]
HAN = {"han": ("Han Solo", "ice")}


def with_entry(**entry):
    asked = question(HOTH, HAN)
    return asked | {"cards": [*asked["cards"], {"id": "new", "card": "Leia Organa"} | entry]}


IMPOSSIBLE = {
    "aboard itself": (question(HOTH, {"a": ("Rogue 1", "a")}), "cards[0]", ["Rogue 1"]),
    "aboard its cargo": (question(HOTH, {"a": ("Red 5", "b"), "b": ("Y-wing", "a")}), "cards[0]", ["Red 5"]),
    "repeated id": (with_entry(id="han", at="ice"), "cards[1].id", ["Han Solo", "Leia Organa", "han"]),
    "a location's id": (with_entry(id="ice", at="ice"), "cards[1].id", ["Ice Plains", "Leia Organa"]),
    "unknown card": (with_entry(card="Chewbaca", at="ice"), "cards[1].card", ["Chewbaca", "Chewbacca"]),
    "unknown location": (question([{"a": "Ice Plais"}], {}), "locations[0][0].card", ["Ice Plais", "Ice Plains"]),
    "unknown site": (question([{"a": "Hoth: Nort Ridge"}], {}), "locations[0][0].card", ["Hoth: North Ridge"]),
    "too many passengers": (
        question(HOTH, {"a": ("Tauntaun", "ice"), "b": ("Han Solo", "a"), "c": ("Leia Organa", "a")}),
        "cards[2]",
        ["Leia Organa", "Tauntaun"],
    ),
    "no pilot icon": (
        question(HOTH, {"a": ("Red 5", "hoth"), "b": ("Leia Organa", "a")}),
        "cards[1]",
        ["Leia Organa", "Red 5"],
    ),
    "aboard an enemy": (question(HOTH, {"a": ("Skiff", "ice"), "b": ("Arcona", "a")}), "cards[1]", ["Arcona", "Skiff"]),
    "aboard a character": (with_entry(aboard="han"), "cards[1]", ["Leia Organa", "Han Solo"]),
    "aboard the hand": (question(HOTH, {"a": ("Y-wing", None), "b": ("Arcona", "a")}), "cards[1]", ["Arcona"]),
    "aboard nothing known": (with_entry(aboard="ghost"), "cards[1].aboard", ["Leia Organa", "ghost"]),
    "in two places": (with_entry(at="ice", in_hand=True), "cards[1]", ["Leia Organa"]),
    "nowhere": (with_entry(), "cards[1]", ["Leia Organa"]),
    "adrift": (with_entry(at="hoth"), "cards[1]", ["Leia Organa", "Hoth"]),
    "a crashed character": (question(HOTH, HAN, crashed=["han"]), "cards[0]", ["Han Solo"]),
    "a planet in orbit": (question(HOTH, HAN, orbit={"hoth": "hoth"}), "orbit.hoth", ["Hoth"]),
}


@pytest.mark.parametrize("case", IMPOSSIBLE)
def test_the_message_names_the_card_in_each_language(case):
    asked, field, names = IMPOSSIBLE[case]
    errors = [ask(asked, lang)["error"] for lang in languages()]
    assert {error["field"] for error in errors} == {field}
    assert all(name in error["text"] for error in errors for name in names)
    assert len({error["text"] for error in errors}) == len(errors)


@pytest.mark.parametrize(
    ("step", "field"),
    [
        ({}, "steps[0]"),
        ({"ask": "presense", "side": "light", "location": "ice"}, "steps[0].ask"),
        ({"ask": "at", "card": "ice"}, "steps[0].card"),
        ({"ask": "with", "cards": ["han"]}, "steps[0].cards"),
        ({"do": "landspeed", "cards": ["han"]}, "steps[0].to"),
        ({"do": "landspeed", "cards": ["han"], "to": "nowhere"}, "steps[0].to"),
        ({"do": "landspeed", "cards": ["han", "han"], "to": "ice"}, "steps[0].cards"),
        ({"do": "landspeed", "cards": ["han"], "to": "ice", "speed": 2}, "steps[0].speed"),
        ({"do": "drain", "location": "han"}, "steps[0].location"),
        ({"do": "resolve_battle", "destiny": 3}, "steps[0].destiny"),
    ],
)
def test_a_step_that_cannot_be_read_is_laid_at_its_field(step, field):
    assert ask(question(HOTH, HAN, step))["error"]["field"] == field


def test_only_a_do_needs_the_turn():
    def asked(step):
        return ask(question(HOTH, HAN, step) | {"turn": None, "phase": None})

    assert asked({"ask": "at", "card": "han"})["result"] == {"answers": ["ice"]}
    assert asked({"do": "end_turn"})["error"]["field"] == "turn"


@pytest.mark.parametrize(("more_cards", "more_steps", "field"), [(0, 0, None), (1, 0, "cards"), (0, 1, "steps")])
def test_the_limits(more_cards, more_steps, field):
    cards = {str(number): ("Rebel Trooper", "ice") for number in range(MOST_CARDS + more_cards)}
    answer = ask(question(HOTH, cards, *[{"do": "end_turn"}] * (MOST_STEPS + more_steps)))
    assert answer.get("error", {}).get("field") == field


def test_the_deepest_nest_of_cargo_is_answered_and_drawn():
    hold = {"side": "light", "type": "vehicle", "ability": 1, "capacity": {"vehicles": 1}}
    cards = {str(number): (hold, str(number - 1) if number else "ice") for number in range(MOST_CARDS)}
    answer = ask(question(HOTH, cards, {"ask": "ability", "side": "light", "location": "ice"}))
    assert answer["result"] == {"answers": [MOST_CARDS]}
    assert answer["picture"].startswith("<svg")
