"""What a terminal can do to a command: close a stream, fill the disk, or press Ctrl+C."""

from __future__ import annotations

import errno
import io
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TextIO

FAILED = 1
#: A shell reports a program that a signal ended as 128 plus the signal's number: SIGINT is 2 and SIGPIPE 13.
INTERRUPTED = 130
PIPE_CLOSED = 141


def guarded(command: Callable[[], int]) -> int:
    """Run a command and give its exit status, with a line in place of a traceback when the system stops it.

    The status is 130 after Ctrl+C, 141 (and nothing is said) when the reader of a pipe has gone, and 1 when the
    system refuses to read or write. The output is flushed here, because that is where a short one fails.

    >>> guarded(lambda: 2)
    2
    """
    _stand_in_for_closed_streams()
    try:
        try:
            return command()
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return _stopped(INTERRUPTED, "Interrupted.")
    except BrokenPipeError:
        return _stopped(PIPE_CLOSED)
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        return _stopped(FAILED, f"{where}{error.strerror or error}.")


class _Closed(io.RawIOBase):
    """A standard stream that the command was started without. Using it fails as any other file does."""

    def __init__(self, name: str) -> None:
        self.name = name

    def readable(self) -> bool:
        return True

    def writable(self) -> bool:
        return True

    def _refuse(self, _data: object) -> int:
        raise OSError(errno.EBADF, f"Standard {self.name} is closed")

    readinto = write = _refuse


def _stand_in_for_closed_streams() -> None:
    """Python leaves `None` for a closed stream: reading it is then a crash, and printing is lost in silence."""
    if sys.stdin is None:
        sys.stdin = io.TextIOWrapper(_Closed("input"), "utf-8")
    if sys.stdout is None:
        sys.stdout = io.TextIOWrapper(_Closed("output"), "utf-8", write_through=True)
    if sys.stderr is None:
        sys.stderr = io.StringIO()


def _stopped(status: int, message: str = "") -> int:
    if message:
        with suppress(OSError):
            print(message, file=sys.stderr)
    for stream in (sys.stdout, sys.stderr):
        _flush_or_discard(stream)
    return status


def _flush_or_discard(stream: TextIO) -> None:
    """Python flushes again as it exits, and would complain of the same failure: give it somewhere to write."""
    try:
        stream.flush()
    except OSError:
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
