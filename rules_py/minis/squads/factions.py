"""A squad is one faction and the Fringe, with those whom an ability lets in. An era allows only some factions."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rules_py.minis.cards.figures import FRINGE, Figure
from rules_py.minis.cards.in_force import commander_row
from rules_py.minis.effects.recruiting import Admit, Conscript, Join
from rules_py.minis.squads.recruiting import brought, fits, source
from rules_py.ruling import Phrase, Step

#: The factions that meet in each era.
ERAS = {
    "old_republic": ("Old Republic", "Sith", "Mandalorian"),
    "rise_of_the_empire": ("Republic", "Separatist", "Imperial"),
    "galactic_civil_war": ("Rebel", "Imperial"),
    "new_republic": ("New Republic", "Imperial"),
    "new_jedi_order": ("New Republic", "Imperial", "Yuuzhan Vong"),
}


class Allegiance(NamedTuple):
    """A squad's faction. It is `mixed` if no faction has a place for all its figures."""

    faction: str
    mixed: bool
    counted_as: dict[Figure, str]
    """The figures that count as of another faction than their card's."""
    steps: list[Step]


def allegiance(cards: Sequence[Figure], era: str | None) -> Allegiance:
    """Of the factions that the cards allow, one of the era if there is any, and then the one that most print."""
    printed = Counter(card.faction for card in cards if card.faction != FRINGE)
    if len(printed) <= 1 and (era is None or printed.keys() <= set(ERAS[era])):
        return _settled(cards, next(iter(printed), FRINGE), {})
    others = (held.effect.faction for _, held in brought(cards, Join))
    factions = dict.fromkeys((*dict(printed.most_common()), *others, FRINGE))
    guests = {faction: _guests(cards, faction) for faction in factions}
    faction = min(factions, key=lambda each: (list(guests[each].values()).count(None), not is_of_era(each, era)))
    admitted = {card: step for card, step in guests[faction].items() if step}
    if len(admitted) == len(guests[faction]):
        return _settled(cards, faction, admitted)
    return Allegiance(faction, True, {}, _mixed(cards, faction, admitted))


def is_of_era(faction: str, era: str | None) -> bool:
    """Whether a squad of this faction may play. The Fringe belongs to every era."""
    return era is None or faction in (FRINGE, *ERAS[era])


def era_step(faction: str, era: str) -> Step:
    """Why it may, or may not."""
    key = "minis.squad.factions:in_era" if is_of_era(faction, era) else "minis.squad.factions:out_of_era"
    return Step(key, era=Phrase(f"minis.squad.era.{era}"), faction=faction, factions=ERAS[era])


def _guests(cards: Sequence[Figure], faction: str) -> dict[Figure, Step | None]:
    """The cards of other factions, each with what lets it into a squad of this one."""
    guests: dict[Figure, Step | None] = {card: None for card in cards if card.faction not in (faction, FRINGE)}
    for card, join in brought(guests, Join):
        if join.effect.faction == faction:
            guests[card] = Step("minis.squad.factions:joins", source=source(card, join), faction=faction)
    for host, admit in brought([card for card in cards if guests.get(card, True)], Admit):
        for card in [card for card, step in guests.items() if not step and fits(card, admit.effect.who)]:
            guests[card] = Step("minis.squad.factions:admits", source=source(host, admit), name=card.label)
    return guests


def _settled(cards: Sequence[Figure], faction: str, admitted: dict[Figure, Step]) -> Allegiance:
    fringe = any(card.faction == FRINGE for card in cards)
    if faction == FRINGE and not admitted:
        steps = [Step("minis.squad.factions:fringe")] if cards else []
    else:
        key = "minis.squad.factions:with_fringe" if fringe else "minis.squad.factions:one"
        steps = [Step(key, faction=faction), *admitted.values()]
    counted_as = dict.fromkeys(admitted, faction)
    for host, held in brought(cards, Conscript):
        if conscripts := [card for card in cards if fits(card, held.effect.who)]:
            counted_as |= dict.fromkeys(conscripts, held.effect.faction)
            names, new = tuple(card.label for card in conscripts), held.effect.faction
            steps.append(Step("minis.squad.factions:conscripts", source=source(host, held), names=names, faction=new))
    return Allegiance(faction, False, counted_as, steps)


def _mixed(cards: Sequence[Figure], faction: str, admitted: dict[Figure, Step]) -> list[Step]:
    names: dict[str, list[str]] = {}
    for card in (card for card in cards if card.faction != FRINGE):
        names.setdefault(faction if card in admitted else card.faction, []).append(card.name)
    groups = tuple(Phrase("minis.squad.group", faction=each, names=tuple(names[each])) for each in names)
    unknown = tuple(card.label for card in cards if card.commander and not commander_row(card))
    doubt = [Step("minis.squad.factions:commanders", names=unknown, count=len(unknown))] if unknown else []
    return [Step("minis.squad.factions:mixed", groups=groups), *admitted.values(), *doubt]
