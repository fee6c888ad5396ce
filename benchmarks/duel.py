"""The duel: whether its games end, how well the computer plays, and how long it thinks in Chromium."""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

from benchmarks.browser import spread
from benchmarks.startup import stock_site
from rules_py.ccg.effects.terms import SIDES
from tests.support.browser import Host, chromium, new_page
from tests.support.duellists import played

#: Two players, their share of the games, and the least share that the first must win.
MATCHES = (
    ("veteran", "random", 0.2, 0.9),
    ("veteran", "cadet", 0.25, 0.65),
    ("veteran", "veteran", 0.35, 0),
    ("random", "idle", 0.15, 0),
    ("idle", "idle", 0.05, 0),
)
MOST_FOR_A_SIDE = 0.65
USUAL_MS, MOST_MS = 100, 500
_TIMED = """
import json, time
from rules_py.play.duel import Setup, apply, choose, start
times = []
for seed in range(5):
    game = start(Setup(seed=seed))
    while not game.outcome:
        began = time.perf_counter()
        action = choose(game, "veteran")
        times.append(1000 * (time.perf_counter() - began))
        game = apply(game, action)
json.dumps(times)
"""


def one_game(number, first, second):
    """Each deal is played twice, with the sides swapped, unless both players are the same."""
    seed, swapped = (number, 0) if first == second else divmod(number, 2)
    game = played(seed, *((second, first) if swapped else (first, second)))
    return game.outcome.winner == SIDES[swapped], game.outcome.winner, game.turn, game.outcome.out_of_turns


def games(count):
    """An illegal action raises, so every game that is counted has ended by the rules."""
    met = True
    with ProcessPoolExecutor() as pool:
        for first, second, share, goal in MATCHES:
            size = max(2, round(count * share))
            results = pool.map(one_game, range(size), [first] * size, [second] * size, chunksize=5)
            wins, winners, turns, limited = zip(*results, strict=True)
            won, shares = sum(wins) / size, [winners.count(side) / size for side in SIDES]
            print(f"{first} against {second}: {size} games end after {spread(turns, 'turns')}")
            print(f"  the first wins {won:.1%}; Light {shares[0]:.1%}, Dark {shares[1]:.1%}")
            print(f"  {sum(limited)} reach the turn limit", flush=True)
            met &= won >= goal and (not first == second == "veteran" or max(shares) <= MOST_FOR_A_SIDE)
    return met


def speed():
    """Every choice of five games between veterans, in Pyodide."""
    with TemporaryDirectory() as folder, Host(stock_site(Path(folder))) as host, chromium() as browser:
        page = new_page(browser)
        page.goto(host.address(""))
        page.evaluate("answer()")
        times = json.loads(page.evaluate("(code) => pyodide.runPython(code)", _TIMED))
    usual = quantiles(times, n=100)[-1]
    print(f"{len(times)} choices in Chromium take {spread(times)}; 99 in 100 within {usual:.0f} ms")
    return usual <= USUAL_MS and max(times) <= MOST_MS


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int, nargs="?", default=1000, help="the number of games; 0 to time only")
    count = parser.parse_args().count
    if not all([not count or games(count), speed()]):
        raise SystemExit("short of a goal")


if __name__ == "__main__":
    main()
