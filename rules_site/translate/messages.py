"""The interface's and the calculators' messages in one language, each beside its English."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from gettext import c2py
from pathlib import Path

from babel.messages.plurals import get_plural

from rules_py.language.catalogue import SOURCE
from rules_site.translate import files, markup, po, tags
from rules_site.translate.project import Project, State

_MILLIONS = "n != 0 && n % 1000000 == 0 ? 1 : 2"
_COUNTED = 200


@dataclass(frozen=True)
class Message:
    """An English message and its entry in the language's catalogue at `path`, if it has one."""

    path: Path
    english: po.Entry
    translated: po.Entry | None

    @property
    def state(self) -> State:
        """A catalogue keeps the English that it was translated from, so it is its own record."""
        if not self.translated or not any(self.translated.forms):
            return State.MISSING
        fresh = self.translated.english == self.english.english and not self.translated.fuzzy
        return State.CURRENT if fresh else State.OUTDATED

    @property
    def change(self) -> tuple[str, str] | None:
        """If the message is outdated, its English then and now."""
        if self.translated and self.state is State.OUTDATED:
            return " / ".join(self.translated.english), " / ".join(self.english.english)
        return None


@cache
def plural_forms(language: str) -> str:
    """The language's plural rule, less the form that some keep for exact millions, which no game reaches.

    >>> plural_forms("es")
    'nplurals=2; plural=(n == 1 ? 0 : 1);'
    """
    rule = get_plural(tags.locale(language)).plural_forms
    return rule.replace(_MILLIONS, "1").replace("nplurals=3", "nplurals=2") if _MILLIONS in rule else rule


def plural_count(language: str) -> int:
    """How many forms a message with a number has.

    >>> plural_count("fr"), plural_count("pl"), plural_count("ja")
    (2, 3, 1)
    """
    return int(plural_forms(language).removeprefix("nplurals=")[0])


@cache
def plural_choices(rule: str) -> tuple[int, ...]:
    """A rule's number of forms, and then the form of each number from 0 on. Empty if it is no rule."""
    found = re.fullmatch(r"nplurals *= *([1-9]) *; *plural *= *([^;]+);?", rule.strip())
    try:
        choices = (int(found[1]), *map(c2py(found[2]), range(_COUNTED))) if found else ()
    except (ValueError, ZeroDivisionError):
        return ()
    return choices if all(0 <= each < choices[0] for each in choices[1:]) else ()


def header(language: str) -> po.Entry:
    """The header of the language's PO files."""
    return po.header(
        {
            "Project-Id-Version": "Holocron",
            "PO-Revision-Date": "",
            "Last-Translator": "",
            "Language-Team": "",
            "Language": language.replace("-", "_"),
            "MIME-Version": "1.0",
            "Content-Type": "text/plain; charset=UTF-8",
            "Content-Transfer-Encoding": "8bit",
            "Plural-Forms": plural_forms(language),
        }
    )


def catalogue(path: Path) -> list[po.Entry]:
    """The entries of one of the project's catalogues, the header among them."""
    return list(_parsed(path, files.read(path))) if path.is_file() else []


@cache
def _parsed(path: Path, text: str) -> tuple[po.Entry, ...]:
    """A build goes through each catalogue several times, and through the English ones for each language."""
    return tuple(po.parse(path, text))


def messages(project: Project, language: str) -> Iterator[Message]:
    """Every English message, with its translation."""
    for source in sorted((project.catalogues / SOURCE).glob("*.po")):
        path = project.catalogues / language / source.name
        own = {entry.key: entry for entry in catalogue(path)}
        yield from (Message(path, entry, own.get(entry.key)) for entry in catalogue(source) if entry.key)


def faults(english: tuple[str, ...], forms: tuple[str, ...], language: str) -> list[str]:
    """What keeps these forms from being a translation of that English.

    >>> faults(("One wall", "{count} walls"), ("Ściana", "{count} ściany"), "pl")
    ['has 2 plural forms where 3 are needed']
    """
    needed = plural_count(language) if len(english) > 1 else 1
    given = sum(map(bool, forms))
    if given != needed or len(forms) != needed:
        return [f"has {given if given != needed else len(forms)} plural forms where {needed} are needed"]
    found = markup.differences(_tokens(english), _tokens(forms))
    # A form that serves one number may spell it out, as in “a wall”, but it needs every other placeholder.
    shared = [token for token in _tokens(english[:1]) if not token.startswith("{count")]
    for form in forms:
        found |= markup.differences(shared, [token for token in _tokens([form]) if token in shared])
    counted = [token for token in _tokens(english[1:]) if token.startswith("{count")]
    served = plural_choices(plural_forms(language))[2:]
    for index, form in enumerate(forms if counted and not found else ()):
        numbers = [number for number, choice in enumerate(served, 1) if choice == index]
        if len(numbers) > 1 and not set(counted) & set(_tokens([form])):
            return [f"lacks {counted[0]} in its form {index}, which serves {numbers[1]} as well as {numbers[0]}"]
    return list(found.values())


def _tokens(forms: Iterable[str]) -> list[str]:
    return [token for form in forms for token in markup.attribute_tokens(form)]


def rewritten(path: Path, language: str, changes: list[tuple[Message, tuple[str, ...]]]) -> str:
    """The text of a catalogue with new translations for some of its messages. The rest stays byte for byte."""
    model = files.read(path) if path.is_file() else po.write([header(language)])
    written = [(each.translated, str(replace(each.english, forms=forms))) for each, forms in changes]
    text = model
    for (start, end), entry in sorted(((old.span, entry) for old, entry in written if old), reverse=True):
        text = text[:start] + files.with_line_ends_of(model, entry) + text[end:]
    return text + files.with_line_ends_of(model, "".join(f"\n{entry}\n" for old, entry in written if not old))
