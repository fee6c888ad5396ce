"""Miniatures: from choosing a squad to winning the game."""

from __future__ import annotations

from rules_py.minis import (
    D20,
    SQUAD_LIMIT,
    Move,
    Piece,
    Position,
    attack,
    figure,
    initiative,
    matchup,
    phases,
    squad,
    victory,
)
from rules_py.minis.rounds.deployment import starting_squares
from rules_py.minis.terrain.board import Square
from rules_py.play.engine.chance import Lot
from rules_py.play.exercises.exercise import (
    Exercise,
    Marking,
    cited,
    marked,
    prediction,
    stated,
    task,
    yes_or_no,
)
from rules_py.play.exercises.squads import IMPERIALS, OWN, REBELS, WIDTH, board, columns, duel, map_task, move_task
from rules_py.ruling import Phrase, Ruling, Step

_LEADERS = (
    (("Han Solo", "Chewbacca", "Obi-Wan Kenobi"), REBELS, IMPERIALS),
    (("Darth Vader, Dark Jedi", "Emperor Palpatine", "General Veers"), IMPERIALS, REBELS),
)
_FRINGE = ("Greedo", "Dengar", "Bossk", "IG-88", "Boba Fett", "Jawa", "Tusken Raider", "Duros Mercenary")
_VETERANS = ("Han Solo", "Chewbacca", "Rebel Officer", "General Veers", "Grand Moff Tarkin", "Imperial Officer")
_SIDES = ("A", "B")


def recruit(lot: Lot) -> Exercise | None:
    """Which figure may join this squad?"""
    heroes, friends, foes = lot.pick(_LEADERS)
    members, trooper = dict.fromkeys(lot.some(2, heroes), 1), figure(lot.pick(friends))
    troopers = (SQUAD_LIMIT - squad(members).cost - lot.number(4, 12)) // trooper.cost
    if troopers < 1:
        return None
    members[trooper.name] = troopers
    so_far = squad(members)
    tries: dict[Phrase | str, Marking] = {}
    for card in map(figure, lot.shuffled([lot.pick(friends), lot.pick(foes), *lot.some(2, _FRINGE)])):
        joined = squad([*members.items(), (card, 1)])
        label = Phrase("exercise.recruit.card", name=card.name, faction=card.faction, count=card.cost)
        tries[label] = marked(joined, joined.legal, f"minis.squad.{next(iter(joined.problems), '')}")
    if sum(each.right for each in tries.values()) != 1:
        return None
    listed = tuple(f"{count} × {name}" if count > 1 else name for name, count in members.items())
    faction = so_far.figures[0].card.faction
    given = Phrase("exercise.recruit.squad", figures=listed, faction=faction, cost=so_far.cost, limit=SQUAD_LIMIT)
    return task(Phrase("exercise.recruit.ask"), tries, given=(given,))


def score_sheet(lot: Lot) -> Exercise | None:
    """Which of a card's numbers goes on the score sheet?"""
    card = figure(lot.pick((*REBELS, *IMPERIALS, *_VETERANS)))
    hp = card.hp or 0
    if hp == card.damage:
        return None
    verdict = Phrase("exercise.score_sheet.verdict", name=card.name, hp=hp)
    ruling = Ruling(verdict=verdict, steps=(Step("minis.attack.damage:noted"),))
    numbers = lot.shuffled(dict.fromkeys((hp, card.defense or 0, card.damage or 0, card.cost)))
    labels = {number: str(number) for number in numbers}
    prompt = Phrase("exercise.score_sheet.ask", name=card.name)
    return prediction(prompt, ruling, hp, labels, "minis.attack.damage", figures=(card,))


def set_up(lot: Lot) -> Exercise:
    """Place a figure in its zone."""
    zone, far_end = lot.shuffled([columns(0, 1), columns(WIDTH - 2, WIDTH - 1)])
    wall, *taken = lot.some(3, zone)
    pieces = [Piece(name, "Rebel", at, figure(name)) for name, at in zip(REBELS[1:], taken, strict=False)]
    pieces += [
        Piece(name, "Imperial", at, figure(name)) for name, at in zip(IMPERIALS, lot.some(3, far_end), strict=False)
    ]
    position = Position(board(wall_squares=[wall, *lot.some(2, columns(3, 4))]), pieces)

    def place(square: Square) -> Marking:
        newcomer = Piece(OWN, "Rebel", square, figure(REBELS[0]))
        steps = (Step("minis.skirmish.setup:zone"),)
        if square in starting_squares(position, newcomer, zone):
            after = Position(position.board, [*pieces, newcomer])
            return Marking(Ruling(verdict=Phrase("exercise.set_up.placed"), steps=steps), None, after)
        verdict = Phrase("exercise.set_up.taken" if square in zone else "exercise.set_up.outside")
        return Marking(Ruling(verdict=verdict, steps=steps), steps[0].rule)

    scene = {"zone": tuple(zone), "given": (Phrase("exercise.walls"),)}
    return map_task(Phrase("exercise.set_up.ask"), position, columns(0, WIDTH - 1), place, **scene)


