"""What the whole pool costs: Python's heap, and a friend's link in a new browser beside stock Pyodide.

Both clocks run from the start of the navigation. Ours stops when the link's answer is in the page, and the stock page's
when it has called the home page's attack. Needs `HOLOCRON_CARDS`.
"""

import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.browser import built_site, spread
from benchmarks.heap import heap_peak
from benchmarks.network import behind_a_line
from benchmarks.startup import STOCK_PAGE, stock_site
from rules_py.ccg.cards import pool as ccg_pool
from rules_py.formats import share
from rules_py.formats.cards import stored_name
from rules_py.minis import figure
from rules_py.minis.cards import pool
from rules_py.pool import VARIABLE, origin
from rules_py.pool import lines as pool_lines
from rules_py.widgets.ccg.ccg_table.scenes import SCENES
from rules_py.widgets.minis.battle_map.scenes import scene
from tests.support.browser import Host, chromium, new_page

GOAL, HEAP_GOAL, CCG_HEAP_GOAL = 0.45, 10, 20
LATER_CARDS = ("Zam Wesell", "Aurra Sing", "Clone Trooper Grenadier")
POOL_CARDS = {"luke": "Luke Skywalker (V) (200_20)", "trooper": "Boba Fett (5_91)", "vader": "Darth Maul (11_54)"}
STEPS = [
    {"do": "deploy", "cards": ["chewie"], "to": "ice"},
    {"do": "go_to_phase", "phase": "battle"},
    {"do": "initiate_battle", "location": "ice"},
]
WHEN_LIVE = """window.answered = new Promise((resolve, reject) => new MutationObserver((changes) => {
  const states = changes.map(({ target }) => target.dataset.state);
  if (states.includes("failed")) reject(new Error("Python did not load"));
  if (states.includes("live")) resolve(performance.now());
}).observe(document, { subtree: true, attributeFilter: ["data-state"] }));"""
AT_ONCE = "<script>window.answered = answer().then(() => performance.now())</script>"


def link(cards=()):
    """The map page's first position, with other cards for its figures if any are given."""
    question = scene("outpost")
    changed = [
        entry | {"card": stored_name(figure(card))} for entry, card in zip(question["figures"], cards, strict=False)
    ]
    figures = [*changed, *question["figures"][len(changed) :]]
    return "minis/map/#" + share.fragment("battle_map", question | {"figures": figures})


def table_link(cards=None):
    """The table page's first scene a few steps on, with other cards for those whose ids are given."""
    start = SCENES["hoth"]
    entries = [entry | {"card": (cards or {}).get(entry["id"], entry["card"])} for entry in start["cards"]]
    return "ccg/table/#" + share.fragment("ccg_table", start | {"cards": entries, "steps": STEPS})


def milliseconds(folder, address):
    with Host(folder, handler=behind_a_line()) as host, chromium() as browser:
        page = new_page(browser)
        page.add_init_script(WHEN_LIVE)
        page.goto(host.address(address), wait_until="domcontentloaded")
        taken = page.evaluate("answered")
        assert not page.locator("[role=alert]").count(), "the link was refused"
        return taken


def list_ccg():
    """All that a session can hold: the listings, both indexes of names, and as many built cards as are kept."""
    ccg_pool.candidates("no such card")
    return sum(len(each.card.text.effects) for each in ccg_pool.listings())


def main(runs=5):
    if not pool.is_whole():
        sys.exit(f"Set {VARIABLE} to the folder of the card databases.")
    print(f"Every figure, read and built, takes {heap_peak(pool.all_figures):.1f} MB of heap (goal: {HEAP_GOAL}).")
    if ccg_pool.is_whole():
        pool_lines("ccg", origin("ccg"))  # the database is read by the build, not by a reader
        print(f"The CCG's cards take {heap_peak(list_ccg):.1f} MB (goal: {CCG_HEAP_GOAL}).\n")
    with built_site() as ours, TemporaryDirectory() as scratch:
        stock = stock_site(Path(scratch))
        (stock / "index.html").write_text(STOCK_PAGE + AT_ONCE)
        visits = {
            "Stock Pyodide": (stock, ""),
            "A map of Rebel Storm figures": (ours, link()),
            "A map that needs the pool": (ours, link(LATER_CARDS)),
            "A CCG table of core cards": (ours, table_link()),
        }
        if ccg_pool.is_whole():
            visits["A CCG table that needs the pool"] = ours, table_link(POOL_CARDS)
        rounds = [[milliseconds(*visit) for visit in visits.values()] for _ in range(runs + 1)]
    # The first round only has the host compress the files.
    samples = dict(zip(visits, zip(*rounds[1:], strict=True), strict=True))
    print(f"Medians of {runs}, with the least and the greatest.\n\n| | time | ratio (goal: {GOAL}) |\n|---|---|---|")
    for title, times in samples.items():
        print(f"| {title} | {spread(times)} | {median(times) / median(samples['Stock Pyodide']):.2f} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
