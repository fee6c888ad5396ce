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
    THREAT = auto()
    """How many of the die's highest faces are critical hits."""
    MULTIPLIER = auto()
    """What a critical hit multiplies the printed Damage by."""
    CRITICAL_DAMAGE = auto()
    PENETRATION = auto()
    """What it takes off the target's Damage Reduction."""
    REROLL = auto()
    """The bonus of a roll that a Force point buys."""
    HELP = auto()
    """The Attack that it adds when it combines fire."""
    HELP_DAMAGE = auto()
    HELPED = auto()
    """The Attack that an ally adds by combining fire with it."""
    REACH = auto()
    """The range within which enemies count as adjacent when it attacks."""
    SPENDS = auto()
    """How often in a turn it may spend Force points."""
    ATTACKS = auto()
    """The attacks in its turn."""
    SPEED = auto()
    MOVE = auto()
    """The squares that it may move in this turn, with an attack or without."""
    FULL_MOVE = auto()
    """The squares that it may move in a turn with no attack."""
    EXTRA_MOVE = auto()
    """The squares that it may move at the end of its turn."""
    RENEWAL = auto()
    """The Force points that it gains as it activates."""
    DRAIN = auto()
    """Those that it loses then."""
    FORCE = auto()
    """Those that it starts with."""
    ACTIVATIONS = auto()
    """The figures that its side activates in a phase."""


class Act(Term):
    """Something that an effect can allow, or forbid."""

    MAKE_ATTACK = auto()
    SHOOT = auto()
    """Attack an enemy that is not adjacent."""
    AIM_PAST_NEAREST = auto()
    COUNT_AS_NEAREST = auto()
    BE_TARGETED = auto()
    BE_TARGETED_FIRST = auto()
    """Be a target while the attacker sees an enemy that may be."""
    SHOOT_PAST_FIGURES = auto()
    COMBINE_FIRE = auto()
    BE_HELPED = auto()
    MAN_A_GUN = auto()
    ATTACK_TWICE = auto()
    FLURRY = auto()
    DEMOLISH = auto()
    ROLL_TWENTY = auto()
    OVERWHELM = auto()
    SUFFER_FORCE = auto()
    """Be affected by enemies' Force powers, or have them spend Force points against it."""
    SPEND_FORCE = auto()
    SPEND_PLAINLY = auto()
    """Spend Force points on a reroll or a longer move."""
    KEEP_FORCE = auto()
    SHARE_FORCE = auto()
    """Spend the Force points of the figure that has picked it."""
    SEIZE_OPPORTUNITY = auto()
    RUN = auto()
    """Move more than its Speed."""
    MOVE = auto()
    TAKE_CRITICAL = auto()
    GUARD = auto()
    SURVIVE_A_ONE = auto()
    OBEY = auto()
    HEAR_ORDERS = auto()
    """Unlike `OBEY`, no commander effect overrides it."""
    COMMAND = auto()
    COMMAND_AFAR = auto()
    RELAY_ORDERS = auto()
    SPLIT_MOVE = auto()
    PASS_ENEMIES = auto()
    IGNORE_TERRAIN = auto()
    SQUEEZE = auto()
    HOLD_BACK = auto()
    """End a move away from enemies when it could reach one."""
    STRAFE = auto()
    IGNORE_ROUGH = auto()
    CLIMB = auto()
    PASS_WALLS = auto()
    PROVOKE = auto()
    LEAVE_A_TARGET = auto()
    """Move in a turn that it starts with a target."""
    BE_MOVED = auto()
    DEPLOY_FORWARD = auto()
    KEEP_ATTACKS = auto()
    """Move, and still make the attacks that need it to stand still."""
    POUNCE = auto()
    """The same, if they all go to one enemy that has yet to activate."""
    EDGE_FORWARD = auto()
    """The same, if it moves no more than half its Speed."""
    SEIZE_INITIATIVE = auto()
    REROLL_INITIATIVE = auto()
    FOIL_TACTICS = auto()
    """Switch off the enemy's special abilities that bear on initiative."""
    CUT_PHASE = auto()
    FILL_PHASE = auto()
    HOLD_DOOR_OPEN = auto()
    HOLD_DOOR = auto()
    SCOUT = auto()
    BORROW_FORCE = auto()
    SPEND_BOTH_STOCKS = auto()


class Event(Term):
    """Something that sets an effect off."""

    GAME_STARTS = auto()
    ACTIVATES = auto()
    TURN_ENDS = auto()
    APPROACHED = auto()
    """An enemy moves next to it."""
    DEFEATED = auto()
    ALLY_DEFEATED = auto()
    DEFEATS = auto()
    """Its attack defeats an enemy."""
    HELPS = auto()
    """It combines fire. What follows befalls the target."""
    ORDERED = auto()
    """Its commander's turn ends, and he picks it."""


class Span(Term):
    """How long a mark lasts: to the end of one of these."""

    ATTACK = auto()
    """The figure's next one."""
    TURN = auto()
    ROUND = auto()
    GAME = auto()


class Count(Term):
    """What a bonus can be multiplied by: a field of `Moment`, or else of `Company`."""

    SWARM = auto()
    FALLEN = auto()
    GANG = auto()
    CROWD = auto()
