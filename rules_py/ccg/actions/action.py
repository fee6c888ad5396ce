"""Something that a player does, and what comes of it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from fractions import Fraction
from math import isfinite
from typing import Any, NamedTuple, TypeAlias, TypedDict, Unpack

from rules_py.ccg.effects.terms import Number, Phase, Side, Slot, whole
from rules_py.ccg.table.left_out import left_out
from rules_py.ccg.table.state import Table, TableRuling, side_named
from rules_py.names import quoted, suggestions
from rules_py.ruling import InputError, Json, Phrase, Step, plain


class Form(NamedTuple):
    """The keys that a kind of action needs and those that it may have, and what its result adds to the cost."""

    needs: str = ""
    may_have: str = ""
    reports: str = ""

    @property
    def keys(self) -> list[str]:
        """All that it accepts."""
        return [*self.needs.split(), *self.may_have.split()]


Draws: TypeAlias = Number | Sequence[Number]

_MOVE = Form("cards to", "slot")
_REACT_REPORT = "drain_cancelled battle_ends"
BOARDING = ("embark_before", "disembark_before", "embark_after", "disembark_after")

FORMS = {
    "activate": Form("", "amount", "amount"),
    "drain": Form("location", "using", "amount"),
    "complete_drain": Form(),
    "deploy": _MOVE,
    "transfer": Form("cards to"),
    "replace_persona": Form("cards to"),
    "initiate_battle": Form("location"),
    "fire": Form("cards to", "destiny", "hit total_destiny defense_value"),
    "add_destiny": Form("", "using side amount", "amount"),
    "draw_destiny": Form("side", "destiny", "total_destiny"),
    "resolve_battle": Form("", "destiny", "winner total_power battle_damage attrition_against immune"),
    "forfeit": Form("cards"),
    "lose_force": Form("side", "amount", "amount"),
    "landspeed": _MOVE,
    "hyperspeed": _MOVE,
    "orbit_move": _MOVE,
    "sector_move": _MOVE,
    "land": _MOVE,
    "take_off": _MOVE,
    "docking_bay_transit": _MOVE,
    "location_text": _MOVE,
    "shuttle": _MOVE,
    "shuttle_by_vehicle": Form("cards to vehicle", "slot"),
    "attack_run": Form("cards", "attack_run_card proton_torpedoes pursuers"),
    "move_death_star": Form("location", "to parsec"),
    "move_away": Form("cards using", "to", "battle_ends"),
    "embark": _MOVE,
    "disembark": _MOVE,
    "change_slot": Form("cards slot"),
    "ship_dock": Form("cards", "transfer"),
    "relocate": Form("cards to using", "destiny", "battle_ends"),
    "react_move": Form("cards to", " ".join(["via", "slot", *BOARDING]), _REACT_REPORT),
    "react_deploy": Form("cards to", "slot", _REACT_REPORT),
    "go_to_phase": Form("phase"),
    "end_turn": Form(),
}


class Transfer(NamedTuple):
    """A card that crosses between two docked ships; by default to the other ship, and into its usual slot."""

    card: str
    to: str | None = None
    slot: Slot | None = None


class Details(TypedDict, total=False):
    """An action's details, as keywords. One name may stand where several can."""

    to: str | None
    slot: Slot | None
    location: str | None
    vehicle: str | None
    using: str | None
    via: str | None
    transfer: Sequence[Transfer]
    embark_before: Sequence[str]
    disembark_before: Sequence[str]
    embark_after: Sequence[str]
    disembark_after: Sequence[str]
    destiny: Draws | Mapping[Side, Draws] | None
    amount: int | None
    phase: Phase | None
    side: Side | None
    parsec: int | None
    attack_run_card: bool
    proton_torpedoes: bool
    pursuers: Sequence[str]


class Changes(Details, total=False):
    """What can be changed in an action."""

    cards: Sequence[str]


