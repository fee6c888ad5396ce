"""The course of a game: set-up, initiative, phases, turns and victory."""

from rules_py.moved import forwarding

__getattr__ = forwarding(__name__)
