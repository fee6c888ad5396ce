"""The pieces that a widget's view is made of: controls with their labels and messages, buttons, answers."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from rules_py.formats.store import Store
from rules_py.language import Language
from rules_py.markup import Content, Markup, join, tag
from rules_py.pictures import draw
from rules_py.ruling import InputError, Json, Phrase, Ruling, Step

_Answer = TypeVar("_Answer")
_MARKS = {True: ("yes", "✓"), False: ("no", "✕"), None: ("plain", "◆")}


@dataclass
class Screen:
    """One view in the making. Labels are text, already worded; extra keywords become attributes."""

    say: Language
    id: str = "w"
    """The prefix that keeps this widget's element ids apart from the others' on the page."""
    store: Store = field(default_factory=lambda: Store({}))
    problem: InputError | None = None
    """What was wrong with the last event, until a control has shown it."""
    typed: Mapping[str, Json] = field(default_factory=dict)
    """After a refused event, what the controls held, so that nothing typed is lost."""
    can_undo: bool = False
    announcement: str = ""
    """What a screen reader says after the event. It is the last verdict shown, unless the view sets it."""
    result: Json = None
    """The page's `data-result`. It is the result of the last answer shown, unless the view sets it."""
    unsettled: Mapping[str, Json] = field(default_factory=dict)
    """Texts that earlier events refused, by control: each `typed`, its `error`, and what it was typed `over`."""
    still_unsettled: dict[str, Json] = field(default_factory=dict)
    """The same, for the controls of this view."""
    doubted: bool = False
    """Whether a control shows a refusal, so that the answer is not the one to what the controls hold."""

    def attempt(self, work_out: Callable[[], _Answer]) -> _Answer | None:
        """An answer; or nothing, and then its refusal shows beside the control at fault, if that is drawn next."""
        try:
            return work_out()
        except InputError as error:
            self.problem = self.problem or error
            return None

    def text_input(
        self, name: str, label: str, value: str | int, *, suggestions: Iterable[str] = (), **attributes: object
    ) -> Markup:
        """A line of text, with names to pick from if there are any."""
        options = [tag("option", value=each) for each in suggestions]
        listed = f"{self.id}-{name}-list" if options else None
        own = {"type": "text", "value": self._text(name, value, attributes), "list": listed}
        control = tag("input", **own | self._control(name) | {"spellcheck": "false"} | attributes)
        return self._field(name, label, join(control, listed and tag("datalist", options, id=listed)))

    def number_input(self, name: str, label: str, value: str | int, **attributes: object) -> Markup:
        """A whole number. It is a text control, so that Python words the message about anything else."""
        own = {"type": "text", "value": self._text(name, value, attributes), "inputmode": "numeric"}
        return self._field(name, label, tag("input", **own | self._control(name) | attributes), "h-field--number")

    def text_area(self, name: str, label: str, value: str, **attributes: object) -> Markup:
        """Several lines of text."""
        text = self._text(name, value, attributes)
        own = {"rows": 6, "spellcheck": "false"} | self._control(name) | attributes
        return self._field(name, label, tag("textarea", "\n", text, **own), "h-field--wide")

    def select(self, name: str, label: str, value: str, options: Mapping[str, str], **attributes: object) -> Markup:
        """One of several values; `options` gives the label of each."""
        chosen = self.typed.get(name, value)
        listed = [tag("option", words, value=each, selected=each == chosen) for each, words in options.items()]
        return self._field(name, label, tag("select", listed, **self._control(name) | attributes))

    def checkbox(self, name: str, label: str, value: bool, **attributes: object) -> Markup:
        """A yes or a no."""
        own = {"type": "checkbox", "checked": bool(self.typed.get(name, value))} | self._control(name) | attributes
        return tag("div", tag("label", tag("input", **own), label), self._message(name), class_="h-field h-check")

    def file_input(self, name: str, label: str, act: str, accept: str, **attributes: object) -> Markup:
        """A button that opens a file, whose bytes come in the event."""
        own = self._control(name) | attributes
        control = tag("input", type="file", accept=accept, data_act=act, class_="h-unseen", **own)
        return tag("div", tag("label", control, label, class_="h-button"), self._message(name), class_="h-field")

    def button(self, label: Content, act: str, value: Json = None, *, kind: str = "", **attributes: object) -> Markup:
        """A button that sends an event. `kind` is `primary`, `quiet` or nothing; `data_repeats` counts every tap."""
        return _button(label, kind, data_act=act, data_value=None if value is None else json.dumps(value), **attributes)

    def setter(self, label: str, name: str, *, low: int, high: int, **attributes: object) -> Markup:
        """A button that changes the number in a control: by `data_by`, or else to any within the bounds."""
        return _button(label, "", data_sets=name, data_low=low, data_high=high, data_repeats=True, **attributes)

    def die(self, label: str, name: str, *, low: int, high: int) -> Markup:
        """A button that throws a die into a control."""
        return self.setter(label, name, low=low, high=high, class_="h-button h-die", data_die=True)

    def download(self, label: str, what: str) -> Markup:
        """A button that saves the file which the widget's `download` makes."""
        return self.button(label, "kit.download", what)

    def undo(self) -> Markup:
        """The button that takes back the last change to the widget's `position`."""
        idle = "false" if self.can_undo else "true"
        return _button(self.say("widget.undo"), data_undo=True, data_repeats=True, aria_disabled=idle)

    def share(self) -> Markup:
        """The button that copies the link to the widget's `question`."""
        return self.button(self.say("widget.share"), "kit.share")

    def print_button(self) -> Markup:
        """The button that prints this widget alone."""
        return _button(self.say("widget.print"), data_print=True)

    def answer(self, ruling: Ruling, *, picture: bool = True) -> Markup:
        """A ruling whole: its picture, its verdict and its steps."""
        self.result = ruling.result
        drawn = draw(ruling, self.say) if picture else None
        reasons = tag("div", self.verdict(ruling.verdict, ruling.succeeded), self.steps(ruling.steps))
        return tag("div", drawn and tag("div", drawn, class_="h-answer__picture"), reasons, class_="h-answer")

    def verdict(self, verdict: Phrase, succeeded: bool | None = None) -> Markup:
        """The answer in a sentence, with a mark that does not rely on colour."""
        self.announcement = self.say(verdict)
        tone, mark = _MARKS[succeeded]
        content = tag("span", mark, aria_hidden="true"), tag("strong", self.announcement)
        return tag("p", content, class_=f"h-verdict h-verdict--{tone}")

    def steps(self, steps: Sequence[Step]) -> Markup:
        """The reasons, each with a link to the section that teaches its rule."""
        lines = [tag("li", self.say(step), " ", self.rule_link(step.rule)) for step in steps]
        return tag("ol", lines, class_="h-steps") if lines else Markup()

    def rule_link(self, rule: str) -> Markup:
        """The link to a rule. `kit.links` fills in the address and the section's title."""
        return tag("a", self.say("widget.rule"), href=f"rule:{rule}", class_="h-rule")

    def _text(self, name: str, value: str | int, attributes: Mapping[str, object]) -> str:
        """Refused text stays, with its message, until it is read again or the value under it changes.

        `data_of` names whose value that is, where one control serves several. The page keeps passive controls' text.
        """
        over = [str(value), attributes.get("data_of")]
        held = self.unsettled.get(name)
        held = held if held and held["over"] == over else {"typed": str(value), "over": over, "error": None}
        if name in self.typed and self.typed[name] != held["typed"]:
            held = held | {"typed": str(self.typed[name]), "error": None}
        if held["typed"] != str(value) and not attributes.get("data_passive"):
            self.still_unsettled[name] = held | {"error": self._error(name) or held["error"]}
            self.doubted = True
        return str(held["typed"])

    def _error(self, name: str) -> str | None:
        if self.problem is not None and self.problem.field == name:
            return self.say(self.problem.problem)
        earlier: str | None = self.still_unsettled.get(name, {}).get("error")
        return earlier

    def _control(self, name: str) -> dict[str, object]:
        faulty = {"aria_invalid": "true", "aria_describedby": f"{self.id}-{name}-error"} if self._error(name) else {}
        # Left to itself, a browser would refill the controls after Back, under an answer printed for other values.
        return {"name": name, "id": f"{self.id}-{name}", "autocomplete": "off", **faulty}

    def _field(self, name: str, label: str, control: Markup, kind: str = "") -> Markup:
        content = tag("label", label, for_=f"{self.id}-{name}"), control, self._message(name)
        return tag("div", content, class_=f"h-field {kind}".strip())

    def _message(self, name: str) -> Markup | None:
        text = self._error(name)
        if text is None:
            return None
        if self.problem and self.problem.field == name:
            self.problem = None
        self.doubted = True
        return tag("p", text, id=f"{self.id}-{name}-error", class_="h-error", role="alert")


def _button(label: Content, kind: str = "", **attributes: object) -> Markup:
    own: dict[str, object] = {"type": "button", "class_": f"h-button h-button--{kind}" if kind else "h-button"}
    return tag("button", label, **own | attributes)


def capitalised(words: str) -> str:
    """Words as they start a line. Names among them keep their own capitals."""
    return words[:1].upper() + words[1:]
