"""The terms that an English text uses, and what is worth a second look in its translation."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rules_py.language.catalogue import SOURCE
from rules_site.terms.termbase import Term, Termbase
from rules_site.translate import fidelity, markup


@dataclass(frozen=True)
class Glossary:
    """The termbase as one language's translators need it. A `key` names a page, an entry or a message."""

    termbase: Termbase
    language: str

    def terms(self, key: str, english: str) -> list[Term]:
        """Outside a game's own pages and rules, an everyday word is seldom its term."""
        own, text = self._game(key), markup.plain(english)
        games = [own] if own else self.termbase.games
        used = dict.fromkeys(use.term for game in games for use in self.termbase.uses(text, SOURCE, game))
        return [term for term in used if own or not term.wordings[SOURCE].everyday]

    def notes(self, key: str, english: str) -> list[str]:
        """A line for each term: its agreed translation and its definition."""
        return [
            " ".join(f"Term: {term.wordings[SOURCE].name} → {agreed}. {term.wordings[SOURCE].definition}".split())
            for term in self.terms(key, english)
            for agreed in [term.wordings[self.language].name if self.language in term.wordings else "(none agreed yet)"]
        ]

    def spellings(self, key: str, term: Term) -> tuple[str, ...]:
        """Those of which a translation must hold one, if any. The English is no fault: it may be a name on a card."""
        english, own = term.wordings[SOURCE], term.wordings.get(self.language)
        return (*own.spellings, english.name) if own and self._game(key) and not english.everyday else ()

    def lost_terms(self, key: str, english: str, translated: str, earlier: str = "") -> Iterator[str]:
        """With the `earlier` translation, only those that it had."""
        for term in self.terms(key, english):
            spellings = self.spellings(key, term)
            had = not earlier or not fidelity.lacks(markup.plain(earlier), spellings)
            if spellings and had and fidelity.lacks(markup.plain(translated), spellings):
                yield f"does not use the termbase's “{spellings[0]}” for “{spellings[-1]}”"

    def _game(self, key: str) -> str | None:
        first = re.split(r"[/.]", key)[0]
        return first if first in self.termbase.games else None


def changed_numbers(english: str, translated: str, earlier: str = "") -> list[str]:
    """In words, the numbers that are lost and those that are new."""
    lost, gained = fidelity.numbers(markup.plain(english), markup.plain(translated), markup.plain(earlier))
    said = {"lacks a number that the English has": lost, "has a number that the English has not": gained}
    return [f"{text}: {', '.join(found)}" for text, found in said.items() if found]
