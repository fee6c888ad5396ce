"""The controls with which a reader adds an effect to a card. The `draft` is what they hold, not yet checked."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from rules_py.calculators.ccg.reading.added import MOST_EFFECTS, read_added, read_effects, written_added
from rules_py.calculators.field import Field
from rules_py.ccg.cards.printed import Card, Location
from rules_py.ccg.effects.added import NAMING, PLAIN, SHAPES, Added
from rules_py.ccg.effects.kinds import Effect
from rules_py.ccg.effects.wording import clause_of
from rules_py.language import Language
from rules_py.markup import Content, Markup, tag
from rules_py.names import OWN
from rules_py.ruling import InputError, Json, Phrase
from rules_py.widgets.ccg.added import ACT, kept
from rules_py.widgets.kit import Event, Screen, Store
from rules_py.widgets.kit.screen import capitalised

_SIDES_BY_NAME = ("light", "dark", "both")
_OF_GEAR = ("borne", "weapon", "drain_bonus")
#: Words that `only` and `named` understand, as the cards print them.
_TYPES = (
    "character", "Rebel", "Imperial", "alien", "droid", "warrior", "pilot", "creature", "vehicle", "starship",
    "starfighter", "site", "exterior site", "interior site", "system", "lightsaber", "blaster",
)  # fmt: skip


def changed(card: Card | Location, addition: Json, event: Event, store: Store) -> tuple[Json, Json]:
    """The addition and the draft after one of the controls was used. The shelf gets a copy."""
    what, _, number = Field(event.value).text().removeprefix(f"{ACT}.").partition(".")
    draft = {key: event.fields[f"{ACT}.{key}"].value for key in Added._fields if f"{ACT}.{key}" in event.fields}
    effects, after = addition.get("effects", []), addition
    if what == "add":
        new = written_added(_checked(card, draft))
        if len(effects) >= MOST_EFFECTS:
            raise InputError(f"{ACT}.effect", Phrase("added.too_many", count=MOST_EFFECTS))
        if read_added(Field(new)).meaning in card.text.effects:
            raise InputError(f"{ACT}.effect", Phrase("added.already"))
        after, draft = addition | {"effects": [*effects, new]}, {}
    elif what == "remove":
        left = [each for at, each in enumerate(effects) if str(at) != number]
        after = {"effects": left}
    elif what == "complete":
        after = addition | {"complete": event.fields[event.value].boolean()}
    after = kept.addition_of(after)
    if after != addition or what == "keep":
        kept.keep(card, addition, after, store, event.time)
    return after, draft


def applied(card: Card | Location, addition: Json, screen: Screen) -> Content:
    """What a card's text does, in our words; the reader's effects are marked, and can be removed."""
    say, added = screen.say, [each.meaning for each in read_effects(Field(addition))]
    entries = [_entry(_told(effect, say)) for effect in card.text.effects if effect not in added]
    for number, effect in enumerate(added):
        words = _told(effect, say)
        label = say("added.remove", effect=words)
        remove = screen.button("✕", ACT, f"{ACT}.remove.{number}", kind="quiet", aria_label=label)
        entries.append(_entry((tag("span", say("added.mark"), class_="h-chip"), " ", words), remove))
    return entries and tag("div", entries, class_="h-added__list")


def form(card: Card | Location, addition: Json, draft: Json, screen: Screen, names: Iterable[str] = ()) -> Markup:
    """The pickers, the sentence that they come to, and the button that adds it. `names` are offered as it is typed."""
    say, offered = screen.say, _effects_for(card)
    kinds = {"": say("added.choose")} | {name: say(f"added.effect.{name}") for name in offered}
    chosen = _chosen(card, draft)
    controls = [screen.select(f"{ACT}.effect", say("added.field.effect"), chosen.effect, kinds, data_act=ACT)]
    ending: Content = None
    if chosen.effect:
        controls += _controls(card, chosen, draft, screen)
        words = [tag("option", value=each) for each in dict.fromkeys((*names, *_TYPES))]
        add = screen.button(say("added.add"), ACT, f"{ACT}.add", kind="primary")
        ending = tag("datalist", words, id=f"{screen.id}-{ACT}-names"), _preview(card, draft, say), tag("p", add)
    complete = (card.text.unapplied or addition.get("complete")) and screen.checkbox(
        f"{ACT}.complete", say("added.complete"), bool(addition.get("complete")), data_act=ACT
    )
    return tag(
        "div",
        tag("p", say("added.hint"), class_="h-hint"),
        tag("div", controls, class_="h-added__choices"),
        tag("div", ending, class_="h-stack", hidden=not ending),
        complete or None,
        _keeping(card, addition, screen),
        class_="h-stack h-added h-no-print",
    )


def _effects_for(card: Card | Location) -> list[str]:
    """A weapon's own kinds come first. A character or a craft may have a permanent weapon."""
    usual = [name for name in SHAPES if name not in _OF_GEAR]
    if isinstance(card, Location):
        return usual
    return [*_OF_GEAR, *usual] if card.is_gear else [*usual, "weapon"]


