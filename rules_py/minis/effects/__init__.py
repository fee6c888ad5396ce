"""What abilities, Force powers and commander effects are made of: a few kinds of effect, and their conditions."""
