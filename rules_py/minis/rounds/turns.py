"""A figure's turn: how far it may move, and how often it may attack."""

from __future__ import annotations

from dataclasses import dataclass

from rules_py.minis.cards.figures import Figure, unapplied
from rules_py.minis.movement.mover import FORCE_MOVE, allowance
from rules_py.ruling import Phrase, Ruling, Step

#: The attacks that each of these abilities allows in a turn without movement, the best first.
MULTIPLE_ATTACKS = {"Triple Attack": 3, "Double Attack": 2, "Double Claw Attack": 2}


def attacks_allowed(figure: Figure, *, moves: bool, adjacent: bool = True) -> int:
    """The attacks that a figure may make in its turn. `adjacent` says whether all their targets are.

    >>> vader = Figure(abilities=("Triple Attack",))
    >>> attacks_allowed(vader, moves=False), attacks_allowed(vader, moves=True)
    (3, 1)
    """
    if (moves and figure.has("Heavy Weapon")) or (not adjacent and figure.has("Melee Attack")):
        return 0
    return 1 if moves else MULTIPLE_ATTACKS.get(_multiple_attack(figure, adjacent), 1)


@dataclass(frozen=True, kw_only=True)
class Turn(Ruling):
    """Whether a plan fits in one turn, and the most that the figure could move and attack with it."""

    legal: bool
    allowance: int
    attacks_allowed: int

    @property
    def succeeded(self) -> bool:
        return self.legal


def turn(
    figure: Figure,
    *,
    squares_before: int = 0,
    attacks: int = 1,
    squares_after: int = 0,
    force: bool = False,
    adjacent: bool = True,
) -> Turn:
    """Check a plan: move so many squares, attack so many times, move again.

    `force` spends a Force point on the move, and `adjacent` says whether the targets are.

    >>> from rules_py.minis import figure
    >>> turn(figure("Rebel Trooper"), squares_before=3, squares_after=3).legal
    False
    >>> turn(figure("Quarren Assassin"), squares_before=3, squares_after=3).legal
    True
    """
    squares = squares_before + squares_after
    most_squares = allowance(figure, attacks=attacks > 0, force=force)
    most_attacks = attacks_allowed(figure, moves=squares > 0, adjacent=adjacent)
    split = attacks > 0 and squares_before > 0 and squares_after > 0
    legal = squares <= most_squares and attacks <= most_attacks and (not split or figure.has("Mobile Attack"))
    steps, applied = _move_steps(figure, squares, attacks > 0, force)
    if split:
        steps.append(Step("minis.round.turn:mobile" if figure.has("Mobile Attack") else "minis.round.turn:split"))
        applied.add("Mobile Attack")
    if attacks and not adjacent and figure.has("Melee Attack"):
        steps.append(Step("minis.attack.melee:too_far"))
        applied.add("Melee Attack")
    elif attacks > 1:
        steps.append(_attacks_step(figure, squares > 0, adjacent))
        applied.update(MULTIPLE_ATTACKS)
    return Turn(
        verdict=Phrase("minis.round.verdict.allowed" if legal else "minis.round.verdict.refused"),
        steps=(*steps, *unapplied(figure, applied)),
        legal=legal,
        allowance=most_squares,
        attacks_allowed=most_attacks,
    )


def _multiple_attack(figure: Figure, adjacent: bool) -> str:
    usable = (name for name in MULTIPLE_ATTACKS if adjacent or name != "Double Claw Attack")
    return next(filter(figure.has, usable), "")


def _move_steps(figure: Figure, squares: int, attacks: bool, force: bool) -> tuple[list[Step], set[str]]:
    if attacks and figure.has("Heavy Weapon"):
        key = "minis.ability.attack:heavy_moved" if squares else "minis.ability.attack:heavy_still"
        return [Step(key)], {"Heavy Weapon"}
    unhurried = "minis.round.turn:accelerate" if figure.has("Accelerate") else "minis.round.turn:no_attack"
    steps = [Step("minis.round.turn:attack" if attacks else unhurried, count=allowance(figure, attacks=attacks))]
    if force:
        steps.append(Step("minis.force.points:move", count=FORCE_MOVE))
    most = allowance(figure, attacks=attacks, force=force)
    if squares > most:
        steps.append(Step("minis.round.turn:too_far", squares=squares, most=most))
    return steps, {"Speed"} if attacks else {"Speed", "Accelerate"}


def _attacks_step(figure: Figure, moves: bool, adjacent: bool) -> Step:
    name = _multiple_attack(figure, adjacent)
    if not name:
        return Step("minis.round.turn:claws" if figure.has("Double Claw Attack") else "minis.round.turn:one_attack")
    key = "minis.round.turn:multiple_moved" if moves else "minis.round.turn:multiple"
    return Step(key, ability=name, count=MULTIPLE_ATTACKS[name])
