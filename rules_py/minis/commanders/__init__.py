"""Commander effects: a row to each, by the id of its card, and a file to a set."""

from rules_py.moved import forwarding

__getattr__ = forwarding(__name__)
