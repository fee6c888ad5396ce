import pytest

from rules_py.formats import share
from tests.support.widgets import Driver

HOSTILE = "<img src=x>"


def trooper_shot(lang="en"):
    page = Driver("odds", lang).pick("attacker.card", "Rebel Trooper").pick("target.card", "Stormtrooper")
    return page.fill("attacks", "1")


@pytest.mark.parametrize("lang", ["en", "fr", "pl"])
def test_the_controls_change_the_odds(lang):
    page = trooper_shot(lang)
    assert page.reply["result"]["hit"] == "1/2"
    assert page.fill("cover", True).reply["result"]["hit"] == "3/10"
    assert "17 < 20" in page.text
    assert page.fill("helpers", "1").fill("rerolls", "1").reply["result"]["defeat"] == "3/4"
    assert page.pick("attacker.leader", "Rebel Officer").reply["result"]["hit"] == "3/5"


def test_a_change_made_while_python_loads_does_not_undo_the_card_picked_before_it():
    page = Driver("odds")
    stale = page.fields | {"attacks": "1"}
    page.send("attacker.card", "Ewok", fields=stale).send("change", "attacks", fields=stale)
    assert (page.fields["attacker.attack"], page.reply["result"]["hit"]) == ("1", "1/4")


def test_swapping_sides():
    versus = Driver("squad_odds").send("swap", fields={"attackers": "Rebel Trooper", "targets": "Stormtrooper"})
    assert versus.fill("cover", True).reply["result"]["table"] == [["2/5"]]
    assert trooper_shot().click("[data-act=swap]").reply["result"]["hit"] == "3/5"


def test_the_chart_shows_exactly_or_at_least():
    page = trooper_shot()
    assert "45%" in page.html.select_one(".h-answer svg").text
    assert "45%" not in page.click("[data-act=chart][data-value=true]").html.select_one(".h-answer svg").text


def test_an_own_card_counts_and_its_name_stays_text():
    page = trooper_shot().send("attacker.own").fill("attacker.name", HOSTILE).fill("attacker.attack", "+9")
    page.fill("attacker.abilities", f"careful shot +2, {HOSTILE}")
    assert page.reply["result"]["hit"] == "4/5"
    assert f"{HOSTILE}: {HOSTILE} is not an ability" in page.text
    assert page.html.find("img") is None


@pytest.mark.parametrize(("name", "typed"), [("roll", "21"), ("attacks", "abc"), ("target.hp", ""), ("reroll", "0")])
def test_bad_input_is_explained_beside_its_field(name, typed):
    page = trooper_shot().fill(name, typed)
    assert page.html.select_one("[aria-invalid]")["name"] == name
    assert (page.fields[name], page.reply["result"]["hit"]) == (typed, "1/2")


def test_a_link_restores_everything():
    page = trooper_shot().fill("cover", True).fill("target.hp", "30").send("attacker.own")
    assert Driver("odds", link=page.reply["link"]).state == page.state


@pytest.mark.parametrize("widget", ["odds", "squad_odds"])
@pytest.mark.parametrize(
    "question", [[], {"attacker": {"attack": 1}, "target": "Ewok"}, {"attackers": "Luke", "targets": 7}]
)
def test_a_bad_link_changes_nothing(widget, question):
    page = Driver(widget, link=share.fragment(widget, question))
    assert (len(page.alerts), page.state) == (1, Driver(widget).state)


def test_squad_against_squad():
    page = Driver("squad_odds").send(
        fields={"attackers": "Rebel Trooper, Boba Fett", "targets": "Stormtrooper x3, Han Solo"}
    )
    assert page.reply["result"]["table"] == [["1/2", "9/20"], ["17/20", "19/20"]]
    assert page.fill("measure", "defeat").reply["result"]["table"][1][0] == "391/400"
    assert "Boba Fett, attacking: Unique, Flight and Accurate Shot are not applied" in page.text
    assert Driver("squad_odds", link=page.reply["link"]).state == page.state
    assert "could be" in page.fill("targets", "Vader").html.select_one("#w-targets-error").text
