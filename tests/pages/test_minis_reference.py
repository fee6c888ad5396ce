"""The Miniatures reference leaves out nothing of Rebel Storm, and its languages quote the same numbers."""

import re
from pathlib import Path

import pytest

from rules_py.minis.abilities.printed import ability
from rules_py.minis.abilities.rebel_storm import ROWS
from rules_py.minis.cards.core import rebel_storm
from rules_py.minis.effects.kinds import Use
from rules_py.minis.effects.rows import Power
from rules_site.pages.constants import Constants

DOCS = Path(__file__).resolve().parents[2] / "docs"
#: These have no row of their own: the sections on squads and the turn teach them.
IN_PROSE = {"Unique", "Speed"}

each_language = pytest.mark.parametrize("lang", ["en", "fr", "pl"])


def source(lang, name="reference"):
    return (DOCS / lang / "minis" / f"{name}.md").read_text(encoding="utf-8").replace("’", "'")


def rows(lang):
    return [line for line in Constants().run(source(lang).splitlines()) if line.startswith("| ")]


@each_language
def test_every_ability_and_commander_is_in_a_table(lang):
    names = {ability(row.printed).name for row in ROWS} - IN_PROSE
    names |= {card.name for card in rebel_storm().values() if card.commander}
    tables = "\n".join(rows(lang))
    assert [name for name in sorted(names) if name not in tables] == []


@each_language
def test_each_power_is_listed_at_its_own_cost(lang):
    for power in (row for row in ROWS if isinstance(row, Power)):
        (row,) = [row for row in rows(lang) if row.startswith(f"| {ability(power.printed).name}")]
        assert row.split(" | ")[1] == next((str(each.force) for each in power.effects if isinstance(each, Use)), "–")


@each_language
def test_every_rule_has_something_to_try(lang):
    sections = re.split(r"(?m)^## ", source(lang))[1:]
    assert [section.partition("#")[2].split()[0] for section in sections if "[[example " not in section] == [
        "questions"
    ]


@pytest.mark.parametrize("lang", ["fr", "pl"])
@pytest.mark.parametrize("name", ["tutorial", "reference", "quick-reference"])
def test_a_translation_quotes_the_same_constants_and_marks_the_same_readings(name, lang):
    def marks(text):
        return [sorted(re.findall(r"\{\{.*?\}\}|†|!!! \w+", line)) for line in text.splitlines()]

    assert marks(source(lang, name)) == marks(source("en", name))
