"""The CCG table: pick a card, see where it may go and why not elsewhere, and play the turn through."""

from rules_py.widgets.ccg.ccg_table.widget import CcgTable

WIDGET = CcgTable()
