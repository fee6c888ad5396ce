"""One game's path of lessons, with those that are done ticked: `[[widget learning_path game=minis]]`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import groupby

from rules_py.markup import Markup, join, tag
from rules_py.play.path import GAMES, PATH, Lesson
from rules_py.widgets import progress
from rules_py.widgets.kit import Event, Screen, State, Store, Widget


class LearningPath(Widget):
    """It only reads the stores, and is shown anew whenever they change."""

    stores = progress.STORES
    resumes = True

    def start(self, options: Mapping[str, str]) -> State:
        return {"game": options["game"]}

    def update(self, state: State, event: Event, store: Store) -> State:
        return state

    def view(self, state: State, screen: Screen) -> Markup:
        # The controls under the paths tell of a damaged store, once for the page.
        made = progress.overall(Store(screen.store.texts))
        lessons = [lesson for lesson in PATH if lesson.game == state["game"]]
        to_do = [lesson for lesson in lessons if not made.count(lesson.kind)]
        screen.result = {"done": len(lessons) - len(to_do), "of": len(lessons)}
        stages = [
            _stage(stage, list(group), to_do, screen) for stage, group in groupby(lessons, lambda each: each.stage)
        ]
        return join(_summary(lessons, to_do, screen), stages)


def _summary(lessons: Sequence[Lesson], to_do: Sequence[Lesson], screen: Screen) -> Markup:
    say, done = screen.say, len(lessons) - len(to_do)
    tally = tag("span", say("path.tally", done=done, count=len(lessons)), id=f"{screen.id}-tally")
    bar = tag("progress", value=done, max=len(lessons), aria_labelledby=f"{screen.id}-tally")
    if to_do:
        label = say("path.continue" if done else "path.start", lesson=_title(to_do[0], screen))
        onward = tag("a", label, href=f"page:{to_do[0].address}", class_="h-button h-button--primary")
    else:
        onward = tag("strong", say("path.complete"))
    return tag("div", tag("p", tally, bar), onward, class_="h-path__summary")


def _stage(stage: str, lessons: Sequence[Lesson], to_do: Sequence[Lesson], screen: Screen) -> Markup:
    items = []
    for lesson in lessons:
        done = lesson not in to_do
        link = tag(
            "a",
            tag("span", "✓" if done else None, aria_hidden="true"),
            _title(lesson, screen),
            tag("span", f" ({screen.say('path.done')})", class_="h-unseen") if done else None,
            href=f"page:{lesson.address}",
            aria_current="step" if lesson in to_do[:1] else None,
        )
        items.append(tag("li", link, data_done=done, data_lesson=lesson.kind))
    title = tag("p", screen.say(f"path.stage.{stage}"), id=f"{screen.id}-{stage}", class_="h-heading")
    return tag("div", title, tag("ol", items, aria_labelledby=f"{screen.id}-{stage}"), class_="h-path__stage")


def _title(lesson: Lesson, screen: Screen) -> str:
    return screen.say(f"path.{lesson.kind}" if lesson in GAMES else f"exercise.{lesson.kind}")


WIDGET = LearningPath()
