"""An exercise on the page: the question, its scene, the answers, and then what the rules say."""

from __future__ import annotations

from rules_py.markup import Content, Markup, join, tag
from rules_py.pictures import draw
from rules_py.play.exercises import Exercise, Marking
from rules_py.play.path import GAMES, LESSONS, following
from rules_py.ruling import Phrase
from rules_py.widgets.kit import Screen, State
from rules_py.widgets.progress import Progress

_LONG_LABEL = 10


def shown(asked: Exercise, state: State, screen: Screen, *, is_open: bool) -> Markup:
    """`is_open` says whether an answer may still be given."""
    say, answer = screen.say, state["answer"]
    marking = None if answer is None else asked.judge(answer)
    question = [say(phrase) for phrase in (*asked.given, asked.prompt)]
    screen.announcement = " ".join(question) if state["tell"] == "question" else ""
    screen.result = {"kind": state["kind"], "seed": state["seed"], "right": marking and marking.right}
    prompt = tag(
        "p",
        [f"{sentence} " for sentence in question[:-1]],
        tag("strong", question[-1]),
        id=f"{screen.id}-question",
        tabindex=-1,
        data_focus=state["tell"] == "question" and not asked.on_map,
        class_="h-exercise__question",
    )
    work = (
        None if asked.on_map else _answers(asked, answer, screen, is_open=is_open),
        marking and _marking(asked, marking, state, screen),
        _next(state, screen, marking, is_open=is_open),
    )
    scene = _scene(asked, marking, screen)
    columns = scene and tag("div", scene, class_="h-answer__picture h-stack"), tag("div", work, class_="h-stack")
    return join(_head(state["kind"], screen), prompt, tag("div", columns, class_="h-answer"))


def _head(kind: str, screen: Screen) -> Markup:
    say, solved = screen.say, Progress.load(screen.store).count(kind)
    tally = say("exercise.solved", count=solved)
    chip = tag("span", f"✓ {solved}", role="img", aria_label=tally, title=tally, class_="h-chip", hidden=not solved)
    return tag(
        "p",
        tag("span", say("exercise.label"), class_="h-exercise__label"),
        tag("span", say(f"exercise.{kind}"), class_="h-example__title"),
        chip,
        class_="h-exercise__head",
        data_lesson=kind,
        data_tally=say.pattern("exercise.solved"),
    )


def _scene(asked: Exercise, marking: Marking | None, screen: Screen) -> Content:
    """Each game's pictures are imported when they are needed, so that a reader waits only for one game."""
    if asked.table:
        from rules_py.widgets.exercise.tables import table

        return table(asked, marking, screen.say)
    from rules_py.widgets.exercise.maps import battle_map, stat_card

    if asked.position:
        return battle_map(asked, marking, screen)
    return [stat_card(card, screen.say) for card in asked.figures]


def _answers(asked: Exercise, chosen: str | None, screen: Screen, *, is_open: bool) -> Markup:
    labels = {key: screen.say(label) if isinstance(label, Phrase) else label for key, label in asked.answers.items()}
    buttons = []
    for key, label in labels.items():
        told = key == chosen or (not is_open and key == asked.solution)
        tone = ("yes" if asked.judge(key).right else "no") if told else None
        sign = tone and tag("span", "✓" if tone == "yes" else "✕", aria_hidden="true")
        meaning = tone and tag("span", f" ({screen.say(f'exercise.answer.{tone}')})", class_="h-unseen")
        disabled = None if is_open else "true"
        buttons.append(screen.button([sign, label, meaning], "answer", key, data_tone=tone, aria_disabled=disabled))
    long = max(map(len, labels.values())) > _LONG_LABEL
    layout = "h-exercise__answers h-exercise__answers--long" if long else "h-exercise__answers"
    return tag("div", buttons, role="group", aria_labelledby=f"{screen.id}-question", class_=layout)


def _marking(asked: Exercise, marking: Marking, state: State, screen: Screen) -> Markup:
    """Right or wrong, the rule that was missed, and the ruling with that rule's steps picked out."""
    say, ruling = screen.say, marking.ruling
    key = "exercise.helped" if state["helped"] else "exercise.right" if marking.right else "exercise.wrong"
    verdict = screen.verdict(Phrase(key, ruling=ruling.verdict), None if state["helped"] else marking.right)
    deciding = [say(step) for step in ruling.steps if step.rule == marking.missed]
    screen.announcement = " ".join([screen.announcement, *deciding])
    steps = [
        tag(
            "li", tag("mark", say(step)) if step.rule == marking.missed else say(step), " ", screen.rule_link(step.rule)
        )
        for step in ruling.steps
    ]
    missed = marking.missed and tag(
        "p", say("exercise.missed"), " ", screen.rule_link(marking.missed), data_missed=True
    )
    picture = None if asked.table or asked.position or asked.figures else draw(ruling, say)
    return tag(
        "div",
        verdict,
        missed,
        picture and tag("div", picture, class_="h-exercise__picture"),
        tag("ol", steps, class_="h-steps"),
        class_="h-exercise__marking",
    )


def _next(state: State, screen: Screen, marking: Marking | None, *, is_open: bool) -> Markup:
    say = screen.say
    solved = marking is not None and marking.right and not state["helped"]
    kind = "quiet" if is_open else "" if solved else "primary"
    buttons: list[Content] = [screen.button(say("exercise.another"), "another", kind=kind, id=f"{screen.id}-another")]
    if is_open and marking:
        buttons[:0] = screen.button(say("exercise.again"), "again"), screen.button(say("exercise.solve"), "solve")
    lesson = LESSONS[state["kind"]]
    step = following(lesson)
    if solved and not (step and step.address == lesson.address):  # a section's second exercise is just below
        key = "exercise.to_path" if step is None else "exercise.to_game" if step in GAMES else "exercise.to_lesson"
        address = step.address if step else "learn/"
        buttons.append(tag("a", say(key), href=f"page:{address}", class_="h-button h-button--primary"))
    return tag("div", buttons, class_="h-row h-exercise__next")
