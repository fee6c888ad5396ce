"""How far a figure may move, by which path, and whom it provokes."""

from rules_py.moved import forwarding

__getattr__ = forwarding(__name__)
