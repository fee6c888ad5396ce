"""What the odds calculator starts with."""

OPENING = {"attacker": "Han Solo", "target": "Stormtrooper Officer", "attacks": 3}
