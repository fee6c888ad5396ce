"""Decks, the lists in which players write them, and the odds of their destiny draws."""
