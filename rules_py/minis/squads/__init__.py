"""Legal squads, and the lists in which players write them."""

from rules_py.moved import forwarding

__getattr__ = forwarding(__name__)
