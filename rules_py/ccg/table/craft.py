"""When a vehicle or starship is piloted."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from rules_py.ccg.effects.kinds import Rule
from rules_py.ccg.table.capacity import SQUADRON_SIZE, size
from rules_py.ccg.table.state import Table, TableRuling
from rules_py.ccg.table.tree import Line, Piece
from rules_py.ruling import Step


@dataclass(frozen=True, kw_only=True)
class Piloting(TableRuling):
    """Whether a craft is piloted or driven."""

    piloted: bool

    @property
    def succeeded(self) -> bool:
        return self.piloted


def piloted(table: Table, card: str) -> Piloting:
    """Whether a craft is piloted: someone is at the controls, and it is neither landed nor crashed.

    >>> from rules_py.ccg import lay_out
    >>> scene = lay_out("Ice Plains").put("Rogue 1", at="Ice Plains")
    >>> piloted(scene, "Rogue 1").piloted, piloted(scene.put("Han Solo", aboard="Rogue 1"), "Rogue 1").piloted
    (False, True)
    """
    craft = table.piece(card)
    reasons = why_unpiloted(table, craft)
    verdict = table.phrase("ccg.craft.unpiloted" if reasons else "ccg.craft.is_piloted", card=craft)
    steps = tuple(reasons or _who_pilots(table, craft))
    return Piloting(piloted=not reasons, verdict=verdict, steps=steps, table=table, focus=(craft.id,))


def is_piloted(table: Table, craft: Piece) -> bool:
    """`piloted`, without the reasons."""
    return not why_unpiloted(table, craft)


def is_landed(table: Table, craft: Piece) -> bool:
    """Whether it is a starship at a site, or any craft in a cargo hold."""
    place = table.places.get(craft.on or "")
    return craft.slot == "cargo" or bool(place and place.card.has("site") and craft.card.has("starship"))


def is_grounded(table: Table, craft: Piece) -> bool:
    """Whether being landed makes it count as unpiloted, whoever is at the controls."""
    return is_landed(table, craft) and not _needs_nobody(craft)


def why_unpiloted(table: Table, craft: Piece) -> list[Step]:
    """Every reason why it is not piloted."""
    if not craft.card.is_craft:
        return [table.step("ccg.craft.piloted:not_craft", card=craft)]
    if craft.on is None:
        return [table.step("ccg.place.at:off_table", card=craft)]
    reasons = why_stalled(table, craft)
    if is_grounded(table, craft):
        reasons.append(table.step("ccg.craft.cargo:held" if craft.slot else "ccg.craft.piloted:landed", card=craft))
    return reasons


def why_stalled(table: Table, craft: Piece) -> list[Step]:
    """Every reason why a craft cannot move under its own power. Being landed is none: with a pilot, it may leave."""
    reasons = [table.step("ccg.craft.piloted:crashed", card=craft)] if craft.crashed else []
    if _needs_nobody(craft) or craft.card.permanent_pilots + len(_at_controls(table, craft)) >= size(craft.card):
        return reasons
    if craft.card.has("squadron"):
        return [*reasons, table.step("ccg.craft.piloted:squadron", card=craft, pilots=SQUADRON_SIZE)]
    key = "ccg.craft.piloted:no_driver" if craft.card.capacity.drivers else "ccg.craft.piloted:no_pilot"
    return [*reasons, table.step(key, card=craft)]


def _needs_nobody(craft: Piece) -> bool:
    return craft.card.has("mount") or craft.card.invokes(Rule.DRIVERLESS)


def _at_controls(table: Table, craft: Piece) -> list[Piece]:
    return [each for each in table.on(craft.id) if each.slot in ("pilot", "driver") and table.is_active(each)]


def _who_pilots(table: Table, craft: Piece) -> Iterator[Step]:
    if _needs_nobody(craft):
        yield table.step("ccg.craft.piloted:needs_nobody", card=craft)
    elif craft.card.permanent_pilots:
        yield table.step("ccg.craft.piloted:permanent", card=craft)
    else:
        yield table.step("ccg.craft.piloted:crew", card=craft, crew=_at_controls(table, craft))
    if craft.card.invokes(Rule.DRIVERLESS):
        yield table.step("ccg.turn.text:says", text=Line(craft, Rule.DRIVERLESS))
