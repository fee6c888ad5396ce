"""The one live example of the A to Z, which the page carries to whichever entry the reader opens."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from rules_py.calculators.field import Field
from rules_py.language import Language
from rules_py.markup import Content, Markup, join, tag
from rules_py.minis import Figure, Position
from rules_py.minis.cards.in_force import commander_row
from rules_py.minis.effects.details import COMMANDER_EFFECT
from rules_py.minis.effects.wording import sentence
from rules_py.pictures import battle
from rules_py.play.demonstrations import BOUNDS, DICE, demonstration
from rules_py.play.demonstrations.cues import Cue, Verb
from rules_py.play.demonstrations.scenes import PLAIN
from rules_py.play.demonstrations.subjects import KINDS, Demonstration, Result, Subject
from rules_py.play.skirmish.game import Entry
from rules_py.ruling import InputError, Json, Phrase
from rules_py.widgets.kit import Event, Screen, State, Store, Widget
from rules_py.widgets.minis.skirmish.log import die


class AbilityExample(Widget):
    """Its state is the `subject` on show, if any, and the settings that the reader has `changed`."""

    gestures = ("abilities",)

    def start(self, options: Mapping[str, str]) -> State:
        return {"subject": options["show"].split(":", 1) if "show" in options else None, "changed": {}}

    def update(self, state: State, event: Event, store: Store) -> State:
        if event.act == "show":
            kind, _, name = Field(event.value, "subject").text().partition(":")
            state = {"subject": [Field(kind, "subject").choice(KINDS), name], "changed": {}}
        elif state["subject"]:
            usual = demonstration(Subject(*state["subject"])).settings
            state["changed"] = {name: event.fields.get(name, usual[name]).integer(*BOUNDS[name]) for name in usual}
        if state["subject"]:
            try:
                demonstration(Subject(*state["subject"]), state["changed"])
            except LookupError:
                raise InputError("subject", Phrase("abilities.example.none")) from None
            except InputError as error:
                if event.act == "show":
                    raise
                raise InputError("range", Phrase("abilities.example.no_room")) from error
        return state

    def subject(self, state: State, act: str) -> Json:
        return None if act == "show" else state["subject"]

    def view(self, state: State, screen: Screen) -> Markup:
        if not state["subject"]:
            return Markup()
        say, subject = screen.say, Subject(*state["subject"])
        shown, whose = demonstration(subject, state["changed"]), ":".join(subject)
        name = Phrase("abilities.example.effect") if subject.kind == "commander" else subject.printed
        sides = {"with": shown.with_it, "without": shown.without}
        moves = any(_squares(each.position) != _squares(shown.start) for each in sides.values())
        screen.result = {"subject": whose, "differs": shown.differs}
        setting = tag("div", _cast(shown, say), _script(shown, say), class_="h-stack")
        controls = [_control(key, value, shown, whose, screen) for key, value in shown.settings.items()]
        titles = {key: say(f"abilities.example.{key}", name=name) for key in sides}
        endings = [_ending(key, titles[key], each, say, pictured=moves) for key, each in sides.items()]
        logs = [_log(key, titles[key], each, screen) for key, each in sides.items()]
        screen.announcement = " ".join(f"{titles[key]}. {_news(each, say)}" for key, each in sides.items())
        return tag(
            "div",
            tag("div", setting, _map(shown.start, say), class_="h-columns") if shown.start else setting,
            tag("div", controls, class_="h-row h-example__controls"),
            tag("div", endings, class_="h-columns"),
            not shown.differs and tag("p", say("abilities.example.same"), class_="h-hint"),
            tag("div", logs, class_="h-columns"),
            class_="h-stack",
            data_shows=whose,
        )


def _squares(position: Position | None) -> object:
    return position and ([each.at for each in position.pieces], position.board)


def _map(position: Position | None, say: Language) -> Content:
    return position is not None and tag(
        "div",
        battle.frame(position.board, battle.described(position, say), battle.tokens(position)),
        class_="h-abilities__map h-result",
    )


def _name(shown: Demonstration, id: str) -> str:
    return shown.start.name(shown.start.piece(id)) if shown.start else shown.figures[id].name


def _cast(shown: Demonstration, say: Language) -> Markup:
    """Who is there, and what is particular about each."""
    lines = []
    for id, each in sorted(shown.figures.items(), key=lambda item: (item[0] != shown.holder, item[0])):
        piece = shown.start and shown.start.piece(id)
        traits: list[Phrase | str] = []
        if id != shown.holder:
            traits.append(Phrase("abilities.cast.enemy" if piece and piece.side != "A" else "abilities.cast.ally"))
        traits += [
            *_traits(each, held=id == shown.holder),
            *[Phrase("abilities.cast.activated")] * bool(piece and piece.activated),
        ]
        lines.append(tag("li", tag("b", _name(shown, id)), " — ", ", ".join(map(say.write, traits))))
    numbers = {key: getattr(PLAIN, key) for key in ("hp", "defense", "attack", "damage", "cost")}
    plain = say("abilities.cast.plain" if shown.start else "abilities.cast.cost", **numbers)
    return tag("div", tag("ul", lines, class_="h-abilities__cast"), tag("p", plain, class_="h-hint"))


def _traits(card: Figure, *, held: bool) -> Iterator[Phrase | str]:
    yield from (*card.abilities, *card.powers)
    for detail in card.details:
        if detail.ability != COMMANDER_EFFECT and (row := card.rows[detail.ability]):
            yield Phrase("abilities.cast.detail", effect=sentence(row.effects))
    if held and card.id:
        yield Phrase("abilities.cast.leader")  # the entry has just told his effect
    elif row := commander_row(card):
        yield Phrase("abilities.cast.commander", effect=sentence(row.effects))
    for key in ("faction", "force", "hp", "attack", "damage", "cost"):
        if (value := getattr(card, key)) != getattr(PLAIN, key):
            yield Phrase(f"abilities.cast.own.{key}", value=value)
    if card.size != PLAIN.size:
        yield Phrase(f"cards.size.{card.size}")


def _script(shown: Demonstration, say: Language) -> Markup:
    def worded(cue: Cue) -> str:
        names = {role: _name(shown, id) if id else "" for role, id in (("who", cue.who), ("whom", cue.whom))}
        return say(f"abilities.cue.{cue.verb}", **names)

    return tag("p", " ".join(map(worded, shown.script)) or say("abilities.cue.squad"))


def _control(key: str, value: int, shown: Demonstration, whose: str, screen: Screen) -> Markup:
    say, (low, high) = screen.say, BOUNDS[key]
    rivals = key in DICE[:2] and Cue(Verb.INITIATIVE) in shown.script
    more = key in DICE and key == DICE[len(shown.settings) - 2] and key != DICE[0]
    label = Phrase(
        f"abilities.set.{key}{'.side' if rivals else '.on' if more else ''}", name=_name(shown, max(shown.figures))
    )
    field = screen.number_input(key, say(label), value, data_live=True, data_of=whose)
    if key in DICE:
        buttons = [screen.die(say("example.throw"), key, low=low, high=high)]
    else:
        steps = ("−", say("example.less", label=label), -1), ("+", say("example.more", label=label), 1)
        buttons = [
            screen.setter(sign, key, low=low, high=high, aria_label=says, data_by=by) for sign, says, by in steps
        ]
    return tag("div", field, buttons, class_="h-example__number")


def _news(result: Result, say: Language) -> str:
    quiet = "abilities.example.unhurt" if result.dice else "abilities.example.nothing"
    return " ".join(map(say, result.news)) or say(quiet)


def _ending(key: str, title: str, result: Result, say: Language, *, pictured: bool) -> Markup:
    told = tag("p", title, class_="h-heading"), tag("p", tag("strong", _news(result, say)), class_="h-verdict")
    return tag("div", told, pictured and _map(result.position, say), class_="h-stack", data_playing=key)


def _log(key: str, title: str, result: Result, screen: Screen) -> Markup:
    entries = [_entry(each, screen, f"{screen.id}-{key}-{number}") for number, each in enumerate(result.log)]
    heading = tag("p", screen.say("abilities.example.log", title=title), class_="h-hint")
    return tag("div", entries and [heading, tag("ul", entries, class_="h-skirmish__list h-result")])


def _entry(entry: Entry, screen: Screen, id: str) -> Markup:
    headline = tag("span", screen.say(entry.headline))
    if entry.steps:
        content = tag("details", tag("summary", headline, entry.roll and die(entry)), screen.steps(entry.steps))
    else:
        content = tag("p", headline, entry.rule and join(" ", screen.rule_link(entry.rule)))
    return tag("li", content, id=id, data_side=entry.side or None)


WIDGET = AbilityExample()
