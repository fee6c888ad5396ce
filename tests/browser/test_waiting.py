"""No event goes to a state that the reader has not seen, no typed text is lost, and no stale answer looks current."""

import json

import pytest
from playwright.sync_api import expect

from rules_py.formats import share
from rules_py.formats.store import wrap
from rules_py.play.exercises import exercise
from tests.support.browser import having, pause, result, settled, storage, type_in, widget_of

PROGRESS = {"holocron.progress": wrap({"solved": {"hit_or_miss": 2}})}
BATTLE = {
    "locations": [[{"id": "farm", "card": "Lars' Moisture Farm"}]],
    "cards": [
        {"id": id, "card": card, "at": "farm"}
        for id, card in {"luke": "Luke Skywalker", "han": "Han Solo", "a": "Stormtrooper", "b": "Stormtrooper"}.items()
    ],
    "turn": "light",
    "phase": "battle",
}
BEGUN = [{"do": "initiate_battle", "location": "farm"}]
#: Milliseconds between two taps: the second comes before the first is answered, or lands on the next view.
GAPS = pytest.mark.parametrize("gap", [0, 200])


def double_tap(button, gap):
    button.scroll_into_view_if_needed()
    box, page = button.bounding_box(), button.page
    for _ in range(2):
        page.touchscreen.tap(box["x"] + min(box["width"] / 2, 40), box["y"] + box["height"] / 2)
        page.wait_for_timeout(gap)
    pause(page)


def table_at(visit, steps, **options):
    return settled(widget_of(visit("ccg/table/#" + share.fragment("ccg_table", BATTLE | {"steps": steps}), **options)))


def steps_taken(widget):
    return [step["do"] for step in share.read(settled(widget).page.evaluate("location.hash")[1:])["steps"]]


def has_no_answer(widget):
    expect(widget.locator(".h-verdict strong").first).to_be_hidden(timeout=2000)
    assert widget.get_attribute("data-result") is None


class TestDoubleTaps:
    def test_one_does_not_confirm_the_erasure_of_the_progress(self, visit):
        page = visit("learn/", "fr", 360, script=having(PROGRESS))
        widget = settled(page.locator("[data-widget=progress_file]"))
        # Wherever the layout puts the two buttons, the second comes to lie under the finger.
        page.add_style_tag(
            content="[data-act=ask], [data-act=reset] { position: fixed; top: 50%; left: 0; z-index: 9 }"
        )
        double_tap(widget.locator("[data-act=ask]"), 200)
        assert PROGRESS.items() <= storage(page).items()
        widget.locator("[data-act=reset]").tap()
        settled(widget)
        assert "holocron.progress" not in storage(page)

    @GAPS
    def test_one_takes_one_step_on_the_table(self, visit, gap):
        widget = table_at(visit, [*BEGUN, {"do": "resolve_battle", "destiny": {"light": 5}}], width=360)
        for button in "Forfeit", "Forfeit", "Lose", "Next phase", "End the turn":
            before = len(steps_taken(widget))
            double_tap(widget.get_by_role("button", name=button).first, gap)
            assert len(steps_taken(widget)) == before + 1

    @GAPS
    def test_one_readies_one_side(self, visit, gap):
        widget = widget_of(visit("minis/skirmish/", width=360))
        widget.locator("[name=opponent]").select_option("human")
        widget.get_by_role("button", name="Start this game").tap()
        pause(settled(widget).page)
        double_tap(widget.get_by_role("button", name="Ready"), gap)
        assert (result(widget)["stage"], result(widget)["side"]) == ("set_up", "B")

    def test_a_button_that_counts_takes_both_taps_even_before_python_is_there(self, visit, host):
        host.python.clear()
        widget = widget_of(visit("minis/squad/", width=360))
        double_tap(widget.get_by_role("option").get_by_text("4-LOM", exact=True), 100)
        host.python.set()
        assert result(widget)["cost"] == 42

    def test_impatient_taps_while_python_loads_end_one_turn(self, visit, host):
        host.python.clear()
        widget = widget_of(visit("ccg/table/"))
        for _ in range(2):
            widget.locator("[id$=end-turn]").click()
            pause(widget.page)
        host.python.set()
        assert steps_taken(widget) == ["end_turn"]


class TestProgress:
    def test_what_is_solved_before_python_has_loaded_is_kept_and_counted_once(self, visit, host):
        host.python.clear()
        page = visit("minis/tutorial/", width=360, script=having(PROGRESS))
        widget = page.locator("[data-exercise=hit_or_miss]")
        asked = exercise("hit_or_miss", json.loads(widget.get_attribute("data-result"))["seed"])
        widget.locator(f"[data-act=answer][data-value='\"{asked.solution}\"']").tap()
        expect(widget.locator(".h-verdict--yes")).to_be_visible()
        counted = json.loads(storage(page)["holocron.progress"])
        assert counted["data"]["solved"] == {"hit_or_miss": 3}
        host.python.set()
        expect(settled(widget).locator(".h-exercise__head .h-chip")).to_have_text("✓ 3")
        assert json.loads(storage(page)["holocron.progress"]) == counted

    def test_ticks_need_no_python_and_the_path_gives_no_tally_without_it(self, visit, host):
        host.python.clear()
        page = visit("learn/", "fr", script=having(PROGRESS))
        expect(page.locator("[id$=tally]").first).to_be_hidden(timeout=2000)
        expect(page.locator("[data-done]")).to_have_count(1)
        page.goto(host.address("minis/tutorial/"))
        expect(page.get_by_role("img", name="Solved:")).to_have_text(["✓ 2"])


