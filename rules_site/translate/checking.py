"""What must hold of a translation (errors), and what is worth a second look (warnings)."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from rules_site.translate import markup, messages, po
from rules_site.translate.doubts import Glossary, changed_numbers
from rules_site.translate.files import Remark
from rules_site.translate.project import Page, Pair, Project, State, id_faults, suggestion
from rules_site.translate.sections import Section


def errors(project: Project, language: str, pages: list[Page]) -> Iterator[Remark]:
    """The faults that fail the check. A section that is outdated or missing is not one."""
    yield from hazards(project, language, pages)
    for page in pages:
        yield from _order_errors(page)
        for pair in page.pairs:
            if pair.translated and pair.state is not State.OUTDATED:
                yield from (_about(page, pair, fault) for fault in _losses(pair.english, pair.translated))
    for path in sorted((project.catalogues / language).glob("*.po")):
        yield from _plural_errors(path, language)


def hazards(project: Project, language: str, pages: list[Page]) -> Iterator[Remark]:
    """The errors that fail a build too: text that has no place on the site, and markup that the English has not."""
    english = project.page_names()
    for name in sorted({*project.page_names(language)} - {*english}):
        path = project.root / "docs" / language / f"{name}.md"
        yield Remark(path, 0, "there is no English page of this name." + suggestion(name, english))
    for page in pages:
        yield from id_faults(page.path, page.sections)
        known = [pair.id for pair in page.pairs]
        for section in page.sections[1:]:
            if section.id and section.id not in known:
                text = f"the English page has no heading #{section.id}.{suggestion(section.id, known)}"
                yield Remark(page.path, section.line, text)
        yield from (_about(page, pair, fault) for pair in page.pairs for fault in _intrusions(pair))
    for message in messages.messages(project, language):
        if (own := message.translated) and message.state is State.CURRENT:
            faults = messages.faults(own.english, own.forms, language)
            yield from (Remark(message.path, own.line, f"{own.key} {fault}.") for fault in faults)


def _order_errors(page: Page) -> Iterator[Remark]:
    order = [pair.id for pair in page.pairs]
    for above, section in pairwise(each for each in page.sections if each.id in order):
        if order.index(section.id) < order.index(above.id):
            yield Remark(page.path, section.line, f"#{section.id} comes before #{above.id} in the English page.")


def _intrusions(pair: Pair) -> list[str]:
    """An outdated section may hold the markup of either English."""
    if not pair.translated:
        return []
    outdated = pair.record.parsed if pair.record and pair.state is State.OUTDATED else []
    allowed = [token for section in (pair.english, *outdated) for token in markup.tokens(section)]
    return list(markup.differences([], markup.added(allowed, markup.tokens(pair.translated))).values())


def _losses(english: Section, translated: Section) -> list[str]:
    return list(markup.differences(markup.lacking(markup.tokens(english), markup.tokens(translated)), []).values())


def _plural_errors(path: Path, language: str) -> Iterator[Remark]:
    declared = po.fields(messages.catalogue(path)).get("Plural-Forms", "")
    right = messages.plural_forms(language)
    if messages.plural_choices(declared) != messages.plural_choices(right):
        yield Remark(path, 1, f"the header's Plural-Forms is not this language's, which is: {right}")


def warnings(page: Page, glossary: Glossary) -> Iterator[Remark]:
    """Differing numbers, terms that are not the termbase's, and sections whose state is unknown."""
    if unconfirmed := [pair.id for pair in page.pairs if pair.state is State.UNCONFIRMED]:
        text = f"no record says which English these were made from: {', '.join(unconfirmed)}. Compare, then `accept`."
        yield Remark(page.path, 0, text)
    for pair in page.pairs:
        if pair.translated and pair.state is not State.OUTDATED:
            english, own = markup.prose(pair.english), markup.prose(pair.translated)
            doubts = [*changed_numbers(english, own), *glossary.lost_terms(page.name, english, own)]
            yield from (_about(page, pair, doubt) for doubt in doubts)


def message_warnings(project: Project, language: str) -> Iterator[Remark]:
    """The messages whose numbers differ from the English."""
    for message in messages.messages(project, language):
        if (own := message.translated) and message.state is State.CURRENT:
            for doubt in changed_numbers(" ; ".join(own.english), " ; ".join(own.forms)):
                yield Remark(message.path, own.line, f"{own.key} {doubt}.")


def _about(page: Page, pair: Pair, text: str) -> Remark:
    return Remark(page.path, pair.translated.line if pair.translated else 0, f"#{pair.id} {text}.")
