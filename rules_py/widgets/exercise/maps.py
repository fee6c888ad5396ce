"""What a Miniatures exercise shows: its map, or its stat cards."""

from __future__ import annotations

from rules_py.language import Language
from rules_py.markup import Content, Markup, tag
from rules_py.minis import Figure, Move, Position, Shot, visible
from rules_py.pictures import battle, svg
from rules_py.pictures.battle.ground import border, path
from rules_py.pictures.minis import move, shot
from rules_py.play.exercises import Exercise, Marking
from rules_py.widgets.kit import Screen
from rules_py.widgets.kit.board import viewport
from rules_py.widgets.minis.stat_cards import LABELS


def position_shown(asked: Exercise, marking: Marking | None) -> Position:
    """The map as the answer left it."""
    ruling = marking and marking.ruling
    position = ruling.position if isinstance(ruling, Shot | Move) else (marking and marking.position) or asked.position
    assert position is not None
    return position


def battle_map(asked: Exercise, marking: Marking | None, screen: Screen) -> Markup:
    """The map, and after an answer the threads or the path that decide it."""
    position, ruling = position_shown(asked, marking), marking and marking.ruling
    under: Content = None
    over: Content = None
    lit, aims = None, []
    if isinstance(ruling, Shot):
        under, over = shot.layers(ruling)
        lit, aims = visible(position.board, ruling.attacker.squares), list(ruling.targets.values())
    elif isinstance(ruling, Move):
        under, over = move.layers(ruling)
    dots = [square for square in asked.dots if square not in position.occupants]
    guides = battle.outline(asked.zone) if asked.zone else battle.dots(dots)
    # A figure hides most of the square that it stands on.
    green = path(border(position.occupants.keys() & position.board.low_objects), stroke=svg.YES, stroke_width=7)
    layers = guides, under, green, battle.tokens(position, next(iter(asked.focus), None), aims), over
    alternative = battle.described(position, screen.say)
    if asked.on_map:
        return viewport(screen, position.board, alternative, *layers, lit=lit)
    return battle.frame(position.board, alternative, *layers, lit=lit)


def stat_card(card: Figure, say: Language) -> Markup:
    """A figure's name and cost, and its four numbers."""
    numbers = {"hp": card.hp, "defense": card.defense, "attack": f"{card.attack:+}", "damage": card.damage}
    head = tag("strong", card.name, lang="en"), tag("span", say("exercise.points", count=card.cost), class_="h-chip")
    rows = [tag("div", tag("dt", say(LABELS[key])), tag("dd", str(number))) for key, number in numbers.items()]
    return tag("div", tag("p", head), tag("dl", rows), class_="h-exercise__card")
