"""A translator's files from the release still open, in the small project that they were made from."""

import shutil

import polib
import pytest

from rules_site import termbase
from rules_site.translate import records
from tests.released.records import FOLDER, each_case, hold
from tests.support.translations import Checkout

PROJECT, EXPORTS = FOLDER / "project", FOLDER / "exports"


@pytest.fixture
def checkout(tmp_path):
    return Checkout(shutil.copytree(PROJECT, tmp_path / "project"))


def entries(folder):
    """For each entry of the PO files in a folder: whether it needs work, its earlier English, its translation."""
    return {
        entry.msgctxt: [entry.fuzzy, entry.previous_msgid, *(entry.msgstr_plural.values() or [entry.msgstr])]
        for path in sorted(folder.rglob("*.po"))
        for entry in polib.pofile(str(path))
        if entry.msgctxt != "end-of-file"
    }


def exported(checkout, language):
    folder = checkout.root.parent / "exported"
    assert checkout.run("export", language, folder).status == 0
    return entries(folder)


def imported(checkout, given):
    """The status of an import, and the translations that then differ from those that the release exported."""
    done = checkout.run("import", given["language"], EXPORTS / given["source"])
    before = entries(EXPORTS / given["language"])
    changed = [[key, *now] for key, now in exported(checkout, given["language"]).items() if now != before.get(key)]
    return {"status": done.status, "changed": sorted(changed)}


def states(checkout, language):
    """How many sections are current, outdated, missing, unconfirmed and reviewed; and which are withdrawn."""
    rows = map(str.split, checkout.run("status", language).said.splitlines())
    counts = {row[0]: list(map(int, row[1:6])) for row in rows if len(row) > 5 and all(map(str.isdigit, row[1:6]))}
    sections = records.read(checkout.root / "translations" / language / "ccg" / "destiny.json")
    return {"counts": counts, "withdrawn": [name for name, record in sections.items() if record.withdrawn]}


def term(given):
    (found,) = (each for each in termbase.load(PROJECT).terms if each.id == given)
    keys = ("name", "definition", "synonyms", "forms", "attested", "everyday")
    wordings = {code: {key: getattr(each, key) for key in keys} for code, each in found.wordings.items()}
    return {"rule": found.rule, "wordings": wordings}


@pytest.mark.parametrize("language", ["fr", "pl"])
def test_pages_records_and_catalogues_give_the_entries_that_they_gave(checkout, language):
    assert exported(checkout, language) == entries(EXPORTS / language)


@pytest.mark.parametrize("language", ["fr", "pl"])
def test_an_untouched_export_changes_no_file(checkout, language):
    before = checkout.snapshot()
    assert checkout.run("import", language, EXPORTS / language).status == 0
    assert checkout.snapshot() == before


@each_case("imports")
def test_a_corrected_export_is_imported(case, checkout):
    hold(case, imported(checkout, case["given"]))


@each_case("states")
def test_the_records_give_each_section_its_state(case, checkout):
    hold(case, states(checkout, case["given"]))


@each_case("terms")
def test_a_term_is_read_whole(case):
    hold(case, term(case["given"]))
