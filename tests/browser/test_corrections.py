"""A translator corrects sections in the browser."""

import json
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.support.browser import Host
from tests.support.translations import Checkout, built, site_project

EN, FR = "docs/en/minis/shooting.md", "docs/fr/minis/shooting.md"
CORRECTION = "Lancez un **dé** à vingt faces \\ « d20 » et ajoutez l’Attaque."
DRAFTS = "localStorage.getItem('holocron.drafts.fr')"


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    checkout = site_project(tmp_path_factory.mktemp("project"))
    checkout.edit(EN, "adds 4", "adds 2")
    built(checkout)
    return checkout


@pytest.fixture
def copy(project, tmp_path):
    return Checkout(
        shutil.copytree(project.root, tmp_path / "project", ignore=lambda at, _: ["site"] * (at == str(project.root)))
    )


@pytest.fixture
def host(project):
    with Host(project.root / "site") as serving:
        yield serving


def storing(text):
    return f"if (window === top) localStorage['holocron.drafts.fr'] ??= '{text}'"


def correct(page, section):
    page.click(f"[data-correct={section}] > button")
    expect(page.locator(".h-editor")).to_be_visible()
    return page.locator(".h-editor textarea")


def previewed(page):
    page.locator(".h-preview[aria-busy=false] iframe").wait_for()
    return page.frame_locator(".h-preview iframe")


def download(page, folder):
    with page.expect_download() as started:
        page.get_by_role("button", name="Télécharger mes corrections").first.click()
    started.value.save_as(folder / started.value.suggested_filename)
    return folder / started.value.suggested_filename


def test_a_correction_goes_from_the_browser_to_the_rebuilt_site(visit, host, copy, tmp_path):
    page = visit("minis/shooting/?beside=en", "fr")
    correct(page, "shooting").nth(1).fill(CORRECTION)
    expect(previewed(page).locator("strong")).to_have_text("dé")
    page.reload()
    expect(correct(page, "shooting").nth(1)).to_have_value(CORRECTION)
    passage = correct(page, "cover").nth(1)
    expect(page.locator(".h-editor del")).to_have_text("4")
    passage.fill(passage.input_value().replace("4", "2"))
    assert "#cover/2 is fuzzy" in copy.run("import", "fr", download(page, tmp_path)).said
    page.get_by_role("checkbox", name="Ce passage correspond").check()
    assert copy.run("import", "fr", download(page, tmp_path)).status == 0

    expect(page.locator(".h-passage__terms").nth(1)).to_contain_text("Defense → Défense")

    host.folder = built(copy)
    page.goto(host.address("translate/?beside=en", "fr"))
    expect(page.locator(".h-drafts [role=status]")).to_contain_text("maintenant effacés\xa0: 2")
    assert page.evaluate(DRAFTS) is None
    rebuilt = visit("minis/shooting/", "fr")
    expect(rebuilt.locator("h1 + p")).to_have_text(CORRECTION.replace("*", ""))
    expect(rebuilt.locator("#cover + p")).to_contain_text("ajoute 2")
    expect(rebuilt.locator("[data-translation]")).to_have_count(0)


def test_markup_in_a_draft_stays_text_and_is_refused(visit, copy, tmp_path):
    page = visit("minis/shooting/?beside=en", "fr")
    script = "<script>top.ran = 1</script> <img src=x onerror=top.ran=1>"
    correct(page, "shooting").nth(1).fill(f"{script} [a](javascript:top.ran=1) *b*{{ onclick=top.ran=1 }} ![c](x.png)")
    frame = previewed(page)
    expect(frame.locator("p")).to_contain_text(script)
    expect(frame.locator("body :is(script, [href], [src], [onclick])")).to_have_count(0)
    expect(page.locator(".h-preview .h-error").first).to_contain_text("Retirez <script>")
    assert (page.get_attribute("iframe", "sandbox"), page.evaluate("window.ran")) == ("", None)
    assert copy.run("import", "fr", download(page, tmp_path)).status == 2


def test_a_draft_of_a_passage_that_has_changed_since_is_kept_to_copy_from(visit):
    entry = {"key": "minis/shooting#shooting/2", "english": "Roll.", "was": "Lancez.", "text": "Jetez.", "stamp": ""}
    drafts = {
        "version": 1,
        "data": {"minis/shooting#shooting": {"entries": [entry | {"edited": True}], "leftover": []}},
    }
    page = visit("minis/shooting/?beside=en", "fr", script=storing(json.dumps(drafts)))
    correct(page, "shooting").nth(0).fill("Le tir")
    page.reload()
    expect(correct(page, "shooting").nth(0)).to_have_value("Le tir")
    expect(page.locator(".h-editor blockquote")).to_have_text("Jetez.")


