"""Read the PO files that a translator sends back, and refuse those that did not arrive whole."""

from __future__ import annotations

import zlib
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import IO
from zipfile import BadZipFile, ZipFile

from rules_site.tools.reporting import shortened
from rules_site.translate import entries, headers, po, stamps
from rules_site.translate.files import Refusal, Remark

LONGEST = 20_000
_QUOTED = 80
_ZIP_MEGABYTES = 50

Opener = Callable[[], IO[bytes]]


@dataclass(frozen=True)
class Received:
    """An entry of a file that is being imported. `released` is the fingerprint of its text in the first release."""

    path: Path
    entry: po.Entry
    released: str = ""

    @cached_property
    def stamp(self) -> stamps.Stamp:
        """What the entry says of its export."""
        return stamps.read(self.entry)

    @property
    def base(self) -> str:
        """The fingerprint of the translation that the sender started from; empty if there is no telling.

        A stamp of version 1 is believed of a text that matches it. Any other text may have come from an older file,
        through `msgmerge`, and all files of that version began with the first release's translations.
        """
        if self.stamp.passage or self.stamp.text == stamps.digest(self.entry.forms):
            return self.stamp.text
        return self.released or self.stamp.text

    @property
    def filled(self) -> bool:
        """Whether it holds a translation."""
        return any(form.strip() for form in self.entry.forms)

    @property
    def edited(self) -> bool:
        """Whether the sender changed its text."""
        return self.base != stamps.digest(self.entry.forms)

    @property
    def moved(self) -> bool:
        """Whether an update from a newer file put its text beside other English, and so marked it as fuzzy."""
        return self.stamp.passage not in ("", stamps.passage(self.entry))

    @property
    def unmarked(self) -> bool:
        """Whether the sender took its fuzzy mark off."""
        return not self.entry.fuzzy and (self.stamp.fuzzy or self.moved)

    @property
    def touched(self) -> bool:
        """Whether it holds any work of the sender's."""
        return self.edited or self.unmarked

    def remark(self, text: str, *, quoting: bool = False) -> Remark:
        """A remark that names the entry, and may quote its translation."""
        name = shortened(self.entry.key or self.entry.english[0], _QUOTED)
        quote = f" It reads “{shortened(' / '.join(self.entry.forms), _QUOTED)}”" if quoting else ""
        return Remark(self.path, self.entry.line, f"{name} {text}.{quote}")


def receive(source: Path, language: str) -> dict[str, list[Received]]:
    """The entries of a PO file, or of all those in a folder or a zip, by key. File names do not matter."""
    if not source.exists():
        raise Refusal(Remark(source, 0, "there is no such file or folder."))
    if source.suffix.lower() != ".zip" or source.is_dir():
        paths = [source] if source.is_file() else sorted(filter(Path.is_file, filter(_is_po, source.rglob("*"))))
        return _received(source, {path: _opener(path) for path in paths}, language)
    try:
        with ZipFile(source) as archive:
            names = sorted(name for name in archive.namelist() if _is_po(Path(name)))
            if sum(archive.getinfo(name).file_size for name in names) > _ZIP_MEGABYTES * 10**6:
                raise Refusal(Remark(source, 0, f"its PO files are larger than the limit of {_ZIP_MEGABYTES} MB."))
            return _received(source, {source / name: partial(archive.open, name) for name in names}, language)
    except (BadZipFile, RuntimeError, EOFError, zlib.error):
        raise Refusal(
            Remark(source, 0, "this zip is damaged, cut off or locked. Send it again, or its files.")
        ) from None


def _received(source: Path, files: Mapping[Path, Opener], language: str) -> dict[str, list[Received]]:
    if not files:
        raise Refusal(Remark(source, 0, f"there is no PO file in this {'folder' if source.is_dir() else 'zip'}."))
    received: dict[str, list[Received]] = defaultdict(list)
    reasons: list[Remark | str] = []
    for path, opener in files.items():
        try:
            for each in _file_entries(path, opener, language):
                received[each.entry.key].append(each)
                if max(map(len, each.entry.forms)) > LONGEST and each.edited:
                    reasons.append(each.remark(f"is longer than the limit of {LONGEST} characters"))
        except Refusal as refusal:
            reasons += refusal.reasons
    if reasons:
        raise Refusal(*reasons)
    return dict(received)


def protect(exports: Mapping[Path, str], language: str) -> None:
    """Refuse to let a new export replace a file that holds work which was never imported."""
    for path in filter(Path.is_file, exports):
        known = {stamps.digest(entry.forms) for entry in po.parse(path, exports[path])}
        for each in _file_entries(path, _opener(path), language):
            if each.edited and stamps.digest(each.entry.forms) not in known:
                raise Refusal(each.remark("was edited and not imported. Import this file first, or export elsewhere"))


def _opener(path: Path) -> Opener:
    return lambda: path.open("rb")


def _is_po(path: Path) -> bool:
    """Archives made on a Mac hold a hidden twin of each file."""
    return path.suffix.lower() == ".po" and not path.name.startswith("._")


def _file_entries(path: Path, opener: Opener, language: str) -> list[Received]:
    with opener() as file:
        found = headers.believed(path, po.read(path, file), language)
    end = next((entry for entry in found if entry.key == entries.END.key), None)
    if not end:
        cause = f"the file ends without its last entry, {entries.END.key}: it is cut off, or is not one of our exports."
        raise Refusal(Remark(path, max((entry.line for entry in found), default=1), cause))
    if end.english != entries.END.english:
        cause = "accented letters are garbled: the file was opened or saved in the wrong encoding. It must be UTF-8."
        raise Refusal(Remark(path, end.line, cause))
    if newer := next(filter(stamps.is_newer, found), None):
        raise Refusal(Remark(path, newer.line, "a newer Holocron exported this file. Update this one to read it."))
    own = (entry for entry in found if entry.key != end.key and (entry.key or any(entry.english)))
    return [Received(path, entry, stamps.released(entry, language)) for entry in own]
