"""The odds of a destiny draw in the CCG, of a hit, of winning a battle, and of having a card.

  rules-py destiny "10x0 20x1 10x3 20x5" --seen "5 5 1" --draws 2 --at-least 6
  rules-py destiny --file deck.txt --power 8 --against 9 --their-deck "30x1 30x4"
  rules-py destiny "20x1 40x4" --starting 6x4 --defense 3 --bonus 1

In a deck, 20x5 is twenty cards of destiny 5. A file may be GEMP's, Holotable's, or any list of cards.
"""

from argparse import ArgumentParser, Namespace

from rules_py.commands import add_encoding, file_text
from rules_py.ruling import Json


def add_arguments(parser: ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("deck", nargs="*", default=[], metavar="DECK", help="the deck's destiny numbers")
    source.add_argument("--file", help="a file that lists them, or - for standard input")
    add_encoding(parser)
    parser.add_argument(
        "--starting",
        nargs="?",
        const=True,
        metavar="CARDS",
        help="the starting cards; alone, those that the list marks",
    )
    parser.add_argument(
        "--settle",
        nargs=2,
        action="append",
        default=[],
        metavar=("NAME", "MEANING"),
        help='what a name in the list is: a card, a destiny number, or "" for no card',
    )
    parser.add_argument("--seen", metavar="CARDS", help="the cards known not to be in the Reserve Deck")
    parser.add_argument("--draws", metavar="N", help="how many destinies you draw (default 1)")
    parser.add_argument("--at-least", metavar="N", help="the total whose chance you want")
    parser.add_argument("--defense", metavar="N", help="the defense value that a weapon must exceed")
    parser.add_argument("--immunity", metavar="N", help="the immunity that attrition must reach")
    parser.add_argument("--bonus", metavar="N", help="what is added to the total against either")
    parser.add_argument("--find", metavar="CARD", help="a card that you want in your opening hand")
    parser.add_argument("--drawn", metavar="N", help="or among so many cards drawn after it")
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
        "starting": arguments.starting,
        "settled": dict(arguments.settle),
        "weapon": arguments.defense and {"defense": arguments.defense, "bonus": arguments.bonus},
        "attrition": arguments.immunity and {"immunity": arguments.immunity, "bonus": arguments.bonus},
        "find": arguments.find and {"card": arguments.find, "drawn": arguments.drawn},
        "seen": arguments.seen,
        "draws": arguments.draws,
        "at_least": arguments.at_least,
        "power": arguments.power,
        "opponent": opponent if in_battle else None,
    }
