"""In the API reference, a docstring's doctests are shown as the console sessions that they are."""

from __future__ import annotations

import re

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor

_FENCE_OR_SESSION = re.compile(r"^ *```(?s:.*?)^ *```|^(?P<session>>>> .*(?:\n.+)*)", re.MULTILINE)
_BEFORE_FENCES = 35


class Doctests(Extension, Preprocessor):
    """The Markdown extension. Without it, `>>>` is three block quotes."""

    def extendMarkdown(self, md: Markdown) -> None:
        md.preprocessors.register(self, "doctests", _BEFORE_FENCES)

    def run(self, lines: list[str]) -> list[str]:
        return _FENCE_OR_SESSION.sub(_fenced, "\n".join(lines)).split("\n")


def _fenced(found: re.Match[str]) -> str:
    return f"```pycon\n{found[0]}\n```" if found["session"] else found[0]
