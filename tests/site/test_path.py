"""The learning path cites what it has taught, and says so where a link leads ahead."""

import json

import pytest
from bs4 import BeautifulSoup

from rules_py.play.exercises import exercise
from rules_py.play.path import LESSONS
from rules_py.widgets.kit.host import respond


@pytest.mark.parametrize("name", sorted({lesson.page for lesson in LESSONS.values()}))
def test_the_rule_that_a_reader_missed_is_in_this_lesson_or_an_earlier_one(built_site, name):
    page = BeautifulSoup((built_site / name / "index.html").read_text("utf-8"), "html.parser")
    settings = json.loads(page.select_one("#h-settings").text)
    order = [address for address, *_ in settings["lessons"]]
    missed = set()
    for widget in page.select("[data-exercise]"):
        setup, kind = json.loads(widget["data-setup"]), widget["data-exercise"]
        request = {"widget": widget["data-widget"], "lang": "en", "lesson": setup["lesson"]}
        request |= {key: settings[key] for key in ("rules", "lessons")}
        markings = {}
        for asked, seed in ((exercise(kind, seed), seed) for seed in range(8)):
            markings |= {asked.judge(answer).missed: (seed, answer) for answer in list(asked.answers)[:8]}
        for rule in filter(None, markings):
            state = {
                "kind": kind,
                "seed": markings[rule][0],
                "answer": markings[rule][1],
                "helped": False,
                "tell": None,
            }
            html = BeautifulSoup(respond(request | {"state": state})["html"], "html.parser")
            missed.add((rule, html.select_one("[data-missed] a")["href"], setup["lesson"]))
    assert missed
    assert [each for each in missed if each[1] not in order[: order.index(each[2]) + 1]] == []


def test_the_first_move_cites_nothing_that_comes_later(built_site):
    page = BeautifulSoup((built_site / "minis/tutorial/index.html").read_text("utf-8"), "html.parser")
    cited = [link.text for link in page.select("[data-example=first_move] .h-rule")]
    assert cited
    assert not [text for text in cited if text.startswith("Later")]
