"""The CCG's game as its page shows it, without a browser."""

import json
from random import Random

import pytest

from rules_py.formats import share
from rules_py.play.duel import Kind, Setup, Topic, legal_actions, start
from rules_py.play.duel.coach import LESSONS
from rules_py.play.duel.interrupts import is_wasted
from rules_py.play.path import DUEL, PATH
from rules_py.widgets.ccg.duel import saves, texts
from rules_py.widgets.ccg.duel.match import Match
from tests.support.widgets import Driver


def game_of(page):
    return Match(page.state["game"]).game


def coach(page):
    return page.html.select_one(".h-duel__coach")


def shown_hand(page):
    return {id for card in page.html.select(".h-duel__hand [data-cards]") for id in card["data-cards"].split()}


def link_to(until, opponent="cadet"):
    """A game of random play, up to a moment at which Light decides, or to its end."""
    for seed in range(20):
        match, lot = Match(saves.new(seed, "light", opponent)), Random(seed)
        while not match.game.outcome:
            match.play(lot.choice(legal_actions(match.game)))
            if (match.game.outcome or match.game.side == "light") and until(match.game):
                return share.fragment("duel", match.record)
    raise AssertionError("no game came to that")


def owes_one(game):
    return game.question and (game.asked.topic, game.asked.owed) == (Topic.LOSS, 1) and game.piles["light"].reserve


def may(kind):
    return lambda game: legal_actions(game, kind)


def settle(page):
    while waiting := page.html.select_one("[data-act=think], [data-act=learn]"):
        page.send(waiting["data-act"])
    return page


def test_the_guided_game_teaches_each_idea_once_and_ends_the_path():
    page, titles = Driver("duel", "pl").send("first"), []
    while coach(page):
        if coach(page)["data-mood"] == "lesson":
            titles.append(coach(page).strong.text)
            page.send("learn").reload()
        elif coach(page)["data-mood"] == "waiting":
            page.send("think")
        else:
            assert page.send("hint").html.select(".h-duel__said .h-rule"), "a hint gives its reason"
            page.click(".h-duel__coach [data-act=play]")
    assert len(titles) == len(set(titles)) == len(LESSONS)
    assert page.html.select_one(".h-duel__review svg")["aria-label"].startswith("Moc życiowa")
    assert 2 <= len(page.html.select(".h-duel__moment")) <= 3
    assert PATH[-1] is DUEL
    assert Driver("learning_path", stored=page.stored, game="ccg").html.select("[data-lesson=duel][data-done]")
    assert page.click(".h-duel__moment button").state["at"]
    page.send("replay").send("again", "swap", seed=9)
    assert (page.state["game"]["side"], page.state["game"]["actions"]) == ("dark", [])
    assert len([name for name in page.stored if name.startswith("duel")]) == 2


def test_a_card_tells_what_it_can_do_and_at_what_cost_or_why_it_cannot():
    page = Driver("duel", link=link_to(may(Kind.DEPLOY)))
    game = game_of(page)
    able = {each.card for each in legal_actions(game)}
    assert shown_hand(page) - able
    for card in game.hand:
        page.send("card", card)
        assert bool(coach(page).select("[data-act=play]")) == (card in able)
        assert bool(coach(page).select(".h-duel__refusal .h-rule")) == (card not in able)
    deploy = legal_actions(game, Kind.DEPLOY)[0]
    site = page.send("card").send("card", deploy.card).html.select_one(f"[data-cards={deploy.to}]")
    cost = int(site.select_one(".h-duel__price").text.split()[0])
    after = game_of(page.click(f"[data-cards={deploy.to}]"))
    assert after.table.cards[deploy.card].on == deploy.to
    assert len(after.piles["light"].force) == len(game.piles["light"].force) - cost


def test_an_interrupt_that_would_do_nothing_is_not_pointed_out():
    def wasted(game):
        return [each for each in legal_actions(game) if is_wasted(game, each)]

    page = Driver("duel", link=link_to(wasted))
    card = wasted(game_of(page))[0].card
    assert not page.html.select(f"[data-cards~={card}][data-able], [data-value*='play {card}']")
    assert coach(page.send("card", card).click(".h-duel__buttons button"))["data-mood"] == "warning"


