"""How a command ends when something stops it: with a line and an exit status, and with nothing left running.

`run.py` uses this before anything is installed, so it needs only the standard library.
"""

from __future__ import annotations

import signal
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import current_thread, main_thread
from types import FrameType

from rules_site.tools.reporting import shortened

_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
_KILLED_BY = 128
_INTERRUPTED = _KILLED_BY + signal.SIGINT


def to_the_end(command: Callable[[], int]) -> int:
    """Run a command, which a request to end interrupts as Ctrl+C does. Only `python -X dev` shows a traceback."""
    received: list[int] = []

    def interrupt(number: int, _: FrameType | None) -> None:
        received.append(number)
        if len(received) == 1:  # a second one must not cut the tidying short
            raise KeyboardInterrupt

    with _handled_by(interrupt):
        try:
            from rules_py.terminal import guarded  # here, since it loads for long enough to be interrupted

            status = guarded(lambda: _without_traceback(command))
        except KeyboardInterrupt:
            status = _INTERRUPTED
    return _KILLED_BY + received[0] if received and status == _INTERRUPTED else status


@contextmanager
def uninterrupted() -> Iterator[None]:
    """For a short job that is better finished than stopped."""
    with _handled_by(signal.SIG_IGN):
        yield


def call(command: Sequence[str | Path], *, cwd: Path | None = None, env: Mapping[str, str] | None = None) -> int:
    """Run a program and give its exit status. If we are interrupted, it ends first and has the last word."""
    with subprocess.Popen(command, cwd=cwd, env=env) as program:
        try:
            status = program.wait()
        except KeyboardInterrupt:
            program.terminate()
            if program.wait() < 0:
                raise
            raise SystemExit(program.returncode) from None
    return _KILLED_BY - status if status < 0 else status


def tell(*lines: str) -> None:
    """Say something on standard error, if that can still be written to."""
    with suppress(OSError):
        print(*lines, sep="\n", file=sys.stderr, flush=True)


def _without_traceback(command: Callable[[], int]) -> int:
    try:
        return command()
    except Exception as error:
        if sys.flags.dev_mode or isinstance(error, OSError):
            raise
        tell(shortened(f"Stopped by {type(error).__name__}: {error}"), "Set PYTHONDEVMODE=1 to see where.")
        return 1


@contextmanager
def _handled_by(handler: Callable[[int, FrameType | None], None] | signal.Handlers) -> Iterator[None]:
    """Signals reach only the main thread, and one that is ignored, as under `nohup`, stays so."""
    heeded = [number for number in _SIGNALS if signal.getsignal(number) not in (signal.SIG_IGN, None)]
    before = {number: signal.signal(number, handler) for number in heeded if current_thread() is main_thread()}
    try:
        yield
    finally:
        for number, former in before.items():
            signal.signal(number, former)
