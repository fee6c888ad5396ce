"""The scenes in which rows are shown, the particular ones first, and the abilities that serve in them as props."""

from __future__ import annotations

from functools import partial
from typing import Any

from rules_py.minis import Figure
from rules_py.minis.effects.blows import Again, Alter, Avoid, Blunt, Decoy, Inflict, Reduce, Retort, Splash, Survive
from rules_py.minis.effects.deeds import Bequeath, Bestow, Blast, Cancel, Lead, Mend, Rescue
from rules_py.minis.effects.details import COMMANDER_EFFECT, Detail
from rules_py.minis.effects.facts import CYBORG, MACHINE
from rules_py.minis.effects.kinds import Alias, Forbid, Grant, Lose, Use
from rules_py.minis.effects.manoeuvres import (
    Breach,
    Charge,
    Enthral,
    ExtraTurn,
    Gallop,
    Prelude,
    Puppet,
    Supplant,
    Tow,
)
from rules_py.minis.effects.terms import Act, Count, Event, Stat
from rules_py.play.demonstrations.cues import Cue, Scene, Verb
from rules_py.play.demonstrations.needs import SURGE

#: A figure with nothing special about it, and no card's numbers. It hits its like on an 11.
PLAIN = Figure(cost=10, hp=100, defense=16, attack=5, damage=20)
#: From the galaxy's own alphabet, so that they need no translation.
NAMES = {"A": "Aurek", "B": "Besh", "C": "Cresh", "D": "Dorn", "E": "Esk", "X": "Xesh", "Y": "Yirt", "Z": "Zerek"}
#: The ability that makes a fact true of a figure, by the fact's key.
PROPS = {
    "unique": "Unique",
    "droid": "Droid",
    "mounted": "Mounted Weapon",
    "machine": "Machinery",
    "melee": "Melee Attack",
    "in_melee": "Melee Attack",
    "cuts": "Lightsaber",
    "after_hit": "Double Attack",
}
#: The number that is shown where a row's own is what any figure has.
NUMBERS = {"Speed 6": "Speed 8"}
#: What a card might say, for the abilities that need a detail.
DETAILS = (
    Detail("Affinity", joins="Imperial"),
    Detail("Rapport", named=NAMES["B"], discount=2),
    Detail("Synchronized Fire", named=NAMES["B"]),
    Detail("Synergy", named=NAMES["B"], attack=4),
)
#: The factions of a figure, and of the squad that it should not be in.
FACTIONS = "Rebel", "Imperial"


def _with(*abilities: str, **more: Any) -> dict[str, Any]:
    return {"abilities": abilities, **more}


def officer(**whom: Any) -> dict[str, Any]:
    """A commander who gives +2 Attack."""
    return {"commander": True, "details": (Detail(COMMANDER_EFFECT, attack=2, reach=6, **whom),)}


def favouring(faction: str) -> dict[str, Any]:
    """A figure of a faction, whose others it makes cheaper."""
    return _with("Rapport", faction=faction, details=(Detail("Rapport", faction=faction, discount=2),))


def _rough(near: int, far: int) -> dict[str, Any]:
    squares = {(x, y) for x in range(near + 1, far) for y in range(4)}
    return {"difficult": squares, "wall_edges": {((near, 1), (far, 1))}}


def _wall(near: int, far: int) -> dict[str, Any]:
    return {"wall_edges": {((near + 1, 0), (near + 1, 4))}}


def _gap(near: int, far: int) -> dict[str, Any]:
    return {"wall_squares": {(near + 2, y) for y in (0, 2, 3)}}


def _door(near: int, far: int) -> dict[str, Any]:
    x = near + 1
    return {"wall_edges": {((x, 0), (x, 1)), ((x, 2), (x, 4))}, "closed_doors": {((x, 1), (x, 2))}}


