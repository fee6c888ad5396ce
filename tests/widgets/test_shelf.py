"""The shelf, as each widget that keeps the reader's work shows it."""

import json

import pytest

from rules_py.formats.store import wrap
from rules_py.language import languages
from tests.support.widgets import Driver

#: For each widget: what it stores under, and two changes, either of which may follow the other.
WORK = {
    "battle_map": ("map", ("drop", {"id": "A1", "at": [0, 5]}), ("drop", {"id": "A2", "at": [0, 6]})),
    "squad_builder": ("minis.squads", ("add", "Ewok"), ("add", "Jawa")),
    "destiny": ("destiny", ("see", "1"), ("see", "2")),
    "ccg_table": ("table", ("do", {"do": "end_turn"}), ("do", {"do": "go_to_phase", "phase": "draw"})),
    "skirmish": ("skirmish", ("first", None), ("play", "ready")),
}
every_widget = pytest.mark.parametrize("name", WORK)
every_sharer = pytest.mark.parametrize("name", [name for name in WORK if name != "skirmish"])


def begun(name, lang="en", **options):
    return Driver(name, lang, **options).send(*WORK[name][1])


def changed(page):
    return page.send(*WORK[page.request["widget"]][2])


def entries(page):
    return {key: text for key, text in page.stored.items() if text and not key.startswith(("label.", "progress"))}


def listed(page):
    return [row.find("span").text for row in page.html.select(".h-shelf__list:not(details *) > li")]


def press(page, act, row=0):
    return page.send(f"shelf.{act}", json.loads(page.html.select(f"[data-act='shelf.{act}']")[row]["data-value"]))


def renamed(page, name, row=0):
    key = json.loads(page.html.select("[data-act='shelf.name']")[row]["data-value"])
    return page.send("shelf.name", key).send("shelf.rename", key, fields={"shelf.name": name})


def exported(stored):
    return Driver("shelf", stored=stored).send("kit.download", "shelf").reply["download"]["text"].encode()


@every_widget
def test_looking_stores_nothing_and_a_change_is_saved_where_it_always_was(name):
    assert Driver(name).send("shelf.list", True).stored == {}
    page = changed(begun(name))
    assert list(entries(page)) == [WORK[name][0]]
    assert Driver(name, stored=page.stored).reply["left"] == page.reply["left"]


@every_widget
@pytest.mark.parametrize("lang", languages())
def test_a_single_save_is_the_first_entry_and_is_not_rewritten(name, lang):
    stored = entries(begun(name))
    page = Driver(name, lang, stored=dict(stored)).send("shelf.list", True)
    assert page.html.select_one("li[aria-current] span").text == page.html.select_one(".h-shelf__bar strong").text
    assert page.stored == stored


@every_sharer
def test_a_link_opens_beside_the_shelf_and_a_change_to_it_makes_a_new_entry(name):
    own = begun(name)
    before = dict(own.stored)
    page = Driver(name, stored=own.stored, link=own.reply["link"])
    assert page.stored == before
    changed(page).undo()
    assert before.items() <= page.stored.items()
    assert len(entries(page)) == 2


@every_sharer
def test_a_link_is_put_on_the_shelf_once_as_it_is(name):
    page = Driver(name, link=begun(name).reply["link"]).send("shelf.list", True)
    page.click("[data-act='shelf.keep']").send("shelf.keep")
    assert list(entries(page).values()) == [page.reply["left"]]


@every_widget
def test_two_tabs_that_change_one_entry_each_keep_their_own(name):
    first = begun(name)
    second = Driver(name, stored=first.stored)
    theirs = changed(first).reply["left"]
    assert second.send("kit.show").reply["left"] != theirs
    assert "Another tab" in changed(second).text
    assert (len(entries(first)), first.stored[WORK[name][0]]) == (2, theirs)


@every_widget
def test_an_entry_is_renamed_copied_opened_deleted_and_brought_back(name):
    page = renamed(begun(name).send("shelf.list", True), "  <b>Hoth</b> ")
    first = page.reply["left"]
    assert listed(press(page, "copy")) == ["<b>Hoth</b>", "<b>Hoth</b> (copy)"]
    assert not page.html.select(".h-shelf b")
    second = changed(press(renamed(page, "Endor", 1), "open", 1)).reply["left"]
    assert listed(page.send("shelf.list", True)) == ["Endor", "<b>Hoth</b>"]
    assert listed(press(page, "delete")) == ["<b>Hoth</b>"]
    assert page.reply["left"] != second
    assert Driver(name, stored=page.stored).reply["left"] == first
    later = press(Driver(name, stored=page.stored).send("shelf.list", True), "undelete")
    assert press(later, "open").reply["left"] == second


def test_only_what_was_deleted_can_be_erased():
    page = begun("destiny").send("shelf.erase", "destiny")
    assert entries(page)
    page.send("shelf.delete", "destiny").send("shelf.erase", "destiny")
    assert not any(page.stored.values())
    assert "no longer on your shelf" in page.send("shelf.open", "destiny").text


@pytest.mark.parametrize("act", ["shelf.delete", "shelf.erase", "shelf.copy", "shelf.open"])
@pytest.mark.parametrize("key", ["progress", "label.map", "destiny", "maps", None, ["map"]])
def test_a_widget_manages_no_store_but_its_own_entries(act, key):
    stored = begun("battle_map", stored=begun("destiny").stored).stored | {"progress": wrap({"solved": {}}), "maps": ""}
    assert Driver("battle_map", stored=dict(stored)).send(act, key).stored == stored


