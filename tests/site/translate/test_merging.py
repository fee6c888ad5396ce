"""An import changes only what its sender changed, whoever else has been at work since the export."""

import shutil
import subprocess
from itertools import count

import polib
import pytest

from rules_site.translate import messages, po
from tests.support.browser import ROOT
from tests.support.translations import FRENCH, pair, refused, translate

EN, FR = "docs/en/minis/shooting.md", "docs/fr/minis/shooting.md"
MENU = "rules_py/language/catalogues/{}/site.po"
FIRST_RELEASE = ROOT / "tests/data/first_release"
THREAD, PITS = {"#cover/7": "Tendez une ficelle."}, {"#cover/5": "Pas les fosses."}
BOTH = FRENCH.replace("un fil", "une ficelle").replace("Les fosses, non", "Pas les fosses")


@pytest.fixture
def sent(checkout, tmp_path):
    """A file in a folder of its own, with some corrections: from an export made now, or from the first release's."""
    numbers = count()

    def file(texts=None, name="minis/shooting", *, released=False):
        folder = tmp_path / f"sent/{next(numbers)}"
        if released:
            folder.mkdir(parents=True)
            path = folder / "released.po"
            shutil.copy(FIRST_RELEASE / f"{name.rpartition('/')[2]}.po", path)
        else:
            assert checkout.run("export", "fr", folder).status == 0
            path = folder / f"{name}.po"
        translate(path, texts or {})
        return path

    return file


@pytest.fixture
def menu(checkout):
    """Two messages that the first release had, as it had them."""
    titles = {"site.nav.home": ("Home", "Accueil"), "site.nav.about": ("About", "À propos")}
    for code in ("en", "fr"):
        entries = [po.Entry(key, (en,), (fr * (code == "fr"),)) for key, (en, fr) in titles.items()]
        checkout.write(MENU.format(code), po.write([messages.header(code), *entries]))
    return lambda: [entry.msgstr for entry in polib.pofile(checkout.read(MENU.format("fr")))]


def taken(checkout, path, *options):
    outcome = checkout.run("import", "fr", path, *options)
    assert outcome.status == 0, outcome.said
    return outcome.said


def updated(old, new):
    subprocess.run(["msgmerge", "--quiet", "--update", "--backup=none", old, new], check=True)
    return old


@pytest.mark.parametrize("released", [False, True])
def test_two_files_of_one_export_both_go_in_though_they_share_a_section(checkout, sent, released):
    first, second = sent(THREAD, released=released), sent(PITS, released=released)
    taken(checkout, first)
    assert taken(checkout, second).startswith("imported: minis/shooting#cover\n1 imported, 0 left out;")
    assert checkout.read(FR) == BOTH


def test_two_files_of_one_export_both_go_in_from_one_folder(checkout, sent, tmp_path):
    sent(THREAD), sent(PITS)
    taken(checkout, tmp_path / "sent")
    assert checkout.read(FR) == BOTH


def test_two_files_correct_different_messages(checkout, sent, menu):
    for path in [sent({"home": "Début"}, "messages"), sent({"about": "Infos"}, "messages")]:
        taken(checkout, path)
    assert menu() == ["Début", "Infos"]


@pytest.mark.parametrize(
    ("page", "old", "new"),
    [(EN, "adds 4", "adds 2"), (EN, "roll=12", "roll=2"), (FR, "Lancez", "Jetez"), (EN, "Diagonal\n:   ", "")],
)
def test_a_change_to_what_the_sender_left_alone_is_no_conflict(checkout, sent, page, old, new):
    path = sent({"(front)/1": "Tout sur le couvert."})
    checkout.edit(page, old, new)
    expected = checkout.read(FR).replace("Comment marche", "Tout sur")
    assert "0 left out;" in taken(checkout, path)
    assert checkout.read(FR) == expected


def test_a_correction_goes_in_beside_english_that_changed_and_does_not_vouch_for_it(checkout, sent):
    path = sent(THREAD)
    checkout.edit(EN, "adds 4", "adds 2")
    taken(checkout, path)
    assert ("une ficelle" in checkout.read(FR), pair(checkout, "cover").state) == (True, "outdated")


@pytest.mark.parametrize(
    ("page", "old", "new", "said"),
    [
        (EN, "a thread", "a string", "#cover/7 cannot be taken: its English changed"),
        (FR, "un fil", "un lacet", "#cover/7 cannot be taken: its translation changed"),
        (EN, "- Pits do not.\n", "", "#cover/7 has no place any more"),
    ],
)
def test_a_real_conflict_stops_everything_or_is_all_that_is_dropped(checkout, sent, page, old, new, said):
    path = sent(THREAD | {"#shooting/2": "Jetez un d20 et ajoutez l’Attaque."})
    checkout.edit(page, old, new)
    assert said in refused(checkout, path)
    expected = checkout.read(FR).replace("Lancez", "Jetez")
    dropped, *others = taken(checkout, path, "--skip-conflicts").splitlines()
    assert (dropped[:9], said in dropped, "“Tendez une ficelle.”" in dropped) == ("dropped: ", True, True)
    assert others == ["imported: minis/shooting#shooting", "1 imported, 0 left out, 1 dropped; 2 files changed."]
    assert checkout.read(FR) == expected


