"""Eras, people, and each ability that bears on building a squad."""

from dataclasses import replace

import pytest

from rules_py import InputError, ask
from rules_py.minis import Figure, figure, read_squad, squad
from rules_py.minis.cards.figures import FACTIONS, FRINGE
from rules_py.minis.effects.details import Detail
from rules_py.minis.rounds.tournaments import paid_costs
from rules_py.minis.squads.factions import ERAS
from rules_py.minis.squads.people import people
from rules_py.play.skirmish.playable import is_playable
from tests.support.wording import worded

ON_REINFORCEMENTS = ("reinforcements", "brought", "not_brought", "choose")


def card(name, faction, /, *abilities, cost=10, **detail):
    details = (Detail(abilities[0], **detail),) if detail else ()
    return Figure(name, faction, cost, abilities=abilities, details=details)


def ruled(*cards, **options):
    return worded(squad([(each, 1) for each in cards], **options))


@pytest.mark.parametrize("faction", FACTIONS)
def test_a_faction_takes_only_the_fringe(faction):
    for other in FACTIONS:
        assert ruled(card("A", faction), card("B", other)).legal == (FRINGE in (faction, other) or faction == other)


@pytest.mark.parametrize("era", ERAS)
def test_an_era_allows_its_factions(era):
    allowed = {each for each in FACTIONS if ruled(card("A", each), "Jawa", era=era).legal}
    assert allowed == {FRINGE, *ERAS[era]}


def test_an_era_in_a_question():
    question = {"calculator": "minis.squad", "text": "Han Solo"}
    assert ask(question | {"era": "new_jedi_order"})["result"]["problems"] == ["era"]
    assert ask(question | {"era": "tomorrow"})["error"]["field"] == "era"
    with pytest.raises(InputError, match="no such era"):
        squad({"Ewok": 1}, era="tomorrow")


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ("Lord Vader", "Darth Vader, Sith Lord", True),
        ("General Obi-Wan Kenobi", "Obi-Wan Kenobi, Jedi Master", True),
        ("Princess Leia of Cloud City", "Princess Leia, Senator", True),
        ("C-3PO and R2-D2", "R2-D2", True),
        ("C-3PO and R2-D2", "C-3PO", True),
        ("Jabba, Crime Lord", "Jabba the Hutt", True),
        ("Anakin Skywalker", "Luke Skywalker, Rebel", False),
        ("Boba Fett", "Jango Fett", False),
    ],
)
def test_unique_goes_by_the_person(first, second, same):
    assert ("unique" in ruled(first, second).problems) == same


def test_no_name_of_a_person_hides_in_another_persons_card(whole_pool):
    names = {name for each in whole_pool if each.unique for name in people(each.name)}
    within = {(short, name) for short in names for name in names if short != name and f" {short} " in f" {name} "}
    assert within == set()


def test_affinity_joins_or_admits():
    jedi, rebel = card("Jedi", "Republic", "Affinity", joins="Rebel"), card("Pilot", "Rebel")
    assert [ruled(jedi, other).legal for other in (rebel, card("Moff", "Imperial"))] == [True, False]
    assert ruled(jedi, card("Senator", "New Republic", "Affinity", joins="Rebel")).legal
    assert ruled(jedi, era="galactic_civil_war").legal
    host = card("Host", "Sith", "Affinity", named="Pilot")
    assert [ruled(host, other).legal for other in (rebel, card("Medic", "Rebel"))] == [True, False]
    assert not ruled(host, rebel, card("Moff", "Imperial")).legal


def test_rapports_add_up_unless_they_are_copies_and_stop_at_one():
    first, copy = (card(name, "Rebel", "Rapport", named="Pilot", discount=2) for name in "AB")
    other = card("C", "Rebel", "Rapport", non_unique=True, named="Pilot", discount=9)
    pilot = card("Pilot", "Rebel")
    assert [paid_costs(ruled(*hosts, pilot))[pilot] for hosts in ([], [first, copy], [first, other])] == [10, 8, 1]


def test_a_rapport_may_name_one_card_and_not_its_kin(whole_pool):
    ruling = ruled("Clone Commander Cody", "Clone Trooper", "Clone Trooper Sergeant")
    assert [each.card.cost - each.cost for each in ruling.figures] == [0, 1, 0]


def test_a_newcomer_belongs_to_the_squads_faction():
    host = card("Host", "Mandalorian", "Rapport", faction="Mandalorian", named="Guest", discount=3)
    guest, hired = card("Guest", "Sith", "Affinity", joins="Mandalorian"), card("Guest", FRINGE)
    leader = card("Leader", "Mandalorian", "Mandalorian Conscription", cost=0)
    assert [ruled(host, *more).cost for more in ([guest], [hired], [hired, leader])] == [17, 20, 17]


def test_a_frozen_figure_halves_one_and_is_no_second_person():
    frozen = card("Han Solo in Carbonite", "Rebel", "Unique", "Frozen in Carbonite", cost=0)
    assert (ruled(frozen, "Han Solo, Rebel Hero").cost, ruled(frozen, "Han Solo").legal) == (18, True)
    assert ruled(frozen, "Han Solo", "Han Solo, Rebel Hero").problems == ("unique",)
    assert "add a figure that has “Han Solo” in its name" in str(ruled(frozen))


@pytest.mark.parametrize(
    ("ability", "faction", "abilities"),
    [
        ("Fringe Reinforcements 30", FRINGE, ()),
        ("Droid Reinforcements 20", "Sith", ("Droid",)),
        ("New Republic/Rebel Reinforcements 30", "Rebel", ()),
        ("Separatist Reinforcements 20", "Separatist", ()),
        ("Immediate Droid Reserves 20", "Sith", ("Droid",)),
        *((f"{each} Reserves 20", each, ()) for each in (FRINGE, "Imperial", "Republic", "Separatist")),
    ],
)
def test_reinforcements_stay_outside_the_total_and_are_checked(ability, faction, abilities):
    def told(host, listed):
        own = [host, card("Guest", faction, *abilities), card("Stranger", "Yuuzhan Vong")]
        ruling = worded(read_squad(f"Host\nReinforcements:\n{listed}", own_cards=own))
        assert (ruling.legal, ruling.cost) == (True, 10)
        return [key for step in ruling.steps if (key := step.key.partition(":")[2]) in ON_REINFORCEMENTS]

    host = card("Host", FRINGE, ability)
    assert told(host, "2x Guest") == ["reinforcements", "brought"]
    assert told(host, "4x Guest\nStranger") == ["reinforcements", "not_brought", "choose"]
    assert told(replace(host, abilities=()), "2x Guest") == ["not_brought"]
    assert not is_playable(host)


@pytest.mark.parametrize("ability", ["Rapport", "Affinity", "Droid Reinforcements ?"])
def test_what_our_source_omits_is_named_as_not_applied(ability):
    assert f"Host: {ability.removesuffix(' ?')} is not applied" in str(ruled(card("Host", FRINGE, ability)))


def test_building_a_squad_keeps_no_figure_from_being_played():
    trooper = figure("Stormtrooper", abilities=("Rapport", "Affinity", "Mandalorian Conscription"))
    details = Detail("Rapport", discount=1), Detail("Affinity", joins="Sith", named="Ewok")
    assert is_playable(trooper)
    assert is_playable(replace(trooper, details=details))
