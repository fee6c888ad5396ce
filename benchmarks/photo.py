"""A phone's 12-megapixel photo in Chromium: from choosing it to its handles, and from there to the map laid over it."""

import sys
from time import perf_counter

from benchmarks.browser import built_site, spread
from tests.support.browser import Host, chromium, new_page, settled, widget_of
from tests.support.photos import QUARTERS, photo

GOAL_MS = 2000


def milliseconds(page, act, condition):
    start = perf_counter()
    act()
    page.wait_for_function(condition, polling="raf")
    return 1000 * (perf_counter() - start)


def timed(page, file):
    widget = widget_of(page)
    widget.locator("[data-act=scene][data-value*=empty]").click()
    chooser, onward = settled(widget).locator("[name=picture]"), page.locator("[data-part=anew]")
    is_open, is_laid = (
        "() => !!document.querySelector('dialog[open]')",
        "() => !!document.querySelector('[style*=--h-picture]')",
    )
    return milliseconds(page, lambda: chooser.set_input_files(file), is_open), milliseconds(page, onward.click, is_laid)


def main(runs=2):
    with built_site() as site, Host(site) as host, chromium() as browser:
        files = [photo(browser, orientation, (4000, 3000))[0] for orientation in QUARTERS]
        page = new_page(browser, 360)
        page.goto(host.address("minis/map/"))
        opening, laying = zip(*(timed(page, file) for file in files * runs), strict=True)
    print(f"Opening: {spread(opening)} (goal: about {GOAL_MS} ms)\nStraightening and keeping: {spread(laying)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
