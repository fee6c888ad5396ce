"""The odds of a battle before it starts."""

from __future__ import annotations

from fractions import Fraction
from typing import NamedTuple

from rules_py import ccg
from rules_py.ccg.effects.terms import Side, opponent, word
from rules_py.ccg.table.state import Battle, Table
from rules_py.ccg.table.text import changes
from rules_py.play.duel.game import Game
from rules_py.play.duel.opponent.seat import destinies
from rules_py.play.duel.view import View, seen
from rules_py.ruling import Phrase


class Odds(NamedTuple):
    """How a battle may end for the player who starts it. The `steps` say what was counted, and what was not."""

    win: Fraction
    tie: Fraction
    lose: Fraction
    verdict: Phrase
    steps: tuple[Phrase, ...]
    rule: str = "ccg.battle.power"


def odds(game: Game, site: str) -> Odds:
    """For a battle that `game.side` would start at a site. Destiny is drawn from the cards not yet seen."""
    view, deeds = seen(game, game.side), game.table.deeds
    battle = Battle(site, frozenset[str]().union(deeds.get("battled", ()), deeds.get("detained", ())))
    table, sides = view.table.changed(turn=view.side, battle=battle), (view.side, opponent(view.side))
    (ours, our_step), (theirs, their_step) = (_drawer(view, table, side, site) for side in sides)
    chances = ccg.destiny_odds(ours, against=theirs).battle
    assert chances
    verdict = Phrase("ccg.coach.odds.verdict", win=chances.win, tie=chances.tie, lose=chances.lose)
    steps = our_step, their_step, Phrase("ccg.coach.odds.left_out")
    return Odds(chances.win, chances.tie, chances.lose, verdict, steps)


def _drawer(view: View, table: Table, side: Side, site: str) -> tuple[ccg.Drawer, Phrase]:
    place, power, allowed = table.places[site], ccg.power(table, side, site), ccg.battle_destinies(table, side, site)
    draws = min(int(allowed.total), view.size(side, "reserve"))
    bonus = draws * sum(each.amount for each in changes(table, "destiny", place, *table.active(place, side)))
    drawer = ccg.Drawer(destinies(view, side), draws=draws, power=power.total + bonus)
    case = "draws" if draws else "empty" if allowed.total else "unable"
    mean = (drawer.mean_total or Fraction()) + bonus
    return drawer, Phrase(
        f"ccg.coach.odds.{case}", side=word(side), power=power.total, mean=mean, needed=ccg.BATTLE_DESTINY_ABILITY
    )
