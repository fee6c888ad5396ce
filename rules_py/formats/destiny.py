"""The link of the destiny odds: a `ccg.destiny` question. Version 2 only adds keys that may be left out."""

from rules_py.formats.format import Format

FORMAT = Format("destiny", version=2, upgrades={1: lambda old: old.value})
