"""Setting a scene: its figures on their squares, made to fit what a row needs."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from rules_py.minis import Board, Figure, Piece, Position
from rules_py.minis.effects.conditions import Fact
from rules_py.minis.effects.facts import DROID, LIVING
from rules_py.play.demonstrations.cues import Cue, Scene, Verb
from rules_py.play.demonstrations.needs import ALLY, OTHER, SELF
from rules_py.play.demonstrations.scenes import NAMES, PLAIN, PROPS
from rules_py.play.skirmish.game import SIDES

_ENEMIES = "XYZ"
_COLUMN, _ROWS = 2, 4
_PLACES = {"A": (0, 1), "B": (0, 2), "C": (-1, 0), "D": (-1, 3), "E": (0, 3), "X": (0, 1), "Y": (0, 2), "Z": (0, 3)}
_NEARBY_KIN = "BDE"


@dataclass
class Setting:
    """A scene on its way to fitting a row."""

    scene: Scene
    script: tuple[Cue, ...] = ()
    figures: dict[str, Figure] = field(default_factory=dict)
    distance: int | None = None
    """The range that the row needs, if it needs one."""
    covered: str = ""
    activated: str = ""

    def __post_init__(self) -> None:
        scene = self.scene
        self.script, self.covered, self.activated = scene.script, scene.covered, scene.activated
        for id in filter(None, ("A", "X", *(each for cue in scene.script for each in cue[1:]), *scene.cast)):
            self.change(id, **scene.cast.get(id, {}))

    def change(self, id: str, /, **changes: Any) -> None:
        """Change a figure, bringing it on if need be."""
        self.figures[id] = replace(self.figures.get(id) or replace(PLAIN, name=NAMES[id]), **changes)

    def meet(self, needs: Iterable[tuple[str, Fact]]) -> None:
        """Make facts true. What a plain figure in the open already is needs nothing."""
        first: dict[tuple[str, str, object], tuple[str, Fact]] = {}
        for who, fact in needs:
            id = {SELF: "A", OTHER: self.scene.other, ALLY: "B"}[who]
            first.setdefault((id, fact.key, fact.value), (id, fact))
        for id, fact in first.values():
            if fact.wanted or fact == ~LIVING:
                self._make(id, fact if fact.wanted else DROID)

    def position(self, distance: int) -> Position:
        """The figures on their map, with X at this range from where A acts."""
        far, pieces = _COLUMN + distance, []
        for id, figure in sorted(self.figures.items()):
            x, y = self.scene.places.get(id, _PLACES[id])
            x += (far if id in _ENEMIES else _COLUMN) - (Cue(Verb.STEP, id) in self.script)
            pieces.append(Piece(id, SIDES[id in _ENEMIES], (x, y), figure, id in self.activated))
        crates = {square for each in pieces if each.id in self.covered for square in each.squares}
        width = max(far + self.scene.room + 1, *(each.at[0] + 2 for each in pieces), 9)
        return Position(Board(width, _ROWS, low_objects=crates, **self.scene.ground(_COLUMN, far)), pieces)

    def _make(self, id: str, fact: Fact) -> None:
        self.change(id)
        figure, value = self.figures[id], fact.value
        if given := str(value) if fact.key == "having" else PROPS.get(fact.key):
            self.change(id, abilities=tuple(dict.fromkeys((*figure.abilities, given))))
        match fact.key:
            case "adjacent" | "in_melee" | "cuts":
                self.distance = 1
            case "beyond":
                self.distance = int(value) + 1
            case "force":
                self.change(id, force=figure.force or 1)
            case "named":
                self._name(id, str(value))
            case "faction":
                self.change(id, faction=value)
            case "dealing":
                self.change(id, damage=value)
            case "half_down" | "below":
                self.change(id, hp=30)
            case "underdog":
                self.change("X", cost=2 * figure.cost)
            case "cover":
                self.covered += id
            case "activated":
                self.activated += id
            case "moved" | "moves" if Cue(Verb.STEP, id) not in self.script:
                *before, last = self.script
                self.script = (*before, Cue(Verb.STEP, id), last)
            case "opportunity":
                self.script, self.distance = (Cue(Verb.RETREAT, "X"),), 1
            case "helped_by":
                self.script = (Cue(Verb.HELP, "B", id),)
                self._name("B", str(value))
            case "near_ally" | "with_ally":
                self._name("B", str(value))
            case "escorted":
                self.change("B")
            case "in_a_squad":
                for each in _NEARBY_KIN:
                    self.change(each, name=figure.name)
            case "outnumbered":
                for each in _ENEMIES:
                    self.change(each)

    def _name(self, id: str, word: str) -> None:
        self.change(id)
        if not (figure := self.figures[id]).answers_to(word):
            word = word[:1].upper() + word[1:]
            self.change(id, name=word if figure.name == NAMES[id] else f"{figure.name} {word}")
