"""What an attack or an ability is worth, in squad points, from the exact odds."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from typing import Any

from rules_py.minis import D20, Aim, Figure, Piece, distance, odds
from rules_py.minis.cards.in_force import Effects, effects_of
from rules_py.minis.cards.telling import result
from rules_py.minis.combat.blasts import blast_sequence
from rules_py.minis.combat.requests import Outcome
from rules_py.minis.combat.sequence import settled
from rules_py.minis.combat.strikes import mended
from rules_py.minis.dice import lowest_success
from rules_py.minis.effects.deeds import Attacks, Bestow, Blast, Lead, Mend, Suffer
from rules_py.minis.effects.kinds import Aura, Lasting, Lose
from rules_py.minis.effects.rows import Held, Mark
from rules_py.minis.effects.terms import Act, Span, Stat
from rules_py.minis.rounds.turns import attacks_allowed
from rules_py.play.skirmish import aiming, deeds, powers
from rules_py.play.skirmish.actions import DECLINE, Action, Kind
from rules_py.play.skirmish.cancelling import stake
from rules_py.play.skirmish.explosions import affected
from rules_py.play.skirmish.game import Game, Question, hit_points

#: The questions whose answers `of_answer` weighs.
TOPICS = ("cancel", "square")
#: The share of a figure's cost that is won by wearing it down. The rest is won only by defeating it.
_WEARING = 0.7
#: What a Force point is worth when kept.
_FORCE_POINT = 1.0
#: The Force points with which even a small power is worth cancelling.
_PLENTY = 6
#: The shares of a figure's cost that the loss of its turn is worth, and a mark on it for a round.
_STUN, _MARK = 0.2, 0.05
#: What an ability for an ally is worth.
_GIFT = 1.5


def loss(victim: Figure, damage: int) -> float:
    """What so much damage costs a figure's side. It counts for more on a figure that has little left."""
    left = victim.hp or 1
    return victim.cost if damage >= left else _WEARING * victim.cost * damage / left


@lru_cache(maxsize=4096)
def expected_loss(attacker: Figure, target: Figure, **situation: Any) -> float:
    """The mean `loss` from attacks. The keywords are those of `odds`."""
    if situation.get("attacks") == 0:
        return 0
    if effects_of(attacker, situation.get("commanders", ())).allows(Act.ATTACK_TWICE):
        situation["attacks"] = 2 * situation.get("attacks", 1)
    chances = odds(attacker, target, **situation).damage
    return sum(float(chance) * loss(target, damage) for damage, chance in chances.items())


def of_attack(game: Game, piece: Piece, aim: Aim, *, attacks: int = 1, helpers: int = 0) -> float:
    """The worth of attacking one target."""
    situation = aiming.situation(game, piece, aim, helpers)
    return expected_loss(piece.figure, aim.target.figure, attacks=attacks, **situation)


def of_use(game: Game, action: Action) -> float:
    """The worth of a use, less its Force points. Harm to allies counts against it."""
    piece, use = game.active, powers.power(game, action.option)
    assert use
    held, total = result(use), -_force_price(game, piece, use.effect.force)
    for other in map(game.position.piece, powers.affected(action)):
        harm = _harm(game, piece, held, other)
        total += -harm if other.side == piece.side else harm
    return total + (_of_lasting(game, piece, held) if isinstance(held.effect, Lasting) else 0)


def extra(game: Game, planned: Action) -> Action | None:
    """A power that replaces nothing and is worth using before an attack, or before the turn ends."""
    if planned.kind not in (Kind.ATTACK, Kind.END) or not game.active.figure.powers:
        return None
    offers = {each: _of_extra(game, each, planned) for each in powers.uses(game) if powers.is_boost(game, each.option)}
    return max((each for each, gain in offers.items() if gain > 0), key=offers.__getitem__, default=None)


def of_answer(game: Game, question: Question, answer: Action) -> float:
    """The worth of one answer to a question whose topic is among `TOPICS`."""
    if answer == DECLINE:
        return 0
    piece = game.position.piece(answer.who)
    if question.topic == "cancel":
        return stake(question) - (1.5 if game.force[piece.id] < _PLENTY else 0)
    assert answer.to
    there, board = replace(piece, at=answer.to), game.position.board
    foes = game.position.enemies(piece)
    if DECLINE in question.answers:  # a step towards one more attack
        return max(of_attack(game, there, aim) for aim in aiming.targets(game, there))
    return min((distance(board, there.squares, each.squares) or 0 for each in foes), default=0)


