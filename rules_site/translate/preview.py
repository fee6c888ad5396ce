"""Judge and render a translator's draft. This runs in the browser, under Pyodide."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.treeprocessors import Treeprocessor

from rules_site.translate import editing, fidelity, markup, sections
from rules_site.translate.sections import Section

# By their full names, since there are no entry points to look short ones up in.
_EXTENSIONS = [f"markdown.extensions.{name}" for name in ("admonition", "attr_list", "def_list", "tables")]
_LAST = -1


class _Inert(Treeprocessor):
    """Takes off every attribute but a box's class, so that nothing can run, load or lead anywhere."""

    def run(self, root: Element) -> None:
        for element in root.iter():
            kept = element.get("class", "").partition(" ")[0]
            element.attrib = {"class": kept} if kept in ("admonition", "admonition-title") else {}


def render(source: str) -> str:
    """HTML in which typed markup is only text.

    >>> render("<b>A</b> [link](javascript:x) *here*{ onclick=x }")
    '<p>&lt;b&gt;A&lt;/b&gt; <a>link</a> <em>here</em></p>'
    """
    converter = Markdown(extensions=_EXTENSIONS)
    converter.preprocessors.deregister("html_block")
    converter.inlinePatterns.deregister("html")
    converter.treeprocessors.register(_Inert(converter), "inert", _LAST)
    return converter.convert(source)


def preview(request: str) -> str:
    """Answer `{english, whole, constants, passages, texts}` with `{html, problems}`, both in JSON.

    A problem is a message's key, and the token that the message names.
    """
    asked = json.loads(request)
    english = sections.parse(asked["english"])[-1]
    texts = {index: text for index, text in enumerate(asked["texts"]) if text.strip()}
    made = editing.from_whole(english, texts.get(0, "")) if asked["whole"] else editing.with_passages(english, texts)
    problems = [["translate.js.problem.empty", ""]] if len(texts) < len(asked["texts"]) else []
    if made is None:
        return json.dumps({"html": None, "problems": problems or [["translate.js.problem.layout", ""]]})
    theirs, ours = markup.tokens(english), markup.tokens(made)
    problems += [["translate.js.problem.added", markup.shown(token)] for token in markup.added(theirs, ours)]
    problems += [["translate.js.problem.lacking", markup.shown(token)] for token in markup.lacking(theirs, ours)]
    problems += [each for at, text in texts.items() for each in _doubts(text, **asked["passages"][at])]
    return json.dumps({"html": render(_simplified(made, asked["constants"])), "problems": problems})


def _doubts(text: str, english: str, earlier: str, terms: list[list[str]]) -> Iterator[list[str]]:
    text, english, earlier = map(markup.plain, (text, english, earlier))
    lost, gained = fidelity.numbers(english, text, earlier)
    yield from (["translate.js.problem.number.lost", number] for number in lost)
    yield from (["translate.js.problem.number.new", number] for number in gained)
    for spellings in terms:
        if fidelity.lacks(text, spellings) and not (earlier and fidelity.lacks(earlier, spellings)):
            yield ["translate.js.problem.term", spellings[0]]


def _simplified(section: Section, constants: dict[str, str]) -> str:
    """The source without what only the site's own extensions know: folding boxes, fences and constants."""
    source = section.source
    for block in reversed(section.blocks):
        if block.kind in ("code", "part"):
            indent = " " * (len(source[block.start : block.end]) - len(source[block.start : block.end].lstrip()))
            lines = block.text.split("\n")[1:-1] or [block.text]
            source = (
                source[: block.start] + "  \n".join(f"{indent}`` {line} ``" for line in lines) + source[block.end :]
            )
    source = re.sub(r"(?m)^( *)\?\?\?\+?", r"\1!!!", source)
    return re.sub(r"\{\{ *(.*?) *\}\}", lambda found: constants.get(f"{{{{ {found[1]} }}}}", found[0]), source)
