"""The destiny calculator: a deck, the cards seen, and the odds of a draw or of a battle."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction

from rules_py.calculators.ccg.destiny import LONGEST_LIST, MOST_DRAWS, answer
from rules_py.calculators.field import Field, decode
from rules_py.ccg.decks.deck import Deck
from rules_py.ccg.decks.destiny import DestinyOdds
from rules_py.language import language
from rules_py.markup import Markup, join, tag
from rules_py.pictures.ccg.destiny import draw
from rules_py.ruling import InputError, Json
from rules_py.widgets.kit import Event, Screen, State, Store, Widget

#: Each control is named by the path of its field in a question, so that a message finds its way back to it.
_START = {
    "goal": "total",
    "deck": "10x0, 14x1, 8x2, 9x3, 8x4, 7x5, 4x6",
    "seen": "",
    "draws": "1",
    "at_least": "4",
    "power": "8",
    "opponent.power": "7",
    "opponent.draws": "1",
    "opponent.deck": "10x0, 18x1, 10x2, 8x3, 6x4, 6x5, 2x6",
    "opponent.seen": "",
}
_GOALS = ("total", "battle")
_LISTS = ("deck", "seen", "opponent.deck", "opponent.seen")


class Destiny(Widget):
    """The state is the text of each control."""

    stores = ("destiny",)
    shelf = "destiny"
    resumes = True

    def start(self, options: Mapping[str, str]) -> State:
        return dict(_START)

    def update(self, state: State, event: Event, store: Store) -> State:
        state |= {name: event.fields[name].value for name in _START if name in event.fields}
        if event.act == "see":
            number = Field(event.value, "seen").text()
            state["seen"] = _with_card(Field(state["seen"], "seen").text(LONGEST_LIST, blank=True), number)
        elif event.act == "forget":
            state["seen"] = ""
        elif event.act == "open":
            state |= {"deck": decode(event.file), "seen": ""}
        state = _checked(Field(state))
        with Field(None, "file" if event.act == "open" else "").blamed():
            answer(Field(self.question(state)))
        return state

    def resume(self, state: State, store: Store) -> State:
        return store.load("destiny", _checked) or state

    def save(self, state: State, store: Store) -> None:
        store.save("destiny", state)

    def position(self, state: State) -> Json:
        return state

    def subject(self, state: State, act: str) -> Json:
        return state["deck"] if act in ("see", "forget") else None

    def starts_anew(self, before: State, after: State, event: Event) -> bool:
        """A file is another deck, and so is a list pasted over most of the lines of one."""
        lines = set(before["deck"].splitlines())
        gone = lines.difference(after["deck"].splitlines())
        return event.act == "open" or (event.act == "change" and len(gone) > max(len(lines) // 2, 1))

    def question(self, state: State) -> Json:
        question = {"calculator": "ccg.destiny"} | {name: state[name] for name in ("deck", "seen", "draws")}
        if state["goal"] == "total":
            return question | {"at_least": state["at_least"].strip() or None}
        asked = ("power", "draws") if state["opponent.draws"] == "0" else ("power", "draws", "deck", "seen")
        return question | {"power": state["power"], "opponent": {name: state[f"opponent.{name}"] for name in asked}}

    def open(self, state: State, question: Field) -> State:
        try:
            answer(question)
        except InputError as error:
            if error.field not in _LISTS:
                raise
        opened = _START | _controls(question, "") | {"at_least": _typed(question.get("at_least", ""))}
        if "opponent" in question:
            opponent = question["opponent"]
            opened |= _controls(opponent, "opponent.", draws=int("deck" in opponent)) | {"goal": "battle"}
        return _checked(Field(opened))

    def view(self, state: State, screen: Screen) -> Markup:
        odds = screen.attempt(lambda: answer(Field(self.question(state))))
        form = tag("div", _your_cards(state, odds, screen), _goal(state, screen), class_="h-stack")
        if odds is None:
            return tag("div", tag("div", form, class_="h-columns"), class_="h-stack h-destiny")
        tools = tag("div", screen.undo(), screen.share(), screen.print_button(), class_="h-row h-no-print")
        screen.result = odds.result
        chart = tag("div", draw(odds, screen.say), class_="h-result")
        shown = screen.verdict(odds.verdict), chart, screen.steps(odds.steps), tools
        columns = tag("div", form, tag("div", shown, class_="h-stack"), class_="h-columns")
        return tag("div", columns, _chances(odds.unseen, odds.draws, screen), class_="h-stack h-destiny")


def _checked(saved: Field) -> State:
    """A list that cannot be read passes, so that a link or a save opens with it, and the reader can mend it."""
    state = {name: saved.only(*_START)[name].text(LONGEST_LIST, blank=True) for name in _START}
    state["goal"] = saved["goal"].choice(_GOALS)
    return state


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
    return str(field.value)


def _with_card(seen: str, number: str) -> str:
    """A line of bare numbers grows; after anything else, the card gets a line of its own."""
    seen = seen.rstrip()
    if not seen:
        return number
    return seen + ("\n" if "\n" in seen or set(seen) - set("0123456789x.,; ") else " ") + number


def _your_cards(state: State, odds: DestinyOdds | None, screen: Screen) -> Markup:
    say = screen.say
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
    return tag(
        "div",
        screen.text_area("deck", say("destiny.form.deck"), state["deck"], rows=3),
        tag("p", say("destiny.form.deck.hint"), class_="h-hint"),
        screen.text_area("seen", say("destiny.form.seen"), state["seen"], rows=2),
        tag("p", say("destiny.form.left", count=odds.cards) if odds else None, class_="h-hint", id=f"{screen.id}-left"),
        tag("div", left, class_="h-destiny__left", role="group", aria_labelledby=f"{screen.id}-left"),
        tag(
            "div",
            screen.button(say("destiny.form.forget"), "forget"),
            screen.file_input("file", say("destiny.form.open"), "open", ".txt,.csv,.tsv,text/plain,text/csv"),
            class_="h-row h-no-print",
        ),
        class_="h-panel h-stack",
    )


def _goal(state: State, screen: Screen) -> Markup:
    say = screen.say
    goals = {"total": say("destiny.form.goal.total"), "battle": say("destiny.form.goal.battle")}
    draws = {"0": say("destiny.form.draws.none")} | {str(count): str(count) for count in range(1, MOST_DRAWS + 1)}
    your_draws = screen.select("draws", say("destiny.form.draws"), state["draws"], draws)
    parts = [screen.select("goal", say("destiny.form.goal"), state["goal"], goals)]
    if state["goal"] == "total":
        needed = screen.number_input("at_least", say("destiny.form.needed"), state["at_least"])
        return tag("div", parts, tag("div", needed, your_draws, class_="h-row"), class_="h-panel h-stack")
    power = screen.number_input("power", say("destiny.form.power"), state["power"])
    their_power = screen.number_input("opponent.power", say("destiny.form.their.power"), state["opponent.power"])
    their_draws = screen.select("opponent.draws", say("destiny.form.their.draws"), state["opponent.draws"], draws)
    parts += [tag("div", power, your_draws, class_="h-row"), tag("div", their_power, their_draws, class_="h-row")]
    if str(screen.typed.get("opponent.draws", state["opponent.draws"])) != "0":
        parts.append(screen.text_area("opponent.deck", say("destiny.form.their.deck"), state["opponent.deck"], rows=2))
        parts.append(screen.text_area("opponent.seen", say("destiny.form.their.seen"), state["opponent.seen"], rows=1))
    return tag("div", parts, class_="h-panel h-stack")


def _chances(unseen: Deck, draws: int, screen: Screen) -> Markup | None:
    """The chance of each whole total or more: in one draw, in two, and in as many as were asked for."""
    say = screen.say
    columns = {count: unseen.totals(count) for count in sorted({1, 2, draws}) if 0 < count <= unseen.size}
    if not columns:
        return None
    heads = [say("destiny.table.total"), *(say("destiny.table.draws", count=count) for count in columns)]
    rows = [
        tag("tr", tag("th", needed, scope="row"), [_chance(totals, needed, screen) for totals in columns.values()])
        for needed in range(1, int(max(columns[max(columns)])) + 1)
    ]
    table = tag(
        "table",
        tag("caption", say("destiny.table.title")),
        tag("thead", tag("tr", [tag("th", head, scope="col") for head in heads])),
        tag("tbody", rows),
        class_="h-table h-destiny__chances h-result",
    )
    return table if rows else None


def _chance(totals: Mapping[Fraction, Fraction], needed: int, screen: Screen) -> Markup:
    chance = sum((each for total, each in totals.items() if total >= needed), Fraction())
    return tag("td", screen.say.write(chance, "%"), title=str(chance), style=f"--h-share:{round(chance * 100)}%")


WIDGET = Destiny()
