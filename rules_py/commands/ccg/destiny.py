"""The odds of a destiny draw in the CCG, and of winning a battle.

  rules-py destiny "10x0 20x1 10x3 20x5" --seen "5 5 1" --draws 2 --at-least 6
  rules-py destiny --file deck.txt --power 8 --against 9 --their-deck "30x1 30x4"

In a deck, 20x5 is twenty cards of destiny 5.
"""

from argparse import ArgumentParser, Namespace

from rules_py.commands import add_encoding, file_text
from rules_py.ruling import Json


def add_arguments(parser: ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("deck", nargs="*", default=[], metavar="DECK", help="the deck's destiny numbers")
    source.add_argument("--file", help="a file that lists them, or - for standard input")
    add_encoding(parser)
    parser.add_argument("--seen", metavar="CARDS", help="the cards known not to be in the Reserve Deck")
    parser.add_argument("--draws", metavar="N", help="how many destinies you draw (default 1)")
    parser.add_argument("--at-least", metavar="N", help="the total whose chance you want")
    battle = parser.add_argument_group("a battle")
    battle.add_argument("--power", metavar="N", help="your power before destiny")
    battle.add_argument("--against", metavar="N", help="the opponent's power before destiny")
    battle.add_argument("--their-deck", metavar="DECK", help="the opponent's deck; without it they draw nothing")
    battle.add_argument("--their-seen", metavar="CARDS", help="the opponent's cards already seen")
    battle.add_argument("--their-draws", metavar="N", help="how many destinies the opponent draws (default 1)")


def question(arguments: Namespace) -> Json:
    opponent = {
        "power": arguments.against,
        "deck": arguments.their_deck,
        "seen": arguments.their_seen,
        "draws": arguments.their_draws,
    }
    in_battle = any(given is not None for given in (arguments.power, *opponent.values()))
    return {
        "calculator": "ccg.destiny",
        "deck": file_text(arguments) if arguments.file else " ".join(arguments.deck),
        "seen": arguments.seen,
        "draws": arguments.draws,
        "at_least": arguments.at_least,
        "power": arguments.power,
        "opponent": opponent if in_battle else None,
    }
