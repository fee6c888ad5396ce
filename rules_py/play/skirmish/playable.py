"""Whether a game can play a card in full. That follows from the card's rows."""

from __future__ import annotations

from rules_py.minis import Figure
from rules_py.minis.cards.in_force import commander_row
from rules_py.minis.effects import blows, deeds, kinds, manoeuvres, recruiting
from rules_py.minis.effects.details import Open
from rules_py.minis.effects.terms import Act, Event
from rules_py.minis.squads.recruiting import is_for_squads

#: The kinds of effect that each event can set off in a game.
_SET_OFF = {
    Event.GAME_STARTS: (deeds.Bestow,),
    Event.ACTIVATES: (deeds.Suffer,),
    Event.TURN_ENDS: (deeds.Suffer, deeds.Mend),
    Event.APPROACHED: (deeds.Blast,),
    Event.DEFEATED: (deeds.Blast, deeds.Bequeath, deeds.Attacks),
    Event.ALLY_DEFEATED: (deeds.Attacks, deeds.Suffer, kinds.Lasting),
    Event.DEFEATS: (deeds.Attacks, deeds.Mend),
}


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
        case kinds.Use(deeds.Attacks() | deeds.Blast() | deeds.Mend() | deeds.Bestow() | kinds.Lasting() as deed) if (
            type(effect) is kinds.Use
        ):
            return _leaves_played_marks(deed)
        case kinds.On(event, deed) if type(deed) in _SET_OFF.get(event, ()):
            return _leaves_played_marks(deed)
        case kinds.Paid(deeds.Cancel() | deeds.Rescue()):
            return True
        case deeds.Lead(aura):
            return is_played(aura)
        case kinds.Use(kinds.Allow(Act.PASS_ENEMIES | Act.IGNORE_TERRAIN), replaces_attacks=False):
            return True
        case kinds.On(Event.ORDERED, deeds.Attacks(each=False)):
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


def _leaves_played_marks(deed: kinds.Effect) -> bool:
    return all(is_played(each) for word in deed.words() if isinstance(word, kinds.Lasting) for each in word.effects)
