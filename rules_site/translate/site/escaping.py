"""Keep a translation's text as text on its way through Markdown and the other parts, whatever the guard overlooked.

The guard looks for markup and refuses it. This works the other way round: it keeps what the English has, and swaps
every other sign that markup is made of for a stand-in. Entities would not do, since code shows them and each part
that parses the page turns them back. So the stand-ins become entities only when the page is finished.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator

from rules_site.translate import markup, sections

_SIGNS = "<&{}]#=!:-"
#: Unicode sets these noncharacters aside for a program's own use.
_STAND_INS = {sign: chr(0xFDD0 + index) for index, sign in enumerate(_SIGNS)}
_SIGN = re.compile(r"[<&=]|\\?[{}\]#]|!(?=\[)|:(?=::)|-$", re.MULTILINE)  # a line of - makes a heading
_DROPPED_BY_MARKDOWN = re.compile(r"[\x02\x03]")


def as_text(source: str, english: Collection[str]) -> str:
    """Markdown in which only the `english` tokens, emphasis, code and the layout of blocks have any effect.

    >>> finished(as_text("*[a](b.md)* <i> [c](d.md)", ["](b.md)"]))
    '*[a](b.md)* &#60;i> [c&#93;(d.md)'
    """
    return "".join(
        piece if shared else _SIGN.sub(lambda found: _STAND_INS[found[0][-1]], piece)
        for piece, shared in _pieces(_DROPPED_BY_MARKDOWN.sub("", source), english)
    )


def finished(html: str) -> str:
    """HTML with entities for its stand-ins."""
    for sign, stand_in in _STAND_INS.items():
        html = html.replace(stand_in, f"&#{ord(sign)};")
    return html


def _pieces(source: str, english: Collection[str]) -> Iterator[tuple[str, bool]]:
    """The source in pieces, each with whether the English has it."""
    for section in sections.parse(source):
        reached = 0
        for block in section.blocks:
            if block.end <= reached:
                continue
            yield section.source[reached : block.start], False
            text, reached = section.source[block.start : block.end], block.end
            if block.kind in sections.PROSE:
                yield from markup.split(text, english)
            else:
                yield text, block.kind == "ruler" or block.text in english
        yield section.source[reached:], False
