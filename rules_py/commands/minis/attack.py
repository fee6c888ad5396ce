"""Settle one attack of Star Wars Miniatures."""

import re
from argparse import ArgumentParser, Namespace

from rules_py.commands.minis import scenes
from rules_py.ruling import Json

_FIGURE_HELP = "a card's name or id, or KEY=VALUE pairs: card, attack, damage, defense, hp, abilities (split by ;)"


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = scenes.ATTACK
    parser.add_argument("--roll", required=True, help="what the d20 shows")
    parser.add_argument("--reroll", metavar="ROLL", help="the second roll, bought with a Force point")
    parser.add_argument("--save", metavar="ROLL", help="the save of a target that can avoid the damage")
    add_matchup(parser)


def question(arguments: Namespace) -> Json:
    rolls = {"roll": arguments.roll, "reroll": arguments.reroll, "save": arguments.save}
    return {"calculator": "minis.attack", **matchup_question(arguments), **rolls}


def add_matchup(parser: ArgumentParser) -> None:
    """The arguments that `rules-py odds` has too."""
    parser.add_argument("attacker", metavar="ATTACKER", help=_FIGURE_HELP)
    parser.add_argument("target", metavar="TARGET", help="the same")
    parser.add_argument("--cover", action="store_true", help="the target has cover")
    parser.add_argument("--adjacent", action="store_true", help="the target is next to the attacker")
    parser.add_argument("--not-activated", action="store_true", help="the target has not activated this round")
    parser.add_argument("--moved", action="store_true", help="the attacker moves this turn")
    parser.add_argument("--helpers", metavar="N", help="allies who combine fire")
    parser.add_argument("--swarm", metavar="N", help="allies of the attacker's kind beside the target")
    parser.add_argument("--commander", metavar="NAME", action="append", help="a commander in range; may be repeated")


def matchup_question(arguments: Namespace) -> dict[str, Json]:
    """The part of the question that `add_matchup` takes."""
    return {
        "attacker": _figure(arguments.attacker) | {"moved": arguments.moved},
        "target": _figure(arguments.target),
        "target_activated": not arguments.not_activated,
        "commanders": arguments.commander,
        **{key: getattr(arguments, key) for key in ("cover", "adjacent", "helpers", "swarm")},
    }


def _figure(typed: str) -> dict[str, Json]:
    name, *pairs = re.split(r"(?:^|[, ])\s*(\w+)=", typed)
    figure: dict[str, Json] = {key: value.strip(", ") for key, value in zip(pairs[::2], pairs[1::2], strict=True)}
    if "abilities" in figure:
        figure["abilities"] = [each for each in re.split("[;,]", figure["abilities"]) if each.strip()]
    return figure | ({"card": name} if name or not figure else {})
