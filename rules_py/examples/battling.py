"""The scenes of the CCG's reference: personas, Force generation, weapons and a battle's segments."""

from __future__ import annotations

from dataclasses import replace
from fractions import Fraction

from rules_py.ccg import Action, Outcome, Table, Total, apply, card, defense_value, lay_out
from rules_py.ccg.effects.kinds import NO_TEXT
from rules_py.examples.controls import Choice, Number, Toggle, example

_SITE = "Docking Bay 94"
#: By id, since the whole pool has other cards of such titles.
_WEAPONS = {"Blaster": "1_152", "Obi-Wan's Lightsaber": "1_157"}
_LUKE, _VADER, _TROOPER, _SABER = "Luke Skywalker", "Darth Vader", "Stormtrooper", "Vader's Lightsaber"


def _scene(*cards: str) -> Table:
    table = lay_out(_SITE)
    for each in cards:
        table = table.put(each, at=_SITE)
    return table


def _after(table: Table, *actions: Action) -> Table:
    for action in actions:
        table = apply(table, action).table
    return table


def _battle(table: Table) -> Table:
    return _after(table.during("dark", "battle"), Action("initiate_battle", location=_SITE))


@example(master=Toggle(), amount=Number(0, 4))
def activate_some(master: bool = True, amount: int = 3) -> Outcome:
    """A Jedi Master adds to what Light may activate, and Light may take less.

    >>> activate_some().legal, activate_some(master=False).legal, activate_some(amount=1).table.left_to_activate
    (True, False, 2)
    """
    jedi = card("Obi-Wan Kenobi")
    jedi = replace(jedi, title="Yoda", id="", traits=jedi.traits | {"jedi_master"}, text=NO_TEXT, personas=frozenset())
    table = _scene().put(jedi, at=_SITE) if master else _scene()
    return apply(table.during("light", "activate").with_force(light=0, dark=0), Action("activate", amount=amount))


@example(how=Choice(("deploy", "replace")), power=Number(1, 6))
def second_luke(how: str = "deploy", power: int = 4) -> Outcome:
    """Another version of Luke cannot join the first, but may replace him if it is no weaker.

    >>> second_luke().legal, second_luke("replace").legal, second_luke("replace", power=2).legal
    (False, True, False)
    """
    other = replace(card(_LUKE), title="Commander Luke Skywalker", id="", power=power, text=NO_TEXT)
    table = _scene(_LUKE).put(other).during("light", "deploy")
    if how == "deploy":
        return apply(table, Action("deploy", other.title, to=_SITE))
    return apply(table, Action("replace_persona", other.title, to=_LUKE))


@example(weapon=Choice(tuple(_WEAPONS)), bearer=Choice(("Han Solo", "C-3PO", "Obi-Wan Kenobi")))
def arm_someone(weapon: str = "Blaster", bearer: str = "Han Solo") -> Outcome:
    """A blaster goes on any warrior, and this lightsaber on its owner alone.

    >>> arm_someone().cost, arm_someone(bearer="C-3PO").legal, arm_someone("Obi-Wan's Lightsaber").legal
    (1, False, False)
    """
    return apply(
        _scene(bearer).put(_WEAPONS.get(weapon, weapon)).during("light", "deploy"), Action("deploy", weapon, to=bearer)
    )


@example(apart=Toggle())
def hand_over(apart: bool = False) -> Outcome:
    """Han passes his rifle to Leia for its deploy cost, if she is present with him.

    >>> hand_over().cost, hand_over(apart=True).legal
    (2, False)
    """
    table = lay_out(_SITE, "Mos Eisley").put("Han Solo", at=_SITE).put("1_153", aboard="Han Solo")
    table = table.put("Leia Organa", at="Mos Eisley" if apart else _SITE).during("light", "deploy")
    return apply(table, Action("transfer", "Blaster Rifle", to="Leia Organa"))


