"""A tournament's clock. It is kept as moments of the device's time, so a reload or a sleeping phone loses nothing.

While it runs, `gestures/clock.js` writes its digits, and sends the event `TICK` once they reach zero.
"""

from __future__ import annotations

from typing import NamedTuple

from rules_py.calculators.field import Field
from rules_py.markup import Markup, tag
from rules_py.minis.rounds.tournaments import MINUTES
from rules_py.widgets.kit import Screen, State

#: The acts that start or pause the clock, and that only tell the time.
SWITCH, TICK = "clock", "tick"
MOST_MINUTES = 600
_SECOND, _MINUTE = 1000, 60_000
_LAST_MOMENT = 2**53


class Clock(NamedTuple):
    """Moments and durations are in milliseconds.

    >>> running = Clock(minutes=1).started(now=5_000)
    >>> running.left(now=25_000), running.paused(now=25_000).left(now=99_000), running.left(now=99_000)
    (40000, 40000, 0)
    """

    minutes: int = MINUTES
    used: int = 0
    """The time that had gone when it was last paused."""
    since: int | None = None
    """The moment at which it was started, while it runs."""

    @classmethod
    def read(cls, given: Field) -> Clock:
        """Check what `data` gave."""
        given.only(*cls._fields)
        return cls(
            given.get("minutes", MINUTES).integer(1, MOST_MINUTES),
            given.get("used", 0).integer(0, MOST_MINUTES * _MINUTE),
            None if given.get("since").value is None else given["since"].integer(0, _LAST_MOMENT),
        )

    @property
    def data(self) -> State:
        """The clock as it is stored."""
        return self._asdict()

    def left(self, now: int) -> int:
        """The time that remains. Setting the device's time back adds none beyond the last start."""
        running = 0 if self.since is None else max(now - self.since, 0)
        return max(self.minutes * _MINUTE - self.used - running, 0)

    def started(self, now: int) -> Clock:
        """The clock, running."""
        return self.paused(now)._replace(since=now)

    def paused(self, now: int) -> Clock:
        """The clock, standing still."""
        return Clock(self.minutes, self.minutes * _MINUTE - self.left(now))

    def with_minutes(self, minutes: int, now: int) -> Clock:
        """A longer or a shorter game, of which as much has gone."""
        changed = self.paused(now)._replace(minutes=minutes)
        return changed if self.since is None else changed.started(now)

    def run_out(self) -> Clock:
        """The clock once time is called."""
        return Clock(self.minutes, self.minutes * _MINUTE)


def switched(clock: Clock, wanted: Field, now: int) -> Clock:
    """The clock after a press on the button of its `face`."""
    return clock.started(now) if wanted.boolean() else clock.paused(now)


def face(clock: Clock, now: int, screen: Screen, *, may_switch: bool = True) -> Markup:
    """The time that is left, and the button that starts or pauses the clock."""
    say, left = screen.say, clock.left(now)
    if not left:
        return tag("div", tag("strong", say("clock.up"), class_="h-clock__up"), class_="h-clock")
    minutes, seconds = divmod(-(-left // _SECOND), _MINUTE // _SECOND)
    ends = None if clock.since is None else clock.since + clock.left(clock.since)
    digits = tag("span", f"{minutes}:{seconds:02}", role="timer", aria_label=say("clock.left"), data_ends=ends)
    label = say("clock.pause" if ends else "clock.resume" if clock.used else "clock.start")
    switch = may_switch and screen.button(label, SWITCH, not ends, id=f"{screen.id}-clock")
    return tag("div", digits, switch, class_="h-clock")
