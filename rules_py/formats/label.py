"""What the shelf knows of an entry, in the browser and in a backup: `name`, `changed`, `copy` and `deleted`."""

from rules_py.formats.format import Format

FORMAT = Format("label", version=1)
