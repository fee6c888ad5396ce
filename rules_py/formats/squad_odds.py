"""The link of one squad against another: two lists as they were typed, and the reader's own cards."""

from rules_py.formats.format import Format

FORMAT = Format("squad_odds", version=1)
