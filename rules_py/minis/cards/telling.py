"""Saying what a figure's abilities do, and finding the one that a caller names."""

from __future__ import annotations

from typing import Any

from rules_py.minis.abilities.printed import ability, names_with
from rules_py.minis.cards.figures import Figure
from rules_py.minis.cards.in_force import Effects, effects_of
from rules_py.minis.effects.conditions import ALWAYS, Condition
from rules_py.minis.effects.kinds import Add, On, Use
from rules_py.minis.effects.rows import Held, Power
from rules_py.minis.effects.wording import because, bonus, sentence
from rules_py.names import quoted
from rules_py.ruling import InputError, Phrase, Step


def accounts(figure: Effects, rule: str, *words: object) -> list[Step]:
    """What each of its abilities that has one of these terms, or kinds of effect, does here; or why it does nothing.

    >>> from rules_py.minis import figure
    >>> from rules_py.minis.effects.terms import Stat
    >>> print(*accounts(effects_of(figure("Dengar"), other=figure("Han Solo")), "minis.ability.attack", Stat.ATTACK))
    Bounty Hunter: the figure gains +4 Attack, because the target is Unique.
    """
    if not (found := figure.about(*words)):
        return []
    groups: dict[tuple[str, Condition], list[Held[Any]]] = {}
    for each in dict.fromkeys(found):
        groups.setdefault((each.name, each.effect.when), []).append(each)
    return [_account(figure, rule, group) for group in groups.values()]


def _account(figure: Effects, rule: str, group: list[Held[Any]]) -> Step:
    label, when = group[0].label, group[0].effect.when
    if group[0].commanded:
        return described(group[0])
    if group[0].via:
        label = Phrase("minis.ability.via", name=label, via=group[0].via)
    elif any(each in figure.figure.company.auras for each in group):
        label = Phrase("minis.ability.nearby", name=label)
    elif not figure.figure.has(group[0].name) and not any(each in figure.figure.borne for each in group):
        label = Phrase("minis.ability.granted", name=label)
    if not figure.holds(when):
        return Step(f"{rule}:idle", ability=label, when=when.clause)
    effect = sentence([each.effect.unconditional for each in group])
    if counted := [each.effect for each in group if isinstance(each.effect, Add) and each.effect.per]:
        effect = Phrase("minis.effect.in_all", effect=effect, total=bonus(counted[0].stat, figure.amount(counted[0])))
    if when != ALWAYS:
        effect = because(effect, figure.deciding(when))
    return Step(f"{rule}:effect", ability=label, effect=effect)


def occasion_of(figure: Figure, name: str, kind: type) -> Held[On | Use] | None:
    """The use or the event by which one of a figure's abilities has an effect of some kind.

    It is `None` if the figure lacks the ability. One that does no such thing raises `InputError`.
    """
    if ability(name).name not in names_with(kind):
        raise InputError("ability", Phrase("input.choice", value=quoted(name), options=names_with(kind)))
    occasions = (each for each in effects_of(figure).named(name) if isinstance(each.effect, On | Use))
    return next((each for each in occasions if isinstance(each.effect.effect, kind)), None)


def result(occasion: Held[On | Use]) -> Held[Any]:
    """What a use or an event leads to."""
    return Held(occasion.effect.effect, *occasion[1:])


def described(held: Held[Any]) -> Step:
    """All that the ability does which an effect belongs to."""
    effects = [each.numbered(held.amount) for each in held.row.effects]
    if held.commanded:
        return Step("minis.commander.effects:applies", commander=held.label, effect=sentence(effects))
    key = "minis.force.powers:effect" if isinstance(held.row, Power) else "minis.ability.special:effect"
    return Step(key, ability=held.label, effect=sentence(effects))


def lacking(figure: Figure, name: str) -> Step:
    """That a figure does not have an ability, or has it with a number that we have no rule for."""
    key = "minis.ability.special:other_version" if figure.has(ability(name).name) else "minis.ability.special:lacks"
    return Step(key, name=figure.label, ability=ability(name).name)
