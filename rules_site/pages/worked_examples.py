"""What the build adds to a worked example: its Python tab, and its answers for use while Pyodide loads."""

from __future__ import annotations

import ast
import inspect
from collections.abc import Callable
from itertools import product
from math import prod
from pathlib import Path

from rules_py.examples.controls import Choice, Control, Number, Toggle
from rules_py.language import Language
from rules_py.markup import Markup, join, tag
from rules_py.ruling import Json, Ruling
from rules_py.widgets.example import Example
from rules_py.widgets.kit import State, host

MOST_ANSWERS = 64


def every_answer(example: Example, request: dict[str, Json], state: State) -> list[dict[str, Json]]:
    """The reply to each setting of the controls, a typed name staying as it is; none if there are too many."""
    settings = {name: _settings(control, state["values"][name]) for name, control in example.controls.items()}
    if not 1 < prod(map(len, settings.values())) <= MOST_ANSWERS:
        return []
    answers = []
    for values in product(*settings.values()):
        fields = dict(zip(settings, values, strict=True))
        reply = host.respond(request | {"state": state, "event": {"act": "change", "fields": fields}})
        if not reply.get("refused"):
            answers.append({"fields": fields} | {key: reply[key] for key in ("html", "state", "result", "announce")})
    return answers


def with_tabs(example: Example, reply: dict[str, Json], prefix: str, say: Language) -> Markup:
    """The example's title, its view, and the tab in which its code can be changed and run."""

    def tab(name: str, label: str, selected: bool) -> Markup:
        state = {"aria_selected": str(selected).lower(), "tabindex": 0 if selected else -1}
        return tag(
            "button",
            label,
            type="button",
            role="tab",
            id=f"{prefix}-{name}-tab",
            aria_controls=f"{prefix}-{name}",
            **state,
        )

    def panel(name: str, *content: Markup, **more: object) -> Markup:
        return tag(
            "div", content, role="tabpanel", id=f"{prefix}-{name}", aria_labelledby=f"{prefix}-{name}-tab", **more
        )

    title = tag("p", say(example.key), id=f"{prefix}-title", class_="h-example__title")
    tabs = tab("try", say("example.tab.try"), True), tab("python", say("example.tab.python"), False)
    code = f"{source_of(example.function)}\n\n\n{example.call(reply['state']['values'])}"
    return join(
        tag(
            "div", title, tag("div", tabs, role="tablist", aria_labelledby=f"{prefix}-title"), class_="h-example__head"
        ),
        panel("try", Markup(reply["html"]), class_="h-view"),
        panel("python", *_python_tab(code, say), class_="h-python", hidden=True),
    )


def source_of(function: Callable[..., Ruling]) -> str:
    """An example as a script: its function, less decorator and docstring, after whatever it uses from its module."""
    text = Path(inspect.getfile(function)).read_text(encoding="utf-8")
    statements = ast.parse(text).body
    wanted = {function.__name__}
    while (used := {name for node in statements if _defines(node) & wanted for name in _uses(node)}) - wanted:
        wanted |= used
    imports, definitions = [], []
    for node in statements:
        if isinstance(node, ast.Import | ast.ImportFrom):
            node.names = [alias for alias in node.names if (alias.asname or alias.name) in wanted]
            imports += [ast.unparse(node)] if node.names else []
        elif _defines(node) & wanted:
            definitions.append(_bare(node, text.splitlines()))
    return "\n\n\n".join(["\n".join(imports), *definitions])


def _python_tab(code: str, say: Language) -> tuple[Markup, ...]:
    buttons = (
        tag("button", say("example.code.run"), type="button", class_="h-button h-button--primary", data_code="run"),
        tag("button", say("example.code.stop"), type="button", class_="h-button", data_code="stop", disabled=True),
        tag("button", say("example.code.reset"), type="button", class_="h-button h-button--quiet", data_code="reset"),
    )
    label = say("example.code.label")
    return (
        tag("p", say("example.code.hint"), class_="h-hint"),
        tag("textarea", code, aria_label=label, rows=code.count("\n") + 1, spellcheck="false", wrap="off"),
        tag("div", buttons, class_="h-row"),
        tag("pre", class_="h-python__output", role="log", tabindex=0, aria_label=say("example.code.output")),
    )


def _settings(control: Control, current: Json) -> list[str | bool]:
    """A control's possible values, as a page sends them."""
    if isinstance(control, Number):
        return [str(number) for number in range(control.low, control.high + 1)]
    if isinstance(control, Toggle):
        return [False, True]
    if isinstance(control, Choice):
        return [option or "" for option in control.options]
    return [current or ""]


def _defines(node: ast.stmt) -> set[str]:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return {node.name}
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)}


def _uses(node: ast.stmt) -> set[str]:
    decorators = node.decorator_list if isinstance(node, ast.FunctionDef) else []
    parts = [part for part in ast.iter_child_nodes(node) if part not in decorators]
    return {each.id for part in parts for each in ast.walk(part) if isinstance(each, ast.Name)}


def _bare(node: ast.stmt, lines: list[str]) -> str:
    shown = set(range(node.lineno - 1, node.end_lineno or 0))
    if isinstance(node, ast.FunctionDef) and ast.get_docstring(node):
        shown -= set(range(node.body[0].lineno - 1, node.body[0].end_lineno or 0))
    return "\n".join(lines[number] for number in sorted(shown))
