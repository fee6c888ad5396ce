"""Exercises on a page, and the progress that they leave."""

import json

import pytest

from rules_py.language import languages
from rules_py.play.exercises import exercise
from rules_py.play.path import LESSONS, PATH
from tests.support.widgets import Driver

FINISHED = '{"version":1,"data":{"finished":true,"game":"kept"}}'


def opened(kind, lang="en", stored=None):
    return Driver("map_exercise" if exercise(kind, 0).on_map else "exercise", lang, stored=stored, kind=kind)


def answer(page, *, right):
    made = exercise(page.state["kind"], page.state["seed"])
    key = next(each for each in made.answers if made.judge(each).right == right)
    return page.send("tap", [int(n) for n in key.split(",")]) if made.on_map else page.send("answer", key)


def solved(stored):
    return json.loads(stored["progress"])["data"]["solved"] if stored.get("progress") else {}


def saved(**counts):
    return json.dumps({"version": 1, "data": {"solved": counts}})


@pytest.mark.parametrize("lang", languages())
@pytest.mark.parametrize("kind", LESSONS)
def test_a_wrong_answer_is_shown_its_rule_and_a_right_one_counts(kind, lang):
    page = opened(kind, lang)
    assert not page.html.select(".h-verdict, .h-steps")
    answer(page, right=False)
    assert page.html.select_one(".h-verdict--no")
    assert page.html.select_one("[data-missed] a")["href"] == page.html.select_one("li:has(mark) a")["href"]
    assert solved(page.stored) == {}
    answer(page.send("another", seed=5), right=True)
    assert page.html.select_one(".h-verdict--yes")
    assert solved(page.stored) == {kind: 1}


def test_a_prediction_has_one_try_and_then_shows_the_right_answer():
    page = answer(answer(opened("hit_or_miss"), right=False), right=True)
    assert page.reply["result"]["right"] is False
    assert len(page.html.select("[data-tone=yes]")) == 1
    assert solved(page.stored) == {}


def test_a_task_may_be_tried_again_and_counts_once():
    page = answer(opened("cancel_drain"), right=False)
    assert not page.html.select("[data-tone=yes]")
    answer(answer(page.click("[data-act=again]"), right=True), right=True)
    assert solved(page.stored) == {"cancel_drain": 1}


def test_being_shown_the_solution_does_not_count():
    page = answer(answer(opened("clear_shot"), right=False).click("[data-act=solve]"), right=True)
    assert "Here is a solution" in page.text
    assert solved(page.stored) == {}


def test_another_is_never_the_same():
    page = opened("turn_order")
    for seed in range(60):
        before = page.text
        assert page.send("another", seed=seed // 2).text != before


def test_the_last_basic_lesson_leads_to_the_game():
    assert answer(opened("who_wins"), right=True).html.select_one("a.h-button")["href"].startswith("minis/skirmish/")


def test_on_a_map_a_wall_is_refused_and_the_own_figure_is_no_answer():
    page, position = opened("full_move"), exercise("full_move", 0).position
    assert "No figure can stand there" in page.send("tap", list(min(position.board.wall_squares))).alerts[0]
    assert not page.send("tap", list(position.pieces[0].at)).alerts
    assert page.state["answer"] is None


def test_on_a_map_only_the_own_figure_can_be_dragged():
    page, made = opened("clear_shot"), exercise("clear_shot", 0)
    square = [int(n) for n in made.solution.split(",")]
    assert page.send("drop", {"id": "target", "at": square}).state["answer"] is None
    assert page.send("drop", {"id": "own", "at": square}).reply["result"]["right"]


def test_the_keyboard_is_told_what_the_map_marks():
    assert "In your zone" in opened("set_up").send("look", list(exercise("set_up", 0).zone[0])).reply["announce"]


@pytest.mark.parametrize("text", ["{cut", saved(recruit=-1), '{"version": 2, "data": {}}'])
def test_unreadable_progress_is_told_of_and_not_overwritten(text):
    stored = {"progress": text}
    assert answer(opened("recruit", stored=stored), right=True).alerts
    assert Driver("progress_file", stored=stored).send("import", file=saved(jump=1).encode()).alerts
    assert stored == {"progress": text}


def test_the_path_goes_on_from_the_first_step_not_done():
    page = Driver("learning_path", stored={"progress": saved(recruit=2, set_up=1), "skirmish": FINISHED}, game="minis")
    assert page.reply["result"] == {"done": 3, "of": sum(lesson.game == "minis" for lesson in PATH)}
    assert page.html.select_one("a.h-button")["href"] == "minis/tutorial/#equipment"


def test_a_finished_path_says_so():
    stored = {"progress": saved(**dict.fromkeys(LESSONS, 1), duel=1)}
    assert "the whole way" in Driver("learning_path", stored=stored, game="ccg").text
    assert "the whole way" not in Driver("learning_path", stored=stored, game="minis").text


def test_an_export_opens_on_another_device_and_takes_nothing_away():
    here = Driver("progress_file", stored={"progress": saved(recruit=2, of_a_later_release=1), "skirmish": FINISHED})
    file = here.send("kit.download", "progress").reply["download"]["text"]
    there = Driver("progress_file", stored={"progress": saved(recruit=1, jump=4)})
    for encoded in (file.encode(), file.encode("utf-8-sig")):
        assert not there.send("import", file=encoded).alerts
        assert solved(there.stored) == {"recruit": 2, "jump": 4, "skirmish": 1, "of_a_later_release": 1}


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b'{"version": 1, "data": {"sol', "line 1"),
        (b'{"version": 1, "map": {}}', "not a file of progress"),
        (b"[1]", "not a file of progress"),
        (b'{"version": 9, "data": {}}', "newer"),
        (b" " * 20_000_001, "20000 kB"),
    ],
    ids=["cut", "a map", "a list", "newer", "huge"],
)
def test_a_bad_file_names_its_fault_and_changes_nothing(file, cause):
    page = Driver("progress_file", stored={"progress": saved(recruit=1)}).send("import", file=file)
    assert cause in page.alerts[0]
    assert solved(page.stored) == {"recruit": 1}


def test_a_reset_asks_first_and_keeps_the_saved_game():
    page = Driver("progress_file", stored={"progress": saved(recruit=1), "skirmish": FINISHED})
    assert solved(page.click("[data-act=ask]").click("[data-act=keep]").stored) == {"recruit": 1}
    page.click("[data-act=ask]").click("[data-act=reset]")
    assert Driver("learning_path", stored=page.stored, game="minis").reply["result"]["done"] == 0
    assert json.loads(page.stored["skirmish"])["data"]["game"] == "kept"