@pytest.mark.parametrize("stored", ['{"version":2,"data":{}}', '{"version":1,"data":{"a":7}}', "{cut"])
def test_drafts_that_cannot_be_read_are_left_alone_and_work_goes_on(visit, tmp_path, stored):
    page = visit("minis/shooting/?beside=en", "fr", script=storing(stored))
    correct(page, "shooting").nth(0).fill("Le tir")
    expect(page.locator(".h-editor .h-drafts")).to_contain_text("endommagés")
    assert 'msgstr "Le tir"' in download(page, tmp_path).read_text(encoding="utf-8")
    assert page.evaluate(DRAFTS) == stored


def test_a_draft_is_discarded_only_on_confirmation(visit):
    page = visit("minis/shooting/?beside=fr")
    title = correct(page, "shooting").nth(0)
    title.fill("Le tir")
    for answer, left in (("dismiss", "Le tir"), ("accept", "Tirer")):
        page.once("dialog", lambda dialog, answer=answer: getattr(dialog, answer)())
        page.get_by_role("button", name="Discard this draft").click()
        expect(title).to_have_value(left)
    assert page.evaluate(DRAFTS) is None


def test_a_preview_that_fails_to_load_can_be_tried_again(visit, host):
    host.cutting = "previewer"
    page = visit("minis/shooting/?beside=en", "fr", faults=True)
    correct(page, "shooting").nth(0).fill("Le tir")
    page.locator(".h-preview .h-notice").wait_for()
    host.cutting = None
    page.get_by_role("button", name="Réessayer").click()
    expect(previewed(page).locator("h1")).to_have_text("Le tir")


def second_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url + "?beside=en")
    return tab


def stored_texts(page):
    drafts = json.loads(page.evaluate(DRAFTS))["data"].values()
    return {entry["text"] for draft in drafts for entry in draft["entries"] if entry["edited"]}


def test_a_tab_that_missed_another_ones_change_does_not_undo_it(visit):
    asleep = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
    page = visit("minis/shooting/?beside=en", "fr", script=asleep)
    passages = correct(page, "shooting")
    correct(second_tab(page), "shooting").nth(0).fill("Le tir")
    page.wait_for_function(DRAFTS)
    passages.nth(1).fill(CORRECTION)
    assert stored_texts(page) == {"Le tir", CORRECTION}


def test_a_full_storage_is_reported_and_loses_neither_tabs_drafts(visit):
    page = visit("minis/shooting/?beside=en", "fr")
    page.evaluate("""() => {
      for (let size = 1 << 23, filler = ""; size; size >>= 1) {
        try { localStorage.filler = filler + "x".repeat(size); filler = localStorage.filler; } catch {}
      }
    }""")
    title = correct(page, "shooting").nth(0)
    title.fill("Tir")
    expect(page.locator(".h-editor [role=alert]")).to_contain_text("n’a pas enregistré")
    other = second_tab(page)
    other.evaluate("delete localStorage.filler")
    correct(other, "range").nth(0).fill("Distance")
    page.wait_for_function(DRAFTS)
    title.fill("Le tir")
    assert stored_texts(page) == {"Le tir", "Distance"}
    expect(page.locator(".h-editor [role=alert]")).to_have_count(0)


def test_a_blocked_storage_is_reported_for_as_long_as_it_holds_a_draft(visit, tmp_path):
    blocked = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })"
    page = visit("minis/shooting/?beside=en", "fr", script=blocked)
    correct(page, "shooting").nth(0).fill("Le tir")
    page.select_option("#h-beside", "pl")
    expect(page.locator(".h-pair__other").first).to_have_attribute("lang", "pl")
    expect(page.locator(".h-drafts")).to_contain_text("avant de quitter la page")
    assert 'msgstr "Le tir"' in download(page, tmp_path).read_text(encoding="utf-8")
    with page.expect_event("dialog") as leaving:
        page.close(run_before_unload=True)
    assert leaving.value.type == "beforeunload"


def test_a_file_of_corrections_undoes_no_later_one_even_if_it_is_updated(visit, copy, tmp_path):
    page = visit("minis/shooting/?beside=en", "fr")
    correct(page, "shooting").nth(0).fill("Le tir")
    corrections = download(page, tmp_path)
    copy.edit(FR, "Lancez un d20", "Jetez un d20")
    copy.run("export", "fr", tmp_path / "fresh")
    subprocess.run(["msgmerge", "-qU", corrections, tmp_path / "fresh/minis/shooting.po"], check=True)
    assert copy.run("import", "fr", corrections).status == 0
    assert "# Le tir { #shooting }\n\nJetez un d20" in copy.read(FR)
