"""A squad, checked with a row and without it."""

from __future__ import annotations

from rules_py.minis import Figure, squad
from rules_py.minis.effects.facts import UNIQUE
from rules_py.minis.effects.kinds import Trait
from rules_py.minis.effects.recruiting import Admit, Conscript, Discount, Join, Reinforce, StandIn
from rules_py.minis.squads.costs import reinforcement_steps
from rules_py.play.demonstrations.casting import Setting
from rules_py.play.demonstrations.cues import Scene
from rules_py.play.demonstrations.needs import ALLY, facts
from rules_py.play.demonstrations.scenes import FACTIONS, favouring
from rules_py.play.demonstrations.subjects import Demonstration, Result, Subject
from rules_py.play.skirmish.game import Entry

_KINDS = (Admit, Conscript, Discount, Join, Reinforce, StandIn)


def is_about_squads(subject: Subject) -> bool:
    """Whether all that it does is done as a squad is built."""
    return [isinstance(each, _KINDS) or each == Trait(UNIQUE) for each in subject.effects] == [True]


def recruited(subject: Subject, count: int | None = None) -> Demonstration:
    """A squad of A, who has the subject, and so many of B, who is whom it concerns."""
    [effect], setting = subject.effects, Setting(Scene((), (), cast={"B": {}}))
    if isinstance(effect, Admit | Join):
        for id, faction in zip("AB", FACTIONS, strict=True):
            setting.change(id, faction=faction)
    if isinstance(effect, Admit | Conscript | Discount | StandIn):
        setting.meet(facts(effect.who, ALLY))
    if isinstance(effect, Conscript):
        setting.change("A", **favouring(effect.faction))
    count = count or (1 if isinstance(effect, StandIn) else 2)

    def checked(card: Figure) -> Result:
        members = [(card, count)] if isinstance(effect, Trait) else [(card, 1), (setting.figures["B"], count)]
        ruling = squad(members)
        extras = reinforcement_steps([card])
        return Result((ruling.verdict, *extras), (Entry(ruling.verdict, "", steps=ruling.steps),))

    plain = setting.figures["A"]
    cast = {"A": subject.given(plain)} | ({} if isinstance(effect, Trait) else {"B": setting.figures["B"]})
    return Demonstration("A", cast, {"count": count}, checked(cast["A"]), checked(plain))
