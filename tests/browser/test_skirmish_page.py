"""The skirmish as a reader plays it: by touch, from the first button to the end, and across reloads."""

import json

from playwright.sync_api import expect

from rules_py.play.skirmish import Action, Kind, choose
from rules_py.widgets.kit import Store
from rules_py.widgets.minis.skirmish.match import Match
from rules_py.widgets.minis.skirmish.saves import STORE
from rules_py.widgets.shelf.entries import Shelf
from tests.support.browser import UNHURRIED, settled, storage

KEY = f"holocron.{STORE}"
#: The page draws its seeds from here, so every run throws the same dice.
FIXED_DICE = "crypto.getRandomValues = (numbers) => numbers.fill(5);"
_PLACE_OF = """(svg, square) => {
  const cell = svg.parentNode.dataset.size.split(" ")[2];
  const point = new DOMPoint(...square.map((each) => (each + 0.5) * cell)).matrixTransform(svg.getScreenCTM());
  const { x, y } = svg.getBoundingClientRect();
  return { x: point.x - x, y: point.y - y };
}"""


class Player:
    """The skirmish on a phone."""

    def __init__(self, visit, lang="en", script=FIXED_DICE):
        self.page = visit("minis/skirmish/", lang, 360, script=script + UNHURRIED)
        self.widget = self.page.locator("[data-widget=skirmish]")
        self.coach = self.widget.locator(".h-skirmish__coach")

    @property
    def saved(self):
        """The game that was changed last."""
        stored = {key.removeprefix("holocron."): text for key, text in storage(self.page).items()}
        return Shelf(Store(stored), STORE).entries()[0].text

    @property
    def match(self):
        return Match(json.loads(self.saved)["data"]["game"])

    def press(self, name):
        self.widget.get_by_role("button", name=name, exact=True).tap()
        settled(self.widget)

    def tap(self, square):
        board = self.widget.locator(".h-board svg")
        board.tap(position=board.evaluate(_PLACE_OF, square))
        settled(self.widget)

    def take(self, game, action):
        """On the map where that is possible, and else with the coach's button."""
        if action.kind is Kind.ACTIVATE:
            self.tap(game.standing(action.who).at)
        elif action.kind in (Kind.MOVE, Kind.ATTACK):
            for _ in ("preview", "confirm"):
                self.tap(action.to or game.standing(action.target).at)
        else:
            self.coach.locator(f"[data-value='{json.dumps(str(action))}']").tap()
            settled(self.widget)

    def hurry(self):
        """Skip the computer's pauses."""
        while self.coach.evaluate("(coach) => (go => (go?.click(), Boolean(go)))(coach.querySelector('[data-auto]'))"):
            settled(self.widget)

    def play(self, until):
        while not until(game := self.match.game):
            known, action = len(self.match.record["actions"]), choose(game, "veteran")
            self.take(game, action)
            self.hurry()
            assert Action.read(self.match.record["actions"][known]) == action


def test_a_whole_game_on_a_phone_in_french(visit):
    player = Player(visit, "fr")
    player.press("Jouer")
    player.press("C’est prêt")
    expect(player.coach).to_contain_text("Round 1")  # the computer sets up without being prompted
    player.play(until=lambda game: game.outcome)
    winner = player.match.game.outcome.winner
    assert json.loads(player.widget.get_attribute("data-result"))["winner"] == winner
    expect(player.coach).to_contain_text({"A": "Vous gagnez", "B": "L’ordinateur gagne"}[winner])
    expect(player.coach.locator("strong")).to_be_in_viewport(ratio=1)
    assert player.page.evaluate("document.documentElement.scrollWidth") <= 360
    link = player.widget.locator(".h-skirmish__log a[href]").first.evaluate("(link) => link.href")
    assert "/fr/minis/" in link
    player.press("Partie suivante\N{NO-BREAK SPACE}: Avec le couvert")
    assert player.match.record["level"] == "cover"
    assert json.loads(storage(player.page)["holocron.progress"])["data"]["solved"] == {"skirmish": 1}


def test_a_saved_game_resumes_after_a_reload(visit):
    player = Player(visit)
    player.press("Play now")
    player.play(until=lambda game: game.round == 2)
    saved, shown = player.saved, player.widget.locator(".h-skirmish").text_content()
    player.page.reload()
    settled(player.widget)
    assert (player.saved, player.widget.locator(".h-skirmish").text_content()) == (saved, shown)
    player.press("Roll initiative")
    expect(player.widget.locator(".h-skirmish__log")).to_contain_text("Initiative: side A rolls")
    player.press("Undo")
    assert json.loads(player.saved) == json.loads(saved)


def test_the_map_stays_in_sight_when_the_coach_offers_many_figures(visit):
    player = Player(visit)
    for name, value in (("map", "hangar"), ("opponent", "human"), ("A", "listed")):
        player.widget.locator(f"select[name={name}]").select_option(value)
    player.widget.locator("[name=list-A]").fill("Rebel Trooper x16")
    for name in ("Start this game", "Ready", "Ready", "Roll initiative", "Go first"):
        player.press(name)
    expect(player.coach.get_by_role("button")).to_have_count(16)
    expect(player.widget.get_by_role("button", name="Undo")).to_be_in_viewport(ratio=1)


def test_a_damaged_save_gets_a_message_and_is_not_overwritten(visit):
    player = Player(visit)
    player.press("Play now")
    damaged = player.saved[:-20]
    player.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, damaged])
    player.page.reload()
    alert = settled(player.widget).get_by_role("alert")
    expect(alert).to_contain_text("left as it is")
    player.press("Play now")
    player.press("Ready")
    expect(player.coach).to_contain_text("Round 1")
    assert storage(player.page)[KEY] == damaged
    with player.page.expect_download() as rescue:
        alert.locator("[data-rescue]").tap()
    assert rescue.value.path().read_text(encoding="utf-8") == damaged
    alert.locator("[data-act='kit.discard']").tap()
    expect(alert).to_have_count(0)
    assert player.match.record["actions"] == ["ready", "ready"]


def test_both_squads_are_in_sight_on_a_map_that_a_phone_can_show_whole(visit):
    player = Player(visit)
    player.widget.locator("select[name=map]").select_option("cantina")
    player.press("Start this game")
    player.press("Ready")
    for mark in ("HS", "SO"):
        expect(player.widget.locator(f".h-board [data-piece={mark}]")).to_be_in_viewport(ratio=0.9)
