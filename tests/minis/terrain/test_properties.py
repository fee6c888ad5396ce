"""What must hold on any map, tried on seeded random ones."""

import random
from dataclasses import replace
from itertools import combinations, product

import pytest

from rules_py.minis import aims, move, reach, shot, sight_line, visible
from rules_py.minis.terrain.ranges import ranges
from tests.support import geometry
from tests.support.maps import SYMMETRIES, random_position, turn, turned

seeds = pytest.mark.parametrize("seed", range(40))


def floor(board):
    return [square for square in product(range(board.width), range(board.height)) if square not in board.wall_squares]


def facts(position, piece):
    return [(aim.sight, aim.range, aim.adjacent, aim.cover, aim.legal) for aim in aims(position, piece)]


@seeds
def test_sight_is_symmetric(seed):
    board = random_position(seed, 12).board
    seen = {square: visible(board, [square]) for square in floor(board)}
    assert all((a in seen[b]) == (b in seen[a]) for a, b in combinations(seen, 2))


@seeds
def test_each_line_joins_its_squares_and_touches_no_wall(seed):
    board = random_position(seed, 16).board
    origin = random.Random(seed).choice(floor(board))
    for square in visible(board, [origin]):
        line = sight_line(board, [origin], [square])
        assert [(int(x), int(y)) for x, y in line] == [origin, square]
        assert geometry.is_clear(board, line)


@seeds
def test_sight_agrees_with_trying_every_line(seed):
    board = random_position(seed, 7).board
    origin = random.Random(seed).choice(floor(board))
    assert visible(board, [origin]) == {square for square in floor(board) if geometry.sees(board, origin, square)}


@seeds
def test_range_adjacency_and_cover_agree_with_their_twins(seed):
    position = random_position(seed)
    board = position.board
    for piece in position.pieces[:2]:
        counts = geometry.least_costs(board, piece.squares)
        assert ranges(board, piece.squares) == counts
        for aim in aims(position, piece):
            squares = aim.target.squares
            assert aim.range == min((counts[square] for square in squares if square in counts), default=None)
            assert aim.adjacent == geometry.adjacent(board, piece.squares, squares)
            assert aim.cover == (geometry.has_cover(position, piece, aim.target) if aim.sight else None)


@seeds
def test_reach_agrees_with_its_twin(seed):
    position = random_position(seed, 10, abilities=())
    board, mover = position.board, position.pieces[0]
    position = position.changed(mover.id, figure=replace(mover.figure, size="medium"))
    barred = board.pits.union(*(enemy.squares for enemy in position.enemies(mover)))
    costs = geometry.least_costs(board, [mover.at], lambda to: (to not in barred) * (2 if to in board.rough else 1))
    taken = position.without(mover.id).occupants
    expected = {square: cost for square, cost in costs.items() if cost <= 12 and square not in taken}
    assert reach(position, position.pieces[0]).costs == expected


@seeds
def test_every_path_that_reach_finds_is_a_legal_move_at_that_cost(seed):
    position = random_position(seed)
    mover = position.pieces[0]
    found = reach(position, mover)
    assert found.costs
    for square, cost in found.costs.items():
        ruling = move(position, mover.id, found.path(square))
        assert (ruling.legal, ruling.cost) == (True, cost)


@seeds
def test_every_answer_is_the_same_in_the_eight_turns_and_mirrors(seed):
    position, dice = random_position(seed, 10), random.Random(seed)
    board, mover = position.board, position.pieces[0]
    path = [mover.at]
    for dx, dy in dice.choices([(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1)], k=3):
        path.append((path[-1][0] + dx, path[-1][1] + dy))
    for symmetry in SYMMETRIES:
        other = turned(position, symmetry)
        assert [facts(other, piece) for piece in other.pieces] == [facts(position, piece) for piece in position.pieces]
        other_path = [turn(square, board, symmetry, mover.span) for square in path]
        assert move(other, mover.id, other_path).result == move(position, mover.id, path).result
        costs = {turn(at, board, symmetry, mover.span): cost for at, cost in reach(position, mover).costs.items()}
        assert reach(other, other.pieces[0]).costs == costs


@seeds
def test_scouting_a_square_gives_the_answer_of_standing_there(seed):
    position = random_position(seed)
    mover = position.pieces[0]
    for square in reach(position, mover).costs:
        there = replace(mover, at=square)
        assert aims(position, there, scouting=True) == aims(position.changed(mover.id, at=square), there)


@seeds
def test_a_shot_between_big_bases_is_proved_by_its_line(seed):
    position = random_position(seed, 12)
    attacker = position.pieces[0]
    for thread in shot(position, attacker.id).targets.values():
        assert (thread.line is not None) == thread.sight
        if thread.line:
            start, end = ((int(x), int(y)) for x, y in thread.line)
            assert start in attacker.squares
            assert end in thread.target.squares
            assert geometry.is_clear(position.board, thread.line)