def test_dropping_a_conflict_keeps_the_rest_of_its_section(checkout, sent):
    path = sent(PITS | {"#cover/7": "Tendez un lacet."})
    taken(checkout, sent(THREAD))
    taken(checkout, path, "--skip-conflicts")
    assert checkout.read(FR) == BOTH


def test_two_files_that_disagree_are_both_dropped(checkout, sent, tmp_path):
    sent(THREAD), sent(PITS | {"#cover/7": "Tendez un lacet."})
    assert taken(checkout, tmp_path / "sent", "--skip-conflicts").count("#cover/7 is translated otherwise at") == 2
    assert checkout.read(FR) == BOTH.replace("une ficelle", "un fil")


def test_a_confirmation_of_english_that_has_changed_again_is_a_conflict(checkout, sent):
    checkout.edit(EN, "adds 4", "adds 2")
    path = sent()
    translate(path, {"#cover/2": polib.pofile(str(path)).fuzzy_entries()[0].msgstr})
    checkout.edit(EN, "roll=12", "roll=2")
    checkout.edit(FR, "roll=12", "roll=2")
    assert "the English of its section changed" in refused(checkout, path)


def test_nobody_is_said_to_have_reviewed_a_passage_that_they_never_saw(checkout, sent):
    by_person = sent(PITS)
    taken(checkout, sent(THREAD), "--by", "model")
    taken(checkout, by_person)
    assert (checkout.read(FR), pair(checkout, "cover").reviewed) == (BOTH, False)


def test_an_old_file_does_not_bring_back_a_section_that_was_removed(checkout, sent):
    path = sent(THREAD)
    checkout.write(FR, FRENCH.partition("\n## Portée")[0])
    taken(checkout, path)
    assert "Portée" not in checkout.read(FR)


def test_an_updated_file_keeps_its_own_correction_and_undoes_no_other(checkout, sent):
    old = sent(PITS)
    taken(checkout, sent(THREAD))
    taken(checkout, updated(old, sent()))
    assert checkout.read(FR) == BOTH


def test_an_update_does_not_hide_a_real_conflict(checkout, sent):
    old = sent({"#cover/7": "Tendez un lacet."})
    taken(checkout, sent(THREAD))
    assert "#cover/7 cannot be taken: its translation changed" in refused(checkout, updated(old, sent()))


def test_an_updated_file_can_follow_english_that_changed(checkout, sent):
    old = sent()
    checkout.edit(EN, "adds 4", "adds 2")
    (fuzzy,) = polib.pofile(str(updated(old, sent()))).fuzzy_entries()
    translate(old, {"#cover/2": fuzzy.msgstr.replace("4", "2")})
    taken(checkout, old)
    assert (checkout.read(FR), pair(checkout, "cover").state) == (FRENCH.replace("ajoute 4", "ajoute 2"), "current")


@pytest.mark.parametrize("followed", [False, True], ids=["still outdated", "brought up to date by another"])
def test_a_file_that_filled_a_gap_can_follow_the_english_unless_another_has(checkout, sent, followed):
    checkout.write(FR, FRENCH.partition("\n## Portée")[0])
    own = sent()
    gaps = {entry.msgctxt: entry.msgid for entry in polib.pofile(str(own)).untranslated_entries()}
    last = next(key for key, text in gaps.items() if text == "Counts as 2.")
    translate(own, gaps | {last: "Compte pour 2."})
    taken(checkout, own)
    checkout.edit(EN, "Counts as 2", "Counts as 3")
    if followed:
        taken(checkout, sent({last: "Vaut 3."}))
    translate(updated(own, sent()), {last: "Compte pour 3."})
    if followed:
        assert "its translation changed" in refused(checkout, own)
    else:
        assert "replaces the outdated translation “Compte pour 2.”" in taken(checkout, own)
    assert ("Vaut 3." if followed else "Compte pour 3.") in checkout.read(FR)


def test_an_update_alone_confirms_nothing(checkout, sent):
    old = sent()
    for page in (EN, FR):
        checkout.edit(page, "roll=12", "roll=2")
    taken(checkout, updated(old, sent()))
    assert pair(checkout, "cover").state == "outdated"


@pytest.mark.parametrize("fresh", ["messages", "messages-later"], ids=["by this release", "by the first"])
class TestAFileOfTheFirstReleaseUpdatedFromAnExport:
    @pytest.fixture
    def newer(self, checkout, sent, menu, fresh):
        checkout.edit(MENU.format("fr"), "Accueil", "Début")
        return sent(name=fresh, released=fresh != "messages")

    def test_keeps_its_own_correction_and_undoes_no_other(self, checkout, sent, menu, newer):
        said = taken(checkout, updated(sent({"about": "Infos"}, "messages", released=True), newer))
        assert "site.nav.home is the text from before a later correction, which stays" in said
        assert menu() == ["Début", "Infos"]

    def test_does_not_hide_a_real_conflict(self, checkout, sent, newer):
        old = updated(sent({"home": "Entrée"}, "messages", released=True), newer)
        assert "site.nav.home cannot be taken: its translation changed" in refused(checkout, old)


def test_a_text_that_an_update_left_with_no_known_origin_replaces_nothing(checkout, sent):
    taken(checkout, sent(THREAD))
    assert "#cover/7 cannot be taken: it has lost" in refused(checkout, updated(sent(released=True), sent()))
