"""A translator's whole job, with GNU gettext's own tools: from a new language to a search in its site."""

import subprocess

from playwright.sync_api import expect

from tests.support.browser import Host, build
from tests.support.projects import keep_languages
from tests.support.searching import first_results
from tests.support.translations import site_project

LANGUAGE = "sr-Latn"
PAGE = "minis/shooting"
FIRST = {"Shooting": "Gađanje", "Roll a d20 and add the Attack.": "Baci d20 i dodaj Napad."}
SECOND = {"Range": "Domet", "| Square | Cost |": "| Polje | Cena |", "Diagonal": "Dijagonala"}
SECOND |= {"| Open \\\\| clear | 1 |": "| Otvoreno \\\\| prazno | 1 |", "Counts as 2.": "Broji se kao 2."}
MESSAGES = {"Search the rules": "Pretraži pravila", "Results for “{typed}”: {number}": "Nađeno za „{typed}“: {number}"}


def gettext(*command):
    subprocess.run(list(map(str, command)), check=True, capture_output=True)


def fill(path, texts):
    """As in a text editor, on the file unwrapped; then saved as gettext wraps it, and checked."""
    gettext("msgcat", "--no-wrap", "-o", path, path)
    text = path.read_text("utf-8")
    for english, own in texts.items():
        blank = f'msgid "{english}"\nmsgstr ""'
        assert blank in text
        text = text.replace(blank, f'{blank[:-1]}{own}"')
    path.write_text(text, "utf-8")
    gettext("msgcat", "--width=60", "-o", path, path)
    gettext("msgfmt", "--check", "-o", path.with_suffix(".mo"), path)


def test_from_a_new_language_to_a_search_in_it(visit, tmp_path):
    checkout = site_project(tmp_path / "project")
    keep_languages(checkout.root)
    page, messages = tmp_path / f"work/{PAGE}.po", tmp_path / "work/messages.po"

    def run(command, *more):
        status, said = checkout.run(command, LANGUAGE, *more)
        assert status == 0, said
        return said

    def send():
        assert "0 left out" in run("import", tmp_path / "work")

    run("add")
    run("export", tmp_path / "work")
    fill(page, FIRST)
    fill(messages, MESSAGES)
    send()
    fill(page, SECOND)
    send()

    checkout.edit(f"docs/en/{PAGE}.md", "add the Attack.", "add the Attack bonus.")
    assert f"outdated: {LANGUAGE} {PAGE}#shooting" in run("status", "--all")
    run("export", tmp_path / "newer")
    gettext("msgmerge", "--update", "--previous", "--backup=none", "--no-wrap", page, tmp_path / f"newer/{PAGE}.po")
    page.write_text(page.read_text("utf-8").replace("dodaj Napad.", "dodaj bonus za Napad."), "utf-8")
    gettext("msgattrib", "--clear-fuzzy", "--clear-previous", "-o", page, page)
    send()
    assert "outdated" not in run("status", "--all").partition("\n")[2]
    written = checkout.read(f"docs/{LANGUAGE}/{PAGE}.md")
    assert all(text.replace("\\\\", "\\") in written for text in ("Gađanje", "bonus za Napad.", *SECOND.values()))

    with Host(build(checkout.root, tmp_path / "site", PAGE)) as host:
        reader = visit(f"{PAGE}/", LANGUAGE, on=host)
        expect(reader.locator("html")).to_have_attribute("lang", LANGUAGE)
        found = first_results(reader, ["dijagonale", "threads", "gađanje"], 1)
        assert found == {"dijagonale": [f"{PAGE}/#range"], "threads": [f"{PAGE}/#cover"], "gađanje": [f"{PAGE}/"]}
        expect(reader.get_by_role("searchbox", name="Pretraži pravila")).to_be_visible()
        expect(reader.locator(".h-search__status")).to_have_text("Nađeno za „gađanje“: 1")