attack, helps, use, charge = (partial(Cue, verb) for verb in (Verb.ATTACK, Verb.HELP, Verb.USE, Verb.CHARGE))
step, retreat, end = (partial(Cue, verb) for verb in (Verb.STEP, Verb.RETREAT, Verb.END))
_FIRE, _TAKE_FIRE, _USE = attack("A", "X"), attack("X", "A"), use("A", "X")
_ALLY_FIRES, _ALLY_TAKES_FIRE = attack("B", "X"), attack("X", "B")
_APPROACH, _PASS = Cue(Verb.APPROACH, "A", "X"), Cue(Verb.PASS, "A", "X")
_BEGIN, _INITIATIVE = Cue(Verb.BEGIN), Cue(Verb.INITIATIVE)
_GRIEF = Event.ALLY_DEFEATED
_THERE: dict[str, Any] = {}
_DYING, _HURT, _GIFTED = {"hp": 10}, {"hp": 50}, {"force": 3}
_TWICE, _ARMOURED = _with("Double Attack"), _with("Damage Reduction 10")
_GRIPPING = {"powers": ("Force Grip",), **_GIFTED}
_HIDDEN = {"X": _with("Stealth"), "Y": _THERE}
_BLOCKING = {"powers": ("Lightsaber Defense",), **_GIFTED}
_WON, _LOST = ((14, 9),), ((9, 14),)
_SLOW = {"name": "San Hill", "id": "rots-37", "commander": True}
_LENDER = {"name": "Emperor Palpatine", "id": "rs-25", "commander": True, **_GIFTED}