def who_chooses(lot: Lot) -> Exercise:
    """What follows from two initiative rolls?"""
    first = lot.number(1, D20)
    second = first if lot.one_in(4) else lot.number(1, D20)
    rolled = initiative(first, second)
    labels: dict[str | None, Phrase] = {side: Phrase("exercise.who_chooses.chooses", side=side) for side in _SIDES}
    labels["starts"] = Phrase("exercise.who_chooses.starts", side=rolled.winner or lot.pick(_SIDES))
    labels[None] = Phrase("exercise.who_chooses.again")
    prompt = Phrase("exercise.who_chooses.ask", first=first, second=second)
    return prediction(prompt, rolled, rolled.winner, labels, "minis.round.initiative")


def full_move(lot: Lot) -> Exercise:
    """Move as far as a figure can without giving up its attack."""
    own = Piece(OWN, "Rebel", lot.pick(columns(0, 1)), figure(lot.pick(REBELS)))
    position = Position(board(wall_squares=lot.some(3, columns(2, 4))), [own])

    def judge(walked: Move) -> Marking:
        if walked.cost == walked.allowance:
            return Marking(walked, None)
        return Marking(stated(walked, "exercise.full_move.short", cost=walked.cost), "minis.move.speed")

    return move_task(Phrase("exercise.full_move.ask"), position, judge, given=(Phrase("exercise.walls"),))


def turn_order(lot: Lot) -> Exercise:
    """In which order do two squads take their turns?"""
    counts, first = {side: lot.number(3, 5) for side in _SIDES}, lot.pick(_SIDES)
    round_ = phases(counts, first=first)
    sides = sorted(_SIDES, key=lambda side: side != first)
    one_by_one = tuple(side for turn in range(max(counts.values())) for side in sides if turn < counts[side])
    all_at_once = tuple(side for side in sides for _ in range(counts[side]))
    orders = lot.shuffled([round_.order, one_by_one, all_at_once])
    prompt = Phrase("exercise.turn_order.ask", a=counts["A"], b=counts["B"], side=first)
    return prediction(prompt, round_, round_.order, {order: " ".join(order) for order in orders}, "minis.round.phases")


def hit_or_miss(lot: Lot) -> Exercise:
    """Does this roll hit?"""
    attacker, target = duel(lot)
    roll = lot.pick((1, D20)) if lot.one_in(8) else matchup(attacker, target).needed + lot.number(-2, 1)
    shot = attack(attacker, target, roll=roll)
    prompt = Phrase("exercise.hit_or_miss.ask", attacker=attacker.name, target=target.name, roll=roll)
    rule = cited(shot, "minis.attack.natural", "minis.attack.roll")
    return yes_or_no(prompt, shot, shot.hit, rule, figures=(attacker, target))


def hit_points(lot: Lot) -> Exercise:
    """How many Hit Points does an attack leave?"""
    attacker, target = figure(lot.pick(REBELS)), figure(lot.pick(IMPERIALS[1:]))
    needed = matchup(attacker, target).needed
    roll = D20 if lot.one_in(4) else needed + lot.number(-2, 4)
    shot = attack(attacker, target, roll=roll)
    slips = {target.hp or 0: cited(shot, "minis.attack.natural", "minis.attack.roll")}
    rule = cited(shot, "minis.attack.critical", "minis.attack.damage") if shot.hit else "minis.attack.roll"
    prompt = Phrase("exercise.hit_points.ask", attacker=attacker.name, target=target.name, roll=roll)
    labels = {left: str(left) for left in range(0, (target.hp or 0) + 1, 10)}
    ruling = stated(shot, "exercise.hit_points.verdict", hp=shot.hp_left or 0)
    return prediction(prompt, ruling, shot.hp_left, labels, rule, slips, figures=(attacker, target))


def who_wins(lot: Lot) -> Exercise:
    """Is the game over?"""
    standing = dict(zip(_SIDES, lot.shuffled([lot.number(0, 1), lot.number(1, 6)]), strict=True))
    end = victory(standing)
    labels: dict[str | None, Phrase] = {side: Phrase("exercise.who_wins.side", side=side) for side in _SIDES}
    labels[None] = Phrase("exercise.who_wins.nobody")
    prompt = Phrase("exercise.who_wins.ask", a=standing["A"], b=standing["B"])
    return prediction(prompt, end, end.winner, labels, "minis.round.victory")
