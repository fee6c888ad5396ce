"""The cards that the search box finds. They are too many, and too short, to be sections of the index."""

from __future__ import annotations

from rules_py.ccg.cards import pool as ccg_pool
from rules_py.formats import share
from rules_py.minis.cards import pool
from rules_py.minis.cards.sets import SETS
from rules_py.ruling import Json


def card_lists() -> Json:
    """For each game, the start of a link to its card finder, and each card's name, id, side or faction, and set."""
    figures = [[card.name, card.id, card.faction, SETS[card.id.partition("-")[0]]] for card in pool.all_figures()]
    cards = [[card.title, card.id, card.side, card.set_name] for card in ccg_pool.listings()]
    return {
        "minis": {"link": _link("minis/cards/", "cards"), "cards": figures},
        "ccg": {"link": _link("ccg/cards/", "ccg_cards"), "cards": cards},
    }


def _link(page: str, widget: str) -> str:
    return f"{page}#{share.fragment(widget, None).rpartition('.')[0]}."
