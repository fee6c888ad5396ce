"""What a PO file's header says of its language and its plurals: believed where it fits ours, and else refused."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rules_site.tools.reporting import shortened
from rules_site.translate import messages, po, tags
from rules_site.translate.files import Refusal, Remark

_QUOTED = 80


def believed(path: Path, found: list[po.Entry], language: str) -> list[po.Entry]:
    """A file's entries, with their plural forms in the order of our rule."""
    header = po.fields(found)
    declared = header.get("Language", "")
    if declared and not tags.are_one(declared, language):
        cause = f"this file's language is {shortened(declared, _QUOTED)}, not {language}."
        raise Refusal(Remark(path, 0, f"{cause} If it is meant for {language}, correct the header's Language."))
    rule = header.get("Plural-Forms")
    if not rule or not any(len(entry.english) > 1 for entry in found):
        return found
    count, places = _places(path, rule, language)
    return [
        replace(entry, forms=tuple(entry.forms[place] for place in places))
        if len(entry.english) > 1 and len(entry.forms) == count
        else entry
        for entry in found
    ]


def _places(path: Path, rule: str, language: str) -> tuple[int, Sequence[int]]:
    """How many forms a rule has, and which of them stands for each of ours."""
    right = messages.plural_forms(language)
    theirs, ours = messages.plural_choices(rule), messages.plural_choices(right)
    if theirs == ours:
        return ours[0], range(ours[0])
    pairs = sorted(set(zip(ours[1:], theirs[1:], strict=False)))
    if [form for form, _ in pairs] != list(range(ours[0])) or len({place for _, place in pairs}) < ours[0]:
        cause = f"the header's Plural-Forms, “{shortened(rule, _QUOTED)}”, does not count as {language} does: {right}"
        raise Refusal(Remark(path, 1, f"{cause} Put that in the header, and check the plural entries."))
    return theirs[0], [place for _, place in pairs]
