"""The worked examples, answered by Pyodide, under a sub-path."""

import json

import pytest
from playwright.sync_api import expect

from rules_py import ask
from tests.support.browser import settled

LANGUAGES = pytest.mark.parametrize("lang", ["en", "fr", "pl"])
NO_SHARED_WORKER = "delete window.SharedWorker;"
NOTHING_ALLOWED = """
for (const name of ["SharedWorker", "Worker"]) {
  window[name] = function () { throw new DOMException("", "SecurityError"); };
}
for (const name of ["localStorage", "sessionStorage", "caches"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}
delete Navigator.prototype.serviceWorker;
"""


def example(page, name="trooper_shot"):
    return page.locator(f"[data-example={name}]")


def shown(example):
    return json.loads(example.get_attribute("data-result"))


def run(example):
    example.locator("button[data-run]").click()
    return shown(settled(example))


def refused(example):
    example.locator("button[data-run]").click()
    assert settled(example).get_attribute("data-result") is None


def runtime_requests(host):
    return [path for path, _ in host.requests if "/pyodide/" in path]


@LANGUAGES
def test_the_named_examples(visit, lang):
    page = visit("minis/tutorial/", lang)
    shot = example(page)
    assert {"total": 17, "defense": 16, "hit": True}.items() <= run(shot).items()
    assert {"total": 17, "defense": 20, "hit": False}.items() <= run(example(page, "cover_shot")).items()
    shot.locator("[name=roll]").fill("10")
    assert {"total": 15, "hit": False}.items() <= run(shot).items()
    question = {"calculator": "minis.attack", "attacker": "Rebel Trooper", "target": "Stormtrooper", "roll": 10}
    expect(page.locator("#h-announcer")).to_have_text(ask(question, lang)["verdict"])

    page.goto(page.url.replace("minis/tutorial", "ccg/glossary"))
    chewie = example(page, "chewie_presence")
    assert run(chewie)["presence"] is True
    assert run(example(page, "veers_present"))["present_at_site"] is False
    chewie.locator("[name=vehicle]").select_option("Rogue 1")
    for aboard, presence in [("Chewbacca", True), ("C-3PO", False), ("", False)]:
        chewie.locator("[name=aboard]").select_option(aboard)
        assert run(chewie)["presence"] is presence


def test_bad_input_gets_a_message_beside_its_field(visit, host):
    page = visit("about/", width=360)
    for lang, words in [("en", "from 1 to 20"), ("fr", "de 1 à 20"), ("pl", "od 1 do 20")]:
        page.goto(host.address("", lang))
        check_refusals(example(page), words)


def check_refusals(shot, words):
    for typed in ("0", "21", "abc", ""):
        shot.locator("[name=roll]").fill(typed)
        refused(shot)
        expect(shot.locator(".h-field:has([name=roll]) [role=alert]")).to_contain_text(words)
        expect(shot.locator("[name=roll]")).to_have_value(typed)
    shot.locator("[name=roll]").fill("3")
    shot.locator("summary").click()
    shot.locator("[name=target]").fill("Stormtroper")
    refused(shot)
    expect(shot.locator(".h-field:has([name=target]) [role=alert]")).to_contain_text("Stormtrooper")
    expect(shot.locator("[role=alert]")).to_have_count(1)


def test_a_page_that_is_only_read_downloads_no_runtime(visit, host):
    page = visit("minis/tutorial/", width=360)
    for heading in page.locator("article h2").all():
        heading.scroll_into_view_if_needed()
    page.wait_for_load_state("networkidle")
    assert not runtime_requests(host)
    example(page).locator("[name=roll]").focus()
    run(example(page))
    assert len(runtime_requests(host)) == 5


def test_a_later_page_uses_the_python_that_is_already_running(visit, host):
    page = visit("")
    run(example(page))
    host.requests.clear()
    page.goto(host.address("minis/tutorial/", "fr"))
    assert run(example(page, "cover_shot"))["defense"] == 20
    assert not runtime_requests(host)


def test_the_die_gives_a_roll_and_its_answer(visit):
    shot = example(visit("", script="Math.random = () => 0.999;"))
    shot.locator("[data-die]").click()
    assert shown(settled(shot))["critical"] is True
    expect(shot.locator("[name=roll]")).to_have_value("20")


