"""The CCG's guided game as a newcomer plays it: on a phone, by taps alone, and across a reload."""

import json

from playwright.sync_api import expect

from rules_py.play.duel import Kind
from rules_py.play.duel.coach import hint
from rules_py.widgets.ccg.duel.match import Match
from rules_py.widgets.ccg.duel.offers import BY_CARD
from tests.support.browser import UNHURRIED, settled

#: The computer's pauses take no time.
NO_PAUSES = """
const later = setTimeout;
const isPause = (ms) => ms === Number(document.querySelector("[data-auto]")?.dataset.auto);
window.setTimeout = (go, ms, ...more) => later(go, isPause(ms) ? 0 : ms, ...more);
"""
_WAITS_FOR_READER = """() => {
  const widget = document.querySelector("[data-widget=duel][data-state=live]:not([data-busy])");
  const mood = widget?.querySelector(".h-duel__coach")?.dataset.mood ?? "over";
  return widget && mood !== "waiting" && { mood, saved: localStorage["holocron.duel"] };
}"""
#: At eight seconds to a tap, 25 minutes.
MOST_TAPS = 187


class Player:
    """Plays what the coach would, without asking."""

    def __init__(self, visit):
        self.page = visit("ccg/duel/", "pl", 360, script=UNHURRIED + NO_PAUSES, reduced_motion="reduce")
        self.taps = 0

    def tap(self, selector):
        self.page.locator(selector).first.tap()
        self.taps += 1
        return self.wait()

    def wait(self):
        found = self.page.wait_for_function(_WAITS_FOR_READER, polling=20).json_value()
        self.mood, self.match = found["mood"], Match(json.loads(found["saved"])["data"])

    def take(self, action):
        """With the coach's button, after a tap on the card or the site where that is needed."""
        if action.kind in BY_CARD:  # of copies that lie together, a tap picks the first
            copies = self.page.locator(f"[data-cards~={action.card}]").get_attribute("data-cards")
            action = action._replace(card=copies.split()[0])
        known, button = len(self.match.record["actions"]), f"[data-value='{json.dumps(action.text)}']"
        if action.kind in (*BY_CARD, Kind.BATTLE) or not self.page.locator(button).count():
            self.tap(f"[data-cards~={action.card or action.to}]")
        self.tap(f".h-duel__coach {button}")
        assert self.match.record["actions"][known] == action.text

    def play(self, until):
        while not until(self.match.game):
            self.tap("[data-act=learn]") if self.mood == "lesson" else self.take(hint(self.match.game).action)


def test_the_guided_game_on_a_phone(visit, record_property):
    player = Player(visit)
    page, widget = player.page, player.page.locator("[data-widget=duel]")
    player.tap("[data-act=first]")
    player.play(until=lambda game: game.table.battle)
    before = widget.locator(".h-duel__board").text_content(), widget.locator(".h-duel__buttons").text_content()
    page.reload()
    expect(settled(widget).locator(".h-duel__buttons")).to_have_text(before[1])
    expect(widget.locator("[data-battle]")).to_be_in_viewport()
    assert widget.locator(".h-duel__board").text_content().endswith(before[0][-40:])
    player.play(until=lambda game: game.outcome)
    assert json.loads(widget.get_attribute("data-result"))["winner"] == "light"
    expect(widget.get_by_role("heading", name="Wygrywasz!")).to_be_in_viewport(ratio=1)
    expect(widget.get_by_role("img", name="tura po turze")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert "/pl/ccg/primer/" in widget.locator(".h-duel__log a").first.evaluate("(link) => link.href")
    record_property("taps", player.taps)
    print(f"{player.taps} taps")
    assert player.taps <= MOST_TAPS
