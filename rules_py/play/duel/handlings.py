"""For each kind of action: when it is open, which actions of that kind there might be, their terms, and making one."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from rules_py import ccg
from rules_py.ccg.effects.terms import Phase
from rules_py.play.duel import battles, interrupts, losses, opening, phases, sites
from rules_py.play.duel.actions import PASS, WAIT, Action, Kind, Terms
from rules_py.play.duel.asking import ALTERNATING
from rules_py.play.duel.game import Game, Topic
from rules_py.play.duel.rulings import terms_of

_FREE = Terms()


class Handling(NamedTuple):
    """One kind of action. One that has a `phase` is for the turn's player alone."""

    topics: tuple[Topic, ...]
    ways: Callable[[Game], Iterable[Action]]
    make: Callable[[Game, Action], Game]
    terms: Callable[[Game, Action], Terms] = lambda *_: _FREE
    phase: Phase | None = None

    def is_open(self, game: Game) -> bool:
        """Whether this is the moment for it."""
        question = game.asked
        in_phase = not self.phase or (self.phase == game.table.phase and question.side == game.active)
        return in_phase and question.topic in self.topics


def _by_table(worded: Callable[[Action], ccg.Action]) -> Callable[[Game, Action], Terms]:
    return lambda game, action: terms_of(game, worded(action))


def _passes(game: Game) -> list[Action]:
    return [] if game.side in game.table.losses else [PASS]


def _pass(game: Game, action: Action) -> Game:
    return battles.draw_destiny(game, action) if game.asked.topic is Topic.DESTINY else losses.decline(game)


def _waits(game: Game) -> list[Action]:
    """Only where such an Interrupt is all that there is to stop for."""
    if all(interrupts.is_idle(game, each) or interrupts.terms(game, each).faults for each in interrupts.plays(game)):
        return []
    others = (each for each in HANDLINGS.values() if each.phase and each.is_open(game))
    return [] if any(not each.terms(game, way).faults for each in others for way in each.ways(game)) else [WAIT]


_PHASE, _LOSS, _PLACING = (Topic.PHASE,), (Topic.LOSS, Topic.DAMAGE), _by_table(phases.as_placing)

HANDLINGS: dict[Kind, Handling] = {
    Kind.START: Handling((Topic.START,), opening.starting_sites, opening.pick_site),
    Kind.ACTIVATE: Handling(_PHASE, phases.activations, phases.activate, phase="activate"),
    Kind.DRAIN: Handling(_PHASE, phases.drains, phases.drain, _by_table(phases.as_drain), "control"),
    Kind.LAY: Handling(_PHASE, sites.ways, sites.lay, sites.terms, "deploy"),
    Kind.DEPLOY: Handling(_PHASE, phases.deployments, phases.place, _PLACING, "deploy"),
    Kind.TRANSFER: Handling(_PHASE, phases.transfers, phases.place, _PLACING, "deploy"),
    Kind.BATTLE: Handling(_PHASE, battles.openings, battles.begin, _by_table(battles.as_battle), "battle"),
    Kind.MOVE: Handling(_PHASE, phases.moves, phases.place, _PLACING, "move"),
    Kind.DRAW: Handling(_PHASE, phases.draws, phases.draw, phase="draw"),
    Kind.REACT: Handling((Topic.BATTLE,), battles.reacts, phases.place, _PLACING),
    Kind.SEND: Handling((Topic.BATTLE,), battles.sendings, battles.send, battles.sending_terms),
    Kind.LEAVE: Handling((Topic.SENT_AWAY,), battles.exits, battles.leave, battles.exit_terms),
    Kind.FIRE: Handling((Topic.WEAPONS,), battles.shots, battles.fire, battles.shot_terms),
    Kind.DESTINY: Handling((Topic.DESTINY,), lambda _: [Action(Kind.DESTINY)], battles.draw_destiny),
    Kind.FORFEIT: Handling((Topic.DAMAGE,), losses.forfeits, losses.forfeit, _by_table(losses.as_forfeit)),
    Kind.PLAY: Handling(tuple(ALTERNATING), interrupts.plays, interrupts.play, interrupts.terms),
    Kind.LOSE: Handling(_LOSS, losses.from_hand, losses.lose, losses.loss_terms),
    Kind.LOSE_TOP: Handling(_LOSS, losses.from_piles, losses.lose, losses.loss_terms),
    Kind.RETRIEVE: Handling((Topic.RETRIEVAL,), interrupts.retrievals, interrupts.retrieve),
    Kind.PASS: Handling((*ALTERNATING, Topic.DESTINY), _passes, _pass),
    Kind.WAIT: Handling(_PHASE, _waits, lambda game, _: replace(game, waiting=game.waiting | {game.side})),
}
