"""The shelf: the reader's own maps, squads, decks, tables and games, several of each, under names.

`entries` stores them, `listing` and `view` let the reader manage them, and `backup` carries them to another browser.
`desk` puts all that above a widget. The widget here is the page of the whole shelf.
"""

from rules_py.loading import on_demand

# Every widget on the shelf imports this package, and only the shelf's own page needs its widget.
__getattr__ = on_demand(__name__, {"page": "WIDGET"})
