import shutil
import subprocess

import polib
import pytest

from rules_py.language import catalogue
from rules_site.translate.project import Project
from tests.support.browser import ROOT
from tests.support.translations import FRENCH, Checkout, pair, refused, translate

EN, FR = "docs/en/minis/shooting.md", "docs/fr/minis/shooting.md"
CATALOGUE = "rules_py/language/catalogues/{}/map.po"
LONG = "Lancez un dé à vingt faces, puis ajoutez-y l’Attaque de la figurine qui tire : voilà le « total » à comparer."
CORRECTED = FRENCH.replace("Lancez un d20 et ajoutez l’Attaque.", LONG)


def test_the_real_pages_make_a_byte_identical_round_trip_that_msgfmt_accepts(tmp_path):
    real = Checkout(tmp_path / "project")
    for folder in ("docs", "includes", "translations", "rules_py/language/catalogues"):
        if (source := ROOT / folder).is_dir():
            shutil.copytree(source, real.root / folder)
    before = real.snapshot()
    for language in Project(real.root).languages():
        assert real.run("export", language, tmp_path / language).status == 0
        for path in (tmp_path / language).rglob("*.po"):
            subprocess.run(["msgfmt", "--check", "-o", tmp_path / "out.mo", path], check=True)
            subprocess.run(["msgcat", "--width=50", "-o", path, path], check=True)
        assert real.run("import", language, tmp_path / language).status == 0
    assert real.snapshot() == before


def msgcat(*options):
    return lambda path: subprocess.run(["msgcat", *options, "-o", path, path], check=True)


def resaved(change, encoding="utf-8"):
    return lambda path: path.write_bytes(change(path.read_text(encoding="utf-8")).encode(encoding))


REWRITES = {
    "polib": lambda path: polib.pofile(str(path), wrapwidth=30).save(),
    "msgcat": msgcat("--width=30"),
    "sorted": msgcat("--sort-output", "--indent"),
    "declared cp1252": resaved(lambda text: text.replace("UTF-8", "CP1252"), "cp1252"),
    "bom": resaved(str, "utf-8-sig"),
    "a name in the header": resaved(
        lambda text: text.replace("UTF-8", "CP1252").replace("Last-Translator: ", "Last-Translator: Zoé"), "cp1252"
    ),
    "crlf": resaved(lambda text: text.replace("\n", "\r\n")),
    "no empty lines": resaved(lambda text: text.replace("\n\n", "\n")),
    "obsolete entry": resaved(lambda text: text + '\n#, fuzzy\n#~ msgid "Old"\n#~ msgstr "Vieux"\n'),
}


@pytest.mark.parametrize("rewrite", REWRITES.values(), ids=REWRITES)
def test_a_rewritten_file_imports_the_same(checkout, export, rewrite):
    path = export()
    translate(path, {"#shooting/2": LONG})
    rewrite(path)
    assert checkout.run("import", "fr", path.parents[1]).status == 0
    assert checkout.read(FR) == CORRECTED
    assert (pair(checkout, "shooting").reviewed, pair(checkout, "cover").reviewed) == (True, False)


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (resaved(str, "cp1252"), "is not in UTF-8"),
        (resaved(str, "utf-16"), "Save the whole file again, with the encoding UTF-8"),
        (resaved(str, "utf-16-be"), "Save the whole file again, with the encoding UTF-8"),
        (resaved(lambda text: text.replace("UTF-8", "KLINGON")), "its charset, KLINGON, cannot be read. Save"),
        (resaved(lambda text: text.replace("UTF-8", "ISO-8859-1")), "wrong encoding"),
        (resaved(lambda text: text.replace("nplurals=2", "nplurals=INTEGER")), "the header is not that of a PO file"),
        (resaved(lambda text: text.replace("stamp: v2", "stamp: v3")), "a newer Holocron exported this file"),
        (resaved(lambda text: text.encode().decode("latin-1")), "wrong encoding"),
        (resaved(lambda text: text.replace("Tendez un", 'Tendez "un"')), "this line is not PO"),
        (resaved(lambda text: text.replace("Tendez un", "Tendez \\un")), "\\u means nothing"),
        (resaved(lambda text: text.replace('msgid "Cover"\n', "")), "msgstr cannot stand here"),
        (resaved(lambda text: text.replace("stamp:", "")), "lost its “stamp”"),
        (resaved(lambda text: text.replace("Language: fr", "Language: pl")), "language is pl"),
        (resaved(lambda text: text.replace("Tendez", "a" * 20_000)), "limit of 20000 characters"),
        (resaved(lambda text: text + "#" * 5_000_000), "limit of 5 MB"),
    ],
)
def test_a_damaged_file_changes_nothing_and_the_cause_is_named(checkout, export, damage, said):
    path = export()
    translate(path, {"#shooting/2": LONG})
    damage(path)
    assert said in refused(checkout, path)


