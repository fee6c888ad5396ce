"""What names a card that this site lacks is not damaged: it is kept, and the reader is told which card."""

import json

import pytest

from rules_py.formats import share
from rules_py.formats.store import wrap
from rules_py.language import language, languages
from tests.support.widgets import Driver

pytestmark = pytest.mark.usefixtures("core_only")


def squads(card):
    return {"squads": {"A": [["Ewok", 1], [card, 2]]}, "sheet": {"round": 1, "marks": {}}}


def battle(card):
    return {"map": {"width": 3, "height": 3}, "figures": [{"id": "A1", "side": "a", "at": [0, 0], "card": card}]}


def game(card):
    record = {"map": "outpost", "level": "basic", "seed": 1, "edition": 1, "opponent": "cadet", "actions": []}
    return {"finished": False, "game": record | {"squads": [["Ewok"], [card]]}}


def table(card, place="North Ridge"):
    cards = [{"id": "it", "card": card, "at": "here"}]
    return {"locations": [[{"id": "here", "card": place}]], "cards": cards, "steps": []}


def of_figures(*cases):
    return [(*case[:-1], case[-1](card), card) for case in cases for card in ("cs-99", "Rey", "own:Rey")]


TABLES = [(table("7_305"), "7_305"), (table({"card": "7_305"}), "7_305"), (table("Han Solo", "7_305"), "7_305")]
SAVES = of_figures(
    ("squad_builder", "minis.squads", ("add", "Jawa"), squads),
    ("battle_map", "map", ("add", "a"), battle),
    ("skirmish", "skirmish", ("first",), game),
) + [("ccg_table", "table", ("do", {"do": "end_turn"}), *each) for each in TABLES]
LINKS = of_figures(
    ("squad_builder", squads),
    ("battle_map", battle),
    ("odds", lambda card: {"attacker": "Ewok", "target": {"card": card, "hp": 10}}),
    ("odds", lambda card: {"attacker": "Ewok", "target": "Jawa", "commanders": [card]}),
) + [("ccg_table", *each) for each in TABLES]
every_language = pytest.mark.parametrize("lang", languages())


@every_language
@pytest.mark.parametrize(("widget", "name", "change", "data", "card"), SAVES)
def test_a_save_names_the_card_and_new_work_goes_beside_it(widget, name, change, data, card, lang):
    text = wrap(data, name)
    page = Driver(widget, lang, stored={name: text})
    assert language(lang)("widget.store.lacking", name=card) in page.alerts[0]
    assert page.alerts == page.send("kit.show").alerts
    assert page.send(*change).stored[name] == text
    assert Driver("shelf", stored=page.stored).reply["result"] == {name: 2}


@every_language
@pytest.mark.parametrize(("widget", "question", "card"), LINKS)
def test_a_link_names_the_card(widget, question, card, lang):
    page = Driver(widget, lang, link=share.fragment(widget, question))
    assert (page.alerts, page.stored) == ([language(lang)("widget.link.lacking", name=card)], {})


@every_language
@pytest.mark.parametrize(
    ("widget", "question", "control", "card"),
    [
        ("squad_odds", {"attackers": "cs-99\nEwok", "targets": "Jawa"}, "attackers", "cs-99"),
        ("squad_odds", {"attackers": "Ewok", "targets": "Jawa\nRey"}, "targets", "Rey"),
        ("destiny", {"deck": "10x1\n7_305"}, "deck", "7_305"),
    ],
)
def test_a_linked_list_opens_with_its_text_and_names_the_card(widget, question, control, card, lang):
    page = Driver(widget, lang, link=share.fragment(widget, question))
    assert card in page.alerts[0]
    assert page.fields[control] == question[control]


def test_a_saved_deck_does_too():
    text = wrap(Driver("destiny").state | {"deck": "10x1\n7_305"}, "destiny")
    page = Driver("destiny", stored={"destiny": text})
    assert "7_305" in page.alerts[0]
    assert (page.fields["deck"], page.stored) == ("10x1\n7_305", {"destiny": text})


def test_a_map_file_names_the_card_and_leaves_the_open_map():
    page = Driver("battle_map")
    before = page.state
    assert "“cs-99”" in page.send("file", file=json.dumps(battle("cs-99")).encode()).alerts[0]
    assert (page.state, page.stored) == (before, {})


def test_a_shelved_squad_names_the_card_wherever_it_is_offered():
    stored = Driver("squad_builder").send("add", "Jawa").stored | {"minis.squads.1": wrap(squads("cs-99"))}
    told = language("en")("widget.store.lacking", name="cs-99")
    assert Driver("squad_builder", stored=stored).send("take", fields={"shelved": "A.1"}).alerts == [told]
    assert Driver("skirmish", stored=stored).send("start", fields={"A": "A.1"}).alerts == [told]
    assert told in Driver("squad_builder", stored=stored).send("shelf.open", "minis.squads.1").alerts[0]


def test_the_shelf_lists_such_entries_and_its_backup_carries_them():
    stored = {name: wrap(data, name) for _, name, _, data, _ in SAVES}
    page = Driver("shelf", stored=stored)
    assert "Cannot be read" not in page.text
    file = page.send("kit.download", "shelf").reply["download"]["text"].encode()
    assert stored.items() <= Driver("shelf").send("shelf.restore", file=file).stored.items()
