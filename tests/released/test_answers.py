"""Questions, calls, worked examples and exercises give the results that they gave."""

from importlib import import_module

from rules_py import ask, examples
from rules_py.play.exercises import exercise
from rules_py.ruling import plain
from tests.released.records import each_case, hold, outcome


def called(given):
    """The value of an expression, written against the public names of one module."""
    module = import_module(given["module"])
    return plain(eval(given["call"], {name: getattr(module, name) for name in module.__all__}))


def worked(given):
    return {"result": getattr(examples, given["name"])(**given["arguments"]).result}


def marked(given):
    asked = exercise(given["kind"], given["seed"])
    return {
        "answers": len(asked.answers) if asked.on_map else list(asked.answers),
        "right": [answer for answer in asked.answers if asked.judge(answer).right],
        "result": asked.judge(asked.solution).ruling.result,
    }


@each_case("answers")
def test_a_question_gets_the_same_result(case):
    hold(case, outcome(ask(case["given"])))


@each_case("calls")
def test_a_call_gives_the_same_value(case):
    hold(case, called(case["given"]))


@each_case("examples")
def test_a_worked_example_gives_the_same_result(case):
    hold(case, worked(case["given"]))


@each_case("exercises")
def test_a_seed_sets_the_same_exercise(case):
    hold(case, marked(case["given"]))
