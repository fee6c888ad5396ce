"""Figures: what their cards print, and what that lets them do."""

from rules_py.moved import forwarding

__getattr__ = forwarding(__name__)
