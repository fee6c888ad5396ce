"""What has come of a scene, in a few sentences."""

from __future__ import annotations

from collections.abc import Iterator

from rules_py.minis import Position
from rules_py.minis.terrain.board import named
from rules_py.play.demonstrations.acting import Take
from rules_py.play.skirmish.game import hit_points
from rules_py.ruling import Phrase


def news(start: Position, take: Take, *, force: bool) -> Iterator[Phrase]:
    """What was refused, and how the table differs from the `start`. With `force`, the points that are left too."""
    game = take.game
    yield from take.told
    for before in start.pieces:
        name, after = game.name(before.id), game.standing(before.id)
        if not after:
            yield Phrase("abilities.news.defeated", name=name)
            continue
        if change := hit_points(after) - hit_points(before):
            key = "abilities.news.healed" if change > 0 else "abilities.news.hurt"
            yield Phrase(key, name=name, count=abs(change))
        if after.at != before.at:
            yield Phrase("abilities.news.moved", name=name, square=named(after.at))
        if after.activated and not before.activated and before.id not in take.turns:
            yield Phrase("abilities.news.stunned", name=name)
        if force and after.figure.force:
            yield Phrase("abilities.news.force", name=name, count=game.force[after.id])
    if start.board.closed_doors:
        yield Phrase("abilities.news.open" if game.position.board.open_doors else "abilities.news.shut")
