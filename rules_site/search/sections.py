"""Cut a page into the sections that a search can lead to, keeping only their prose."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from bs4 import BeautifulSoup
from bs4.element import NavigableString, Tag

_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6", "dt"}
_NOT_PROSE = {"button", "form", "nav", "pre", "script", "style", "svg", "template"}
_INLINE = {"a", "abbr", "b", "code", "em", "i", "kbd", "mark", "small", "span", "strong", "sub", "sup"}
#: Listings and drawings are most of a page's elements, and parsing them only to leave them out is slow.
_BULK = re.compile(r"<pre\b.*?</pre>|<svg\b[^<]*(?:<(?!svg\b|/svg>)[^<]*)*</svg>", re.DOTALL)


@dataclass(frozen=True)
class Section:
    """A heading or a glossary entry (of the term `entry`), with the text that follows it."""

    anchor: str
    title: str
    text: str
    entry: str | None = None


def sections(html: str, language: str) -> list[Section]:
    """The page's sections. Live parts are left out, and so are blocks in another language than `language`."""
    cut: list[tuple[Tag, list[str]]] = []
    for piece in _pieces(BeautifulSoup(_BULK.sub(" ", html), "html.parser"), language):
        if isinstance(piece, Tag):
            cut.append((piece, []))
        elif cut:
            cut[-1][1].append(piece)
    return [
        Section(
            "" if heading.name == "h1" else str(heading["id"]),
            _tidy(heading.get_text()),
            _tidy("".join(texts)),
            str(heading.get("data-entry", "")) or None,
        )
        for heading, texts in cut
    ]


def _pieces(element: Tag, language: str) -> Iterator[str | Tag]:
    """Texts and headings, in order."""
    for child in element.children:
        if type(child) is NavigableString:
            yield child
        elif not isinstance(child, Tag) or _is_left_out(child, language):
            continue
        elif child.name in _HEADINGS and child.has_attr("id"):
            yield child
        else:
            gap = "" if child.name in _INLINE else " "
            yield from (gap, *_pieces(child, language), gap)


def _is_left_out(element: Tag, language: str) -> bool:
    foreign = str(element.get("lang", language)).replace("-", "_") != language.replace("-", "_")
    return (
        element.name in _NOT_PROSE
        or element.has_attr("data-pagefind-ignore")
        or "admonition-title" in element.get_attribute_list("class")
        or (foreign and element.name not in _INLINE)
    )


def _tidy(text: str) -> str:
    """Single spaces, except that no-break ones stay."""
    return " ".join(filter(None, unicodedata.normalize("NFC", text).replace("\n", " ").split(" ")))
