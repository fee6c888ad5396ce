"""Read the cards of GEMP's database. Their game text becomes effects, and neither it nor their lore is kept."""

from __future__ import annotations

import json
from collections.abc import Container, Iterator
from dataclasses import replace
from pathlib import Path

from rules_py.ccg.cards.listings import CORE, to_line
from rules_py.ccg.cards.printed import Card, Location
from rules_py.pool.sources.ccg_printed import Record, printed, title_of
from rules_py.pool.sources.ccg_text import Reader

_BACK = "_BACK"
#: What a reprint has in common with its first printing, besides its title and its text.
_SAME = ("side", "cardCategory", "destiny", "deployCost", "power", "ability", "forfeit")


def records(path: Path) -> dict[str, Record]:
    """The file's records by id, the backs of cards among them. Decipher's main sets come first."""
    found = json.loads(path.read_bytes())
    return {each["cardId"]: each for each in sorted(found, key=lambda each: [*map(int, each["cardId"].split("_")[:2])])}


def cards(found: dict[str, Record], only: Container[str] | None = None) -> Iterator[Card | Location]:
    """Each card, or each of some ids, as the file has it, with what can be read of its text."""
    fronts = [(record, printed(record)) for id, record in found.items() if not id.endswith(_BACK)]
    reader = Reader(
        [card for _, card in fronts], {each["species"].lower() for each in found.values() if "species" in each}
    )
    return (reader.read(card, record) for record, card in fronts if only is None or card.id in only)


def lines(path: Path) -> Iterator[str]:
    """A line for each card. A reprint of a card of the core has that card's text."""
    found = records(path)
    firsts: dict[object, str] = {}
    for card in cards(found):
        first = firsts.setdefault(_likeness(found[card.id], card), card.id)
        back = title_of(found[card.id + _BACK]) if card.id + _BACK in found else ""
        ours = replace(CORE[first], id=card.id) if first in CORE else CORE.get(card.id, card)
        yield to_line(ours, back, "" if first == card.id else first)


def _likeness(record: Record, card: Card | Location) -> object:
    texts = tuple(record.get(key, "") for key in ("gameText", "locationLightSideGameText", "locationDarkSideGameText"))
    icons = (card.light_icons, card.dark_icons) if isinstance(card, Location) else ()
    letters = ("".join(filter(str.isalnum, text.lower())) for text in texts)
    return card.title, *letters, icons, *map(record.get, _SAME)
