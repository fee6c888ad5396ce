"""Offer sections and messages as PO entries, each stamped with what it was exported from."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches

from rules_site.translate import markup, messages, po, sections, stamps
from rules_site.translate.doubts import Glossary
from rules_site.translate.messages import Message
from rules_site.translate.project import Page, Pair, Project, State
from rules_site.translate.sections import FRONT, Section

MESSAGES = "messages"
#: Closes every file. Without it a file is cut off; with other letters in it, it was saved in the wrong encoding.
_LAST_WORDS = "§ End of the file: leave this entry as it is (é)."
END = po.Entry("end-of-file", (_LAST_WORDS,), (_LAST_WORDS,))

_KINDS = {
    "description": "The page's description, which search engines show.",
    "heading": "A heading. Keep it short: answers link to it by name.",
    "paragraph": "A paragraph.",
    "item": "An item of a list.",
    "definition": "The definition of the term before it.",
    "title": "The title of a box.",
    "quote": "A quotation.",
    "row": "A row of a table. Keep every | between its cells.",
}
_WHOLE = "The whole section, as its blocks differ from the English. Keep the layout, and each line in [[ ]]."


def by_passage(pair: Pair) -> bool:
    """Whether the section travels a passage to an entry. If not, it travels whole."""
    return pair.translated is None or pair.translated.shape == pair.english.shape


def section_entries(page: str, pair: Pair) -> list[po.Entry]:
    """A section's entries. If it is in doubt one at least is fuzzy, so that no mere round trip clears it."""
    key = f"{page}#{pair.id}"
    found = list(_passage_entries(key, pair)) if by_passage(pair) else [_whole_entry(key, pair)]
    if pair.state in (State.OUTDATED, State.UNCONFIRMED) and not any(entry.fuzzy for entry in found):
        found = [replace(entry, fuzzy=True) for entry in found]
    return [stamps.stamped(entry, [pair.wording]) for entry in found]


def _passage_entries(key: str, pair: Pair) -> Iterator[po.Entry]:
    passages = pair.english.passages
    own = [block.text for block in pair.translated.passages] if pair.translated else [""] * len(passages)
    where = () if pair.id == FRONT else (f"In the section “{passages[0].text}”.",)
    for index, (block, earlier) in enumerate(zip(passages, _earlier_passages(pair), strict=True)):
        after = pair.english.blocks[pair.english.blocks.index(block) + 1 :][:1]
        notes = [_KINDS[block.kind], *where[: bool(index)]]
        notes += [f"Followed by {markup.shown(each.text)}" for each in after if each.kind in ("code", "part")]
        if kept := markup.text_tokens(block.text):
            notes.append("Keep as they are: " + " ".join(map(markup.shown, dict.fromkeys(kept))))
        changed = earlier != block.text
        previous = (earlier,) if changed and earlier else ()
        yield po.Entry(f"{key}/{index + 1}", (block.text,), (own[index],), tuple(notes), changed, previous)


def _earlier_passages(pair: Pair) -> list[str]:
    """For each passage, the English that it was translated from, or nothing where that cannot be told."""
    now = [block.text for block in pair.english.passages]
    if pair.state is not State.OUTDATED or not pair.record:
        return now
    then = [block.text for section in pair.record.parsed for block in section.passages]
    return then if len(then) == len(now) else ["".join(get_close_matches(text, then, 1)) for text in now]


def _whole_entry(key: str, pair: Pair) -> po.Entry:
    assert pair.translated, "a missing section travels by passage"
    earlier = (as_whole(pair.record.parsed[-1]),) if pair.record and pair.state is State.OUTDATED else ()
    return po.Entry(key, (as_whole(pair.english),), (as_whole(pair.translated),), (_WHOLE,), earlier=earlier)


def as_whole(section: Section) -> str:
    r"""A section as one text, less its id, and with a placeholder for each block of code.

    >>> as_whole(sections.parse("## Odds { #odds }\nTry\nit:\n\n```\nodds()\n```\n")[1])
    '## Odds\nTry it:\n\n[[code 1]]'
    """
    tidy = sections.parse(section.tidy())[-1]
    text = tidy.source
    for number, block in reversed(list(enumerate((each for each in tidy.blocks if each.kind == "code"), 1))):
        code = text[block.start : block.end]
        text = f"{text[: block.start]}{code[: len(code) - len(code.lstrip())]}[[code {number}]]{text[block.end :]}"
    return sections.tidy_lines(text.replace(tidy.attributes, "", 1))


def message_entry(message: Message, language: str) -> po.Entry:
    """A message's entry, with as many forms as the language needs."""
    english, own = message.english, message.translated
    count = messages.plural_count(language) if len(english.english) > 1 else 1
    entry = replace(english, forms=((own.forms if own else ()) + ("",) * count)[:count])
    if own and message.state is State.OUTDATED:
        entry = replace(entry, fuzzy=True, earlier=own.english if own.english != english.english else ())
    return stamps.stamped(replace(entry, has_braces="{" in "".join(english.english)), english.english)


def export(project: Project, glossary: Glossary, pages: list[Page]) -> dict[str, str]:
    """The text of each of a language's PO files, by its path: one for each page, and one for all the messages."""

    def with_terms(entry: po.Entry) -> po.Entry:
        *notes, stamp = entry.notes
        return replace(entry, notes=(*notes, *glossary.notes(entry.key, entry.english[-1]), stamp))

    language = glossary.language
    found = {page.name: [entry for pair in page.pairs for entry in section_entries(page.name, pair)] for page in pages}
    found[MESSAGES] = [message_entry(message, language) for message in messages.messages(project, language)]
    return {
        f"{name}.po": po.write([messages.header(language), *map(with_terms, each), END]) for name, each in found.items()
    }
