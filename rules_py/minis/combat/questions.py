"""What the two cards cannot tell about an attack, and that could change it: all that a form needs to ask."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules_py.minis.cards.figures import Figure
from rules_py.minis.cards.in_force import Effects, effects_of
from rules_py.minis.effects import facts
from rules_py.minis.effects.blows import Alter, Avoid, Inflict, Reduce
from rules_py.minis.effects.conditions import Attacker, Condition, Fact, Target
from rules_py.minis.effects.kinds import Add, Allow, Effect, Forbid, Lasting, Paid, Set
from rules_py.minis.effects.terms import Act, Count, Stat
from rules_py.ruling import Phrase

_TERMS = (
    Stat.ATTACK,
    Stat.DAMAGE,
    Stat.DEFENSE,
    Stat.COVER,
    Act.MAKE_ATTACK,
    Act.ROLL_TWENTY,
    Act.OVERWHELM,
    Act.DEMOLISH,
)
#: For each fact of the moment, the keyword of `attack` that settles it, and the value that is not the usual one.
_KEYWORDS: dict[Condition, tuple[str, object]] = {
    ~facts.ACTIVATED: ("target_activated", False),
    facts.ADJACENT: ("adjacent", True),
    facts.OPPORTUNITY: ("opportunity", True),
    facts.beyond(facts.NEARBY): ("range", facts.NEARBY + 1),
}
#: The same for the fields of a `Company`.
_COMPANY: dict[Condition, tuple[str, object]] = {
    facts.ALONE: ("allies", 0),
    facts.ESCORTED: ("allies", 1),
    facts.IN_A_SQUAD: ("kin", 3),
    facts.ONE_ON_ONE: ("enemies", 1),
    facts.OUTNUMBERED: ("enemies", 3),
}


class Asked(NamedTuple):
    """One thing to ask, in `words` that can label a tick box, or a number if it has no `value`."""

    path: tuple[str, ...]
    """Where the answer goes in a question, such as `("company", "allies")`. Values for one list add to it."""
    value: object
    """What goes there if the box is ticked."""
    words: Phrase


def asked(
    attacker: Figure, target: Figure, commanders: Sequence[Figure] = (), target_commanders: Sequence[Figure] = ()
) -> tuple[Asked, ...]:
    """What could change an attack between these two, besides cover, helpers, rerolls and the attacker's having moved.

    >>> from rules_py.minis import figure
    >>> for each in asked(figure("Han Solo"), figure("Jawa", abilities=("Squad Cover",))):
    ...     print(each.path, each.value, each.words)
    ('target_activated',) False the target has not yet activated this round
    ('target_company', 'kin') 3 the target has at least 3 allies with the same name within 6 squares
    """
    mine, theirs = effects_of(attacker, commanders), effects_of(target, target_commanders)
    found = [*_about(mine, "company", mine.shoots), *_about(theirs, "target_company", mine.shoots), *_powers(mine)]
    if any(isinstance(each.effect.effect, Avoid | Reduce | Alter) for each in theirs.every(Paid)):
        found.append(Asked(("defences",), None, Phrase("minis.attack.ask.defences")))
    return tuple({(each.path, str(each.value)): each for each in found}.values())


def _about(figure: Effects, company: str, shoots: bool) -> Iterator[Asked]:
    attacks = company == "company"
    who = Attacker if attacks else Target
    for effect in (each.effect for each in figure.about(*_TERMS, Inflict, Avoid, Reduce, Paid)):
        if attacks is _defends(effect):
            continue
        for fact in effect.when.facts():
            fact = (
                facts.ADJACENT if fact in (facts.CUTS, facts.IN_MELEE) else ~fact if fact == facts.ACTIVATED else fact
            )
            if fact in _KEYWORDS and (shoots or fact not in (facts.ADJACENT, facts.beyond(facts.NEARBY))):
                key, value = _KEYWORDS[fact]
                yield Asked((key,), value, (Target if key == "target_activated" else Attacker)(fact).clause)
            elif fact in _COMPANY:
                yield Asked((company, _COMPANY[fact][0]), _COMPANY[fact][1], who(fact).clause)
            elif fact == Fact(facts.near_ally("").key, fact.value):
                yield Asked((company, "partners"), [fact.value], who(fact).clause)
        if isinstance(effect, Add) and effect.per:
            path = (company, effect.per) if effect.per in (Count.GANG, Count.CROWD) else (effect.per,)
            yield Asked(tuple(map(str, path)), None, Phrase(f"minis.attack.ask.{effect.per}"))


def _defends(effect: Effect) -> bool:
    return isinstance(effect, Avoid | Reduce | Paid) or getattr(effect, "stat", None) in (Stat.DEFENSE, Stat.COVER)


def _powers(attacker: Effects) -> Iterator[Asked]:
    """The uses that improve its own attacks."""
    for use in attacker.uses():
        inner = use.effect.effect
        parts = inner.effects if isinstance(inner, Lasting) else (inner,)
        if any(isinstance(each, Add | Set | Allow | Forbid) and set(each.words()) & set(_TERMS) for each in parts):
            yield Asked(("using",), [use.name], Phrase("minis.attack.ask.using", ability=use.name))
