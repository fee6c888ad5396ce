"""What a translation must share with its English, and may not add: live parts, links, placeholders, any markup.

This is the guard between a stranger's text and the sources. It errs on the strict side: every character that can open
a tag, an attribute list, an address or an include begins a token, and a translation may hold only the tokens that its
English holds. The browser's preview runs this module too.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from html import unescape

from rules_site.translate.sections import Section, unwrap

_TOKEN = re.compile(
    r"""
      \{\{[^{}]*\}\} | \{[^{}]*\}?                    # a constant; a placeholder, an attribute list, an include
    | \[\\?\[[^\[\]]*\]{0,2}(?:[(:]|\s?\[)?           # a live part, and what would make a link of it
    | \]\([^)]*\)? | \]:\ *\S* | !\[                  # a link's address, a reference's, an image
    | \]\s?\[[^\[\]]*\]?                              # a link by reference
    | <(?:(?![\ \xa0\d=])|(?!\ )(?=[^@]*@))[^>]*>?    # a tag, a web address, an e-mail address
    | &\#?\w+;?                                       # an entity, which browsers read even without its semicolon
    | :::|///|-8<-                                    # other extensions' directives
    | [\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029]  # Markdown drops or splits at these, joining the above
    """,
    re.VERBOSE,
)
_HARMLESS = re.compile(r"\{:? ?lang=\"?[a-z]{2,3}\"? ?\}|&nbsp;")
# Markdown finds a heading inside a list or a quotation too, and above a line of = or -. It would join the contents.
_HIDDEN_HEADING = re.compile(r"(?:[-*+:] |> ?|\d+\. )*(#|[=-]+\Z)")


def text_tokens(text: str) -> list[str]:
    """The tokens in a passage.

    >>> text_tokens("{{minis.COVER_BONUS}} for [cover](rule:minis.cover.bonus) if 3 < 4, <b>not</b> *so*{ lang=en }")
    ['{{ minis.COVER_BONUS }}', '](rule:minis.cover.bonus)', '<b>', '</b>']
    """
    return [_spelt(each) for each in _TOKEN.findall(text) if not _HARMLESS.fullmatch(each) and not _is_ampersand(each)]


def split(text: str, english: Collection[str]) -> Iterator[tuple[str, bool]]:
    """A passage in pieces, each with whether it is a token that may stay: one of the `english`, or a harmless one."""
    reached = 0
    for found in _TOKEN.finditer(text):
        if _spelt(unwrap(found[0])) in english or _HARMLESS.fullmatch(found[0]):
            yield from ((text[reached : found.start()], False), (found[0], True))
            reached = found.end()
    yield text[reached:], False


def _spelt(token: str) -> str:
    return re.sub(r"\A\{\{ *(.*?) *\}\}\Z", r"{{ \1 }}", token)


def _is_ampersand(token: str) -> bool:
    """Whether it only looks like an entity without its semicolon, as in “R&D”."""
    return bool(re.fullmatch(r"&\w+", token)) and unescape(token) == token


def attribute_tokens(text: str) -> list[str]:
    """The tokens in a description or a message, which may be printed inside an attribute."""
    return text_tokens(text) + re.findall(r'["\\]', text)


def tokens(section: Section) -> list[str]:
    """The tokens in a section. Its heading's own attributes are left out, as the site takes them from the English."""
    found: list[str] = []
    for block in section.blocks:
        if block.kind in ("code", "part", "frame"):
            found.append(block.text)
        else:
            found += attribute_tokens(block.text) if block.kind == "description" else text_tokens(block.text)
        if block.kind in ("paragraph", "item", "definition", "quote") and (sign := _HIDDEN_HEADING.match(block.text)):
            found.append(sign[1])
    return found


def added(english: Iterable[str], translated: Iterable[str]) -> list[str]:
    """The tokens that only the translation has. A link may come twice, a live part may not.

    >>> added(["](a.md)", "[[example x]]"], ["](a.md)", "](a.md)", "[[example x]]", "[[example x]]", "<b>"])
    ['[[example x]]', '<b>']
    """
    allowed = Counter(english)
    return [
        token
        for token, count in Counter(translated).items()
        if not allowed[token] or (count > allowed[token] and token.startswith(("[[", "{!")))
    ]


def lacking(english: Iterable[str], translated: Iterable[str]) -> list[str]:
    """The tokens that the translation has lost. It is free to do without quotation marks and entities."""
    kept = set(translated)
    return [token for token in dict.fromkeys(english) if token not in kept and token[0] not in '"\\&']


def shown(token: str) -> str:
    r"""A token as a message quotes it.

    >>> shown("](a.md)"), shown("\x02"), shown("```python\nroll()\n```")
    ('[…](a.md)', 'U+0002', '```python…')
    """
    if not token.isprintable() and len(token) == 1:
        return f"U+{ord(token):04X}"
    first = token.partition("\n")[0][:80]
    return "[…" * token.startswith("]") + first + "…" * (first != token)


def differences(english: list[str], translated: list[str]) -> dict[str, str]:
    """Each token that is wrong in a translation, and in words what is wrong with it."""
    lost = {token: f"lacks {shown(token)}, which the English has" for token in lacking(english, translated)}
    return {token: _intruder(token) for token in added(english, translated)} | lost


def _intruder(token: str) -> str:
    if token == '"':
        return "has a straight quotation mark (\"): use your language's own"
    return f"has {shown(token)}, which the English has not: a translation adds no markup, link or placeholder"


def prose(section: Section) -> str:
    """A section's words, without its code and tokens."""
    return "\n".join(plain(block.text) for block in section.passages)


def plain(text: str) -> str:
    """A passage's words, without its code and tokens.

    >>> plain("Run `d20()` for [**cover**](b2.md), {count}.")
    'Run   for [cover ,  .'
    """
    words = re.sub(r"`[^`]*`", " ", text)
    return _TOKEN.sub(lambda found: found[0] if _is_ampersand(found[0]) else " ", words).replace("*", "")
