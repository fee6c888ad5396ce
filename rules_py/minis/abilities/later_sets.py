"""All the rows that came after Rebel Storm, a file to a family. They are imported when a card first needs one."""

from rules_py.minis.abilities import defences, moving, open_ended
from rules_py.minis.effects.kinds import Forbid
from rules_py.minis.effects.rows import Ability, Row
from rules_py.minis.effects.terms import Act

ROWS: tuple[Row, ...] = (
    *defences.ROWS,
    *moving.ROWS,
    *open_ended.ROWS,
    Ability("Rigid", Forbid(Act.SQUEEZE)),
)
