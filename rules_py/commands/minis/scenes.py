"""The examples at the end of the commands' help."""

ATTACK = """examples:
  rules-py attack "Rebel Trooper" Stormtrooper --roll 12 --cover
  rules-py attack "attack=8,damage=20,abilities=Cunning Attack" "card=Boba Fett,hp=40" --roll 9 --not-activated
"""
ODDS = """examples:
  rules-py odds "Boba Fett" "Han Solo" --attacks 4 --cover
  rules-py odds "Luke Skywalker, Rebel" "defense=18,hp=40" --attacks 3 --rerolls 2 --json
"""
SQUAD = """examples:
  rules-py squad squad.csv --limit 150
  rules-py squad --list "Han Solo, Chewbacca, 2 Rebel Troopers"
"""
