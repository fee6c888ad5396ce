"""Deployment: from the hand to a location, aboard a craft, or onto a bearer."""

from __future__ import annotations

from rules_py.ccg.actions.attempt import Attempt
from rules_py.ccg.effects.kinds import Rule
from rules_py.ccg.effects.terms import word
from rules_py.ccg.moves import moving
from rules_py.ccg.moves.arming import arm
from rules_py.ccg.moves.flight import may_fly_at
from rules_py.ccg.moves.personas import require_unique
from rules_py.ccg.table.capacity import size
from rules_py.ccg.table.control import has_presence
from rules_py.ccg.table.text import changes, forbidding
from rules_py.ccg.table.tree import Piece, Place


def deploy(attempt: Attempt) -> None:
    """One card, or a craft with its crew. Any other cards named follow one by one."""
    attempt.require_phase("deploy")
    attempt.require_own(*attempt.pieces)
    for piece, crew in batches(attempt.pieces):
        bring(attempt, piece, crew)
        attempt.settle()


def batches(pieces: list[Piece]) -> list[tuple[Piece, list[Piece]]]:
    """The cards that deploy by themselves, each with those that deploy aboard it in the same action."""
    crew = [piece for piece in pieces if piece.card.has("character")]
    craft = [piece for piece in pieces if piece.card.is_craft]
    if len(craft) == 1 and len(crew) == len(pieces) - 1:
        return [(craft[0], crew)]
    return [(piece, []) for piece in pieces]


def bring(attempt: Attempt, piece: Piece, crew: list[Piece]) -> None:
    """Deploy a card to the action's target, on whatever occasion."""
    target = attempt.target
    place = attempt.table.location_of(target)
    held = [_in_hand(attempt, each) for each in (piece, *crew)]
    if not all(held):
        return
    if place is None:
        attempt.refuse("ccg.place.at:off_table", card=target)
        return
    if piece.card.is_gear:
        _require_card_terms(attempt, piece, place, [])
        arm(attempt, piece, target)
        return
    for index, each in enumerate(group := [piece, *crew]):
        _require_card_terms(attempt, each, place, group[:index])
        attempt.note("ccg.deploy.cost:printed", card=each, cost=each.card.deploy)
        arrived = each._replace(on=target.id if each is piece else piece.id)
        attempt.cost += attempt.price(each, each.card.deploy, changes(attempt.table, "deploy", place, arrived))
    slot = attempt.action.slot if isinstance(target, Place) else None
    pilots = [each for each in crew if attempt.seat(each, piece, slot) in ("pilot", "driver")]
    if not piece.card.has("creature"):
        _require_welcome(attempt, piece, pilots, place)
        moving.require_unshielded(attempt, piece, place)
    if isinstance(target, Piece):
        attempt.seat(piece, target, attempt.action.slot)
    else:
        _require_fitting(attempt, piece, len(pilots), place)
        attempt.put(piece, place)


def lacks_pilots(piece: Piece, place: Place, pilots: int = 0) -> bool:
    """Whether a craft needs more pilots to deploy at this location."""
    return (
        piece.card.is_craft and not place.card.has("site") and piece.card.permanent_pilots + pilots < size(piece.card)
    )


def _in_hand(attempt: Attempt, piece: Piece) -> bool:
    held = attempt.require(piece.on is None and piece.pile == "hand", "ccg.deploy.where:not_in_hand", card=piece)
    card = piece.card
    key = "ccg.deploy.where:interrupt" if card.has("interrupt") else "ccg.deploy.where:unplayed"
    return attempt.require(card.fights or card.is_gear or card.has("creature"), key, card=piece) and held


def _require_card_terms(attempt: Attempt, piece: Piece, place: Place, company: list[Piece]) -> None:
    for line in forbidding(attempt.table, "deploy", piece, place):
        attempt.refuse("ccg.turn.text:no_deploy", card=piece, place=place, text=line)
    require_unique(attempt, piece, [*(each for each in attempt.table.pieces if each.on), *company])


def _require_welcome(attempt: Attempt, piece: Piece, pilots: list[Piece], place: Place) -> None:
    """A Force icon of one's own, or presence; a spy needs neither."""
    table, side = attempt.table, piece.card.side
    spies = [each for each in (piece, *pilots) if each.card.has("spy")]
    spies += table.undercover(place, side)
    if place.card.icons(side):
        attempt.note("ccg.deploy.icons:icon", side=word(side), place=place)
    elif has_presence(table, side, place):
        attempt.note("ccg.deploy.icons:presence", side=word(side), place=place)
    elif spies:
        attempt.note("ccg.deploy.spy:opens", card=spies[0], place=place)
    else:
        attempt.refuse("ccg.deploy.icons:neither", side=word(side), place=place)


def _require_fitting(attempt: Attempt, piece: Piece, pilots: int, place: Place) -> None:
    card = piece.card
    moving.require_access(attempt, piece, place)
    attempt.cite_rule(piece, Rule.LIKE_STARFIGHTER)
    if not place.card.has("site"):
        if attempt.require(may_fly_at(piece, place), "ccg.deploy.where:adrift", card=piece, place=place):
            attempt.require(not lacks_pilots(piece, place, pilots), "ccg.deploy.where:empty", card=piece, place=place)
    elif card.is_nimble:
        attempt.require(place.card.has("docking_bay"), "ccg.deploy.where:starfighter", card=piece, place=place)
    else:
        attempt.require(not card.has("starship"), "ccg.deploy.where:capital", card=piece)
