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
    assert "Which card" in page.fill("targets", "Vader").html.select_one("#w-targets-error").text


def facing(attacker, target):
    return Driver("odds", link=share.fragment("odds", {"attacker": attacker, "target": target}))


def having(*abilities, **numbers):
    return {"name": "", "attack": 5, "damage": 10, "defense": 16, "hp": 50, "abilities": abilities} | numbers


def boxes(page):
    return {box.parent.text: box["name"] for box in page.html.select(".h-odds__flags input")}


def test_only_the_facts_that_matter_are_asked():
    assert list(boxes(facing("Rebel Trooper", "Stormtrooper")).values()) == ["cover"]
    assert list(boxes(facing("Han Solo", having("Evade"))).values()) == ["cover", "adjacent", "waiting"]
    assert list(boxes(facing("Wookiee Soldier", "Stormtrooper"))) == []


def test_a_fact_counts_travels_in_the_link_and_goes_with_its_card():
    page = facing(having("Squad Assault"), having("Squad Cover"))
    _, assault, cover = boxes(page).values()
    assert page.fill(assault, True).reply["result"]["hit"] == "7/10"
    assert page.fill(cover, True).reply["result"]["hit"] == "1/2"
    assert Driver("odds", link=page.reply["link"]).state == page.state
    assert page.pick("attacker.card", "Rebel Trooper").state["facts"] == {"target_company": {"kin": 3}}


def test_the_attacker_may_use_a_power():
    page = facing(having("Sith Rage", force=2), "Chewbacca")
    assert page.fill(boxes(page)["The attacker uses Sith Rage"], True).reply["result"]["attack"]["damage"] == 20


def test_the_target_may_spend_force_points():
    page = facing(having(), having("Lightsaber Deflect", force=2))
    assert page.reply["result"]["mean_damage"] == "11/2"
    assert (
        page.fill(next(name for name in page.fields if "defences" in name), "1").reply["result"]["mean_damage"]
        == "11/4"
    )


def test_the_attacks_are_those_of_a_turn_until_a_number_is_typed():
    page = facing(having("Double Attack", "Twin Attack"), "Chewbacca")
    assert page.fields["attacks"] == "4"
    assert "Double Attack is not applied" not in page.html.select_one(".h-steps").text
    assert page.fill("moved", True).fields["attacks"] == "2"
    assert page.fill("attacks", "7").fill("moved", False).fields["attacks"] == "7"
    assert page.fill("attacks", "").fields["attacks"] == "4"
    assert page.fill("attacks", "7").pick("attacker.card", "Han Solo").fields["attacks"] == "1"


def test_a_link_of_the_first_version_without_attacks_means_one():
    link = share.fragment("odds", {"attacker": "Boba Fett", "target": "Ewok"})
    assert [Driver("odds", link=f"v{each}{link[2:]}").fields["attacks"] for each in (1, 2)] == ["1", "2"]


def test_any_card_of_the_whole_pool_opens_on_either_side_with_every_box_ticked(whole_pool):
    for attacker, target in zip(whole_pool[::29], whole_pool[::-29], strict=True):
        page = facing(attacker.id, target.id)
        for name in boxes(page).values():
            if name in page.fields:
                page.fill(name, True)
        assert not page.alerts
