"""What may be done now, and doing it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from rules_py.play.duel import interrupts
from rules_py.play.duel.actions import PASS, WAIT, Action, Kind, Terms
from rules_py.play.duel.asking import handed_over
from rules_py.play.duel.game import Game, Setup
from rules_py.play.duel.handlings import HANDLINGS
from rules_py.play.duel.opening import shuffled
from rules_py.play.duel.turns import judged
from rules_py.play.engine.record import replayed
from rules_py.ruling import InputError, Phrase, Step

_NOT_NOW = Terms(faults=(Step("ccg.game.actions:not_now"),))


def start(setup: Setup) -> Game:
    """A new game, which waits for Dark's starting site. A set-up that cannot be played raises `InputError`."""
    return settled(shuffled(setup))


def legal_actions(game: Game, *kinds: Kind) -> list[Action]:
    """All that `game.side` may do now, or only the actions of some kinds. Once the game is over there is nothing."""
    return list(_legal(game, kinds or HANDLINGS)) if game.question else []


def terms(game: Game, action: Action) -> Terms:
    """What an action would cost now, or what rules it out. It gives away nothing that is hidden."""
    way = _way(game, action)
    return _terms(game, way) if way else _NOT_NOW


def apply(game: Game, action: Action) -> Game:
    """The game after an action and all that follows from it, up to the next real choice.

    An action that is not legal raises `InputError`.
    """
    way = _way(game, action)
    faults = (_terms(game, way) if way else _NOT_NOW).faults
    if faults or not way:
        raise InputError("action", Phrase("ccg.game.refused.action", action=action.text, reason=faults[0]))
    return settled(_made(game, way))


def replay(setup: Setup, actions: Iterable[Action]) -> Game:
    """The game that these actions lead to."""
    return replayed(start(setup), actions, apply)


def settled(game: Game) -> Game:
    """Go on until a player has a choice. The game itself passes, or does the one thing that can be done."""
    while not game.outcome:
        if not game.question:
            game = game.advanced()
        elif forced := _forced(game):
            game = _made(game, forced)
        else:
            break
    return game


def _way(game: Game, action: Action) -> Action | None:
    """The game's own copy of an action, if this is the moment for it."""
    handling = HANDLINGS.get(action.kind)
    if not game.question or not handling or not handling.is_open(game):
        return None
    return next((way for way in handling.ways(game) if way == action), None)


def _made(game: Game, action: Action) -> Game:
    game = handed_over(game, game.asked, passing=action in (PASS, WAIT))
    return judged(replace(HANDLINGS[action.kind].make(game, action), question=None))


def _forced(game: Game) -> Action | None:
    """The only action worth taking, if there is no other. It looks no further than the second."""
    may_pass = next(_legal(game, [Kind.PASS]), None)
    actions = _legal(game, (kind for kind in HANDLINGS if kind not in (Kind.PASS, Kind.WAIT)))
    real = (action for action in actions if action.kind is not Kind.PLAY or not interrupts.is_idle(game, action))
    only = may_pass or next(real)
    return None if next(real, None) else only


def _legal(game: Game, kinds: Iterable[Kind]) -> Iterator[Action]:
    for kind in kinds:
        if (handling := HANDLINGS[kind]).is_open(game):
            yield from (action for action in handling.ways(game) if not _terms(game, action).faults)


def _terms(game: Game, action: Action) -> Terms:
    """Copies of a card in hand deploy on the same terms, so they are judged once."""
    key = action._replace(card=game.cards[action.card].id) if action.kind is Kind.DEPLOY else action
    if key not in game.memo:
        game.memo[key] = HANDLINGS[action.kind].terms(game, action)
    found: Terms = game.memo[key]
    return found
