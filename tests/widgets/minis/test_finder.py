import pytest

from rules_py.calculators.field import Field
from rules_py.language import language
from rules_py.minis import Figure
from rules_py.minis.cards.pool import listings
from rules_py.ruling import InputError
from rules_py.widgets.kit import Screen
from rules_py.widgets.kit.search import MOST_MATCHES, Search
from rules_py.widgets.minis import card_index, finder


def search(text="", page=0, lang="en", filters=None, **more):
    return finder.found(Search("card", text, Field(filters or {}), page), Screen(language(lang)), **more)


def names(text="", **filters):
    entries, _ = card_index.matching(Search("card", text, Field(filters)), ())
    return [card_index.card_of(each).name for each in entries]


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("han solo", "Han Solo"),
        ("r2d2", "R2-D2"),
        ("lord VADER sith", "Darth Vader, Sith Lord"),
        ("twi’lek bod", "Twi'lek Bodyguard"),
        ("stormtroper", "Stormtrooper"),
        ("éwok", "Ewok"),
    ],
)
def test_a_few_letters_find_a_card(typed, first):
    assert names(typed)[0] == first


@pytest.mark.parametrize("typed", ["(", "+4", "\\", "[a-", "<img src=x>", " ", "x" * 100])
def test_any_text_gets_a_status(typed):
    assert search(typed).status


def test_the_filters_narrow_together():
    assert names(faction="Imperial", set="rs", ability="Stealth", dearest="8") == ["Scout Trooper"]
    assert names("vader", set="rs", ability="commander") == ["Darth Vader, Dark Jedi"]
    assert names(set="rs", cheapest="51", order="dear") == ["Darth Vader, Sith Lord", "Darth Vader, Dark Jedi"]
    assert "Bothan Spy" in names(ability="Grenades")
    assert "Clone Trooper" in names(ability="Order 66")
    with pytest.raises(InputError, match="whole number"):
        names(cheapest="ten")


def test_the_pages_hold_every_card_once():
    pages = [search(page=number) for number in range(-(-len(listings()) // MOST_MATCHES))]
    assert len({row.value for page in pages for row in page.rows}) == len(listings())
    assert [page.more for page in pages] == [True] * (len(pages) - 1) + [False]
    assert pages[1].status == f"Cards 21 to 40 of {len(listings())}."


def test_own_cards_come_first_and_their_names_stay_text():
    own = Figure("Ewok <b>", cost=4, id="own:Ewok <b>")
    rows = search("ewok", own_cards=[own], counts={own.id: 2}).rows
    assert [row.value for row in rows[:2]] == ["Ewok <b>", "Ewok"]
    assert "&lt;b&gt;" in rows[0].content
    assert "×2" in rows[0].content


def test_no_more_cards_are_judged_than_fill_the_page():
    judged = []
    found = search(allowed=lambda card: judged.append(card) or True)
    assert (len(found.rows), len(judged), found.more) == (MOST_MATCHES, MOST_MATCHES + 1, True)


def test_every_card_of_the_whole_pool_is_the_first_match_for_its_name(whole_pool):
    assert not [card.name for card in listings() if names(card.name)[0] != card.name]
