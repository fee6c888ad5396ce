"""A card's forfeit value and defense value, as they stand."""

from __future__ import annotations

from rules_py.ccg.effects.kinds import CardStat
from rules_py.ccg.effects.terms import Number, whole
from rules_py.ccg.table.control import Total
from rules_py.ccg.table.craft import is_piloted
from rules_py.ccg.table.state import Table
from rules_py.ccg.table.text import changes
from rules_py.ccg.table.tree import Piece
from rules_py.ruling import Step

UNPILOTED_ARMOR = 2


def forfeit_value(table: Table, card: str) -> Total:
    """What forfeiting a card would pay: its printed value, as text changes it or a weapon has reset it.

    >>> from rules_py.ccg import lay_out
    >>> forfeit_value(lay_out("Cantina").put("Han Solo", at="Cantina"), "Han Solo").total
    6
    """
    piece, battle = table.piece(card), table.battle_at_hand
    steps = [table.step("ccg.battle.forfeit:printed", card=piece, value=piece.card.forfeit)]
    if battle and piece.id in battle.worthless:
        steps.append(table.step("ccg.battle.forfeit:reset", card=piece))
        return _ruling(table, piece, "ccg.battle.forfeit_value", 0, steps)
    in_battle = table.changed(battle=battle) if table.fought else table
    value = _changed(in_battle, piece, "forfeit", piece.card.forfeit, "ccg.battle.forfeit:text", steps)
    return _ruling(table, piece, "ccg.battle.forfeit_value", value, steps)


def defense_value(table: Table, card: str) -> Total:
    """The number that a weapon must beat: the highest of a card's own ability, its armor and its maneuver.

    >>> from rules_py.ccg import lay_out
    >>> scene = lay_out("Hoth").put("Red 5", at="Hoth")
    >>> defense_value(scene, "Red 5").total, defense_value(scene.put("Han Solo", aboard="Red 5"), "Red 5").total
    (0, 4)
    """
    piece = table.piece(card)
    printed, steps = piece.card, list[Step]()
    if printed.is_craft and piece.on and not is_piloted(table, piece):
        base: Number = 0 if printed.armor is None else UNPILOTED_ARMOR
        steps.append(table.step("ccg.weapon.defense:unpiloted", card=piece, armor=UNPILOTED_ARMOR))
    else:
        own = printed.ability if printed.has("character") or printed.has("mount") else 0
        figures: dict[CardStat, int | None] = {"armor": printed.armor, "maneuver": printed.maneuver}
        others = [
            _changed(table, piece, stat, figure, "ccg.weapon.defense:text", steps)
            for stat, figure in figures.items()
            if figure is not None
        ]
        base = max([own, *others, printed.defense_value or 0])
        steps.append(table.step("ccg.weapon.defense:highest", card=piece, value=base))
    value = _changed(table, piece, "defense_value", base, "ccg.weapon.defense:text", steps)
    return _ruling(table, piece, "ccg.weapon.defense_value", value, steps)


def _changed(table: Table, piece: Piece, stat: CardStat, base: Number, key: str, steps: list[Step]) -> Number:
    """A figure after game text. Each change adds a step."""
    place = table.location_of(piece)
    found = changes(table, stat, place, piece) if place else []
    steps += [table.step(key, card=piece, change=change.amount, text=change.line) for change in found]
    return max(0, base + sum(change.amount for change in found))


def _ruling(table: Table, piece: Piece, key: str, value: Number, steps: list[Step]) -> Total:
    verdict = table.phrase(key, card=piece, value=value)
    return Total(total=whole(value), verdict=verdict, steps=tuple(steps), table=table, focus=(piece.id,))
