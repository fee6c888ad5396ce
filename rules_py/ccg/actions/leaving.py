"""A card is lost, and with it whatever it carries."""

from __future__ import annotations

from rules_py.ccg.actions.attempt import Attempt
from rules_py.ccg.effects.kinds import Rule
from rules_py.ccg.table.craft import is_piloted
from rules_py.ccg.table.tree import Piece


def lose(attempt: Attempt, piece: Piece) -> list[Piece]:
    """Put a card in the Lost Pile, and say what goes there. At a site, riders jump off a vehicle that lets them."""
    table = attempt.table
    site, riders = table.places.get(piece.on or ""), table.aboard(piece.id)
    jump = piece.card.has("mount") or (piece.card.invokes(Rule.JUMP_OFF) and is_piloted(table, piece))
    if riders and site and site.card.has("site") and jump:
        attempt.note("ccg.craft.cargo:jump", cards=riders)
        attempt.cite_rule(piece, Rule.JUMP_OFF)
        for rider in riders:
            attempt.put(rider, site)
        along = table.gear(piece.id)
    else:
        along = table.within(piece.id)
    if aboard := [each for each in along if not each.card.is_gear]:
        attempt.note("ccg.craft.cargo:lost", cards=aboard)
    if gear := [each for each in along if each.card.is_gear]:
        attempt.note("ccg.weapon.deploy:lost", cards=gear)
    for each in piece, *along:
        attempt.put(each._replace(crashed=False), None, pile="lost")
    return [piece, *along]


def end_battle_early(attempt: Attempt) -> None:
    """A battle ends before its damage segment, so the cards that were hit are lost at once."""
    hit = attempt.table.battle.hit if attempt.table.battle else ()
    for id in [id for id in attempt.table.cards if id in hit]:
        if (piece := attempt.table.cards[id]).on:
            attempt.note("ccg.weapon.hit:lost", card=piece)
            lose(attempt, piece)
            attempt.settle()
    attempt.change(battle=None)
