"""What every widget is made of."""

from rules_py.formats.store import Store
from rules_py.widgets.kit.screen import Screen
from rules_py.widgets.kit.widget import Download, Event, State, Widget

__all__ = ["Download", "Event", "Screen", "State", "Store", "Widget"]
