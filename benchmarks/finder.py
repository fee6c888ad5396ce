"""A keystroke in each card finder, in Chromium, until its matches are laid out. Needs `HOLOCRON_CARDS`."""

import re
import sys

from benchmarks.browser import built_site, spread
from rules_py.ccg.cards import pool as ccg_pool
from rules_py.minis.cards import pool
from rules_py.pool import VARIABLE
from tests.support.browser import Host, chromium, new_page

GOAL_MS = 50
#: For each game: its finder's widget, its pool, and what is typed, rightly and wrongly.
FINDERS = {
    "minis": (
        "cards",
        pool,
        ("luke skywalker jedi", "clone trooper", "mandalorian", "yuuzhan vong warrior", "boba fett"),
        ("stromtroper", "chewbaka", "anakyn skiwalker"),
    ),
    "ccg": (
        "ccg_cards",
        ccg_pool,
        ("luke skywalker v", "tatooine cantina", "blaster rifle", "star destroyer", "boba fett"),
        ("stromtroper", "chewbaka", "milenium falkon"),
    ),
}
KEYSTROKE = """async (box, text) => {
  const found = new Promise((resolve) => box.addEventListener("holocron:found", resolve, { once: true }));
  const line = box.querySelector("[role=combobox]");
  const start = performance.now();
  line.value = text;
  line.dispatchEvent(new Event("input", { bubbles: true }));
  await found;
  box.querySelector("[role=listbox]").getBoundingClientRect();
  return performance.now() - start;
}"""


def measure(page, widget, cards, names, misspelt):
    page.locator(f"[data-widget={widget}]").get_by_role("button", name="Copy link").click()
    page.wait_for_selector(f"[data-widget={widget}][data-state=live]")
    box = page.locator("[data-search]")
    print(f"The first search, which fetches and reads the pool: {box.evaluate(KEYSTROKE, ''):.0f} ms")
    listed = int(re.findall(r"[0-9]+", box.get_by_role("status").inner_text().replace(",", ""))[-1])
    assert listed > len(cards.core_listings()), "the site lacks the pool"
    for title, typed in {"Names": names, "Misspelt names": misspelt}.items():
        times = [box.evaluate(KEYSTROKE, name[:end]) for name in typed for end in range(1, len(name) + 1)]
        print(f"{title}, {len(times)} keystrokes: {spread(times)} (goal: about {GOAL_MS} ms)")


def main():
    if not (pool.is_whole() and ccg_pool.is_whole()):
        sys.exit(f"Set {VARIABLE} to the folder of the card databases.")
    with built_site() as site, Host(site) as host, chromium() as browser:
        for game, finder in FINDERS.items():
            page = new_page(browser)
            page.goto(host.address(f"{game}/cards/"))
            print(f"{game}:")
            measure(page, *finder)


if __name__ == "__main__":
    main()
