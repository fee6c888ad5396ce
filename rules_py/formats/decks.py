"""The decks of the destiny odds, in the browser: the text of each control, and the names that were settled.

Version 2 has more controls and more goals. One that is missing has its usual text, so version 1 needs no change.
"""

from rules_py.formats.format import Format

FORMAT = Format("decks", version=2, upgrades={1: lambda old: old.value})
