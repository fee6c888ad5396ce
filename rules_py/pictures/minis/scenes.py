"""The cards that the diagrams show."""

#: The card whose parts are named.
STAT_CARD = "Han Solo"
#: The attacker and the target at the ends of the thread.
THREAD = ("Rebel Trooper", "Stormtrooper")
