"""Whether a game can play a card in full. That follows from the card's rows."""

from __future__ import annotations

from rules_py.minis import Figure
from rules_py.minis.cards.in_force import commander_row
from rules_py.minis.effects import blows, deeds, kinds, manoeuvres, recruiting
from rules_py.minis.effects.details import Open
from rules_py.minis.effects.terms import Act, Event
from rules_py.minis.squads.recruiting import is_for_squads


def is_playable(card: Figure) -> bool:
    """Whether a game applies everything that a card prints."""
    rows = [row for printed, row in card.rows.items() if row or not is_for_squads(printed)]
    rows += [commander_row(card)] * card.commander
    if any(isinstance(row, Open) and row.assumes for row in rows):
        return False
    return all(row and all(map(is_played, row.effects)) for row in rows)


def is_played(effect: kinds.Effect) -> bool:
    """Whether a game interprets an effect."""
    match effect:
        case (
            kinds.Add() | kinds.Set() | kinds.Trait() | kinds.Allow() | kinds.Forbid() | blows.Avoid() | blows.Reduce()
        ):
            return True
        case kinds.Use(deeds.Attacks() | deeds.Blast() | deeds.Mend(), replaces_attacks=True):
            return True
        case kinds.Use(kinds.Allow(Act.PASS_ENEMIES | Act.IGNORE_TERRAIN), replaces_attacks=False):
            return True
        case kinds.On(Event.DEFEATED, deeds.Blast(aimed=False) | deeds.Bequeath()):
            return True
        case kinds.On(Event.DEFEATS | Event.ALLY_DEFEATED, deeds.Attacks()) | kinds.On(
            Event.ORDERED, deeds.Attacks(each=False)
        ):
            return True
        case kinds.Paid(blows.Alter() | blows.Avoid() | blows.Reduce() | blows.Retort() | blows.Survive()):
            return True
        case kinds.On(Event.HELPS, kinds.Lasting()) | kinds.Alias() | kinds.Kin() | kinds.Lose():
            return True
        case recruiting.Discount() | recruiting.Admit() | recruiting.Join() | recruiting.Conscript():
            return True
        case _ if type(effect).__module__ == blows.__name__:
            return True
        case manoeuvres.Manoeuvre() | manoeuvres.Prelude() | kinds.Paid(kinds.Allow(Act.REROLL_INITIATIVE)):
            return True
        case kinds.On(Event.ORDERED, manoeuvres.Assault() | manoeuvres.Swap()) | kinds.On(_, manoeuvres.Dash()):
            return True
        case kinds.Grant(granted):
            return is_playable(Figure(abilities=(granted,)))
        case kinds.Aura():
            return all(map(is_played, effect.effects))
    return False
