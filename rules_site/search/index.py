"""Have Pagefind index sections.

Pagefind forgives missing accents, but not `l` for `ł`, and takes "l’initiative" for one word. So it is given each
section's words made plain, and the text as written goes beside them, for `assets/js/search/sections.js` to quote from.
"""

from __future__ import annotations

import re
import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from mkdocs.exceptions import PluginError
from pagefind.service import get_executable

from rules_py.language.catalogue import SOURCE
from rules_py.markup import tag
from rules_site.search.sections import Section

_UNSPACED = "\u3041-\u30fa\u3400-\u9fff"
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+")
_PLAIN_LETTERS = str.maketrans({"ł": "l", "œ": "oe", "æ": "ae", "ß": "ss"})
_UNUSED = shutil.ignore_patterns("*-ui.*", "pagefind-highlight.js", "pagefind-worker.js")
_HEADING_WEIGHT = 7
_ENTRY_WEIGHT = 4


@dataclass(frozen=True)
class Record:
    """A section of the page at `address` (from the site's root).

    `place` tells the reader where it stands. `keywords` find it too, without being shown. So do `terms`, the
    spellings of the terms that it defines or teaches, which put it first.
    """

    language: str
    address: str
    place: str
    section: Section
    keywords: tuple[str, ...] = ()
    for_programmers: bool = False
    terms: tuple[str, ...] = ()

    @property
    def texts(self) -> tuple[str, str, str]:
        """What is indexed: the title, the text and the words that are not shown."""
        unshown = dict.fromkeys(plain(" ".join([*self.keywords, *self.terms])).split())
        return self.section.title, self.section.text, " ".join(unshown)


def plain(text: str) -> str:
    """A text's words, as they are indexed.

    >>> plain("L’œil, l'initiative (+4), Osłona")
    'l oeil l initiative 4 oslona'
    """
    return " ".join(_WORD.findall(text)).lower().translate(_PLAIN_LETTERS)


def write_index(records: Sequence[Record], folder: Path) -> None:
    """Write Pagefind's script, and an index for each language, to `folder`."""
    with TemporaryDirectory() as scratch:
        for number, record in enumerate(records):
            Path(scratch, f"{number:05}.html").write_text(_document(record), encoding="utf-8")
        options = ["--site", scratch, "--max-fragments", "1", "--silent"]
        run = subprocess.run([str(get_executable()), *options], cwd=scratch, capture_output=True, check=False)
        if run.returncode:
            raise PluginError(f"Pagefind could not make the search index: {run.stderr.decode(errors='replace')}")
        shutil.copytree(Path(scratch, "pagefind"), folder, ignore=_UNUSED, dirs_exist_ok=True)


def _document(record: Record) -> str:
    section = record.section
    shown = {
        "address": record.address + (f"#{section.anchor}" if section.anchor else ""),
        "title": section.title,
        "page": record.place,
        "text": section.text,
        "kind": "manual" if record.for_programmers else "entry" if section.entry else "rules",
        "terms": "|".join(record.terms),
        "lang": SOURCE if section.is_stand_in else "",
    }
    weight = _ENTRY_WEIGHT if section.entry else _HEADING_WEIGHT
    head = [tag("meta", data_pagefind_meta=f"{name}[content]", content=text) for name, text in shown.items() if text]
    title, text, unshown = map(plain, record.texts)
    body = [
        tag("p", title, data_pagefind_weight=weight),
        tag("p", text),
        tag("p", unshown, data_pagefind_weight=weight),
    ]
    return tag("html", tag("head", head), tag("body", body), lang=record.language.replace("_", "-"))
