"""The state of a skirmish, and the small changes that all the others are made of."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, IntEnum, auto
from typing import Any, NamedTuple, TypeAlias, Unpack

from rules_py.minis import SQUAD_LIMIT, Figure, Piece, Position, Victory
from rules_py.minis.cards.core import Changes
from rules_py.minis.rounds.order import Phase
from rules_py.minis.terrain.board import Run, Square
from rules_py.minis.terrain.position import PieceChanges
from rules_py.play.engine import agenda, log
from rules_py.play.skirmish import dice
from rules_py.play.skirmish.actions import Action
from rules_py.ruling import Phrase, Step

SIDES = ("A", "B")
Task: TypeAlias = agenda.Task["Game"]


class Level(IntEnum):
    """How much of the rules is switched on. Each level adds to the one before."""

    BASIC = 0
    """Moving, line of sight, the attack roll, and Melee Attack."""
    COVER = 1
    ABILITIES = 2
    """Special abilities and commander effects."""
    FULL = 3
    """Attacks of opportunity, combined fire, the Force, and doors."""


class Stage(Enum):
    """What the game waits for."""

    SET_UP = auto()
    INITIATIVE = auto()
    ORDER = auto()
    ACTIVATION = auto()
    TURN = auto()
    OVER = auto()


@dataclass(frozen=True)
class Setup:
    """All that is agreed before a game. A squad has a card for each of its figures: a name, an id or a `Figure`."""

    squads: tuple[tuple[str | Figure, ...], tuple[str | Figure, ...]]
    map: str = "outpost"
    level: Level = Level.BASIC
    seed: int = 0
    edition: int = field(default=1, kw_only=True)
    """The edition of the rules under which it is played, and replayed. See `editions`."""
    tournament: bool = field(default=False, kw_only=True)
    """Whether it is played for victory points, with gambit and the short opening phase."""
    limit: int = field(default=SQUAD_LIMIT, kw_only=True)
    """In a tournament, the most that a squad may cost, and the score that wins."""


@dataclass(frozen=True)
class Turn:
    """What has been done in the turn under way."""

    piece: str = ""
    before: int = 0
    """The cost of its moves before any attack."""
    after: int = 0
    attacks: int = 0
    adjacent: bool = True
    """Whether all its targets were."""
    replaced: bool = False
    """Whether an ability took the place of its attacks."""
    rooted: bool = False
    """Whether it has had a bonus for not moving."""
    boosts: tuple[str, ...] = ()
    """The uses of the Force that improve its move."""
    helpers: int = 0
    support: tuple[str, ...] = field(default=(), kw_only=True)
    """Who they are, until their attack is made."""
    hits: tuple[str, ...] = field(default=(), kw_only=True)
    """For each attack that it has made, whom it hit."""
    aimed: str = ""
    """The target on which those helpers combine fire."""
    provoked: frozenset[str] = frozenset()
    """The enemies that have no attack of opportunity left."""
    once: frozenset[tuple[str, str]] = frozenset()
    """Each figure that has had the benefit of an ability which serves once a turn, with that ability."""
    spent: tuple[tuple[str, str], ...] = ()
    """Each figure that has spent Force points, with the `source` of those."""
    doors_checked: bool = False
    """Whether the doors were checked before its extra move, and so are not checked after it."""
    stopped: bool = False
    """Whether something has taken the place of its move, or rules one out."""
    prey: str = ""
    """The one enemy that all its attacks went to, if that had yet to activate."""
    hold: tuple[Run, bool] | None = None
    """The door that it holds from the end of this turn, and whether open."""


class Hold(NamedTuple):
    """Who holds a door, and whether open."""

    by: str
    open: bool


class Interlude(NamedTuple):
    """What waits while a figure takes a turn that is no activation, and the `side` that it then goes back to."""

    turn: Turn
    stage: Stage
    phase: Phase
    agenda: tuple[Task, ...]
    side: str


@dataclass(frozen=True)
class Entry(log.Entry):
    """One thing that happened, with its die and its place on the map."""

    roll: int | None = None
    succeeded: bool | None = None
    trace: tuple[Square, ...] = ()
    """For a picture: the path of a move, or the two ends of an attack."""


@dataclass(frozen=True)
class Question(agenda.Question):
    """A choice that interrupts play, such as whether to reroll. Each answer has the tasks that follow from it."""

    answers: Mapping[Action, tuple[Task, ...]]


@dataclass(frozen=True)
class Game(agenda.WithAgenda):
    """A skirmish at one moment. `side` is who decides next, and `outcome` is `None` until the end."""

    setup: Setup
    position: Position
    mustered: Mapping[str, Piece] = field(repr=False)
    """Every piece as it began, the defeated ones too."""
    force: Mapping[str, int]
    stage: Stage = Stage.SET_UP
    phase: Phase = field(default=Phase(SIDES[0], 0))
    """Whose phase it is. Outside the phases, its side is the one that sets up, rolls or chooses."""
    round: int = 0
    turn: Turn = Turn()
    agenda: tuple[Task, ...] = ()
    question: Question | None = None
    rolls: int = 0
    """How many dice have been thrown."""
    last_combat: int = 0
    """The last round with an attack, a save or damage."""
    doomed: tuple[str, ...] = ()
    """The side of each figure that a natural 1 has defeated."""
    spirits: frozenset[str] = frozenset()
    """The figures that Force Spirit is with."""
    fallen: tuple[tuple[Piece, str], ...] = field(default=(), kw_only=True)
    """Those who have just been defeated, each with its attacker, until what that sets off is on the agenda."""
    dying: frozenset[str] = field(default=frozenset(), kw_only=True)
    """Those who were put back on the map, with no Hit Points, for a last chance."""
    outcome: Victory | None = None
    log: tuple[Entry, ...] = field(default=(), repr=False)
    paid: Mapping[str, int] = field(default_factory=dict, repr=False)
    """What each piece cost its squad, where that is not what its card says."""
    gambits: tuple[str, ...] = ()
    """A side for each time that it has scored gambit."""
    time_up: bool = False
    holds: dict[Run, Hold] = field(default_factory=dict)
    breached: frozenset[Run] = frozenset()
    """The doors that are open for good."""
    suspended: tuple[Interlude, ...] = ()
    owed: int = 1
    """The activations that the side must still make before it may end its phase."""

    @property
    def side(self) -> str:
        """The side that has to decide."""
        return self.question.side if self.question else self.phase.side

    @property
    def level(self) -> Level:
        """The rules in force."""
        return self.setup.level

    @property
    def active(self) -> Piece:
        """The piece whose turn it is."""
        return self.position.piece(self.turn.piece)

    @property
    def figures(self) -> tuple[list[Figure], list[Figure]]:
        """The figures that each side has on the map, with their company."""
        first, second = ([self.position.figure(piece) for piece in self.squad(side)] for side in SIDES)
        return first, second

    def standing(self, id: str) -> Piece | None:
        """The piece with this id, unless it has been taken off the map."""
        return next((piece for piece in self.position.pieces if piece.id == id), None)

    def squad(self, side: str) -> list[Piece]:
        """A side's pieces that are on the map."""
        return [piece for piece in self.position.pieces if piece.side == side]

    def name(self, id: str) -> str:
        """What sentences call a piece."""
        return self.position.name(self.mustered[id])

    def cost(self, id: str) -> int:
        """What a piece cost its squad, and scores for the enemy."""
        return self.paid.get(id, self.mustered[id].figure.cost)

    def wounds(self, piece: Piece) -> int:
        """The Hit Points that a piece has lost."""
        return hit_points(self.mustered[piece.id]) - hit_points(piece)

    def rolled(self) -> tuple[Game, int]:
        """Throw the next die."""
        return replace(self, rolls=self.rolls + 1), dice.die(self.setup.seed, self.rolls)

    def noting(self, headline: Phrase, rule: str, side: str = "", steps: Iterable[Step] = (), **more: Any) -> Game:
        """Add an `Entry` to the log."""
        return replace(self, log=(*self.log, Entry(headline, rule, side, relevant(steps), **more)))

    def with_turn(self, **changes: Any) -> Game:
        """Change the record of the turn."""
        return replace(self, turn=replace(self.turn, **changes))

    def with_piece(self, id: str, **changes: Unpack[PieceChanges]) -> Game:
        """Change a piece."""
        return replace(self, position=self.position.changed(id, **changes))

    def with_figure(self, id: str, **changes: Unpack[Changes]) -> Game:
        """Change a piece's figure."""
        return self.with_piece(id, figure=replace(self.position.piece(id).figure, **changes))


def hit_points(piece: Piece) -> int:
    """The Hit Points that a piece has left."""
    return piece.figure.hp or 0


def other(side: str) -> str:
    """The opposing side."""
    return SIDES[side == SIDES[0]]


def relevant(steps: Iterable[Step]) -> tuple[Step, ...]:
    """A ruling's steps, less those that list the abilities which it left aside: a game applies them elsewhere."""
    return tuple(step for step in steps if step.rule != "minis.ability.unapplied")
