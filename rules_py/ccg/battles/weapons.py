"""A battle's weapons segment: firing, and claiming more battle destinies."""

from __future__ import annotations

from rules_py.ccg.actions.attempt import Attempt
from rules_py.ccg.actions.using import use_text, use_weapon
from rules_py.ccg.effects.kinds import AddDestiny, Use, Weapon
from rules_py.ccg.effects.terms import Number, opponent, whole, word
from rules_py.ccg.table.gear import user_of
from rules_py.ccg.table.position import present_place
from rules_py.ccg.table.state import Battle, Claim, Table, side_named
from rules_py.ccg.table.text import changes
from rules_py.ccg.table.tree import Line, Piece, Place
from rules_py.ccg.table.values import defense_value
from rules_py.ccg.table.viewpoint import Viewpoint
from rules_py.ruling import InputError, Phrase


def fire(attempt: Attempt) -> None:
    """Fire a weapon at a card in the battle, with the destinies that were drawn for it."""
    table, weapon, target = attempt.table, attempt.pieces[0], attempt.target
    attempt.side = weapon.card.side
    attempt.require(len(attempt.pieces) == 1, "ccg.weapon.fire:one")
    battle = _weapons_segment(attempt)
    if not attempt.require(weapon.card.effects(Weapon), "ccg.weapon.fire:unread", card=weapon) or not battle:
        return
    place = table.places[battle.location]
    fighters = table.participants(place)
    attempt.require(user_of(table, weapon) in fighters, "ccg.weapon.fire:outside", card=weapon)
    attempt.require(weapon.id not in battle.fired, "ccg.weapon.fire:again", card=weapon)
    use_weapon(attempt, weapon)
    if not isinstance(target, Piece) or target not in fighters or target.card.side == weapon.card.side:
        attempt.refuse("ccg.weapon.fire:target", card=target)
        return
    together = present_place(table, weapon) == present_place(table, target)
    attempt.require(together, "ccg.weapon.fire:sheltered", card=weapon, target=target)
    if line := shot_at(table, weapon, target):
        _shoot(attempt, line, target, place, battle._replace(fired=battle.fired | {weapon.id}))
        return
    for shot in weapon.card.effects(Weapon):
        attempt.refuse("ccg.weapon.fire:unfit", card=weapon, target=target, text=Line(weapon, shot))


def shot_at(table: Table, weapon: Piece, target: Piece) -> Line[Weapon] | None:
    """The first line of a weapon's text that lets it target this card."""
    view = Viewpoint.of(table, weapon, target)
    return next((Line(weapon, shot) for shot in weapon.card.effects(Weapon) if view.means(shot.at, target)), None)


def add_destiny(attempt: Attempt) -> None:
    """Claim more battle destinies: by a card's text, or on the player's word for a card that is not on this table."""
    action = attempt.action
    if action.using:
        use_text(attempt, AddDestiny, "ccg.battle.draws", _by_text, _most_draws)
        return
    if not action.side or not action.amount:
        missing = "amount" if action.side else "side"
        raise InputError(missing, Phrase("input.missing", name=missing))
    if battle := _weapons_segment(attempt):
        _claim(attempt, battle, Claim(side_named(action.side), action.amount))


def _weapons_segment(attempt: Attempt) -> Battle | None:
    """The open battle, which is past its reacts from now on."""
    battle = attempt.table.battle
    if battle is None:
        attempt.refuse("ccg.battle.start:none_open")
        return None
    attempt.require(battle.segment != "power", "ccg.battle.segments:power")
    return battle._replace(segment="weapons")


def _shoot(attempt: Attempt, line: Line[Weapon], target: Piece, place: Place, battle: Battle) -> None:
    shot, drawn = line.effect, attempt.action.draws()
    if not drawn and not attempt.faults:
        raise InputError("destiny", Phrase("input.missing", name="destiny"))
    attempt.require(len(drawn) <= shot.draws, "ccg.weapon.fire:too_many", card=line.source, most=shot.draws)
    attempt.note("ccg.weapon.fire:shot", card=line.source, target=target, text=line)
    attempt.cost += shot.cost if isinstance(shot.cost, int) else 0
    attempt.note("ccg.weapon.fire:drawn", numbers=drawn)
    if len(drawn) < shot.draws:
        attempt.note("ccg.battle.draws:ran_out", drawn=len(drawn), most=shot.draws)
    each = attempt.add_up("ccg.weapon.fire:text", changes(attempt.table, "weapon_destiny", place, attempt.side))
    total: Number = whole(max(0, sum(max(0, number + each) for number in drawn) + shot.bonus))
    defense = defense_value(attempt.table, target.id)
    attempt.notes += defense.reasons
    hit = total > defense.total
    key = "ccg.weapon.hit:hit" if hit else "ccg.weapon.hit:missed"
    attempt.note(key, card=target, total=total, value=defense.total)
    attempt.upshot = attempt.table.phrase("ccg.do.hits" if hit else "ccg.do.misses", card=target)
    attempt.report.update(hit=hit, total_destiny=total, defense_value=defense.total)
    if hit and shot.no_forfeit:
        attempt.note("ccg.battle.forfeit:reset", card=target)
        battle = battle._replace(worthless=battle.worthless | {target.id})
    attempt.change(battle=battle._replace(hit=battle.hit | {target.id}) if hit else battle)


def _most_draws(table: Table, line: Line[Use], terms: AddDestiny) -> int:
    """How many draws a text would add to the open battle."""
    place, side = table.disputed(), line.source.card.side
    if place is None:
        return 0
    view, ours = Viewpoint.of(table, line.source, side), table.active(place, side)
    alone = sum(bool(each.card.has("character") or each.card.ability) for each in ours) == 1
    matched = all(
        any(view.means(cards, each) for each in table.participants(place, whose))
        for cards, whose in ((terms.who, side), (terms.against, opponent(side)))
    )
    met = matched and view.sees(terms.when, place, place)
    return terms.draws if met and (alone or not terms.alone) else 0


def _by_text(attempt: Attempt, line: Line[Use], terms: AddDestiny) -> None:
    if battle := _weapons_segment(attempt):
        card = line.source.card
        attempt.require(_most_draws(attempt.table, line, terms), "ccg.battle.draws:unmet", text=line)
        again = any(claim.side == card.side and claim.title == card.name for claim in battle.claims)
        attempt.require(not again, "ccg.battle.draws:same_title", card=card.name)
        _claim(attempt, battle, Claim(card.side, terms.draws, card.name))


def _claim(attempt: Attempt, battle: Battle, claim: Claim) -> None:
    attempt.note("ccg.battle.draws:claimed", side=word(claim.side), change=claim.draws)
    attempt.report["amount"] = claim.draws
    attempt.change(battle=battle._replace(claims=(*battle.claims, claim)))
