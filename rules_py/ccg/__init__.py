"""The rules of the Star Wars CCG: where cards are, who has presence, and what may be done at what cost.

>>> scene = lay_out("Ice Plains").put("Rogue 1", at="Ice Plains").put("Chewbacca", aboard="Rogue 1")
>>> print(presence(scene, "light", "Ice Plains").verdict)
Light has presence at Hoth: Ice Plains.
"""

from typing import TYPE_CHECKING

from rules_py.loading import on_demand

if TYPE_CHECKING:
    from rules_py.ccg.actions.action import Action, Outcome, Transfer
    from rules_py.ccg.actions.generation import MASTER_FORCE, PERSONAL_FORCE, force_generation
    from rules_py.ccg.actions.turn import OPENING_HAND
    from rules_py.ccg.battles.battle import BATTLE_COST
    from rules_py.ccg.battles.draws import battle_destinies
    from rules_py.ccg.battles.strength import BATTLE_DESTINY_ABILITY, battle_destiny_ability, power
    from rules_py.ccg.cards.lookup import card, location
    from rules_py.ccg.cards.printed import Card, Location
    from rules_py.ccg.decks.deck import Deck
    from rules_py.ccg.decks.destiny import DestinyOdds, Drawer, destiny_odds
    from rules_py.ccg.judge.choices import legal_actions, options
    from rules_py.ccg.judge.play import apply
    from rules_py.ccg.moves.boarding import DOCKING_COST
    from rules_py.ccg.moves.death_star import ATTACK_RUN_SHIPS
    from rules_py.ccg.moves.moving import MOVE_COST
    from rules_py.ccg.moves.shuttling import CLOUD_SURCHARGE, SHUTTLE_COST
    from rules_py.ccg.table.control import PRESENCE_ABILITY, Control, Presence, Total, ability, controls, presence
    from rules_py.ccg.table.craft import Piloting, piloted
    from rules_py.ccg.table.position import Company, Whereabouts, at, is_with, present_at, present_with
    from rules_py.ccg.table.setup import lay_out
    from rules_py.ccg.table.state import Table, TableRuling
    from rules_py.ccg.table.values import UNPILOTED_ARMOR, defense_value, forfeit_value

__all__ = [
    "ATTACK_RUN_SHIPS",
    "BATTLE_COST",
    "BATTLE_DESTINY_ABILITY",
    "CLOUD_SURCHARGE",
    "DOCKING_COST",
    "MASTER_FORCE",
    "MOVE_COST",
    "OPENING_HAND",
    "PERSONAL_FORCE",
    "PRESENCE_ABILITY",
    "SHUTTLE_COST",
    "UNPILOTED_ARMOR",
    "Action",
    "Card",
    "Company",
    "Control",
    "Deck",
    "DestinyOdds",
    "Drawer",
    "Location",
    "Outcome",
    "Piloting",
    "Presence",
    "Table",
    "TableRuling",
    "Total",
    "Transfer",
    "Whereabouts",
    "ability",
    "apply",
    "at",
    "battle_destinies",
    "battle_destiny_ability",
    "card",
    "controls",
    "defense_value",
    "destiny_odds",
    "force_generation",
    "forfeit_value",
    "is_with",
    "lay_out",
    "legal_actions",
    "location",
    "options",
    "piloted",
    "power",
    "presence",
    "present_at",
    "present_with",
]

_HOMES = {
    "actions.action": "Action Outcome Transfer",
    "actions.generation": "MASTER_FORCE PERSONAL_FORCE force_generation",
    "actions.turn": "OPENING_HAND",
    "battles.battle": "BATTLE_COST",
    "battles.draws": "battle_destinies",
    "battles.strength": "BATTLE_DESTINY_ABILITY battle_destiny_ability power",
    "cards.lookup": "card location",
    "cards.printed": "Card Location",
    "decks.deck": "Deck",
    "decks.destiny": "DestinyOdds Drawer destiny_odds",
    "judge.choices": "legal_actions options",
    "judge.play": "apply",
    "moves.boarding": "DOCKING_COST",
    "moves.death_star": "ATTACK_RUN_SHIPS",
    "moves.moving": "MOVE_COST",
    "moves.shuttling": "CLOUD_SURCHARGE SHUTTLE_COST",
    "table.control": "Control PRESENCE_ABILITY Presence Total ability controls presence",
    "table.craft": "Piloting piloted",
    "table.position": "Company Whereabouts at is_with present_at present_with",
    "table.setup": "lay_out",
    "table.state": "Table TableRuling",
    "table.values": "UNPILOTED_ARMOR defense_value forfeit_value",
}

if not TYPE_CHECKING:
    __getattr__ = on_demand(__name__, _HOMES)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
