"""A worked example: a control for each parameter of its function, and the ruling that it returns."""

from __future__ import annotations

import inspect
import json
from collections.abc import Callable, Mapping
from importlib import import_module

from rules_py.calculators.field import Field
from rules_py.examples.controls import CONTROLS, CardName, Choice, Control, Die, Number, Toggle
from rules_py.markup import Markup, join, tag
from rules_py.ruling import InputError, Json, Phrase, Ruling
from rules_py.widgets.kit import Event, Screen, State, Store, Widget


class Example:
    """One function of `rules_py.examples`, with its controls and the keys of its messages."""

    def __init__(self, function: Callable[..., Ruling]) -> None:
        self.function = function
        self.controls = CONTROLS[function]
        self.chapter = function.__module__.rpartition(".")[2]
        self.key = f"{self.chapter}.{function.__name__}"
        self.options = {"chapter": self.chapter, "name": function.__name__}
        self.defaults = {name: inspect.signature(function).parameters[name].default for name in self.controls}

    @classmethod
    def named(cls, options: Mapping[str, str]) -> Example:
        """The example that its own `options` name."""
        return cls(getattr(import_module(f"rules_py.examples.{options['chapter']}"), options["name"]))

    def read(self, fields: Field) -> dict[str, Json]:
        """The checked arguments for what the controls hold."""
        return {name: _read(control, fields.get(name, self.defaults[name])) for name, control in self.controls.items()}

    def call(self, values: Mapping[str, Json]) -> str:
        """The line of Python that prints the ruling for these arguments."""
        arguments = [
            f"{name}={json.dumps(value, ensure_ascii=False) if isinstance(value, str) else value}"
            for name, value in values.items()
            if value != self.defaults[name] or not isinstance(self.controls[name], CardName)
        ]
        return f"print({self.function.__name__}({', '.join(arguments)}))"


class WorkedExample(Widget):
    """Options other than the example's name set the first values: `[[example trooper_shot roll=20]]`."""

    def start(self, options: Mapping[str, str]) -> State:
        example = Example.named(options)
        given = {name: {"true": True, "false": False}.get(value, value) for name, value in options.items()}
        return example.options | {"values": example.read(Field(given).only(*example.options, *example.controls))}

    def update(self, state: State, event: Event, store: Store) -> State:
        example = Example.named(state)
        values = example.read(event.fields)
        _blame_unknown_names(example, values)
        return state | {"values": values}

    def subject(self, state: State, act: str) -> Json:
        return None

    def view(self, state: State, screen: Screen) -> Markup:
        example, values = Example.named(state), state["values"]
        names = [name for name, control in example.controls.items() if isinstance(control, CardName)]
        name_at_fault = screen.problem is not None and screen.problem.field in names
        plain = [_control(example, name, values[name], screen) for name in example.controls if name not in names]
        folded = [_control(example, name, values[name], screen) for name in names]
        run = screen.button(screen.say("example.run"), "run", kind="primary", data_run=True, data_repeats=True)
        more = tag("summary", screen.say("example.other_cards")), tag("div", folded, class_="h-row")
        return join(
            tag("div", plain, run, class_="h-row h-example__controls", data_call=example.call(values)),
            screen.answer(example.function(**values)),
            tag("details", more, class_="h-example__more", open=name_at_fault) if folded else None,
        )


def _read(control: Control, field: Field) -> Json:
    if isinstance(control, Number):
        return field.integer(control.low, control.high)
    if isinstance(control, Toggle):
        return field.boolean()
    if isinstance(control, Choice):
        return Field(field.value or "", field.path).choice([option or "" for option in control.options]) or None
    return field.text().strip()


def _blame_unknown_names(example: Example, values: dict[str, Json]) -> None:
    """The rules do not know which control a name was typed in, so try each name alone."""
    for name, control in example.controls.items():
        if isinstance(control, CardName) and values[name] != example.defaults[name]:
            try:
                example.function(**{name: values[name]})
            except InputError as error:
                raise InputError(name, error.problem) from None


def _control(example: Example, name: str, value: Json, screen: Screen) -> Markup:
    say, control = screen.say, example.controls[name]
    key = f"{example.key}.{name}" if say.knows(f"{example.key}.{name}") else f"{example.chapter}.{name}"
    if isinstance(control, Number):
        return _number(screen.number_input(name, say(key), value, data_live=True), name, control, key, screen)
    if isinstance(control, Toggle):
        return screen.checkbox(name, say(key), value)
    if isinstance(control, Choice):
        keys = {option or "": f"{key}.{option or 'none'}" for option in control.options}
        labels = {option: say(own) if say.knows(own) else option for option, own in keys.items()}
        return screen.select(name, say(key), value or "", labels)
    return screen.text_input(name, say(key), value, suggestions=control.known())


def _number(field: Markup, name: str, control: Number, key: str, screen: Screen) -> Markup:
    """A number with buttons that change it without the keyboard: a die is thrown, anything else goes up and down."""
    say = screen.say
    bounds = {"low": control.low, "high": control.high}
    if isinstance(control, Die):
        buttons = [screen.die(say("example.throw"), name, **bounds)]
    else:
        less, more = say("example.less", label=Phrase(key)), say("example.more", label=Phrase(key))
        buttons = [
            screen.setter(sign, name, **bounds, aria_label=label, data_by=step)
            for sign, label, step in (("−", less, -1), ("+", more, 1))
        ]
    return tag("div", field, buttons, class_="h-example__number")


WIDGET = WorkedExample()
