"""The kinds of thing on the shelf, and what to call one that has no name. Nothing here loads a game's rules."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from rules_py.calculators.field import QUESTION_BYTES, Field
from rules_py.formats import share
from rules_py.names import quoted
from rules_py.ruling import Phrase
from rules_py.widgets.kit import Store
from rules_py.widgets.shelf.entries import Entry

_MOST = 10_000
#: The id that follows the name of a later card where it is stored.
_STORED_ID = re.compile(r" \((?:[a-z]+-|[0-9]+_)[0-9]+\)\Z")


class Kind(NamedTuple):
    """The page that opens it, and a few words about what one holds."""

    page: str
    about: Callable[[Field], Phrase]
    linked_to: str = ""
    """For a kind whose page lists no shelf: the widget that opens an entry's data as a link."""


def address(entry: Entry) -> str:
    """Where an entry opens."""
    page, _, widget = KINDS[entry.kind]
    if not widget:
        return f"page:{page}#shelf.{entry.key}"
    linked = Store({entry.kind: entry.text}).load(entry.kind, lambda saved: share.address(page, widget, saved.value))
    return linked or f"page:{page}"


def title(entry: Entry) -> str | Phrase:
    """What the reader knows an entry by."""
    name = entry.label.name or _about(entry.kind, entry.text)
    return Phrase("shelf.title.copy", name=name) if entry.label.copy else name


def squad_title(members: Field) -> str | Phrase:
    """The same for one side of the squad builder."""
    pairs = [member.entries(2, least=2) for member in members.entries(_MOST)]
    return _led_by([name.text() for name, count in pairs for _ in range(count.integer(1, 999))])


@lru_cache(maxsize=256)
def _about(kind: str, text: str) -> Phrase:
    return Store({kind: text}).load(kind, KINDS[kind].about) or Phrase("shelf.title.unreadable")


def _led_by(names: Sequence[str]) -> str | Phrase:
    if len(names) > 1:
        return Phrase("shelf.title.others", name=_shown(names[0]), count=len(names) - 1)
    return _shown(names[0]) if names else Phrase("shelf.title.empty")


def _shown(stored: str) -> str:
    return quoted(_STORED_ID.sub("", stored))


def _name(thing: Field) -> str:
    """Of a figure, a card or a location, however a question gives it."""
    if isinstance(thing.value, str):
        return thing.value
    named = (thing[key] for key in ("name", "title", "card", "id") if key in thing and thing[key].value)
    return next(map(_name, named), "")


def _map(saved: Field) -> Phrase:
    width, height = (saved["map"][side].integer(1, _MOST) for side in ("width", "height"))
    figures = _led_by([_name(each) for each in saved["figures"].entries(_MOST)])
    return Phrase("shelf.title.map", width=width, height=height, figures=figures)


def _squads(saved: Field) -> Phrase:
    sides = [squad_title(members) for _, members in saved["squads"].items(2) if members.value]
    squads = _versus(*sides) if len(sides) > 1 else sides[0] if sides else Phrase("shelf.title.empty")
    round = saved["sheet"]["round"].integer(1, _MOST)
    if round > 1 or saved["sheet"]["marks"].value:
        return Phrase("shelf.title.sheet", round=round, squads=squads)
    return Phrase("shelf.title.squads", squads=squads)


def _details(saved: Field) -> Phrase:
    filled = dict.fromkeys(each["ability"].text() for each in saved["details"].entries(_MOST))
    return Phrase("shelf.title.details", name=_shown(_name(saved)), abilities=tuple(filled))


def _game(saved: Field) -> Phrase:
    squads = saved["game"]["squads"].entries(2, least=2)
    sides = (_led_by([_name(each) for each in squad.entries(_MOST)]) for squad in squads)
    return Phrase("shelf.title.game", squads=_versus(*sides), count=len(saved["game"]["actions"].entries(_MOST)))


def _duel(saved: Field) -> Phrase:
    opponent = saved["opponent"].choice(("cadet", "veteran", "human"))
    side = Phrase(f"ccg.word.{saved['side'].choice(('light', 'dark'))}")
    players = Phrase(f"shelf.title.duel.{'guided' if 'taught' in saved else opponent}", side=side)
    return Phrase("shelf.title.game", squads=players, count=len(saved["actions"].entries(_MOST)))


def _versus(first: str | Phrase, second: str | Phrase) -> Phrase:
    return Phrase("shelf.title.versus", first=first, second=second)


def _table(saved: Field) -> Phrase:
    places = [_name(place) for row in saved["locations"].entries(_MOST) for place in row.entries(_MOST)]
    return Phrase("shelf.title.table", places=_led_by(places), count=len(saved["steps"].entries(_MOST)))


def _effects(saved: Field) -> Phrase:
    count = len(saved.get("effects", []).entries(_MOST))
    return Phrase("shelf.title.effects", name=_shown(_name(saved)), count=count)


def _deck(saved: Field) -> Phrase:
    """A program's file goes by its first cards."""
    text = saved["deck"].text(QUESTION_BYTES, blank=True)
    titles = dict.fromkeys(re.findall(r'(?:\btitle="|/t_)([^"/]+)', text))
    lines = titles or filter(None, map(str.strip, text.splitlines()))
    return Phrase("shelf.title.deck", start=quoted(", ".join(lines)))


#: By the name under which they are stored.
KINDS = {
    "skirmish": Kind("minis/skirmish/", _game),
    "minis.squads": Kind("minis/squad/", _squads),
    "map": Kind("minis/map/", _map),
    "minis.details": Kind("minis/cards/", _details, "cards"),
    "duel": Kind("ccg/duel/", _duel),
    "table": Kind("ccg/table/", _table),
    "ccg.effects": Kind("ccg/cards/", _effects, "ccg_cards"),
    "destiny": Kind("ccg/destiny/", _deck),
}
