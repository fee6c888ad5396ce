"""The commander effects of the sets after Rebel Storm."""

from rules_py.minis.commanders import orders, tactics
from rules_py.minis.effects.rows import Commander

ROWS: dict[str, Commander] = {
    **orders.ROWS,
    **tactics.ROWS,
}
