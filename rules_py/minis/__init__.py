"""The rules of Star Wars Miniatures (Wizards of the Coast, 2004–2010).

>>> print(attack(figure("Rebel Trooper"), figure("Stormtrooper"), roll=12).verdict)
Hit: 17 ≥ 16.
"""

from typing import TYPE_CHECKING

from rules_py.loading import on_demand

if TYPE_CHECKING:
    from rules_py.minis.cards.commanding import Command, command
    from rules_py.minis.cards.core import card_names, figure
    from rules_py.minis.cards.figures import SPEED, Figure
    from rules_py.minis.combat.attacks import Attack, attack
    from rules_py.minis.combat.chances import Odds, odds
    from rules_py.minis.combat.combined import CombinedFire, combined_fire
    from rules_py.minis.combat.force import Save, Spending, save, spend_force
    from rules_py.minis.combat.matchups import COVER_BONUS, CRITICAL_MULTIPLIER, Matchup, Situation, matchup
    from rules_py.minis.combat.reactions import ExtraAttacks, Redirection, bodyguard, draw_fire, extra_attacks
    from rules_py.minis.combat.shots import Shot, shot
    from rules_py.minis.combat.strikes import Healing, Strike, heal, strike
    from rules_py.minis.combat.support import COMBINED_FIRE_BONUS
    from rules_py.minis.combat.targets import Aim, aims, circumstances, fire_support
    from rules_py.minis.commanders.rebel_storm import COMMAND_RANGE
    from rules_py.minis.dice import D20, SAVE
    from rules_py.minis.movement.footing import DIAGONAL_COST, ROUGH_FACTOR, STRAIGHT_COST
    from rules_py.minis.movement.mover import FORCE_MOVE, allowance, reach
    from rules_py.minis.movement.moves import Move, Plan, move
    from rules_py.minis.quoted import ACCELERATE_MOVE, ADVANTAGEOUS_COVER_BONUS, STEALTH_RANGE
    from rules_py.minis.rounds.gambit import GAMBIT_POINTS, GAMBIT_RANGE, Gambit, gambit, gambit_squares
    from rules_py.minis.rounds.order import ACTIVATIONS, OPENING_ACTIVATIONS, Initiative, Phases, initiative, phases
    from rules_py.minis.rounds.stalemates import stalemate
    from rules_py.minis.rounds.turns import Turn, turn
    from rules_py.minis.rounds.victories import STALEMATE_ROUNDS, Victory, victory
    from rules_py.minis.squads.legality import SQUAD_LIMIT, SQUAD_LIMITS, Squad, squad
    from rules_py.minis.squads.lists import read_squad
    from rules_py.minis.terrain.board import Board
    from rules_py.minis.terrain.doors import DoorCheck, check_doors
    from rules_py.minis.terrain.maps import READY_MAPS, ready_map
    from rules_py.minis.terrain.position import Piece, Position
    from rules_py.minis.terrain.ranges import distance
    from rules_py.minis.terrain.sight import sight_line, visible

__all__ = [
    "ACCELERATE_MOVE",
    "ACTIVATIONS",
    "ADVANTAGEOUS_COVER_BONUS",
    "COMBINED_FIRE_BONUS",
    "COMMAND_RANGE",
    "COVER_BONUS",
    "CRITICAL_MULTIPLIER",
    "D20",
    "DIAGONAL_COST",
    "FORCE_MOVE",
    "GAMBIT_POINTS",
    "GAMBIT_RANGE",
    "OPENING_ACTIVATIONS",
    "READY_MAPS",
    "ROUGH_FACTOR",
    "SAVE",
    "SPEED",
    "SQUAD_LIMIT",
    "SQUAD_LIMITS",
    "STALEMATE_ROUNDS",
    "STEALTH_RANGE",
    "STRAIGHT_COST",
    "Aim",
    "Attack",
    "Board",
    "CombinedFire",
    "Command",
    "DoorCheck",
    "ExtraAttacks",
    "Figure",
    "Gambit",
    "Healing",
    "Initiative",
    "Matchup",
    "Move",
    "Odds",
    "Phases",
    "Piece",
    "Plan",
    "Position",
    "Redirection",
    "Save",
    "Shot",
    "Situation",
    "Spending",
    "Squad",
    "Strike",
    "Turn",
    "Victory",
    "aims",
    "allowance",
    "attack",
    "bodyguard",
    "card_names",
    "check_doors",
    "circumstances",
    "combined_fire",
    "command",
    "distance",
    "draw_fire",
    "extra_attacks",
    "figure",
    "fire_support",
    "gambit",
    "gambit_squares",
    "heal",
    "initiative",
    "matchup",
    "move",
    "odds",
    "phases",
    "reach",
    "read_squad",
    "ready_map",
    "save",
    "shot",
    "sight_line",
    "spend_force",
    "squad",
    "stalemate",
    "strike",
    "turn",
    "victory",
    "visible",
]

_HOMES = {
    "cards.commanding": "Command command",
    "cards.core": "card_names figure",
    "cards.figures": "Figure SPEED",
    "combat.attacks": "Attack attack",
    "combat.chances": "Odds odds",
    "combat.combined": "CombinedFire combined_fire",
    "combat.force": "Save Spending save spend_force",
    "combat.support": "COMBINED_FIRE_BONUS",
    "combat.matchups": "COVER_BONUS CRITICAL_MULTIPLIER Matchup Situation matchup",
    "combat.reactions": "ExtraAttacks Redirection bodyguard draw_fire extra_attacks",
    "combat.shots": "Shot shot",
    "combat.strikes": "Healing Strike heal strike",
    "combat.targets": "Aim aims circumstances fire_support",
    "commanders.rebel_storm": "COMMAND_RANGE",
    "dice": "D20 SAVE",
    "movement.footing": "DIAGONAL_COST ROUGH_FACTOR STRAIGHT_COST",
    "movement.mover": "FORCE_MOVE allowance reach",
    "movement.moves": "Move Plan move",
    "quoted": "ACCELERATE_MOVE ADVANTAGEOUS_COVER_BONUS STEALTH_RANGE",
    "rounds.gambit": "GAMBIT_POINTS GAMBIT_RANGE Gambit gambit gambit_squares",
    "rounds.order": "ACTIVATIONS Initiative OPENING_ACTIVATIONS Phases initiative phases",
    "rounds.stalemates": "stalemate",
    "rounds.turns": "Turn turn",
    "rounds.victories": "STALEMATE_ROUNDS Victory victory",
    "squads.legality": "SQUAD_LIMIT SQUAD_LIMITS Squad squad",
    "squads.lists": "read_squad",
    "terrain.board": "Board",
    "terrain.doors": "DoorCheck check_doors",
    "terrain.maps": "READY_MAPS ready_map",
    "terrain.position": "Piece Position",
    "terrain.ranges": "distance",
    "terrain.sight": "sight_line visible",
}

if not TYPE_CHECKING:
    __getattr__ = on_demand(__name__, _HOMES)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
