"""Ask about a position in the CCG, or play on it.

  rules-py table --put "Rogue 1 at Ice Plains" --put "C-3PO aboard Rogue 1" "presence light at Ice Plains"
  rules-py table --row "North Ridge, Ice Plains" --put "Han Solo at North Ridge" "landspeed Han Solo to Ice Plains"
  rules-py table --file position.json "drain Cantina" "react_move Bantha to Cantina"

A step starts with an `ask` or a `do` of the ccg.table calculator, followed by its cards (joined by "and"), side,
location or phase. Its details follow the words to, at, as (a slot), using, via, vehicle, destiny, parsec, light and
dark (battle destinies), transfer, pursuers, embark_before and disembark_after.
A card's second copy is "Tauntaun 2". A location that is in no --row gets a row of its own.
"""

from __future__ import annotations

import re
from argparse import ArgumentParser, Namespace

from rules_py.calculators.field import Field
from rules_py.commands import add_encoding, file_json
from rules_py.ruling import Json

_PUT_WORDS = ("at", "aboard", "as")
_LISTS = ("transfer", "pursuers", "embark_before", "embark_after", "disembark_before", "disembark_after")
_STEP_WORDS = ("to", "at", "as", "using", "via", "vehicle", "destiny", "parsec", "amount", *_LISTS)
_KEYS = {"at": "location", "as": "slot"}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("steps", nargs="*", metavar="STEP", help="what to ask or do, in order")
    parser.add_argument("--file", help="a ccg.table question to start from, or - for standard input")
    add_encoding(parser)
    repeated = {"--row": ("LOCATIONS", 'one planet\'s, in order and between commas; "dark NAME" picks a version')}
    repeated["--put"] = ("CARD", '"NAME at LOCATION", "NAME aboard CRAFT [as SLOT]", or a bare name for the hand')
    for option, (metavar, about) in repeated.items():
        parser.add_argument(option, action="append", default=[], metavar=metavar, help=about)
    parser.add_argument("--turn", metavar="SIDE", help="whose turn it is: light (the default) or dark")
    parser.add_argument("--phase", help="activate, control, deploy, battle, move (the default) or draw")
    parser.add_argument("--orbit", metavar="SYSTEM", help="the system that the mobile system orbits")
    parser.add_argument("--force", nargs=2, metavar=("LIGHT", "DARK"), help="the Force Piles (ample by default)")
    parser.add_argument("--attack-run", action="store_true", help="Attack Run is in play, with proton torpedoes")


def question(arguments: Namespace) -> Json:
    start = _start(file_json(arguments) if arguments.file else {})
    rows, cards, steps = (start.get(key, []).entries(10**6) for key in ("locations", "cards", "steps"))
    asked = {"calculator": "ccg.table", "turn": "light", "phase": "move"} | start.value
    asked |= {key: value for key in ("turn", "phase") if (value := getattr(arguments, key))}
    if arguments.force:
        asked["force"] = dict(zip(("light", "dark"), arguments.force, strict=True))
    taken: set[str] = set()
    new_rows = [[_location(name, taken) for name in row.split(",") if name.strip()] for row in arguments.row]
    new_cards = [_card(text, taken) for text in arguments.put]
    if not arguments.file:
        new_rows += _missing_rows(new_rows, new_cards, taken)
    asked |= {
        "locations": [row.value for row in rows] + new_rows,
        "cards": [card.value for card in cards] + new_cards,
        "steps": [step.value for step in steps] + [_step(text, arguments.attack_run) for text in arguments.steps],
    }
    return asked | {"orbit": {_station(asked): arguments.orbit}} if arguments.orbit else asked


def _station(asked: Json) -> str:
    from rules_py.calculators.ccg.reading.position import read_table
    from rules_py.ccg.table.setup import station_of

    return station_of(read_table(Field(asked | {"orbit": {}}))).id


def _start(saved: Json) -> Field:
    """The file's question. One with a `version` is a map or a reader's progress."""
    if not isinstance(saved, dict) or "version" in saved or "map" in saved:
        raise Field(saved, "file").error("input.file.no_table")
    return Field(saved)


def _split(text: str, words: tuple[str, ...]) -> tuple[str, dict[str, str]]:
    """What comes before the first of these words, and what follows each."""
    head, *rest = re.split(rf"(?:^|\s+)({'|'.join(words)})\s+", text.strip())
    return head, dict(zip(rest[::2], rest[1::2], strict=True))


def _names(text: str) -> list[str]:
    return [name for name in re.split(r"\s+and\s+|\s*,\s*", text) if name]


def _id(name: str, taken: set[str]) -> str:
    from rules_py.ccg.table.tree import unused_id

    taken.add(id := unused_id(name, taken))
    return id


def _location(text: str, taken: set[str]) -> Json:
    side, _, name = text.strip().partition(" ")
    if side not in ("light", "dark"):
        return {"id": _id(text.strip(), taken), "card": text.strip()}
    return {"id": _id(name, taken), "card": name, "side": side}


def _card(text: str, taken: set[str]) -> Json:
    name, details = _split(text, _PUT_WORDS)
    slot = details.pop("as", None)
    return {"id": _id(name, taken), "card": name, "slot": slot, **(details or {"in_hand": True})}


def _missing_rows(rows: list[Json], cards: list[Json], taken: set[str]) -> list[Json]:
    from rules_py.ccg.cards.lookup import named

    def title(name: str) -> str:
        return next((found.title for found in named(name)), name)

    laid = {title(name) for row in rows for entry in row for name in (entry["id"], entry["card"])}
    wanted = {title(card["at"]): card["at"] for card in cards if "at" in card}
    return [[_location(name, taken)] for known, name in wanted.items() if known not in laid]


def _draws(text: str) -> Json:
    """Several destinies are joined by “+”, since a comma may be a decimal mark."""
    return text.split("+") if "+" in text.lstrip("+") else text


def _step(text: str, attack_run: bool) -> Json:
    from rules_py.calculators.ccg.reading.steps import ASKS
    from rules_py.ccg.actions.action import FORMS

    kind, _, rest = text.strip().partition(" ")
    kind = Field(kind, "steps").choice([*ASKS, *FORMS])
    if kind == "resolve_battle":
        return {
            "do": kind,
            "destiny": {side: _draws(part) for side, part in _split(rest, ("light", "dark"))[1].items()},
        }
    head, details = _split(rest, _STEP_WORDS)
    step: Json = {_KEYS.get(word, word): _names(part) if word in _LISTS else part for word, part in details.items()}
    keys = ASKS[kind][1] if kind in ASKS else FORMS[kind].keys or ["cards"]
    if head:
        step[keys[0]] = _names(head) if keys[0] == "cards" else head
    if "destiny" in step:
        step["destiny"] = _draws(step["destiny"])
    if "transfer" in step:
        step["transfer"] = [{"card": name} for name in step["transfer"]]
    if kind == "attack_run":
        step |= {"attack_run_card": attack_run, "proton_torpedoes": attack_run}
    return {"ask" if kind in ASKS else "do": kind, **step}
