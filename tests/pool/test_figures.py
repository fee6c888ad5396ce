"""The figures of the core and of the whole pool, and how their names are read."""

import re
import subprocess
import sys
from collections import Counter

import pytest
from bs4 import BeautifulSoup

from rules_py import ask
from rules_py.formats import share
from rules_py.formats.battle_map import file_text
from rules_py.formats.cards import stored_name
from rules_py.formats.store import wrap
from rules_py.minis import card_names, figure, squad
from rules_py.minis.cards import pool
from rules_py.minis.cards.figures import FACTIONS
from rules_py.minis.cards.listings import from_line
from rules_py.minis.cards.ready_squads import FACTION_SQUADS
from rules_py.minis.cards.sets import SETS
from rules_py.play.skirmish.playable import is_playable
from rules_py.pool import PoolError, lines, origin
from rules_py.pool.sources import minis_corrections as corrections
from rules_py.ruling import InputError, Phrase
from rules_site.parts.card_counts import counts, text_counts
from tests.support.browser import ROOT
from tests.support.pool import MAP, ZAM
from tests.support.widgets import Driver

#: The cards of Rebel Storm keep the release's spelling of these.
RELEASED = {"Force Grip": "Force Grip 1", "Force Storm": "Force Storm 2", "Heal 20": "Force Heal 20"}
#: And these numbers, which the database lacks.
KNOWN_NUMBERS = {("Dengar", "Bounty Hunter ?"): "Bounty Hunter +4", ("Jawa", "Ion Gun ?"): "Ion Gun +20"}


def refusal(name, lang="en"):
    return ask({"calculator": "minis.odds", "attacker": name, "target": "Ewok"}, lang)["error"]["text"]


def without_numbers(card):
    return {re.sub(r" \+?([0-9]+|\?)$", "", each) for each in card.abilities + card.powers}


def test_every_card_is_found_by_its_exact_name_its_ids_and_what_is_stored_for_it():
    for card in pool.listings():
        name = pool.label(card)
        names = (name, name.upper(), f" {name.replace(',', '')} ", stored_name(card.figure), *card.ids)
        assert {figure(each).id for each in names} == {card.id}


def test_the_pool_has_786_figures_in_874_printings(whole_pool):
    assert len({card.id for card in whole_pool}) == 786
    assert len({each for card in pool.listings() for each in card.ids}) == 874
    assert {card.faction for card in whole_pool} == set(FACTIONS)
    assert list(SETS) == list(corrections.SETS.values())
    assert [card.name for card in whole_pool[: len(card_names())]] == list(card_names())
    assert figure("boh-15") == figure("Snowtrooper")


@pytest.mark.usefixtures("whole_pool")
def test_the_core_agrees_with_the_database():
    read = {card.id: card for card in map(from_line, lines("minis", origin("minis")))}

    def printed(card):
        powers = {RELEASED.get(each, each) for each in card.powers}
        abilities = {KNOWN_NUMBERS.get((card.name, each), each) for each in card.abilities}
        return card._replace(ids=(), abilities=abilities, powers=powers)

    for card in pool.core_listings():
        assert printed(card) == printed(read[card.id])
        assert set(card.ids) <= set(read[card.id].ids)


@pytest.mark.usefixtures("whole_pool")
def test_the_databases_mistakes_are_corrected():
    assert {figure(name).name for name in corrections.NAMES.values()} == set(corrections.NAMES.values())
    assert figure("Wicket").defense == 18
    assert "Force Corruption 2" in figure("Darth Revan").powers
    assert "Flurry Attack" in figure("Luke Skywalker, Champion of the Force").abilities
    assert ("Cloaked" in figure("Kreia").abilities, "Cloaked" in figure("Kreia").powers) == (True, False)
    assert figure("cwb-6").commander
    assert "Heal ?" in figure("Polis Massa Medic").abilities
    assert pool.other_factions(figure("Antarian Ranger")) == ("New Republic", "Old Republic")


def test_every_ability_of_five_figures_or_more_is_in_the_core(whole_pool):
    holders = Counter(name for card in whole_pool for name in without_numbers(card))
    in_core = {name for card in pool.core_listings() for name in without_numbers(card)}
    assert {name for name, count in holders.items() if count >= 5} <= in_core


@pytest.mark.parametrize("faction", FACTIONS)
@pytest.mark.usefixtures("core_only")
def test_each_faction_has_a_ready_squad_in_the_core(faction):
    ruling = squad(FACTION_SQUADS[faction], limit=100)
    assert (ruling.legal, ruling.cost > 95) == (True, True)
    assert {figure(name).faction for name in FACTION_SQUADS[faction]} == {faction}
    assert [name for name in FACTION_SQUADS[faction] if not is_playable(figure(name))] == []


