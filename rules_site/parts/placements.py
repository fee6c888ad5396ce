"""A line such as `[[example trooper_shot]]` becomes the live part that it names, its first answer already printed."""

from __future__ import annotations

import json
import re
import shlex
from html import unescape

from mkdocs.exceptions import PluginError
from mkdocs.structure.pages import Page

from rules_py import examples
from rules_py.loading import of_either_game
from rules_py.markup import Content, Markup, join, tag
from rules_py.play.exercises import exercise
from rules_py.ruling import InputError, Json
from rules_py.widgets.example import Example
from rules_py.widgets.kit import Widget, host
from rules_site.pages import worked_examples
from rules_site.part import Part, Site, address_of

_LINE = re.compile(r"\[\[(\w+) ([^\]\n]+)\]\]")
_PARAGRAPH = re.compile(rf"<p>((?:{_LINE.pattern}\s*)+)</p>")
_HEADING = re.compile(r'<h[1-6] [^>]*?\bid="([^"]+)"')
#: On a slow line the page shows long before its script runs. Until then, this guesses that something will be opened.
_VEIL = Markup(
    "<script>{const r=document.currentScript.parentNode,s=JSON.parse(r.dataset.setup);try{if(s.shares&&/^#v\\d/.test("
    'location.hash)||(s.shelf?[s.shelf]:s.stores).some(n=>localStorage["holocron."+n]))r.dataset.stale="opening"}catch{}}'
    "</script>"
)


class Placements(Part):
    """Places examples, exercises, widgets and diagrams."""

    order = 70

    def __init__(self, site: Site) -> None:
        super().__init__(site)
        self.ids: dict[str, list[str]] = {}
        self.section = ""

    def content(self, html: str, page: Page) -> str:
        def placed(found: re.Match[str]) -> str:
            [self.section] = _HEADING.findall(html, 0, found.start())[-1:] or [""]
            return join(self._place(line, page) for line in _LINE.finditer(found[1]))

        return _PARAGRAPH.sub(placed, html)

    def page_data(self, page: Page | None) -> dict[str, Json]:
        if page is None or page.url not in self.ids:
            return {}
        return {"rules": self.site.rules[self.site.say(page).code], "lessons": self._lessons(page)}

    def _lessons(self, page: Page) -> list[tuple[str, str, list[str]]]:
        """For a page of the learning path, the sections of its game's."""
        address = address_of(self.site.path(page) or "index.md")
        lessons = self.site.lessons[self.site.say(page).code]
        own = [each for each in lessons if each[0].partition("/")[0] == address.partition("/")[0]]
        return own if any(each[0].partition("#")[0] == address for each in own) else []

    def _place(self, line: re.Match[str], page: Page) -> Markup:
        try:
            name, *settings = shlex.split(unescape(line[2]))
            options = dict(setting.split("=", 1) for setting in settings)
            if line[1] == "diagram":
                say = self.site.say(page)
                diagram = of_either_game("rules_py.pictures", name).diagram(say, **options)
                return tag("figure", diagram, class_="h-diagram", lang=say.code, data_pagefind_ignore=True)
            placers = {"example": self._example, "exercise": self._exercise, "widget": self._widget}
            return placers[line[1]](name, options, page)
        except (ImportError, AttributeError, LookupError, InputError, ValueError) as error:
            raise PluginError(f"{page.file.src_uri}: cannot place {line[0]}: {error!r}") from error

    def _widget(self, name: str, options: dict[str, str], page: Page) -> Markup:
        request = self._request(name, name, options, page)
        reply = host.respond(request)
        return self._frame(request, reply, {}, tag("div", Markup(reply["html"]), class_="h-view"))

    def _example(self, name: str, options: dict[str, str], page: Page) -> Markup:
        example = Example(getattr(examples, name))
        request = self._request("example", name, options | example.options, page)
        reply = host.respond(request)
        setup = self._printed(name, worked_examples.every_answer(example, request, reply["state"]))
        body = worked_examples.with_tabs(example, reply, request["id"], self.site.say(page))
        return self._frame(request, reply, setup, body, data_example=name)

    def _exercise(self, kind: str, options: dict[str, str], page: Page) -> Markup:
        first = exercise(kind, int(options.get("seed", 0)))
        request = self._request("map_exercise" if first.on_map else "exercise", kind, options | {"kind": kind}, page)
        reply = host.respond(request)
        answers = []
        for answer in () if first.on_map else first.answers:
            marked = host.respond(request | {"event": {"act": "answer", "value": answer}})
            answers.append({"answer": answer} | {key: marked[key] for key in ("html", "state", "result", "announce")})
        body = tag("div", Markup(reply["html"]), class_="h-view")
        return self._frame(request, reply, self._printed(kind, answers), body, data_exercise=kind)

    def _printed(self, name: str, answers: list[dict[str, Json]]) -> dict[str, Json]:
        """Publish the replies that stand in for Python's while it loads."""
        if not answers:
            return {}
        content = json.dumps(answers, ensure_ascii=False).encode()
        return {"answers": self.site.publish_packed(f"assets/answers/{name}.{{hash}}.json", content)}

    def _request(self, widget: str, name: str, options: dict[str, str], page: Page) -> dict[str, Json]:
        taken = self.ids.setdefault(page.url, [])
        taken.append(name)
        code = self.site.say(page).code
        return {
            "widget": widget,
            "id": f"h-{name}-{taken.count(name)}".replace("_", "-"),
            "options": options,
            "lang": code,
            "home": self.site.to_home(page),
            "rules": self.site.rules[code],
            "lessons": self._lessons(page),
            "lesson": f"{address_of(self.site.path(page) or 'index.md')}#{self.section}",
        }

    def _frame(
        self, request: dict[str, Json], reply: dict[str, Json], setup: dict[str, Json], body: Content, **more: str
    ) -> Markup:
        widget = host.find(request["widget"])
        needs = {"stores": widget.stores, "resumes": widget.resumes, "gestures": widget.gestures, "shelf": widget.shelf}
        shares = {"shares": type(widget).open is not Widget.open}
        return tag(
            "div",
            (widget.resumes or shares["shares"]) and _VEIL,
            body,
            tag("div", class_="h-status", role="status"),
            id=request["id"],
            lang=request["lang"],
            class_="h-widget",
            data_widget=request["widget"],
            data_state="printed",
            data_result=None if reply["result"] is None else json.dumps(reply["result"], ensure_ascii=False),
            data_setup=json.dumps(setup | needs | shares | {key: request[key] for key in ("options", "lesson")}),
            data_pagefind_ignore=True,
            **more,
        )
