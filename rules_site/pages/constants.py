"""`{{ minis.COVER_BONUS }}` in a page prints that constant of the rules, so that no page has a copy of it."""

from __future__ import annotations

import re
from importlib import import_module

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor
from mkdocs.exceptions import PluginError

from rules_py.language import language
from rules_py.language.catalogue import SOURCE
from rules_site.translate.site.escaping import as_text

_CONSTANT = re.compile(r"(?<!`)\{\{\s*((?:minis|ccg|play)(?:\.[a-z_]+)*)\.([A-Z][A-Z0-9_]*)\s*\}\}")
_AFTER_INCLUDES = 100


class Constants(Extension, Preprocessor):
    """The Markdown extension. Numbers are written in the language `say`."""

    say = language(SOURCE)

    def extendMarkdown(self, md: Markdown) -> None:
        md.preprocessors.register(self, "constants", _AFTER_INCLUDES)

    def run(self, lines: list[str]) -> list[str]:
        return [_CONSTANT.sub(self._value, line) for line in lines]

    def _value(self, found: re.Match[str]) -> str:
        try:
            value = getattr(import_module(f"rules_py.{found[1]}"), found[2])
        except (ImportError, AttributeError):
            raise PluginError(f"{found[0]} is not a constant of rules_py") from None
        return as_text(self.say.write(value), ())  # a list is joined by a translated message
