"""Read the PO catalogues: a folder to a language, a file to a domain.

An entry's `msgctxt` is its key and its `msgid` the English that it was translated from.
"""

from __future__ import annotations

from functools import cache
from pathlib import Path

from rules_py.language.po import BrokenError, Entry, read_entries

FOLDER = Path(__file__).with_name("catalogues")
SOURCE = "en"


@cache
def languages() -> tuple[str, ...]:
    """The codes of the languages that have a catalogue, English first."""
    return (SOURCE, *sorted(each.name for each in FOLDER.iterdir() if each.is_dir() and each.name != SOURCE))


def domains() -> tuple[str, ...]:
    """The names of the English catalogues."""
    return tuple(sorted(each.stem for each in (FOLDER / SOURCE).glob("*.po")))


def domain_of(key: str) -> str:
    """The catalogue that holds a key: its first word, or its first two for a game's rules, which are many.

    >>> domain_of("widget.undo"), domain_of("minis.cover.bonus:added")
    ('widget', 'minis.cover')
    """
    words = key.partition(":")[0].split(".")
    return ".".join(words[:2]) if words[0] in ("minis", "ccg") else words[0]


@cache
def entries(code: str, domain: str) -> dict[str, Entry]:
    """One language's messages in one domain, by key, less the fuzzy ones. The header's key is the empty string."""
    path = FOLDER / code / f"{domain}.po"
    try:
        return parse(path.read_text(encoding="utf-8-sig")) if path.is_file() else {}
    except BrokenError as error:
        raise ValueError(f"{path}:{error}") from None


def parse(text: str) -> dict[str, Entry]:
    r"""The messages in the text of a catalogue.

    >>> parse('msgctxt "map.wall"\nmsgid "Wall"\nmsgstr "Mur"\n')["map.wall"].forms
    ('Mur',)
    """
    return {
        each.key: each for each in read_entries(text.split("\n")) if not (each.comments and each.key and each.fuzzy)
    }
