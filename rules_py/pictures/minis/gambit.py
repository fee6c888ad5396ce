"""The squares that score gambit, and the figures around them."""

from __future__ import annotations

from rules_py.language import Language
from rules_py.markup import Markup
from rules_py.minis import Gambit
from rules_py.pictures import battle
from rules_py.pictures.battle.centre import centre


def draw(ruling: Gambit, say: Language) -> Markup:
    position = ruling.position
    alternative = f"{battle.described(position, say)} {say(ruling.verdict)}"
    return battle.frame(position.board, alternative, centre(position.board), battle.tokens(position))
