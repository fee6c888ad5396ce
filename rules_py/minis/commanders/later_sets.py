"""The commander effects of the sets after Rebel Storm."""

from rules_py.minis.commanders import force, marshalling, tactics
from rules_py.minis.effects.rows import Commander

ROWS: dict[str, Commander] = {
    **force.ROWS,
    **marshalling.ROWS,
    **tactics.ROWS,
}
