"""What the reader made outlasts early taps, links, other tabs and a full storage."""

import re

import pytest
from playwright.sync_api import expect

from rules_py.formats import share
from rules_py.formats.store import wrap
from tests.released.opening import stored as released_stores
from tests.support.browser import having, pause, result, settled, storage, type_in, widget_of

FRIENDS_DECK = share.fragment("destiny", {"calculator": "ccg.destiny", "deck": "4x1, 4x5", "at_least": 4})
FRIENDS = {
    "minis/map/": (
        "map/painted",
        share.fragment("battle_map", {"map": {"width": 3, "height": 3}, "figures": []}),
        "[data-act=add]",
    ),
    "minis/squad/": ("minis.squads/sheet", share.fragment("squad_builder", {"limit": 150}), "[data-act=add]"),
    "ccg/destiny/": ("destiny/battle", FRIENDS_DECK, "[data-act=see]"),
}


def saves(*names):
    return {f"holocron.{name}": text for name, text in released_stores(f"store/{name}" for name in names).items()}


def test_a_tap_before_python_has_loaded_leaves_the_saved_game(visit, host):
    host.python.clear()
    saved = saves("skirmish/under-way")
    page = visit("minis/skirmish/", width=360, script=having(saved))
    page.get_by_role("button", name="Play now").tap()
    host.python.set()
    assert result(widget_of(page))["round"] > 0
    assert saved.items() <= storage(page).items()


@pytest.mark.parametrize("path", FRIENDS)
def test_a_friends_link_and_one_tap_leave_the_readers_own(visit, path):
    store, link, button = FRIENDS[path]
    saved = saves(store)
    page = visit(f"{path}#{link}", script=having(saved))
    settled(widget_of(page)).locator(button).first.click()
    changed = result(widget_of(page))
    assert saved.items() <= storage(page).items()
    page.reload()
    assert result(widget_of(page)) == changed
    expect(widget_of(page).locator(".h-shelf__bar .h-chip")).to_have_text("2")


@pytest.mark.parametrize("fragment", ["", f"#{FRIENDS_DECK}"], ids=["a save", "a link"])
def test_what_is_typed_while_something_opens_is_kept_beside_it(visit, host, fragment):
    host.python.clear()
    saved = saves("destiny/battle")
    page = visit(f"ccg/destiny/{fragment}", script=having(saved))
    widget = widget_of(page)
    type_in(widget, "deck", "3x6")
    host.python.set()
    assert result(widget)["cards"] == 3
    assert saved.items() <= storage(page).items()
    if fragment:
        widget.get_by_role("button", name="Open the link").click()
        assert result(widget)["cards"] == 8


def test_a_tab_that_saves_leaves_another_tabs_link_and_entry_alone(visit, host):
    own = visit("ccg/destiny/", script=having(saves("destiny/named-cards")))
    linked, twin = own.context.new_page(), own.context.new_page()
    linked.goto(host.address(f"ccg/destiny/#{FRIENDS_DECK}"))
    twin.goto(own.url)
    before = [result(widget_of(page)) for page in (own, linked, twin)]
    type_in(widget_of(own), "seen", "")
    type_in(widget_of(own), "deck", "3x6")
    assert result(widget_of(own))["cards"] == 3
    pause(own)
    assert [result(widget_of(page)) for page in (linked, twin)] == before[1:]
    type_in(widget_of(twin), "at_least", "1")
    expect(widget_of(twin)).to_contain_text("Another tab")
    for page, cards in (own, 3), (linked, 8), (twin, before[2]["cards"]):
        page.reload()
        assert result(widget_of(page))["cards"] == cards


def test_the_table_is_there_after_the_menu_and_undo_takes_back_one_step(visit, host):
    page = visit("ccg/table/")
    widget = widget_of(page)
    for phase in "battle", "move":
        widget.locator(f"[id$=phase-{phase}]").click()
        settled(widget)
    page.goto(host.address("about/"))
    page.goto(host.address("ccg/table/"))
    expect(widget.locator("[id$=phase-move]")).to_have_attribute("aria-current", "step")
    widget.locator("[data-undo]").first.click()
    expect(widget.locator("[id$=phase-battle]")).to_have_attribute("aria-current", "step")


