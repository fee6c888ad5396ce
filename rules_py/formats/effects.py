"""One card of the CCG with the effects that a reader has added: an entry of the shelf, or the finder's link."""

from rules_py.formats.format import Format

FORMAT = Format("effects", version=1)
