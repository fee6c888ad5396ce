"""The map as a door check leaves it."""

from __future__ import annotations

from rules_py.language import Language
from rules_py.markup import Markup
from rules_py.minis import DoorCheck
from rules_py.pictures import battle


def draw(ruling: DoorCheck, say: Language) -> Markup:
    position = ruling.position
    alternative = f"{battle.described(position, say)} {say(ruling.verdict)}"
    return battle.frame(position.board, alternative, battle.tokens(position))
