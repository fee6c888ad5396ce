"""Put a translated page together, in the English page's order, with English and a notice wherever they are needed."""

from __future__ import annotations

import re

from bs4 import BeautifulSoup, Tag
from mkdocs.utils.meta import get_data

from rules_py.language import Language
from rules_py.language.catalogue import SOURCE
from rules_py.markup import Markup, join, tag
from rules_site.translate import markup, sections
from rules_site.translate.project import Page, Pair, State
from rules_site.translate.sections import FRONT, Section
from rules_site.translate.site.escaping import as_text

# Markdown has no way to wrap blocks, so lines of this form mark where English begins and ends. A translation cannot
# hold one: see `escaping`.
_ENGLISH = re.compile(r"<p>\[\[english (\w+) (\S+)\]\]</p>(.*?)<p>\[\[english end\]\]</p>", re.DOTALL)
_NOTICES = {"missing": "translate.notice.missing", "withheld": "translate.notice.withheld"}


def publishable(pair: Pair) -> Section | None:
    """The translation, unless it is withdrawn or holds markup that today's English does not."""
    withdrawn = pair.record and pair.record.withdrawn and pair.state is State.OUTDATED
    if not pair.translated or withdrawn:
        return None
    return None if markup.added(markup.tokens(pair.english), markup.tokens(pair.translated)) else pair.translated


def untranslated(page: Page) -> bool:
    """Whether the page has nothing of its own, so that one notice stands for all its sections."""
    return not any(pair.translated for pair in page.pairs)


def settings(english: list[Section], page: Page) -> dict[str, object]:
    """The page's front matter: that of the English, but for the description."""
    found = get_data(english[0].tidy() + "\n")[1]
    for pair in page.pairs:
        if pair.id == FRONT and pair.state is not State.OUTDATED and (own := publishable(pair)):
            found.update(("description", block.text) for block in own.blocks if block.kind == "description")
    return found


def compose(english: list[Section], page: Page) -> str:
    """The page's Markdown, less its front matter."""
    pairs = {pair.id: pair for pair in page.pairs}
    pieces = []
    for section in english:
        pair = pairs.get(section.id)
        if not pair or (pair.id == FRONT and not _body(section)):
            pieces.append(_body(section))
        elif not (own := publishable(pair)):
            why = "page" if untranslated(page) else "withheld" if pair.translated else "missing"
            pieces += [_heading(section, _title(section), f' lang="{SOURCE}"'), _english(why, pair, _body(section))]
        else:
            notice = _english("outdated", pair, _for_comparison(section, own)) if pair.state is State.OUTDATED else ""
            shared = markup.tokens(section)
            pieces += [_heading(section, as_text(_title(own), shared)), notice, as_text(_body(own), shared)]
    return "\n\n".join(filter(None, pieces)) + "\n"


def _title(section: Section) -> str:
    return section.blocks[0].text if section.blocks else ""


def _heading(english: Section, title: str, more: str = "") -> str:
    """Its level, its id and the rules that it declares are always those of the English."""
    if english.id == FRONT:
        return ""
    title = re.sub(r" +\{:? ?lang=[^{}]*\}", "", title)  # on its own, it would be read in place of the id
    return f"{english.blocks[0].lead}{title} {english.attributes[:-1].rstrip()}{more} }}"


def _body(section: Section) -> str:
    text = sections.tidy_lines(section.source.lstrip("\ufeff")) + "\n"
    return (get_data(text)[0] if section.id == FRONT else text.partition("\n")[2]).strip("\n")


def _english(why: str, pair: Pair, body: str) -> str:
    return f"[[english {why} {pair.id}]]\n\n{body}\n\n[[english end]]"


def _for_comparison(english: Section, own: Section) -> str:
    """The English to show above its outdated translation, without the live parts and the ids that this has too."""
    shared = {block.text for block in own.blocks if block.kind == "part"}
    body = "\n".join(line for line in _body(english).split("\n") if line.strip() not in shared)
    title = "" if english.id == FRONT else f"**{english.blocks[0].text}**\n\n"
    return title + re.sub(r"\{:? *#[\w-]+ *\}", "", body)


def with_notices(html: str, say: Language) -> str:
    """Turn the marks that `compose` left into notices, and say which text is English."""

    def noticed(found: re.Match[str]) -> str:
        why, english = found[1], _in_english(found[3])
        about = {"data_translation": why, "data_section": found[2], "data_pagefind_ignore": True}
        if why == "outdated":
            notice = say("translate.notice.outdated"), " ", tag("u", say("translate.notice.show"))
            return tag("details", tag("summary", notice), english, class_="warning h-outdated", **about)
        label = why in _NOTICES and tag("p", say(_NOTICES[why]), class_="h-untranslated", **about)
        return join(label or None, english)

    return _ENGLISH.sub(noticed, html)


def _in_english(html: str) -> Markup:
    """Live parts are left unmarked: they speak the page's language."""
    soup = BeautifulSoup(html, "html.parser")
    for block in soup.children:
        if isinstance(block, Tag) and not (block.name == "p" and block.get_text().startswith("[[")):
            block["lang"] = SOURCE
    return Markup(soup)


def provenance(page: Page, say: Language, guide: str) -> Markup:
    """The line at the foot of a translated page: who wrote it, and whether it was checked against the English."""
    own = [pair for pair in page.pairs if pair.translated and pair.id != FRONT]
    reviewed = sum(pair.reviewed for pair in own)
    if not reviewed:
        author = say("translate.by.model")
    elif reviewed == len(own):
        author = say("translate.by.person")
    else:
        author = say("translate.by.both", reviewed=reviewed, total=len(own))
    unconfirmed = sum(pair.state is State.UNCONFIRMED for pair in own)
    doubt = say("translate.by.unconfirmed", count=unconfirmed) + " " if unconfirmed else None
    link = tag("a", say("translate.help"), href=guide)
    return tag("p", author, " ", doubt, link, class_="h-provenance h-hint h-no-print", data_pagefind_ignore=True)
