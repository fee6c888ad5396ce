"""The panel for an open drain or battle, and for the losses after one."""

from __future__ import annotations

from rules_py import ccg
from rules_py.calculators.ccg.reading.cards import LARGEST
from rules_py.calculators.field import Field
from rules_py.ccg import Action, Table
from rules_py.ccg.battles.strength import draws_destiny
from rules_py.ccg.effects.terms import SIDES, Side, word
from rules_py.ccg.judge.choices import responders
from rules_py.ccg.table.state import Losses
from rules_py.ccg.table.tree import Place
from rules_py.markup import Content, Markup, tag
from rules_py.widgets.ccg.ccg_table.parts import act_button, heading, side_mark
from rules_py.widgets.kit import Screen


def panel(table: Table, count: int, screen: Screen) -> Content:
    """What the table is waiting for, if anything. `count` is the number of steps so far."""
    say, place = screen.say, table.disputed()
    if table.losses:
        return heading(screen, say("table.losses"), f"losses-{count}"), [
            _debt(table, side, owed, screen) for side, owed in table.losses.items()
        ]
    if place is None:
        return None
    answers = [
        screen.button((side_mark(piece.card.side), table.name(piece.id)), "pick", piece.id, data_responder=piece.id)
        for piece in responders(table)
    ]
    title = heading(screen, say("table.responders" if answers else "table.responders.none"), "dispute")
    sides = _sides(table, place, screen) if table.battle else None
    return title, tag("div", answers, class_="h-row") if answers else None, sides


def destinies(fields: Field) -> dict[str, int]:
    """The battle destinies that were typed. An empty field is no draw, which is not a 0."""
    typed = {side: fields.get(f"destiny-{side}", "") for side in SIDES}
    return {side: entry.integer(0, LARGEST) for side, entry in typed.items() if entry.text(blank=True).strip()}


def _sides(table: Table, place: Place, screen: Screen) -> Markup:
    say, sides = screen.say, []
    for side in SIDES:
        strength = say("table.strength", side=word(side), power=ccg.power(table, side, place.id).total)
        draw = tag("p", say("table.destiny.none"), class_="h-hint")
        if draws_destiny(ccg.battle_destiny_ability(table, side, place.id).total):
            label = say("table.destiny", side=word(side))
            draw = screen.number_input(f"destiny-{side}", label, "", data_passive=True, data_of=place.id)
        sides.append(tag("div", tag("p", side_mark(side), tag("strong", strength)), draw))
    return tag("div", sides, class_="h-ccg__sides")


def _debt(table: Table, side: Side, owed: Losses, screen: Screen) -> Markup:
    say = screen.say
    buttons = [
        act_button(
            screen, say("table.forfeit", card=table.name(each.id), value=each.card.forfeit), Action("forfeit", each.id)
        )
        for each in table.pieces
        if each.id in owed.fighters
    ]
    if owed.damage:
        buttons.append(act_button(screen, say("table.lose_force", amount=owed.damage), Action("lose_force", side=side)))
    words = say("table.owed", side=word(side), attrition=owed.attrition, damage=owed.damage)
    return tag(
        "div", tag("p", side_mark(side), words), tag("div", buttons, class_="h-row"), class_="h-ccg__debt h-stack"
    )
