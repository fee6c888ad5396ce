"""The controls with which a reader fills in a card's details. A change to one sends the act `ACT`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache

from rules_py.calculators.field import Field
from rules_py.calculators.minis.reading.details import MOST_GRANTS, read_part
from rules_py.markup import Markup, tag
from rules_py.minis import Figure
from rules_py.minis.abilities.printed import every_row
from rules_py.minis.cards.details import not_applied, open_details
from rules_py.minis.cards.figures import FACTIONS
from rules_py.minis.commanders.rebel_storm import COMMAND_RANGE
from rules_py.minis.effects.details import COMMANDER_EFFECT, Detail, Open
from rules_py.minis.effects.wording import sentence
from rules_py.ruling import Json
from rules_py.widgets.kit import Event, Screen, Store
from rules_py.widgets.minis.details import kept

ACT = "detail"
#: What a commander effect's pickers start from, since most cards say so.
_USUAL_COMMAND = Detail(COMMANDER_EFFECT, followers=True, reach=COMMAND_RANGE)
_MOST_PARTS = 3
_FORGET = "forget"
_NUMBERS = ("attack", "damage", "defense", "discount")


def pickers(
    screen: Screen, owner: str, card: Figure, *, corrections: bool = False, only: Callable[[Open], bool] = bool
) -> Markup | None:
    """A fold for each thing that the card leaves open. With `corrections`, also for those that we think we know.

    `owner` is the widget's word for this figure, which `owner_of` gives back.
    """
    if not (rows := open_details(card)):
        return None
    wanting = {*not_applied(card), *(each.ability for each in card.details if not each.sourced)}
    folds = [
        _fold(screen, f"{owner}.{number}", card, row)
        for number, row in enumerate(rows)
        if only(row) and (corrections or row.printed in wanting)
    ]
    if not folds:
        return None
    return tag("div", folds, tag("datalist", _abilities(), id=f"{screen.id}-{owner}-abilities"), class_="h-details")


def owner_of(event: Event) -> str:
    """Whose pickers sent an event."""
    return _address(event)[0]


def changed(card: Figure, event: Event, store: Store) -> Figure:
    """The card after one of its pickers has changed. The shelf gets a copy."""
    _, number, part, name = _address(event)
    rows = open_details(card)
    row = rows[Field(number).integer(0, len(rows) - 1)]
    parts = _parts(card, row)
    if name == _FORGET:
        parts = []
    else:
        at, field = Field(part).integer(0, len(parts) - 1), name.partition("-")[0]
        parts[at] = parts[at]._replace(**{field: _typed(parts[at], name, event.fields[event.value])})
    others = [each for each in card.details if each.ability != row.printed]
    after = replace(card, details=(*others, *(each for each in parts if each != _blank(row))))
    kept.keep(card, after, store, event.time)
    return after


def _address(event: Event) -> list[str]:
    """The owner, the number of the ability, the number of its part, and the field."""
    return Field(event.value).text().removeprefix(f"{ACT}.").rsplit(".", 3)


def _typed(detail: Detail, name: str, control: Field) -> Json:
    field, _, place = name.partition("-")
    blank = isinstance(control.value, str) and not control.value.strip()
    if field == "grants":
        listed = [*detail.grants[: int(place)], *[control.value] * (not blank), *detail.grants[int(place) + 1 :]]
        with control.blamed():
            return read_part(field, Field(listed))
    return Detail._field_defaults[field] if blank else read_part(field, control)


def _blank(row: Open) -> Detail:
    return _USUAL_COMMAND if row.printed == COMMANDER_EFFECT else Detail(row.printed)


def _parts(card: Figure, row: Open) -> list[Detail]:
    """What the pickers hold. A commander effect may say several things, so it ends in a blank one."""
    parts = [each._replace(sourced=False) for each in card.details if each.ability == row.printed]
    more = row.printed == COMMANDER_EFFECT and len(parts) < _MOST_PARTS and all(each.gains for each in parts)
    return [*parts, _blank(row)] if more or not parts else parts


def _fold(screen: Screen, prefix: str, card: Figure, row: Open) -> Markup:
    say = screen.say
    title = say("cards.commander") if row.printed == COMMANDER_EFFECT else row.printed
    own = [each for each in card.details if each.ability == row.printed and not each.sourced]
    effects = [effect for each in own for effect in row.complete(each)]
    state = "filled" if effects else "wanting" if own or row.printed in not_applied(card) else "known"
    first, *later = (
        tag("div", _controls(screen, f"{prefix}.{number}", card, row, each), class_="h-details__part")
        for number, each in enumerate(_parts(card, row))
    )
    more = [
        tag("details", tag("summary", say("details.more")), each, id=f"{screen.id}-{prefix}-part-{number}")
        for number, each in enumerate(later)
    ]
    reading = say("details.reading", effect=sentence(effects)) if effects else say("details.unfinished")
    forget = screen.button(say("details.forget"), ACT, f"{ACT}.{prefix}.0.{_FORGET}", kind="quiet")
    content = tag("p", say("details.hint"), class_="h-hint"), first, more, own and (tag("p", reading), forget)
    return tag(
        "details",
        tag("summary", say(f"details.fold.{state}", ability=title)),
        tag("div", content, class_="h-stack"),
        id=f"{screen.id}-{prefix}-details",
    )


def _controls(screen: Screen, prefix: str, card: Figure, row: Open, detail: Detail) -> Iterator[Markup]:
    say, owner = screen.say, prefix.rsplit(".", 2)[0]
    sends: dict[str, Json] = {"data_act": ACT, "data_of": card.id}
    abilities: dict[str, Json] = sends | {"list": f"{screen.id}-{owner}-abilities"}
    for field in row.fields:
        name, label, value = f"{ACT}.{prefix}.{field}", say(f"details.field.{field}"), getattr(detail, field)
        if isinstance(value, bool):
            yield screen.checkbox(name, label, value, **sends)
        elif field in _NUMBERS:
            yield screen.number_input(name, label, value or "", placeholder="0", **sends)
        elif field in ("faction", "joins"):
            options = {"": say("finder.any") if field == "faction" else "—"} | {each: each for each in sorted(FACTIONS)}
            yield screen.select(name, label, value, options, **sends)
        elif field == "reach":
            squares = sorted({1, COMMAND_RANGE, value or 1})
            options = {str(each): say("details.reach", count=each) for each in squares} | {"": say("details.anywhere")}
            yield screen.select(name, label, str(value or ""), options, **sends)
        elif field == "grants":
            for place, granted in enumerate((*value, "")[:MOST_GRANTS]):
                yield screen.text_input(f"{name}-{place}", label, granted, **abilities)
        else:
            yield screen.text_input(name, label, value, **abilities if field == "having" else sends)


@lru_cache(maxsize=1)
def _abilities() -> list[Markup]:
    return [tag("option", value=name) for name in sorted({row.printed for row in every_row()})]
