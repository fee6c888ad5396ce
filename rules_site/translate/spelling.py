"""Spelling, by hunspell. The English beside a text, the termbase and the project's word list excuse a word."""

from __future__ import annotations

import re
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from rules_site.terms.termbase import Termbase
from rules_site.translate import files, markup, messages, tags
from rules_site.translate.files import Remark
from rules_site.translate.project import Page, Project

_WORD = re.compile(r"\w+(?:['’-]\w+)*")


def doubts(project: Project, language: str, pages: list[Page], terms: Termbase) -> Iterator[Remark | str]:
    """A warning for each section or message with unknown words, or one that says why nothing was checked."""
    if not shutil.which("hunspell"):
        yield f"{language}: spelling was NOT checked, because hunspell is not installed."
        return
    texts = list(_texts(project, language, pages))
    excused = _parts(" ".join([*(english for *_, english in texts), *_project_words(project, language, terms)]))
    words = {word for _, text, _ in texts for word in _WORD.findall(text) if not re.search(r"[\d_]", word)}
    unknown = _misspelt(words, language)
    if unknown is None:
        yield f"{language}: spelling was NOT checked, because hunspell has no dictionary {dictionary(language)}."
        return
    for place, text, _ in texts:
        if wrong := [word for word in dict.fromkeys(_WORD.findall(text)) if word in unknown and _parts(word) - excused]:
            yield Remark(place.path, place.line, f"{place.text} may be misspelt: {', '.join(wrong)}.")


def dictionary(language: str) -> str:
    """The name of a language's dictionary.

    >>> dictionary("pl"), dictionary("pt-PT")
    ('pl_PL', 'pt_PT')
    """
    code, _, region, _ = tags.in_full(language)
    return f"{code}_{region}"


def _texts(project: Project, language: str, pages: list[Page]) -> Iterator[tuple[Remark, str, str]]:
    """Each translated text's place, its words and those of its English."""
    for page in pages:
        for pair in page.pairs:
            if pair.translated:
                place = Remark(page.path, pair.translated.line, f"#{pair.id}")
                yield place, markup.prose(pair.translated), pair.english.wording
    for message in messages.messages(project, language):
        if own := message.translated:
            yield Remark(message.path, own.line, own.key), markup.plain(" ".join(own.forms)), " ".join(own.english)


def word_list(project: Project, language: str) -> Path:
    """The file of words that are right though hunspell does not know them."""
    return project.root / "translations" / language / "words.txt"


def _project_words(project: Project, language: str, terms: Termbase) -> Iterator[str]:
    yield from (spelling for term in terms.terms for spelling in term.wording(language).spellings)
    if (path := word_list(project, language)).is_file():
        yield re.sub(r"#.*", "", files.read(path))


def _parts(text: str) -> set[str]:
    """The words of a text, less what is elided before one (d’Endor) or declined after it (Luke’a)."""
    return {part.casefold() for part in re.findall(r"\w+", re.sub(r"\b(?:\w|qu)['’]|['’]\w{1,3}\b", " ", text))}


def _misspelt(words: set[str], language: str) -> set[str] | None:
    command = ["hunspell", "-i", "utf-8", "-d", dictionary(language), "-L"]
    done = subprocess.run(
        command,
        input="\n".join(sorted(words)) + "\n",
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    return None if done.returncode else set(done.stdout.split())
