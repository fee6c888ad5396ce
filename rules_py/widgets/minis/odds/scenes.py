"""What the odds calculator starts with."""

OPENING = {"attacker": "Boba Fett", "target": "Han Solo"}
