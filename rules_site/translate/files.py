"""Read files as editors save them, and say where one is wrong."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

LINE_END = re.compile(r"\r\n|\r|\n")
SAVE_AGAIN = "Save the whole file again, with the encoding UTF-8."


@dataclass(frozen=True)
class Remark:
    """Something to tell the user about a place in a file. Line 0 stands for the whole file."""

    path: Path
    line: int
    text: str

    def __str__(self) -> str:
        path = self.path.relative_to(Path.cwd()) if self.path.is_relative_to(Path.cwd()) else self.path
        return f"{path}:{self.line}: {self.text}" if self.line else f"{path}: {self.text}"


class Refusal(Exception):
    """The job was not done, and no file was changed, for these reasons."""

    def __init__(self, *reasons: Remark | str) -> None:
        super().__init__("\n".join(map(str, reasons)))
        self.reasons = reasons


def decode(path: Path, data: bytes, encoding: str) -> str:
    """The text of a file, or a refusal that names the first line that is not in this encoding."""
    try:
        text = data.decode(encoding)
        text.encode()  # a few of Python's codecs let half a letter through
    except UnicodeDecodeError as error:
        cut_off = error.reason == "unexpected end of data"
        cause = "the file is cut off in the middle of a letter" if cut_off else f"this line is not in {encoding}"
        raise Refusal(Remark(path, len(data[: error.start + 1].splitlines()), f"{cause}. {SAVE_AGAIN}")) from None
    except (LookupError, ValueError):
        raise Refusal(Remark(path, 1, f"its charset, {encoding[:40]}, cannot be read. {SAVE_AGAIN}")) from None
    return text


def read(path: Path) -> str:
    """One of the project's own files, with its byte-order mark and line ends left as they are."""
    return decode(path, path.read_bytes(), "UTF-8")


def with_line_ends_of(model: str, text: str) -> str:
    r"""New text for a file, with the line ends that the file has.

    >>> with_line_ends_of("a\r\nb", "c\nd")
    'c\r\nd'
    """
    found = LINE_END.search(model)
    return LINE_END.sub(found[0] if found else "\n", text)
