"""Effects that no known card has yet: whatever a row can be made of is applied, and can be worded."""

from dataclasses import replace
from itertools import product
from typing import get_args

import pytest

from rules_py.ccg import Action, apply, card, legal_actions, power
from rules_py.ccg.effects import conditions, filters, kinds
from rules_py.ccg.effects.conditions import At, Beside, OnTable
from rules_py.ccg.effects.filters import CHARACTER, DROID, HERE, IMPERIAL, REBEL, SELF, SITE, THEIRS, YOURS, Ability, Is
from rules_py.ccg.effects.kinds import Change, Immune, Relocate, Text, Use
from rules_py.ccg.effects.wording import sentence
from rules_py.language import language, languages
from tests.support.tables import table_of

CROWD = "Han Solo @ Cantina", "CZ-3 @ Cantina", "Rebel Trooper @ Cantina", "Rebel Pilot @ Mos Eisley"


def leia(*effects):
    return replace(card("Leia Organa"), text=Text(*effects))


def gain(effect, *, at="Cantina"):
    """What Light's power in the Cantina owes to an effect on Leia."""
    table = table_of("Cantina, Mos Eisley", *CROWD)
    with_it, without = (power(table.put(each, at=at), "light", "Cantina").total for each in (leia(effect), leia()))
    return with_it - without


@pytest.mark.parametrize(
    ("on", "cards"),
    [
        (HERE, 4),
        (HERE & ~SELF, 3),
        (HERE & REBEL, 3),
        (HERE & (DROID | Ability(3)), 3),
        (HERE & ~(DROID | Ability(3)), 1),
        (HERE & ~~DROID, 1),
        (HERE & Ability(1, exactly=True), 1),
        (HERE & THEIRS, 0),
        (filters.PRESENT_WITH, 3),
    ],
)
def test_filters_join(on, cards):
    assert gain(Change("power", 1, on=on)) == cards


@pytest.mark.parametrize(
    ("when", "holds"),
    [
        (At(SITE) & Beside(DROID), True),
        (At(SITE) & Beside(IMPERIAL), False),
        (Beside(IMPERIAL) | Beside(DROID), True),
        (~Beside(Is("pilot") & Ability(2, exactly=True)), True),
        (~OnTable(Is("pilot") & Ability(2, exactly=True)), False),
        (conditions.CONTROLLING & ~conditions.DEFENDING, True),
    ],
)
def test_conditions_join(when, holds):
    assert gain(Change("power", 1, when=when)) == holds


def test_a_change_counts_once_for_each_card():
    assert gain(Change("power", 2, per=(REBEL & ~SELF,))) == 2 * 3


def test_a_card_in_hand_does_nothing_for_others():
    everywhere = Change("power", 1, on=REBEL)
    assert (gain(everywhere, at="Mos Eisley"), gain(everywhere, at=None)) == (2, 0)


def test_one_card_can_make_another_immune():
    table = table_of("Cantina", "Han Solo @ Cantina", "Darth Vader @ Cantina")
    table = table.put(leia(Immune(3, on=REBEL & HERE & ~SELF)), at="Cantina").during("dark", "battle")
    table = apply(table, Action("initiate_battle", location="Cantina")).table
    losses = [apply(table, Action("resolve_battle", destiny={"dark": drawn})).table.losses for drawn in (1, 2)]
    assert [each["light"].immune for each in losses] == [{"Han Solo"}, set()]


def test_a_relocation_is_offered_and_judged_on_its_own_terms():
    ferry = leia(Use(Relocate(CHARACTER & YOURS & DROID, SITE, related=True), "outside_battle", cost=2))
    table = table_of("Cantina, Mos Eisley, Ice Plains", *CROWD).during("light", "draw")
    for where, wanted in ("Cantina", [("CZ-3", "Tatooine: Mos Eisley")]), (None, []):
        dealt = table.put(ferry, at=where)
        offered = [action for action in legal_actions(dealt) if action.do == "relocate"]
        assert [(*action.cards, action.to) for action in offered] == wanted
        assert all(apply(dealt, action).cost == 2 for action in offered)


def test_every_kind_of_piece_has_its_words():
    terms = [each for each in vars(filters).values() if isinstance(each, Is | filters.Relation)]
    terms += [Is("gungan"), Ability(2), REBEL | DROID, REBEL & DROID & ~HERE]
    facts = [kind(DROID) for kind in conditions.Fact.__subclasses__()]
    stats = [*get_args(kinds.CardStat), *get_args(kinds.SideStat)]
    effects = [
        *(Change("power", 1, on=each) for each in terms),
        *(Immune(1, when=each) for fact in facts for each in (fact, ~fact, ~fact | (fact & At(SITE)))),
        *(Change(stat, by) for stat, by in product(stats, (1, "free"))),
        *map(kinds.Allow, get_args(kinds.Allowed)),
        *map(kinds.Forbid, get_args(kinds.Forbidden)),
        *(kinds.Limit(what, 1) for what in get_args(kinds.Limited)),
        Immune(kinds.WHOLLY),
        *kinds.Rule,
        kinds.TextMove("dark", "move", 2, "Cantina", both_ways=False),
    ]
    for effect in effects:
        sentences = {language(code)(sentence("Mine", effect)) for code in languages()}
        assert len(sentences) == len(languages())
        assert not any("{" in each for each in sentences)
