"""Targets, the attack and its odds, blasts, healing and the Force."""
