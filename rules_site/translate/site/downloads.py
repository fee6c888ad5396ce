"""The files that translators and their editor fetch from the site."""

from __future__ import annotations

import json
from collections.abc import Mapping
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import markdown

from rules_py.language import language
from rules_py.language.catalogue import SOURCE
from rules_py.ruling import Json
from rules_site.pages.constants import Constants
from rules_site.terms.termbase import Term
from rules_site.translate import entries, markup, messages
from rules_site.translate.changes import changes
from rules_site.translate.doubts import Glossary
from rules_site.translate.project import Page, Pair
from rules_site.translate.sections import FRONT
from rules_site.translate.site.escaping import finished

_PREVIEW_MODULES = ("__init__", "editing", "fidelity", "markup", "preview", "sections")


def zipped(contents: Mapping[str, str | bytes]) -> bytes:
    """An archive that is the same at every build."""
    archive = BytesIO()
    with ZipFile(archive, "w") as writer:
        for name, content in sorted(contents.items()):
            member = ZipInfo(name)
            member.external_attr = 0o644 << 16
            writer.writestr(member, content, ZIP_DEFLATED)
    return archive.getvalue()


def previewer() -> bytes:
    """Python-Markdown with its licence, and the modules of ours that judge a draft, for Pyodide to import."""
    library, ours = Path(markdown.__file__).parent, Path(markup.__file__).parent
    contents = {path.relative_to(library.parent).as_posix(): path.read_bytes() for path in library.rglob("*.py")}
    for file in distribution("Markdown").files or ():
        contents |= {f"markdown/{file.name}": file.read_binary()} if file.name.startswith("LICENSE") else {}
    contents |= {f"rules_site/translate/{name}.py": (ours / f"{name}.py").read_bytes() for name in _PREVIEW_MODULES}
    return zipped({"rules_site/__init__.py": b"", **contents})


def for_editor(page: Page, glossary: Glossary) -> bytes:
    """A page's sections as the editor needs them: the very entries of its PO file, and what a preview takes."""
    return json.dumps(
        {pair.id: _section(page, pair, glossary) for pair in page.pairs if pair.id != FRONT}, ensure_ascii=False
    ).encode()


def file_ends(code: str) -> list[str]:
    """What opens and what closes a PO file of corrections."""
    return [str(messages.header(code)), str(entries.END)]


def _section(page: Page, pair: Pair, glossary: Glossary) -> dict[str, Json]:
    code, constants = glossary.language, Constants()
    constants.say = language(code)
    offered = entries.section_entries(page.name, pair)
    terms = [glossary.terms(page.name, entry.english[0]) for entry in offered]
    named = [token for token in markup.tokens(pair.english) if token.startswith("{{")]
    return {
        "reviewed": pair.reviewed,
        "entries": [
            {
                "key": entry.key,
                "english": entry.english[0],
                "changes": [run for earlier in entry.earlier for run in changes(earlier, entry.english[0])],
                "text": entry.forms[0],
                "fuzzy": entry.fuzzy,
                "stamp": entry.notes[-1],
                "origin": entry.comments[0],
            }
            for entry in offered
        ],
        "terms": [[_term(term, code) for term in used] for used in terms],
        "preview": {
            "english": pair.english.tidy(),
            "whole": not entries.by_passage(pair),
            "constants": dict(zip(named, map(finished, constants.run(named)), strict=True)),
            "passages": [
                {
                    "english": entry.english[0],
                    "earlier": "" if entry.fuzzy else entry.forms[0],
                    "terms": list(filter(None, (glossary.spellings(page.name, term) for term in used))),
                }
                for entry, used in zip(offered, terms, strict=True)
            ],
        },
    }


def _term(term: Term, code: str) -> dict[str, Json]:
    agreed, defined = term.wordings.get(code), term.defined(code)
    return {
        "english": term.wordings[SOURCE].name,
        "agreed": agreed and agreed.name,
        "definition": defined.definition,
        "lang": defined.language,
    }
