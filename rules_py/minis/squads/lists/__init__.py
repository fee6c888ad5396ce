"""Squad lists as players write them: typed, pasted from a forum, or saved by a spreadsheet.

No line is dropped silently. Each becomes figures, or a step that says how it was taken, or part of the one error
that lists what could not be read.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace

from rules_py.files import refuse_other_than_list
from rules_py.lists.tables import lines_of
from rules_py.minis.cards.figures import Figure
from rules_py.minis.squads.costs import listed_reinforcements
from rules_py.minis.squads.legality import SQUAD_LIMIT, Squad, squad
from rules_py.minis.squads.lists.cards import Cards
from rules_py.minis.squads.lists.choosing import UnreadableList
from rules_py.minis.squads.lists.lines import read_lines
from rules_py.minis.squads.lists.reading import Reading
from rules_py.minis.squads.lists.sheets import read_sheet
from rules_py.ruling import InputError, Phrase, Step

LIST_BYTES = 64_000


def read_squad(
    text: str,
    *,
    limit: int = SQUAD_LIMIT,
    own_cards: Iterable[Figure] = (),
    era: str | None = None,
    chosen: Mapping[str, Figure] | None = None,
) -> Squad:
    """Check a squad as players type, paste or export one. The steps say how anything doubtful was read.

    A name that fits several cards raises `InputError`, unless `chosen` has a card for the entry as it is typed.

    >>> [(each.name, each.count) for each in read_squad("Obi-Wan Kenobi, 2 Rebel Troopers, Ewok x3").figures]
    [('Obi-Wan Kenobi', 1), ('Rebel Trooper', 2), ('Ewok', 3)]
    """
    if len(text.encode(errors="replace")) > LIST_BYTES:
        refuse_other_than_list(text, "text")
        raise InputError("text", Phrase("input.large", limit=LIST_BYTES // 1000))
    lines = lines_of(text)
    reading = Reading(Cards(own_cards), limit, chosen or {})
    if not read_sheet(lines, reading):
        read_lines(lines, reading)
    if reading.problems:
        refuse_other_than_list(text, "text")
        raise _refusal(reading)
    if not any(count for _, count in reading.members):
        refuse_other_than_list(text, "text")
        raise InputError("text", Phrase("minis.squad.empty"))
    ruling = squad(reading.members, limit=limit, era=era)
    reading.compare(ruling)
    brought = listed_reinforcements([each.card for each in ruling.figures], reading.reserve) if reading.reserve else []
    return replace(ruling, steps=(*ruling.steps, *brought, *map(_step, reading.told())))


def _refusal(reading: Reading) -> UnreadableList:
    message = Phrase("minis.squad.unreadable", problems=reading.refused())
    if reading.lacking:
        from rules_py.minis.cards.pool import with_extent

        message = with_extent(message)
    return UnreadableList(message, reading.doubts, only_doubts=len(reading.doubts) == len(reading.problems))


def _step(note: Phrase) -> Step:
    """The notes that decks have too cite no rule of their own."""
    if note.key.startswith("minis."):
        return Step(note.key, about=None, **dict(note.values))
    return Step("minis.squad.list:note", note=note)
