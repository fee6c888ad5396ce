"""The A to Z, as the build prints it."""

import pytest
from bs4 import BeautifulSoup

from rules_py.language import language, languages
from rules_py.markup import join
from rules_py.minis.abilities.printed import every_row
from rules_py.minis.cards import glossary, pool
from rules_py.minis.effects.rows import Tag
from rules_site.parts.abilities import Writer


def printed(cards, code="en"):
    writer, entries = Writer(language(code)), glossary.entries(cards)
    return BeautifulSoup(join(writer.index(entries), writer.listing(entries), writer.commanders(cards)), "html.parser")


def entry(page, anchor):
    return page.find(id=anchor).parent


@pytest.fixture(scope="module")
def page():
    unknown = pool.core_listings()[0]._replace(abilities=("Juggling +2", "Grenades ?"), powers=("Force Push 9",))
    return printed([*pool.core_listings(), unknown])


def test_each_row_with_a_rule_has_one_example(page):
    opened = [each["data-opens"] for each in page.select("[data-opens]:not([data-opens^=commander])")]
    assert len(opened) == len(set(opened)) == sum(not isinstance(row, Tag) for row in set(every_row()))


def test_the_versions_of_a_name_share_an_entry(page):
    assert [each.text for each in entry(page, "ability-force-push").select("dd b")] == [
        f"Force Push {number}" for number in (1, 2, 3, 4, 5, 9)
    ]
    assert [each["data-opens"] for each in entry(page, "ability-heal").select("button")] == [
        "ability:Heal 10",
        "power:Heal 20",
    ]


@pytest.mark.parametrize(
    ("anchor", "marks"),
    [
        ("ability-twin-attack", ["source"]),
        ("ability-squad-cover", ["our_reading"]),
        ("ability-pilot", ["tag", "source"]),
        ("ability-rapport", ["open", "source"]),
        ("ability-juggling", ["none"]),
        ("ability-grenades", ["source", "none"]),
        ("commander-rs-16", ["our_reading"]),
    ],
)
def test_an_entry_says_how_sure_it_is(page, anchor, marks):
    assert [each["data-is"] for each in entry(page, anchor).select(".h-chip")] == marks


@pytest.mark.parametrize("code", languages())
def test_every_link_within_the_page_leads_somewhere(code):
    page = printed(pool.core_listings(), code)
    ids = [each["id"] for each in page.select("[id]")]
    assert len(ids) == len(set(ids))
    assert {each["href"][1:] for each in page.select("a[href^='#']")} <= set(ids)


def test_all_that_a_card_of_the_whole_pool_prints_has_an_entry(whole_pool):
    anchors = {each["id"] for each in printed(pool.listings()).select("dt")}
    assert {glossary.anchor(each) for card in whole_pool for each in card.rows} <= anchors
