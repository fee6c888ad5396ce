"""Where a card is: at, present, with, and present with."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from rules_py.ccg.effects.kinds import Rule
from rules_py.ccg.effects.terms import Side
from rules_py.ccg.table.state import Table, TableRuling
from rules_py.ccg.table.tree import Line, Piece, Place
from rules_py.ruling import Phrase, Step


@dataclass(frozen=True, kw_only=True)
class Whereabouts(TableRuling):
    """The id of the location that a card is at, and of the one place where it is present."""

    at: str | None
    present_at: str | None
    present_at_site: bool


@dataclass(frozen=True, kw_only=True)
class Company(TableRuling):
    """Whether two cards are together, in the sense that was asked."""

    together: bool

    @property
    def succeeded(self) -> bool:
        return self.together


def at(table: Table, card: str) -> Whereabouts:
    """The location that a card is at, however deep inside other cards it sits.

    >>> from rules_py.ccg import lay_out
    >>> scene = lay_out("Hoth").put("Red 5", at="Hoth").put("Luke Skywalker", aboard="Red 5")
    >>> at(scene, "Luke Skywalker").at
    'Hoth'
    """
    piece = table.piece(card)
    place = table.location_of(piece)
    verdict = table.phrase("ccg.place.is_at", card=piece, place=place) if place else None
    return _whereabouts(table, piece, verdict, [_at_step(table, piece)])


def present_at(table: Table, card: str) -> Whereabouts:
    """The one place where a card is present: the first enclosed craft around it, or else its location.

    >>> from rules_py.ccg import lay_out
    >>> scene = lay_out("Hoth").put("Red 5", at="Hoth").put("Luke Skywalker", aboard="Red 5")
    >>> present_at(scene, "Luke Skywalker").present_at, present_at(scene, "Red 5").present_at
    ('Red 5', 'Hoth')
    """
    piece = table.piece(card)
    spot, place = present_place(table, piece), table.location_of(piece)
    steps = _present_steps(table, piece)
    verdict = None
    if isinstance(spot, Place):
        verdict = table.phrase("ccg.place.is_present", card=piece, place=spot)
    elif spot and place:
        verdict = table.phrase("ccg.place.is_inside", card=piece, craft=spot, place=place)
        steps.append(_at_step(table, piece))
    return _whereabouts(table, piece, verdict, steps)


def is_with(table: Table, first: str, second: str) -> Company:
    """Whether two cards are with each other: at one location, inside a craft or not.

    >>> from rules_py.ccg import lay_out
    >>> scene = lay_out("Hoth").put("Red 5", at="Hoth").put("Luke Skywalker", aboard="Red 5")
    >>> is_with(scene, "Luke Skywalker", "Red 5").together, present_with(scene, "Luke Skywalker", "Red 5").together
    (True, False)
    """
    pair = table.piece(first), table.piece(second)
    steps = [*(_at_step(table, piece) for piece in pair), Step("ccg.place.with:location")]
    spots = [table.location_of(piece) for piece in pair]
    return _company(table, pair, spots[0] is not None and spots[0] is spots[1], steps, "with")


def present_with(table: Table, first: str, second: str) -> Company:
    """Whether two cards are present in the same place, with no hull between them."""
    pair = table.piece(first), table.piece(second)
    steps = [*(step for piece in pair for step in _present_steps(table, piece)), Step("ccg.place.with:present")]
    return _company(table, pair, are_present_together(table, *pair), steps, "present_with")


def present_place(table: Table, piece: Place | Piece) -> Place | Piece | None:
    """`present_at`, without the reasons. A location is not present anywhere."""
    if isinstance(piece, Place) or any(each.undercover for each in (piece, *table.carriers(piece))):
        return None
    return next(enclosures(table, piece), table.location_of(piece))


def enclosures(table: Table, piece: Piece) -> Iterator[Piece]:
    """The enclosed craft around a card, from the inside out. A weapon is where its bearer is."""
    if piece.card.is_gear:
        piece = table.cards.get(piece.on or "", piece)
    return (craft for craft in table.carriers(piece) if craft.card.has("enclosed"))


def is_present(table: Table, piece: Piece, place: Place) -> bool:
    """Whether a card is present at the location itself."""
    return present_place(table, piece) == place


def are_present_together(table: Table, first: Place | Piece, second: Place | Piece) -> bool:
    """`present_with`, without the reasons."""
    spot = present_place(table, first)
    return spot is not None and first.id != second.id and spot == present_place(table, second)


def shield_against(table: Table, side: Side, place: Place) -> Line[Rule] | None:
    """The text that raises the Hoth energy shield, if that stands between this side and this site."""
    if side != "dark" or not place.card.has("shielded"):
        return None
    raised = (line for line in table.lines(Rule) if line.effect is Rule.ENERGY_SHIELD)
    return next((line for line in raised if table.location_of(line.source)), None)


def are_adjacent(table: Table, first: Place, second: Place) -> bool:
    """Whether two sites lie side by side."""
    return len(sites_between(table, first, second) or ()) == 1


def sites_between(table: Table, start: Place, end: Place) -> list[Place] | None:
    """The sites entered on the way from one to another, the last included; `None` if no line of sites joins them."""
    path = stretch(table, start, end)
    return path if path and all(place.card.has("site") for place in (start, *path)) else None


def stretch(table: Table, start: Place, end: Place) -> list[Place] | None:
    """The locations after one, up to another of the same planet and row."""
    row = table.row_of(start)
    if end not in row:
        return None
    first, last = row.index(start), row.index(end)
    return row[first + 1 : last + 1] if first < last else row[last:first][::-1]


def _whereabouts(table: Table, piece: Piece, verdict: Phrase | None, steps: list[Step]) -> Whereabouts:
    place, spot = table.location_of(piece), present_place(table, piece)
    return Whereabouts(
        at=place.id if place else None,
        present_at=spot.id if spot else None,
        present_at_site=isinstance(spot, Place) and spot.card.has("site"),
        verdict=verdict or table.phrase("ccg.place.is_nowhere", card=piece),
        steps=tuple(steps),
        table=table,
        focus=(piece.id,),
    )


def _company(table: Table, pair: tuple[Piece, Piece], together: bool, steps: list[Step], sense: str) -> Company:
    first, second = pair
    if first.id == second.id:
        together, steps = False, [Step("ccg.place.with:itself")]
    verdict = table.phrase(f"ccg.place.{sense}_{'yes' if together else 'no'}", card=first, other=second)
    return Company(together=together, verdict=verdict, steps=tuple(steps), table=table, focus=(first.id, second.id))


def _at_step(table: Table, piece: Piece) -> Step:
    place = table.location_of(piece)
    if place is None or piece.on is None:
        return table.step("ccg.place.at:off_table", card=piece)
    if piece.on == place.id:
        return table.step("ccg.place.at:directly", card=piece, place=place)
    if piece.card.is_gear:
        return table.step("ccg.weapon.deploy:where", card=piece, bearer=table.cards[piece.on])
    return table.step("ccg.place.at:aboard", card=piece, craft=table.cards[piece.on], place=place)


def _present_steps(table: Table, piece: Piece) -> list[Step]:
    if piece.card.is_gear and piece.on in table.cards:
        return [_at_step(table, piece), *_present_steps(table, table.cards[piece.on])]
    spot = present_place(table, piece)
    if spot is None:
        return [table.step("ccg.deploy.spy:inactive" if piece.undercover else "ccg.place.at:off_table", card=piece)]
    steps = []
    if piece.on and piece.on != spot.id:
        steps.append(table.step("ccg.craft.enclosed:open", card=piece, craft=table.cards[piece.on]))
    if isinstance(spot, Place):
        return [*steps, table.step("ccg.place.present:location", card=piece, place=spot)]
    key = "ccg.craft.enclosed:starship" if spot.card.has("starship") else "ccg.craft.enclosed:vehicle"
    return [*steps, table.step(key, craft=spot), table.step("ccg.place.present:inside", card=piece, craft=spot)]
