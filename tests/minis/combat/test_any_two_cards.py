"""Any two printed cards can be put to an attack, the odds and the map, and no answer hides an ability."""

from random import Random

import pytest

from rules_py import ask
from rules_py.minis.abilities.printed import ability
from rules_py.minis.cards.pool import all_figures
from rules_py.minis.effects.rows import Tag


def questions(dice, attacker, target, commander):
    pair = {"attacker": attacker.id, "target": target.id, "commanders": [commander.id]}
    pair |= {key: dice.random() < 0.5 for key in ("cover", "adjacent", "target_activated")}
    rolls = {"roll": dice.choice([1, 9, 15, 19, 20]), "saves": dice.choices([2, 19], k=dice.randrange(4))}
    yield {"calculator": "minis.attack", **pair, **rolls, "helpers": dice.randrange(3)}
    yield {
        "calculator": "minis.odds",
        **pair,
        "attacks": 2,
        "rerolls": dice.randrange(2),
        "defences": dice.randrange(2),
    }
    places = zip(
        "atc", "aba", ([0, 0], [dice.choice([3, 4, 9]), 0], [0, 4]), (attacker, target, commander), strict=True
    )
    figures = [{"id": id, "side": side, "at": at, "card": card.id} for id, side, at, card in places]
    board = {"width": 14, "height": 8, "low_objects": [[8, 0]]}
    yield {"calculator": "minis.shot", "map": board, "figures": figures, "attacker": "a", "target": "t", "helpers": 1}


@pytest.mark.parametrize(("seed", "lang"), [(1, "en"), (2, "fr"), (3, "pl")])
def test_every_ability_is_explained_or_named(seed, lang):
    dice, cards = Random(seed), all_figures()
    commanders = [card for card in cards if card.commander]
    for _ in range(40):
        pair = dice.sample(cards, 2)
        for question in questions(dice, *pair, dice.choice(commanders)):
            said = " ".join(step["text"] for step in ask(question, lang)["steps"])
            rows = [(printed, row) for card in pair for printed, row in card.rows.items() if not isinstance(row, Tag)]
            silent = {ability(printed.strip(" ?")).name for printed, _ in rows}
            assert not {name for name in silent if name not in said}, question
