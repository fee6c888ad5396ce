"""Special abilities and Force powers: a row to each, a file to a set."""

from rules_py.moved import forwarding

__getattr__ = forwarding(__name__)