def _targets_for(card: Card | Location, effect: str) -> list[str]:
    if isinstance(card, Location):
        return [each for each in SHAPES[effect].on if each in _SIDES_BY_NAME]
    barred = {"piloted": not card.has("character"), "aboard": not card.is_craft, "light": True, "dark": True}
    return [each for each in SHAPES[effect].on if not barred.get(each)]


def _chosen(card: Card | Location, draft: Json) -> Added:
    """The choices that decide which other controls show. One that no longer fits gives way to the usual one."""
    effect = draft.get("effect")
    if effect not in _effects_for(card):
        return Added("")
    targets, when = _targets_for(card, effect), draft.get("when")
    on = draft["on"] if draft.get("on") in targets else next(iter(targets), "")
    return Added(effect, on=on, when=when if when in (*PLAIN, *NAMING) else "always")


def _checked(card: Card | Location, draft: Json) -> Added:
    chosen = _chosen(card, draft)
    if not chosen.effect:
        raise InputError(f"{ACT}.effect", Phrase("added.choose"))
    held = draft | {"on": chosen.on, "when": chosen.when}
    typed = {key: held.get(key, "") for key in chosen.keys}
    needed = ("named",) if chosen.effect == "weapon" else ("named", "amount")
    given = {key: value for key, value in typed.items() if key in needed or str(value).strip()}
    return read_added(Field({"effect": chosen.effect, **given}, ACT))


def _controls(card: Card | Location, chosen: Added, draft: Json, screen: Screen) -> Iterator[Markup]:
    say, effect = screen.say, chosen.effect
    for key in chosen.keys:
        name, special = f"{ACT}.{key}", f"added.field.{key}.{effect}"
        label = say(special if say.knows(special) else f"added.field.{key}")
        if key == "on":
            whom = "cards" if "self" in SHAPES[effect].on else "side"
            options = {each: say(f"added.{whom}.{each}") for each in _targets_for(card, effect)}
            yield screen.select(name, label, chosen.on, options, data_act=ACT)
        elif key == "when":
            options = {each: say(f"added.when.{each}") for each in (*PLAIN, *NAMING)}
            yield screen.select(name, label, chosen.when, options, data_act=ACT)
        elif key in ("unless", "no_forfeit"):
            yield screen.checkbox(name, label, bool(draft.get(key)), data_act=ACT)
        elif key in ("only", "named"):
            yield screen.text_input(name, label, draft.get(key, ""), data_act=ACT, list=f"{screen.id}-{ACT}-names")
        else:
            keyboard = "text" if key == "amount" and SHAPES[effect].signed else "numeric"  # a phone's has no minus
            usual = Added._field_defaults[key] if effect in ("weapon", "borne") else None
            yield screen.number_input(
                name, label, draft.get(key, ""), data_act=ACT, inputmode=keyboard, placeholder=usual
            )


def _preview(card: Card | Location, draft: Json, say: Language) -> Markup:
    try:
        return tag("p", _told(_checked(card, draft).meaning, say), class_="h-added__preview")
    except InputError:
        return tag("p", say("added.unfinished"), class_="h-added__preview h-hint")


def _keeping(card: Card | Location, addition: Json, screen: Screen) -> Content:
    """Effects that came in a link are the reader's only if they say so."""
    if not addition or card.id.startswith(OWN):
        return None
    if addition == kept.on_shelf(card, screen.store):
        return tag("p", tag("a", screen.say("added.kept"), href="page:shelf/"), class_="h-hint")
    return tag("p", screen.button(screen.say("added.keep"), ACT, f"{ACT}.keep"))


def _told(effect: Effect, say: Language) -> str:
    words = say(clause_of(effect))
    return f"{capitalised(words)}."


def _entry(words: Content, remove: Content = None) -> Markup:
    return tag("div", tag("p", words), remove, class_="h-added__entry")
