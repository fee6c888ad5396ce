"""Work out the pages, records and catalogues that come of the translations in PO files."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field, replace
from pathlib import Path

from rules_site.translate import editing, entries, files, markup, messages, po, records, sections
from rules_site.translate.doubts import Glossary, changed_numbers
from rules_site.translate.files import Remark
from rules_site.translate.merging import Answer, Merge
from rules_site.translate.messages import Message
from rules_site.translate.project import Page, Pair, Project, State
from rules_site.translate.receiving import Received
from rules_site.translate.records import Record
from rules_site.translate.sections import Section

_LAYOUT = "changes the layout: keep the heading, the cells of a row, and start no paragraph with #, -, > or “1.”"


@dataclass
class Import:
    """What importing would do: `texts` has the new pages, records and catalogues. Nothing is written here."""

    project: Project
    glossary: Glossary
    by: str
    merge: Merge
    texts: dict[Path, str] = field(default_factory=dict)
    #: The sections and messages that were changed or confirmed.
    taken: list[str] = field(default_factory=list)
    faults: list[Remark] = field(default_factory=list)
    #: The corrections that were taken though they change a number or lose a term.
    doubts: list[Remark] = field(default_factory=list)

    @property
    def language(self) -> str:
        """Its code."""
        return self.glossary.language

    def take(self) -> None:
        """Judge all that came back."""
        named = {key.partition("#")[0] for key in self.merge.waiting}
        for name in self.project.page_names():
            if name in named:
                self._take_page(self.project.page(self.language, name))
        self._take_messages()
        self.merge.close()

    def _take_page(self, page: Page) -> None:
        made: dict[str, Section] = {}
        vouched: dict[str, Record] = {}
        for pair in page.pairs:
            offered = entries.section_entries(page.name, pair)
            tidy = sections.unwrap if entries.by_passage(pair) else sections.tidy_lines
            answers = {index: each for index, entry in enumerate(offered) if (each := self.merge.answer(entry, tidy))}
            edits = {index: answer.received for index, answer in answers.items() if answer.edits}
            settles = _settles(offered, answers)
            if edits and not settles and pair.state is State.MISSING:
                self.merge.left_out += [each.remark("waits for the rest of its section") for each in edits.values()]
            elif edits or (settles and pair.state is not State.CURRENT):
                first = next(iter(edits.values()), None) or answers[0].received
                section = self._section(pair, edits, first, settles=settles)
                made |= {pair.id: section} if section and edits else {}
                record = self._record(pair, answers, settles=settles)
                renumbered = [self._weigh(each, offered[index]) for index, each in edits.items()]
                record = replace(record, by=records.MODEL) if record and any(renumbered) else record
                vouched |= {pair.id: record} if record and record != pair.record else {}
                self.taken.append(f"{page.name}#{pair.id}")
        if made:
            self.texts[page.path] = _spliced(page, made)
        if vouched:
            self.texts[page.record_path] = page.recorded(vouched)

    def _weigh(self, edit: Received, offered: po.Entry) -> bool:
        """Note what is doubtful in a correction. Returns whether it puts one number in the place of another."""
        english, own, earlier = (" ; ".join(texts) for texts in (offered.english, edit.entry.forms, offered.forms))
        earlier = earlier if any(offered.forms) and not offered.fuzzy else ""
        numbers = changed_numbers(english, own, earlier)
        lost = self.glossary.lost_terms(offered.key, english, own, earlier)
        self.doubts += [edit.remark(doubt) for doubt in (*numbers, *lost)]
        return len(numbers) > 1

    def _record(self, pair: Pair, answers: dict[int, Answer], *, settles: bool) -> Record | None:
        """A sender who has not read all of a section as it will stand cannot raise it to reviewed."""
        read_all = settles and all(answer.stands for answer in answers.values())
        reviewed = pair.record is not None and pair.record.by == records.PERSON
        by = self.by if read_all or reviewed else records.MODEL
        return Record(pair.basis, by) if settles else pair.record and replace(pair.record, by=by)

    def _section(self, pair: Pair, edits: dict[int, Received], first: Received, *, settles: bool) -> Section | None:
        """The edited section. One that stays outdated may keep what it had; any other must match its English."""
        made = _edited(pair, edits)
        if not made:
            culprits = [each for index, each in edits.items() if not _edited(pair, {index: each})]
            self.faults += [each.remark(_LAYOUT) for each in culprits or [first]]
            return None
        english, own = markup.tokens(pair.english), markup.tokens(made)
        if pair.translated and pair.state is State.OUTDATED and not settles:
            own = [*english, *markup.added([*english, *markup.tokens(pair.translated)], own)]
        for token, fault in markup.differences(english, own).items():
            holders = (each for each in edits.values() if token in each.entry.forms[0] + each.entry.english[0])
            self.faults.append(next(holders, first).remark(fault))
        return made

    def _take_messages(self) -> None:
        changes: dict[Path, list[tuple[Message, tuple[str, ...]]]] = defaultdict(list)
        for message in messages.messages(self.project, self.language):
            offered = entries.message_entry(message, self.language)
            answer = self.merge.answer(offered)
            if answer and (answer.edits or (offered.fuzzy and answer.confirms)):
                forms = answer.received.entry.forms
                self.faults += map(answer.received.remark, messages.faults(offered.english, forms, self.language))
                self._weigh(answer.received, offered)
                changes[message.path].append((message, forms))
                self.taken.append(offered.key)
        self.texts |= {path: messages.rewritten(path, self.language, each) for path, each in changes.items()}


def _settles(offered: list[po.Entry], answers: dict[int, Answer]) -> bool:
    """Whether all of a section came back, and each passage of it that is in doubt was confirmed."""
    doubted = (index for index, entry in enumerate(offered) if entry.fuzzy)
    return len(answers) == len(offered) and all(answers[index].confirms for index in doubted)


def _edited(pair: Pair, edits: dict[int, Received]) -> Section | None:
    texts = {index: each.entry.forms[0] for index, each in edits.items()}
    if texts and not entries.by_passage(pair):
        return editing.from_whole(pair.english, texts[0])
    return editing.with_passages(pair.translated or pair.english, texts)


def _spliced(page: Page, made: dict[str, Section]) -> str:
    """The page's file with these sections replaced, or put in where the English has them."""
    model = "".join(section.source for section in page.sections)
    order = [sections.FRONT, *(pair.id for pair in page.pairs)]
    kept = [(section.id, section.source) for section in page.sections]
    for name, section in made.items():
        ids = [each for each, _ in kept]
        if name in ids and kept[ids.index(name)][1].strip():
            old = kept[ids.index(name)][1]
            same_ends = files.LINE_END.findall(old) == files.LINE_END.findall(section.source)
            body = section.source if same_ends else files.with_line_ends_of(model, section.source)
            kept[ids.index(name)] = name, body.rstrip("\r\n") + old[len(old.rstrip("\r\n")) :]
            continue
        before = order[: order.index(name)]
        at = max((index + 1 for index, each in enumerate(ids) if each in before), default=0)
        if at and kept[at - 1][1].strip("\ufeff\r\n"):
            kept[at - 1] = ids[at - 1], kept[at - 1][1].rstrip("\r\n") + files.with_line_ends_of(model, "\n\n")
        last = not any(source.strip() for _, source in kept[at:])
        kept.insert(at, (name, files.with_line_ends_of(model, section.tidy() + ("\n" if last else "\n\n"))))
    return "\ufeff" * model.startswith("\ufeff") + "".join(source.lstrip("\ufeff") for _, source in kept)
