"""What a sentence says of a card: its figures, its immunity, its deployment and its reacts.

A predicate is read as if of the card that has the text. `statements` gives it any other subject.
"""

from __future__ import annotations

from rules_py.ccg.effects.conditions import ALWAYS, DEFENDING, REACTING, Beside, Condition
from rules_py.ccg.effects.filters import ABOARD, ANY, HERE, PRESENT, PRESENT_WITH, SELF, Filter
from rules_py.ccg.effects.kinds import WHOLLY, Allow, Change, Forbid, Immune, Stat
from rules_py.ccg.effects.terms import FREE
from rules_py.pool.sources.ccg_text.grammar import Voice, fixed, rule
from rules_py.pool.sources.ccg_text.readings import Reading, given

SIGNED = r"([+-]\d+)"
_STAT = "power|forfeit|maneuver|armor|hyperspeed|landspeed|defense value|deploy"
_FREE = "(?:for )?free"


@rule("stats", f"((?:{_STAT})(?:(?:,? and|,) (?:{_STAT}))*)")
def _stats(_: Voice, words: str) -> tuple[str, ...]:
    return tuple(stat.replace(" ", "_") for stat in _STAT.split("|") if stat in words)


@rule("change", "{stats} " + SIGNED)
def _change(_: Voice, stats: tuple[Stat, ...], by: str) -> Reading:
    return tuple(Change(stat, int(by)) for stat in stats)


@rule("counted", "{cards} (here|present|on table|aboard|present with (?:him|her))")
def _counted(voice: Voice, cards: Filter, where: str) -> tuple[Filter, Condition] | None:
    relation = {"here": HERE, "present": PRESENT, "on table": ANY, "aboard": ABOARD}.get(where, PRESENT_WITH)
    return (cards & relation, ALWAYS) if voice.is_craft or relation != ABOARD else None


@rule("counted", "{subject}")
def _counted_at(_: Voice, subject: tuple[Filter, Condition]) -> tuple[Filter, Condition] | None:
    return subject if HERE in subject[0].conjuncts else None


@rule("predicate", "{change}")
def _changed(_: Voice, reading: Reading) -> Reading:
    return reading


@rule("predicate", "{change} for each (?:of )?{counted}")
def _per_card(_: Voice, changes: tuple[Change, ...], counted: tuple[Filter, Condition]) -> Reading | None:
    return given(tuple(each._replace(per=(counted[0],)) for each in changes), counted[1])


@rule("immunity", r"(?:immune|(?:diplomatic )?immunity) to attrition(?: < (\d+))?")
def _immune(_: Voice, below: str | None) -> Reading:
    return (Immune(int(below) if below else WHOLLY),)


@rule("predicate", "{immunity}")
def _is_immune(_: Voice, reading: Reading) -> Reading:
    return reading


@rule("deployment", f"deploys? (?:{SIGNED}|{_FREE})")
def _deploys(_: Voice, by: str | None) -> Reading:
    return (Change("deploy", int(by) if by else FREE),)


@rule("predicate", "{deployment}")
def _deploys_anywhere(_: Voice, reading: Reading) -> Reading:
    return reading


@rule("predicate", "{deployment} {goal}")
def _deploys_to(_: Voice, reading: Reading, goal: Condition) -> Reading | None:
    return given(reading, goal)


@rule("predicate", r"(?:deploys? only|must deploy) {goal}(?:,? but may move elsewhere)?", "deploys? only {condition}")
def _deploys_only(_: Voice, goal: Condition) -> Reading | None:
    return given((Forbid("deploy"),), ~goal)


@rule("predicate", "(?:may not|cannot) (?:deploy|be deployed) {goal}")
def _never_deploys(_: Voice, goal: Condition) -> Reading | None:
    return given((Forbid("deploy"),), goal)


fixed(
    "predicate",
    {
        f"moves? {_FREE}": (Change("move", FREE),),
        "(?:cannot|may not) move": (Forbid("move"),),
        "may move (?:away from a battle(?: at (?:the )?same site)? as a react|as a react (?:away )?from a battle)": (
            Allow("react_away"),
        ),
        "may initiate battles?,? and be battled": (Allow("battle"),),
        "may force drain, initiate battles?,? and be battled": (Allow("drain"), Allow("battle")),
        "may force drain": (Allow("drain"),),
    },
)
fixed(
    "react",
    {
        "may move as a react": (Allow("react"),),
        "may deploy as a react": (Allow("deploy_react"),),
        "may deploy or move as a react": (Allow("deploy_react"), Allow("react")),
        rf"may move (?:{_FREE} as a react|as a react (?:{_FREE}|\({_FREE}\)))": (
            Allow("react"),
            Change("move", FREE, when=REACTING),
        ),
    },
)


@rule("react", rf"may deploy (?:(?:(-\d)|{_FREE}) as a react|as a react (?:{_FREE}|\({_FREE}\)))")
def _deploys_cheaper(_: Voice, by: str | None) -> Reading:
    return Allow("deploy_react"), Change("deploy", int(by) if by else FREE, when=REACTING)


@rule("predicate", r"{react}(?: only to a battle or (?:a )?force drain \(if within range\))?")
def _reacts(_: Voice, reading: Reading) -> Reading:
    return reading


@rule("predicate", "{react} (?:only )?{goal}")
def _reacts_to(_: Voice, reading: Reading, goal: Condition) -> Reading | None:
    """Where it may react to says nothing about what that costs."""
    return tuple(each._replace(when=goal) if isinstance(each, Allow) else each for each in reading)


@rule("predicate", "{react} to a battle where you have {any_of}")
def _reacts_to_help(voice: Voice, reading: Reading, cards: Filter) -> Reading | None:
    return _reacts_to(voice, reading, DEFENDING & Beside(cards & voice.you & ~SELF))
