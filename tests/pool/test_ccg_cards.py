"""The CCG's whole pool, and how its cards are found and told."""

import gzip
import os
import re
from dataclasses import replace
from html import unescape
from pathlib import Path
from random import Random

import pytest

from rules_py import ask
from rules_py.calculators.ccg.reading.position import read_table
from rules_py.calculators.ccg.reading.steps import written
from rules_py.calculators.field import Field
from rules_py.ccg import apply, card, legal_actions
from rules_py.ccg.cards import listings, pool
from rules_py.ccg.cards.released import RELEASED
from rules_py.ccg.effects.terms import PHASES, SIDES
from rules_py.ccg.effects.wording import sentence
from rules_py.language import language, languages
from rules_py.pool import VARIABLE
from rules_py.pool.sources import ccg
from rules_py.pool.sources.ccg_printed import printed
from rules_py.ruling import InputError
from rules_site.parts.card_counts import text_counts


@pytest.fixture(scope="module")
def records(whole_ccg):
    return ccg.records(Path(os.environ[VARIABLE], "card_blueprint_database.json"))


def about(name, lang="en"):
    return ask({"calculator": "ccg.card", "card": name}, lang)


def facts(name, *keys):
    return [about(name)["result"][key] for key in keys]


def test_a_card_of_the_core_tells_its_numbers_and_what_is_applied(core_only):
    assert facts("1_19", "title", "power", "pilot_bonus", "immune_below") == ["Luke Skywalker", 3, 3, 3]
    assert facts("General Veers", "pilot_bonus") == facts("Millennium Falcon", "immune_below") == [0]
    assert facts("Y-wing", "ability", "text") == [1, "all"]
    assert facts("Y-wing", "capacity")[0]["pilots_or_passengers"] == 1
    assert facts("Kessel", "parsec", "text") == [8, "part"]
    assert facts("Houjix", "power", "text") == [None, "part"]
    assert facts("Echo Corridor", "text") == ["none"]
    assert "not applied: Houjix" in about("Houjix")["steps"][-1]["text"]


def test_the_core_says_that_it_is_only_the_core(core_only):
    assert "only the core" in about("Admiral Ozzel")["error"]["text"]


def test_every_card_loads_and_can_be_worded(whole_ccg):
    assert len({each.id for each in whole_ccg}) == 3619
    effects = set()
    for each in whole_ccg:
        assert about(each.id)["result"]["id"] == each.id
        effects.update(each.card.text.effects)
    for code in languages()[1:]:
        assert not any("{" in language(code)(sentence("It", effect)) for effect in effects)


@pytest.mark.parametrize("id", listings.CORE)
def test_the_core_agrees_with_the_database(id, records):
    ours, theirs = listings.CORE[id], printed(records[id])
    ours = replace(ours, traits=ours.traits - ours.personas)
    from_text = ("capacity", "ability") if ours.has("vehicle") or ours.has("starship") else ()
    from_text += (*getattr(theirs, "starred", ()), "starred") if hasattr(theirs, "starred") else ()
    assert replace(theirs, text=ours.text, **{name: getattr(ours, name) for name in from_text}) == ours
    assert theirs.uniqueness == ours.uniqueness


def test_a_row_of_the_core_leaves_out_no_sentence_that_the_build_can_read(records):
    ours = [(listings.CORE[each.id], each) for each in ccg.cards(records, listings.CORE)]
    assert [row.id for row, read in ours if row.text.unapplied > read.text.unapplied] == []
    assert all(
        row.capacity == read.capacity and row.ability == read.ability for row, read in ours if row.has("starship")
    )


def test_enough_text_is_applied(whole_ccg):
    found = text_counts()
    assert found.wholly >= found.on_table * 0.1
    assert found.partly >= found.on_table * 0.6


@pytest.mark.parametrize(
    ("id", "key", "value"),
    [
        ("200_77", "pilot_bonus", 2),
        ("203_1", "pilot_bonus", 0),
        ("11_51", "immune_below", 3),
        ("2_100", "immune_below", 0),
        ("4_167", "ability", 3),
        ("105_5", "ability", 10),
        ("12_181", "ability", 0),
        ("1_15", "landspeed", 3),
        ("2_84", "power", None),
        ("2_10", "ability", 1.5),
        ("216_7", "parsec", 4),
        ("201_22", "pilot_bonus", 1),
    ],
)
def test_the_databases_traps(id, key, value, whole_ccg):
    assert facts(id, key) == [value]


def test_every_system_has_a_parsec_and_every_craft_a_way_to_be_flown(whole_ccg):
    assert all(each.card.parsec is not None for each in whole_ccg if "system" in each.types)
    ships = [each.card for each in whole_ccg if each.category == "starship"]
    assert all(ship.permanent_pilots or ship.capacity.pilots or ship.capacity.pilots_or_passengers for ship in ships)


