"""The controls of the odds calculator's situation: only those that can change this attack."""

from __future__ import annotations

from rules_py.calculators.field import Field
from rules_py.markup import Markup, tag
from rules_py.minis.combat.matchups import Matchup
from rules_py.minis.effects.facts import ADJACENT, HAS_MOVED, MOVES, OWN_TURN
from rules_py.minis.effects.terms import Act
from rules_py.minis.rounds.volleys import attacks_made
from rules_py.widgets.kit import Screen, State
from rules_py.widgets.kit.screen import capitalised
from rules_py.widgets.minis.odds import facts, form


def situation(state: State, terms: Matchup, screen: Screen) -> Markup:
    """A control that holds something is always shown, so that it can be cleared."""
    say, asking = screen.say, facts.questions(state)
    shown = {*_usual(terms), *asking, *(key for key in (*form.FLAGS, *form.COUNTS) if state[key])} - {"after_hit"}
    counts = [screen.number_input("attacks", say("odds.attacks"), state["attacks"] or attacks_made(terms))]
    counts += [screen.number_input(key, say(f"odds.{key}"), state[key]) for key in form.COUNTS if key in shown]
    flags = [screen.checkbox(key, say(f"odds.{key}"), state[key]) for key in form.FLAGS if key in shown]
    for name, question in asking.items():
        if name not in state:
            words, given = say(question.words), facts.answer(Field(state["facts"]), question)
            label = capitalised(words)
            if question.value is None:
                counts.append(screen.number_input(name, label, given))
            else:
                flags.append(screen.checkbox(name, label, bool(given)))
    return tag("div", tag("div", counts, class_="h-odds__counts"), tag("div", flags, class_="h-odds__flags"))


def _usual(terms: Matchup) -> list[str]:
    """Those that `asked` leaves to its caller, and those that may change the number of attacks."""
    mine = terms.effects[0]
    matters = {
        "rerolls": True,
        "helpers": not mine.forbids(Act.COMBINE_FIRE),
        "cover": mine.shoots,
        "adjacent": mine.shoots and mine.about(ADJACENT),
        "waiting": mine.about(Act.POUNCE),
        "moved": mine.about(MOVES, HAS_MOVED),
        "opportunity": mine.about(OWN_TURN),
    }
    return [key for key, does in matters.items() if does]
