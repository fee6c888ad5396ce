"""The skirmish: whether its games end, how well the computer plays, and how long it thinks in Chromium.

With no flag, all three parts run. A turn is one figure's, from its activation to its end: the sum of the computer's
steps, each timed from the event to the view being laid out, without the pauses that let the reader follow them.
"""

import argparse
import json
from collections import Counter
from statistics import median, quantiles

from benchmarks.browser import built_site, milliseconds_to_answer, spread
from rules_py.formats.store import wrap
from rules_py.play.skirmish import READY_SQUADS, STRENGTHS, Kind, choose, replay
from rules_py.play.skirmish.editions import NEWEST
from rules_py.widgets.minis.skirmish.match import Match
from rules_py.widgets.minis.skirmish.saves import STORE
from tests.support.browser import Host, chromium, new_page, settled
from tests.support.skirmishes import computer, duel, is_stalemate, random_player, self_play

GAMES, MOST_STALEMATES = 1000, 0.02
DUELS, FEWEST_WINS = 200, 0.9
#: Below this share of wins against each other, the two strengths would be one.
LEAST_LEAD = 0.6
TURN_MS = 300
#: The games that are timed, each against the veteran: level, map and squads.
TIMED = (
    ("basic", "outpost", "patrol", "garrison"),
    ("full", "cantina", "heroes", "vader"),
    ("full", "hangar", "commandos", "emperor"),
)
#: Keeps the page from playing on by itself, and lets any action be sent as a button would send it.
_BY_HAND = """
addEventListener("holocron:shown", ({ target }) => target.querySelector("[data-auto]")?.removeAttribute("data-auto"));
window.press = (root, act, value) => {
  const button = root.querySelector("[data-act=hint]").cloneNode();
  button.removeAttribute("aria-disabled");
  Object.assign(button.dataset, { act, value: JSON.stringify(value) });
  root.querySelector(".h-skirmish").append(button);
  button.click();
};
"""


def endings():
    """`self_play` raises on an illegal action, and on a game that does not end."""
    rounds, actions, stalemates = [], 0, []
    for seed in range(GAMES):
        game, record = self_play(seed)
        assert replay(game.setup, record) == game, f"game {seed} does not replay"
        rounds.append(game.round)
        actions += len(record)
        if is_stalemate(game):
            stalemates.append(seed)
    print(f"{GAMES} games against itself ended and replayed, after {spread(rounds, 'rounds')}: {actions} legal actions")
    print(f"  stalemates: {len(stalemates) / GAMES:.1%} (goal: under {MOST_STALEMATES:.0%}), seeds {stalemates}")
    return len(stalemates) < MOST_STALEMATES * GAMES


def strength():
    def share(champion, challenger):
        return sum(duel(number, computer(champion), challenger(number)) for number in range(DUELS)) / DUELS

    weaker, stronger = STRENGTHS
    won, lead = share(stronger, random_player), share(stronger, lambda _: computer(weaker))
    print(f"Of {DUELS} games with equal squads and sides swapped:")
    print(f"  the {stronger} wins {won:.1%} against a random player that attacks when it can (goal: {FEWEST_WINS:.0%})")
    print(f"  the {weaker} wins {share(weaker, random_player):.1%} against that player")
    print(f"  the {stronger} wins {lead:.1%} against the {weaker} (goal: {LEAST_LEAD:.0%})")
    return won >= FEWEST_WINS and lead >= LEAST_LEAD


def turn_times(browser, host, level, map_name, *squads):
    """The milliseconds of each of the computer's turns in one game. A twin of the game here plays the reader's side."""
    record = {"squads": [READY_SQUADS[name] for name in squads], "map": map_name, "level": level, "seed": 1}
    match = Match(record | {"edition": NEWEST, "opponent": "veteran", "actions": []})
    page = new_page(browser)
    saved = json.dumps(wrap({"finished": False, "game": match.record}, STORE))
    page.add_init_script(f"localStorage.setItem('holocron.{STORE}', {saved});{_BY_HAND}")
    page.goto(host.address("minis/skirmish/"))
    widget, times, turns = settled(page.locator("[data-widget=skirmish]")), Counter(), 0
    while not match.game.outcome:
        if match.thinking:
            known = len(match.record["actions"])
            milliseconds = milliseconds_to_answer(widget, "press(root, 'think', null)")
            match.think()
            turns += sum(action.startswith(Kind.ACTIVATE) for action in match.record["actions"][known:])
            times[turns] += milliseconds
        else:
            action = choose(match.game, "veteran")
            milliseconds_to_answer(widget, f"press(root, 'play', {json.dumps(str(action))})")
            match.play(action)
    played = json.loads(page.evaluate(f"localStorage['holocron.{STORE}']"))["data"]["game"]
    assert played["actions"] == match.record["actions"], "the browser played another game"
    page.context.close()
    return [milliseconds for turn, milliseconds in times.items() if turn]


def speed():
    medians = []
    with built_site() as site, Host(site) as host, chromium() as browser:
        for level, map_name, mine, theirs in TIMED:
            times = turn_times(browser, host, level, map_name, mine, theirs)
            medians.append(median(times))
            print(f"{mine} against {theirs}, {level} rules, {map_name}: {len(times)} turns take {spread(times)}")
            print(f"  nine in ten within {quantiles(times, n=10, method='inclusive')[-1]:.0f} ms (goal: {TURN_MS} ms)")
    return max(medians) <= TURN_MS


PARTS = {"endings": endings, "strength": strength, "speed": speed}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name in PARTS:
        parser.add_argument(f"--{name}", action="store_true", help="run this part")
    chosen = [name for name, wanted in vars(parser.parse_args()).items() if wanted] or PARTS
    if missed := [name for name in chosen if not PARTS[name]()]:
        raise SystemExit(f"short of the goal: {', '.join(missed)}")


if __name__ == "__main__":
    main()
