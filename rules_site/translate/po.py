"""PO files as the translators' tools need them: read in their own charset, and written an entry at a time."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path
from typing import IO

from rules_py.language.po import ESCAPES, BrokenError, read_entries
from rules_site.translate.files import SAVE_AGAIN, Refusal, Remark, decode
from rules_site.translate.sections import LINE

MEGABYTES = 5
_QUOTING = str.maketrans({letter: "\\" + name for name, letter in ESCAPES.items()})


@dataclass(frozen=True)
class Entry:
    """A message: its English (singular, and plural if it has one), and its translation's forms."""

    key: str
    english: tuple[str, ...]
    forms: tuple[str, ...]
    notes: tuple[str, ...] = ()
    fuzzy: bool = False
    earlier: tuple[str, ...] = ()
    #: `notes` are the `#.` comments, which tools keep with the English; these are the `# ` ones, kept with `forms`.
    comments: tuple[str, ...] = ()
    #: Has gettext's tools check the placeholders.
    has_braces: bool = field(default=False, compare=False)
    #: In a file that was read: the line of its first keyword, and its span from its first comment on.
    line: int = field(default=0, compare=False)
    span: tuple[int, int] = field(default=(0, 0), compare=False)

    def __str__(self) -> str:
        names = [f"msgstr[{index}]" for index in range(len(self.forms))] if len(self.english) > 1 else ["msgstr"]
        lines = [f"# {comment}" for comment in self.comments]
        flags = ["fuzzy"] * self.fuzzy + ["python-brace-format"] * self.has_braces
        lines += [f"#. {note}" for note in self.notes] + [f"#, {', '.join(flags)}"] * bool(flags)
        lines += [f"#| {line}" for line in _statements(("msgid", "msgid_plural"), self.earlier)]
        lines += _statements(["msgctxt"] * bool(self.key), [self.key])
        return "\n".join(lines + _statements(("msgid", "msgid_plural"), self.english) + _statements(names, self.forms))


def _statements(keywords: Iterable[str], texts: Iterable[str]) -> list[str]:
    lines = []
    for keyword, text in zip(keywords, texts, strict=False):
        pieces = ["", *re.findall(r".*\n|.+", text)] if "\n" in text else [text]
        quoted = [f'"{piece.translate(_QUOTING)}"' for piece in pieces]
        lines += [f"{keyword} {quoted[0]}", *quoted[1:]]
    return lines


def header(fields: Mapping[str, str]) -> Entry:
    """The entry that opens a file."""
    return Entry("", ("",), ("".join(f"{name}: {value}\n" for name, value in fields.items()),))


def fields(entries: list[Entry]) -> dict[str, str]:
    """What a file's header says."""
    text = next((entry.forms[0] for entry in entries if not entry.key and entry.english == ("",)), "")
    return {name: value.strip() for name, value in re.findall(r"(?m)^([\w-]+):(.*)$", text)}


def write(entries: Iterable[Entry]) -> str:
    """The text of a file."""
    return "\n\n".join(map(str, entries)) + "\n"


def read(path: Path, file: IO[bytes]) -> list[Entry]:
    """The entries of a file from outside, in the charset that it declares."""
    data = file.read(MEGABYTES * 10**6 + 1)
    if len(data) > MEGABYTES * 10**6:
        raise Refusal(Remark(path, 0, f"this file is larger than the limit of {MEGABYTES} MB."))
    entries = parse(path, decode(path, data, _charset(data)))
    if re.search(r"nplurals=(?! *[0-9])", fields(entries).get("Plural-Forms", "")):
        raise Refusal(Remark(path, 1, f"the header is not that of a PO file. {SAVE_AGAIN}"))
    return entries


def _charset(data: bytes) -> str:
    """Only the header's ASCII is looked at: a translator's name in it cannot be read before the charset is known."""
    with suppress(BrokenError, StopIteration):  # parsing the whole file will say what is wrong, and where
        opening = next(read_entries(LINE.findall(data.decode("ascii", "ignore"))))
        declared = re.search(r'(?im)^Content-Type:.*\bcharset="?([^\s;"]+)', opening.forms[0])
        if declared and opening.english == ("",):
            return declared[1].upper()
    return "UTF-8"


def parse(path: Path, text: str) -> list[Entry]:
    r"""The entries of a file's text, less the obsolete ones.

    >>> parse(Path("a.po"), 'msgid "Wall"\nmsgstr "Mu')
    Traceback (most recent call last):
    rules_site.translate.files.Refusal: a.po:2: the file is cut off here, in the middle of an entry.
    """
    mark = int(text.startswith("\ufeff"))
    lines = LINE.findall(text, mark)
    starts = list(accumulate(map(len, lines), initial=mark))
    try:
        found = list(read_entries(lines))
    except BrokenError as error:
        raise Refusal(Remark(path, error.line, error.cause)) from None
    entries = []
    for each in found:
        first, line, last = each.lines
        entry = Entry(
            key=unicodedata.normalize("NFC", each.key),
            english=_composed(each.english),
            forms=_composed(each.forms),
            notes=tuple(comment[2:].strip() for comment in each.comments if comment.startswith("#.")),
            comments=tuple(comment[1:].strip() for comment in each.comments if re.match(r"#[^.:,|]", comment)),
            fuzzy=each.fuzzy,
            line=line,
            span=(starts[first - 1], starts[last - 1] + len(lines[last - 1].rstrip())),
        )
        entries.append(entry)
    return entries


def _composed(texts: Sequence[str]) -> tuple[str, ...]:
    return tuple(unicodedata.normalize("NFC", text) for text in texts)
