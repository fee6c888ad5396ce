"""What reading a squad and reading a deck have in common: rows, headings, numbers, and the report on them.

Nothing here knows a card. A game says which columns it reads and which names are cards, and gives the rows their
meaning. Whatever either of them guesses or leaves out goes into a `Report`, which the answer shows.
"""
