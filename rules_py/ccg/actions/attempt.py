"""An action while it is being judged. The rules go on after a fault, so that a refusal gives every reason."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Unpack

from rules_py.ccg.actions.action import Action, Outcome, describe
from rules_py.ccg.effects.kinds import Habitat, Rule
from rules_py.ccg.effects.terms import FREE, Phase, Price, Side, Slot, word
from rules_py.ccg.table import capacity
from rules_py.ccg.table.state import Deed, Fields, Table
from rules_py.ccg.table.text import Changed
from rules_py.ccg.table.tree import Line, Piece, Pile, Place, Told
from rules_py.ccg.table.viewpoint import Viewpoint
from rules_py.ruling import Phrase, Step


class Attempt:
    """Cards that are `put` somewhere stay where they were in `table` until `settle`, so a group is judged as one."""

    def __init__(self, table: Table, action: Action, turn: Side) -> None:
        self.before = self.table = table
        self.action = action
        self.turn = turn
        #: Who acts and pays.
        self.side = turn
        self.cost = 0
        self.notes: list[Step] = []
        self.faults: list[Step] = []
        #: What the outcome reports besides its cost.
        self.report: dict[str, Any] = {}
        #: What comes of the action, for its verdict. Where cards act, their cost is told first.
        self.upshot: Phrase | None = None
        self._placed: dict[str, Piece] = {}

    @property
    def pieces(self) -> list[Piece]:
        """The action's cards."""
        return [self.table.cards[id] for id in self.action.cards]

    @property
    def target(self) -> Place | Piece:
        """Where the action leads."""
        return self.table.find(self.action.to or self.action.location or "")

    def note(self, key: str, /, **values: Told) -> None:
        """Give a reason for what happens, if it turns out legal."""
        self.notes.append(self.before.step(key, **values))

    def refuse(self, key: str, /, **values: Told) -> None:
        """Give a reason why it is not legal."""
        self.faults.append(self.before.step(key, **values))

    def require(self, holds: object, key: str, /, **values: Told) -> bool:
        """Refuse unless something holds, and say whether it does."""
        if not holds:
            self.refuse(key, **values)
        return bool(holds)

    def require_phase(self, *phases: Phase) -> None:
        """Refuse outside these phases."""
        now = word(self.table.phase or "")
        self.require(self.table.phase in phases, "ccg.turn.phases:wrong", now=now, phases=tuple(map(word, phases)))

    def require_own(self, *things: Place | Piece) -> None:
        """Refuse the cards of the side whose turn it is not."""
        for thing in things:
            self.require(thing.card.side == self.turn, "ccg.turn.phases:not_yours", card=thing, side=word(self.turn))

    def cite(self, line: Line[Any]) -> None:
        """Give a line of text as a reason, once."""
        if (step := self.before.step("ccg.turn.text:says", text=line)) not in self.notes:
            self.notes.append(step)

    def cite_rule(self, thing: Place | Piece, rule: Rule) -> None:
        """Cite a card's text if it calls up this rule."""
        if thing.card.invokes(rule):
            self.cite(Line(thing, rule))

    def keep(self, piece: Piece, spot: Place | Piece) -> None:
        """Keep a card to its habitat, if it has one."""
        for habitat in piece.card.effects(Habitat):
            view, line = Viewpoint.of(self.table, piece, piece), Line(piece, habitat)
            at_home = isinstance(spot, Place) and view.means(habitat.where, spot)
            self.require(at_home, "ccg.turn.text:stays", place=spot, text=line)
            self.cite(line)

    def price(self, piece: Piece, base: Price, changes: list[Changed]) -> int:
        """A cost after game text, with a note for each change. Nothing raises what is free."""
        if base == FREE:
            return 0
        for change in changes:
            if change.is_free:
                self.note("ccg.turn.force:free", card=piece, text=change.line)
                return 0
        return max(0, base + self.add_up("ccg.turn.text:cost", changes, card=piece))

    def add_up(self, key: str, changes: list[Changed], /, **values: Told) -> int:
        """What these changes add to a figure, with a note for each."""
        for change in changes:
            self.note(key, **values, change=change.amount, text=change.line)
        return sum(change.amount for change in changes)

    def put(self, piece: Piece, on: Place | Piece | None, slot: Slot | None = None, pile: Pile = "hand") -> None:
        """Put a card on a location, aboard a craft, or in a pile."""
        self._placed[piece.id] = piece._replace(on=on.id if on else None, slot=slot, pile=pile)

    def seat(self, piece: Piece, craft: Piece, slot: Slot | None) -> Slot | None:
        """Put a card aboard a craft if there is room, and say in which slot."""
        if not self.require(craft.card.is_craft and craft.id != piece.id, "ccg.craft.capacity:not_craft", craft=craft):
            return None
        after = self.table.cards | self._placed
        crew = [each for each in after.values() if each.on == craft.id and each.id != piece.id]
        slot = slot or capacity.usual_slot(craft.card, crew, piece.card)
        if problem := capacity.misfit(craft.card, crew, piece.card, slot):
            self.faults.append(problem)
            return None
        self.keep(piece, craft)
        self.require(not piece.undercover, "ccg.deploy.spy:boarding", card=piece)
        self.note("ccg.craft.capacity:seated", card=piece, craft=craft, slot=word(slot))
        self.put(piece, craft, slot)
        return slot

    def record(self, deed: Deed, things: Iterable[Place | Piece]) -> None:
        """Remember until the end of the turn who has done this."""
        done = self.table.deeds.get(deed, frozenset()).union(each.id for each in things)
        self.change(deeds={**self.table.deeds, deed: done})

    def change(self, **fields: Unpack[Fields]) -> None:
        """Change the table at once."""
        self.table = self.table.changed(**fields)

    def settle(self) -> None:
        """Let the cards that were put somewhere arrive."""
        if self._placed:
            self.change(pieces=tuple((self.table.cards | self._placed).values()))
            self._placed = {}

    def pay(self) -> None:
        """Take the cost from the Force Pile, or refuse if it is too small."""
        held = self.table.force.get(self.side)
        if held is None or not self.cost:
            return
        if self.require(held >= self.cost, "ccg.turn.force:short", side=word(self.side), cost=self.cost, held=held):
            self.note("ccg.turn.force:paid", side=word(self.side), cost=self.cost, left=held - self.cost)
            self.change(force={**self.table.force, self.side: held - self.cost})

    def outcome(self) -> Outcome:
        """The ruling."""
        action, legal = self.action, not self.faults
        key = "ccg.do.refused" if not legal else "ccg.do.paid" if self.cost else "ccg.do.allowed"
        verdict = Phrase(key, action=describe(self.before, action), cost=self.cost)
        if legal and self.upshot:
            verdict = Phrase("ccg.setup.then", first=verdict, second=self.upshot) if action.cards else self.upshot
        return Outcome(
            legal=legal,
            cost=self.cost if legal else 0,
            verdict=verdict,
            steps=tuple(self.notes if legal else dict.fromkeys(self.faults)),
            table=self.table if legal else self.before,
            before=self.before,
            action=action,
            focus=tuple(id for id in (*action.cards, action.to, action.location) if id),
            **self.report if legal else {},
        )
