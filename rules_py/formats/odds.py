"""The link of the odds calculator: two figures, the situation, and the rolls of one attack."""

from rules_py.calculators.field import Field
from rules_py.formats.format import Format
from rules_py.ruling import Json


def _with_attacks(link: Field) -> Json:
    """A link without `attacks` meant one. It now means as many as the attacker has."""
    return link.value if "attacks" in link else link.value | {"attacks": 1}


FORMAT = Format("odds", version=2, upgrades={1: _with_attacks})
