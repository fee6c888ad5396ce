"""Text can be given and read as fields and traits, and both forms always agree."""

from dataclasses import replace

import pytest

from rules_py.ccg import Card, card, lay_out, location, power
from rules_py.ccg.cards.text_fields import Modifier, Transit
from rules_py.ccg.effects.conditions import At
from rules_py.ccg.effects.filters import SITE
from rules_py.ccg.effects.kinds import Allow, Change, Forbid, Immune, Text, TextMove
from rules_py.ccg.texts.stock import pilot

SHOWN = [
    (card("Luke Skywalker"), "immune_below", 3),
    (card("C-3PO"), "pair_bonus", ("droid", "rebel", 2)),
    (card("Lift Tube"), "stays_at", "interior mobile site"),
    (card("Tauntaun"), "deploys_at", "hoth site"),
    (card("Rogue 1"), "reacts_to", "hoth site"),
    (card("Probe Droid"), "needs_on_table", "star_destroyer"),
    (
        card("Stormtrooper"),
        "modifiers",
        (Modifier("deploy", "free", at="site", beside="dark imperial", beside_ability=3),),
    ),
    (card("Chewbacca"), "modifiers", (Modifier("power", 2, "piloted"), Modifier("power", 1, beside="han"))),
    (card("Arcona"), "traits", {"light", "alien", "character", "arcona", "scout", "reacts_away"}),
    (location("Echo Docking Bay"), "transit", {"light": Transit(1), "dark": Transit(3, 4)}),
    (location("Mos Eisley"), "text_move", TextMove("light", "control", "free", "Tatooine: Cantina")),
    (location("Hoth"), "fleet_bonus", 1),
]


@pytest.mark.parametrize(("known", "name", "value"), SHOWN, ids=[f"{known.name}-{name}" for known, name, _ in SHOWN])
def test_a_field_shows_a_rows_effect_and_gives_the_same_to_a_card_without_it(known, name, value):
    assert getattr(known, name) == value
    blank = replace(known, text=Text())
    assert getattr(blank, name) != value
    given = replace(blank, **{"traits": known.traits if name == "reacts_to" else blank.traits, name: value})
    assert given.text.effects
    assert set(given.text.effects) <= set(known.text.effects)


def test_a_changed_field_replaces_its_effect_and_no_other():
    luke = replace(card("Luke Skywalker"), text=Text(pilot(3), Immune(3), unapplied=2))
    assert replace(luke, immune_below=5).text == Text(pilot(3), Immune(5), unapplied=luke.text.unapplied)
    assert replace(luke, immune_below=0).text.effects == (pilot(3),)
    assert replace(luke, modifiers=()).text.effects == (Immune(3),)
    assert replace(luke, power=9).text == luke.text


def test_a_trait_gives_text_and_takes_it_away():
    guard = card("Rebel Guard")
    freed = replace(guard, traits=guard.traits - {"cannot_move"} | {"may_drain"})
    assert (freed.effects(Forbid), freed.effects(Allow)) == ([], [Allow("drain")])


def test_an_effect_that_no_field_can_say_is_kept_and_not_misreported():
    rare = Immune(4, when=At(SITE)), Change("power", 1, when=~At(SITE))
    mine = Card("Mine", "light", frozenset({"light", "character"}), power=1, text=Text(*rare))
    assert (mine.immune_below, mine.modifiers) == (0, ())
    stronger = replace(mine, modifiers=(Modifier("power", 2),))
    assert set(rare) < set(stronger.text.effects)
    assert power(lay_out("Cantina").put(stronger, at="Cantina"), "light", "Cantina").total == 3
