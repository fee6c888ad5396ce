"""The calculator `minis.card`: what one card prints, what that does, and how much of it we apply."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from rules_py.calculators.field import Field
from rules_py.calculators.minis.reading.figures import read_figure
from rules_py.minis.abilities.printed import ability
from rules_py.minis.cards.commanding import order
from rules_py.minis.cards.details import not_applied
from rules_py.minis.cards.figures import Figure, unapplied
from rules_py.minis.effects.details import COMMANDER_EFFECT
from rules_py.minis.effects.rows import Power, Row
from rules_py.minis.effects.wording import sentence
from rules_py.play.skirmish.playable import is_playable
from rules_py.ruling import Json, Phrase, Ruling, Step, plain

_PRINTED = "name faction cost hp defense attack damage speed force size abilities powers commander"


@dataclass(frozen=True, kw_only=True)
class Card(Ruling):
    """Its result also has what the figure prints."""

    figure: Figure = field(repr=False)
    applied: Phrase = field(repr=False)
    played: Phrase = field(repr=False)
    """The two parts of the verdict."""
    unapplied: tuple[str, ...]
    playable: bool

    @property
    def result(self) -> dict[str, Json]:
        return {key: plain(getattr(self.figure, key)) for key in _PRINTED.split()} | super().result


def answer(question: Field) -> Card:
    return explained(read_figure(question.only("calculator", "card")["card"]))


def explained(card: Figure) -> Card:
    """A step for each thing that a card prints.

    >>> print(explained(Figure("Scout", abilities=("Speed 8",))).steps[0])
    Speed 8: the figure has 8 Speed.
    """
    missing, playable = not_applied(card), is_playable(card)
    names = tuple(Phrase("cards.verdict.command") if each == COMMANDER_EFFECT else each for each in missing)
    applied = Phrase("cards.verdict.part", names=names) if missing else Phrase("cards.verdict.all")
    played = Phrase("cards.verdict.playable" if playable else "cards.verdict.unplayable")
    return Card(
        verdict=Phrase(
            "cards.verdict",
            name=card.label,
            cost=Phrase("finder.points", count=card.cost),
            faction=card.faction,
            applied=applied,
            played=played,
        ),
        steps=tuple(_steps(card)),
        figure=card,
        applied=applied,
        played=played,
        unapplied=missing,
        playable=playable,
    )


def what_it_does(printed: str, row: Row) -> Phrase:
    """The words of an ability or a power, with the number that a card prints."""
    effects = [each.numbered(ability(printed).amount) for each in row.effects]
    return sentence(effects) if effects else Phrase("cards.tag")


def _steps(card: Figure) -> Iterator[Step]:
    for printed, row in card.rows.items():
        if row:
            key = "minis.force.powers:effect" if isinstance(row, Power) else "minis.ability.special:effect"
            yield Step(key, ability=row.label(printed), effect=what_it_does(printed, row))
    if card.commander:
        yield order(card)
    yield from unapplied(card, {ability(each).name for each in card.rows})