@example(target=Choice(("Rebel Trooper", _LUKE)), destiny=Number(0, 7))
def take_a_shot(target: str = "Rebel Trooper", destiny: int = 2) -> Outcome:
    """A shot hits when its destiny is above the target's defense value.

    >>> take_a_shot().hit, take_a_shot(destiny=1).hit, take_a_shot(_LUKE, 4).hit, take_a_shot(_LUKE, 5).hit
    (True, False, False, True)
    """
    table = _battle(_scene(_TROOPER, "Rebel Trooper", _LUKE).put("Imperial Blaster", aboard=_TROOPER))
    return apply(table, Action("fire", "Imperial Blaster", to=target, destiny=destiny))


@example(target=Choice(("Han Solo", "C-3PO", "Rebel Snowspeeder", "Rogue 1")))
def how_hard_to_hit(target: str = "Han Solo") -> Total:
    """A character's defense value is its ability, and a craft with nobody at the controls has no maneuver.

    >>> [how_hard_to_hit(each).total for each in ("Han Solo", "C-3PO", "Rogue 1")]
    [3, 0, 0]
    """
    return defense_value(_scene(target), target)


@example(destiny=Number(0, 7))
def hit_and_winning(destiny: int = 5) -> Outcome:
    """Luke wins the battle, but must be forfeited if the trooper hit him.

    >>> hit_and_winning().winner, hit_and_winning().table.losses["light"].hit
    ('light', frozenset({'Luke Skywalker'}))
    >>> "light" in hit_and_winning(4).table.losses
    False
    """
    table = _battle(_scene(_TROOPER, _LUKE).put("Imperial Blaster", aboard=_TROOPER))
    return apply(_after(table, Action("fire", "Imperial Blaster", to=_LUKE, destiny=destiny)), Action("resolve_battle"))


@example(drawn=Toggle())
def too_late_to_fire(drawn: bool = False) -> Outcome:
    """Once a battle destiny is drawn, no weapon fires.

    >>> too_late_to_fire().legal, too_late_to_fire(drawn=True).legal
    (True, False)
    """
    table = _battle(_scene(_VADER, _LUKE).put(_SABER, aboard=_VADER))
    if drawn:
        table = _after(table, Action("draw_destiny", side="dark", destiny=3))
    return apply(table, Action("fire", _SABER, to=_LUKE, destiny=(3, 2)))


@example(interrupt=Toggle(), first=Number(0, 7), second=Number(0, 7))
def leia_stands_alone(interrupt: bool = True, first: int = 2, second: int = 3) -> Outcome:
    """Leia has too little ability for a battle destiny, but an Interrupt gives her two.

    >>> leia_stands_alone().total_power["light"], leia_stands_alone(interrupt=False).legal
    (8, False)
    """
    table = _battle(_scene(_VADER, "Leia Organa").put("Warrior's Courage"))
    if interrupt:
        table = _after(table, Action("add_destiny", using="Warrior's Courage"))
    return apply(table, Action("resolve_battle", destiny={"light": (first, second)}))


@example(half=Toggle())
def half_a_point(half: bool = True) -> Outcome:
    """Half a point of destiny turns a tie into a win.

    >>> half_a_point().winner, half_a_point(half=False).winner
    ('light', None)
    """
    destiny = 3 + Fraction(half, 2)
    return apply(_battle(_scene(_VADER, _LUKE)), Action("resolve_battle", destiny={"light": destiny}))


@example(swing=Toggle())
def worth_nothing(swing: bool = True) -> Outcome:
    """Han's forfeit would meet the battle damage, unless a lightsaber has hit him.

    >>> worth_nothing().table.losses["light"].damage, worth_nothing(swing=False).table.losses
    (3, {})
    """
    table = _battle(_scene(_VADER, "Han Solo").put(_SABER, aboard=_VADER))
    if swing:
        table = _after(table, Action("fire", _SABER, to="Han Solo", destiny=(2, 2)))
    return apply(_after(table, Action("resolve_battle")), Action("forfeit", "Han Solo"))
