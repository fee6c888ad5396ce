"""The rules of Star Wars Miniatures and the Star Wars CCG, as functions that say why.

`ask` answers a question given as plain data. `rules_py.minis` and `rules_py.ccg` hold the rules themselves, and
`rules_py.examples` the site's worked examples. Only the standard library is used, so all of it runs in a browser.
"""

from rules_py import moved  # noqa: F401
from rules_py.calculators import ask
from rules_py.language import print_in
from rules_py.ruling import InputError, Phrase, Ruling, Step

__all__ = ["InputError", "Phrase", "Ruling", "Step", "ask"]

print_in("en")
