"""The squad builder's work, in the browser and in a link: two squads, the reader's own cards and a score sheet."""

from rules_py.formats.format import Format

#: Version 2 only adds keys, such as the score sheet's `gambits` and `clock`.
FORMAT = Format("squads", version=2, upgrades={1: lambda saved: saved.value})
