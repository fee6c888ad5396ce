"""The CCG table in Chromium: the time from picking one of 60 cards to all its moves being judged and laid out.

A different card is picked each time, in its own side's move phase. The same is then done after ten times the steps,
with the time to open each game from its link. Memory is the peak of Python's own heap over the same events in CPython,
and the resident memory of the page's process.
"""

import random
from statistics import median

import psutil

from benchmarks.browser import built_site, milliseconds_to_answer, spread
from benchmarks.heap import widget_peak
from rules_py import ccg
from rules_py.calculators.ccg.reading.position import read_table
from rules_py.calculators.ccg.reading.steps import MOST_STEPS, written
from rules_py.calculators.field import Field
from rules_py.formats import share
from tests.support.browser import Host, chromium, new_page, settled

STEPS, WARM_UP = (MOST_STEPS // 10, MOST_STEPS), 5
ROWS = (
    ("Echo Docking Bay", "Defensive Perimeter", "North Ridge", "Ice Plains", "Hoth"),
    ("Cantina", "Docking Bay 94", "Mos Eisley", "Tatooine"),
    ("Yavin 4: Docking Bay", "Yavin 4"),
    ("Kessel",),
)
#: Cards that stand together, the second aboard the first where it is a craft. Each pair is laid out twice.
ON_GROUND = (
    ("Snowspeeder", "Rebel Pilot"), ("Tauntaun", "Rebel Trooper"), ("Arcona", "CZ-3"),
    ("Imperial Walker", "Stormtrooper"), ("Skiff", "Stormtrooper"), ("Probe Droid", "Stormtrooper"),
)  # fmt: skip
IN_SPACE = (
    ("Corellian Corvette", "Rebel Trooper"), ("Y-wing", "Rebel Pilot"),
    ("Imperial-Class Star Destroyer", "TIE Fighter"), ("Imperial-Class Star Destroyer", "Stormtrooper"),
)  # fmt: skip
IN_HAND = ("Luke Skywalker", "Han Solo", "X-wing", "Nabrun Leids", "Darth Vader", "Bossk", "Black 2", "Elis Helrot")
PICK = "root.querySelector('[data-card=%s] > button').click();"
OPEN = "location.hash = '%s';"


def position():
    """Twelve locations and 48 other cards."""
    dice, names = random.Random(3), [name for row in ROWS for name in row]
    sites = [name for name in names if ccg.location(name).has("exterior")]
    systems = [name for name in names if ccg.location(name).has("system")]
    cards = [{"card": name, "in_hand": True} for name in IN_HAND]
    for pairs, places in (ON_GROUND, sites), (IN_SPACE, systems):
        for first, second in pairs:
            for place in dice.sample(places, 2):
                beside = {"aboard": f"c{len(cards)}"} if ccg.card(first).is_craft else {"at": place}
                cards += [{"card": first, "at": place}, {"card": second, **beside}]
    return {
        "locations": [[{"id": name, "card": name} for name in row] for row in ROWS],
        "cards": [{"id": f"c{number}", **card} for number, card in enumerate(cards)],
        "turn": "light",
        "phase": "move",
    }


def scenario(count):
    """A share link to a game of so many steps, and the cards on the table whose turn it then is."""
    dice, start, steps = random.Random(5), position(), []
    table = read_table(Field(start))
    while len(steps) < count:
        own = [piece.id for piece in table.pieces if piece.on and piece.card.side == table.turn]
        if table.phase != "move":
            actions = [ccg.Action("go_to_phase", phase="move")]
        elif len(steps) % 20 == 17:
            actions = [ccg.Action("end_turn")]
        else:
            ways = [way for found in ccg.options(table, dice.choice(own)).values() for way in found]
            actions = [way.action for way in ways if way.legal and way.action.do != "relocate"]
        if actions:
            outcome = ccg.apply(table, dice.choice(actions))
            steps.append(written(outcome.action))
            table = outcome.table
    own = [piece.id for piece in table.pieces if piece.on and piece.card.side == table.turn]
    return share.fragment("ccg_table", {"calculator": "ccg.table", **start, "steps": steps}), own


def python_peak(link, picks):
    return widget_peak("ccg_table", link, [{"act": "pick", "value": id} for id in picks])


def in_chromium(host, link, picks):
    """The time to open the link once Python is running, that of each pick, and the megabytes that the page holds."""
    with chromium() as browser:
        page = new_page(browser)
        page.goto(host.address("ccg/table/"))
        widget = page.locator("[data-widget=ccg_table]")
        widget.locator("[data-card] > button").first.click()
        opening = milliseconds_to_answer(settled(widget), OPEN % link)
        times = []
        for id in picks[-WARM_UP:] + picks:
            times.append(milliseconds_to_answer(widget, PICK % id))
            assert widget.locator(f"[data-card={id}] > button").get_attribute("aria-pressed") == "true"
            page.wait_for_timeout(100)
        children = psutil.Process().children(recursive=True)
        renderers = [each for each in children if "--type=renderer" in " ".join(each.cmdline())]
        return opening, times[WARM_UP:], max(each.memory_info().rss for each in renderers) / 1e6


def main():
    figures = []
    with built_site() as site, Host(site) as host:
        for count in STEPS:
            link, picks = scenario(count)
            opening, times, resident = in_chromium(host, link, picks)
            peak = python_peak(link, picks)
            figures.append((median(times), opening, peak))
            print(f"60 cards, {count} steps: all moves of a card are shown in {spread(times)}")
            print(f"  The link opens in {opening:.0f} ms")
            print(f"  Python's heap peaks at {peak:.1f} MB; the page holds {resident:.0f} MB")
    pick, opening, heap = (long / short for short, long in zip(*figures, strict=True))
    print(f"Ten times the steps take {pick:.1f}× the time to pick, {opening:.1f}× to open, and {heap:.1f}× the heap")


if __name__ == "__main__":
    main()