@dataclass(frozen=True, init=False, repr=False)
class Action:
    """What is done, the cards that do it, and the details that `FORMS` lists for it.

    >>> Action("shuttle", "Han Solo", to="Corellian Corvette", slot="passenger")
    Action('shuttle', 'Han Solo', to='Corellian Corvette', slot='passenger')
    """

    do: str
    cards: tuple[str, ...] = ()
    to: str | None = None
    slot: Slot | None = None
    location: str | None = None
    vehicle: str | None = None
    using: str | None = None
    via: str | None = None
    transfer: tuple[Transfer, ...] = ()
    embark_before: tuple[str, ...] = ()
    disembark_before: tuple[str, ...] = ()
    embark_after: tuple[str, ...] = ()
    disembark_after: tuple[str, ...] = ()
    destiny: Draws | Mapping[Side, Draws] | None = field(default=None, hash=False)
    """The number or numbers drawn; to resolve a battle, each side's."""
    phase: Phase | None = None
    side: Side | None = None
    parsec: int | None = None
    attack_run_card: bool = False
    proton_torpedoes: bool = False
    pursuers: tuple[str, ...] = ()
    amount: int | None = None

    def __init__(self, do: str, /, *cards: str, **details: Unpack[Details]) -> None:
        if do not in FORMS:
            raise InputError(
                "do", Phrase("input.choice", value=quoted(do), options=suggestions(do, FORMS) or (*FORMS,))
            )
        form = FORMS[do]
        accepted = form.keys
        given = {key: _frozen(key, value) for key, value in {"cards": cards, **details}.items() if _given(value)}
        for key in given:
            if key not in accepted:
                raise InputError(key, Phrase("input.key", name=quoted(key), suggestions=("do", *accepted)))
        for key in form.needs.split():
            if key not in given:
                raise InputError(key, Phrase("input.missing", name=key))
        self.__dict__.update(given, do=do)

    @property
    def details(self) -> dict[str, Any]:
        """The keys that were given, `cards` included."""
        return {each.name: value for each in fields(self)[1:] if _given(value := getattr(self, each.name))}

    def draws(self, side: Side | None = None) -> tuple[Number, ...]:
        """The destinies that were drawn, or with `side` those of one side in a battle."""
        drawn = self.destiny
        if side and drawn is not None:
            if not isinstance(drawn, Mapping):
                raise InputError("destiny", Phrase("input.object", value=str(drawn)))
            drawn = {side_named(name): numbers for name, numbers in drawn.items()}.get(side)
        numbers = () if drawn is None else tuple(drawn) if isinstance(drawn, list | tuple) else (drawn,)
        return tuple(map(_destiny, numbers))

    def but(self, **changes: Unpack[Changes]) -> Action:
        """The same action with some details changed."""
        details: dict[str, Any] = {**self.details, **changes}
        return Action(self.do, **details)

    def __repr__(self) -> str:
        named = (f"{key}={value!r}" for key, value in self.details.items() if key != "cards")
        return f"Action({', '.join([repr(self.do), *map(repr, self.cards), *named])})"


@dataclass(frozen=True, kw_only=True)
class Outcome(TableRuling):
    """Whether an action is legal, and its cost. `table` is the table after it, which an illegal one leaves alone.

    The other fields are those that its kind of action reports.
    """

    legal: bool
    cost: int
    action: Action = field(repr=False)
    before: Table = field(repr=False)
    amount: int | None = None
    drain_cancelled: bool = False
    battle_ends: bool = False
    winner: Side | None = None
    total_power: Mapping[Side, Number] | None = None
    battle_damage: Mapping[Side, Number] | None = None
    attrition_against: Mapping[Side, Number | None] | None = None
    immune: tuple[str, ...] = ()
    hit: bool = False
    total_destiny: Number | None = None
    defense_value: Number | None = None

    def _left_out(self) -> tuple[Step, ...]:
        return left_out(self.before, (*self.focus, self.action.using))

    @property
    def result(self) -> dict[str, Json]:
        return {key: in_json(getattr(self, key)) for key in ("legal", "cost", *FORMS[self.action.do].reports.split())}

    @property
    def succeeded(self) -> bool:
        return self.legal


def describe(table: Table, action: Action) -> Phrase:
    """An action in a few words. It must name its cards by their ids, as an outcome's action does."""
    kind = Phrase(f"ccg.do.{action.do}")
    subjects: tuple[str | Phrase, ...] = tuple(table.name(id) for id in (*action.cards, action.location) if id)
    if action.do == "add_destiny" and action.using:
        subjects = (table.name(action.using),)
    subjects += tuple(Phrase(f"ccg.word.{term}") for term in (action.phase, action.side) if term)
    if action.to:
        key = f"ccg.do.{action.do}.target" if action.do in ("fire", "replace_persona") else "ccg.do.with_target"
        return Phrase(key, kind=kind, cards=subjects, to=table.name(action.to))
    return Phrase("ccg.do.with_cards", kind=kind, cards=subjects) if subjects else kind


def in_json(value: object) -> Json:
    """`plain`, but a fraction is a number, as it is on the cards.

    >>> in_json({"light": (Fraction(9, 2), 3)})
    {'light': [4.5, 3]}
    """
    if isinstance(value, Mapping):
        return {key: in_json(part) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [in_json(part) for part in value]
    return float(value) if isinstance(value, Fraction) else plain(value)


def _destiny(number: object) -> Number:
    if isinstance(number, int | float | Fraction) and isfinite(number):
        return whole(Fraction(str(number)) if isinstance(number, float) else number)
    raise InputError("destiny", Phrase("ccg.setup.destiny", value=quoted(str(number))))


def _given(value: object) -> bool:
    return value is not None and value is not False and value not in ((), [], "")


def _frozen(key: str, value: Any) -> Any:
    """Lists become tuples, and so does one name where several may stand."""
    if key in ("cards", "pursuers", *BOARDING) and isinstance(value, str):
        return (value,)
    return tuple(value) if isinstance(value, list) else value
