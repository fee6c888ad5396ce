"""`rules-site translate`. Its exit status is 0 when done, 1 when `check` finds errors, 2 when nothing could be done."""

from __future__ import annotations

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from io import TextIOWrapper
from pathlib import Path

from rules_site.terms import termbase
from rules_site.tools import writing
from rules_site.tools.reporting import listed, many, shortened
from rules_site.tools.stopping import tell, uninterrupted
from rules_site.translate import checking, entries, receiving, records, spelling, status, tags, upkeep
from rules_site.translate.doubts import Glossary
from rules_site.translate.files import Refusal
from rules_site.translate.importing import Import
from rules_site.translate.merging import Merge
from rules_site.translate.project import Project

_UNCHANGED = "Nothing was changed."


@dataclass(frozen=True)
class Result:
    """A command's work: the files to write, under `folder` if not in the project, and what to say once they are."""

    lines: list[str]
    contents: dict[Path, bytes] = field(default_factory=dict)
    folder: Path | None = None
    status: int = 0


Act = Callable[[Project, Namespace], Result]


def add_arguments(parser: ArgumentParser) -> None:
    """Give the `translate` command its own commands."""
    commands = parser.add_subparsers(required=True, metavar="ACTION")

    def command(name: str, act: Act, *, all_by_default: bool = False) -> ArgumentParser:
        made = commands.add_parser(name, help=act.__doc__, description=act.__doc__)
        made.set_defaults(translate=act)
        made.add_argument("--all", action="store_true", help="print a long list whole")
        if act is not _withdraw:
            nargs = "?" if all_by_default else None
            made.add_argument("language", metavar="LANG", nargs=nargs, help="a language's code, such as fr")
        return made

    def vouching(made: ArgumentParser, default: str) -> ArgumentParser:
        about = "who wrote or checked the translation (default: %(default)s)"
        made.add_argument("--by", choices=(records.MODEL, records.PERSON), default=default, help=about)
        return made

    command("status", _status, all_by_default=True)
    command("export", _export).add_argument("folder", metavar="DIR", type=Path, help="where to write the files")
    importer = vouching(command("import", _import), records.PERSON)
    importer.add_argument("source", metavar="DIR", type=Path, help="a folder or a zip of PO files, or one file")
    importer.add_argument("--skip-conflicts", action="store_true", help="drop the corrections that conflict")
    acceptor = vouching(command("accept", _accept), records.MODEL)
    acceptor.add_argument("targets", metavar="PAGE[#ID]", nargs="*", help="as in minis/tutorial#cover (default: all)")
    command("withdraw", _withdraw).add_argument("targets", metavar="PAGE[#ID]", nargs="+")
    command("check", _check, all_by_default=True)
    command("add", _add)


