"""Cards and locations: what they print, and how they are found."""

from rules_py.moved import forwarding

__getattr__ = forwarding(__name__)
