"""What readers keep and pass on. Each format is `FORMAT` in a file of its own, with its own version and upgrades.

`store` puts data in the browser's storage, and `share` in a link. A format has one version, wherever its data is put.
"""

from __future__ import annotations

from importlib import import_module

from rules_py.formats.format import Format

#: The format of each name in the browser's storage, and of those that add `.ID` to it.
STORES = {
    "ccg.effects": "effects",
    "destiny": "decks",
    "duel": "duel",
    "label": "label",
    "map": "battle_map",
    "minis.details": "details",
    "minis.squads": "squads",
    "progress": "progress",
    "skirmish": "skirmish",
    "table": "table",
}
#: The format of each widget's link.
LINKS = {
    "battle_map": "battle_map",
    "cards": "details",
    "ccg_cards": "effects",
    "ccg_table": "table",
    "destiny": "destiny",
    "duel": "duel",
    "odds": "odds",
    "skirmish": "skirmish",
    "squad_builder": "squads",
    "squad_odds": "squad_odds",
}


def of_store(name: str) -> Format:
    """The format of what is stored under a name. One that is not listed is at version 1.

    >>> of_store("minis.squads.19b4f").name, of_store("label.map").name
    ('squads', 'label')
    """
    kind = next((kind for kind in STORES if f"{name}.".startswith(f"{kind}.")), None)
    return named(STORES[kind]) if kind else Format(name, version=1)


def of_link(widget: str) -> Format:
    """The same for a widget's link."""
    return named(LINKS[widget]) if widget in LINKS else Format(widget, version=1)


def named(name: str) -> Format:
    """One of our formats. A page imports only those that it meets."""
    declared: Format = import_module(f"{__name__}.{name}").FORMAT
    return declared
