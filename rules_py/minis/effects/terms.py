"""What an effect can speak of. Each member has its words in the catalogue `minis.effect`, and a rule that reads it."""

from enum import StrEnum, auto


class Term(StrEnum):
    """A word of the vocabulary."""

    __hash__ = str.__hash__  # effects are looked up by their terms, and an enumeration's own hash is slow


class Stat(Term):
    """A number that an effect can add to, or set."""

    ATTACK = auto()
    DAMAGE = auto()
    DEFENSE = auto()
    COVER = auto()
    """The Defense that cover gives."""
    ATTACKS = auto()
    """The attacks in its turn."""
    SPEED = auto()
    FULL_MOVE = auto()
    """The squares that it may move in a turn with no attack."""
    EXTRA_MOVE = auto()
    """The squares that it may move at the end of its turn."""
    RENEWAL = auto()
    """The Force points that it gains as it activates."""
    ACTIVATIONS = auto()
    """The figures that its side activates in a phase."""
    REINFORCEMENTS = auto()


class Act(Term):
    """Something that an effect can allow, or forbid."""

    MAKE_ATTACK = auto()
    SHOOT = auto()
    """Attack an enemy that is not adjacent."""
    AIM_PAST_NEAREST = auto()
    COUNT_AS_NEAREST = auto()
    COMBINE_FIRE = auto()
    TAKE_CRITICAL = auto()
    GUARD = auto()
    SURVIVE_A_ONE = auto()
    OBEY = auto()
    SPLIT_MOVE = auto()
    PASS_ENEMIES = auto()
    IGNORE_TERRAIN = auto()
    SQUEEZE = auto()
    HOLD_BACK = auto()
    """End a move away from enemies when it could reach one."""
    STRAFE = auto()
    HOLD_DOOR = auto()
    SCOUT = auto()
    BORROW_FORCE = auto()
    SPEND_BOTH_STOCKS = auto()


class Event(Term):
    """Something that sets an effect off."""

    DEFEATED = auto()
    ALLY_DEFEATED = auto()
    DEFEATS = auto()
    """Its attack defeats an enemy."""
    ORDERED = auto()
    """Its commander's turn ends, and he picks it."""


class Count(Term):
    """What a bonus can be multiplied by: a field of `Moment`."""

    SWARM = auto()
    FALLEN = auto()
