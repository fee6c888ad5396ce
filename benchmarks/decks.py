"""Reading a deck of 60 different cards in Chromium: from the list's arrival in its box to the odds laid out.

Each list is new to the page. The first also waits for the pool, as a reader's first does. Needs `HOLOCRON_CARDS`.
"""

import json
import random
import sys

from benchmarks.browser import built_site, milliseconds_to_answer, spread
from rules_py.ccg.cards import pool
from rules_py.ccg.decks.deck import DECK_SIZE
from rules_py.ccg.decks.deck_list import read_deck
from rules_py.ccg.decks.gemp import as_xml
from rules_py.pool import VARIABLE
from tests.support.browser import Host, chromium, new_page, settled

GOAL = 200
PASTE = """const box = root.querySelector("[name=deck]");
box.value = %s;
box.dispatchEvent(new Event("change", { bubbles: true }));"""


def tournament_list(dice):
    kinds = ("character", "effect", "interrupt", "location", "starship", "weapon")
    cards = [card for card in pool.listings() if card.side == "dark" and card.category in kinds]
    chosen = [card for card in dice.sample(cards, 3 * DECK_SIZE) if len(pool.printings(card.title)) == 1][:DECK_SIZE]
    sections = ([f"{kind.upper()}S", *(f"1x {c.title}" for c in chosen if c.category == kind)] for kind in kinds)
    return "\n".join(["A tournament", *(line for section in sections for line in section)])


def main(runs=7):
    if not pool.is_whole():
        sys.exit(f"Set {VARIABLE} to the folder of the card databases.")
    dice = random.Random(4)
    shapes = {"A tournament list": str, "GEMP’s XML": lambda text: as_xml(read_deck(text).cards)}
    with built_site() as site, Host(site) as host, chromium() as browser:
        page = new_page(browser)
        page.goto(host.address("ccg/destiny/"))
        widget = page.locator("[data-widget=destiny]")
        widget.locator(".h-destiny__left button").first.click()

        def pasted(text):
            taken = milliseconds_to_answer(settled(widget), PASTE % json.dumps(text))
            assert json.loads(widget.get_attribute("data-result"))["makeup"]["cards"] == DECK_SIZE
            return taken

        print(f"The first deck, with the pool to fetch and index: {pasted(tournament_list(dice)):.0f} ms.\n")
        print(f"Medians of {runs}, with the least and the greatest.\n\n| | time (goal: {GOAL} ms) |\n|---|---|")
        for title, shape in shapes.items():
            print(f"| {title} | {spread([pasted(shape(tournament_list(dice))) for _ in range(runs)])} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
