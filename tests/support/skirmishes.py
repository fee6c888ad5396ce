"""Whole games between players, for the tests and the benchmark. A player is a function from a game to an action."""

from dataclasses import replace
from functools import partial
from random import Random

from rules_py.minis import READY_MAPS, SQUAD_LIMIT, Board, Position, figure, squad
from rules_py.play.skirmish import (
    READY_SQUADS,
    STRENGTHS,
    Action,
    Kind,
    Level,
    Setup,
    apply,
    choose,
    legal_actions,
    playable_cards,
    start,
)
from rules_py.play.skirmish.game import SIDES, Stage

#: Far more than any game needs, so that one which never ends fails instead of hanging.
MOST_ACTIONS = 20_000


def computer(strength):
    return partial(choose, strength=strength)


def random_player(seed, *, eager=True):
    """An `eager` one attacks whenever it can. Otherwise it takes any legal action."""
    dice = Random(seed)

    def player(game):
        attacks = legal_actions(game, Kind.ATTACK) if eager else []
        if game.question and game.question.topic == "opportunity" and eager:
            attacks = legal_actions(game, Kind.ACCEPT)
        return dice.choice(attacks or legal_actions(game))

    return player


def play(setup, *players):
    """The finished game and its actions. `apply` refuses any action that is not legal."""
    game, actions = start(setup), []
    while not game.outcome:
        assert len(actions) < MOST_ACTIONS, f"{setup} does not end"
        actions.append(players[SIDES.index(game.side)](game))
        game = apply(game, actions[-1])
    return game, actions


def random_squad(dice, level):
    """Now and then a ready squad; else a legal one of a few figures, drawn from all the playable cards."""
    armed = {name for name in playable_cards() if level is Level.FULL or figure(name).damage}
    if dice.random() < 0.2:
        return dice.choice([names for names in READY_SQUADS.values() if armed.issuperset(names)])
    names = []
    for name in dice.choices(sorted(armed), k=4):
        if squad([(each, 1) for each in (*names, name)], limit=SQUAD_LIMIT).legal:
            names.append(name)
    return tuple(names)


def self_play(seed):
    """The computer against itself. The seed also draws the level, the map, the squads and the strengths."""
    dice = Random(seed)
    level = dice.choice(list(Level))
    [map_name] = dice.choices(READY_MAPS, weights=[16, 2, 1, 1])
    setup = Setup((random_squad(dice, level), random_squad(dice, level)), map_name, level, seed)
    return play(setup, *(computer(dice.choice(list(STRENGTHS))) for _ in SIDES))


def duel(number, champion, challenger):
    """Whether the champion wins game `number` of a series with equal squads, under the full rules.

    Games come in pairs that differ only in who has which side. They take each ready squad to the two smaller maps.
    """
    pair, seat = divmod(number, 2)
    names = list(READY_SQUADS.values())[pair % len(READY_SQUADS)]
    setup = Setup((names, names), READY_MAPS[pair % 2], Level.FULL, pair)
    game, _ = play(setup, *((challenger, champion) if seat else (champion, challenger)))
    return game.outcome.winner == SIDES[seat]


def is_stalemate(game):
    return all(game.squad(side) for side in SIDES)


class Scene:
    """A game in its first phase, with chosen figures on chosen squares, and dice that fall as they are told.

    `mine` and `theirs` list (card, square). Their pieces are called a, b, c… and x, y, z…; side A goes first.
    Other keywords are those of `Setup`.
    """

    def __init__(self, monkeypatch, mine, theirs, *, level=Level.FULL, board=None, **agreed):
        self.faces = []
        monkeypatch.setattr("rules_py.play.skirmish.dice.die", lambda seed, index: self.faces[index])
        squads = tuple(tuple(name for name, _ in each) for each in (mine, theirs))
        game = start(Setup(squads, "hangar", level, **agreed))
        ids = [*"abcdef"[: len(mine)], *"xyzuvw"[: len(theirs)]]
        placed = zip(ids, game.position.pieces, [*mine, *theirs], strict=True)
        pieces = {id: replace(piece, id=id, at=at) for id, piece, (_, at) in placed}
        force = {id: piece.figure.force for id, piece in pieces.items() if game.force}
        position = Position(board or Board(16, 8), list(pieces.values()))
        game = replace(game, position=position, mustered=pieces, force=force, stage=Stage.ORDER, round=1)
        self.game = apply(game, Action(Kind.FIRST, "A"))

    def do(self, text, *faces):
        """Take an action, written as in a record. It must throw exactly these dice."""
        self.faces += faces
        self.game = apply(self.game, Action.read(text))
        assert self.game.rolls == len(self.faces)
        return self

    def may(self, text):
        return Action.read(text) in legal_actions(self.game)

    def hp(self, id):
        piece = self.game.standing(id)
        return piece.figure.hp if piece else 0
