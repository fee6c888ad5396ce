"""What a side brings to a battle: its power, and the ability that counts towards a battle destiny."""

from __future__ import annotations

from collections.abc import Iterator

from rules_py.ccg.effects.terms import Side, word
from rules_py.ccg.table.control import Total, has_control, tallied, total_ability
from rules_py.ccg.table.craft import is_piloted
from rules_py.ccg.table.position import is_shielded
from rules_py.ccg.table.state import Table, side_named
from rules_py.ccg.table.text import Texts
from rules_py.ccg.table.tree import Piece, Place
from rules_py.ruling import Phrase, Step

BATTLE_DESTINY_ABILITY = 4


def power(table: Table, side: Side, location: str) -> Total:
    """A side's total power in a battle at a location, before battle destiny.

    >>> from rules_py.ccg import lay_out
    >>> scene = lay_out("Mos Eisley").put("Rogue 1", at="Mos Eisley").put("Luke Skywalker", aboard="Rogue 1")
    >>> power(scene, "light", "Mos Eisley").total
    6
    """
    side, place = side_named(side), table.place(location)
    texts, present = Texts(table, place, "power"), _present(table, side, place)
    shares = [_share(table, piece, piece.id in present, texts) for piece in table.active(place, side)]
    bonuses = [*_pair_bonuses(table, side, place, list(present.values())), *_fleet_bonuses(table, side, place)]
    total = sum(amount for amount, _ in shares) + sum(amount for amount, _ in bonuses)
    steps = (*tallied(step for _, steps in shares for step in steps), *(step for _, step in bonuses))
    return Total(
        total=total,
        verdict=Phrase("ccg.battle.total_power", side=word(side), place=table.name(place.id), total=total),
        steps=steps or (Step("ccg.presence.ability:nobody", side=word(side)),),
        table=table,
        focus=(place.id,),
    )


def battle_destiny_ability(table: Table, side: Side, location: str) -> Total:
    """The ability that counts towards drawing a battle destiny: cards present, and acting pilots and drivers.

    >>> from rules_py.ccg import lay_out
    >>> scene = lay_out("Docking Bay 94").put("X-wing", at="Docking Bay 94").put("Han Solo", at="Docking Bay 94")
    >>> battle_destiny_ability(scene, "light", "Docking Bay 94").total
    3
    """
    side, place = side_named(side), table.place(location)
    present = _present(table, side, place)
    able = [(piece, _counts(table, piece, present)) for piece in table.active(place, side) if piece.card.ability]
    total = total_ability(piece for piece, counts in able if counts)
    steps = tallied(
        Step(
            "ccg.battle.destiny:counts" if counts else "ccg.battle.destiny:idle",
            card=piece.card.name,
            ability=piece.card.ability,
        )
        for piece, counts in able
    )
    key = "ccg.battle.destiny:enough" if total >= BATTLE_DESTINY_ABILITY else "ccg.battle.destiny:short"
    return Total(
        total=total,
        verdict=Phrase("ccg.battle.destiny_ability", side=word(side), place=table.name(place.id), total=total),
        steps=(*steps, Step(key, side=word(side), total=total, needed=BATTLE_DESTINY_ABILITY)),
        table=table,
        focus=(place.id,),
    )


def _present(table: Table, side: Side, place: Place) -> dict[str, Piece]:
    """The side's cards in the open. Those inside a craft in a cargo hold add nothing, whatever carries it."""
    found = list(table.on(place.id))
    for piece in found:
        if not piece.card.has("enclosed") and piece.slot != "cargo":
            found += table.on(piece.id)
    return {piece.id: piece for piece in found if piece.card.side == side and table.is_active(piece)}


def _counts(table: Table, piece: Piece, present: dict[str, Piece]) -> bool:
    if piece.id in present:
        return not piece.card.is_craft or is_piloted(table, piece)
    craft = present.get(piece.on or "")
    return piece.slot in ("pilot", "driver") and craft is not None and is_piloted(table, craft)


def _share(table: Table, piece: Piece, present: bool, texts: Texts) -> tuple[int, list[Step]]:
    card = piece.card
    if card.has("creature"):
        return 0, [Step("ccg.battle.power:creature", card=card.name)]
    if not present:
        return 0, [Step("ccg.battle.power:inside", card=card.name)]
    if card.is_craft and not is_piloted(table, piece):
        return 0, [Step("ccg.craft.piloted:powerless", card=card.name)]
    changes = texts.on(piece)
    total = card.power + sum(change.amount for change in changes)
    steps = [Step("ccg.battle.power:own", card=card.name, power=card.power)]
    for change in changes:
        key = "ccg.battle.power:pilot" if change.piloting else "ccg.battle.power:text"
        steps.append(Step(key, card=card.name, source=change.source, bonus=change.amount))
    if total < 0:
        steps.append(Step("ccg.battle.power:floor", card=card.name))
    return max(0, total), steps


def _pair_bonuses(table: Table, side: Side, place: Place, present: list[Piece]) -> Iterator[tuple[int, Step]]:
    texts = {piece.card.name: piece.card.pair_bonus for piece in table.active(place, side) if piece.card.pair_bonus}
    for name, (first, second, bonus) in texts.items():
        pairs = min(sum(piece.card.has(trait) for piece in present) for trait in (first, second))
        if pairs and place.card.has("site"):
            yield pairs * bonus, Step("ccg.battle.power:pairs", source=name, count=pairs, bonus=pairs * bonus)


def _fleet_bonuses(table: Table, side: Side, place: Place) -> Iterator[tuple[int, Step]]:
    for system in table.places.values():
        if system.card.fleet_bonus and system.planet == place.planet and place.card.has("site"):
            ships = sum(piece.card.has("starship") for piece in table.active(system, side))
            if not ships or not has_control(table, side, system):
                continue
            if is_shielded(table, side, place):
                yield 0, Step("ccg.place.shield:power")
            else:
                bonus = ships * system.card.fleet_bonus
                yield bonus, Step("ccg.battle.power:fleet", source=table.name(system.id), count=ships, bonus=bonus)
