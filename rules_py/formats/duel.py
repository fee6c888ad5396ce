"""A game of the CCG, in the browser and in its link: its seed, its players and its actions."""

from rules_py.formats.format import Format

FORMAT = Format("duel", version=1)
