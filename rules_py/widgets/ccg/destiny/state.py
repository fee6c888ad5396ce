"""The state of the destiny odds, which is the text of each control, and the question that it asks."""

from __future__ import annotations

from rules_py.calculators.ccg.destiny import MOST_DRAWS
from rules_py.calculators.ccg.reading.decks import LONGEST_LIST, MOST_SETTLED, examined, read_settled
from rules_py.calculators.field import Field
from rules_py.ccg.decks.contents import DeckList, Held
from rules_py.ccg.decks.deck import OPENING_HAND
from rules_py.ccg.decks.naming import written
from rules_py.language import language
from rules_py.ruling import Json
from rules_py.widgets.kit import State

#: Each control is named by the path of its field in a question, so that a message finds its way back to it.
CONTROLS = {
    "goal": "total",
    "deck": "10x0, 14x1, 8x2, 9x3, 8x4, 7x5, 4x6",
    "starting": "",
    "seen": "",
    "draws": "1",
    "at_least": "4",
    "power": "8",
    "opponent.power": "7",
    "opponent.draws": "1",
    "opponent.deck": "10x0, 18x1, 10x2, 8x3, 6x4, 6x5, 2x6",
    "opponent.seen": "",
    "weapon.defense": "3",
    "weapon.bonus": "0",
    "attrition.immunity": "5",
    "attrition.bonus": "0",
    "find.card": "",
    "find.copies": "3",
    "find.hand": str(OPENING_HAND),
    "find.drawn": "0",
    "find.at_least": "1",
}
GOALS = ("total", "battle", "weapon", "attrition", "find")
LISTS = ("deck", "starting", "seen", "opponent.deck", "opponent.seen")


def checked(saved: Field) -> State:
    """A list that cannot be read passes, so that a link or a save opens with it, and the reader can mend it.

    `settled` is as in a question, and `settling` is the name that the reader has chosen to settle next.
    """
    saved.only(*CONTROLS, "settled", "settling")
    state: State = {name: saved[name].text(LONGEST_LIST, blank=True) for name in ("deck", "seen", "draws")}
    state |= {name: saved.get(name, usual).text(LONGEST_LIST, blank=True) for name, usual in CONTROLS.items()}
    state["goal"] = saved["goal"].choice(GOALS)
    settled = saved.get("settled", {}).items(MOST_SETTLED)
    state["settled"] = {name: meaning.text(blank=True) for name, meaning in settled}
    return state | {"settling": saved.get("settling", "").text(blank=True)}


def question_of(state: State) -> dict[str, Json]:
    """What the controls ask."""
    question = {"calculator": "ccg.destiny"} | {name: state[name] for name in ("deck", "seen", "draws")}
    question |= {name: state[name] for name in ("starting", "settled") if state[name]}
    goal = state["goal"]
    part = {name.partition(".")[2]: state[name] for name in CONTROLS if name.startswith(f"{goal}.")}
    if goal == "total":
        return question | {"at_least": state["at_least"].strip() or None}
    if goal == "battle":
        asked = ("power", "draws") if state["opponent.draws"] == "0" else ("power", "draws", "deck", "seen")
        return question | {"power": state["power"], "opponent": {name: state[f"opponent.{name}"] for name in asked}}
    if goal == "find":
        del part["copies" if part["card"] else "card"]
    return question | {goal: part}


def state_of(question: Field) -> State:
    """The controls that ask a question. Of several goals, the page shows the one that the verdict speaks of."""
    state: State = CONTROLS | _controls(question, "") | {"at_least": _typed(question.get("at_least", ""))}
    state["settled"] = {name: _typed(meaning) for name, meaning in question.get("settled", {}).items(MOST_SETTLED)}
    state["starting"] = _starting(question, question)
    for goal in "attrition", "weapon", "find":
        if goal in question:
            given = {f"{goal}.{name}": part for name, part in question[goal].items(len(CONTROLS))}
            state |= {name: _typed(part) for name, part in given.items() if part.value is not None} | {"goal": goal}
    if "opponent" in question:
        opponent = question["opponent"]
        state |= _controls(opponent, "opponent.", draws=int("deck" in opponent)) | {"goal": "battle"}
        state["opponent.seen"] = "\n".join(filter(None, (state["opponent.seen"], _starting(opponent, question))))
    return checked(Field(state))


def lists_of(state: State) -> dict[str, DeckList]:
    """The lists that the question has, with their doubts. Raises `InputError`."""
    settled, lists = read_settled(Field(state["settled"], "settled")), dict[str, DeckList]()
    theirs = state["goal"] == "battle" and state["opponent.draws"] != "0"
    for name in LISTS if theirs else LISTS[:3]:
        within = lists.get("opponent.deck" if "." in name else "deck")
        lists[name] = examined(Field(state[name], name), settled, within)
    return lists


def name_in(held: Held, listed: DeckList) -> str:
    """A name that tells a card from the others of its deck."""
    shared = [each for each in listed.cards if each.name == held.name and each.id != held.id]
    return written(held.card) if held.card and shared else held.name


def line_of(held: Held, listed: DeckList) -> str:
    """Some cards of a deck as a line of another list."""
    if held.card:
        return f"{held.copies}x {name_in(held, listed)}"
    number = language("en").write(held.destiny or 0, ".")
    return f"{held.copies}x {held.name} ({number})" if held.name else f"{held.copies}x{number}"


def with_line(text: str, line: str) -> str:
    """A line of bare numbers grows; anything else gets a line of its own."""
    text = text.rstrip()
    if not text:
        return line
    return text + ("\n" if set(text + line) - set("0123456789x.,; ") else " ") + line


def marked_starting(listed: DeckList) -> str:
    """The cards that a list marks as starting, as a list of their own."""
    return "\n".join(line_of(held, listed) for held in listed.starting)


def _starting(player: Field, question: Field) -> str:
    if player.get("starting").value is True:
        return marked_starting(examined(player.get("deck", ""), read_settled(question.get("settled", {}))))
    return _typed(player.get("starting", ""))


def _controls(player: Field, prefix: str, draws: int = 1) -> dict[str, str]:
    """One player's part of a question, as it would be typed."""
    typed = {name: _typed(player.get(name, "")) for name in ("deck", "seen", "power")}
    typed["draws"] = str(player.get("draws", draws).integer(0, MOST_DRAWS))
    return {prefix + name: text for name, text in typed.items() if text or name != "power"}


def _typed(field: Field) -> str:
    if isinstance(field.value, dict):
        return ", ".join(f"{copies}x{number}".replace(",", ".") for number, copies in field.value.items())
    if isinstance(field.value, list):
        return ", ".join(str(number).replace(",", ".") for number in field.value)
    return "" if field.value is None else str(field.value)
