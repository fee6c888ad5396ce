"""Turn a term's first use in a page into a link to its definition, leaving the page's words as they are."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from bs4 import BeautifulSoup
from bs4.element import NavigableString, Tag
from bs4.formatter import HTMLFormatter

from rules_py.markup import escape
from rules_site.terms.termbase import Term, Termbase, Use

FORGOTTEN_AFTER = 3000
"""Readers arrive in mid-page, so a later section marks a term again once this many characters have gone by."""

_UNMARKED = {"a", "button", "code", "dt", "em", "figure", "h1", "h2", "h3", "h4", "h5", "h6", "kbd", "label"}
_UNMARKED |= {"pre", "script", "style", "summary", "svg", "template", "th"}
# The usual formatter bares quotation marks, and a later part would take the words href="rule:x" for a link.
_AS_WE_ESCAPE = HTMLFormatter(entity_substitution=escape)
_NAME_BEFORE = re.compile(r"(\w+)[ \xa0-]$")
_NAME_AFTER = re.compile(r"(?:[ \xa0](?:of|on|the))*[ \xa0-](\w)")


def mark_terms(
    html: str, termbase: Termbase, language: str, game: str, address: Callable[[Term], str]
) -> tuple[str, list[Term]]:
    """The page with its terms linked to their `address`, and those terms."""
    page = BeautifulSoup(html, "html.parser")
    marked_at: dict[Term, int] = {}
    read = section_start = 0
    for node in list(_prose(page, language)):
        if isinstance(node, Tag):
            section_start = read
            continue
        firsts = []
        for use in termbase.uses(node, language, game):
            due = use.term not in marked_at or section_start - marked_at[use.term] > FORGOTTEN_AFTER
            if due and not use.term.wording(language).everyday and not _is_in_a_name(node, use):
                marked_at[use.term] = read
                firsts.append(use)
        if firsts:
            node.replace_with(*_linked(page, node, firsts, address))
        read += len(node)
    return page.decode(formatter=_AS_WE_ESCAPE), list(marked_at)


def _prose(element: Tag, language: str) -> Iterator[NavigableString | Tag]:
    """The texts that may be marked, and the headings between them."""
    for child in element.children:
        if type(child) is NavigableString and "[[" not in child:
            yield child
        elif isinstance(child, Tag):
            if child.name in ("h2", "h3"):
                yield child
            elif not _is_unmarked(child, language):
                yield from _prose(child, language)


def _is_unmarked(element: Tag, language: str) -> bool:
    return (
        element.name in _UNMARKED
        or element.has_attr("data-pagefind-ignore")
        or "admonition-title" in element.get_attribute_list("class")
        or str(element.get("lang", language)).replace("-", "_") != language.replace("-", "_")
    )


def _is_in_a_name(node: NavigableString, use: Use) -> bool:
    """Capitals beside capitals make a title, such as Double Attack or Attack on Endor. So does l’équipe Apetitprix."""
    text = node + (node.next_sibling.text if node.next_sibling else "")
    if re.match(r"[ \xa0]\w\w", text[use.end :]) and text[use.end + 1 : use.end + 3].istitle():
        return True
    before, after = _NAME_BEFORE.search(text[: use.start][-30:]), _NAME_AFTER.match(text, use.end)
    return text[use.start].isupper() and any(word[1][0].isupper() for word in (before, after) if word)


def _linked(page: BeautifulSoup, text: str, uses: list[Use], address: Callable[[Term], str]) -> Iterator[str | Tag]:
    reached = 0
    for term, start, end in uses:
        yield text[reached:start]
        attributes = {"class": "h-term", "href": address(term), "data-term": term.id}
        yield page.new_tag("a", attrs=attributes, string=text[start:end])
        reached = end
    yield text[reached:]
