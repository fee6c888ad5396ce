"""What the search box must know of a language, to take a typed word for the ones that the pages use.

Pagefind's stemmers miss many forms, and take any word that only starts like a stem. So `assets/js/search/kin.js` picks
the indexed words itself, by the files in `grammars/`. For a language without one, it trusts Pagefind's stemmer.
"""

from __future__ import annotations

import tomllib
from collections.abc import Sequence
from pathlib import Path

from rules_py.language.catalogue import SOURCE
from rules_py.ruling import Json
from rules_site.search.index import Record, plain
from rules_site.terms.termbase import Termbase

_GRAMMARS = Path(__file__).with_name("grammars")


def lexicon(code: str, records: Sequence[Record], termbase: Termbase) -> Json:
    """The words of a language's records, the forms of its one-word terms, and the grammars that apply to them."""
    words = {word for record in records for word in plain(" ".join(record.texts)).split()}
    forms = [[plain(each) for each in term.wording(code).inflected] for term in termbase.terms]
    own = grammar(code.partition("-")[0])
    borrowed = code != SOURCE and any(record.section.is_stand_in for record in records)
    return {
        "words": " ".join(sorted(words)),
        "families": [[form for form in family if " " not in form] for family in forms],
        "grammars": [each for each in (own, borrowed and grammar(SOURCE)) if each],
        "stemmed": own is None,
    }


def grammar(language: str) -> Json:
    """A language's endings, the changes that they make to a root, its other spellings and its irregular words.

    >>> "ilismy" in grammar("pl")["endings"], grammar("de")
    (True, None)
    """
    path = _GRAMMARS / f"{language}.toml"
    if not path.is_file():
        return None
    rules = tomllib.loads(path.read_text("utf-8"))
    links = ["", *rules.get("links", "").split()]
    compound = [link + ending for link in links for ending in rules.get("linked", "").split()]
    return {
        "endings": sorted({*rules["endings"].split(), *compound}),
        "changes": rules.get("changes", []),
        "spellings": rules.get("spellings", []),
        "invariable": rules.get("invariable", "").split(),
        "irregular": [family.split() for family in rules.get("irregular", [])],
    }
