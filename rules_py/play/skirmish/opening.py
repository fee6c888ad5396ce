"""The start of a round: initiative, and what figures may do before anyone activates."""

from __future__ import annotations

from dataclasses import dataclass, replace

from rules_py.minis import D20, Initiative, initiative
from rules_py.minis.cards.telling import described, result
from rules_py.minis.effects.manoeuvres import Dash, Prelude
from rules_py.minis.effects.rows import Held
from rules_py.minis.effects.terms import Act
from rules_py.minis.rounds.order import Phase, foiling, second_chances
from rules_py.play.skirmish import aiming
from rules_py.play.skirmish.actions import DECLINE, Action, Kind
from rules_py.play.skirmish.cancelling import Invoke
from rules_py.play.skirmish.game import SIDES, Game, Question, Stage, Task, Turn, other
from rules_py.play.skirmish.interludes import TakeTurn
from rules_py.play.skirmish.spending import can_spend
from rules_py.play.skirmish.walking import OfferDash
from rules_py.ruling import Phrase


def roll_initiative(game: Game) -> Game:
    """Roll for both sides, again and again while they tie."""
    return game.then(_Roll())


@dataclass(frozen=True)
class _Roll:
    rerolled: tuple[str, ...] = ()
    """The sides that have had their reroll in this round."""

    def run(self, game: Game) -> Game:
        game, first = game.rolled()
        game, second = game.rolled()
        recon: list[int | None] = [None, None]
        for index, side in enumerate(SIDES):
            if _scouts(game, side):
                game, recon[index] = game.rolled()
        ruling = initiative(first, second, sides=SIDES, recon=(recon[0], recon[1]), squads=game.figures)
        return _rolled(game, ruling, self.rerolled)


def _rolled(game: Game, ruling: Initiative, rerolled: tuple[str, ...]) -> Game:
    """Log the rolls, and let the loser roll again if it can, and if that could help."""
    headline = Phrase("skirmish.log.initiative", a=ruling.rolls[0], b=ruling.rolls[1], verdict=ruling.verdict)
    game = game.noting(headline, "minis.round.initiative", steps=ruling.steps)
    if not ruling.winner:
        return game.then(_Roll(rerolled))
    loser, won = other(ruling.winner), _Won(ruling.winner)
    answers: dict[Action, tuple[Task, ...]] = {
        Action(Kind.ACCEPT, piece.id, option=power.name): (
            Invoke(piece, power, (_Reroll(piece.id, ruling, rerolled),), (won,)),
        )
        for piece in (game.squad(loser) if loser not in rerolled else ())
        if piece.figure.powers
        for power in second_chances(game.position.effects(piece))
        if can_spend(game, piece, power.name) and _with_reroll(game, ruling, loser, D20).winner != ruling.winner
    }
    prompt = Phrase("skirmish.ask.initiative", side=loser)
    question = Question("initiative", loser, prompt, "minis.round.initiative", answers | {DECLINE: (won,)})
    return replace(game, question=question) if answers else game.then(won)


def _with_reroll(game: Game, ruling: Initiative, side: str, face: int) -> Initiative:
    rerolls = (face, None) if side == SIDES[0] else (None, face)
    return initiative(*ruling.rolls, sides=SIDES, squads=game.figures, rerolls=rerolls)


@dataclass(frozen=True)
class _Reroll:
    who: str
    ruling: Initiative
    rerolled: tuple[str, ...]

    def run(self, game: Game) -> Game:
        piece = game.position.piece(self.who)
        game, face = game.rolled()
        return _rolled(game, _with_reroll(game, self.ruling, piece.side, face), (*self.rerolled, piece.side))


@dataclass(frozen=True)
class _Won:
    side: str

    def run(self, game: Game) -> Game:
        return replace(game, stage=Stage.ORDER, phase=Phase(self.side, 0), turn=Turn())


def _scouts(game: Game, side: str) -> bool:
    scouts = [piece for piece in game.squad(side) if game.position.effects(piece).allows(Act.SCOUT)]
    if scouts and foiling(game.figures[SIDES.index(other(side))]):
        return False
    return any(aim.sight for piece in scouts for aim in aiming.sights(game, piece))


@dataclass(frozen=True)
class OfferPreludes:
    """Ask which figure of a side acts before the first activation, until none is left or the side has had enough."""

    side: str
    used: frozenset[tuple[str, str]] = frozenset()

    def run(self, game: Game) -> Game:
        game = replace(game, turn=Turn())
        answers: dict[Action, tuple[Task, ...]] = {}
        for piece in game.squad(self.side) if game.squad(other(self.side)) else ():
            effects = game.position.effects(piece)
            for held in effects.active(Prelude):
                use, mark = held.effect, ("" if held.effect.picked else piece.id, held.name)
                idle = isinstance(use.effect, Dash) and effects.forbids(Act.MOVE)
                if mark not in self.used and not idle and (not use.force or can_spend(game, piece, held.name)):
                    tasks = ActEarly(piece.id, held), replace(self, used=self.used | {mark})
                    answers[Action(Kind.ACCEPT, piece.id, option=held.name)] = tasks
        prompt = Phrase("skirmish.ask.prelude", side=self.side)
        question = Question("prelude", self.side, prompt, "minis.round.initiative", answers | {DECLINE: ()})
        return replace(game, question=question) if answers else game


@dataclass(frozen=True)
class ActEarly:
    """Pay for a prelude, and make it."""

    who: str
    held: Held[Prelude]

    def run(self, game: Game) -> Game:
        piece, held, step = game.position.piece(self.who), self.held, described(self.held)
        headline = Phrase("skirmish.log.early", name=game.name(piece.id), ability=held.name)
        dashes = isinstance(held.effect.effect, Dash)
        deed = OfferDash(piece.id, result(held)) if dashes else TakeTurn(piece.id, piece.side)
        if held.effect.force:
            return game.then(Invoke(piece, held, (deed,)))
        return game.noting(headline, step.rule, piece.side, [step]).then(deed)