def test_a_file_cut_off_anywhere_changes_nothing_and_a_line_is_named(checkout, export):
    path = export()
    translate(path, {"#shooting/2": LONG})
    whole = path.read_bytes().rstrip()
    line_ends = [at for at, byte in enumerate(whole) if byte == ord("\n")]
    for size in [*line_ends[10:], *range(line_ends[10], len(whole), 23)]:
        path.write_bytes(whole[:size])
        place, _, cause = refused(checkout, path).partition(": ")
        assert "cut off" in cause
        assert 0 < int(place.rpartition(":")[2]) <= whole.count(b"\n", 0, size) + 1


def test_importing_twice_is_harmless(checkout, export):
    path = export()
    translate(path, {"#shooting/2": LONG})
    checkout.run("import", "fr", path)
    assert checkout.run("import", "fr", path) == (0, "0 imported, 0 left out; 0 files changed.\n")


def test_two_files_that_disagree_are_refused(checkout, export):
    path = export()
    other = shutil.copy(path, path.with_name("copy.po"))
    translate(path, {"#shooting/2": LONG})
    translate(other, {"#shooting/2": "Autre chose."})
    assert "is translated otherwise at" in refused(checkout, path.parent)


def test_an_export_does_not_overwrite_work_that_was_not_imported(checkout, export):
    path = export()
    translate(path, {"#shooting/2": LONG})
    assert "Import this file first" in checkout.run("export", "fr", path.parents[1]).said
    checkout.run("import", "fr", path)
    assert polib.pofile(str(export())).find("Roll a d20 and add the Attack.").msgstr == LONG


def test_an_outdated_passage_is_fuzzy_with_its_earlier_english_until_it_is_confirmed(checkout, export):
    checkout.edit(EN, "adds 4", "adds 2")
    path = export()
    (fuzzy,) = polib.pofile(str(path)).fuzzy_entries()
    assert (fuzzy.previous_msgid[:12], fuzzy.msgid[:12]) == ("Cover adds 4", "Cover adds 2")
    mended = fuzzy.msgstr.replace("4", "2")
    translate(path, {"#cover/2": mended}, fuzzy=True)
    translate(path, {"#cover/7": "Tendez une ficelle."})
    assert "#cover/2 is fuzzy" in checkout.run("import", "fr", path).said
    assert checkout.read(FR) == FRENCH.replace("un fil", "une ficelle")
    assert pair(checkout, "cover").state == "outdated"
    translate(path, {"#cover/2": mended})
    checkout.run("import", "fr", path, "--by", "model")
    assert mended in checkout.read(FR)
    assert (pair(checkout, "cover").state, pair(checkout, "cover").reviewed) == ("current", False)


def test_a_section_whose_blocks_differ_travels_whole_with_its_code_hidden(checkout, export):
    checkout.edit(EN, "- Pits do not.\n", "- Pits do not.\n- Doors do.\n")
    path = export()
    (entry,) = polib.pofile(str(path)).fuzzy_entries()
    assert entry.msgid.endswith("[[code 1]]")
    assert ("Doors" in entry.msgid, "Doors" in entry.previous_msgid) == (True, False)
    translate(path, {"#cover": entry.msgstr.replace("non.\n", "non.\n- Les portes, oui.\n")})
    checkout.run("import", "fr", path)
    assert checkout.read(FR) == FRENCH.replace("non.\n", "non.\n- Les portes, oui.\n")
    assert pair(checkout, "cover").state == "current"


