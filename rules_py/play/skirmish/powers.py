"""The abilities and Force powers that the active figure chooses to use: when it may, and what they cost it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from rules_py.minis.cards.telling import result
from rules_py.minis.effects.deeds import Attacks, Bestow, Blast, Mend
from rules_py.minis.effects.kinds import Lasting, Use
from rules_py.minis.effects.rows import Held
from rules_py.play.skirmish import aiming, deeds
from rules_py.play.skirmish.actions import Action, Kind
from rules_py.play.skirmish.cancelling import Invoke, printed
from rules_py.play.skirmish.game import Game
from rules_py.play.skirmish.spending import can_spend, spend
from rules_py.play.skirmish.turns import FORCE_SPEED, plan, squares_left


def power(game: Game, name: str) -> Held[Use] | None:
    """The active figure's use of this name. There is none for a Force point's longer move, which anyone may buy."""
    return _named(game).get(name)


def is_boost(game: Game, name: str) -> bool:
    """Whether a use leaves the figure its attacks."""
    held = power(game, name)
    return not (held and held.effect.replaces_attacks)


def uses(game: Game) -> Iterator[Action]:
    """Every use that is open to it now."""
    piece, own = game.active, _named(game)
    for name in (FORCE_SPEED, *(name for name, each in own.items() if _serves_a_move(each.effect))):
        if (
            name not in game.turn.boosts
            and _affords(game, own.get(name))
            and squares_left(game, force=name == FORCE_SPEED)
        ):
            yield Action(Kind.USE, piece.id, option=name)
    for name, each in sorted(own.items(), key=lambda item: isinstance(item[1].effect.effect, Mend)):
        if not _serves_a_move(each.effect) and _affords(game, each) and _in_time(game, each.effect):
            for group in deeds.choices(game, piece, each):
                target, *others = [one.id for one in group] or [""]
                yield Action(Kind.USE, piece.id, target, option=name, others=tuple(others))


def aimed(game: Game) -> tuple[str, ...]:
    """The names of the uses open to it that would touch an enemy."""
    enemies = {enemy.id for enemy in game.position.enemies(game.active)}
    return tuple(dict.fromkeys(each.option for each in uses(game) if enemies.intersection(affected(each))))


def use(game: Game, action: Action) -> Game:
    """Make one of `uses`. What it replaces is lost even if an enemy cancels it."""
    piece, name = game.active, action.option
    if not (held := power(game, name)):
        return _Boost(name).run(spend(game, piece, name))
    if _serves_a_move(held.effect):
        return game.then(Invoke(piece, held, (_Boost(name),)))
    if held.effect.replaces_attacks:
        stopped = game.turn.stopped or held.effect.replaces_turn
        game = game.with_turn(attacks=1, replaced=True, stopped=stopped, rooted=_rewards_stillness(game, held, action))
    return game.then(Invoke(piece, held, (deeds.Deed(piece, result(held), affected(action)),)))


def affected(action: Action) -> tuple[str, ...]:
    """The ids of all whom a use touches."""
    return (action.target, *action.others) if action.target else ()


def _named(game: Game) -> dict[str, Held[Use]]:
    """Its uses by the names that a record has for them: with a number only where that tells two apart."""
    own = game.position.effects(game.active).uses()
    names = [each.name for each in own]
    return {printed(each) if names.count(each.name) > 1 else each.name: each for each in own}


def _serves_a_move(use: Use) -> bool:
    return not isinstance(use.effect, Attacks | Blast | Mend | Bestow | Lasting)


def _affords(game: Game, held: Held[Use] | None) -> bool:
    return bool(held and not held.effect.force) or can_spend(game, game.active, printed(held) if held else FORCE_SPEED)


def _in_time(game: Game, use: Use) -> bool:
    """Whether the figure still has what a use replaces or, for a bonus, an attack to have it on."""
    done = game.turn
    if done.helpers or (use.replaces_attacks and done.attacks):
        return False
    if use.replaces_turn:
        return not game.active.figure.moved
    if use.replaces_attacks or isinstance(use.effect, Lasting):
        return not done.replaced and plan(game, attacks=1).legal
    return True


def _rewards_stillness(game: Game, held: Held[Use], action: Action) -> bool:
    """Whether a use's attacks have a bonus for not moving, which then binds the figure."""
    if not isinstance(held.effect.effect, Attacks):
        return False
    aims = (aim for aim in aiming.sights(game, game.active) if aim.target.id in affected(action))
    return any(aiming.rewards_stillness(game, game.active, aim) for aim in aims)


@dataclass(frozen=True)
class _Boost:
    name: str

    def run(self, game: Game) -> Game:
        return game.with_turn(boosts=(*game.turn.boosts, self.name))