def test_both_calculators_of_the_odds_page_outlast_a_reload(visit):
    page = visit("minis/odds/")
    both = [page.locator(f"[data-widget={name}]") for name in ("odds", "squad_odds")]
    for widget in both:
        widget.locator("[name=cover]").check()
        settled(widget)
    before = list(map(result, both))
    page.reload()
    for widget in both:
        expect(widget.locator("[name=cover]")).to_be_checked()
    assert list(map(result, both)) == before


def test_the_browser_is_asked_to_keep_the_storage_once_there_is_something_in_it(visit):
    page = visit("ccg/destiny/", script="window.asked = 0; navigator.storage.persist = async () => ++window.asked;")
    assert page.evaluate("asked") == 0
    for deck in "3x6", "4x6":
        type_in(widget_of(page), "deck", deck)
        settled(widget_of(page))
    assert page.evaluate("asked") == 1


FILL_UP = """() => {
  for (let size = 2 ** 22, name = 0; size >= 1; ) {
    try { localStorage.setItem(`other${name++}`, "x".repeat(size)); } catch { size /= 2; }
  }
}"""


def test_a_full_storage_is_told_of_until_the_work_is_stored(visit):
    page = visit("ccg/destiny/")
    widget, notice = widget_of(page), page.get_by_text("storage is full")
    page.evaluate(FILL_UP)
    type_in(widget, "deck", "3x6")
    expect(notice).to_be_in_viewport()
    widget.get_by_role("button", name="Shelf").click()
    with page.expect_download() as saving:
        widget.get_by_role("button", name="Export the shelf").click()
    assert "3x6" in saving.value.path().read_text(encoding="utf-8")
    expect(notice).to_be_visible()
    page.evaluate("localStorage.clear()")
    type_in(widget, "at_least", "1")
    expect(notice).to_have_count(0)
    assert "3x6" in storage(page)["holocron.destiny"]


def test_a_blocked_storage_is_told_of_and_the_page_goes_on(visit):
    blocked = (
        'Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } });'
    )
    widget = widget_of(visit("ccg/destiny/", script=blocked))
    for copies in 3, 4:
        type_in(widget, "deck", f"{copies}x6")
        assert result(widget)["cards"] == copies
        expect(widget).to_contain_text("refuses to save")
    expect(widget.locator(".h-shelf__bar .h-chip")).to_have_text("1")


def test_the_shelf_is_named_exported_restored_and_opened_on_another_phone(visit):
    saved = saves("map/painted", "skirmish/under-way", "progress/some")
    page = visit("shelf/", "fr", 360, script=having(saved))
    shelf = settled(widget_of(page))
    shelf.get_by_role("button", name="Renommer").first.tap()
    shelf.get_by_label("Nom", exact=True).fill("<i>Finale</i>")
    page.keyboard.press("Enter")
    expect(shelf.get_by_role("link", name="<i>Finale</i>")).to_be_focused()
    with page.expect_download() as saving:
        shelf.get_by_role("button", name="Exporter l’étagère").tap()

    other = visit("shelf/", "pl", 360, script=having(saves("skirmish/set-up")))
    other.locator("[type=file]").set_input_files(saving.value.path())
    assert result(widget_of(other)) == {"skirmish": 2, "map": 1}
    assert other.evaluate("document.documentElement.scrollWidth") <= 360
    other.get_by_role("link", name="<i>Finale</i>").tap()
    for _ in "opened", "reloaded":
        game = settled(other.locator("[data-widget=skirmish]"))
        expect(game.locator(".h-shelf__bar strong")).to_have_text("<i>Finale</i>")
        assert re.search(r"/pl/minis/skirmish/#v\d+\.skirmish\.", other.url)
        other.reload()


def test_a_card_that_the_site_lacks_is_named_on_a_small_phone_and_its_squad_is_kept(visit):
    squads = {"squads": {"A": [["Ewok", 1], ["cs-99", 2]]}}
    saved = {"holocron.minis.squads": wrap(squads, "minis.squads")}
    page = visit("minis/squad/", "pl", width=320, script=having(saved))
    widget = settled(widget_of(page))
    expect(widget.get_by_role("alert")).to_contain_text("„cs-99”")
    assert widget.evaluate("root => root.getBoundingClientRect().left + root.scrollWidth") <= 320
    widget.locator("[data-act=add]").first.click()
    assert result(widget)["figures"]
    assert saved.items() <= storage(page).items()

    link = share.fragment("squad_builder", squads)
    page = visit(f"minis/squad/#{link}", width=320)
    expect(widget_of(page).get_by_role("alert")).to_contain_text("“cs-99”")
    assert page.url.endswith(link)
