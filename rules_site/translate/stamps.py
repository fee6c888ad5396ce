"""The comments by which an exported entry tells what it was made from, so that an import sees what its sender changed.

`msgmerge`, which Poedit's update runs, takes an entry's English and its `#.` comments from the newer file, and its
translation and its `# ` comments from the older. So version 2 stamps each side in the comment that stays with it.
Version 1 had both in a `#.` comment, which after a merge speaks of a translation that the entry does not hold.
"""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from hashlib import sha256
from pathlib import Path

from rules_site.translate import po, sections

VERSION = 2
#: The fingerprints of each passage and of its translations in the only release that stamped version 1. Never updated.
_FIRST_RELEASE = Path(__file__).with_name("first-release.csv")
_PRINT = "([0-9a-f]{10})"
_VERSION = re.compile(r"stamp: v(\d{1,4}) ")
_OF_ENGLISH = re.compile(rf"stamp: v2 {_PRINT}")
_OF_TRANSLATION = re.compile(rf"stamp: v2 {_PRINT}-{_PRINT}-{_PRINT}(-fuzzy)?")
_OF_BOTH = re.compile(rf"stamp: {_PRINT}-{_PRINT}")


@dataclass(frozen=True)
class Stamp:
    """What an entry's comments say, as fingerprints. Each is empty where they do not say it."""

    #: The English section, or message, that the entry's `msgid` is from.
    english: str = ""
    #: The translation as it was exported, and the English section and passage beside it then.
    text: str = ""
    section: str = ""
    passage: str = ""
    #: Whether it was exported as fuzzy.
    fuzzy: bool = False


def digest(texts: Iterable[str]) -> str:
    """A short fingerprint that no wrapping changes."""
    return sha256("\0".join(filter(None, map(sections.unwrap, texts))).encode()).hexdigest()[:10]


def passage(entry: po.Entry) -> str:
    """The fingerprint of an entry's place and English."""
    return digest([entry.key, *entry.english])


def stamped(entry: po.Entry, english: Iterable[str]) -> po.Entry:
    """The entry as it is exported. `english` is all the English of its section."""
    section = digest(english)
    own = [section, passage(entry), digest(entry.forms), *["fuzzy"] * entry.fuzzy]
    opening = f"stamp: v{VERSION} "
    return replace(entry, notes=(*entry.notes, opening + section), comments=(opening + "-".join(own),))


def read(entry: po.Entry) -> Stamp:
    """The stamp of an entry, of either version.

    >>> read(po.Entry("map.wall", ("Wall",), ("Mur",), notes=("stamp: 0000000000-1111111111",)))
    Stamp(english='0000000000', text='1111111111', section='0000000000', passage='', fuzzy=False)
    """
    notes = " ".join(entry.notes)
    both = _OF_BOTH.search(notes)
    found = _OF_ENGLISH.search(notes) or both
    english = found[1] if found else ""
    if own := _OF_TRANSLATION.search(" ".join(entry.comments)):
        return Stamp(english, text=own[3], section=own[1], passage=own[2], fuzzy=bool(own[4]))
    return Stamp(english, text=both[2], section=english) if both else Stamp(english)


def is_newer(entry: po.Entry) -> bool:
    """Whether a later release stamped the entry."""
    return any(int(version) > VERSION for version in _VERSION.findall(" ".join((*entry.notes, *entry.comments))))


def released(entry: po.Entry, language: str) -> str:
    """The fingerprint of the translation that an entry's passage had in the first release; empty if it had none."""
    return _first_release().get(passage(entry), {}).get(language, "")


@cache
def _first_release() -> dict[str, dict[str, str]]:
    return {row.pop("passage"): row for row in csv.DictReader(_FIRST_RELEASE.read_text("ascii").splitlines())}
