"""Tell what a sender changed from what changed here since their export, an entry at a time."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from rules_site.translate import po, stamps
from rules_site.translate.files import Remark
from rules_site.translate.receiving import Received

_NO_BASE = "cannot be taken: it has lost its “stamp” comment, so there is no telling what it was exported from"


@dataclass(frozen=True)
class Answer:
    """What a sender says of an entry that is on offer today."""

    received: Received
    #: Their text replaces ours.
    edits: bool
    #: Their text is the one that will stand, so they have read it.
    stands: bool
    #: They say that it follows today's English.
    confirms: bool


@dataclass
class Merge:
    """The entries that came back, by key, and what could not be used of those judged so far."""

    waiting: dict[str, list[Received]]
    left_out: list[Remark] = field(default_factory=list)
    conflicts: list[Remark] = field(default_factory=list)
    #: Outdated translations that give way to a text which was not started from them.
    replaced: list[Remark] = field(default_factory=list)

    def answer(self, offered: po.Entry, tidy: Callable[[str], str] = str) -> Answer | None:
        """What all the files together say of an entry. Texts that `tidy` makes the same are the same."""
        came = self.waiting.pop(offered.key, [])
        ready = [each for each in came if not each.entry.fuzzy]
        self.left_out += [
            each.remark("is fuzzy (“Needs work”), so it was left out")
            for each in came
            if each.entry.fuzzy and (each.edited or not ready)
        ]
        answers = [answer for each in ready if (answer := self._judged(each, offered, tidy))]
        edits = [answer.received for answer in answers if answer.edits]
        if len({tuple(map(tidy, each.entry.forms)) for each in edits}) > 1:
            for each in edits:
                other = edits[each is edits[0]]
                self._conflict(each, f"is translated otherwise at {other.path}:{other.entry.line}")
            return None
        return max(answers, key=lambda each: (each.edits, each.confirms, each.stands), default=None)

    def close(self) -> None:
        """Account for the entries that nothing on offer has matched."""
        gone = "has no place any more: its English, or the blocks of its translation, changed since the export"
        for came in self.waiting.values():
            for each in came:
                if each.touched:
                    self._conflict(each, gone)

    def _judged(self, each: Received, offered: po.Entry, tidy: Callable[[str], str]) -> Answer | None:
        if not each.filled:
            if each.base and each.edited and any(offered.forms):
                self.left_out.append(each.remark("was emptied, so its translation was left as it is"))
            return None
        same = tuple(map(tidy, each.entry.forms)) == offered.forms
        if stamps.passage(each.entry) != stamps.passage(offered):
            if each.unmarked or (each.edited and not same):
                self._conflict(each, "cannot be taken: its English changed since the export")
            return None
        edits = not same
        if edits and not _replaces(each, offered):
            if not _renews(each, offered):
                return self._overtaken(each, offered)
            self.replaced.append(each.remark(f"replaces the outdated translation “{' / '.join(offered.forms)}”"))
        today = stamps.read(offered).english
        confirms = each.stamp.section == today or (each.stamp.english == today and (each.moved or edits))
        if offered.fuzzy and each.unmarked and not confirms and not edits:
            self._conflict(each, "cannot be confirmed: the English of its section changed since the export")
        return Answer(each, edits, stands=True, confirms=confirms)

    def _overtaken(self, each: Received, offered: po.Entry) -> Answer | None:
        """The translation has changed here, and that stands."""
        if each.edited:
            changed = "cannot be taken: its translation changed since the export"
            self._conflict(each, changed if each.base else _NO_BASE)
            return None
        if each.stamp.text != each.base or (offered.fuzzy and each.unmarked):
            self.left_out.append(each.remark("is the text from before a later correction, which stays"))
        return Answer(each, edits=False, stands=False, confirms=False) if any(offered.forms) else None

    def _conflict(self, each: Received, text: str) -> None:
        self.conflicts.append(each.remark(text, quoting=True))


def _replaces(each: Received, offered: po.Entry) -> bool:
    """A text may replace only the one that its sender started from, or fill a gap if it is their own work."""
    return each.base == stamps.digest(offered.forms) or (not any(offered.forms) and (each.edited or each.moved))


def _renews(each: Received, offered: po.Entry) -> bool:
    """A file that filled a gap in one batch has been updated since, and follows the new English in the next."""
    up_to_date = each.moved and each.stamp.english == stamps.read(offered).english
    return each.base == stamps.digest(()) and offered.fuzzy and up_to_date
