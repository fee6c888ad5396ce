"""A CCG table, in the browser and in a link: a `ccg.table` question.

Version 2 may have any card of the pool, added effects, and the steps of weapons. Version 1 is part of it.
"""

from rules_py.formats.format import Format

FORMAT = Format("table", version=2, upgrades={1: lambda old: old.value})
