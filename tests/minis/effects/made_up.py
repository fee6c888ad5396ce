"""Put two made-up abilities to every rule that settles an attack, and print what each says, in each language."""

import json
from dataclasses import replace

from rules_py import ask
from rules_py.language import language, languages
from rules_py.minis import Board, Piece, Position, figure, shot
from rules_py.play.skirmish import Action, Level, Setup, apply, dice, start
from rules_py.play.skirmish.game import Phase, Stage
from rules_py.play.skirmish.playable import is_playable

HUNTER = {"card": "Rebel Trooper", "abilities": ["Steady Nerve +3"]}
PREY = {"card": "Mara Jade, Emperor's Hand", "abilities": ["Smoke Screen"]}
hunter, prey = (
    figure("Rebel Trooper", abilities=("Steady Nerve +3",)),
    figure(PREY["card"], abilities=("Smoke Screen",)),
)
position = Position(Board(8, 4), [Piece("a", "A", (0, 0), hunter), Piece("x", "B", (4, 0), prey)])


def asked(calculator, **more):
    question = {"calculator": calculator, "attacker": HUNTER, "target": PREY, **more}
    answers = {code: ask(question, code) for code in languages()}
    return answers["en"]["result"], {code: [step["text"] for step in each["steps"]] for code, each in answers.items()}


def worded(steps):
    return {code: [language(code)(step) for step in steps] for code in languages()}


def played(*faces):
    dice.die = lambda seed, index: faces[index]
    game = start(Setup((("Rebel Trooper",), (PREY["card"],)), level=Level.ABILITIES))
    pieces = {each.id: each for each in position.pieces}
    game = replace(game, position=position, mustered=pieces, stage=Stage.ACTIVATION, phase=Phase("A", 2), round=1)
    for text in ("activate|a", "attack|a|x"):
        game = apply(game, Action.read(text))
    return game.position.piece("x").figure.hp, worded([step for entry in game.log for step in entry.steps])


if __name__ == "__main__":
    seen = shot(position, "a", "x")
    said = {
        "attack": asked("minis.attack", roll=12, save=15),
        "odds": asked("minis.odds"),
        "map": (str(seen.targets["x"].chance), worded(seen.steps)),
        "skirmish": played(12, 15),
        "saved": played(12, 16),
        "playable": (is_playable(hunter) and is_playable(prey), None),
    }
    print(json.dumps(said))
