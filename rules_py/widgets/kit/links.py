"""Turn the addresses `rule:ID` and `page:PATH` into real ones, once it is known which page they stand in."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from rules_py.language import Language
from rules_py.markup import escape

_RULE_LINK = re.compile(r'<a href="rule:([^"]+)" class="h-rule">[^<]*</a>')
_ADDRESS = re.compile(r'href="(rule|page):([^"]*)"')


def resolve(html: str, home: str, rules: Mapping[str, Sequence[str]]) -> str:
    """`home` leads to the language's home page; `rules` gives the address and title of each rule's section.

    >>> taught = {"minis.cover.bonus": ("minis/#cover", "Cover")}
    >>> resolve('<a href="rule:minis.cover.bonus" class="h-rule">Rule</a>', "../", taught)
    '<a href="../minis/#cover" class="h-rule" data-rule="minis.cover.bonus">Cover</a>'
    """

    def titled(link: re.Match[str]) -> str:
        if link[1] not in rules:
            return link[0]
        return f'<a href="rule:{link[1]}" class="h-rule" data-rule="{link[1]}">{escape(rules[link[1]][1])}</a>'

    def located(address: re.Match[str]) -> str:
        if address[1] == "page":
            return f'href="{escape(home)}{address[2]}"'
        return f'href="{escape(home + rules[address[2]][0])}"' if address[2] in rules else address[0]

    return _ADDRESS.sub(located, _RULE_LINK.sub(titled, html))


def as_met(
    rules: Mapping[str, Sequence[str]], lessons: Sequence[tuple[str, str, Sequence[str]]], here: str, say: Language
) -> dict[str, Sequence[str]]:
    """For a reader of the learning path: each rule leads to the last lesson up to `here` that told of it.

    The link to any other says that it leads ahead.
    """
    met: dict[str, Sequence[str]] = {}
    for address, title, told in lessons:
        met |= dict.fromkeys(told, (address, title))
        if address == here:
            break
    ahead = say.pattern("widget.rule.ahead")
    return {rule: met.get(rule) or (at, ahead.replace("{title}", title)) for rule, (at, title) in rules.items()}