def test_a_card_is_built_only_when_it_is_asked_for(whole_ccg):
    listings._built.cache_clear()
    assert pool.find("Admiral Ozzel").destiny is not None
    assert pool.containing("ozzel")
    assert listings._built.cache_info().currsize == 0
    assert card("Admiral Ozzel").has("admiral")
    assert listings._built.cache_info().currsize == 1


def test_a_released_title_keeps_its_reading(whole_ccg):
    for id in RELEASED:
        known = listings.CORE[id]
        assert pool.find(known.title, known.side).id == id
    assert (card("Lift Tube").id, card("Lift Tube", "light").id) == ("1_308", "1_148")


def test_a_title_is_its_card_and_a_shared_one_asks_which(whole_ccg):
    assert [pool.find(name).id for name in ("Sense (1_267)", "1_28*")] == ["1_267", "1_28"]
    assert not pool.find("Admiral Ozzel").has_v
    assert pool.find("Han Solo (V)").has_v
    for each in whole_ccg:
        assert each in pool.printings(each.title)
    for name in "Sense", "Boba Fett", "Coruscant", "the":
        for code in languages():
            assert len(about(name, code)["error"]["text"]) < 600
    assert about("Boba Fett")["error"]["text"].startswith("Which")
    assert "7_167 (Boba Fett, Dark, Special Edition)" in about("Boba Fett")["error"]["text"]


def random_table(seed, cards):
    """A question with a few locations, and as many of some random cards as can be put there."""
    dice = Random(seed)
    places = dice.sample([each for each in cards if each.category == "location"], 2)
    kin = [each for each in cards if each.category == "location" and each.title.startswith(places[0].title[:6])]
    rows = [[places[0], dice.choice(kin)], [places[1]]]
    question = {"calculator": "ccg.table", "turn": dice.choice(SIDES), "phase": dice.choice(PHASES[1:-1]), "cards": []}
    question["locations"] = [
        [{"id": f"place{row}{column}", "card": each.id} for column, each in enumerate(line)]
        for row, line in enumerate(rows)
    ]
    others = [each for each in cards if each.category in ("character", "starship", "vehicle", "weapon")]
    for number, each in enumerate(dice.sample(others, 10)):
        spots = [{"at": "place00"}, {"at": "place10"}, *({"aboard": entry["id"]} for entry in question["cards"])]
        dice.shuffle(spots)
        for spot in [*spots[: 6 * (number < 8)], {"in_hand": True}]:
            trial = question | {"cards": [*question["cards"], {"id": f"card{number}", "card": each.id} | spot]}
            try:
                read_table(Field(trial))
            except InputError:
                continue
            question = trial
            break
    return question


@pytest.mark.parametrize("seed", range(40))
def test_random_cards_can_be_played_and_none_with_text_left_out_goes_unnamed(seed):
    """With the core alone, its cards are drawn."""
    question, dice = random_table(seed, pool.listings()), Random(seed)
    table = read_table(Field(question))
    assert len(table.pieces) == 10
    steps = [{"ask": "power", "side": side, "location": "place00"} for side in SIDES]
    for _ in range(4):
        outcomes = [apply(table, action) for action in legal_actions(table)]
        assert all(each.legal for each in outcomes)
        outcome = dice.choice(outcomes)
        partial = [
            each.card.title for each in table.ids.values() if each.card.text.unapplied and table.location_of(each)
        ]
        assert all(title in str(outcome) for title in partial)
        steps.append(written(outcome.action))
        table = outcome.table
    answer = ask(question | {"steps": steps}, dice.choice(languages()))
    assert all(each["legal"] for each in answer["result"]["answers"][2:])
    told = " ".join(step["text"] for step in answer["steps"])
    assert all(each.card.title in told for each in table.ids.values() if each.card.text.unapplied)


def runs(text):
    """Each eight words in a row."""
    words = re.findall(r"[a-z0-9]+", text.lower().replace("’", "'"))
    return zip(*(words[start:] for start in range(8)), strict=False)


def test_the_site_has_no_eight_words_of_any_cards_text(records, built_site):
    keys = "gameText", "locationLightSideGameText", "locationDarkSideGameText", "lore"
    titles = {run for each in records.values() for run in runs(each["title"])}
    theirs = {run for each in records.values() for key in keys for run in runs(each.get(key, ""))} - titles
    found = {(name, " ".join(run)) for name, text in published(built_site) for run in theirs.intersection(runs(text))}
    assert not found


def published(site):
    """The text of the pages, the printed answers, the pools, the exports and the package. Pyodide is not ours."""
    for path in sorted(site.rglob("*.*")):
        suffixes = set(path.suffixes)
        if not suffixes & {".html", ".json", ".po", ".txt", ".csv", ".tbx", ".tar"}:
            continue
        content = gzip.decompress(path.read_bytes()) if ".gzip" in suffixes else path.read_bytes()
        text = content.decode(errors="replace")
        yield path.name, unescape(re.sub(r"<[^>]*>", " ", text)) if ".html" in suffixes else text
