"""What holds at every moment of seeded games that are played at random."""

import re
from functools import cache

import pytest

from rules_py.language import language, languages
from rules_py.play.duel import (
    Kind,
    Setup,
    actions_of,
    apply,
    legal_actions,
    read_action,
    replay,
    seen,
    start,
    why_not,
)
from rules_py.play.duel.decks import owner
from rules_py.play.duel.view import reshuffled
from rules_py.play.engine.chance import Lot
from tests.support.browser import ROOT

SEEDS = range(12)


@cache
def played(seed):
    """Each moment and each action of a game. The players are eager, and draw little, so that much happens."""
    lot, games, actions = Lot(seed), [start(Setup(seed=seed))], []
    while offered := [each for each in legal_actions(games[-1]) if each.kind is not Kind.DRAW or each.amount < 3]:
        kind = offered[0].kind if lot.one_in(2) else lot.pick(offered).kind
        alike = [each for each in offered if each.kind is kind]
        actions.append(alike[-1] if kind is Kind.ACTIVATE else lot.pick(alike))
        games.append(apply(games[-1], actions[-1]))
    return games, actions


def zones(game):
    found = {(side, name): set(piles.of(name)) for side, piles in game.piles.items() for name in piles._fields}
    return found | {(side, "table"): {id for id in game.table.ids if owner(id) == side} for side in game.piles}


@pytest.mark.parametrize("seed", SEEDS)
def test_every_card_is_in_exactly_one_place(seed):
    for game in played(seed)[0]:
        in_piles = [id for piles in game.piles.values() for pile in piles for id in pile]
        in_play = [each.id for each in (*game.table.rows[0], *game.table.pieces) if game.table.location_of(each)]
        assert sorted(in_piles + in_play) == sorted(game.cards)
        assert all(owner(id) == side for (side, _), ids in zones(game).items() for id in ids)
        assert game.table.force == {side: len(piles.force) for side, piles in game.piles.items()}


@pytest.mark.parametrize("seed", SEEDS)
def test_the_log_accounts_for_every_move(seed):
    first, *_, final = played(seed)[0]
    sizes = {zone: len(ids) for zone, ids in zones(first).items()}
    for move in (move for entry in final.log for move in entry.moves):
        sizes[move.side, move.source] -= move.amount
        sizes[move.side, move.target] += move.amount
    assert sizes == {zone: len(ids) for zone, ids in zones(final).items()}


@pytest.mark.parametrize("seed", SEEDS[:4])
def test_every_offered_action_applies_and_there_is_always_a_choice(seed):
    for game in played(seed)[0][:-1]:
        offered = legal_actions(game)
        assert len(set(offered)) == len(offered) > 1
        assert all(apply(game, action) != game for action in offered)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_replay_of_the_written_record_gives_an_equal_game(seed):
    games, actions = played(seed)
    assert games[-1].outcome
    assert replay(Setup(seed=seed), (read_action(action.text) for action in actions)) == games[-1]


@pytest.mark.parametrize("seed", SEEDS[:4])
def test_what_is_hidden_changes_no_view_and_no_choice(seed):
    for number, game in enumerate(played(seed)[0]):
        other = reshuffled(game, game.side, number)
        assert other != game or game.outcome
        assert seen(other, game.side) == seen(game, game.side)
        assert seen(game, game.side).actions == legal_actions(game) == legal_actions(other)
        assert seen(seen(game, game.side).imagined(number), game.side) == seen(game, game.side)


@pytest.mark.parametrize("seed", SEEDS[:4])
def test_a_card_can_do_something_or_says_why_not(seed):
    for game in played(seed)[0]:
        for card in (*game.hand, *game.table.ids):
            assert bool(actions_of(game, card)) != bool(why_not(game, card))


def test_the_games_reach_nearly_every_kind_of_action():
    reached = {action.kind for seed in SEEDS for game in played(seed)[0] for action in legal_actions(game)}
    assert reached >= set(Kind) - {Kind.RETRIEVE, Kind.REACT, Kind.SEND, Kind.LEAVE}


def test_every_rule_that_is_cited_is_taught():
    pages = " ".join(path.read_text("utf-8") for path in (ROOT / "docs/en/ccg").glob("*.md"))
    taught = " ".join(re.findall(r'data-rules="(.+?)"', pages)).split()
    games = [game for seed in SEEDS for game in played(seed)[0]]
    entries = [entry for game in games if game.outcome for entry in game.log]
    citing = [*(game.question for game in games if game.question), *entries]
    assert {each.rule for each in citing + [step for entry in entries for step in entry.steps]} <= set(taught)


@pytest.mark.parametrize("code", languages())
def test_everything_is_said_in_each_language(code):
    games = [game for seed in SEEDS for game in played(seed)[0]]
    entries = [entry for game in games if game.outcome for entry in game.log]
    said = {game.question.prompt for game in games if game.question}
    said |= {phrase for entry in entries for phrase in (entry.headline, *entry.steps)}
    said |= {step for game in games[:200] for card in (*game.hand, *game.table.ids) for step in why_not(game, card)}
    assert not [text for text in map(language(code), said) if "{" in text or "ccg." in text]
