"""The path from the home page through the lessons, on a phone."""

import json

import pytest
from playwright.sync_api import expect

from rules_py.play.exercises import exercise
from rules_py.play.path import LESSONS
from tests.support.boards import on_screen
from tests.support.browser import UNHURRIED, pause, settled


def shown(widget):
    """The exercise that a widget shows, made anew in CPython."""
    result = json.loads(widget.get_attribute("data-result"))
    return exercise(result["kind"], result["seed"])


def right_button(widget):
    made = shown(widget)
    return widget.locator("[data-act=answer]").nth(list(made.answers).index(made.solution))


def solve(widget):
    made = shown(widget)
    if made.on_map:
        board = widget.locator(".h-board")
        board.evaluate("board => board.scrollIntoView({ block: 'center' })")
        widget.page.touchscreen.tap(*on_screen(board, *(int(n) + 0.5 for n in made.solution.split(","))))
    else:
        right_button(widget).tap()
    expect(widget.locator(".h-verdict--yes")).to_be_visible()
    return settled(widget)


def done(page, game):
    path = settled(page.locator("[data-widget=learning_path]").nth(("minis", "ccg").index(game)))
    return path.locator("[data-done]")


def test_the_lessons_lead_from_the_home_page_to_the_game(visit, host):
    """In a translation, where a link can also lose its language. Each language has the same exercises in its pages."""
    lang = "pl"
    page = visit("", lang, 360, script=UNHURRIED)
    page.locator("article a.h-button--primary").tap()
    page.locator(".h-path__summary a").first.tap()
    basics = [lesson for lesson in LESSONS.values() if lesson.stage == "basics"]
    for lesson in basics:
        expect(page).to_have_url(host.address(lesson.address, lang))
        for onward in solve(page.locator(f"[data-exercise={lesson.kind}]")).locator("a.h-button").all():
            onward.tap()
    expect(page.locator("[data-widget=skirmish]")).to_be_visible()
    page.goto(host.address("learn/", lang))
    expect(done(page, "minis")).to_have_count(len(basics))
    assert "minis/skirmish/" in page.locator(".h-path__summary a").first.get_attribute("href")


@pytest.mark.parametrize("path", sorted({lesson.page for lesson in LESSONS.values()}))
def test_pyodide_sets_the_same_exercises_as_cpython(visit, path):
    for widget in visit(f"{path}/", width=360, script=UNHURRIED).locator("[data-exercise]").all():
        solve(widget).locator("[data-act=another]").tap()
        expect(widget.locator(".h-verdict")).to_have_count(0)
        expect(widget.locator(".h-exercise__question")).to_contain_text(str(shown(widget).prompt))
        solve(widget)


def test_the_first_answer_is_marked_before_python_has_loaded_and_counted_after(visit, host):
    host.cutting = "pyodide.asm.wasm"
    page = visit("minis/tutorial/", width=360, faults=True)
    widget = page.locator("[data-exercise=hit_or_miss]")
    right_button(widget).tap()
    expect(widget).to_have_attribute("data-state", "failed")
    printed = widget.locator(".h-view").inner_text()
    assert "Well done" in printed
    host.cutting = None
    widget.locator(".h-status button").first.tap()
    expect(widget).to_have_attribute("data-state", "live")
    assert widget.locator(".h-view").inner_text() == printed
    assert json.loads(page.evaluate("localStorage['holocron.progress']"))["data"]["solved"] == {"hit_or_miss": 1}


def test_a_map_task_is_solved_by_keyboard(visit):
    page = visit("minis/tutorial/")
    widget = page.locator("[data-exercise=set_up]")
    widget.locator(".h-board").focus()
    x, y = map(int, shown(widget).solution.split(","))
    for key in ["ArrowLeft"] * 8 + ["ArrowUp"] * 6 + ["ArrowRight"] * x + ["ArrowDown"] * y + ["Enter"]:
        page.keyboard.press(key)
    expect(widget.locator(".h-verdict--yes")).to_be_visible()


def test_progress_is_exported_cleared_and_imported(visit, host):
    page = visit("ccg/glossary/", width=360)
    solve(page.locator("[data-exercise=cancel_drain]"))
    page.goto(host.address("learn/"))
    expect(done(page, "ccg")).to_have_count(1)
    with page.expect_download() as saving:
        page.get_by_role("button", name="Export").tap()
    page.get_by_role("button", name="Start over").tap()
    pause(page)
    page.get_by_role("button", name="Clear my progress").tap()
    expect(done(page, "ccg")).to_have_count(0)
    page.locator("[type=file]").set_input_files(saving.value.path())
    expect(done(page, "ccg")).to_have_count(1)
