"""Positions of a duel, and its actions, written with a short name for each card."""

from dataclasses import replace

from rules_py.ccg.table.state import Table
from rules_py.play.duel import Game, Piles, Setup, apply, legal_actions
from rules_py.play.duel.decks import cards_of, owner
from rules_py.play.duel.engine import settled
from rules_py.play.duel.sites import with_site
from rules_py.play.duel.turns import rest_of_turn

NAMES = {
    "1_132": "Farm", "106_8": "Wastes", "1_131": "Camp", "1_21": "Obi", "1_19": "Luke", "1_17": "Leia",
    "1_28": "Trooper", "3_16": "Scout", "1_26": "Guard", "1_152": "Blaster", "1_153": "Rifle", "1_157": "Saber",
    "1_105": "Barrier", "1_119": "Courage", "1_116": "Strong", "1_106": "Reinforcements", "2_50": "Houjix",
    "1_295": "Eisley", "106_18": "Canyon", "6_170": "Pit", "1_168": "Vader", "1_178": "Tagge", "3_87": "Veers",
    "1_194": "Storm", "7_201": "Sand", "1_181": "ImpGuard", "1_317": "ImpBlaster", "1_312": "ImpRifle",
    "1_324": "RedSaber", "1_249": "ImpBarrier", "1_258": "Lone", "1_248": "HaveYou", "1_251": "ImpReinforcements",
    "2_132": "Ghhhk",
}  # fmt: skip
SHORT = {id: NAMES[card.id] for id, card in cards_of(Setup().decks).items()}


def position(when, row, *, hand="", top="", lost="", force=(6, 6), reserve=(None, None), turn=3):
    """The game at its next choice from `when`, such as "light deploy", with a `row` like "Farm Luke+Blaster | Pit".

    `hand`, `top` (of the Reserve Decks) and `lost` name cards of either side. The pairs are Light's and Dark's numbers
    of cards. What is left over is in the Reserve Deck, or past its given size at the bottom of the Lost Pile.
    """
    free = dict(SHORT)

    def take(name):
        id = next(id for id, short in free.items() if short == name)
        del free[id]
        return id

    active, phase = when.split()
    game, pieces = Game(Setup(), Table(((),), turn=active, phase=phase), {}, turn), []
    for place, (site, *present) in enumerate(map(str.split, row.split("|"))):
        game = with_site(game, site := take(site), place)
        for bearer, *weapons in ([*map(take, each.split("+"))] for each in present):
            pieces += [game.piece(bearer)._replace(on=site), *(game.piece(id)._replace(on=bearer) for id in weapons)]
    named = [[*map(take, names.split())] for names in (hand, top, lost)]
    piles = {}
    for side, saved, size in zip(("light", "dark"), force, reserve, strict=True):
        held, first, gone, rest = (tuple(id for id in ids if owner(id) == side) for ids in (*named, free))
        deck = first + rest[saved:]
        size = len(deck) if size is None else size
        piles[side] = Piles(deck[:size], rest[:saved], (), gone + deck[size:], held)
    game = game.with_table(pieces=tuple(pieces), force={side: len(each.force) for side, each in piles.items()})
    return settled(replace(game, piles=piles).then(*rest_of_turn(phase)))


def short(*ids):
    return " ".join(SHORT.get(id, id) for id in ids)


def offers(game, kind=""):
    """The legal actions, as in "deploy Luke Farm"."""
    return {text for action in legal_actions(game) if (text := short(*action.text.split())).startswith(kind)}


def play(game, *texts):
    for text in texts:
        matching = [action for action in legal_actions(game) if short(*action.text.split()) == text]
        assert matching, f"{game.side} has only {sorted(offers(game))}"
        game = apply(game, matching[0])
    return game


def id_of(game, name):
    """The first copy that is in a hand or on the table."""
    shown = (*game.piles["light"].hand, *game.piles["dark"].hand, *game.table.ids)
    return next(id for id in shown if SHORT[id] == name)


def at(game, site):
    return short(*(piece.id for piece in game.table.within(id_of(game, site))))


def pile(game, side, name):
    return short(*game.piles[side].of(name))


def last(game, event):
    return next(entry for entry in reversed(game.log) if entry.event == event)