def answers_at_the_edges(shot, wait):
    """The rolls that always miss and always hit, and those on either side of a hit, with cover and without."""
    answers = []
    for cover in (True, False):
        shot.locator("[name=cover]").set_checked(cover)
        for roll in (1, 10, 11, 14, 15, 20):
            shot.locator("[name=roll]").fill(str(roll))
            shot.locator("[name=roll]").press("Enter")
            wait(shot)
            expect(shot.locator("[data-call]")).to_have_attribute(
                "data-call", f"print(trooper_shot(roll={roll}, cover={cover}))"
            )
            answers.append((shown(shot), shot.locator(".h-answer").inner_text(), shot.locator("svg").text_content()))
    return answers


def test_the_printed_answers_serve_without_python_and_are_the_ones_that_python_gives(visit, host):
    host.cutting = "/pyodide/"
    shot = example(visit("", "pl", faults=True))
    printed = answers_at_the_edges(shot, lambda _: None)
    expect(shot).to_have_attribute("data-state", "failed")
    host.cutting = None
    shot.get_by_role("button", name="Spróbuj ponownie").click()
    settled(shot)
    assert answers_at_the_edges(shot, settled) == printed


@pytest.mark.parametrize("file", ["pyodide.asm.wasm", "core.zip", "pyodide.asm.mjs", "rules_py.tar"])
def test_a_download_that_fails_halfway_recovers_on_retry(visit, host, file):
    host.cutting = file
    shot = example(visit("", "fr", faults=True))
    shot.locator("button[data-run]").click()
    expect(shot).to_have_attribute("data-state", "failed")
    expect(shot.locator(".h-verdict")).to_contain_text("17")
    host.cutting = None
    shot.get_by_role("button", name="Réessayer").click()
    assert shown(settled(shot))["hit"] is True


@pytest.mark.parametrize(
    "script", [NO_SHARED_WORKER, NOTHING_ALLOWED], ids=["no shared worker", "no worker or storage"]
)
def test_examples_run_where_workers_or_storage_are_refused(visit, script):
    shot = example(visit("", script=script))
    shot.locator("[name=cover]").check()
    assert run(shot)["defense"] == 20


def test_an_example_answers_once_after_back(visit, host):
    page = visit("")
    run(example(page))
    page.goto(host.address("about/"))
    page.go_back()
    run(example(page))
    page.evaluate("window.shown = 0; addEventListener('holocron:shown', () => window.shown++)")
    assert run(example(page))["total"] == 17
    assert page.evaluate("window.shown") == 1


class TestPythonTab:
    @pytest.fixture
    def shot(self, visit):
        shot = example(visit("", "fr"))
        shot.locator("[name=roll]").fill("10")
        run(shot)
        shot.get_by_role("tab", name="Python").click()
        expect(shot.locator(".cm-content")).to_be_visible()
        return shot

    def start(self, shot, code=None):
        if code:
            shot.locator(".cm-content").fill(code)
        shot.locator("[data-code=run]").click()
        return shot.locator(".h-python__output")

    def test_it_runs_the_example_with_the_values_shown_and_any_other_code(self, shot):
        expect(self.start(shot)).to_contain_text("15 < 16")
        expect(self.start(shot, "import statistics, xml.dom.minidom\nstatistics.mean([1, 2]) > 2")).to_have_text(
            "False"
        )
        expect(self.start(shot, "1 / 0")).to_contain_text("ZeroDivisionError")
        expect(self.start(shot, "input()")).to_contain_text("input() ne peut pas attendre")
        expect(self.start(shot, "while True: print('encore')")).to_contain_text("Arrêté")

    @pytest.mark.parametrize("loop", ["while True: pass", "sum(range(10**15))"])
    def test_an_endless_loop_is_stopped_and_the_page_goes_on(self, shot, loop):
        notice = self.start(shot, loop).get_by_text("boucle sans fin")
        expect(notice).to_be_in_viewport()
        expect(self.start(shot, "6 * 7")).to_have_text("42")
        shot.get_by_role("tab", name="Essayer").click()
        assert run(shot)["total"] == 15

    def test_output_is_marked_while_the_code_is_not_the_one_that_gave_it(self, shot):
        output = self.start(shot, "6 * 7")
        expect(output).to_have_text("42")
        shot.locator(".cm-content").fill("6 * 8")
        expect(output).to_have_attribute("data-stale", "Le code a changé. Relancez-le.")
        expect(self.start(shot)).to_have_text("48")
        assert output.get_attribute("data-stale") is None

    def test_stopping_during_the_load_does_not_break_the_next_run(self, shot):
        output = self.start(shot, "while True: pass")
        shot.locator("[data-code=stop]").click()
        expect(output).to_have_text("Arrêté.")
        expect(self.start(shot, "0")).to_have_text("0")
