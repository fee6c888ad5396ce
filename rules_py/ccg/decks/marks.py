"""What a list says about a card besides its name and its count: its set, its section, that it starts in play."""

from __future__ import annotations

import re
from typing import NamedTuple

from rules_py.ccg.cards.sets import FIRST_VIRTUAL, set_name
from rules_py.lists.words import any_of
from rules_py.names import fold

_LAST_SET = 301
_SETS = {fold(set_name(number)): number for number in range(_LAST_SET, 0, -1)}
_VIRTUAL_SET = re.compile(r"(?:virtual|v)? ?(?:set)? ?(?<=[a-z ])([0-9]{1,2})")
_BRACKETS = re.compile(r" ?[(\[]([^()\[\]]{1,50})[)\]]")
_STARTING = re.compile(rf"(?:(?P<count>[0-9]{{1,2}}) ?x? )?(?:{any_of('words.starting')}(?: [a-z]+)?|s|si|sl)")
_PICTURE = re.compile(r"(?:[a-z] )?ai(?: ?[0-9])?|foil|alt(?:ernate)? (?:image|art)|errata|[wb]b")
_SIDE = re.compile(r"(light|dark)(?: side)?|(ls|ds)")
#: A forum's tags, Markdown's bold, and the dots and diamonds of uniqueness.
_DRESS = re.compile(r"\[/?(?:[biu*]|list|code|quote|card|color|size|url)(?:=[^\]]*)?\]|\*\*|[•◆◇♦]|<>", re.IGNORECASE)


class Marks(NamedTuple):
    """Each tells a card from its namesakes, or says where it is at the start of a game."""

    category: str = ""
    side: str = ""
    set: int = 0
    starting: int = 0
    """How many copies start in play. `EVERY_COPY` under a heading of starting cards."""
    outside: bool = False
    id: str = ""

    def under(self, section: Marks) -> Marks:
        """These marks, and for the rest those of the section."""
        return Marks._make(own or shared for own, shared in zip(self, section, strict=True))


EVERY_COPY = 999


def undressed(text: str) -> str:
    """A line without what only makes it look good.

    >>> undressed("[b]**Ships (6)**[/b]"), undressed("2x •Gold 1")
    ('Ships (6)', '2x Gold 1')
    """
    return _DRESS.sub("", text).strip()


def set_number(name: str) -> int:
    """The set of this name, or 0.

    >>> set_number("Jabba’s Palace"), set_number("Set 4"), set_number("Tatooine Ghost")
    (6, 204, 0)
    """
    virtual = _VIRTUAL_SET.fullmatch(fold(name))
    return FIRST_VIRTUAL + int(virtual[1]) if virtual else _SETS.get(fold(name), 0)


def less_marks(text: str) -> tuple[str, Marks]:
    """Take off the remarks in brackets that we understand.

    >>> name, marks = less_marks("Alter (AI) (V) [Premiere] (x2) (1 starting)")
    >>> name, marks.set, marks.starting
    ('Alter (V) (x2)', 1, 1)
    """
    marks = Marks()

    def taken(brackets: re.Match[str]) -> str:
        nonlocal marks
        remark = fold(brackets[1])
        if re.fullmatch(r"v ?[0-9]{0,2}|virtual", remark):
            return " (V)"
        if starting := _STARTING.fullmatch(remark):
            marks = marks._replace(starting=int(starting["count"] or 1))
        elif side := _SIDE.fullmatch(remark):
            marks = marks._replace(side="light" if side[0].startswith("l") else "dark")
        elif number := set_number(remark):
            marks = marks._replace(set=number)
        elif not _PICTURE.fullmatch(remark):
            return brackets[0]
        return ""

    name = _BRACKETS.sub(taken, text).strip()
    return (name, marks) if name else (text, Marks())
