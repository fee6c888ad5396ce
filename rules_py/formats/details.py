"""One card of Miniatures with the details that a reader has filled in: an entry of the shelf, or the finder's link."""

from rules_py.formats.format import Format

FORMAT = Format("details", version=1)
