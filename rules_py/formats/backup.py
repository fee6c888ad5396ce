"""The file that holds the whole shelf and the progress.

An entry travels as its stored `text`, which has its own version. The labels and the progress are taken out of theirs,
so the file gives their `versions`; without those, both are at 1.
"""

from __future__ import annotations

import json
from collections.abc import Sequence

from rules_py.calculators.field import Field
from rules_py.formats import label, progress
from rules_py.formats.format import Format
from rules_py.formats.store import unwrap
from rules_py.ruling import Json

FORMAT = Format("backup", version=1)
_MOST_ENTRIES = 20_000


def file_text(entries: Sequence[tuple[str, str, Json]], made: Json) -> str:
    """The file for some entries, each a kind, a text and a label, and the progress that was `made`."""
    shelf = [{"kind": kind, **about, "text": text} for kind, text, about in entries]
    versions = {part.name: part.version for part in (label.FORMAT, progress.FORMAT)}
    return json.dumps({"version": FORMAT.version, "versions": versions, "shelf": shelf, "progress": made})


def entries_in(file: Field) -> list[tuple[Field, Field, Field]]:
    """The kind, the text and the label of each entry. A file of progress alone has none."""
    if "shelf" not in file:
        return []
    saved = FORMAT.read(file, file["version"])
    return [
        (entry["kind"], entry["text"], _part(label.FORMAT, _label(entry), saved))
        for entry in saved["shelf"].entries(_MOST_ENTRIES)
    ]


def progress_in(file: Field) -> Field:
    """The progress in a backup, or in a file of progress alone."""
    if "shelf" not in file:
        return unwrap(file, "progress")
    saved = FORMAT.read(file, file["version"])
    return _part(progress.FORMAT, saved["progress"], saved)


def _label(entry: Field) -> Field:
    return Field({key: part for key, part in entry.value.items() if key not in ("kind", "text")}, entry.path)


def _part(format: Format, data: Field, saved: Field) -> Field:
    return format.read(data, saved.get("versions", {}).get(format.name, 1))
