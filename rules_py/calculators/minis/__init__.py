"""The calculators of Star Wars Miniatures."""
