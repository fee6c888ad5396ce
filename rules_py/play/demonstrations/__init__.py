"""Any ability, Force power or commander effect at work: one short scene, played with it and without it.

Nothing here is written for a row. Its words pick the scenes that could show it, its conditions cast them, and the
first that ends otherwise without it is the one.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from rules_py.minis import D20
from rules_py.minis.effects.kinds import Alias, Aura, Effect, Trait
from rules_py.minis.effects.rows import Commander
from rules_py.play.demonstrations.acting import Take
from rules_py.play.demonstrations.casting import Setting
from rules_py.play.demonstrations.cues import Scene
from rules_py.play.demonstrations.needs import needs, words
from rules_py.play.demonstrations.news import news
from rules_py.play.demonstrations.recruiting import is_about_squads, recruited
from rules_py.play.demonstrations.scenes import SCENES, officer
from rules_py.play.demonstrations.subjects import Demonstration, Result, Subject

DICE = ("first", "second", "third")
#: The lowest and the highest value of each thing that a reader may change.
BOUNDS = {**dict.fromkeys(DICE, (1, D20)), "range": (1, 20), "count": (1, 20)}
#: Rolls at which a small bonus, a save or a reroll tells, the commonest first.
_FACES = (
    *((11,), (10,), (11, 10), (10, 11), (15,), (19,), (20,), (1,)),
    *((10, 7), (11, 18), (11, 10, 11), (10, 11, 15)),
)


_REROLL, _COVERED = (10, 11), (15,)


class _Choice(NamedTuple):
    scene: Scene
    effect: Effect
    """The one that it is cast for."""
    distance: int
    faces: Sequence[Sequence[int]]
    """The rolls that are still to be tried."""


def demonstration(subject: Subject, changed: Mapping[str, int] | None = None) -> Demonstration:
    """A row's scene, with any of its `settings` changed. A row that no scene shows raises `LookupError`.

    >>> twin = demonstration(Subject("ability", "Twin Attack"))
    >>> print(*twin.with_it.news, *twin.without.news, sep="\\n")
    Xesh (X) loses 40 Hit Points.
    Xesh (X) loses 20 Hit Points.
    >>> twin.settings
    {'first': 11, 'second': 11, 'range': 4}
    >>> demonstration(Subject("ability", "Twin Attack"), {"second": 3}).differs
    False
    """
    changed = changed or {}
    if is_about_squads(subject):
        return recruited(subject, changed.get("count"))
    scene, effect, distance, [faces] = _chosen(subject)
    faces = [changed.get(name, face) for name, face in zip(DICE, faces, strict=False)]
    return _played(subject, _Choice(scene, effect, changed.get("range", distance), [faces]))


@lru_cache(maxsize=32)
def _chosen(subject: Subject) -> _Choice:
    for stage in _stages(subject):
        for faces in stage.faces:
            shown = _played(subject, choice := stage._replace(faces=(faces,)))
            thrown = max(shown.with_it.dice, shown.without.dice)
            if shown.differs:
                own = (*faces, faces[-1])[: max(len(faces), min(thrown, 2))]
                return choice._replace(faces=(own if thrown else (),))
            if not thrown:
                break
    raise LookupError(subject)


def _stages(subject: Subject) -> Iterator[_Choice]:
    """The scenes for each of its effects in turn, cast for that effect."""
    for effect in sorted(subject.effects, key=lambda each: isinstance(each, Trait)):
        said = words([effect])
        for scene in (each for each in SCENES if each.suits(said)):
            setting = _set(subject, scene, effect)
            rolls = (*scene.faces, *[_REROLL] * scene.force, *[_COVERED] * bool(setting.covered), *_FACES)
            for distance in (setting.distance,) if setting.distance else scene.distances:
                yield _Choice(scene, effect, distance, tuple(dict.fromkeys(rolls)))


def _holder(subject: Subject) -> str:
    at_second_hand = isinstance(subject.row, Commander) or all(
        isinstance(each, Aura) and not each.enemies for each in subject.effects
    )
    return "C" if at_second_hand else "A"


def _set(subject: Subject, scene: Scene, effect: Effect) -> Setting:
    setting, holder = Setting(scene), _holder(subject)
    setting.meet(needs([effect]))
    setting.change(holder)
    setting.figures[holder] = subject.readied(setting.figures[holder])
    if isinstance(effect, Alias):
        setting.change("D", **officer(named=effect.word))
    return setting


def _played(subject: Subject, choice: _Choice) -> Demonstration:
    (scene, effect, distance, [faces]), holder = choice, _holder(subject)
    setting = _set(subject, scene, effect)
    plain = setting.position(distance)
    setting.figures[holder] = subject.given(setting.figures[holder])
    start, results = setting.position(distance), []
    for position in (start, plain):
        take = Take(position, setting.script, faces or _FACES[0], rerolls=scene.force)
        game = take.game
        results.append(Result(tuple(news(position, take, force=scene.force)), game.log, game.position, game.rolls))
    settings = dict(zip(DICE, faces, strict=False)) | {"range": distance}
    return Demonstration(holder, setting.figures, settings, results[0], results[1], start, setting.script)
