"""Read and write PO files strictly, keeping each entry's place.

Babel and polib both take a file that is cut off for a whole one, and neither can replace one entry in place.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from babel.messages.pofile import PoFileError, read_po

from rules_site.translate.files import LINE_END, SAVE_AGAIN, Refusal, Remark, decode
from rules_site.translate.sections import LINE

MEGABYTES = 5
_HEADER = re.compile(rb'(?:.*\n){0,200}?msgstr.*\n(?:[ \t]*".*\n)*')
_STATEMENT = re.compile(r'(msgctxt|msgid_plural|msgid|msgstr(?:\[\d\])?)?\s*"([^"\\]*(?:\\.[^"\\]*)*)"')
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", '"': '"', "\\": "\\"}
_QUOTING = str.maketrans({letter: "\\" + name for name, letter in _ESCAPES.items()})
_FOLLOWS = {"": ("msgctxt", "msgid"), "msgctxt": ("msgid",), "msgid": ("msgid_plural", "msgstr")}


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
    #: In a file that was read: the line of its first keyword, and its span from its first comment on.
    line: int = field(default=0, compare=False)
    span: tuple[int, int] = field(default=(0, 0), compare=False)

    def __str__(self) -> str:
        names = [f"msgstr[{index}]" for index in range(len(self.forms))] if len(self.english) > 1 else ["msgstr"]
        lines = [f"# {comment}" for comment in self.comments]
        lines += [f"#. {note}" for note in self.notes] + ["#, fuzzy"] * self.fuzzy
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


def read(path: Path) -> list[Entry]:
    """The entries of a file from outside, in the charset that it declares."""
    if path.stat().st_size > MEGABYTES * 10**6:
        raise Refusal(Remark(path, 0, f"this file is larger than the limit of {MEGABYTES} MB."))
    data = path.read_bytes()
    return parse(path, decode(path, data, _charset(path, data)))


def _charset(path: Path, data: bytes) -> str:
    """Babel is shown only the header's ASCII, since it would read a translator's name before it knows the charset."""
    opening = _HEADER.match(data)
    try:
        lines = opening[0].decode("ascii", "ignore").splitlines() if opening else []
        return read_po(lines, abort_invalid=True).charset.upper()
    except (PoFileError, ValueError, LookupError):
        raise Refusal(Remark(path, 1, f"the header is not that of a PO file. {SAVE_AGAIN}")) from None


def parse(path: Path, text: str) -> list[Entry]:
    r"""The entries of a file's text, less the obsolete ones.

    >>> parse(Path("a.po"), 'msgid "Wall"\nmsgstr "Mu')
    Traceback (most recent call last):
    rules_site.translate.files.Refusal: a.po:2: the file is cut off here, in the middle of an entry.
    """
    reader = _Reader(path)
    last = len(LINE_END.findall(text.rstrip())) + 1
    for number, found in enumerate(LINE.finditer(text, int(text.startswith("\ufeff"))), 1):
        if line := found[0].strip():
            reader.number, reader.at_end = number, number == last
            reader.take(line, found.start(), found.start() + len(found[0].rstrip()))
    reader.close()
    return reader.entries


class _Reader:
    """Gathers lines into entries."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.entries: list[Entry] = []
        self.number, self.at_end = 0, False
        self._open()

    def _open(self) -> None:
        self.comments: list[str] = []
        self.strings: dict[str, list[str]] = {}
        self.keyword = ""
        self.line = self.start = self.end = 0

    def take(self, line: str, start: int, end: int) -> None:
        if self.keyword.startswith("msgstr") and not line.startswith(('"', "msgstr")):
            self.close()
        if not self.comments and not self.strings:
            self.start = start
        if line.startswith("#~"):
            self.comments.clear()
        elif line.startswith("#") and not self.keyword:
            self.comments.append(line)
        else:
            self._statement(line)
        self.end = end

    def _statement(self, line: str) -> None:
        found = _STATEMENT.fullmatch(line)
        if not found or not (found[1] or self.keyword):
            raise self._broken(
                'this line is not PO. Is a quotation mark missing, or one inside the text not typed \\"?'
            )
        if found[1]:
            expected = _FOLLOWS.get(self.keyword) or (f"msgstr[{len(self._forms())}]",)
            if found[1] not in expected or self.keyword == "msgstr":
                raise self._broken(f"{found[1]} cannot stand here: a line above it is missing, or it comes twice.")
            self.keyword, self.line = found[1], self.line or self.number
        self.strings.setdefault(self.keyword, []).append(self._unquote(found[2]))

    def _unquote(self, text: str) -> str:
        try:
            return re.sub(r"\\(.)", lambda escape: _ESCAPES[escape[1]], text)
        except KeyError as error:
            cause = f"\\{error.args[0]} means nothing in PO. Type a backslash as \\\\."
            raise Refusal(Remark(self.path, self.number, cause)) from None

    def _broken(self, cause: str) -> Refusal:
        cut_off = self.at_end and (self.keyword or self.entries)
        text = "the file is cut off here, in the middle of an entry." if cut_off else cause
        return Refusal(Remark(self.path, self.number, text))

    def _text(self, keyword: str) -> str:
        return unicodedata.normalize("NFC", "".join(self.strings.get(keyword, ())))

    def _forms(self) -> tuple[str, ...]:
        return tuple(self._text(keyword) for keyword in self.strings if keyword.startswith("msgstr"))

    def close(self) -> None:
        if self.keyword and not self._forms():
            raise self._broken("this entry has no msgstr.")
        if self.keyword:
            entry = Entry(
                key=self._text("msgctxt"),
                english=tuple(self._text(keyword) for keyword in self.strings if keyword.startswith("msgid")),
                forms=self._forms(),
                notes=tuple(comment[2:].strip() for comment in self.comments if comment.startswith("#.")),
                comments=tuple(comment[1:].strip() for comment in self.comments if re.match(r"#[^.:,|]", comment)),
                fuzzy=any(re.match(r"#,.*\bfuzzy\b", comment) for comment in self.comments),
                line=self.line,
                span=(self.start, self.end),
            )
            self.entries.append(entry)
        self._open()
