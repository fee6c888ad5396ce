"""A card or a location that the reader gives by its numbers, and may change afterwards."""

import pytest

from rules_py.formats import share
from tests.support.ccg_player import PANEL, Player


def with_own_card(**fields):
    typed = {"own-title": "Captain Vex", "own-side": "dark", "own-power": "2", "own-ability": "2", "own-where": "ice"}
    return Player().send("editing").send("edit.own_card", fields=typed | fields)


def entry(table):
    return share.read(table.reply["link"])["cards"][-1]


@pytest.mark.parametrize("kinship", ["rebel", "imperial", "alien"])
def test_it_can_be_of_a_kind_that_other_cards_name(kinship):
    assert entry(with_own_card(**{f"own-{kinship}": True}))["card"]["subtype"] == kinship.title()


def test_its_form_opens_filled_in_and_a_change_keeps_the_rest_and_its_place():
    table = with_own_card(**{"own-imperial": True})
    before = entry(table)
    assert table.pick(before["id"]).fields["mine-power"] == "2"
    table.send("edit.change", fields={"mine-power": "5"})
    assert entry(table) == before | {"card": before["card"] | {"power": 5}}
    assert table.send("edit.change", fields={"mine-power": "many"}).alerts
    assert entry(table.undo()) == before


def test_a_location_can_be_changed_too():
    typed = {"site-title": "Wampa Lair", "site-planet": "Hoth", "site-light_icons": "1"}
    table = Player().send("editing").send("edit.own_location", fields=typed)
    [id] = [each["data-place"] for each in table.html.select("[data-place]") if "Wampa Lair" in each.text]
    table.pick(id).send("edit.change", fields={"mine-light_icons": "3"})
    [site] = [each for row in share.read(table.reply["link"])["locations"] for each in row if each["id"] == id]
    assert (site["card"]["light_icons"], site["card"]["planet"]) == (3, "Hoth")


def test_a_printed_card_has_no_such_form():
    assert not Player().send("editing").pick("luke").html.select(f"{PANEL} [name=mine-power]")
