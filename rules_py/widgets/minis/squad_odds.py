"""The table of one squad against another: what each figure can expect against each enemy."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction

from rules_py.calculators.field import QUESTION_BYTES, Field
from rules_py.markup import Markup, join, tag
from rules_py.minis import Figure, Odds, read_squad
from rules_py.minis.cards.figures import unapplied
from rules_py.minis.cards.in_force import effects_of
from rules_py.minis.rounds.volleys import volley
from rules_py.ruling import Json, Phrase, Step
from rules_py.widgets.kit import Event, Screen, State, Store, Widget
from rules_py.widgets.minis import scenes
from rules_py.widgets.minis.stat_cards import card_data, read_own_cards

_LISTS = ("attackers", "targets")
_FLAGS = ("cover", "adjacent", "waiting")
#: What a cell can show: a field of `Odds`, and how it is written.
_MEASURES = {"hit": "%", "defeat": "%", "mean_damage": "."}
_MOST_CARDS = 60
_SHADES = 4


class SquadOdds(Widget):
    """Its state is its link: two lists as they were typed, the reader's own cards, and what the cells show."""

    def start(self, options: Mapping[str, str]) -> State:
        return _read(Field(scenes.SQUAD_ODDS))

    def update(self, state: State, event: Event, store: Store) -> State:
        swapped = state["swapped"] != (event.act == "swap")
        typed = {name: event.fields[name].value for name in (*_LISTS, *_FLAGS, "measure")}
        state = _read(Field(typed | {"cards": state["cards"], "swapped": swapped}))
        for key in _LISTS:
            _listed(state, key)
        return state

    def subject(self, state: State, act: str) -> Json:
        return state["swapped"] if act == "swap" else None

    def view(self, state: State, screen: Screen) -> Markup:
        say = screen.say
        table = screen.attempt(lambda: _table(state, screen))
        roles = zip(_LISTS, _in_order(state), strict=True)
        lists = [screen.text_area(key, say(f"odds.versus.{role}"), state[key], rows=5) for key, role in roles]
        measures = {key: say(f"odds.versus.{key}") for key in _MEASURES}
        buttons = (
            screen.button(say("odds.versus.show"), "change", kind="primary"),
            screen.button(say("odds.swap"), "swap"),
        )
        return join(
            tag("div", lists, class_="h-columns"),
            tag(
                "div", [screen.checkbox(key, say(f"odds.{key}"), state[key]) for key in _FLAGS], class_="h-odds__flags"
            ),
            tag(
                "div", screen.select("measure", say("odds.versus.measure"), state["measure"], measures), class_="h-row"
            ),
            tag("div", buttons, screen.share(), class_="h-row"),
            table,
        )

    def question(self, state: State) -> Json:
        return state

    def open(self, state: State, question: Field) -> State:
        return _read(question)


def _read(given: Field) -> State:
    """A list that cannot be read passes, so that a link opens with it, and the reader can mend it."""
    given.only(*_LISTS, *_FLAGS, "swapped", "measure", "cards")
    return {
        **{key: given[key].text(QUESTION_BYTES, blank=True) for key in _LISTS},
        **{key: given.get(key, False).boolean() for key in (*_FLAGS, "swapped")},
        "measure": given.get("measure", "hit").choice(tuple(_MEASURES)),
        "cards": [card_data(each) for each in read_own_cards(given.get("cards", []))],
    }


def _in_order(state: State) -> tuple[str, ...]:
    """The attacking list, then the other. Swapping sides leaves each text in its control."""
    return _LISTS[::-1] if state["swapped"] else _LISTS


def _listed(state: State, key: str) -> tuple[list[Figure], list[Step]]:
    """The different cards of one list, and how its names were read."""
    text = Field(state[key], key)
    with text.blamed():
        squad = read_squad(state[key], own_cards=read_own_cards(Field(state["cards"])))
    if len(squad.figures) > _MOST_CARDS:
        raise text.error("input.many", count=len(squad.figures), limit=_MOST_CARDS)
    return [each.card for each in squad.figures], [step for step in squad.steps if step.rule == "minis.squad.list"]


def _turn(attacker: Figure, target: Figure, state: State) -> Odds:
    """The odds of one turn in which the attacker stands still."""
    adjacent = state["adjacent"] or not effects_of(attacker).shoots
    return volley(attacker, target, cover=state["cover"], adjacent=adjacent, target_activated=not state["waiting"])


def _table(state: State, screen: Screen) -> Markup:
    say, measure = screen.say, state["measure"]
    (attackers, first_notes), (targets, second_notes) = (_listed(state, key) for key in _in_order(state))
    turns = [[_turn(attacker, target, state) for target in targets] for attacker in attackers]
    values = [[getattr(each, measure) for each in row] for row in turns]
    highest = max(map(max, values)) if measure == "mean_damage" else 1
    rows = [
        tag(
            "tr",
            tag("th", attacker.name, scope="row"),
            [_cell(each, highest, _MEASURES[measure], screen) for each in row],
        )
        for attacker, row in zip(attackers, values, strict=True)
    ]
    headings = (
        tag("th", say("odds.versus.corner"), scope="col"),
        [tag("th", each.name, scope="col") for each in targets],
    )
    screen.announcement = title = say(f"odds.versus.{measure}")
    screen.result = {"table": [[str(each) for each in row] for row in values]}
    table = tag("table", tag("thead", tag("tr", headings)), tag("tbody", rows), class_="h-table h-versus h-result")
    steps = [Step("minis.attack.odds:table"), *first_notes, *second_notes, *_left_aside(turns)]
    return join(tag("div", table, class_="h-scroll", tabindex=0, role="group", aria_label=title), screen.steps(steps))


def _cell(value: Fraction, highest: Fraction | int, style: str, screen: Screen) -> Markup:
    return tag("td", screen.say.write(value, style), data_shade=round(_SHADES * value / (highest or 1)))


def _left_aside(turns: Sequence[Sequence[Odds]]) -> list[Step]:
    """For each figure, the abilities that no cell took into account."""
    applied: dict[tuple[str, Figure], set[str]] = {}
    for each in (each for row in turns for each in row):
        for role, card in (("attacker", each.matchup.attacker), ("target", each.matchup.target)):
            names = applied.setdefault((role, card), set())
            names.update(name for owner, name in each.matchup.applied if owner == role)
    return [
        step
        for (role, card), names in sorted(applied.items(), key=lambda entry: entry[0][0])
        for step in unapplied(card, names, Phrase(f"odds.versus.as_{role}", name=card.name))
    ]


WIDGET = SquadOdds()
