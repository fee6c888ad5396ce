"""Lighthouse's four scores for the home page and the tutorial, on its simulated phone."""

import json
import os
import sys
from pathlib import Path
from statistics import median

from benchmarks.browser import built_site
from benchmarks.network import behind_a_line
from rules_site.runtime import node, packages
from rules_site.tools import programs
from tests.support.browser import NO_POPUPS, QUIET, Host

CATEGORIES = ("performance", "accessibility", "best-practices", "seo")
PAGES = ("", "minis/tutorial/", "pl/", "fr/minis/tutorial/")


def report(address):
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    flags = " ".join(["--headless", QUIET[0], NO_POPUPS, *(["--no-sandbox"] if as_root else [])])
    program = packages.installed(Path(__file__).with_name("npm")) / "lighthouse/cli/index.js"
    options = ["--quiet", "--output=json", "--no-enable-error-reporting", f"--chrome-flags={flags}"]
    return json.loads(
        node.run(program, address, *options, purpose="run Lighthouse", CHROME_PATH=programs.chromium() or "")
    )


def main(runs=3):
    print(f"Medians of {runs}.\n\n| page | {' | '.join(CATEGORIES)} |\n|---|---|---|---|---|")
    with built_site() as site, Host(site, base="/", handler=behind_a_line()) as host:
        for page in PAGES:
            reports = [report(host.url + page)["categories"] for _ in range(runs)]
            scores = [f"{median(each[name]['score'] for each in reports) * 100:.0f}" for name in CATEGORIES]
            print(f"| `/{page}` | {' | '.join(scores)} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
