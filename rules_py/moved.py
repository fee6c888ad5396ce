"""Import paths that were released, and where their names are now. No file stands at the old paths."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

from rules_py.loading import listed

#: The modules that now hold each one's names. What was inside a package has moved with it, unless it is listed too.
MOVED = {
    "rules_py.calculators.ccg.cards": "rules_py.calculators.ccg.reading.cards",
    "rules_py.calculators.ccg.position": "rules_py.calculators.ccg.reading.position",
    "rules_py.calculators.ccg.steps": "rules_py.calculators.ccg.reading.steps",
    "rules_py.calculators.minis.figures": "rules_py.calculators.minis.reading.figures",
    "rules_py.calculators.minis.positions": "rules_py.calculators.minis.reading.positions rules_py.formats.battle_map",
    "rules_py.ccg.action": "rules_py.ccg.actions.action",
    "rules_py.ccg.attempt": "rules_py.ccg.actions.attempt",
    "rules_py.ccg.battle": "rules_py.ccg.battles.battle",
    "rules_py.ccg.boarding": "rules_py.ccg.moves.boarding",
    "rules_py.ccg.capacity": "rules_py.ccg.table.capacity",
    "rules_py.ccg.cards": "rules_py.ccg.cards.core",
    "rules_py.ccg.choices": "rules_py.ccg.judge.choices",
    "rules_py.ccg.control": "rules_py.ccg.table.control",
    "rules_py.ccg.craft": "rules_py.ccg.table.craft",
    "rules_py.ccg.death_star": "rules_py.ccg.moves.death_star",
    "rules_py.ccg.deck": "rules_py.ccg.decks.deck",
    "rules_py.ccg.deck_cards": "rules_py.ccg.decks.deck_cards",
    "rules_py.ccg.deck_headings": "rules_py.ccg.decks.deck_headings",
    "rules_py.ccg.deck_list": "rules_py.ccg.decks.deck_list",
    "rules_py.ccg.deck_numbers": "rules_py.ccg.decks.deck_numbers",
    "rules_py.ccg.deploy": "rules_py.ccg.moves.deploy",
    "rules_py.ccg.destiny": "rules_py.ccg.decks.destiny",
    "rules_py.ccg.drain": "rules_py.ccg.actions.drain",
    "rules_py.ccg.flight": "rules_py.ccg.moves.flight",
    "rules_py.ccg.granted": "rules_py.ccg.moves.granted rules_py.ccg.quoted",
    "rules_py.ccg.ground": "rules_py.ccg.moves.ground",
    "rules_py.ccg.locations": "rules_py.ccg.cards.locations",
    "rules_py.ccg.lookup": "rules_py.ccg.cards.lookup",
    "rules_py.ccg.losses": "rules_py.ccg.battles.losses",
    "rules_py.ccg.moving": "rules_py.ccg.moves.moving",
    "rules_py.ccg.play": "rules_py.ccg.judge.play",
    "rules_py.ccg.position": "rules_py.ccg.table.position",
    "rules_py.ccg.printed": "rules_py.ccg.cards.printed rules_py.ccg.cards.text_fields rules_py.ccg.effects.terms",
    "rules_py.ccg.printed_destiny": "rules_py.ccg.cards.printed_destiny",
    "rules_py.ccg.react": "rules_py.ccg.judge.react",
    "rules_py.ccg.setup": "rules_py.ccg.table.setup rules_py.ccg.table.seating",
    "rules_py.ccg.shuttling": "rules_py.ccg.moves.shuttling",
    "rules_py.ccg.state": "rules_py.ccg.table.state rules_py.ccg.table.tree",
    "rules_py.ccg.strength": "rules_py.ccg.battles.strength",
    "rules_py.ccg.text": "rules_py.ccg.table.text",
    "rules_py.ccg.turn": "rules_py.ccg.actions.turn rules_py.ccg.actions.generation",
    "rules_py.commands.attack": "rules_py.commands.minis.attack",
    "rules_py.commands.destiny": "rules_py.commands.ccg.destiny",
    "rules_py.commands.move": "rules_py.commands.minis.move",
    "rules_py.commands.odds": "rules_py.commands.minis.odds",
    "rules_py.commands.shot": "rules_py.commands.minis.shot",
    "rules_py.commands.squad": "rules_py.commands.minis.squad",
    "rules_py.commands.table": "rules_py.commands.ccg.table",
    "rules_py.minis.abilities": "rules_py.minis.abilities.printed",
    "rules_py.minis.areas": "rules_py.minis.combat.areas",
    "rules_py.minis.attacks": "rules_py.minis.combat.attacks",
    "rules_py.minis.board": "rules_py.minis.terrain.board",
    "rules_py.minis.cards": "rules_py.minis.cards.core",
    "rules_py.minis.chances": "rules_py.minis.combat.chances",
    "rules_py.minis.combined": "rules_py.minis.combat.combined",
    "rules_py.minis.commanders": "rules_py.minis.cards.commanding rules_py.minis.cards.in_force "
    "rules_py.minis.commanders.rebel_storm rules_py.minis.quoted",
    "rules_py.minis.cover": "rules_py.minis.terrain.cover",
    "rules_py.minis.deployment": "rules_py.minis.rounds.deployment",
    "rules_py.minis.doors": "rules_py.minis.terrain.doors",
    "rules_py.minis.figures": "rules_py.minis.cards.figures",
    "rules_py.minis.footing": "rules_py.minis.movement.footing",
    "rules_py.minis.force": "rules_py.minis.combat.force",
    "rules_py.minis.lists": "rules_py.minis.squads.lists",
    "rules_py.minis.maps": "rules_py.minis.terrain.maps",
    "rules_py.minis.matchups": "rules_py.minis.combat.matchups rules_py.minis.combat.support rules_py.minis.quoted",
    "rules_py.minis.movement": "rules_py.minis.movement.mover rules_py.minis.quoted",
    "rules_py.minis.moves": "rules_py.minis.movement.moves",
    "rules_py.minis.paths": "rules_py.minis.movement.paths",
    "rules_py.minis.position": "rules_py.minis.terrain.position",
    "rules_py.minis.ranges": "rules_py.minis.terrain.ranges",
    "rules_py.minis.reactions": "rules_py.minis.combat.reactions rules_py.minis.quoted",
    "rules_py.minis.rounds": "rules_py.minis.rounds.order",
    "rules_py.minis.shots": "rules_py.minis.combat.shots",
    "rules_py.minis.sight": "rules_py.minis.terrain.sight",
    "rules_py.minis.squads": "rules_py.minis.squads.legality rules_py.minis.squads.lists",
    "rules_py.minis.stalemates": "rules_py.minis.rounds.stalemates",
    "rules_py.minis.strikes": "rules_py.minis.combat.strikes",
    "rules_py.minis.targets": "rules_py.minis.combat.targets rules_py.minis.quoted",
    "rules_py.minis.turns": "rules_py.minis.rounds.turns",
    "rules_py.minis.victories": "rules_py.minis.rounds.victories rules_py.minis.rounds.gambit",
    "rules_py.pictures.aboard": "rules_py.pictures.ccg.aboard",
    "rules_py.pictures.attack": "rules_py.pictures.minis.attack",
    "rules_py.pictures.destiny": "rules_py.pictures.ccg.destiny",
    "rules_py.pictures.doors": "rules_py.pictures.minis.doors",
    "rules_py.pictures.initiative": "rules_py.pictures.minis.initiative",
    "rules_py.pictures.miniature": "rules_py.pictures.minis.miniature",
    "rules_py.pictures.move": "rules_py.pictures.minis.move",
    "rules_py.pictures.odds": "rules_py.pictures.minis.odds",
    "rules_py.pictures.phases": "rules_py.pictures.ccg.phases",
    "rules_py.pictures.piles": "rules_py.pictures.ccg.piles",
    "rules_py.pictures.round": "rules_py.pictures.minis.round",
    "rules_py.pictures.shot": "rules_py.pictures.minis.shot",
    "rules_py.pictures.stat_card": "rules_py.pictures.minis.stat_card",
    "rules_py.pictures.table": "rules_py.pictures.ccg.table",
    "rules_py.pictures.table_cards": "rules_py.pictures.ccg.table_cards",
    "rules_py.pictures.thread": "rules_py.pictures.minis.thread",
    "rules_py.pictures.turns": "rules_py.pictures.minis.turns",
    "rules_py.play.chance": "rules_py.play.engine.chance",
    "rules_py.widgets.battle_map": "rules_py.widgets.minis.battle_map",
    "rules_py.widgets.ccg_table": "rules_py.widgets.ccg.ccg_table",
    "rules_py.widgets.destiny": "rules_py.widgets.ccg.destiny",
    "rules_py.widgets.kit.share": "rules_py.formats.share",
    "rules_py.widgets.kit.store": "rules_py.formats.store",
    "rules_py.widgets.map_exercise": "rules_py.widgets.minis.map_exercise",
    "rules_py.widgets.map_legend": "rules_py.widgets.minis.map_legend",
    "rules_py.widgets.odds": "rules_py.widgets.minis.odds",
    "rules_py.widgets.skirmish": "rules_py.widgets.minis.skirmish",
    "rules_py.widgets.squad_builder": "rules_py.widgets.minis.squad_builder",
    "rules_py.widgets.squad_odds": "rules_py.widgets.minis.squad_odds",
    "rules_py.widgets.stat_cards": "rules_py.widgets.minis.stat_cards",
    "rules_site.building": "rules_site.tools.building",
    "rules_site.constants": "rules_site.pages.constants",
    "rules_site.doctests": "rules_site.pages.doctests",
    "rules_site.glossary": "rules_site.terms",
    "rules_site.programs": "rules_site.tools.programs",
    "rules_site.reporting": "rules_site.tools.reporting",
    "rules_site.server": "rules_site.tools.server",
    "rules_site.stopping": "rules_site.tools.stopping",
    "rules_site.termbase": "rules_site.terms.termbase",
    "rules_site.theming": "rules_site.pages.theming",
    "rules_site.trees": "rules_site.pages.trees",
    "rules_site.worked_examples": "rules_site.pages.worked_examples",
    "rules_site.writing": "rules_site.tools.writing",
}


def forwarding(old: str) -> Callable[[str], object]:
    """The `__getattr__` of a module that has moved. One that has become a folder puts it in its `__init__`."""

    def find(name: str) -> object:
        is_file = not isinstance(sys.modules[old], _Forwarder) and name in listed(old)
        is_sought = name == "__all__" or not (is_file or name.startswith("__"))
        homes = [import_module(home) for home in _homes(old)] if is_sought else []
        for home in homes:
            if name in vars(home):
                return vars(home)[name]
        if name == "__all__":
            return [each for home in homes for each in vars(home) if not each.startswith("_")]
        raise AttributeError(f"module {old!r} has no attribute {name!r}")

    return find


def _homes(old: str) -> list[str]:
    if old in MOVED:
        return MOVED[old].split()
    package, _, last = old.rpartition(".")
    return [f"{home}.{last}" for home in _homes(package)[:1]] if package else []


class _Finder:
    """Python asks it last, so only for what no file provides."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name not in MOVED and not isinstance(sys.modules.get(name.rpartition(".")[0]), _Forwarder):
            return None
        from importlib.util import find_spec  # only old paths pay for this import

        found = find_spec(_homes(name)[0])
        is_package = bool(found and found.submodule_search_locations)
        return found and ModuleSpec(name, self, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _Forwarder(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = forwarding(module.__name__)


class _Forwarder(ModuleType):
    """A module with no file."""


sys.meta_path.append(_Finder())