def run(arguments: Namespace, root: Path) -> int:
    """Run the chosen command on the project in `root`."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    project = Project(root)
    done = None
    try:
        if not project.is_checkout and arguments.translate not in (_status, _export, _check):
            raise Refusal("This command changes the project's sources: run it in a checkout.")
        with writing.alone_in(root):
            result: Result = arguments.translate(project, arguments)
            with uninterrupted():
                writing.write_all(result.folder or root, result.contents)
                done = result
        print(*done.lines, sep="\n", flush=True)
    except (KeyboardInterrupt, Exception) as error:
        if not done:
            return _gave_up(error, every=arguments.all)
        if not done.contents:
            raise
        # The files are written, so the command has succeeded, whatever became of its report.
        tell(done.lines[-1])
        _abandon_output()
    return done.status


def _gave_up(error: BaseException, *, every: bool) -> int:
    if isinstance(error, writing.HalfWritten):
        tell(shortened(str(error)))
        return 1
    if not isinstance(error, Refusal | termbase.TermbaseError | OSError):
        tell(_UNCHANGED)
        raise error
    reasons = error.reasons if isinstance(error, Refusal) else [error]
    tell(*listed(reasons, every=every), *getattr(error, "__notes__", ()), _UNCHANGED)
    return 2


def _abandon_output() -> None:
    """Send what could not be printed nowhere, or it would fail again at the exit."""
    with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), sys.stdout.fileno())


def _status(project: Project, arguments: Namespace) -> Result:
    """Show what is current, outdated or missing, and how the English changed."""
    terms = termbase.load(project.root)
    languages = project.languages(arguments.language)
    return Result([line for code in languages for line in status.lines(project, code, terms, every=arguments.all)])


def _export(project: Project, arguments: Namespace) -> Result:
    """Write PO files for Poedit or Weblate: one for each page, and one for the messages."""
    (language,) = project.languages(arguments.language)
    exported = entries.export(project, Glossary(termbase.load(project.root), language), project.pages(language))
    texts = {arguments.folder / name: text for name, text in exported.items()}
    writing.recover(arguments.folder)
    receiving.protect(texts, language)
    summary = f"Wrote {many(len(texts), 'PO file')} to {arguments.folder}."
    return Result([summary], writing.differing(texts), arguments.folder)


def _import(project: Project, arguments: Namespace) -> Result:
    """Take what their senders changed in PO files: all of it, or none."""
    (language,) = project.languages(arguments.language)
    merge = Merge(receiving.receive(arguments.source, language))
    job = Import(project, Glossary(termbase.load(project.root), language), arguments.by, merge)
    job.take()
    if job.faults or (merge.conflicts and not arguments.skip_conflicts):
        refusal = Refusal(*job.faults, *merge.conflicts)
        if merge.conflicts:
            refusal.add_note("Export again and redo those entries, or drop them with --skip-conflicts.")
        raise refusal
    contents = writing.differing(job.texts)
    dropped = f", {len(merge.conflicts)} dropped" if merge.conflicts else ""
    summary = f"{len(job.taken)} imported, {len(merge.left_out)} left out{dropped}"
    lines = [
        *listed(merge.conflicts, "dropped: ", every=arguments.all),
        *listed(merge.left_out, "left out: ", every=arguments.all),
        *listed(merge.replaced, "replaced: ", every=arguments.all),
        *listed(job.taken, "imported: ", every=arguments.all),
        *listed(job.doubts, "warning: ", every=arguments.all),
    ]
    caution = f" Read {many(len(job.doubts), 'warning')} above before you publish." if job.doubts else ""
    return Result([*lines, f"{summary}; {many(len(contents), 'file')} changed.{caution}"], contents)


def _accept(project: Project, arguments: Namespace) -> Result:
    """Record that translated sections say what today's English says."""
    (language,) = project.languages(arguments.language)
    accepted, texts = upkeep.accept(project, language, arguments.targets, arguments.by)
    how = "reviewed by a person" if arguments.by == records.PERSON else "model-written"
    summary = f"Accepted {many(len(accepted), 'section')} as {how}."
    return Result([*listed(accepted, "accepted: ", every=arguments.all), summary], writing.differing(texts))


def _withdraw(project: Project, arguments: Namespace) -> Result:
    """After a rule is corrected: show the English in place of its outdated translations."""
    withdrawn, texts = upkeep.withdraw(project, arguments.targets)
    summary = f"Withdrew {many(len(withdrawn), 'outdated translation')}."
    return Result([*listed(withdrawn, "withdrawn: ", every=arguments.all), summary], writing.differing(texts))


def _check(project: Project, arguments: Namespace) -> Result:
    """Fail on wrong ids, markup or plurals; warn of numbers, terms and spelling."""
    terms = termbase.load(project.root)
    errors: list[object] = []
    warnings: list[object] = []
    for language in project.languages(arguments.language):
        try:
            pages = project.pages(language)
            errors += checking.errors(project, language, pages)
            warnings += [warning for page in pages for warning in checking.warnings(page, Glossary(terms, language))]
            warnings += checking.message_warnings(project, language)
            warnings += spelling.doubts(project, language, pages, terms)
        except Refusal as refusal:
            errors += [reason for reason in refusal.reasons if reason not in errors]
    lines = listed(warnings, "warning: ", every=arguments.all) + listed(errors, "error: ", every=arguments.all)
    summary = f"{many(len(errors), 'error')}, {many(len(warnings), 'warning')}."
    return Result([*lines, summary], status=int(bool(errors)))


def _add(project: Project, arguments: Namespace) -> Result:
    """Start a language. Its site works at once, in English where nothing is translated yet."""
    language, texts = upkeep.add(project, arguments.language)
    name = tags.locale(language).english_name
    summary = f"Added {name}, at /{language}/. To translate it: python3 run.py translate export {language} DIR"
    return Result([summary], writing.differing(texts))
