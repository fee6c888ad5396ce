"""The abilities and Force powers that the active figure chooses to use."""

from __future__ import annotations

from collections.abc import Iterator

from rules_py.minis import Healing, Piece, extra_attacks, heal, strike
from rules_py.minis.combat.areas import UNAIMED, caught, neighbours
from rules_py.minis.combat.force import FORCE_COSTS
from rules_py.play.skirmish import aiming
from rules_py.play.skirmish.actions import Action, Kind
from rules_py.play.skirmish.combat import Blast, Shoot
from rules_py.play.skirmish.game import Game, hit_points
from rules_py.play.skirmish.spending import can_spend, spend
from rules_py.play.skirmish.turns import FORCE_SPEED, plan, squares_left
from rules_py.ruling import Phrase

#: What improves a move. All the others take the place of attacks.
BOOSTS = (FORCE_SPEED, "Force Leap")
VOLLEYS = ("Lightsaber Sweep", "Blaster Barrage")
_BLASTS = ("Grenades", "Force Grip", "Force Lightning", "Force Storm")


def uses(game: Game) -> Iterator[Action]:
    """Every use that is open to it now."""
    piece, done = game.active, game.turn
    for name in BOOSTS:
        if name not in done.boosts and can_spend(game, piece, name) and squares_left(game, force=name == FORCE_SPEED):
            yield Action(Kind.USE, piece.id, option=name)
    if done.attacks or done.helpers or not plan(game, attacks=1).legal:
        return
    for name in (*VOLLEYS, *_BLASTS, "Heal"):
        if piece.figure.has(name) and (name not in FORCE_COSTS or can_spend(game, piece, name)):
            for target, *others in _choices(game, piece, name):
                yield Action(Kind.USE, piece.id, target, option=name, others=tuple(others))


def aimed(game: Game) -> tuple[str, ...]:
    """The names of the uses open to it that would touch an enemy."""
    enemies = {enemy.id for enemy in game.position.enemies(game.active)}
    return tuple(dict.fromkeys(each.option for each in uses(game) if enemies.intersection(affected(each))))


def use(game: Game, action: Action) -> Game:
    """Make one of `uses`."""
    piece, name = game.active, action.option
    if name in FORCE_COSTS:
        game = spend(game, piece, name)
    headline = Phrase("skirmish.log.uses", name=game.name(piece.id), ability=name)
    if name in BOOSTS:
        game = game.with_turn(boosts=(*game.turn.boosts, name))
        return game if name == FORCE_SPEED else game.noting(headline, "minis.move.force", piece.side)
    game = game.with_turn(attacks=1, replaced=True)
    if name in VOLLEYS:
        steps = extra_attacks(piece.figure, name).steps
        game = game.noting(headline, steps[0].rule, piece.side, steps)
        return game.then(*(Shoot(piece.id, target) for target in affected(action)))
    if name in _BLASTS:
        return game.then(Blast(piece, name, affected(action)))
    patient = game.position.piece(action.target)
    ruling = _healing(game, piece, patient)
    game = game.noting(ruling.verdict, "minis.force.powers", piece.side, ruling.steps)
    return game.with_figure(patient.id, hp=hit_points(patient) + ruling.healed)


def affected(action: Action) -> tuple[str, ...]:
    """The ids of all whom a use touches."""
    return (action.target, *action.others) if action.target else ()


def _choices(game: Game, piece: Piece, name: str) -> list[list[str]]:
    """Each group of figures that a use could touch."""
    groups: list[tuple[Piece, ...]]
    if name in VOLLEYS:
        groups = [tuple(aim.target for aim in aiming.targets(game, piece))]
    elif name in UNAIMED:
        groups = caught(game.position, name, piece)
    elif name in _BLASTS:
        aims = aiming.ranged_targets(game, piece)
        near = [aim for aim in aims if strike(piece.figure, name, distance=aim.range or 0).legal]
        groups = [group for aim in near for group in caught(game.position, name, aim.target)]
    else:
        groups = [(each,) for each in (piece, *neighbours(game.position, piece)) if _healing(game, piece, each).healed]
    return [[each.id for each in group] for group in groups if group]


def _healing(game: Game, healer: Piece, patient: Piece) -> Healing:
    return heal(healer.figure, patient.figure, wounds=game.wounds(patient))