def test_activating_is_one_tap_in_which_the_force_is_seen_to_move():
    page = Driver("duel", link=link_to(may(Kind.ACTIVATE))).click(".h-duel__amounts > :nth-child(3)")
    flights = page.html.select(".h-duel__piles[data-side=light] .h-duel__flights > i")
    assert [each["style"].startswith("--from:0;--to:1") for each in flights] == [True] * 3
    assert all(entry.select(".h-rule") for entry in page.html.select(".h-duel__list > li"))


def test_the_odds_come_before_a_battle():
    page = Driver("duel", link=link_to(may(Kind.BATTLE)))
    assert not coach(page).select("[data-value^='\"battle']")
    assert "%" in coach(page.click(".h-duel__buttons [data-act=card]")).text
    assert "battle" in [entry.event for entry in game_of(page.click(".h-duel__buttons button")).log[-8:]]


def test_a_blunder_is_warned_of_once():
    page = Driver("duel", link=link_to(may(Kind.DRAIN)))
    before = game_of(page)
    assert coach(page.send("play", "pass"))["data-mood"] == "warning"
    assert game_of(page) == before
    assert game_of(page.reload().send("play", "pass")) != before


def test_undo_takes_back_the_computers_answer_too():
    page = settle(Driver("duel").send("start", fields={"side": "dark"}, seed=1))
    first = game_of(page)
    assert game_of(settle(page.send("play", "start D1"))).turn == 1
    assert game_of(page.send("undo")) == first


def test_the_computers_cards_cannot_be_looked_at():
    page = Driver("duel", link=link_to(may(Kind.DEPLOY)))
    game = game_of(page)
    assert shown_hand(page) == set(game.hand)
    assert coach(page.send("card", game.piles["dark"].hand[0]))["data-mood"] == "asking"


def test_two_players_see_only_their_own_hands():
    page = Driver("duel", link=link_to(owes_one, "human"))
    assert not shown_hand(page)
    assert coach(page.send("hint"))["data-mood"] == "veiled"
    assert shown_hand(page.send("take")) == set(game_of(page).piles["light"].hand)
    assert not shown_hand(page.send("replay", {"at": 9}))
    page.send("replay").send("play", "top reserve")
    assert (game_of(page).side, shown_hand(page)) == ("dark", set())
    assert shown_hand(page.send("take")) == set(game_of(page).piles["dark"].hand)
    assert not shown_hand(page.reload())


def test_the_link_to_a_finished_game_is_its_replay_and_changes_nothing():
    page = Driver("duel", link=link_to(lambda game: game.outcome))
    record, turns = page.state["game"], [page.reply["result"]["turn"]]
    while not page.html.select("#w-replay-turn_on[aria-disabled]"):
        turns.append(page.click("#w-replay-turn_on").send("think").send("undo").reply["result"]["turn"])
    assert sorted(set(turns)) == list(range(game_of(page).turn + 1))
    assert page.send("replay").html.select(".h-duel__review")
    assert (page.state["game"], page.stored) == (record, {})


@pytest.mark.parametrize("damage", [{"actions": ["draw 9"]}, {"actions": ["?"]}, {"side": "grey"}, {"edition": 99}])
def test_a_damaged_link_or_save_is_told_of_and_the_other_games_stay(damage):
    page = Driver("duel").send("first").send("lobby", True).send("start", fields={"side": "dark"}, seed=4)
    record, kept = page.state["game"], dict(page.stored)
    assert Driver("duel", stored=page.stored, link=share.fragment("duel", record | damage)).alerts
    assert page.stored == kept
    kept[page.reply["desk"]["place"]["key"]] = json.dumps({"version": 1, "data": record | damage})
    again = Driver("duel", stored=dict(kept))
    assert again.alerts
    assert "taught" in again.send("shelf.open", "duel").state["game"]
    assert again.stored == kept


def test_only_text_that_cannot_matter_is_set_apart():
    game = start(Setup())
    counts = {card.name: tuple(map(len, texts.sorted_out(game, card))) for card in game.cards.values()}
    assert {name: count for name, count in counts.items() if count[1]} == {
        "Tatooine: Jundland Wastes": (1, 1),
        "Tatooine: Jawa Camp": (0, 1),
        "Luke Skywalker": (1, 3),
        "Leia Organa": (1, 1),
        "Tatooine: Mos Eisley": (0, 2),
        "Tatooine: Tusken Canyon": (1, 1),
        "Darth Vader": (2, 3),
        "General Veers": (0, 5),
        "Sandtrooper": (0, 2),
    }