#: C has the row whenever it is one that acts only on others.
SCENES = (
    # The round
    Scene((Act.FOIL_TACTICS,), (_INITIATIVE,), cast={"X": _with("Master Tactician")}, faces=_WON),
    Scene((Act.SCOUT, Act.SEIZE_INITIATIVE, Act.REROLL_INITIATIVE), (_INITIATIVE,), faces=_LOST),
    Scene((Act.CUT_PHASE,), (Cue(Verb.SHORT_PHASE),), cast={"B": _THERE}),
    Scene((Stat.ACTIVATIONS,), (Cue(Verb.PHASE),), cast=dict.fromkeys("BDE", _THERE)),
    Scene((Act.FILL_PHASE,), (Cue(Verb.PHASE),), cast={"B": _THERE, "D": _SLOW}),
    Scene((ExtraTurn,), (_INITIATIVE, _FIRE, end("A"), _FIRE), faces=_WON),
    Scene((Prelude,), (_INITIATIVE,), (8,), faces=_WON),
    Scene((Act.SHARE_FORCE,), (_BEGIN, _ALLY_FIRES), cast={"A": _GIFTED}, force=True),
    Scene((Event.GAME_STARTS,), (_BEGIN,), cast={"B": _THERE}, force=True),
    Scene((Event.ORDERED,), (end("C"),), cast={"B": _THERE}, places={"B": (2, 3)}),
    # Defeats
    Scene((Stat.DRAIN,), (_TAKE_FIRE, end("Y")), cast={"A": _DYING, "B": _THERE, "Y": _GIFTED}, other="Y", force=True),
    Scene((Bequeath,), (_TAKE_FIRE,), cast={"A": _DYING, "B": _GIFTED}, force=True),
    Scene((Event.DEFEATED,), (_TAKE_FIRE,), (1,), cast={"A": _DYING, "B": _THERE}),
    Scene((Survive,), (_TAKE_FIRE,), cast={"A": _DYING, "B": _THERE}),
    Scene(({_GRIEF, Act.HOLD_BACK},), (_ALLY_TAKES_FIRE, retreat("A")), cast={"B": _DYING}),
    Scene(({_GRIEF, Use},), (_ALLY_TAKES_FIRE, _USE), cast={"B": _DYING}),
    Scene(({_GRIEF, Stat.RENEWAL},), (_ALLY_TAKES_FIRE, end("A")), cast={"A": _GIFTED, "B": _DYING}, force=True),
    Scene(({_GRIEF, Grant},), (_ALLY_TAKES_FIRE, _FIRE), cast={"B": _DYING}),
    Scene((_GRIEF, Rescue), (_ALLY_TAKES_FIRE,), (4, 1), cast={"B": _DYING}),
    Scene((Event.DEFEATS,), (_FIRE,), (1,), cast={"A": _HURT, "X": _DYING, "Y": _THERE}),
    # Moving
    Scene((Charge,), (_APPROACH, charge("A", "X")), (9,), cast={"Y": _THERE}, places={"C": (5, 0)}),
    Scene((Gallop,), (_USE,), (3,), cast={"Y": _THERE}, places={"Y": (2, 1)}, room=4),
    Scene((Act.STRAFE,), (_USE,), (3,), cast={"A": _with("Flight"), "Y": _THERE}, places={"Y": (2, 1)}, room=4),
    Scene((Breach, Act.HOLD_DOOR, Act.HOLD_DOOR_OPEN), (step("A"), use("A")), ground=_door, activated="X"),
    Scene((Tow, Supplant), (use("A", "B"),), (10,)),
    Scene((Puppet,), (use("A", "B"), _ALLY_FIRES, end("B")), activated="B"),
    Scene((Enthral,), (_USE, attack("X", "Y"))),
    Scene((Act.PASS_WALLS,), (use("A"), _APPROACH), ground=_wall),
    Scene((Act.SQUEEZE,), (_PASS,), (6,), cast={"A": {"size": "large"}}, ground=_gap, places={"X": (0, 3)}),
    Scene((Stat.MOVE,), (use("A"), _APPROACH), (16,)),
    Scene((Act.IGNORE_TERRAIN, Act.IGNORE_ROUGH, Act.CLIMB), (_APPROACH,), (9,), ground=_rough),
    Scene(({Act.PASS_ENEMIES, Use},), (use("A"), _PASS), (2,)),
    Scene((Act.PASS_ENEMIES, Act.PROVOKE), (_PASS,), (2,)),
    Scene((Stat.SPEED, Stat.FULL_MOVE), (_APPROACH,), (15, 11)),
    Scene((Stat.EXTRA_MOVE,), (step("A"), end("A")), (8,)),
    Scene((Act.HOLD_BACK, Act.LEAVE_A_TARGET, Lose("Savage")), (retreat("A"),)),
    Scene((Act.SPLIT_MOVE,), (step("A"), _FIRE, retreat("A"))),
    Scene((Act.KEEP_ATTACKS, Act.POUNCE, Act.EDGE_FORWARD), (step("A"), _FIRE), cast={"A": _TWICE}),
    # Targets
    Scene((Lose("Melee Attack"),), (charge("A", "X"),), cast={"A": _with("Melee Attack")}),
    Scene(({Lose("Stealth"), Use},), (use("A"), _FIRE), (7,), _HIDDEN, {"Y": (1, 3)}, covered="X"),
    Scene((Lose("Stealth"),), (_ALLY_FIRES,), (6,), _HIDDEN, {"B": (-2, 1), "A": (1, 0), "Y": (1, 3)}, covered="X"),
    Scene((Act.AIM_PAST_NEAREST,), (_FIRE,), (5,), cast={"Y": _THERE}, places={"Y": (-2, 0)}, covered="X"),
    Scene((Act.SHOOT_PAST_FIGURES,), (_FIRE,), (5,), cast={"Y": _THERE}, places={"Y": (-2, 1)}),
    Scene((Act.COUNT_AS_NEAREST, Act.BE_TARGETED_FIRST), (_TAKE_FIRE,), cast={"B": _THERE}, places={"B": (-1, 3)}),
    Scene((Stat.COVER,), (_TAKE_FIRE,), covered="A"),
    Scene((Act.GUARD,), (_ALLY_TAKES_FIRE,)),
    Scene((Decoy,), (_ALLY_TAKES_FIRE,), cast={"X": {"attack": 8}}, faces=((10, 11),)),
    Scene((Stat.REACH,), (_FIRE,), (2,), cast={"A": _with("Melee Attack")}),
    # Commanders, and combined fire
    Scene((Alias,), (_FIRE,), cast={"D": officer()}),
    Scene((Act.COMMAND_AFAR,), (_ALLY_FIRES,), (10,), cast={"A": officer()}, places={"B": (7, 3)}),
    Scene((Act.RELAY_ORDERS,), (_ALLY_FIRES,), (9,), cast={"D": officer()}, places={"B": (5, 1), "D": (-1, 3)}),
    Scene((Act.HEAR_ORDERS,), (_TAKE_FIRE,), cast={"Y": officer()}),
    Scene((Act.OBEY,), (_FIRE,), cast={"D": officer()}),
    Scene((Event.HELPS,), (helps("A", "B"), attack("D", "X")), other="D"),
    Scene((Stat.HELPED, Act.BE_HELPED), (helps("B", "A"),), faces=((7,), (5,))),
    Scene(({Lead, Stat.HELP},), (use("A"), helps("D", "B")), faces=((5,),)),
    Scene((Lead,), (use("A"), _ALLY_FIRES)),
    Scene((Stat.HELP, Stat.HELP_DAMAGE), (helps("A", "B"),), other="B", faces=((11,), (5,))),
    # The Force
    Scene((Cancel, Act.SUFFER_FORCE), (use("X", "A"),), (4, 1), cast={"X": _GRIPPING}),
    Scene((Act.KEEP_FORCE,), (_USE, use("X", "A")), (1,), cast={"X": _GRIPPING}),
    Scene((Act.OVERWHELM,), (use("A"), _FIRE), cast={"X": _BLOCKING}),
    Scene(
        (Act.SPEND_FORCE,),
        (_FIRE,),
        cast={"A": _TWICE, "X": _BLOCKING | {"powers": ("Lightsaber Defense", "Master of the Force 2")}},
    ),
    Scene((Stat.RENEWAL, Stat.FORCE), (end("A"),), cast={"A": _GIFTED}, force=True),
    Scene((Stat.REROLL, Act.SPEND_PLAINLY), (_FIRE,), cast={"A": _GIFTED}, force=True),
    Scene((Act.BORROW_FORCE,), (_FIRE,), cast={"C": _GIFTED}, force=True),
    Scene((Act.BORROW_FORCE,), (use("A"), _FIRE), cast={"A": {"powers": ("Use the Force",)}, "C": _GIFTED}, force=True),
    Scene((Act.SPEND_BOTH_STOCKS,), (_FIRE,), cast={"A": _TWICE | _GIFTED, "D": _LENDER}, force=True),
    Scene((Stat.SPENDS,), (_FIRE,), cast={"A": _TWICE | _GIFTED}, force=True),
    # Healing and other uses
    Scene((Event.TURN_ENDS,), (end("A"),), cast={"A": _HURT}),
    Scene((Mend,), (use("A", "B"),), cast={"A": _HURT, "B": _HURT}, other="B"),
    Scene((MACHINE,), (use("B", "A"),), cast={"A": _HURT, "B": _with("Industrial Repair 10")}),
    Scene((Bestow,), (use("A", "B"), use("B", "X")), cast={"A": _HURT}),
    Scene((Event.APPROACHED,), (Cue(Verb.APPROACH, "X", "A"),)),
    Scene((Event.ACTIVATES,), (_USE, end("X"))),
    Scene(({Blast, Stat.DEFENSE},), (_USE, _ALLY_FIRES)),
    Scene(({Blast, Act.MOVE},), (_USE, retreat("X"))),
    Scene((Act.RUN,), (_USE, Cue(Verb.APPROACH, "X", "B")), (1,), places={"B": (10, 1)}),
    Scene(({Use, Act.BE_TARGETED},), (use("A"), _TAKE_FIRE)),
    Scene((Use,), (_USE,), (4, 1, 2), cast={"Y": _THERE}, room=5),
    Scene((SURGE,), (use("A"), _FIRE)),
    # One attack
    Scene((Forbid(Act.MOVE),), (retreat("A"),)),
    Scene((Stat.PENETRATION, Act.DEMOLISH), (_FIRE,), cast={"X": _ARMOURED}),
    Scene((CYBORG,), (_TAKE_FIRE,), cast={"X": _with("Ion Gun +20")}),
    Scene((Splash,), (_FIRE,), cast={"Y": _THERE}, faces=((11, 10),)),
    Scene((Count.SWARM, Count.GANG), (_FIRE,), (1,), cast={"B": {"name": NAMES["A"]}}),
    Scene((Count.CROWD,), (_FIRE,), (1,), cast={"B": _THERE, "Y": _THERE}),
    Scene((Blunt,), (_TAKE_FIRE,), cast={"X": _TWICE}),
    Scene((Alter,), (_TAKE_FIRE,)),
    Scene(({Inflict, Act.MOVE},), (_FIRE, retreat("X"))),
    Scene(({Inflict, Stat.DEFENSE},), (_FIRE, _ALLY_FIRES), cast={"B": _with("Mounted Weapon")}),
    Scene((Avoid, Reduce, Retort, Act.BE_TARGETED, Act.TAKE_CRITICAL), (_TAKE_FIRE,)),
    Scene((), (_FIRE,)),
    Scene((), (_TAKE_FIRE,)),
    Scene((Again,), (_TAKE_FIRE,), cast={"A": _with("Evade")}),
)
