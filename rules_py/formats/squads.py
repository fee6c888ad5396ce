"""The squad builder's work, in the browser and in a link: two squads, the reader's own cards and a score sheet."""

from rules_py.formats.format import Format

FORMAT = Format("squads", version=1)
