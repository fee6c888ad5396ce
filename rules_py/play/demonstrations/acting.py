"""Playing a script by the skirmish's own rules, with dice that fall as they are told."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from rules_py.minis import Position
from rules_py.minis.combat.force import starting_points
from rules_py.minis.rounds.order import Phase
from rules_py.minis.terrain.board import Square, named
from rules_py.play.demonstrations.cues import Cue, Verb
from rules_py.play.skirmish.actions import DECLINE, END, Action, Kind
from rules_py.play.skirmish.editions import NEWEST
from rules_py.play.skirmish.engine import apply, legal_actions
from rules_py.play.skirmish.game import SIDES, Game, Level, Setup, Stage
from rules_py.play.skirmish.refusals import why_not_attack, why_not_move
from rules_py.play.skirmish.turns import FORCE_SPEED
from rules_py.ruling import Phrase, Step, Value

#: After so many dice, chance takes over, so that nothing can be rolled again for ever.
_LOADED = 12
#: The dice that follow those for initiative, which must not tie.
_UNTIED = 17, 13
_OURS = SIDES[0]


@dataclass(frozen=True)
class _Loaded(Game):
    faces: tuple[int, ...] = field(default=(), kw_only=True)

    def rolled(self) -> tuple[Game, int]:
        game, face = super().rolled()
        return game, self.faces[self.rolls] if self.rolls < len(self.faces) else face


class Take:
    """One playing of a script. The last of the `faces` stands for all later dice."""

    def __init__(self, position: Position, script: Sequence[Cue], faces: Sequence[int], *, rerolls: bool) -> None:
        self.rerolls = rerolls
        self.told: list[Phrase] = []
        """What came of the cues that no figure shows afterwards: refusals, and the order of play."""
        self.turns: set[str] = set()
        """The pieces that have used their activation."""
        unhurt = {
            each.id: replace(each, figure=replace(each.figure, hp=each.figure.starting_hp)) for each in position.pieces
        }
        self.game: Game = _Loaded(
            Setup(((), ()), level=Level.FULL, edition=NEWEST),
            position,
            unhurt,
            {each.id: starting_points(position.effects(each)) for each in position.pieces},
            stage=Stage.ACTIVATION,
            round=1,
            faces=(*faces, *(_UNTIED if Cue(Verb.INITIATIVE) in script else (faces[-1],)) * _LOADED),
        )
        for cue in script:
            if not cue.who:
                self._frame(cue.verb)
            elif self._call(cue.whom if cue.verb is Verb.HELP else cue.who):
                self._act(cue)

    def _frame(self, verb: Verb) -> None:
        """Play a part of the round that is no one figure's."""
        if verb is Verb.BEGIN:
            self.game = replace(self.game, stage=Stage.SET_UP, phase=Phase(SIDES[1], 0), round=0)
            self._do(Action(Kind.READY))
        elif verb is Verb.INITIATIVE:
            self.game = replace(self.game, stage=Stage.INITIATIVE)
            self._do(Action(Kind.ROLL))
            self.told.append(Phrase("abilities.news.initiative", side=self.game.side))
            self._do(Action(Kind.FIRST, self.game.side))
        else:
            self.game = replace(self.game, stage=Stage.ORDER)
            self._do(Action(Kind.FIRST, _OURS))
            while self.game.side == _OURS and (waiting := legal_actions(self.game, Kind.ACTIVATE)):
                self._call(waiting[0].who)
                self._do(END)
                if verb is Verb.SHORT_PHASE and self.game.side == _OURS and legal_actions(self.game, Kind.PASS):
                    self._do(Action(Kind.PASS))
            self.told.append(Phrase("abilities.news.phase", side=_OURS, count=len(self.turns)))

    def _call(self, id: str) -> bool:
        """Give a piece the turn, if it can still have one."""
        if self.game.stage is Stage.TURN and self.game.turn.piece == id:
            return True
        if not (piece := self.game.standing(id)):
            return False
        if piece.activated:
            self._refuse("spent", id)
            return False
        if self.game.stage is Stage.TURN and END in legal_actions(self.game, Kind.END):
            self._do(END)
        if self.game.outcome or not self.game.standing(id):
            return False
        if (self.game.stage, self.game.side) != (Stage.ACTIVATION, piece.side) or not self.game.phase.turns:
            self.game = replace(self.game, stage=Stage.ACTIVATION, phase=Phase(piece.side, 1))
        self.turns.add(id)
        self._do(Action(Kind.ACTIVATE, id))
        return self.game.stage is Stage.TURN

    def _act(self, cue: Cue) -> None:
        game, (x, y) = self.game, self.game.active.at
        onwards = 1 if game.active.side == _OURS else -1
        match cue.verb:
            case Verb.ATTACK:
                self._attack(cue.whom)
            case Verb.HELP:
                self._help(cue.who)
            case Verb.USE if not self._use(cue.whom):
                self.game = game.noting(Phrase("abilities.news.idle", name=game.name(cue.who)), "", game.active.side)
            case Verb.CHARGE if not self._use(cue.whom):
                self._attack(cue.whom)
            case Verb.STEP | Verb.RETREAT:
                self._move((x + (onwards if cue.verb is Verb.STEP else -onwards), y))
            case Verb.APPROACH | Verb.PASS if goal := game.standing(cue.whom):
                side = 1 if goal.at[0] > x else -1
                self._move((goal.at[0] + (side if cue.verb is Verb.PASS else -side), y))
            case Verb.END if END in legal_actions(game, Kind.END):
                self._do(END)

    def _attack(self, id: str) -> None:
        game, shot = self.game, Action(Kind.ATTACK, self.game.turn.piece, id)
        target = game.standing(id)
        if target and target.side != game.active.side and shot not in legal_actions(game, Kind.ATTACK):
            self._refuse("no_attack", shot.who, why_not_attack(game, target).steps, target=game.name(id))
        while shot in legal_actions(self.game, Kind.ATTACK):
            self._do(shot)

    def _help(self, id: str) -> None:
        offer = Action(Kind.HELP, id, "X")
        if offer in legal_actions(self.game, Kind.HELP):
            self.turns.add(id)
            self._do(offer)
        else:
            self._refuse("no_help", id)
        self._attack(offer.target)

    def _use(self, id: str) -> bool:
        """Make the use that touches most figures, on this one if possible."""
        uses = [each for each in legal_actions(self.game, Kind.USE, Kind.MANOEUVRE) if each.option != FORCE_SPEED]
        if uses:
            self._do(max(reversed(uses), key=lambda each: (each.target == id, len(each.others))))
        return bool(uses)

    def _move(self, to: Square) -> None:
        move = Action(Kind.MOVE, self.game.turn.piece, to=to)
        if move in legal_actions(self.game, Kind.MOVE):
            self._do(move)
        elif to != self.game.active.at:
            self._refuse("no_move", move.who, why_not_move(self.game, to).steps, square=named(to))

    def _refuse(self, what: str, id: str, steps: Sequence[Step] = (), **values: Value) -> None:
        if (verdict := Phrase(f"abilities.news.{what}", name=self.game.name(id), **values)) not in self.told:
            self.told.append(verdict)
            self.game = self.game.noting(verdict, "", steps=steps)

    def _do(self, action: Action) -> None:
        self.game = apply(self.game, action)
        while self.game.question:
            self.game = apply(self.game, self._answer())

    def _answer(self) -> Action:
        """Take whatever is offered, but for a reroll that only costs a point. Stop short of X, but run or push past."""
        game = self.game
        assert game.question
        offers = [each for each in game.question.answers if each != DECLINE]
        if game.question.topic == "reroll" and not self.rerolls:
            offers = [each for each in offers if each.option]
        x, y = game.mustered["X"].at
        x += {"run": 4, "square": 6}.get(game.question.topic, -2)

        def remoteness(offer: Action) -> int:
            return abs(offer.to[0] - x) + abs(offer.to[1] - y) if offer.to else -1

        return min(offers, key=remoteness, default=DECLINE)
