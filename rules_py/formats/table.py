"""A CCG table, in the browser and in a link: a `ccg.table` question."""

from rules_py.formats.format import Format

FORMAT = Format("table", version=1)
