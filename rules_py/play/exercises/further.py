"""Miniatures: cover and special abilities."""

from __future__ import annotations

from rules_py.minis import (
    DIAGONAL_COST,
    Figure,
    Move,
    Piece,
    Position,
    aims,
    allowance,
    attack,
    figure,
    matchup,
    reach,
    shot,
)
from rules_py.play.engine.chance import Lot
from rules_py.play.exercises.exercise import Exercise, Marking, cited, how_many, marked, stated, task, yes_or_no
from rules_py.play.exercises.squads import HEIGHT, IMPERIALS, OWN, REBELS, WIDTH, board, columns, duel, move_task
from rules_py.ruling import Phrase

_TARGET = "target"
_CUNNING = ("Han Solo", "Quarren Assassin")


def lowest_roll(lot: Lot) -> Exercise:
    """What is the lowest roll that hits?"""
    return _lowest_roll(lot, "exercise.lowest_roll.ask", *duel(lot), cover=False)


def cover_roll(lot: Lot) -> Exercise:
    """The same, against a target in cover."""
    return _lowest_roll(lot, "exercise.cover_roll.ask", *duel(lot), cover=True)


def _lowest_roll(lot: Lot, key: str, attacker: Figure, target: Figure, *, cover: bool) -> Exercise:
    needed = matchup(attacker, target, cover=cover).needed
    slips = {needed + 1: "minis.attack.roll", matchup(attacker, target).needed: "minis.cover.bonus"}
    prompt = Phrase(key, attacker=attacker.name, target=target.name)
    hit = stated(attack(attacker, target, roll=needed, cover=cover), "exercise.lowest_roll.verdict", roll=needed)
    return how_many(lot, prompt, hit, needed, "minis.attack.roll", slips, figures=(attacker, target))


def in_cover(lot: Lot) -> Exercise:
    """Has the target cover? Both stand in one row, so that no thread is needed to tell."""
    row, start = lot.number(1, HEIGHT - 2), lot.number(0, 1)
    end = start + 1 if lot.one_in(6) else lot.number(5, WIDTH - 1)
    pieces = [_own(lot, start, row), _foe(lot, end, row)]
    green = [(lot.number(2, 5), lot.pick([y for y in range(HEIGHT) if abs(y - row) > 1]))]
    spot = lot.pick((start, start + 1, end - 1, end)), row
    if start < spot[0] < end and lot.one_in(2):
        pieces.append(Piece("ally", "Rebel", spot, figure("Rebel Pilot")))
    else:
        green.append(spot)
    position = Position(board(low_objects=green), pieces)
    ruling = shot(position, OWN, _TARGET)
    prompt = Phrase("exercise.in_cover.ask", attacker=pieces[0].figure.name, target=pieces[1].figure.name)
    rule = cited(ruling, "minis.cover.adjacent", "minis.cover.low", "minis.cover.line")
    return yes_or_no(prompt, ruling, bool(ruling.targets[_TARGET].cover), rule, position=position, focus=(OWN,))


def shielded(lot: Lot) -> Exercise | None:
    """Which enemy may not be attacked?"""
    squares = [(lot.number(2, WIDTH - 1), y) for y in (0, lot.number(2, 3), HEIGHT - 1)]
    foes = [Piece(id, "Imperial", at, figure(IMPERIALS[0])) for id, at in zip("ABC", squares, strict=True)]
    green = lot.some(2, squares)
    position = Position(board(low_objects=green), [_own(lot, 0, lot.number(1, HEIGHT - 2)), *foes])
    seen = aims(position, position.piece(OWN))
    if sum(not aim.legal for aim in seen) != 1 or any(aim.cover != (aim.target.at in green) for aim in seen):
        return None
    tries: dict[Phrase | str, Marking] = {
        position.name(aim.target): marked(shot(position, OWN, aim.target.id), not aim.legal, "minis.target.nearest")
        for aim in seen
    }
    given = (Phrase("exercise.shielded.range", cost=DIAGONAL_COST),)
    return task(Phrase("exercise.shielded.ask"), tries, given=given, position=position, focus=(OWN,))


def clear_shot(lot: Lot) -> Exercise | None:
    """Move so that the target has no cover."""
    own, foe = _own(lot, lot.number(0, 1), lot.number(0, HEIGHT - 1)), _foe(lot, WIDTH - 1, lot.number(1, HEIGHT - 2))
    x, y = WIDTH - lot.number(2, 3), foe.at[1]
    green = [(x, y), (x, y + lot.pick((-1, 1)))]
    position = Position(board(low_objects=green, wall_squares=lot.some(3, columns(2, 4))), [own, foe])
    near = sorted(reach(position, own, allowance(own.figure, attacks=True)).costs.keys() - {own.at})

    def is_clear(at: tuple[int, int]) -> bool:
        moved = position.changed(OWN, at=at)
        return aims(moved, moved.piece(OWN), scouting=True)[0].cover is False

    if is_clear(own.at) or not 0 < sum(map(is_clear, near)) <= len(near) // 3:
        return None

    def judge(walked: Move) -> Marking:
        end = walked.strides[-1].stance.at
        ruling = shot(position.changed(OWN, at=end), OWN, _TARGET)
        return marked(ruling, is_clear(end), cited(ruling, "minis.cover.line", "minis.sight.line"))

    return move_task(Phrase("exercise.clear_shot.ask", target=foe.figure.name), position, judge, dots=tuple(near))


def cunning(lot: Lot) -> Exercise:
    """How much damage does a figure with Cunning Attack deal?"""
    attacker, target, activated = figure(lot.pick(_CUNNING)), figure(lot.pick(IMPERIALS)), lot.one_in(3)
    plain, keen = (matchup(attacker, target, target_activated=each) for each in (True, False))
    roll = lot.number(keen.needed - 1, plain.needed + 2)
    dealt, otherwise = (
        attack(attacker, target, roll=roll, target_activated=each) for each in (activated, not activated)
    )
    bonuses = {"attack": keen.bonus - plain.bonus, "damage": keen.damage - plain.damage}
    given = (
        Phrase("exercise.cunning.ability", **bonuses),
        Phrase(f"exercise.cunning.{'late' if activated else 'early'}"),
    )
    prompt = Phrase("exercise.cunning.ask", attacker=attacker.name, target=target.name, roll=roll)
    slips = {0: "minis.attack.roll", otherwise.damage: "minis.ability.attack"}
    rule = "minis.ability.attack" if dealt.hit else "minis.attack.roll"
    ruling = stated(dealt, "exercise.cunning.verdict", damage=dealt.damage)
    return how_many(lot, prompt, ruling, dealt.damage, rule, slips, by=10, given=given, figures=(attacker, target))


def _own(lot: Lot, x: int, y: int) -> Piece:
    return Piece(OWN, "Rebel", (x, y), figure(lot.pick(REBELS)))


def _foe(lot: Lot, x: int, y: int) -> Piece:
    return Piece(_TARGET, "Imperial", (x, y), figure(lot.pick(IMPERIALS)))
