"""A PO file's header is believed or refused; any language tag works; so do the site's own zip and gettext's checks."""

import subprocess

import polib
import pytest

from rules_site.translate import messages
from rules_site.translate.site.downloads import zipped
from tests.support.translations import refused, translate

CATALOGUE = "rules_py/language/catalogues/{}/map.po"
POLISH = "(n == 1 ? {} : n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 12 || n % 100 > 14) ? {} : {})"


def with_header(path, **fields):
    catalogue = polib.pofile(str(path))
    catalogue.metadata |= {name.replace("_", "-"): value for name, value in fields.items()}
    catalogue.save()
    return path


@pytest.mark.parametrize(
    ("rule", "forms"),
    [
        (f"nplurals=3; plural={POLISH.format(2, 1, 0)};", ["{count} murów", "{count} mury", "{count} mur"]),
        (
            f"nplurals=4; plural={POLISH.format(0, 1, 2)};",
            ["{count} mur", "{count} mury", "{count} murów", "{count} m."],
        ),
    ],
)
def test_plural_forms_are_taken_in_the_order_that_the_header_gives(checkout, export, rule, forms):
    path = with_header(export("pl", "messages"), Plural_Forms=rule)
    translate(path, {"map.walls": forms})
    assert checkout.run("import", "pl", path).status == 0
    taken = polib.pofile(checkout.read(CATALOGUE.format("pl"))).find("{count} wall")
    assert list(taken.msgstr_plural.values()) == ["{count} mur", "{count} mury", "{count} murów"]


@pytest.mark.parametrize("rule", ["nplurals=3; plural=n%3;", "nplurals=1; plural=0;", "nplurals=3; plural=n/0;"])
def test_a_rule_that_counts_otherwise_is_refused(checkout, export, rule):
    path = with_header(export("pl", "messages"), Plural_Forms=rule)
    assert "does not count as pl does" in refused(checkout, path, "pl")


@pytest.mark.parametrize(
    ("language", "declared", "status"),
    [
        ("fr", "fr_FR", 0),
        ("fr", "fr_CA", 2),
        ("pt-BR", "pt_PT", 2),
        ("zh-Hant", "zh_TW", 0),
        ("zh-Hant", "zh_CN", 2),
        ("sr-Latn", "sr@latin", 0),
        ("sr-Latn", "sr", 2),
    ],
)
def test_the_script_and_the_region_of_a_file_count(checkout, export, language, declared, status):
    checkout.run("add", language)
    assert checkout.run("import", language, with_header(export(language), Language=declared)).status == status


@pytest.mark.parametrize(
    ("typed", "folder"),
    [("zh-hant", "zh-Hant"), ("sr_Latn_RS", "sr-Latn-RS"), ("es-419", "es-419"), ("de-PL", "de-PL")],
)
def test_a_tag_keeps_its_script_and_its_region(checkout, typed, folder):
    assert f"/{folder}/" in checkout.run("add", typed).said
    assert f"Language: {folder.replace('-', '_')}" in checkout.read(CATALOGUE.format(folder))
    assert checkout.run("check", folder).status == 0


def test_a_form_keeps_its_count_if_it_serves_more_than_one_number():
    english, others = ("One wall", "{count} walls"), ("{count} a", "{count} b")
    assert messages.faults(english, ("jedna", *others), "pl") == []
    assert messages.faults(english, ("одна", *others), "ru") == [
        "lacks {count} in its form 0, which serves 21 as well as 1"
    ]


def test_msgfmt_refuses_a_misspelt_placeholder_as_we_do(checkout, export, tmp_path):
    path = export("fr", "messages")
    path.write_text(path.read_text("utf-8").replace('"{name} touche."', '"{nom} touche."'), "utf-8")
    checked = subprocess.run(["msgfmt", "-c", "-o", tmp_path / "out.mo", path], capture_output=True, text=True)
    assert (checked.returncode, "'name'" in checked.stderr or "'nom'" in checked.stderr) == (1, True)
    assert "{nom}" in refused(checkout, path)


def test_a_zip_is_imported_like_its_folder(checkout, export, tmp_path):
    path, archive = export(), tmp_path / "holocron-fr.zip"
    translate(path, {"#cover/5": "Les fosses, jamais."})
    archive.write_bytes(zipped({"fr/shooting.po": path.read_bytes(), "__MACOSX/fr/._shooting.po": b"\0"}))
    assert checkout.run("import", "fr", archive).status == 0
    assert "Les fosses, jamais." in checkout.read("docs/fr/minis/shooting.md")
    archive.write_bytes(archive.read_bytes()[:-40])
    assert "this zip is damaged" in refused(checkout, archive)
    archive.write_bytes(zipped({"notes.txt": "Bonjour"}))
    assert "no PO file in this zip" in refused(checkout, archive)
