"""The abilities for which each card says whom they concern, where our source does not."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from rules_py.minis.effects.conditions import ALWAYS, Ally
from rules_py.minis.effects.details import COMMANDER_EFFECT, Detail, Open
from rules_py.minis.effects.facts import near_ally
from rules_py.minis.effects.kinds import Aura, Effect, Set
from rules_py.minis.effects.recruiting import Admit, Discount, Join
from rules_py.minis.effects.terms import Stat

_WHO = "named having faction non_unique followers"
_SYNCHRONIZED = Set(Stat.HELPED, 6)


def _affinity(detail: Detail) -> Iterator[Effect]:
    if detail.joins:
        yield Join(detail.joins)
    if detail.who != ALWAYS:
        yield Admit(detail.who)


def _command(detail: Detail) -> Iterator[Effect]:
    if detail.gains:
        yield Aura(detail.who, *detail.gains, reach=detail.reach, despite=("Droid",) * detail.droids)


ROWS = (
    Open("Affinity", fields="joins named", complete=_affinity),
    Open(
        "Rapport",
        fields="named exactly having faction non_unique followers discount",
        complete=lambda detail: [Discount(detail.who, detail.discount)] if detail.discount else [],
    ),
    Open(
        "Synchronized Fire",
        _SYNCHRONIZED,
        fields="named having",
        complete=lambda detail: [_SYNCHRONIZED.only(Ally(detail.who))] if detail.who != ALWAYS else [],
    ),
    Open(
        "Synergy",
        our_reading=True,
        fields="named attack defense",
        complete=lambda detail: [each.only(near_ally(detail.named)) for each in detail.gains if detail.named],
    ),
)
#: No card prints this among its abilities, so it is not one of the rows.
COMMAND = Open(COMMANDER_EFFECT, fields=f"{_WHO} droids reach attack damage defense grants", complete=_command)
#: By card id, the details that a source gives.
_SOURCED = {
    "cotf-22": Detail("Rapport", named="Clone Trooper", exactly=True, discount=1),  # Clone Commander Cody
    "cotf-31": Detail("Rapport", faction="Republic", non_unique=True, followers=True, discount=1),  # Queen Amidala
    "boh-11": Detail("Rapport", named="AT-ST", discount=10),  # Blizzard Scout 1
}


def sourced_details(id: str, other_factions: Iterable[str]) -> tuple[Detail, ...]:
    """What we know of a card's details, given the other factions in which it is listed."""
    details = [*(Detail("Affinity", joins=each) for each in other_factions), *filter(None, [_SOURCED.get(id)])]
    return tuple(each._replace(sourced=True) for each in details)
