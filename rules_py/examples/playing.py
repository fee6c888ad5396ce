"""The Miniatures reference: a game from the squad to the final score."""

from __future__ import annotations

from rules_py.examples.controls import Choice, Number, Toggle, example
from rules_py.minis import (
    Board,
    DoorCheck,
    Gambit,
    Phases,
    Piece,
    Position,
    Squad,
    Turn,
    Victory,
    check_doors,
    figure,
    gambit,
    phases,
    squad,
    turn,
    victory,
)


@example(partner=Choice(("Luke Skywalker, Jedi Knight", "Luke Skywalker, Rebel", "Han Solo")))
def unique_squad(partner: str = "Luke Skywalker, Jedi Knight") -> Squad:
    """Troopers may be repeated, but there is only one Luke.

    >>> unique_squad().problems, unique_squad("Han Solo").problems
    (('unique',), ())
    """
    return squad([("Luke Skywalker, Rebel", 1), (partner, 1), ("Rebel Trooper", 4)])


@example(column=Number(0, 3), row=Number(0, 2))
def setup_door(column: int = 3, row: int = 1) -> DoorCheck:
    """A figure set up beside a door has opened it before the game begins.

    >>> len(setup_door().opened), len(setup_door(column=2).opened), len(setup_door(row=0).opened)
    (1, 0, 1)
    """
    board = Board(7, 3, wall_edges={((4, 0), (4, 1)), ((4, 2), (4, 3))}, closed_doors={((4, 1), (4, 2))})
    trooper = Piece("trooper", "Rebel", (column, row), figure("Rebel Trooper"))
    return check_doors(Position(board, [trooper]))


@example(tournament=Toggle(), tarkin=Toggle())
def tournament_round(tournament: bool = True, tarkin: bool = False) -> Phases:
    """The tournament opening takes the edge off going first.

    >>> "".join(tournament_round().order), "".join(tournament_round(tournament=False).order)
    ('ABBAABBAAB', 'AABBAABBAB')
    >>> "".join(tournament_round(tarkin=True).order)
    'ABBBAABBAA'
    """
    return phases({"A": 5, "B": 5}, tournament=tournament, tarkin={"B"} if tarkin else ())


@example(card=Choice(("Stormtrooper", "Jabba the Hutt")), squares=Number(0, 13), attacks=Toggle())
def turn_plan(card: str = "Stormtrooper", squares: int = 8, attacks: bool = True) -> Turn:
    """A figure that attacks may move its Speed, and one that does not, twice as far.

    >>> turn_plan().legal, turn_plan(attacks=False).legal
    (False, True)
    >>> turn_plan("Jabba the Hutt", attacks=False).allowance
    4
    """
    return turn(figure(card), squares_before=squares, attacks=1 if attacks else 0)


@example(column=Number(0, 3), row=Number(0, 3))
def centre_gambit(column: int = 2, row: int = 2) -> Gambit:
    """Side A is just near enough to the centre. Side B is nearer, but its figure is too cheap.

    >>> centre_gambit().points, centre_gambit(column=1).points
    ({'A': 5, 'B': 0}, {'A': 0, 'B': 0})
    """
    pieces = [Piece("han", "A", (column, row), figure("Han Solo")), Piece("ewok", "B", (4, 4), figure("Ewok"))]
    return gambit(Position(Board(8, 8), pieces))


@example(gambits=Number(0, 10), time_up=Toggle(), round_complete=Toggle())
def final_score(gambits: int = 4, time_up: bool = True, round_complete: bool = True) -> Victory:
    """Side A has defeated less than side B, but has held the centre.

    >>> final_score().scores, final_score().winner
    ({'A': 75, 'B': 70}, 'A')
    >>> final_score(gambits=2).winner, final_score(time_up=False).over
    ('B', False)
    >>> final_score(gambits=9, time_up=False, round_complete=False).over
    False
    """
    standing, defeated, held = {"A": 2, "B": 3}, {"A": 55, "B": 70}, {"A": gambits}
    return victory(
        standing,
        tournament=True,
        defeated=defeated,
        gambits=held,
        time_up=time_up,
        round_complete=round_complete,
    )
