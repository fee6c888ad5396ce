"""Seeded skirmishes between random legal squads of playable figures, on all the maps, under the full rules.

The veteran meets a random player that attacks whenever it can. Every game must end, replay, and hold only legal
actions. Set HOLOCRON_CARDS to draw from the whole pool.
"""

import argparse
import gc
import traceback
from concurrent.futures import ProcessPoolExecutor
from statistics import median

from rules_py.minis.cards.pool import all_figures
from tests.support.musters import contest, playable

GAMES, FEWEST_WINS = 1000, 0.9


def attempt(number):
    """One game's report, or `None` after printing what went wrong, so that the other games go on."""
    try:
        return contest(number)
    except Exception:
        print(f"Game {number} failed:\n{traceback.format_exc(limit=-4)}", flush=True)
        return None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="?", type=int, default=GAMES, help="how many to play")
    parser.add_argument("--first", type=int, default=0, help="the number of the first game")
    given, cards = parser.parse_args(), playable()
    with ProcessPoolExecutor(initializer=gc.set_threshold, initargs=(100_000,)) as workers:
        reports = list(filter(None, workers.map(attempt, range(given.first, given.first + given.games))))
    print(f"{len(reports)} of {given.games} games ended and replayed: {sum(each.actions for each in reports)} actions")
    if not reports:
        raise SystemExit("no game ended")
    seen = frozenset().union(*(each.cards for each in reports))
    used = frozenset().union(*(each.options for each in reports))
    won = sum(each.won for each in reports) / len(reports)
    print(f"  the median game has {median(each.rounds for each in reports):.0f} rounds")
    print(f"  stalemates: {sum(each.stalemate for each in reports)}")
    print(f"  {len(seen)} of the {len(cards)} playable figures appeared (the pool has {len(all_figures())})")
    print(f"  the veteran chose {len(used)} different abilities and powers")
    print(f"  the veteran won {won:.1%} (goal: {FEWEST_WINS:.0%})")
    goals = {
        "endings": len(reports) == given.games,
        "figures": len(seen) == len(cards) or 2 * given.games < len(cards),
        "strength": won >= FEWEST_WINS,
    }
    if missed := [name for name, met in goals.items() if not met]:
        raise SystemExit(f"short of the goal: {', '.join(missed)}")


if __name__ == "__main__":
    main()
