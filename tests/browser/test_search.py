from urllib.parse import urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from rules_py.ccg.cards import pool as ccg_pool
from rules_site.terms.entries import anchor
from rules_site.terms.termbase import load
from tests.support.browser import ROOT, settled, widget_of
from tests.support.searching import first_results


def search(page, typed):
    if not page.locator(".h-search").is_visible():
        page.locator(".h-search__open").click()
    page.get_by_role("searchbox").fill(typed)
    expect(page.locator(".h-search__status")).to_contain_text(typed)
    return page.locator(".h-search li a")


def addresses(links):
    return links.evaluate_all("links => links.map(link => link.href)")


@pytest.mark.parametrize(
    ("lang", "wanted"),
    [
        (
            "en",
            {
                "cover": "minis/tutorial/#cover",
                "+4": "minis/quick-reference/#cover",
                "presence": "ccg/glossary/#presence",
            },
        ),
        (
            "fr",
            {
                "degats": "terms/#minis-damage",
                "l'initiative": "minis/tutorial/#initiative",
                "l’initiative": "minis/tutorial/#initiative",
                "cover": "minis/tutorial/#cover",
                "Hit Points": "terms/#minis-hit-points",
            },
        ),
        (
            "pl",
            {
                "oslona": "minis/tutorial/#cover",
                "OSŁONĘ": "minis/tutorial/#cover",
                "obecnosci": "ccg/glossary/#presence",
                "presence": "ccg/glossary/#presence",
                "cover": "minis/tutorial/#cover",
            },
        ),
    ],
)
def test_words_as_people_type_them_find_their_sections_in_the_language_of_the_page(visit, lang, wanted):
    page = visit("terms/", lang=lang)
    home = page.url.removesuffix("terms/")
    for typed, section in wanted.items():
        found = addresses(search(page, typed))
        assert home + section in found, typed
        assert all(each.startswith(home) and not each.startswith((f"{home}fr/", f"{home}pl/")) for each in found)


@pytest.mark.parametrize("lang", ["en", "fr", "pl"])
def test_every_form_of_a_term_finds_its_entry_among_the_first_five(visit, lang):
    wanted = [(form, anchor(term)) for term in load(ROOT).terms for form in term.wording(lang).spellings]
    found = first_results(visit("terms/", lang), [form for form, _ in wanted], 5)
    assert [(form, entry) for form, entry in wanted if f"terms/#{entry}" not in " ".join(found[form]).split()] == []


@pytest.mark.parametrize(
    ("lang", "alike"),
    [
        ("en", ["defense defence", "armor armour", "maneuver manoeuvre manoeuvres", "parsec parsecs", "shot shoot"]),
        ("fr", ["vaincre vaincu vaincrons", "spécial spéciaux", "déployer déploierons", "pouvez pourra"]),
        ("pl", ["potyczka potyczce potyczek", "gracz graczowi", "wystawić wystawiłyby", "droga drodze"]),
    ],
)
def test_spellings_and_inflections_find_the_same_sections(visit, lang, alike):
    page = visit("terms/", lang)
    for words in map(str.split, alike):
        found = first_results(page, words, 1000)
        found = {word: [each for each in results if "/cards/#" not in each] for word, results in found.items()}
        assert all(set(found[words[0]][:2]) <= set(each) != set() for each in found.values()), words


def test_a_word_comes_before_those_that_only_start_like_it(visit):
    page = visit("terms/", "pl")
    assert {mark.lower() for mark in search(page, "Jedi").locator("mark").all_text_contents()} == {"jedi"}
    expect(search(page, "osło").first).to_contain_text("osłon", ignore_case=True)


def test_abilities_and_cards_are_found_from_the_same_box(visit):
    page = visit("terms/", "fr", width=320)
    assert "/fr/minis/abilities/#" in addresses(search(page, "bounty hunter"))[0]
    search(page, "zam wesell").filter(has_text="Miniatures › carte").first.click()
    expect(settled(widget_of(page))).to_contain_text("Zam Wesell")
    assert "/fr/minis/cards/" in page.url
    card = ccg_pool.find("1_17")
    search(page, card.title).filter(has_text=card.set_name).first.click()
    page.wait_for_url("**/fr/ccg/cards/*")
    expect(settled(widget_of(page))).to_contain_text(card.title)


def test_results_quote_the_text_as_written(visit):
    first = search(visit("terms/", lang="pl"), "oslona").first
    expect(first.locator("mark").first).to_have_text("osłona", ignore_case=True)


def test_odd_queries_find_nothing_and_break_nothing(visit):
    page = visit("terms/")
    for typed in ("(", '"', "+", "\\", "abracadabra", "theatre", "osłona", "<img src=x onerror=alert(1)>"):
        expect(search(page, typed)).to_have_count(0)
    expect(search(page, "(cover").first).to_contain_text("cover", ignore_case=True)


def test_search_is_loaded_on_use_and_works_by_keyboard(visit):
    page = visit("terms/", lang="fr")
    assert page.evaluate("performance.getEntriesByType('resource').filter(r => r.name.includes('pagefind'))") == []
    page.keyboard.press("/")
    page.keyboard.type("couvert")
    results = page.locator(".h-search li a")
    expect(page.locator(".h-search__status")).to_contain_text("Résultats pour «\xa0couvert\xa0»")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    expect(results.nth(1)).to_be_focused()
    second = addresses(results)[1]
    page.keyboard.press("Enter")
    expect(page).to_have_url(second)
    expect(page.locator(".h-search")).to_be_hidden()
    assert urlsplit(second).fragment


def test_the_dialog_on_a_phone(visit):
    page = visit("terms/", lang="pl", width=360)
    results = search(page, "figurka")
    expect(results).to_have_count(10)
    page.get_by_role("button", name="Więcej wyników").click()
    expect(results.nth(10)).to_be_focused()
    assert page.locator(".h-search").evaluate("dialog => dialog.scrollWidth") <= 360
    assert Axe().run(page, context=".h-search").response["violations"] == []
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Szukaj")).to_be_focused()


def test_a_search_that_cannot_be_loaded_is_reported(visit):
    page = visit("terms/", faults=True)
    page.route("**/pagefind.js", lambda route: route.abort())
    page.locator(".h-search__open").click()
    expect(page.locator(".h-search__status")).to_contain_text("could not be loaded")


@pytest.mark.parametrize("piece", ["index/*", "fragment/*", "words.*"])
def test_a_piece_that_fails_is_no_empty_result_and_is_asked_for_again(visit, piece):
    page = visit("terms/", faults=True)
    page.route(f"**/pagefind/{piece}", lambda route: route.abort())
    page.locator(".h-search__open").click()
    page.get_by_role("searchbox").fill("cover")
    expect(page.locator(".h-search ol")).to_have_attribute("aria-busy", "false")
    expect(page.locator(".h-search__status")).to_contain_text("The search failed")
    page.unroute(f"**/pagefind/{piece}")
    page.keyboard.press("Enter")
    expect(page.locator(".h-search li a").first).to_contain_text("Cover")
