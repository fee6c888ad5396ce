"""The panel for an open drain or battle, and for the losses after one."""

from __future__ import annotations

from math import ceil

from rules_py import ccg
from rules_py.calculators.field import Field
from rules_py.ccg import Action, Table
from rules_py.ccg.actions.action import in_json
from rules_py.ccg.effects.kinds import Weapon
from rules_py.ccg.effects.terms import SIDES, Side, word
from rules_py.ccg.judge.choices import in_battle, responders
from rules_py.ccg.judge.play import is_legal
from rules_py.ccg.table.state import Battle, Losses
from rules_py.ccg.table.tree import Piece, Place
from rules_py.markup import Content, Markup, tag
from rules_py.ruling import Json
from rules_py.widgets.ccg.ccg_table.draws import draw_inputs, typed_draws
from rules_py.widgets.ccg.ccg_table.parts import act_button, heading, part_button, side_mark
from rules_py.widgets.kit import Screen


def panel(table: Table, count: int, screen: Screen) -> Content:
    """What the table is waiting for, if anything. `count` is the number of steps so far."""
    say, place = screen.say, table.disputed()
    if table.losses or table.excused:
        debts = [_debt(table, side, owed, screen) for side, owed in table.losses.items()]
        excused = [
            _excused(table, side, owed, screen) for side, owed in table.excused.items() if side not in table.losses
        ]
        return heading(screen, say("table.losses"), f"losses-{count}") if debts else None, debts, excused
    if place is None:
        return None
    answers = [_picker(table, piece, screen, data_responder=piece.id) for piece in responders(table)]
    key = "table.responders" if answers else "table.responders.none"
    weapons = table.battle and _weapons(table, place, screen)
    if table.battle and not answers and (weapons or table.battle.segment != "start"):
        key = "table.segment.power" if table.battle.segment == "power" else "table.segment.weapons"
    fight = table.battle and (weapons, _sides(table, table.battle, screen))
    return heading(screen, say(key), "dispute"), tag("div", answers, class_="h-row") if answers else None, fight


def destinies(table: Table, fields: Field) -> dict[str, Json]:
    """The battle destinies that were typed, for each side that has any."""
    battle = table.battle
    drawn = {
        side: typed_draws(fields, f"destiny-{side}", _draws(table, battle, side) if battle else 0) for side in SIDES
    }
    return {side: in_json(numbers if numbers[1:] else numbers[0]) for side, numbers in drawn.items() if numbers}


def _draws(table: Table, battle: Battle, side: Side) -> int:
    """How many battle destinies a side has yet to draw."""
    done = any(each.side == side for each in battle.drawn)
    return 0 if done else int(ccg.battle_destinies(table, side, battle.location).total)


def _picker(table: Table, piece: Piece, screen: Screen, **attributes: Json) -> Markup:
    return screen.button((side_mark(piece.card.side), table.name(piece.id)), "pick", piece.id, **attributes)


def _weapons(table: Table, place: Place, screen: Screen) -> Content:
    """The weapons that have a shot."""
    armed = (piece for piece in table.within(place.id) if piece.card.effects(Weapon))
    ready = [
        _picker(table, piece, screen, data_weapon=piece.id)
        for piece in armed
        if any(way.legal and way.action.do == "fire" for ways in ccg.options(table, piece.id).values() for way in ways)
    ]
    return ready and (tag("p", tag("strong", screen.say("table.weapons"))), tag("div", ready, class_="h-row"))


def _sides(table: Table, battle: Battle, screen: Screen) -> Markup:
    say, sides = screen.say, []
    for side in SIDES:
        strength = say("table.strength", side=word(side), power=ccg.power(table, side, battle.location).total)
        draw = tag("p", say("table.destiny.none"), class_="h-hint")
        if count := _draws(table, battle, side):
            label = say("table.destiny", side=word(side))
            draw = draw_inputs(screen, f"destiny-{side}", label, count, data_passive=True, data_of=battle.location)
        elif drawn := [each.total for each in battle.drawn if each.side == side]:
            key = "ccg.do.draws_none" if drawn[0] is None else "ccg.do.draws"
            draw = tag("p", say(key, side=word(side), total=drawn[0] or 0))
        sides.append(tag("div", tag("p", side_mark(side), tag("strong", strength)), draw))
    return tag("div", sides, _claims(table, screen), class_="h-ccg__sides")


def _claims(table: Table, screen: Screen) -> Content:
    """More battle destinies: by the cards that we read, and on the reader's word for any other."""
    say = screen.say
    by_text = [
        act_button(screen, say("table.claim.card", card=table.name(action.using)), action, data_do=action.do)
        for action in in_battle(table)
        if action.using and is_legal(table, action)
    ]
    by_word = [
        act_button(screen, (side_mark(side), say("table.claim.side", side=word(side))), action, data_claim=side)
        for side in SIDES
        if is_legal(table, action := Action("add_destiny", side=side, amount=1))
    ]
    fold = tag("summary", say("table.claim")), tag("div", by_word, class_="h-row")
    return by_text and tag("div", by_text, class_="h-row"), by_word and tag("details", fold, id=f"{screen.id}-claims")


def _debt(table: Table, side: Side, owed: Losses, screen: Screen) -> Markup:
    say, buttons = screen.say, _forfeits(table, owed, screen)
    if amount := ceil(owed.damage):
        losing = Action("lose_force", side=side)
        buttons.append(act_button(screen, say("table.lose_force", amount=amount), losing))
        buttons += [part_button(screen, losing, amount)] if amount > 1 else []
    words = []
    if owed.damage or owed.attrition:
        words.append(say("table.owed", side=word(side), attrition=owed.attrition, damage=owed.damage))
    if owed.hit:
        hit = tuple(table.name(piece.id) for piece in table.pieces if piece.id in owed.hit)
        words.append(say("table.owed.hit", side=word(side), cards=hit))
    return _owing(side, " ".join(words), buttons)


def _excused(table: Table, side: Side, owed: Losses, screen: Screen) -> Markup:
    return _owing(side, screen.say("table.owed.immune", side=word(side)), _forfeits(table, owed, screen))


def _owing(side: Side, words: str, buttons: list[Markup]) -> Markup:
    content = tag("p", side_mark(side), words), tag("div", buttons, class_="h-row")
    return tag("div", content, class_="h-ccg__debt h-stack")


def _forfeits(table: Table, owed: Losses, screen: Screen) -> list[Markup]:
    """The cards that were hit come first."""
    fighters = sorted((each for each in table.pieces if each.id in owed.fighters), key=lambda it: it.id not in owed.hit)
    buttons = []
    for piece in fighters:
        if is_legal(table, action := Action("forfeit", piece.id)):
            value = ccg.forfeit_value(table, piece.id).total
            label = screen.say("table.forfeit", card=table.name(piece.id), value=value)
            buttons.append(act_button(screen, label, action, data_forfeit=piece.id))
    return buttons
