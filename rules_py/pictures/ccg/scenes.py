"""The tables that the diagrams show."""

from __future__ import annotations

from rules_py.ccg import Table, lay_out


def nested() -> Table:
    """Cards in an enclosed vehicle, on an open one, on a ship's bridge and in its hold."""
    return (
        lay_out("Defensive Perimeter", "Hoth")
        .put("Imperial Walker", at="Defensive Perimeter")
        .put("General Veers", aboard="Imperial Walker")
        .put("Bantha", at="Defensive Perimeter")
        .put("Stormtrooper", aboard="Bantha")
        .put("Imperial-Class Star Destroyer", at="Hoth")
        .put("Darth Vader", aboard="Imperial-Class Star Destroyer")
        .put("Black 2", aboard="Imperial-Class Star Destroyer")
        .put("DS-61-2", aboard="Black 2")
    )


def short(name: str) -> str:
    """The name of one of these cards, cut to fit a caption."""
    return name.removeprefix("Imperial-Class ")
