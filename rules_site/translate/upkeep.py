"""The maintainer's acts: start a language, vouch for translations, withdraw wrong ones.

Each gives what it has done, and the texts of the files to write for it.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from rules_py.language.catalogue import SOURCE
from rules_site.translate import markup, messages, po, records, spelling, tags
from rules_site.translate.files import Refusal, Remark
from rules_site.translate.project import Page, Pair, Project, State, suggestion
from rules_site.translate.records import Record


def add(project: Project, code: str) -> tuple[str, dict[Path, str]]:
    """Start a language, with nothing translated. Returns its code as the project spells it."""
    found, language = tags.locale(code), tags.spelt(code)
    if language in (SOURCE, *project.languages()):
        raise Refusal(f"The site already has {found.english_name} ({language}).")
    sources = sorted((project.catalogues / SOURCE).glob("*.po"))
    texts = {project.catalogues / language / path.name: po.write([messages.header(language)]) for path in sources}
    texts[project.root / "docs" / language / ".gitkeep"] = ""
    texts[spelling.word_list(project, language)] = "# Words that are right, though hunspell does not know them.\n"
    return language, {path: text for path, text in texts.items() if not path.exists()}


def accept(project: Project, language: str, targets: Sequence[str], by: str) -> tuple[list[str], dict[Path, str]]:
    """Record that translations say what today's English says. Returns the sections whose record changed.

    A current section that a person reviewed stays reviewed.
    """
    texts: dict[Path, str] = {}
    accepted: list[str] = []
    faults: list[Remark] = []
    for page, pairs in _chosen(project, language, targets):
        new = {}
        for pair in pairs:
            if pair.translated and not pair.reviewed and (pair.state is not State.CURRENT or by == records.PERSON):
                new[pair.id] = Record(pair.basis, by)
                found = markup.differences(markup.tokens(pair.english), markup.tokens(pair.translated)).values()
                faults += [Remark(page.path, pair.translated.line, f"#{pair.id} {fault}.") for fault in found]
        if new:
            texts[page.record_path] = page.recorded(new)
            accepted += [f"{page.name}#{name}" for name in new]
    if faults:
        raise Refusal(*faults)
    return accepted, texts


def withdraw(project: Project, targets: Sequence[str]) -> tuple[list[str], dict[Path, str]]:
    """Have the site show English in place of these sections' outdated translations. Returns those withdrawn."""
    texts: dict[Path, str] = {}
    withdrawn: list[str] = []
    for language in project.languages():
        for page, pairs in _chosen(project, language, targets):
            new = {
                pair.id: replace(pair.record, withdrawn=True)
                for pair in pairs
                if pair.record and pair.state is State.OUTDATED
            }
            texts |= {page.record_path: page.recorded(new)} if new else {}
            withdrawn += [f"{language} {page.name}#{name}" for name in new]
    return withdrawn, texts


def _chosen(project: Project, language: str, targets: Sequence[str]) -> Iterator[tuple[Page, list[Pair]]]:
    """The sections that `PAGE` or `PAGE#ID` stand for; all of them if there is no target."""
    names = project.page_names()
    wanted: dict[str, list[str]] = {}
    for target in targets or names:
        path, _, section = target.replace("\\", "/").partition("#")
        name = path.removeprefix(f"docs/{language}/").removeprefix(f"docs/{SOURCE}/").removesuffix(".md").strip("/")
        if name not in names:
            raise Refusal(f"There is no page “{name}”.{suggestion(name, names)} A section is named as PAGE#ID.")
        wanted.setdefault(name, []).append(section)
    for name, sections in wanted.items():
        page = project.page(language, name)
        ids = [pair.id for pair in page.pairs]
        if unknown := [section for section in sections if section and section not in ids]:
            raise Refusal(*(f"The page {name} has no section #{each}.{suggestion(each, ids)}" for each in unknown))
        yield page, [pair for pair in page.pairs if "" in sections or pair.id in sections]
