"""What `translate status` says of a language."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator

from rules_py.language.catalogue import SOURCE
from rules_site.terms.termbase import Termbase
from rules_site.tools.reporting import MOST_LINES, many, more, shortened
from rules_site.translate import entries, messages
from rules_site.translate.changes import changes
from rules_site.translate.messages import Message
from rules_site.translate.project import Page, Project, State

_DIFF = {"same": "{}", "removed": "[-{}-]", "added": "{{+{}+}}"}
_LONGEST_DIFF = 2000


def lines(project: Project, language: str, terms: Termbase, *, every: bool) -> Iterator[str]:
    """A table of the states by page, then the first things to do, or `every` one in full."""
    pages, found = project.pages(language), list(messages.messages(project, language))
    yield from _table(language, pages, found)
    tasks = list(_tasks(language, pages, found, terms))
    shown = tasks if every else tasks[:MOST_LINES]
    for task, change in shown:
        yield task
        if change:
            diff = "".join(_DIFF[kind].format(text) for kind, text in changes(*change))
            yield f"    {diff if every else shortened(diff, _LONGEST_DIFF)}"
    yield from more(len(tasks) - len(shown))
    if untranslated := sum(language not in term.wordings for term in terms.terms):
        yield f"missing: {language}, {many(untranslated, 'term')} of the termbase"
    yield ""


def _table(language: str, pages: list[Page], found: list[Message]) -> Iterator[str]:
    width = max(len(name) for name in (entries.MESSAGES, *(page.name for page in pages)))
    yield " ".join([language.ljust(width + 2), *(f"{title:>11}" for title in (*State, "reviewed"))])
    for page in pages:
        reviewed = sum(pair.reviewed for pair in page.pairs)
        yield f"  {page.name:{width}} {_counts(pair.state for pair in page.pairs)} {reviewed:>11}"
    yield f"  {entries.MESSAGES:{width}} {_counts(message.state for message in found)}"


def _counts(states: Iterable[State]) -> str:
    counts = Counter(states)
    return " ".join(f"{counts[state]:>11}" for state in State)


def _tasks(
    language: str, pages: list[Page], found: list[Message], terms: Termbase
) -> Iterator[tuple[str, tuple[str, str] | None]]:
    for page in pages:
        for pair in page.pairs:
            if pair.change or (pair.state is State.MISSING and page.sections):
                yield f"{pair.state}: {language} {page.name}#{pair.id}", pair.change
    for message in found:
        if message.change:
            yield f"outdated: {language} {message.english.key}", message.change
    for term in terms.terms:
        if language in term.wordings and not term.wordings[language].definition:
            yield (
                f"outdated: {language} term {term.id}",
                (term.wordings[language].made_from, term.wordings[SOURCE].definition),
            )
