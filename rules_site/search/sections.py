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
    is_stand_in: bool = False
    """Whether it is English for want of a translation."""


def sections(html: str) -> list[Section]:
    """The page's sections, less their live parts."""
    cut: list[tuple[Tag, list[str]]] = []
    for piece in _pieces(BeautifulSoup(_BULK.sub(" ", html), "html.parser")):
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
            heading.name != "dt" and heading.has_attr("lang"),
        )
        for heading, texts in cut
    ]


def _pieces(element: Tag) -> Iterator[str | Tag]:
    """Texts and headings, in order."""
    for child in element.children:
        if type(child) is NavigableString:
            yield child
        elif not isinstance(child, Tag) or _is_left_out(child):
            continue
        elif child.name in _HEADINGS and child.has_attr("id"):
            yield child
        else:
            gap = "" if child.name in _INLINE else " "
            yield from (gap, *_pieces(child), gap)


def _is_left_out(element: Tag) -> bool:
    return (
        element.name in _NOT_PROSE
        or element.has_attr("data-pagefind-ignore")
        or "admonition-title" in element.get_attribute_list("class")
    )


def _tidy(text: str) -> str:
    """Single spaces, except that no-break ones stay."""
    return " ".join(filter(None, unicodedata.normalize("NFC", text).replace("\n", " ").split(" ")))
