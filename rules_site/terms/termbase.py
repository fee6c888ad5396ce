"""The termbase: each game's words in each language, read from `terms/LANGUAGE/GAME.toml`.

The English files say which terms exist. Another language gives what it has, and the rest stays English.
"""

from __future__ import annotations

import re
import tomllib
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from rules_py.language.catalogue import SOURCE
from rules_site.translate import files

FOLDER = "terms"
FORMAT = 1

_KEYS = {"name": str, "definition": str, "synonyms": list, "forms": list, "attested": bool, "everyday": bool}
_KINDS = {str: "text in quotes", list: "a list of texts", bool: "true or false"}
_WORD = re.compile(r"\w+")
_WITHIN_A_NAME = re.compile(r"\s+|[-’']")
_ENDINGS = re.compile(r"\{([^{}]*)\}")


class TermbaseError(ValueError):
    """A file of the termbase cannot be used. The message names the file, the term and the cause."""


@dataclass(frozen=True)
class Wording:
    """A term in one language.

    `definition` is empty when it was made from English that has changed since. `attested` says that players use the
    word, rather than that we chose it. An `everyday` word is too common or ambiguous to be pointed out in prose.
    """

    language: str
    name: str
    definition: str
    synonyms: tuple[str, ...] = ()
    forms: tuple[str, ...] = ()
    attested: bool = False
    everyday: bool = False
    #: Phrases in which the word is not this term.
    unlike: tuple[str, ...] = ()
    #: If the definition is out of date, the English that it was made from.
    made_from: str = ""

    @property
    def inflected(self) -> tuple[str, ...]:
        """The name, with those forms that start as it does: the others are a synonym's."""
        return (self.name, *(form for form in self.forms if form[:2].lower() == self.name[:2].lower()))

    @property
    def spellings(self) -> tuple[str, ...]:
        """Every way in which the term is written in prose."""
        return (self.name, *self.synonyms, *self.forms)


@dataclass(frozen=True)
class Term:
    """One concept of one game. Its `id` is like `minis.cover`; `rule` is the id of the rule that teaches it."""

    id: str
    game: str
    rule: str | None
    wordings: Mapping[str, Wording] = field(hash=False)

    def wording(self, language: str) -> Wording:
        """The term in a language, or in English if that language lacks it."""
        return self.wordings.get(language) or self.wordings[SOURCE]

    def defined(self, language: str) -> Wording:
        """The wording whose definition a reader of that language gets: theirs if it is up to date, else English."""
        own = self.wording(language)
        return own if own.definition else self.wordings[SOURCE]


class Use(NamedTuple):
    """A term as it stands in a text, at `text[start:end]`."""

    term: Term
    start: int
    end: int


@dataclass(frozen=True)
class Termbase:
    """All the terms, in the order of the English files."""

    terms: tuple[Term, ...]

    @cached_property
    def games(self) -> tuple[str, ...]:
        """The games that have terms."""
        return tuple(dict.fromkeys(term.game for term in self.terms))

    @cached_property
    def languages(self) -> tuple[str, ...]:
        """The languages that have terms, English first."""
        return (SOURCE, *sorted({code for term in self.terms for code in term.wordings} - {SOURCE}))

    def of(self, game: str) -> tuple[Term, ...]:
        """One game's terms."""
        return tuple(term for term in self.terms if term.game == game)

    def uses(self, text: str, language: str, game: str) -> Iterator[Use]:
        """Find a game's terms in plain text. The longest wins: an attack of opportunity is not also an Attack.

        A spelling's capitals must be there, so "Attack" is the statistic and "attack" is not.
        """
        words = list(_WORD.finditer(text))
        reached = 0
        for index, word in enumerate(words):
            if word.start() < reached:
                continue
            for spelling, term in self._spellings.get((language, game, word[0].lower()), ()):
                run = words[index : index + len(spelling)]
                if _spells(run, spelling):
                    reached = run[-1].end()
                    if term:
                        yield Use(term, word.start(), reached)
                    break

    @cached_property
    def _spellings(self) -> dict[tuple[str, str, str], list[tuple[list[str], Term | None]]]:
        """The words of each spelling, longest first, by language, game and first word."""
        spelt = [
            (_WORD.findall(spelling), language, term.game, None if spelling in wording.unlike else term)
            for term in self.terms
            for language, wording in term.wordings.items()
            for spelling in (*wording.spellings, *wording.unlike)
        ]
        found: dict[tuple[str, str, str], list[tuple[list[str], Term | None]]] = {}
        for words, language, game, term in sorted(spelt, key=lambda each: -len(each[0])):
            found.setdefault((language, game, words[0].lower()), []).append((words, term))
        return found


