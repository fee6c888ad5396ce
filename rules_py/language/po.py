"""Parse PO strictly, keeping each entry's place. The catalogues and the translators' files both come through here.

The standard library reads no PO, and Babel and polib both take a file that is cut off for a whole one. A reader's first
answer waits for this module, so it compiles no regular expression.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

ESCAPES = {"n": "\n", "t": "\t", "r": "\r", '"': '"', "\\": "\\"}
#: The keywords that may come after each one.
_FOLLOWS = {
    "": ("msgctxt", "msgid"),
    "msgctxt": ("msgid",),
    "msgid": ("msgid_plural", "msgstr"),
    "msgid_plural": ("msgstr[0]",),
    "msgstr": (),
    **{f"msgstr[{index}]": (f"msgstr[{index + 1}]",) for index in range(10)},
}
_FORMS = frozenset(keyword for keyword in _FOLLOWS if keyword.startswith("msgstr"))
_NOT_PO = 'this line is not PO. Is a quotation mark missing, or one inside the text not typed \\"?'
_CUT_OFF = "the file is cut off here, in the middle of an entry."


class Entry(NamedTuple):
    """A message: the English singular and plural, and a text for each of the language's plural forms."""

    key: str
    english: tuple[str, ...]
    forms: tuple[str, ...]
    comments: list[str]
    """As they are written, with their marks."""
    lines: tuple[int, int, int]
    """The numbers of its first line, of its first keyword's and of its last."""

    @property
    def fuzzy(self) -> bool:
        """Whether the translation is marked as needing work."""
        return any(each.startswith("#,") and "fuzzy" in each.replace(",", " ").split() for each in self.comments)


class BrokenError(ValueError):
    """A text stops being PO at a line."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"{line}: {cause}")
        self.line, self.cause = line, cause


def read_entries(lines: Sequence[str]) -> Iterator[Entry]:
    """The entries of a file, less the obsolete ones. Raises `BrokenError` on reaching a fault.

    >>> next(read_entries(['#. A kind of terrain.', 'msgctxt "map.wall"', 'msgid "Wall"', 'msgstr ""', '"Mur"']))
    Entry(key='map.wall', english=('Wall',), forms=('Mur',), comments=['#. A kind of terrain.'], lines=(1, 2, 5))
    >>> list(read_entries(['msgid "Wall"', 'msgstr "Mu']))
    Traceback (most recent call last):
    rules_py.language.po.BrokenError: 2: the file is cut off here, in the middle of an entry.
    """

    def broken(number: int, cause: str) -> BrokenError:
        return BrokenError(number, _CUT_OFF if opening and not "".join(lines[number:]).strip() else cause)

    comments: list[str] = []
    strings: dict[str, list[str]] = {}
    keyword, first, opening, last = "", 0, 0, 0
    for number, line in enumerate(map(str.strip, lines), 1):
        if not line:
            continue
        if keyword in _FORMS and not line.startswith(('"', "msgstr")):
            yield _entry(strings, comments, (first, opening, last))
            comments, strings, keyword = [], {}, ""
        first, last = first if keyword or comments else number, number
        if line[0] == "#" and (not keyword or line.startswith("#~")):
            if line.startswith("#~"):
                comments.clear()
            else:
                comments.append(line)
        else:
            word, _, rest = line.partition('"')
            word, text = word.rstrip(), rest[:-1]
            plain = "\\" not in text and '"' not in text
            if rest[-1:] != '"' or word not in _FOLLOWS or not (word or keyword) or not (plain or _is_closed(text)):
                raise broken(number, _NOT_PO)
            if word:
                if word not in _FOLLOWS[keyword]:
                    raise broken(number, f"{word} cannot stand here: a line above it is missing, or it comes twice.")
                keyword, opening, strings[word] = word, opening if keyword else number, []
            strings[keyword].append(text if plain else _unescaped(text, number))
    if keyword in _FORMS:
        yield _entry(strings, comments, (first, opening, last))
    elif keyword:
        raise BrokenError(last, _CUT_OFF)


def _entry(strings: dict[str, list[str]], comments: list[str], lines: tuple[int, int, int]) -> Entry:
    key = "".join(strings.get("msgctxt", ()))
    if "msgstr" in strings:
        return Entry(key, ("".join(strings["msgid"]),), ("".join(strings["msgstr"]),), comments, lines)
    *_, singular, plural = ("".join(pieces) for keyword, pieces in strings.items() if keyword not in _FORMS)
    forms = tuple("".join(pieces) for keyword, pieces in strings.items() if keyword in _FORMS)
    return Entry(key, (singular, plural), forms, comments, lines)


def _is_closed(text: str) -> bool:
    """Whether the quotation mark after a text is the one that ends it."""
    bare = text.replace("\\\\", "").replace('\\"', "")
    return '"' not in bare and not bare.endswith("\\")


def _unescaped(text: str, number: int) -> str:
    parts = []
    for part in text.split("\\\\"):
        plain, *escaped = part.split("\\")
        if wrong := next((each[0] for each in escaped if each[0] not in ESCAPES), None):
            raise BrokenError(number, f"\\{wrong} means nothing in PO. Type a backslash as \\\\.")
        parts.append(plain + "".join(ESCAPES[each[0]] + each[1:] for each in escaped))
    return "\\".join(parts)
