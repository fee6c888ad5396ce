import pytest

from rules_py import examples
from rules_py.language import languages
from rules_py.widgets.example import Example
from rules_py.widgets.kit import console, host
from rules_site.pages import worked_examples
from tests.support.widgets import Driver

EVERY_EXAMPLE = pytest.mark.parametrize("function", list(examples.every_example()), ids=lambda each: each.__name__)


def shot(lang="en"):
    return Driver("example", lang, chapter="tutorial", name="trooper_shot")


@pytest.mark.parametrize(
    ("name", "typed"), [("roll", "0"), ("roll", "21"), ("roll", "abc"), ("roll", ""), ("target", "Rey")]
)
def test_bad_input_stays_in_its_field_with_a_message_and_the_answer_is_kept(name, typed):
    example = shot().fill(name, typed)
    control = example.html.find(attrs={"name": name})
    assert (control["value"], control["aria-invalid"]) == (typed, "true")
    assert example.alerts == [example.html.find(id=control["aria-describedby"]).text]
    assert example.reply["result"]["total"] == 17


def test_a_typed_name_stays_text():
    example = shot().fill("target", "<img src=x>")
    assert "<img src=x>" in example.alerts[0]
    assert not example.html.find("img")


@EVERY_EXAMPLE
def test_every_example_has_a_doctest_and_is_found_by_its_name(function):
    assert ">>> " in function.__doc__
    assert getattr(examples, function.__name__) is function


@EVERY_EXAMPLE
def test_the_python_tab_prints_what_the_example_returns(function):
    example, shown = Example(function), []
    console.run(f"{worked_examples.source_of(function)}\n{example.call(example.defaults)}", "en", shown.append)
    assert "".join(shown) == f"{function()}\n"


@EVERY_EXAMPLE
@pytest.mark.parametrize("lang", languages())
def test_every_example_answers_with_steps(function, lang):
    reply = host.respond({"widget": "example", "lang": lang, "options": Example(function).options})
    assert reply["result"] == function().result
    assert 'class="h-rule"' in reply["html"]


def test_the_build_prints_all_twenty_rolls_with_and_without_cover():
    example = Example(examples.trooper_shot)
    request = {"widget": "example", "lang": "en", "options": example.options}
    answers = worked_examples.every_answer(example, request, host.respond(request)["state"])
    assert [
        sum(each["result"]["hit"] for each in answers if each["fields"]["cover"] is cover) for cover in (False, True)
    ] == [10, 6]
    assert len(answers) == 40
