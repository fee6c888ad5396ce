"""What an action would come to, told before it is confirmed; and why a tap came to nothing."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from rules_py.minis import Piece, spend_force
from rules_py.minis.cards.telling import described
from rules_py.minis.movement.paths import Stride
from rules_py.minis.terrain.board import Square
from rules_py.play.skirmish import Action, Game, Kind, aiming, manoeuvres, powers, refusals, turns
from rules_py.play.skirmish.assaults import MakeRun
from rules_py.play.skirmish.game import Stage
from rules_py.play.skirmish.walking import Walk
from rules_py.ruling import Phrase, Ruling, Step
from rules_py.widgets.minis.skirmish import words


def walk(game: Game, action: Action) -> Walk:
    """The way that a legal move takes."""
    assert action.to
    if not game.question:
        return turns.walk_to(game, action.to)
    task = game.question.answers[action][0]
    found = task.walk if isinstance(task, MakeRun) else task
    assert isinstance(found, Walk)
    return found


def strides(game: Game, action: Action) -> tuple[Stride, ...]:
    """The strides of a legal move."""
    return walk(game, action).strides(game)


def arrived(game: Game, action: Action) -> Game:
    """The game with a figure at the end of a move, and nothing else done."""
    assert action.to
    return game.with_piece(action.who, at=action.to, figure=replace(game.position.piece(action.who).figure, moved=True))


def may_attack_after(game: Game, action: Action) -> bool:
    """Whether a move is short enough for an attack to follow."""
    cost = sum(stride.cost for stride in strides(game, action))
    return not game.question and not game.turn.attacks and cost <= turns.squares_left(game, attacks=1)


def preview(game: Game, action: Action) -> list[Phrase]:
    """What there is to know about a legal action. Those of the sentences that are steps cite their rule."""
    if action.kind is Kind.MOVE:
        return list(_move(game, action))
    if action.kind is Kind.ATTACK:
        return list(_attack(game, action))
    if action.kind is Kind.MANOEUVRE:
        return [described(manoeuvres.source(game, action.option))]
    return list(_use(game, action)) if action.kind is Kind.USE else []


def _move(game: Game, action: Action) -> Iterator[Phrase]:
    path, after = strides(game, action), arrived(game, action)
    yield Phrase("skirmish.preview.cost", count=sum(stride.cost for stride in path))
    piece = after.position.piece(action.who)
    if game.question and isinstance(task := game.question.answers[action][0], MakeRun):
        yield Phrase("skirmish.preview.run", names=tuple(map(game.name, task.whole.struck)))
    if enemies := walk(game, action).provoked(game):
        names = tuple(game.name(enemy.id) for enemy in enemies)
        yield Step("minis.move.opportunity:provoked", names=names, count=len(names))
    if may_attack_after(game, action):
        chances = [_chance(after, after.active, aim.target) for aim in aiming.targets(after, after.active)]
        if chances:
            yield _listed("skirmish.preview.targets", chances)
        elif aimed := powers.aimed(after):
            yield Phrase("skirmish.preview.aimed", abilities=aimed)
        else:
            yield Phrase("skirmish.preview.no_target")
    elif not game.turn.attacks and not game.question:
        charges = manoeuvres.charges_open(turns.travelled(after, sum(stride.cost for stride in path)))
        yield Phrase("skirmish.preview.charge", abilities=charges) if charges else Step("minis.move.speed:no_attack")
    threats = [
        _chance(after, enemy, piece, named=enemy)
        for enemy in after.position.enemies(piece)
        if any(aim.target.id == action.who for aim in aiming.targets(after, enemy))
    ]
    yield _listed("skirmish.preview.threats", threats) if threats else Phrase("skirmish.preview.safe")


def _chance(game: Game, piece: Piece, target: Piece, named: Piece | None = None) -> Phrase:
    terms = aiming.terms(game, piece, aiming.aim_at(game, piece, target.id))
    return Phrase("skirmish.preview.chance", mark=(named or target).id, chance=terms.chance)


def _listed(key: str, chances: list[Phrase]) -> Phrase:
    return Phrase(key, chances=tuple(chances))


def _attack(game: Game, action: Action) -> Iterator[Phrase]:
    terms = words.attack_terms(game, action)
    yield Phrase("skirmish.preview.damage", damage=terms.damage, hp=terms.target.hp or 0)
    yield Step(
        "minis.target.chance:roll", bonus=terms.bonus, defense=terms.defense, roll=terms.needed, hit=terms.chance
    )


def _use(game: Game, action: Action) -> Iterator[Phrase]:
    held = powers.power(game, action.option)
    yield described(held) if held else spend_force(game.active.figure, action.option).steps[0]


def refusal(game: Game, square: Square, held: str | None) -> Ruling:
    """Why a tap on a square does nothing."""
    piece = game.position.occupants.get(square)
    if game.stage is Stage.TURN and not game.question and not (piece and piece.side == game.side):
        return refusals.why_not_attack(game, piece) if piece else refusals.why_not_move(game, square)
    if held:
        return Ruling(verdict=Phrase("skirmish.refused.zone"), steps=(Step("minis.skirmish.setup:zone"),))
    if game.question or game.stage in (Stage.INITIATIVE, Stage.ORDER):
        verdict = Phrase("skirmish.refused.answer")
    elif not piece or piece.side != game.side:
        verdict = Phrase("skirmish.refused.choose")
    elif piece.activated:
        verdict = Phrase("skirmish.refused.activated", name=game.name(piece.id))
    else:
        verdict = Phrase("skirmish.refused.busy", name=game.name(game.turn.piece))
    return Ruling(verdict=verdict, steps=())
