"""Editions of the game's rules. A record replays under its own edition, so it always means what it meant.

A correction that adds or removes a question or a legal action, or changes a teaching deck, is a switch here.
"""

NEWEST = 1
