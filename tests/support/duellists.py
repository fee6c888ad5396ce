"""Players of a duel, and whole games between them."""

from rules_py.play.duel import Kind, Setup, apply, choose, legal_actions, start
from rules_py.play.engine.chance import Lot


def player(name, seed):
    """A strength of the computer; `random`, for any legal action; or `idle`, which mostly passes."""
    lot = Lot(seed)

    def idle(game):
        return lot.pick((not lot.one_in(4) and legal_actions(game, Kind.PASS)) or legal_actions(game))

    by_lot = {"random": lambda game: lot.pick(legal_actions(game)), "idle": idle}
    return by_lot.get(name, lambda game: choose(game, name))


def positions(seed, light, dark):
    """Each position of a game with the action taken in it, and last the end, with `None`."""
    game, players = start(Setup(seed=seed)), {"light": player(light, 2 * seed), "dark": player(dark, 2 * seed + 1)}
    while not game.outcome:
        action = players[game.side](game)
        yield game, action
        game = apply(game, action)
    yield game, None


def played(seed, light, dark):
    """The game at its end."""
    *_, (game, _) = positions(seed, light, dark)
    return game
