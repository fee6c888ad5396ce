"""Editions of the game's rules. A record replays under its own edition, so it always means what it meant.

A correction that adds or removes a question, a die or a legal action is a switch here, and starts a new edition.
"""

#: An enemy with Damage 0 is offered its attack of opportunity, as on the battle map.
HARMLESS_OPPORTUNITIES = 2
#: A figure opens a door from a square that touches only its end.
DOOR_ENDS = 3
#: A player may have the doors checked before a commander's extra move, instead of after it.
DOORS_FIRST = 3
#: An enemy that lets one step go is offered its attack of opportunity again on the next that provokes it.
LATER_OPPORTUNITIES = 3
#: An ability that heals by touch, such as Repair, does not work on the figure itself.
OTHERS_ONLY = 3

NEWEST = 3