def _force_price(game: Game, piece: Piece, points: int) -> float:
    renews = game.position.effects(piece).bonus(Stat.RENEWAL)
    return points * _FORCE_POINT / (1 + renews)


def _of_extra(game: Game, action: Action, planned: Action) -> float:
    piece, use = game.active, powers.power(game, action.option)
    if use and isinstance(use.effect.effect, Blast):
        return of_use(game, action)
    if not use or not isinstance(use.effect.effect, Lasting) or planned.kind is not Kind.ATTACK:
        return 0
    aim, lasting = aiming.aim_at(game, piece, planned.target), use.effect.effect
    left = attacks_allowed(piece.figure, moves=piece.figure.moved, adjacent=aim.adjacent) - game.turn.attacks
    attacks = 1 if lasting.until is Span.ATTACK else max(left, 1)
    gains = [of_attack(game, each, aim, attacks=attacks) for each in (deeds.equipped(piece, result(use)), piece)]
    risks = (
        _blast_loss(Held(word, *use[1:]), game.position.effects(piece))
        for word in lasting.words()
        if isinstance(word, Suffer)
    )
    return gains[0] - gains[1] - sum(risks) - _force_price(game, piece, use.effect.force)


def _harm(game: Game, piece: Piece, held: Held[Any], other: Piece) -> float:
    """What an effect costs the side of one whom it touches."""
    match held.effect:
        case Attacks(times=times, thrown=thrown, around=around):
            aim = aiming.uncovered(game, piece, other) if around else aiming.aim_at(game, piece, other.id)
            situation = aiming.situation(game, piece, aim) | ({"thrown": True} if thrown else {})
            return expected_loss(deeds.equipped(piece, held).figure, other.figure, attacks=times, **situation)
        case Blast() if affected(game, piece, held, [other]):
            return _blast_loss(held, game.position.effects(other), waiting=not other.activated)
        case Mend(amount, save=save) as mend:
            healed, cut = mended(mend, game.wounds(other)), loss(other.figure, amount or 0) if save else 0
            cure = _WEARING * other.figure.cost * healed / (hit_points(other) + healed)
            return cut if save and other.side != piece.side else cut - cure
        case Bestow():
            return -_GIFT
    return 0


def _of_lasting(game: Game, piece: Piece, held: Held[Lasting]) -> float:
    """What it gains for the rest of the game: as a commander, a share of the cost of those who would benefit."""
    if not (leads := [each.effect for each in held.effect.effects if isinstance(each, Lead)]):
        return 2 * _MARK * piece.figure.cost
    allies = [game.position.effects(each) for each in game.position.allies(piece)]
    return sum(
        _MARK * ally.figure.cost
        for aura in leads
        for ally in allies
        if isinstance(aura, Aura) and ally.holds(aura.who) and (ally.shoots or Stat.HELP not in aura.words())
    )


def _blast_loss(blast: Held[Blast], victim: Effects, *, waiting: bool = False) -> float:
    needed, figure = blast.effect.save or blast.effect.resist, victim.figure
    saved = (D20 + 1 - lowest_success(needed)) / D20 if needed else 0
    total = 0.0
    for chance, face in ((saved, D20), (1 - saved, 1)):
        outcome = settled(blast_sequence(blast, victim), [face]) if chance else Outcome(())
        marks = [mark for mark in outcome.marks if mark not in figure.marks and _bites(mark, victim)]
        share = _STUN * (outcome.stunned and waiting and bool(figure.damage))
        share += sum(_MARK * {Span.GAME: 4, Span.ROUND: 1}.get(mark.until, 0) for mark in marks)
        total += chance * (loss(figure, outcome.damage) + share * figure.cost)
    return total


def _bites(mark: Mark, victim: Effects) -> bool:
    return not isinstance(effect := mark.held.effect, Lose) or bool(victim.named(effect.ability))
