"""The link of the odds calculator: two figures, the situation, and the rolls of one attack."""

from rules_py.formats.format import Format

FORMAT = Format("odds", version=1)
