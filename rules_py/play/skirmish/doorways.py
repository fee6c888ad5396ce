"""The doors during a game: the check at a turn's end, and those that a figure holds or has blown open."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from rules_py.minis import DoorCheck, Position, check_doors
from rules_py.minis.effects.manoeuvres import Breach
from rules_py.minis.effects.terms import Act
from rules_py.minis.terrain.board import Run, named
from rules_py.minis.terrain.doors import astride, doors_at_hand, holds
from rules_py.play.skirmish import editions
from rules_py.play.skirmish.actions import Action, Kind
from rules_py.play.skirmish.game import Game, Hold
from rules_py.ruling import Phrase

OPEN, SHUT, BLOWN = "open", "shut", "blown"


def door_check(game: Game) -> DoorCheck:
    """What the doors would do if the turn ended now."""
    held = {door: hold.open for door, hold in _holds(game).items()}
    return check_doors(game.position, held, ends=game.setup.edition >= editions.DOOR_ENDS, breached=game.breached)


def doors_checked(game: Game) -> Game:
    """Open and close the doors, as a turn ends."""
    ruling = door_check(game)
    for key, doors in (("skirmish.log.opened", ruling.opened), ("skirmish.log.closed", ruling.closed)):
        if doors:
            game = game.noting(Phrase(key, count=len(doors)), "minis.move.doors")
    return replace(game, position=ruling.position, holds=_holds(game))


def offers_to_hold(game: Game) -> Iterator[Action]:
    """Each door that the active figure could hold as it ends its turn, in each way."""
    position, piece = game.position, game.active
    effects = position.effects(piece)
    if not (held := effects.allows(Act.HOLD_DOOR) or effects.allows(Act.HOLD_DOOR_OPEN)):
        return
    for door in doors_at_hand(position, piece, afar=True):
        for way in sorted(holds(effects)) if door not in game.breached else ():
            if way or not astride(position, door):
                yield _on_door(game, held.name, door, OPEN if way else SHUT)


def offers_to_breach(game: Game, name: str, breach: Breach) -> Iterator[Action]:
    """Each door that it could open for good."""
    doors = doors_at_hand(game.position, game.active, afar=breach.afar)
    return (_on_door(game, name, door, BLOWN) for door in doors if door not in game.breached)


def door_of(action: Action) -> tuple[Run, str] | None:
    """The door that an action works on, if any, and whether that is to be `OPEN`, `SHUT` or `BLOWN`."""
    if action.kind is not Kind.MANOEUVRE or action.target or not action.others:
        return None
    x, y, u, v = map(int, action.others[0].split(","))
    return ((x, y), (u, v)), action.others[1]


def work_on(game: Game, door: Run, way: str) -> Game:
    """The active figure holds a door from the end of this turn, or blows it open at once."""
    piece, board = game.active, game.position.board
    headline = Phrase(f"skirmish.log.door.{way}", name=game.name(piece.id), start=named(door[0]), end=named(door[1]))
    game = game.noting(headline, "minis.move.doors", piece.side)
    if way != BLOWN:
        return game.with_turn(hold=(door, way == OPEN))
    board = replace(board, open_doors={*board.open_doors, door}, closed_doors={*board.closed_doors} - {door})
    return replace(game, position=Position(board, game.position.pieces), breached=game.breached | {door})


def _on_door(game: Game, name: str, door: Run, way: str) -> Action:
    corners = ",".join(str(each) for corner in door for each in corner)
    return Action(Kind.MANOEUVRE, game.turn.piece, option=name, others=(corners, way))


def _holds(game: Game) -> dict[Run, Hold]:
    """The holds that outlast the turn under way. Of two on one door, the later counts."""
    turn = game.turn
    found = game.holds | ({turn.hold[0]: Hold(turn.piece, turn.hold[1])} if turn.hold else {})
    renewed = turn.hold and turn.hold[0]
    return {
        door: hold
        for door, hold in found.items()
        if game.standing(hold.by) and (hold.by != turn.piece or door == renewed)
    }
