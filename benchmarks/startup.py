"""How long a reader waits for Python here, beside a plain page that loads stock Pyodide and calls the same function.

Each time runs from the reader's first touch, on a page that has loaded, to the answer being in the page. A cold run
has a browser of its own. The touch comes with no warning, so the site gains nothing from starting on intent.
The browser has 200 entries on its shelf. With `HOLOCRON_CARDS`, the site is built and timed both with the whole pool
and with the core alone.
"""

import os
import shutil
import sys
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

import psutil

from benchmarks.browser import built_site, spread
from benchmarks.network import behind_a_line
from rules_py.pool import VARIABLE
from rules_py.widgets.kit import Store
from rules_py.widgets.shelf.entries import Label, Shelf
from rules_py.widgets.shelf.kinds import KINDS
from rules_site.runtime import packages
from tests.released.records import recorded
from tests.support.browser import ROOT, Host, build, chromium, having, new_page

STOCK_PAGE = """<!doctype html><title>Stock Pyodide</title><link rel="icon" href="data:,"><output></output><script>
async function answer() {
  const start = performance.now();
  const rules = fetch("rules_py.zip").then((response) => response.arrayBuffer());
  window.pyodide = await (await import("./pyodide.mjs")).loadPyodide();
  pyodide.FS.writeFile("/rules_py.zip", new Uint8Array(await rules));
  document.querySelector("output").value = pyodide.runPython(`
import zipfile
zipfile.ZipFile("/rules_py.zip").extractall()
from rules_py.examples import trooper_shot
str(trooper_shot(cover=True))`);
  return { live: performance.now() - start };
}
</script>"""
TOUCH_OURS = """() => new Promise((resolve, reject) => {
  const root = document.querySelector("[data-example=trooper_shot]");
  const times = {};
  const start = performance.now();
  new MutationObserver(() => {
    if (JSON.parse(root.dataset.result).defense === 20 && !times.asked) {
      times.asked = requestAnimationFrame(() => setTimeout(() => (times.visible = performance.now() - start)));
    }
    if (root.dataset.state === "failed") reject(new Error("Python did not load"));
    if (root.dataset.state === "live") resolve(Object.assign(times, { live: performance.now() - start }));
  }).observe(root, { attributes: true });
  root.scrollIntoView();
  root.querySelector("[name=cover]").click();
})"""
CONTENDERS = {
    "core": ("", "minis/tutorial/", TOUCH_OURS),
    "whole pool": ("", "minis/tutorial/", TOUCH_OURS),
    "stock": ("", "later.html", "answer()"),
}
GOALS = [
    ("first answer from Pyodide, cold, loopback", None, "live", 0.35),
    ("the same at 10 Mbit/s", 10, "live", 0.70),
    ("first answer on a later page", None, "later", 0.10),
    ("first visible answer, cold, at 10 Mbit/s", 10, "visible", 0.02),
    ("memory of the page and its workers", None, "memory", 1.1),
    ("sent after the touch", None, "sent", None),
]


def stock_site(folder):
    shutil.copytree(packages.installed() / "pyodide", folder, dirs_exist_ok=True)
    for name in ("index.html", "later.html"):
        (folder / name).write_text(STOCK_PAGE)
    with ZipFile(folder / "rules_py.zip", "w", ZIP_DEFLATED) as archive:
        for path in (ROOT / "rules_py").rglob("*"):
            if path.suffix in (".py", ".po"):
                archive.write(path, path.relative_to(ROOT))
    return folder


def full_shelf(size=200):
    """The released saves of every kind, again and again, each under a name."""
    saves = [each for each in recorded("stores").values() if each["name"] in KINDS]
    shelf = Shelf(Store({}), *KINDS)
    for number, save in zip(range(size), cycle(saves)):
        shelf.add(save["name"], save["text"], Label(f"Entry {number}", changed=1_700_000_000_000 + number))
    return {f"holocron.{name}": text for name, text in shelf.store.texts.items()}


def megabytes_in_use(browser):
    """The proportional set size of the processes that hold pages and workers."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = [psutil.Process(each["id"]) for each in processes if each["type"] == "renderer"]
    pages = [process for process in renderers if "--top-chrome-webui" not in " ".join(process.cmdline())]
    return sum(process.memory_full_info().pss for process in pages) / 1e6


def visit(folder, contender, megabits):
    first, later, touch = CONTENDERS[contender]
    line = behind_a_line(megabits)
    with Host(folder, handler=line) as host, chromium() as browser:
        page = new_page(browser)
        page.add_init_script(having(full_shelf()))
        page.goto(host.address(first))
        page.wait_for_timeout(1000)
        line.sent = 0
        figures = page.evaluate(touch)
        figures |= {"sent": line.sent / 1e6, "visible": figures.get("visible", figures["live"])}
        if not megabits:
            page.wait_for_timeout(3000)
            figures["memory"] = megabytes_in_use(browser)
            page.goto(host.address(later))
            page.wait_for_timeout(1000)
            figures["later"] = page.evaluate(touch)["live"]
        return figures


def main(runs=5):
    with built_site() as ours, TemporaryDirectory() as scratch:
        folders = {"core": ours}
        if any(ours.glob("assets/pool/*")):
            os.environ.pop(VARIABLE, None)
            folders = {"whole pool": ours, "core": build(ROOT, Path(scratch, "core"))}
        sites = list(folders)
        folders["stock"] = stock_site(Path(scratch, "stock"))
        for contender, folder in folders.items():  # so that the host has compressed every file before the clock runs
            visit(folder, contender, None)
        samples = {(contender, megabits): [] for megabits in (None, 10) for contender in folders}
        for _ in range(runs):
            for (contender, megabits), figures in samples.items():
                figures.append(visit(folders[contender], contender, megabits))
    print(f"Medians of {runs}, with the least and the greatest.\n")
    for site in sites:
        report(site, samples)


def report(site, samples):
    print(f"| | Holocron, {site} | stock Pyodide | ratio | goal |\n|---|---|---|---|---|")
    for title, megabits, figure, goal in GOALS:
        both = [[run[figure] for run in samples[contender, megabits]] for contender in (site, "stock")]
        unit = {"memory": ("MB", 0), "sent": ("MB", 1)}.get(figure, ("ms", 0))
        cells = " | ".join(spread(values, *unit) for values in both)
        print(f"| {title} | {cells} | {median(both[0]) / median(both[1]):.3f} | {f'≤ {goal}' if goal else ''} |")
    print()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
