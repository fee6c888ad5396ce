"""The cards that the card finder's page shows of its own accord."""

FIRST_SHOWN = "Luke Skywalker, Jedi Knight"
#: Whom a card faces when it is taken to the odds.
OPPONENT = "Stormtrooper Officer"
