"""A list of 40 lines in the squad builder, in Chromium, until the squad is laid out. Needs `HOLOCRON_CARDS`."""

import sys
from random import Random

from benchmarks.browser import milliseconds_to_answer, opened, spread
from rules_py.minis.cards import pool
from rules_py.pool import VARIABLE
from tests.support.browser import result

GOAL_MS, LINES, LISTS = 200, 40, 7
SHAPES = ("{name}", "{line} {name} x2", "2x {lower} ({line})", "{name} - for the left flank", "{slip} [{cost}]")
READ = "root.querySelector('[data-act=paste]').click()"


def written(cards):
    """One line in five has a remark, and one a slip of spelling."""
    for number, card in enumerate(cards):
        name = pool.label(card)
        slip = name[:3] + name[2:] if name[:4].isalpha() and len(name) > 8 else name
        values = {"name": name, "lower": name.lower(), "slip": slip, "cost": card.cost, "line": 2 * card.cost}
        yield SHAPES[number % len(SHAPES)].format(**values)


def main():
    if not pool.is_whole():
        sys.exit(f"Set {VARIABLE} to the folder of the card databases.")
    with opened("minis/squad/") as page:
        builder, times = page.locator("[data-widget=squad_builder]"), []
        builder.get_by_role("button", name="Squad B").click()
        page.wait_for_selector("[data-widget=squad_builder][data-state=live]")
        builder.get_by_text("Paste a list, or open a file").click()
        for seed in range(LISTS + 1):
            cards = Random(seed).sample(pool.listings(), LINES)
            builder.locator("[name=list]").fill("\n".join(written(cards)))
            page.wait_for_timeout(700)
            times.append(milliseconds_to_answer(builder, READ))
            assert [each["name"] for each in result(builder)["figures"]] == [card.name for card in cards]
        print(f"The first list, which imports the reader and arranges the names: {times[0]:.0f} ms")
        print(f"{LISTS} more lists, each of other cards: {spread(times[1:])} (goal: under {GOAL_MS} ms)")


if __name__ == "__main__":
    main()
