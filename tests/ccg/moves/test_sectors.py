"""Clouds and holds, and the ways in which a craft may not flee. See the rulebook, pp. 67-71."""

from dataclasses import replace

import pytest

from rules_py.ccg import card
from rules_py.ccg.effects.kinds import Allow, Text
from tests.support.tables import DESTROYER, SPIDER, Game, table_of

SKY = "Mos Eisley, Clouds, Tatooine"


@pytest.mark.parametrize(
    ("kind", "start", "end"), [("take_off", "Mos Eisley", "Clouds"), ("land", "Clouds", "Mos Eisley")]
)
def test_a_vehicle_needs_a_landspeed_to_enter_or_leave_the_clouds(kind, start, end):
    stalled = Game("dark move", table_of(SKY).put(replace(card(SPIDER), landspeed=0), at=start))
    assert stalled.why_not(kind, SPIDER, to=end) == {"sector:no_landspeed"}
    Game("dark move", SKY, f"{SPIDER} @ {start}").do(kind, SPIDER, to=end)


def test_a_starfighter_enters_and_leaves_a_hold_among_clouds():
    carrier = replace(card(DESTROYER), text=card("Medium Transport").text)
    game = Game("dark move", table_of(SKY).put(carrier, at="Clouds").put("TIE Fighter", at="Clouds"))
    game.do("embark", "TIE Fighter", to=DESTROYER)
    assert game.do("disembark", "TIE Fighter", to="Clouds").cost == 0


def test_a_craft_reacts_away_through_sectors_and_never_by_landing_or_taking_off():
    timid = Text(Allow("react_away"))
    table = table_of(SKY, "X-wing @ Clouds", "Han Solo @ Mos Eisley")
    table = table.put(replace(card("TIE Fighter"), text=timid), at="Clouds")
    table = table.put(replace(card(SPIDER), text=timid), at="Mos Eisley")
    ground, air = Game("light battle", table), Game("light battle", table)
    ground.do("initiate_battle", location="Mos Eisley")
    assert ground.why_not("react_move", SPIDER, to="Clouds", via="take_off") == {"away:landing"}
    air.do("initiate_battle", location="Clouds")
    assert air.do("react_move", "TIE Fighter", to="Tatooine", via="sector_move").battle_ends
