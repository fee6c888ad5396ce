"""A fight in progress on each ready map, to start from."""

from __future__ import annotations

from rules_py.calculators.minis.reading.positions import written_board
from rules_py.minis import READY_MAPS, Board, ready_map
from rules_py.ruling import Json

SIDES = ("a", "b")
#: For each map: each side's cards with their squares. The first figure of side a has picked the first of side b.
_LINE_UPS: dict[str, tuple[list[tuple[str, int, int]], ...]] = {
    "outpost": (
        [("Rebel Trooper", 2, 3), ("Han Solo", 1, 1), ("Wookiee Soldier", 4, 0)],
        [("Stormtrooper", 7, 3), ("Scout Trooper", 10, 4), ("Stormtrooper Officer", 6, 7)],
    ),
    "cantina": (
        [("Han Solo", 7, 6), ("Chewbacca", 6, 9), ("Luke Skywalker, Rebel", 5, 2), ("Obi-Wan Kenobi", 2, 5)],
        [("Greedo", 12, 6), ("Boba Fett", 14, 4), ("Gamorrean Guard", 13, 9), ("Jabba the Hutt", 17, 6)],
    ),
    "canyon": (
        [("Elite Hoth Trooper", 9, 7), ("Commando on Speeder Bike", 3, 6), ("Rebel Officer", 6, 9), ("Wampa", 9, 1)],
        [("Snowtrooper", 17, 8), ("Elite Snowtrooper", 18, 11), ("General Veers", 20, 8), ("Probe Droid", 15, 2)],
    ),
    "hangar": (
        [
            ("Han Solo", 13, 9),
            ("Chewbacca", 12, 11),
            ("Princess Leia, Senator", 9, 9),
            ("Rebel Trooper", 14, 12),
            ("Rebel Trooper", 8, 3),
            ("R2-D2", 7, 11),
        ],
        [
            ("Stormtrooper", 18, 8),
            ("Stormtrooper", 19, 13),
            ("Heavy Stormtrooper", 23, 9),
            ("Stormtrooper Officer", 22, 11),
            ("Darth Vader, Dark Jedi", 26, 10),
            ("Scout Trooper on Speeder Bike", 22, 1),
        ],
    ),
}
SCENES = (*READY_MAPS, "empty")
#: The card that is ready to be added, until the reader picks another.
FIRST_OFFERED = "Stormtrooper"
_EMPTY = Board(12, 8)


def scene(name: str) -> dict[str, Json]:
    """One of `SCENES`, as a question."""
    if name not in _LINE_UPS:
        return {"map": written_board(_EMPTY), "figures": []}
    figures = [
        {"id": f"{side.upper()}{number}", "side": side, "card": card, "at": [x, y]}
        for side, line_up in zip(SIDES, _LINE_UPS[name], strict=True)
        for number, (card, x, y) in enumerate(line_up, 1)
    ]
    return {"map": written_board(ready_map(name).board), "figures": figures, "attacker": "A1", "target": "B1"}
