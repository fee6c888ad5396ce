"""Why a card cannot be played now."""

from __future__ import annotations

from rules_py.ccg.effects.kinds import DrainBonus
from rules_py.play.duel import battles, interrupts, phases
from rules_py.play.duel.actions import Action, Kind, Terms
from rules_py.play.duel.decks import owner
from rules_py.play.duel.engine import legal_actions, terms
from rules_py.play.duel.game import Game, Topic
from rules_py.play.duel.handlings import HANDLINGS
from rules_py.play.duel.rulings import terms_of
from rules_py.ruling import Step

#: What is done at a site, whoever's card it is.
_AT_A_SITE = {Kind.DRAIN: phases.as_drain, Kind.BATTLE: battles.as_battle}


def actions_of(game: Game, card: str) -> list[Action]:
    """The legal actions that a card takes; for a site on the table, the drains and the battle there."""
    return [each for each in legal_actions(game) if each.card == card or (each.kind in _AT_A_SITE and each.to == card)]


def why_not(game: Game, card: str) -> tuple[Step, ...]:
    """Why the side that has to decide can do nothing now with a card of its hand or of the table. Empty if it can."""
    if not game.question:
        return (Step("ccg.game.life:over"),)
    if actions_of(game, card):
        return ()
    if card in game.table.places:
        return _at_site(game, card)
    if owner(card) != game.side or (card not in game.hand and card not in game.table.cards):
        return (Step("ccg.game.actions:not_yours"),)
    kinds = _kinds_for(game, card)
    ways = [way for kind in kinds if HANDLINGS[kind].is_open(game) for way in HANDLINGS[kind].ways(game)]
    if refused := [terms(game, way) for way in ways if way.card == card]:
        return min(refused, key=_distance).faults
    return (_untimely(game, card, kinds[0]),)


def _distance(refused: Terms) -> tuple[int, int]:
    """How far an action is from being legal."""
    return len(refused.faults), refused.cost


def _kinds_for(game: Game, card: str) -> tuple[Kind, ...]:
    """What such a card does, the usual thing first."""
    printed = game.cards[card]
    if card in game.hand:
        return (Kind.LAY if printed.has("site") else Kind.PLAY if printed.has("interrupt") else Kind.DEPLOY,)
    if printed.has("weapon"):
        return (Kind.FIRE, Kind.TRANSFER, *[Kind.DRAIN] * len(printed.effects(DrainBonus)))
    return Kind.MOVE, Kind.REACT, Kind.SEND, Kind.FORFEIT


def _at_site(game: Game, site: str) -> tuple[Step, ...]:
    for kind, worded in _AT_A_SITE.items():
        if HANDLINGS[kind].is_open(game):
            return terms_of(game, worded(Action(kind, to=site))).faults
    return (Step("ccg.game.actions:when.site"),)


def _untimely(game: Game, card: str, kind: Kind) -> Step:
    if kind is Kind.PLAY:
        return Step(f"ccg.game.interrupts:when.{interrupts.moments(game, card)[0]}")
    phase = HANDLINGS[kind].phase
    if phase is None:
        return Step("ccg.game.actions:when.weapon")
    if HANDLINGS[kind].is_open(game):
        return Step("ccg.game.actions:no_bearer")
    if game.asked.topic is not Topic.PHASE and game.side == game.active and game.table.phase == phase:
        return Step("ccg.game.actions:not_now")
    return Step(f"ccg.game.actions:when.{'move' if kind is Kind.MOVE else 'deploy'}")
