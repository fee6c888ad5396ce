"""No rule, calculator, picture or widget names an ability or a card."""

import ast
import re

import pytest

from rules_py import minis
from rules_py.ccg.cards.core import CARDS
from rules_py.ccg.cards.locations import LOCATIONS
from rules_py.minis.abilities.printed import ability, every_row
from tests.support.browser import ROOT

PACKAGE = ROOT / "rules_py"
#: Where names belong.
HOMES = (
    # The rows, of cards and of what they do
    *("minis/abilities/*", "minis/commanders/*", "pool/sources/*_corrections.py"),
    *("minis/cards/first_set.py", "minis/cards/later_sets.py", "minis/cards/ready_squads.py", "minis/cards/sets.py"),
    *("ccg/texts/*", "ccg/cards/core.py", "ccg/cards/locations.py", "ccg/cards/sets.py"),
    # The words that game text is read by
    "pool/sources/ccg_text/*",
    *("minis/squads/people.py", "minis/squads/lists/nicknames.py"),
    # The examples and the ready games
    *("examples/*", "play/exercises/*", "play/skirmish/roster.py", "scenes.py"),
    # The table of released names
    "released.py",
)
NAMES = {
    *(ability(row.printed).name for row in every_row()),
    *minis.card_names(),
    *(each.name for each in (*CARDS, *LOCATIONS)),
}
NAMED = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, sorted(NAMES)))})(?!\w)")


def names_in(source):
    """The names in a module's strings. Docstrings are for people, and may give examples."""
    nodes = list(ast.walk(ast.parse(source)))
    prose = {id(node.value) for node in nodes if isinstance(node, ast.Expr)}
    strings = [node for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)]
    return [(node.lineno, name) for node in strings if id(node) not in prose for name in NAMED.findall(node.value)]


def test_names_stand_only_in_their_homes():
    strays = [
        f"{path.relative_to(ROOT)}:{line}: {name}"
        for path in sorted(PACKAGE.rglob("*.py"))
        if not any(map(path.match, HOMES))
        for line, name in names_in(path.read_bytes())
    ]
    assert not strays


@pytest.mark.parametrize("code", ['x.has("Stealth")', 'y = f"{n} Han Solo"', 'z = ["Grenades 20"]', 'w = "Death Star"'])
def test_a_name_is_found(code):
    assert len(names_in(code)) == 1
