"""The controls of the destiny odds. All that a list of bare numbers does not need is folded away, or absent."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from rules_py.calculators.ccg.destiny import MOST_DRAWS
from rules_py.ccg.decks.contents import DeckList
from rules_py.ccg.decks.deck import OPENING_HAND
from rules_py.ccg.decks.destiny import DestinyOdds
from rules_py.language import language
from rules_py.markup import Content, Markup, join, tag
from rules_py.ruling import Phrase, Step
from rules_py.widgets.ccg.destiny import cards, doubts
from rules_py.widgets.ccg.destiny.state import GOALS, LISTS, marked_starting, name_in
from rules_py.widgets.kit import Screen, State

_FILES = ".txt,.xml,.htd,.csv,.tsv,text/plain,text/csv,text/xml"
#: The notes that a list in sections always has. From so many on, they are folded.
_ROUTINE, _MANY = ("lists.note.heading", "lists.note.title"), 3


def your_cards(state: State, lists: Mapping[str, DeckList], odds: DestinyOdds | None, screen: Screen) -> Markup:
    """The deck, and the cards that are out of it."""
    say, listed = screen.say, lists.get("deck")
    left = [
        screen.button(
            join(tag("b", say.write(number, ".")), tag("small", f"×{count}")),
            "see",
            language("en").write(number, "."),
            id=f"{screen.id}-see-{number}",
            data_repeats=True,
            aria_label=say("destiny.form.see", number=number, count=count),
        )
        for number, count in (odds.unseen.copies if odds else ())
    ]
    exportable = listed and not listed.unsettled and any(held.id for held in listed.cards)
    files = (
        screen.file_input("file", say("destiny.form.open"), "open", _FILES),
        screen.download(say("destiny.form.export"), "gemp") if exportable else None,
    )
    return tag(
        "div",
        screen.text_area("deck", say("destiny.form.deck"), state["deck"], rows=3),
        doubts.panel(state, lists, LISTS[:3], screen),
        tag("p", say("destiny.form.deck.hint"), class_="h-hint"),
        tag("div", files, class_="h-row h-no-print"),
        cards.makeup(listed, screen) if listed else None,
        screen.text_area("seen", say("destiny.form.seen"), state["seen"], rows=2),
        tag("p", say("destiny.form.left", count=odds.cards) if odds else None, class_="h-hint", id=f"{screen.id}-left"),
        tag("div", left, class_="h-destiny__left", role="group", aria_labelledby=f"{screen.id}-left"),
        tag("div", screen.button(say("destiny.form.forget"), "forget"), class_="h-row h-no-print"),
        tag("div", _folds(state, lists, screen)),
        class_="h-panel h-stack",
    )


def goal(state: State, lists: Mapping[str, DeckList], screen: Screen) -> Markup:
    """What the reader wants the chance of."""
    say, chosen = screen.say, state["goal"]

    def number(name: str, label: str, **attributes: object) -> Markup:
        return screen.number_input(name, say(f"destiny.form.{label}"), state[name], **attributes)

    draws = {"0": say("destiny.form.draws.none")} | {str(count): str(count) for count in range(1, MOST_DRAWS + 1)}
    your_draws = screen.select("draws", say("destiny.form.draws"), state["draws"], draws)
    goals = {each: say(f"destiny.form.goal.{each}") for each in GOALS}
    parts: list[Content] = [screen.select("goal", say("destiny.form.goal"), chosen, goals)]
    if chosen == "total":
        parts.append(_row(number("at_least", "needed"), your_draws))
    elif chosen in ("weapon", "attrition"):
        hurdle = "defense" if chosen == "weapon" else "immunity"
        bonus = number(f"{chosen}.bonus", "bonus", inputmode="text")
        parts.append(_row(number(f"{chosen}.{hurdle}", hurdle), bonus, your_draws))
    elif chosen == "find":
        names = {"": say("destiny.form.find.any")} | (findable(lists["deck"]) if lists else {})
        names.setdefault(state["find.card"], state["find.card"])
        hands = {
            str(OPENING_HAND): say("destiny.form.find.opening", size=OPENING_HAND),
            "0": say("destiny.form.find.now"),
        }
        hands.setdefault(state["find.hand"], state["find.hand"])
        card = screen.select("find.card", say("destiny.form.find.card"), state["find.card"], names)
        copies = None if state["find.card"] else number("find.copies", "find.copies")
        hand = screen.select("find.hand", say("destiny.form.find.hand"), state["find.hand"], hands)
        parts += [card if len(names) > 1 else None, _row(copies, number("find.at_least", "find.at_least"))]
        parts.append(_row(hand, number("find.drawn", "find.drawn")))
    else:
        their_draws = screen.select("opponent.draws", say("destiny.form.their.draws"), state["opponent.draws"], draws)
        parts += [
            _row(number("power", "power"), your_draws),
            _row(number("opponent.power", "their.power"), their_draws),
        ]
        if str(screen.typed.get("opponent.draws", state["opponent.draws"])) != "0":
            parts += [
                screen.text_area("opponent.deck", say("destiny.form.their.deck"), state["opponent.deck"], rows=2),
                screen.text_area("opponent.seen", say("destiny.form.their.seen"), state["opponent.seen"], rows=1),
                doubts.panel(state, lists, LISTS[3:], screen),
            ]
    return tag("div", parts, class_="h-panel h-stack")


def findable(listed: DeckList) -> dict[str, str]:
    """The cards of a deck that can be drawn, by the name that a question gives them."""
    names = sorted({name_in(held, listed) for held in listed.cards if held.name and held.drawable}, key=str.casefold)
    return {name: name for name in names}


def steps(told: Sequence[Step], screen: Screen) -> Markup:
    """The reasons, with the lines that were only headings folded under them."""
    routine = [
        step for step in told if any(isinstance(part, Phrase) and part.key in _ROUTINE for _, part in step.values)
    ]
    if len(routine) < _MANY:
        return screen.steps(told)
    fold = _folded(screen.say("destiny.form.headings", count=len(routine)), screen.steps(routine), "headings", screen)
    return join(screen.steps([step for step in told if step not in routine]), fold)


def _folds(state: State, lists: Mapping[str, DeckList], screen: Screen) -> list[Markup | None]:
    say, listed = screen.say, lists.get("deck")
    out = lists["starting"].deck.size if lists else 0
    marked = listed.makeup.starting if listed and state["starting"] != marked_starting(listed) else 0
    faulty = screen.problem is not None and screen.problem.field == "starting"
    starting = (
        screen.text_area("starting", say("destiny.form.starting.list"), state["starting"], rows=2),
        _row(screen.button(say("destiny.form.starting.marked", count=marked), "start.marked")) if marked else None,
    )
    title = say("destiny.form.starting.out", count=out) if out else say("destiny.form.starting")
    table = cards.table(lists, screen) if lists else None
    guesses = doubts.guesses(state, lists, screen)
    return [
        _folded(title, starting, "starting-fold", screen, open=faulty or bool(marked and not out)),
        table and _folded(say("destiny.form.cards"), table, "cards", screen),
        guesses and _folded(say("destiny.doubt.guesses"), guesses, "guesses", screen),
    ]


def _folded(title: str, content: Content, name: str, screen: Screen, *, open: bool = False) -> Markup:
    return tag(
        "details", tag("summary", title), tag("div", content, class_="h-stack"), id=f"{screen.id}-{name}", open=open
    )


def _row(*controls: Content) -> Markup:
    return tag("div", controls, class_="h-row")