class TestTypedText:
    def test_an_own_card_outlasts_a_redraw_a_refusal_and_a_reload_until_it_is_added(self, visit):
        widget = widget_of(visit("ccg/table/"))
        title, power = (widget.locator(f"[name=own-{name}]") for name in ("title", "power"))

        def unfold():
            widget.locator("[data-act=editing]").first.click()
            widget.locator("details:has([name=own-title]) > summary").click()

        unfold()
        title.fill("Zed")
        power.fill("lots")
        widget.locator("[data-card=luke] > button").click()
        expect(settled(widget).locator("[name=own-title]")).to_have_value("Zed", timeout=2000)
        widget.locator("[data-act='edit.own_card']").click()
        expect(widget.get_by_role("alert")).to_contain_text("lots")
        widget.page.reload()
        settled(widget)
        unfold()
        expect(power).to_have_value("lots")
        power.fill("3")
        widget.locator("[data-act='edit.own_card']").click()
        expect(widget.locator("[data-card=Zed]")).to_be_visible()
        expect(title).to_have_value("")

    def test_a_battle_destiny_outlasts_a_look_at_a_card(self, visit):
        widget = table_at(visit, BEGUN)
        widget.locator("[name=destiny-light]").fill("3")
        widget.locator("[data-card=han] > button").click()
        settled(widget).get_by_role("button", name="Close").click()
        expect(settled(widget).locator("[name=destiny-light]")).to_have_value("3", timeout=2000)
        widget.locator("[data-act=resolve]").click()
        assert result(widget)["attrition_against"]["dark"] == 3

    def test_a_refused_deck_outlasts_other_events_with_no_answer_beside_it(self, visit):
        widget = widget_of(visit("ccg/destiny/"))
        type_in(widget, "deck", "1 2 three")
        for redraw in widget.get_by_role("button", name="Copy link").click, widget.page.reload:
            settled(widget)
            redraw()
            expect(settled(widget).locator("[name=deck]")).to_have_value("1 2 three", timeout=2000)
            expect(widget.get_by_role("alert")).to_contain_text("three")
            has_no_answer(widget)

    def test_a_list_pasted_while_the_squads_open_is_still_there_and_is_not_read_unseen(self, visit, host):
        host.python.clear()
        saved = {"holocron.minis.squads": wrap({"squads": {"A": [["Ewok", 2]]}})}
        widget = widget_of(visit("minis/squad/", script=having(saved)))
        widget.locator("[data-search=add]").get_by_role("combobox").first.fill("bothan spy")
        widget.get_by_text("Paste a list, or open").click()
        widget.locator("[name=list]").fill("Han Solo")
        widget.get_by_role("button", name="Read this list").click()
        host.python.set()
        assert result(widget)["cost"] == 6
        expect(widget.locator("[name=list]")).to_have_value("Han Solo")
        expect(widget.locator("[data-search=add] [role=option] strong")).to_have_text(["Bothan Spy"])


class TestStaleAnswers:
    def test_the_demonstration_is_no_answer_to_a_link_that_is_loading_or_damaged(self, visit, host):
        host.python.clear()
        widget = widget_of(visit("minis/map/#v1.battle_map.cut"))
        has_no_answer(widget)
        host.python.set()
        expect(settled(widget).get_by_role("alert")).to_contain_text("damaged")
        has_no_answer(widget)

    def test_it_is_veiled_even_before_the_pages_script_has_come(self, visit, host):
        page = visit("about/", faults=True)
        page.route("**/bundled/site.*.js", lambda route: route.abort())
        page.goto(host.address("minis/map/#v1.battle_map.cut"))
        expect(page.locator(".h-verdict strong")).to_be_hidden(timeout=2000)

    def test_the_printed_odds_are_no_answer_to_changed_inputs(self, visit, host):
        host.python.clear()
        widget = widget_of(visit("minis/odds/"))
        printed = json.loads(widget.get_attribute("data-result"))
        widget.locator("[name=cover]").check()
        has_no_answer(widget)
        host.python.set()
        assert result(widget)["hit"] != printed["hit"]
        expect(widget.locator(".h-verdict strong").first).to_be_visible()

    def test_the_odds_page_throws_its_die(self, visit):
        widget = widget_of(visit("minis/odds/", script="Math.random = () => 0.999;"))
        widget.get_by_role("button", name="Roll").click()
        expect(widget.locator("[name=roll]")).to_have_value("20", timeout=2000)
        assert result(widget)["attack"]["critical"]

    def test_a_worker_that_is_killed_is_replaced_and_asked_again(self, visit, host, browser):
        widget = widget_of(visit("minis/odds/"))
        widget.locator("[name=cover]").check()
        covered = result(widget)["hit"]
        tools = browser.new_browser_cdp_session()
        targets = tools.send("Target.getTargets")["targetInfos"]
        (worker,) = (each for each in targets if each["type"] == "shared_worker" and each["url"].startswith(host.url))
        tools.send("Target.closeTarget", {"targetId": worker["targetId"]})
        pause(widget.page)
        host.python.clear()
        widget.locator("[name=cover]").uncheck()
        has_no_answer(widget)
        expect(widget).to_contain_text("Loading Python")
        host.python.set()
        assert result(widget)["hit"] != covered
