"""The abilities and Force powers that the active figure chooses to use."""

from __future__ import annotations

from collections.abc import Iterator

from rules_py.minis import Healing, Piece, heal
from rules_py.minis.cards.in_force import effects_of
from rules_py.minis.cards.telling import described, result
from rules_py.minis.combat.areas import caught, neighbours
from rules_py.minis.combat.strikes import carries
from rules_py.minis.effects.deeds import Attacks, Blast, Mend
from rules_py.minis.effects.kinds import Use
from rules_py.minis.effects.rows import Held
from rules_py.play.skirmish import aiming
from rules_py.play.skirmish.actions import Action, Kind
from rules_py.play.skirmish.combat import Explode
from rules_py.play.skirmish.game import Game, hit_points
from rules_py.play.skirmish.shooting import Shoot
from rules_py.play.skirmish.spending import can_spend, spend
from rules_py.play.skirmish.turns import FORCE_SPEED, plan, squares_left
from rules_py.ruling import Phrase


def power(game: Game, name: str) -> Held[Use] | None:
    """The active figure's use of this name. There is none for a Force point's longer move, which anyone may buy."""
    return next((each for each in game.position.effects(game.active).uses() if each.name == name), None)


def is_boost(game: Game, name: str) -> bool:
    """Whether a use improves a move. All the others take the place of attacks."""
    held = power(game, name)
    return not (held and held.effect.replaces_attacks)


def uses(game: Game) -> Iterator[Action]:
    """Every use that is open to it now."""
    piece, done = game.active, game.turn
    own = game.position.effects(piece).uses()
    for name in (FORCE_SPEED, *(each.name for each in own if not each.effect.replaces_attacks)):
        if name not in done.boosts and _affords(game, name) and squares_left(game, force=name == FORCE_SPEED):
            yield Action(Kind.USE, piece.id, option=name)
    if not own or done.attacks or done.helpers or not plan(game, attacks=1).legal:
        return
    for each in sorted(own, key=lambda each: isinstance(each.effect.effect, Mend)):
        if each.effect.replaces_attacks and _affords(game, each.name):
            for target, *others in _choices(game, piece, each.effect):
                yield Action(Kind.USE, piece.id, target, option=each.name, others=tuple(others))


def aimed(game: Game) -> tuple[str, ...]:
    """The names of the uses open to it that would touch an enemy."""
    enemies = {enemy.id for enemy in game.position.enemies(game.active)}
    return tuple(dict.fromkeys(each.option for each in uses(game) if enemies.intersection(affected(each))))


def use(game: Game, action: Action) -> Game:
    """Make one of `uses`."""
    piece, name = game.active, action.option
    held = power(game, name)
    if not held or held.effect.force:
        game = spend(game, piece, name)
    if not held:
        return game.with_turn(boosts=(*game.turn.boosts, name))
    headline, step = Phrase("skirmish.log.uses", name=game.name(piece.id), ability=name), described(held)
    if not held.effect.replaces_attacks:
        return game.with_turn(boosts=(*game.turn.boosts, name)).noting(headline, "minis.move.force", piece.side, [step])
    game = game.with_turn(attacks=1, replaced=True)
    if isinstance(held.effect.effect, Attacks):
        game = game.noting(headline, step.rule, piece.side, [step])
        return game.then(*(Shoot(piece.id, target) for target in affected(action)))
    if isinstance(held.effect.effect, Blast):
        return game.then(Explode(piece, result(held), affected(action)))
    patient = game.position.piece(action.target)
    ruling = healing(game, piece, patient)
    game = game.noting(ruling.verdict, step.rule, piece.side, ruling.steps)
    return game.with_figure(patient.id, hp=hit_points(patient) + ruling.healed)


def affected(action: Action) -> tuple[str, ...]:
    """The ids of all whom a use touches."""
    return (action.target, *action.others) if action.target else ()


def healing(game: Game, healer: Piece, patient: Piece) -> Healing:
    """What one piece can do for another's wounds."""
    return heal(healer.figure, patient.figure, wounds=game.wounds(patient))


def _affords(game: Game, name: str) -> bool:
    held = power(game, name)
    return bool(held and not held.effect.force) or can_spend(game, game.active, name)


def _choices(game: Game, piece: Piece, use: Use) -> list[list[str]]:
    """Each group of figures that a use could touch."""

    def fits(other: Piece) -> bool:
        return effects_of(piece.figure, other=other.figure).holds(use.when)

    groups: list[tuple[Piece, ...]]
    match use.effect:
        case Attacks() as attacks:
            targets = tuple(filter(fits, aiming.reached(game, piece, attacks)))
            groups = [targets] if attacks.each else [(each,) for each in targets]
        case Blast(aimed=True) as blast:
            aims = [aim for aim in aiming.ranged_targets(game, piece) if carries(blast, aim.range or 0)]
            groups = [group for aim in aims if fits(aim.target) for group in caught(game.position, blast, aim.target)]
        case Blast() as blast:
            groups = caught(game.position, blast, piece) if fits(piece) else []
        case _:
            near = filter(fits, (piece, *neighbours(game.position, piece)))
            groups = [(each,) for each in near if healing(game, piece, each).healed]
    return [[each.id for each in group] for group in groups if group]
