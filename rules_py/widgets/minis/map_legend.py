"""The key to a battle map's marks and terrain."""

from __future__ import annotations

from functools import cache

from rules_py.language import Language
from rules_py.markup import Markup, tag
from rules_py.pictures.battle.samples import MARKS, sample
from rules_py.widgets.kit.board import FEATURE_NAMES

_LABELS = MARKS | FEATURE_NAMES


@cache
def legend(say: Language, kinds: tuple[str, ...] = tuple(_LABELS)) -> Markup:
    """A sample and a name for each kind of mark or terrain; by default for all."""
    entries = [tag("li", sample(kind), say(_LABELS[kind])) for kind in kinds]
    return tag("ul", entries, class_="h-map-legend", aria_label=say("map.legend"))
