"""All the rows that came after Rebel Storm, a file to a family. They are imported when a card first needs one."""

from rules_py.minis.abilities import (
    bonuses,
    defences,
    force_points,
    healing,
    hits,
    moving,
    natures,
    onslaughts,
    open_ended,
    squad_building,
    strikes,
    targeting,
)
from rules_py.minis.effects.kinds import Forbid
from rules_py.minis.effects.rows import Ability, Row
from rules_py.minis.effects.terms import Act

ROWS: tuple[Row, ...] = (
    *bonuses.ROWS,
    *defences.ROWS,
    *moving.ROWS,
    *hits.ROWS,
    *natures.ROWS,
    *targeting.ROWS,
    *strikes.ROWS,
    *onslaughts.ROWS,
    *healing.ROWS,
    *force_points.ROWS,
    *open_ended.ROWS,
    *squad_building.ROWS,
    Ability("Rigid", Forbid(Act.SQUEEZE)),
)
