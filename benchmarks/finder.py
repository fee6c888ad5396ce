"""A keystroke in the card finder, in Chromium, until its matches are laid out. Needs `HOLOCRON_CARDS`."""

import sys

from benchmarks.browser import opened, spread
from rules_py.minis.cards import pool
from rules_py.pool import VARIABLE

GOAL_MS = 50
TYPED = {
    "Names": ("luke skywalker jedi", "clone trooper", "mandalorian", "yuuzhan vong warrior", "boba fett"),
    "Misspelt names": ("stromtroper", "chewbaka", "anakyn skiwalker"),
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


def main():
    if not pool.is_whole():
        sys.exit(f"Set {VARIABLE} to the folder of the card databases.")
    with opened("minis/cards/") as page:
        page.locator("[data-widget=cards]").get_by_role("button", name="Copy link").click()
        page.wait_for_selector("[data-widget=cards][data-state=live]")
        box = page.locator("[data-search]")
        print(f"The first search, which fetches and reads the pool: {box.evaluate(KEYSTROKE, ''):.0f} ms")
        assert str(len(pool.listings())) in box.get_by_role("status").inner_text(), "the site lacks the pool"
        for title, names in TYPED.items():
            times = [box.evaluate(KEYSTROKE, name[:end]) for name in names for end in range(1, len(name) + 1)]
            print(f"{title}, {len(times)} keystrokes: {spread(times)} (goal: about {GOAL_MS} ms)")


if __name__ == "__main__":
    main()
