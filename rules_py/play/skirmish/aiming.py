"""Targets and the terms of an attack, under the rules that are switched on."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from typing import TypedDict, Unpack

from rules_py.minis import Aim, Figure, Matchup, Piece, Position, aims, circumstances, distance, matchup
from rules_py.minis.abilities.printed import ability
from rules_py.minis.cards.in_force import effects_of
from rules_py.minis.combat.matchups import Circumstances
from rules_py.minis.combat.targets import Reason
from rules_py.minis.effects.deeds import Attacks
from rules_py.minis.effects.kinds import TOUCH
from rules_py.minis.effects.terms import Act, Stat
from rules_py.play.skirmish.game import Game, Level


class _Manner(TypedDict, total=False):
    then_move: bool
    opportunity: bool
    thrown: bool


def sights(game: Game, piece: Piece, *, scouting: bool = False) -> tuple[Aim, ...]:
    """Every enemy of a piece as a target, legal or not. See `aims` for `scouting`."""
    return _sights(game.position, piece, game.level >= Level.COVER, scouting, game.turn.piece in ("", piece.id))


def targets(game: Game, piece: Piece) -> list[Aim]:
    """The enemies that a piece may attack. One that deals no damage is not offered any."""
    return [aim for aim in sights(game, piece) if aim.legal] if piece.figure.damage else []


def reached(game: Game, piece: Piece, attacks: Attacks) -> list[Piece]:
    """Those of them that an ability's attacks may go to."""
    return [aim.target for aim in targets(game, piece) if aim.adjacent or not attacks.adjacent]


def ranged_targets(game: Game, piece: Piece) -> list[Aim]:
    """The legal targets of an ability, for which nothing counts that concerns only attacks, such as Melee Attack."""
    of_attacks = effects_of(piece.figure).names(Act.SHOOT, Act.SHOOT_PAST_FIGURES, Stat.REACH)
    shooter = replace(piece, figure=_without(piece.figure, of_attacks))
    return [aim for aim in sights(game, shooter) if aim.legal]


def aim_at(game: Game, piece: Piece, target: str) -> Aim:
    """One enemy as a target."""
    return next(aim for aim in sights(game, piece) if aim.target.id == target)


def point_blank(target: Piece) -> Aim:
    """The aim at a piece that is known to be adjacent, even if it is in mid-move."""
    return Aim(target, sight=True, range=1, adjacent=True, cover=False, legal=True, reason=Reason.ADJACENT)


def uncovered(game: Game, piece: Piece, target: Piece) -> Aim:
    """The aim at a piece of either side, in sight or not, with no regard to cover."""
    position = game.position
    count, adjacent = distance(position.board, piece.squares, target.squares), position.within(piece, target, TOUCH)
    return Aim(target, sight=True, range=count, adjacent=adjacent, cover=False, legal=True, reason=Reason.IN_THE_OPEN)


def situation(game: Game, piece: Piece, aim: Aim, helpers: int = 0) -> Circumstances:
    """What the map says about an attack, and what only the game knows."""
    own: Circumstances = {
        "helpers": helpers,
        "own_turn": piece.id == game.turn.piece,
        "fallen": game.doomed.count(piece.side),
    }
    if game.turn.hits == (aim.target.id,) and own["own_turn"]:
        own["after_hit"] = True
    support = [ally for id in game.turn.support[:helpers] if (ally := game.standing(id))]
    return circumstances(game.position, piece, aim, support) | own


def terms(game: Game, piece: Piece, aim: Aim, helpers: int = 0, **more: Unpack[_Manner]) -> Matchup:
    """The numbers of an attack. One who will `then_move` is not standing still, but has not moved yet either."""
    found: Circumstances = {**situation(game, piece, aim, helpers), **more}
    return matchup(piece.figure, aim.target.figure, **found)


def rewards_stillness(game: Game, piece: Piece, aim: Aim) -> bool:
    """Whether an attack has a bonus that depends on not moving in this turn."""
    if piece.figure.moved:
        return False
    still, moving = terms(game, piece, aim), terms(game, piece, aim, then_move=True)
    return still.bonus > moving.bonus or still.damage > moving.damage


@lru_cache(maxsize=64)
def _sights(position: Position, piece: Piece, cover: bool, scouting: bool, own_turn: bool) -> tuple[Aim, ...]:
    found = aims(position, piece, scouting=scouting, own_turn=own_turn)
    return found if cover else tuple(map(_uncovered, found))


def _uncovered(aim: Aim) -> Aim:
    """An aim in a game without cover."""
    if aim.reason in (Reason.NEAREST, Reason.NOT_NEAREST):
        return replace(aim, cover=False, legal=True, reason=Reason.IN_THE_OPEN)
    return replace(aim, cover=False) if aim.cover else aim


def _without(figure: Figure, names: set[str]) -> Figure:
    return replace(figure, abilities=tuple(each for each in figure.abilities if ability(each).name not in names))
