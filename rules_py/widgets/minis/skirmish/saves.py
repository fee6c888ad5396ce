"""What the browser keeps: the record of a game. `finished` beside it is for `widgets.progress` to read."""

from __future__ import annotations

from rules_py.calculators.field import Field
from rules_py.calculators.minis.squad import HIGHEST_LIMIT
from rules_py.minis.terrain.maps import SKIRMISH_MAPS
from rules_py.play.skirmish import Action
from rules_py.play.skirmish.editions import NEWEST
from rules_py.play.skirmish.game import SIDES
from rules_py.play.skirmish.muster import MOST_FIGURES
from rules_py.widgets.kit import State
from rules_py.widgets.kit.match import HIGHEST_SEED, MOST_ACTIONS, read_edition
from rules_py.widgets.minis.clock import Clock
from rules_py.widgets.minis.skirmish import fielded
from rules_py.widgets.minis.skirmish.match import LEVELS, OPPONENTS, Match

STORE = "skirmish"


def read(saved: Field) -> State | None:
    """Check what was stored. The game is replayed, so one illegal action makes it count as damaged."""
    saved.only("finished", "game")["finished"].boolean()
    return read_record(saved["game"]) if "game" in saved else None


def written(record: State) -> State:
    """What `read` reads."""
    return {"finished": False, "game": record}


def read_record(given: Field) -> State:
    """Check a game's record, which is also what its link carries."""
    edition = read_edition(given["edition"], NEWEST)
    given.only("squads", "map", "level", "seed", "edition", "opponent", "actions", "limit", "clock")
    squads = given["squads"].entries(len(SIDES), least=len(SIDES))
    record: State = {
        "squads": [[fielded.written(fielded.read(each)) for each in squad.entries(MOST_FIGURES)] for squad in squads],
        "map": given["map"].choice(SKIRMISH_MAPS),
        "level": given["level"].choice(LEVELS),
        "seed": given["seed"].integer(0, HIGHEST_SEED),
        "edition": edition,
        "opponent": given["opponent"].choice(OPPONENTS),
        "actions": [action.text() for action in given["actions"].entries(MOST_ACTIONS)],
    }
    if "limit" in given:
        record["limit"] = given["limit"].integer(1, HIGHEST_LIMIT)
        if "clock" in given:
            record["clock"] = Clock.read(given["clock"]).data
    for text in record["actions"]:
        try:
            Action.read(text)
        except ValueError:
            raise given["actions"].error("skirmish.refused.action") from None
    return Match(record).record
