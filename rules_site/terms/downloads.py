"""The termbase as files for other programs: TBX for translation tools, CSV for spreadsheets."""

from __future__ import annotations

import csv
import io
import re
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from rules_py.language.catalogue import SOURCE
from rules_site.terms.termbase import FORMAT, Termbase, Wording

_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
_COLUMNS = ("", " synonyms", " definition", " origin")
# A French or Polish spreadsheet begins a new cell at a semicolon.
_BEFORE_A_FORMULA = re.compile(r"(?:\A|(?<=;))(?=\s*[=+@-])")
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def as_tbx(termbase: Termbase, only: str | None = None) -> bytes:
    """TBX-Basic in its `martif` form, the one that most tools read. Some take no more than English and one other."""
    languages = (SOURCE, only) if only else termbase.languages
    root = Element("martif", {"type": "TBX-Basic", _LANG: SOURCE})
    source = SubElement(SubElement(SubElement(root, "martifHeader"), "fileDesc"), "sourceDesc")
    SubElement(source, "p").text = f"Holocron termbase, format {FORMAT}"
    body = SubElement(SubElement(root, "text"), "body")
    for term in termbase.terms:
        entry = SubElement(body, "termEntry", id=term.id)
        SubElement(entry, "descrip", type="subjectField").text = term.game
        if term.rule:
            SubElement(entry, "note").text = f"rule: {term.rule}"
        entry.extend([_language_set(term.wordings[code]) for code in languages if code in term.wordings])
    indent(root)
    text = _NOT_IN_XML.sub("", tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'.encode()


def pair_address(code: str) -> str:
    """Where the TBX of English and one language is, from the site's root."""
    return f"assets/holocron-terms.{SOURCE}-{code}.tbx"


def as_csv(termbase: Termbase) -> bytes:
    """A row to a term. The byte-order mark tells Excel that the file is UTF-8."""
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(["id", "game", "rule", *(code + column for code in termbase.languages for column in _COLUMNS)])
    for term in termbase.terms:
        cells = [cell for code in termbase.languages for cell in _cells(term.wordings.get(code))]
        writer.writerow(map(_inert, [term.id, term.game, term.rule or "", *cells]))
    return sheet.getvalue().encode("utf-8-sig")


def _language_set(wording: Wording) -> Element:
    words = Element("langSet", {_LANG: wording.language.replace("_", "-")})
    if wording.definition:
        SubElement(words, "descrip", type="definition").text = wording.definition
    for name in (wording.name, *wording.synonyms):
        group = SubElement(words, "tig")
        SubElement(group, "term").text = name
        status = "preferred" if name == wording.name else "admitted"
        SubElement(group, "termNote", type="administrativeStatus").text = f"{status}Term-admn-sts"
    SubElement(words.findall("tig")[0], "note").text = _origin(wording)
    return words


def _cells(wording: Wording | None) -> tuple[str, ...]:
    if wording is None:
        return ("",) * len(_COLUMNS)
    return wording.name, ", ".join(wording.synonyms), wording.definition, _origin(wording)


def _origin(wording: Wording) -> str:
    return "attested" if wording.attested else "our choice"


def _inert(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula, unless an apostrophe comes first."""
    return _BEFORE_A_FORMULA.sub("'", cell)
