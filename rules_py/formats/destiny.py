"""The link of the destiny odds: a `ccg.destiny` question."""

from rules_py.formats.format import Format

FORMAT = Format("destiny", version=1)
