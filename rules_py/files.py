"""Turn a file into text, or tell a player what the file is and what to give instead.

A code page cannot be told from a file's bytes, so none is guessed. A file's kind is told only to word its refusal.
"""

from __future__ import annotations

import re

from rules_py.ruling import InputError, Phrase

#: What to give instead of a file that cannot be read.
LIST_WANTED = Phrase("input.wanted.list")
JSON_WANTED = Phrase("input.wanted.json")

#: How the files that are not text begin, with a character for each byte.
_SIGNATURES = {
    "office": r"\xd0\xcf\x11\xe0|\{\\rtf|PK\x03\x04.{26}(?:mimetype|\[Content_Types]|_rels/|docProps/|xl/|word/|Index)",
    "archive": r"PK\x03\x04|PK\x05\x06|\x1f\x8b|7z\xbc\xaf|Rar!\x1a",
    "pdf": r"%PDF-",
    "picture": r"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|\x00...ftyp|II\*\x00|MM\x00\*|BM....\x00\x00\x00\x00",
}
#: How the texts that are no lists begin.
_OPENINGS = {"json": r'\s*(?:\[\s*)?\{\s*"', "markup": r"\s*<(?:[?!]|html|svg|table|deck)"}
_SAMPLE = 2000
#: A file is not text if control characters are one in so many. In UTF-16 read as UTF-8, they are one in two.
_CONTROL_RARITY = 20


def text_of(data: bytes, *, field: str, encoding: str, wanted: Phrase) -> str:
    r"""The text of a file, less its byte-order mark. Raises `InputError`.

    >>> text_of(b"\xafo\xb3nierz", field="file", encoding="cp1250", wanted=LIST_WANTED)
    'Żołnierz'
    """
    try:
        text = data.decode(encoding).removeprefix("\ufeff")
    except UnicodeError:
        text = None
    if text is None or _is_binary(text):
        raise _refusal(field, Phrase("input.kind.encoding", encoding=encoding), wanted)
    return text


def refuse_known_kind(data: bytes, *, field: str, wanted: Phrase) -> None:
    """Refuse a workbook, a PDF, a picture or an archive by name."""
    if kind := _kind(data[:_SAMPLE].decode("latin-1"), _SIGNATURES):
        raise _refusal(field, kind, wanted)


def refuse_other_than_list(text: str, field: str) -> None:
    """If a text that could not be read as a list is something else altogether, say that rather than blame its lines."""
    kind = _kind(text[:_SAMPLE].lstrip("\ufeff"), _SIGNATURES | _OPENINGS)
    if kind or _is_binary(text):
        raise _refusal(field, kind or Phrase("input.kind.encoding", encoding="UTF-8"), LIST_WANTED)


def refuse_other_than_json(text: str, field: str) -> None:
    """The same for a text that could not be read as JSON."""
    if not re.match(r'\s*(?:\{|\[\s*(?:[-0-9"\[{]|$))', text):
        raise _refusal(field, Phrase("input.kind.text" if text.strip() else "input.kind.empty"), JSON_WANTED)


def _kind(start: str, patterns: dict[str, str]) -> Phrase | None:
    found = (kind for kind, pattern in patterns.items() if re.match(pattern, start, re.DOTALL))
    return next((Phrase(f"input.kind.{kind}") for kind in found), None)


def _is_binary(text: str) -> bool:
    sample = text.rstrip("\x00")[:_SAMPLE] or text[:1]
    return len(re.findall(r"[\x00-\x08\x0e-\x19]", sample)) * _CONTROL_RARITY > len(sample)


def _refusal(field: str, kind: Phrase, wanted: Phrase) -> InputError:
    return InputError(field, Phrase("input.file.wrong", kind=kind, wanted=wanted))