def load(root: Path) -> Termbase:
    """Read the termbase of the project whose top folder is `root`."""
    folder = root / FOLDER
    english = {path.stem: _read(path) for path in sorted(folder.glob(f"{SOURCE}/*.toml"))}
    wordings: dict[tuple[str, str], dict[str, Wording]] = {}
    for path in sorted(folder.glob("*/*.toml")):
        game, language = path.stem, path.parent.name
        for key, entry in (english[game] if language == SOURCE else _read(path)).items():
            source = english.get(game, {}).get(key)
            if source is None:
                raise TermbaseError(f"{path}: [{key}] is not a term of {FOLDER}/{SOURCE}/{path.name}")
            wordings.setdefault((game, key), {})[language] = _wording(entry, source, language)
    return Termbase(
        tuple(
            Term(f"{game}.{key}", game, entry.get("rule"), wordings[game, key])
            for game, entries in english.items()
            for key, entry in entries.items()
        )
    )


def inflect(pattern: str) -> list[str]:
    """Spell out a form whose alternatives stand in braces.

    >>> inflect("stos{,u} strat")
    ['stos strat', 'stosu strat']
    """
    braces = _ENDINGS.search(pattern)
    if not braces:
        return [pattern]
    before, after = pattern[: braces.start()], pattern[braces.end() :]
    return [form for ending in braces[1].split(",") for form in inflect(before + ending + after)]


def _spells(run: list[re.Match[str]], spelling: list[str]) -> bool:
    gaps = (left.string[left.end() : right.start()] for left, right in pairwise(run))
    return (
        len(run) == len(spelling)
        and all(wanted in (word[0], word[0].lower()) for word, wanted in zip(run, spelling, strict=True))
        and all(map(_WITHIN_A_NAME.fullmatch, gaps))
    )


def _wording(entry: dict[str, Any], source: dict[str, Any], language: str) -> Wording:
    current = language == SOURCE or entry["english"].split() == source["definition"].split()
    return Wording(
        language,
        entry["name"],
        entry["definition"] if current else "",
        tuple(entry.get("synonyms", ())),
        tuple(form for pattern in entry.get("forms", ()) for form in inflect(pattern)),
        attested=entry.get("attested", language == SOURCE),
        everyday=entry.get("everyday", False),
        unlike=tuple(form for pattern in entry.get("unlike", ()) for form in inflect(pattern)),
        made_from="" if current else entry["english"],
    )


def _read(path: Path) -> dict[str, dict[str, Any]]:
    try:
        entries = tomllib.loads(unicodedata.normalize("NFC", files.read(path).removeprefix("\ufeff")))
    except files.Refusal as refusal:
        raise TermbaseError(str(refusal)) from None
    except tomllib.TOMLDecodeError as error:
        raise TermbaseError(f"{path}: {error}") from None
    if entries.pop("format", None) != FORMAT:
        raise TermbaseError(f"{path}: this version reads only files that begin with `format = {FORMAT}`")
    for key, entry in entries.items():
        for fault in _faults(entry, translated=path.parent.name != SOURCE):
            raise TermbaseError(f"{path}: [{key}] {fault}")
    return entries


def _faults(entry: object, *, translated: bool) -> Iterator[str]:
    if not isinstance(entry, dict):
        yield "must be a table"
        return
    kinds = {**_KEYS, "english" if translated else "rule": str, "unlike": list}
    for key, value in entry.items():
        if key not in kinds:
            yield f"has the unknown key `{key}`; the keys are {', '.join(kinds)}"
        elif not isinstance(value, kinds[key]) or (isinstance(value, list) and {*map(type, value)} - {str}):
            yield f"needs {_KINDS[kinds[key]]} for `{key}`"
    for key in ("name", "definition", "english") if translated else ("name", "definition"):
        if not entry.get(key, "").strip():
            yield f"lacks `{key}`"
    for pattern in (entry["name"], *entry.get("synonyms", ()), *entry.get("forms", ()), *entry.get("unlike", ())):
        if not all(_WORD.search(form) and not {"{", "}"} & set(form) for form in inflect(pattern)):
            yield f"has the spelling “{pattern}”, which lacks a word or a brace"
