"""An id will do wherever a name does, and a stored name keeps its meaning when more cards come."""

import json
from dataclasses import replace

import pytest

from rules_py import ask
from rules_py.calculators.field import Field
from rules_py.calculators.minis.reading.figures import read_figure, read_own_card
from rules_py.formats import cards, share
from rules_py.formats.store import wrap
from rules_py.minis import Figure, figure, read_squad
from rules_py.minis.cards.core import rebel_storm
from rules_py.play.skirmish import Setup, start
from rules_py.ruling import InputError
from tests.support.widgets import Driver

YODA = {"name": "Yoda", "cost": 55, "hp": 140, "defense": 22, "attack": 15, "damage": 20}
#: Made-up cards of a later set: one shares its name with the reader's own, and one with a released card.
LATER = {
    "zz-1": Figure("Yoda", cost=40, hp=90, defense=20, attack=9, damage=20, id="zz-1"),
    "zz-2": replace(figure("Ewok"), cost=4, id="zz-2"),
}


def members(text, **more):
    return [(each.name, each.count) for each in read_squad(text, **more).figures]


@pytest.fixture
def later_cards(monkeypatch):
    known = LATER | {"Yoda": LATER["zz-1"]} | {cards.stored_name(card): card for card in LATER.values()}
    monkeypatch.setattr(cards, "figure", lambda name: known.get(name) or figure(name))


def test_a_question_takes_ids_and_a_pieces_id_stays_its_own():
    def attack(attacker, target, commander):
        question = {"attacker": attacker, "target": {"card": target}, "commanders": [commander], "roll": 9}
        return ask({"calculator": "minis.attack", **question})

    assert attack("rs-19", "RS-36", "rs-16") == attack("Rebel Trooper", "Stormtrooper", "Rebel Officer")
    figures = [{"id": "rs-3", "card": "rs-7", "side": "a", "at": [0, 0]}, {"id": "foe", "side": "b", "at": [2, 0]}]
    shot = ask({"calculator": "minis.shot", "map": {"width": 3, "height": 1}, "figures": figures, "attacker": "rs-3"})
    assert "Han Solo" in shot["verdict"]


def test_a_skirmish_takes_ids():
    by_id = Setup((("rs-7", "rs-18", "rs-19"), ("rs-37",)))
    by_name = Setup((("Han Solo", "Rebel Trooper", "Rebel Trooper"), ("Stormtrooper",)))
    assert start(by_id).position == start(by_name).position
    with pytest.raises(InputError, match="Unique"):
        start(Setup((("rs-7", "Han Solo"), ("rs-37",))))


@pytest.mark.parametrize(
    "form", ["{}", "2x {}", "{} x2", "2x {0} + 3x {0}", "name,count\n{},2", "name;hp;defense\n{};;"]
)
def test_each_id_in_a_list_is_read_as_its_cards_name_is(form):
    for number, card in rebel_storm().items():
        name = f'"{card.name}"' if form.startswith("name,") else card.name
        by_id, by_name = read_squad(form.format(f"rs-{number}")), read_squad(form.format(name))
        assert by_id.figures == by_name.figures
        assert "not exactly" not in str(by_id)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("rs-7, rs-3", [("Han Solo", 1), ("Chewbacca", 1)]),
        ("rs-36, rs-36, 2 RS-37", [("Stormtrooper", 4)]),
        ("Jawa, rs-51", [("Jawa", 2)]),
        ("Vader, RS-21", [("Darth Vader, Dark Jedi", 1)]),
        ("Han Solo (rs-7) 28", [("Han Solo", 1)]),
        ("Han Solo RS-7/60", [("Han Solo", 1)]),
        ("Stormtrooper (RS-36, RS-37)", [("Stormtrooper", 1)]),
        ("Ewok-3\nIG-88", [("Ewok", 1), ("IG-88", 1)]),
        ("name,count,hp,defense\nrs-7,1,80,17", [("Han Solo", 1)]),
    ],
)
def test_ids_among_names_and_numbers(text, expected):
    assert members(text) == expected


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("cs-99", "“cs-99” is no card"),
        ("Ewok\nrs-77", "“rs-77” is no card"),
        ("Han Solo rs-3", "“Han Solo” or “Chewbacca”"),
    ],
)
def test_an_id_is_never_taken_for_another_card(text, told):
    with pytest.raises(InputError, match=told):
        read_squad(text)


