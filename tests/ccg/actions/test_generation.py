"""Force generation. The cases follow GEMP's Force.getTotalForceGeneration and the rulebook, pp. 39-40."""

from rules_py.calculators.ccg.reading.position import read_table, written_table
from rules_py.calculators.ccg.reading.steps import do_step
from rules_py.calculators.field import Field
from tests.support.tables import Game, answers, question, table_of

YODA = {"title": "Yoda", "side": "light", "type": "character", "ability": 7, "jedi_master": True}


def test_a_jedi_master_on_the_table_adds_one_for_its_own_side():
    asks = [{"ask": "force_generation", "side": side} for side in ("light", "dark")]
    assert answers([{"s": "Cantina"}], {"y": (YODA, "s")}, *asks) == [4, 3]
    assert answers([{"s": "Cantina"}], {"y": (YODA, None)}, *asks) == [3, 3]


def test_force_is_activated_in_parts_up_to_what_is_generated():
    game = Game("light activate", table_of("Cantina").with_force(light=0, dark=0))
    assert game.why_not("activate", amount=4) == {"generation:too_much"}
    assert [game.do("activate", amount=amount).amount for amount in (0, 1)] == [0, 1]
    assert game.why_not("activate", amount=3) == {"generation:too_much"}
    assert game.do("activate").amount == 2
    assert (game.why_not("activate", amount=1), game.table.force["light"]) == ({"activate:again"}, 3)


def test_what_was_not_activated_does_not_pass_to_the_next_turn():
    game = Game("light activate", "Cantina")
    game.do("activate", amount=1)
    game.do("end_turn")
    assert game.do("activate").amount == 3


def test_a_position_remembers_what_is_left_to_activate():
    start = question([{"s": "Cantina"}], {}, when="light activate")
    table = do_step(Field({"do": "activate", "amount": 1}), read_table(Field(start))).table
    assert do_step(Field({"do": "activate"}), read_table(Field(written_table(table, start)))).amount == 2
