"""Text that a card can be given by a trait, and the traits that stand for a name."""

from __future__ import annotations

from rules_py.ccg.effects.filters import ADJACENT, HERE, YOURS
from rules_py.ccg.effects.kinds import Allow, Effect, Forbid, Rule
from rules_py.ccg.texts import stock

TEXT_TRAITS: dict[str, Effect] = {
    "reacts": Allow("react"),
    "reacts_away": Allow("react_away"),
    "deploys_as_react": Allow("deploy_react"),
    "calls_reacts": Allow("deploy_react", on=YOURS & (HERE | ADJACENT)),
    "may_drain": Allow("drain"),
    "may_battle": Allow("battle"),
    "cannot_move": Forbid("move"),
    "ship_docking": Rule.SHIP_DOCKING,
    "like_starfighter": Rule.LIKE_STARFIGHTER,
    "driverless": Rule.DRIVERLESS,
    "generators": Rule.ENERGY_SHIELD,
    "trench": Rule.ATTACK_RUNS,
    "relocates": stock.TRANSPORT,
    "evacuates": stock.EVACUATE,
    "sends_away": stock.SEND_AWAY,
}
NAMES = {each.trait: each for each in (stock.HAN, stock.LUKE, stock.RED_5, stock.GENERATORS, stock.HOTH)}