def test_an_own_card_has_an_id_however_it_is_entered():
    row = "name,faction,cost,hp,defense,attack,damage\nYoda,Rebel,55,140,22,15,20"
    entered = (
        read_own_card(Field(YODA)),
        read_own_card(Field(YODA | {"card": "rs-7"})),
        read_figure(Field(YODA)),
        read_squad(row).figures[0].card,
        read_squad("Yoda", own_cards=[Figure("Yoda")]).figures[0].card,
    )
    assert {card.id for card in entered} == {"own:Yoda"}
    assert read_figure(Field({"card": "Han Solo", "hp": 10})).id == "rs-7"


@pytest.mark.parametrize("name", ["Yoda", "Yoda, Jedi Master", "R5-D4", "Żołnierz", "Ann and Bo"])
@pytest.mark.parametrize("form", ["2x own:{}", "Ewok x0\nown:{0}\nown:{0}", 'name,count\n"own:{}",2'])
def test_a_list_names_an_own_card_by_its_id(name, form):
    answer = ask({"calculator": "minis.squad", "text": form.format(name), "cards": [YODA | {"name": name}]})
    assert answer["result"]["figures"] == [{"name": name, "count": 2}]


def test_an_own_card_may_be_called_like_an_id_but_not_like_a_released_card():
    question = {"calculator": "minis.squad", "text": "rs-7"}
    assert ask(question | {"cards": [YODA | {"name": "rs-7"}]})["result"]["cost"] == YODA["cost"]
    assert "already called" in ask(question | {"cards": [YODA | {"name": "han solo"}]})["error"]["text"]


def test_widgets_open_ids_and_store_released_names():
    def reopened(widget, question):
        return share.read(Driver(widget, link=share.fragment(widget, question)).reply["link"])

    built = reopened("squad_builder", {"cards": [YODA], "squads": {"A": [["rs-18", 1], ["rs-19", 2], ["own:Yoda", 1]]}})
    assert built["squads"]["A"] == [["Rebel Trooper", 3], ["Yoda", 1]]
    odds = reopened("odds", {"attacker": "rs-19", "target": {"card": "rs-7"}, "commanders": ["rs-16"]})
    assert [odds["attacker"]["card"], odds["target"]["card"]] == ["Rebel Trooper", "Han Solo"]
    assert odds["commanders"] == ["Rebel Officer"]
    figures = [{"id": "A1", "side": "a", "at": [0, 0], "card": "rs-7"}]
    battle = reopened("battle_map", {"map": {"width": 1, "height": 1}, "figures": figures})
    assert battle["figures"] == [figures[0] | {"card": "Han Solo"}]
    lobby = Driver("skirmish").send(fields={"A": "listed"}).send("start", fields={"list-A": "rs-7, 2x rs-19"})
    assert lobby.state["game"]["squads"][0] == ["Han Solo", "Rebel Trooper", "Rebel Trooper"]


@pytest.mark.usefixtures("later_cards")
def test_cards_that_share_a_name_stay_apart_in_a_squad_its_sheet_and_its_file():
    squad = [["Yoda", 1], ["Yoda (zz-1)", 1], ["Ewok", 1], ["Ewok (zz-2)", 1]]
    page = Driver("squad_builder", stored={"minis.squads": wrap({"cards": [YODA], "squads": {"A": squad}})})
    assert page.reply["result"]["cost"] == 55 + 40 + 3 + 4
    page.click(".h-cards--own > :last-child [data-act=add]").send("tab", "sheet").send("wound", "A1")
    saved = json.loads(page.stored["minis.squads"])["data"]
    assert saved["squads"]["A"] == [*squad[:3], ["Ewok (zz-2)", 2]]
    assert saved["sheet"]["marks"] == {"A:1:Yoda (zz-1)": {"activated": False, "hp": 80}}
    assert "zz-" not in page.text
    rows = page.send("kit.download", "A").reply["download"]["text"].splitlines()[1:]
    assert [row.partition(",")[0] for row in rows] == [name for name, _ in squad]