@pytest.mark.parametrize(
    "order", [("(front)", "shooting", "cover", "range"), ("range", "shooting", "(front)", "cover")]
)
def test_a_page_is_made_section_by_section_in_any_order(checkout, export, order):
    french = {entry.msgctxt: entry.msgstr for entry in polib.pofile(str(export()))}
    (checkout.root / FR).unlink()
    for name in order:
        path = export()
        translate(path, {key: text for key, text in french.items() if f"#{name}/" in key})
        assert checkout.run("import", "fr", path).status == 0
    assert checkout.read(FR) == FRENCH


def test_half_a_new_section_waits_and_says_so(checkout, export):
    (checkout.root / FR).unlink()
    path = export()
    translate(path, {"#cover/1": "Couvert"})
    assert "#cover/1 waits for the rest of its section" in checkout.run("import", "fr", path).said
    assert not (checkout.root / FR).exists()


def test_an_emptied_entry_loses_nothing(checkout, export):
    path = export()
    translate(path, {"#cover/3": ""})
    assert "#cover/3 was emptied" in checkout.run("import", "fr", path).said
    assert checkout.read(FR) == FRENCH


@pytest.mark.parametrize(
    ("key", "text"), [("#shooting/2", "# Titre"), ("#shooting/2", "1. Lancez"), ("#range/2", "| Case |")]
)
def test_a_passage_cannot_become_another_kind_of_block(checkout, export, key, text):
    path = export()
    translate(path, {key: text, "#range/5": "Vaut 2."})
    assert f"{key} changes the layout" in refused(checkout, path)


def test_a_description_is_quoted_where_yaml_needs_it(checkout, export):
    path = export()
    translate(path, {"(front)/1": "Le couvert : mode d’emploi"})
    checkout.run("import", "fr", path)
    assert 'description: "Le couvert : mode d’emploi"\n' in checkout.read(FR)
    assert pair(checkout, "(front)").translated.wording == "Le couvert : mode d’emploi"


def test_a_message_is_replaced_in_place(checkout, export):
    before = checkout.read(CATALOGUE.format("pl"))
    path = export("pl", "messages")
    translate(path, {"map.walls": ("{count} mur", "{count} mury", "{count} murów")})
    checkout.run("import", "pl", path)
    expected = before.replace("ściana", "mur").replace("ściany", "mury").replace("ścian", "murów")
    assert checkout.read(CATALOGUE.format("pl")) == expected


def test_a_message_made_from_older_english_is_outdated_until_confirmed(checkout, export):
    checkout.edit(CATALOGUE.format("en"), "hits.", "hits hard.")
    assert "outdated: fr map.hit" in checkout.run("status").said
    path = export("fr", "messages")
    assert [entry.previous_msgid for entry in polib.pofile(str(path)).fuzzy_entries()] == ["{name} hits."]
    translate(path, {"map.hit": "{name} touche."})
    checkout.run("import", "fr", path)
    assert "outdated: fr" not in checkout.run("status").said


@pytest.mark.parametrize(
    ("key", "text", "said"),
    [
        ("map.hit", "{nom} trafia.", "has {nom}"),
        ("map.hit", "Trafienie.", "lacks {name}"),
        ("map.hit", "{name} </script>", "has </script>"),
        ("map.walls", ("{count} mur", "{count} mury", ""), "2 plural forms where 3 are needed"),
    ],
)
def test_a_faulty_message_is_refused(checkout, export, key, text, said):
    path = export("pl", "messages")
    translate(path, {key: text})
    assert said in refused(checkout, path, "pl")


def test_a_new_language_gets_its_own_plural_forms_and_can_be_filled(checkout, export):
    assert checkout.run("add", "CS").status == checkout.run("check").status == 0
    path = export("cs", "messages")
    forms = ("{count} zeď", "{count} zdi", "{count} zdí")
    translate(path, {"map.walls": forms})
    checkout.run("import", "cs", path)
    assert catalogue.parse(checkout.read(CATALOGUE.format("cs")))["map.walls"].forms == forms
