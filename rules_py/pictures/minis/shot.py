"""A shot on its map: what the attacker sees, the threads, and for a single target the cone from the best corner."""

from __future__ import annotations

from rules_py.language import Language
from rules_py.markup import Markup, join
from rules_py.minis import Shot, visible
from rules_py.pictures import battle


def draw(ruling: Shot, say: Language) -> Markup:
    position, attacker = ruling.position, ruling.attacker
    under, over = layers(ruling)
    figures = battle.tokens(position, attacker.id, ruling.targets.values())
    alternative = f"{battle.described(position, say)} {say(ruling.verdict)}"
    lit = visible(position.board, attacker.squares)
    return battle.frame(position.board, alternative, under, figures, over, lit=lit)


def layers(ruling: Shot) -> tuple[Markup, Markup]:
    """What a shot draws under the figures, and what over them."""
    targets = list(ruling.targets.values())
    threads = [battle.thread(each.line, legal=each.legal) for each in targets if each.line]
    if len(targets) != 1 or targets[0].cone is None:
        return join(threads), Markup()
    under, over = battle.cone(targets[0].cone, targets[0].target)
    return join(under, threads), over