@pytest.mark.parametrize(
    ("name", "event", "more"),
    [
        ("battle_map", ("scene", "cantina"), {}),
        ("battle_map", ("clear",), {}),
        ("battle_map", ("file",), {"file": b'{"version": 1, "map": {"width": 3, "height": 3}, "figures": []}'}),
        ("squad_builder", ("clear",), {}),
        ("squad_builder", ("paste",), {"fields": {"list": "Han Solo"}}),
        ("squad_builder", ("open",), {"file": b"Han Solo"}),
        ("destiny", ("open",), {"file": b"10x1, 6x2"}),
        ("ccg_table", ("scene", "space"), {}),
        ("ccg_table", ("restart",), {}),
        ("ccg_table", ("clear",), {}),
    ],
)
def test_what_is_replaced_stays_on_the_shelf_and_undo_returns_to_it(name, event, more):
    page = begun(name)
    key, text = WORK[name][0], page.reply["left"]
    assert page.send(*event, **more).reply["left"] != text
    assert page.stored[key] == text
    assert changed(page.undo()).stored[key] == page.reply["left"]


def test_a_deck_pasted_over_another_is_a_new_entry_but_a_corrected_line_is_not():
    page = Driver("destiny").fill("deck", "3x1\n3x2\n3x3").fill("deck", "3x1\n3x2\n4x3")
    assert len(entries(page)) == 1
    assert len(entries(page.fill("deck", "9x5\n9x6"))) == 2


def test_a_new_game_shelves_the_old_one():
    game = changed(begun("skirmish"))
    old = game.reply["left"]
    game.send("lobby", True).send("start", seed=7)
    assert sorted(entries(game).values()) == sorted([old, game.reply["left"]])

    sheet = Driver("squad_builder").send("tab", "sheet").send("example").send("wound", "A0").send("next_round")
    titles = listed(sheet.send("new_game").send("shelf.list", True))
    assert titles == [
        f"{start}: Han Solo and 8 others against Darth Vader, Dark Jedi and 6 others"
        for start in ("Squads", "Score sheet, round 2")
    ]


def test_trying_the_ready_maps_and_picking_figures_leaves_the_shelf_empty():
    assert Driver("battle_map").send("scene", "cantina").send("tap", [7, 6]).send("scene", "hangar").stored == {}


@pytest.mark.parametrize("leave", [("shelf.erase", "skirmish"), ("play", "ready")])
def test_the_tick_that_an_old_game_holds_outlasts_that_game(leave):
    stored = {"skirmish": begun("skirmish").reply["left"].replace('"finished":false', '"finished":true')}
    page = Driver("skirmish", stored=stored)
    if leave[0] == "shelf.erase":
        page.send("shelf.delete", "skirmish")
    assert '"finished":true' not in (page.send(*leave).stored["skirmish"] or "")
    assert Driver("learning_path", stored=stored, game="minis").reply["result"]["done"] == 1


def test_a_long_shelf_shows_its_latest_until_asked_for_all():
    page = begun("destiny").send("shelf.list", True)
    for _ in range(9):
        page.send("shelf.copy", "destiny")
    assert len(listed(page.send("shelf.list", True))) == 6
    assert len(listed(page.click("[data-act='shelf.whole']"))) == 10


class TestTheFile:
    @pytest.fixture
    def stored(self):
        stored = {"progress": wrap({"solved": {"recruit": 2}}), "map.1": "{cut", "table.1": '{"version": 9}'}
        for name in WORK:
            begun(name, stored=stored)
        renamed(Driver("destiny", stored=stored).send("shelf.list", True), "Żółć").send("shelf.delete", "destiny")
        return stored

    def test_it_carries_everything_even_what_is_deleted_or_cannot_be_read(self, stored):
        there = Driver("shelf").send("shelf.restore", file=exported(stored))
        assert "7 entries were added" in there.text
        assert json.loads(exported(there.stored)) == json.loads(exported(stored))

    def test_restoring_adds_and_overwrites_nothing_and_twice_adds_no_more(self, stored):
        here = changed(begun("battle_map", stored={"progress": wrap({"solved": {"recruit": 5, "jump": 1}})}))
        before = dict(here.stored)
        after = dict(here.send("shelf.list", True).send("shelf.restore", file=exported(stored)).stored)
        assert before.items() <= after.items()
        assert len(entries(here)) == 8
        assert "7 entries were here already" in here.send("shelf.restore", file=exported(stored)).text
        assert here.stored == after

    def test_either_page_takes_the_progress_from_either_file(self, stored):
        alone = stored["progress"].encode()
        assert Driver("shelf").send("shelf.restore", file=alone).stored == {"progress": stored["progress"]}
        assert Driver("progress_file").send("import", file=exported(stored)).stored == {"progress": stored["progress"]}

    @pytest.mark.parametrize(
        ("spoil", "cause"),
        [
            (lambda file: file[:-40], "line 1"),
            (lambda file: file.replace(b'"version": 1', b'"version": 2', 1), "newer"),
            (lambda file: file.replace(b'"kind": "destiny"', b'"kind": "progress"'), "damaged, so nothing was added"),
            (lambda file: b'{"version": 1, "map": {}}', "opened on its own page"),
            (lambda file: b"[1]", "opened on its own page"),
        ],
    )
    def test_a_bad_one_names_its_fault_and_adds_nothing(self, stored, spoil, cause):
        page = Driver("shelf").send("shelf.restore", file=spoil(exported(stored)))
        assert cause in page.alerts[0]
        assert page.stored == {}
