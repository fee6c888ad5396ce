"""The worked examples and each calculator in Firefox, which Playwright cannot drive."""

import json

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from rules_site.tools import programs
from tests.support.browser import PATIENCE_MS, Host


@pytest.fixture(scope="module")
def visit(built_site):
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = programs.firefox() or ""
    service = webdriver.FirefoxService(programs.find("geckodriver"))
    with Host(built_site) as host, webdriver.Firefox(options, service) as firefox:

        def open_page(path, selector):
            firefox.get(host.address(path, "pl"))
            return firefox.find_elements(By.CSS_SELECTOR, selector)

        yield open_page
    assert not host.failures


def use(widget, selector):
    """Click something in a widget, and wait for Pyodide's answer."""
    widget.parent.execute_script("arguments[0].click()", widget.find_element(By.CSS_SELECTOR, selector))
    WebDriverWait(widget, PATIENCE_MS / 1000, 0.05).until(lambda _: widget.get_dom_attribute("data-busy") is None)
    assert widget.get_attribute("data-state") == "live"


@pytest.mark.parametrize("path", ["minis/tutorial/", "ccg/primer/"])
def test_the_first_lessons_examples_give_their_printed_answers(visit, path):
    examples = visit(path, "[data-example]")
    assert examples
    for example in examples:
        printed = json.loads(example.get_attribute("data-result"))
        use(example, "button[data-run]")
        assert json.loads(example.get_attribute("data-result")) == printed


@pytest.mark.parametrize(
    ("path", "selector"),
    [
        ("minis/odds/", "[name=cover]"),
        ("minis/squad/", "[data-act=add]"),
        ("minis/map/", "[data-act=scene][data-value*=cantina]"),
        ("minis/skirmish/", "[data-act=start]"),
        ("ccg/table/", "[data-act=pick]"),
        ("ccg/destiny/", "[data-act=see]"),
    ],
)
def test_each_calculator_answers(visit, path, selector):
    [widget, *_] = visit(path, "[data-widget]")
    before = widget.text
    use(widget, selector)
    assert widget.text != before


def test_an_exercise_is_marked(visit):
    [widget] = visit("ccg/glossary/", "[data-exercise=cancel_drain]")
    use(widget, "[data-act=answer]")
    assert widget.find_elements(By.CSS_SELECTOR, ".h-verdict")


def test_the_python_tab_runs(visit):
    [example] = visit("", "[data-example]")
    example.find_element(By.CSS_SELECTOR, "[role=tab]:last-child").click()
    example.parent.execute_script("arguments[0].querySelector('[data-code=run]').click()", example)
    output = example.find_element(By.CSS_SELECTOR, ".h-python__output")
    assert WebDriverWait(output, PATIENCE_MS / 1000).until(lambda _: "17 ≥ 16" in output.text.replace("\xa0", " "))
