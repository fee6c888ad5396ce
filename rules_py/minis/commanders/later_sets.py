"""The commander effects of the sets after Rebel Storm."""

from rules_py.minis.commanders import marshalling, tactics
from rules_py.minis.effects.rows import Commander

ROWS: dict[str, Commander] = {
    **marshalling.ROWS,
from rules_py.minis.commanders import force, orders, tactics
from rules_py.minis.effects.rows import Commander

ROWS: dict[str, Commander] = {
    **force.ROWS,
    **orders.ROWS,
    **tactics.ROWS,
}
