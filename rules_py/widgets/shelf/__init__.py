"""The shelf: the reader's own maps, squads, decks, tables and games, several of each, under names.

`entries` stores them, `listing` and `view` let the reader manage them, and `backup` carries them to another browser.
`desk` puts all that above a widget. The widget here is the page of the whole shelf.
"""

from rules_py.widgets.shelf.page import ShelfPage

WIDGET = ShelfPage()