@pytest.mark.parametrize("lang", ["en", "fr", "pl"])
@pytest.mark.parametrize("name", ["Luke", "vader", "trooper", "Jedi", "Droid" + " " * 70 + "droid"])
def test_a_name_that_fits_several_cards_asks_which_in_few_words(name, lang):
    text = refusal(name, lang)
    assert text.startswith({"en": "Which", "fr": "Quelle", "pl": "Którą"}[lang])
    assert len(text) < 600
    assert pool.candidates(name)[0].name in text
    with pytest.raises(pool.WhichCard) as raised:
        figure(name)
    assert raised.value.candidates == pool.candidates(name)


@pytest.mark.usefixtures("whole_pool")
def test_two_cards_of_one_name_are_told_apart_by_faction():
    assert "“Jedi Guardian (Republic)” or “Jedi Guardian (Old Republic)”" in refusal("Jedi Guardian")
    assert (figure("Jedi Guardian (Republic)").cost, figure("jedi guardian, old republic").cost) == (11, 23)


@pytest.mark.usefixtures("core_only")
@pytest.mark.parametrize("name", ["Zam Wesell", "cs-60", ZAM, "Han Solo, Smuggler", "Luke"])
def test_the_core_says_that_it_is_only_the_core(name):
    assert f"“{name}”" in refusal(name)
    assert "only the core" in refusal(name)


@pytest.mark.usefixtures("whole_pool")
def test_the_whole_pool_does_not():
    assert refusal("Zam Wessel").startswith("No card is called “Zam Wessel”. Did you mean Zam Wesell")
    assert "core" not in refusal("Zam Wessel") + refusal("Luke")
    assert stored_name(figure("zam wesell")) == ZAM


@pytest.mark.parametrize("name", ["", " ", "()", "(cs-999)", "x" * 5000, "\ud800"])
def test_what_is_no_name_is_refused(name):
    with pytest.raises(InputError):
        figure(name)


@pytest.mark.usefixtures("core_only")
def test_a_link_and_a_save_name_the_card_that_this_site_lacks_and_are_kept():
    linked = Driver("battle_map", link=share.fragment("battle_map", MAP))
    assert (linked.reply["stale"], ZAM in linked.text) == ("link", True)
    stored = {"map": wrap(MAP, "map")}
    page = Driver("battle_map", stored=dict(stored))
    assert f"does not have the card “{ZAM}”" in page.text
    assert page.stored == stored


@pytest.fixture
def unfetched(monkeypatch):
    def fail(*_):
        raise PoolError(Phrase("pool.unfetched"))

    monkeypatch.setattr("rules_py.pool.origin", lambda game: "a site that is out of reach")
    monkeypatch.setattr("rules_py.pool.lines", fail)


@pytest.mark.usefixtures("unfetched")
def test_a_pool_that_did_not_arrive_is_no_damaged_save_and_the_core_does_not_wait_for_it():
    with pytest.raises(PoolError):
        Driver("battle_map", stored={"map": wrap(MAP, "map")})
    assert figure("Yoda").cost == 55


@pytest.mark.usefixtures("unfetched")
def test_an_event_that_needs_such_a_pool_is_refused_and_the_widget_goes_on():
    page = Driver("battle_map")
    before = page.state
    page.send("file", file=file_text(MAP).encode())
    assert (page.state, "could not be loaded" in page.text) == (before, True)
    assert page.send("clear").state != before


def test_the_home_pages_attack_loads_no_later_card():
    code = "import sys; from rules_py.examples import trooper_shot; str(trooper_shot()); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True).stdout.split()
    assert "rules_py.minis.cards.core" in loaded
    assert not {"rules_py.minis.cards.pool", "rules_py.minis.cards.later_sets", "rules_py.pool.sources"} & set(loaded)


@pytest.mark.usefixtures("whole_pool")
def test_most_figures_are_wholly_applied_and_playable():
    assert counts().applied >= 620
    assert counts().playable >= 500


def test_the_about_page_has_the_counts_of_its_build(built_site):
    page = BeautifulSoup((built_site / "about/index.html").read_text("utf-8"), "html.parser")
    shown = {cell["data-count"]: int(cell.text) for cell in page.select("[data-count]")}
    assert shown == counts()._asdict() | text_counts()._asdict()
    assert len(pool.listings()) == shown["figures"] > shown["applied"] >= shown["playable"] > len(card_names())
    assert ("only the core" not in page.text) == any(built_site.glob("assets/pool/*")) == pool.is_whole()


def test_rebel_storm_is_still_a_function_at_its_released_path():
    from rules_py.minis.cards import rebel_storm

    assert rebel_storm()[7].name == "Han Solo"
