"""The decks of the destiny odds, in the browser: the text of each control."""

from rules_py.formats.format import Format

FORMAT = Format("decks", version=1)
