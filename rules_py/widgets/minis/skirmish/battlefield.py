"""The map during a game, with what has just happened and what could be done next."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from rules_py.markup import Content, Markup, tag
from rules_py.minis import Aim, Piece, Position, sight_line
from rules_py.minis.terrain.board import Square, block, edges, sides
from rules_py.minis.terrain.cover import best_cone
from rules_py.pictures import battle, svg
from rules_py.pictures.battle import CELL
from rules_py.pictures.battle.centre import centre
from rules_py.play.skirmish import Action, Game, Kind, aiming, doorways, legal_actions, powers, turns, walking
from rules_py.play.skirmish.game import SIDES, Entry, Stage, hit_points
from rules_py.play.skirmish.muster import zone
from rules_py.widgets.kit import Screen, State
from rules_py.widgets.kit.board import viewport
from rules_py.widgets.minis.skirmish import previews, words
from rules_py.widgets.minis.skirmish.match import Match

_COLOURS = dict(zip(SIDES, (svg.LIGHT_SIDE, svg.DARK_SIDE), strict=True))
_Course = list[tuple[float, float]]


def battlefield(match: Match, pointing: State, screen: Screen) -> Markup:
    """The map in its window."""
    game, news = match.game, [entry for entry in match.news if entry.trace]
    pick = Action.read(pointing["pick"]) if "pick" in pointing else None
    active = pointing.get("held") or game.turn.piece or (pick.who if pick else None)
    choosing = not match.thinking and not game.outcome
    # A figure counts as activated from the start of its turn, but is drawn so only once that is over.
    shown = [replace(piece, activated=False) if piece.id == active else piece for piece in game.position.pieces]
    under, over = _picked(game, pick) if pick else (None, None)
    aims = _aims(game, pick) if choosing else ()
    traced = [] if pick else [(entry, _course(game, entry)) for entry in news]
    return viewport(
        screen,
        game.position.board,
        battle.described(game.position, screen.say, most=len(shown)),
        tag("g", game.setup.tournament and centre(game.position.board)),
        tag("g", choosing and _options(game), [_trace(entry, course) for entry, course in traced], under),
        battle.tokens(Position(game.position.board, shown), active, aims, game.mustered.values()),
        tag("g", [_health(game, piece) for piece in shown if game.wounds(piece)]),
        tag("g", over if pick else [_die(entry, course) for entry, course in traced if entry.roll]),
        reveal=_centre_of_interest(match, pick, news),
    )


def _options(game: Game) -> Content:
    if game.stage is Stage.SET_UP:
        return battle.outline(zone(game.setup, game.side), _COLOURS[game.side])
    if game.stage is Stage.ACTIVATION:
        return [battle.outline(piece.squares) for piece in game.squad(game.side) if not piece.activated]
    squares = [action.to for action in legal_actions(game, Kind.MOVE, Kind.PLACE) if action.to]
    if game.question and game.question.topic in words.OF_FIGURES:
        picks = [game.position.piece(each.who) for each in legal_actions(game, Kind.ACCEPT)]
        return battle.dots((), squares), [battle.outline(piece.squares) for piece in picks]
    if game.question or not squares:
        return battle.dots((), squares)
    costs = walking.within(game, turns.squares_left(game)).costs
    near = turns.striking_distance(game)
    return battle.dots([at for at in squares if costs[at] <= near], [at for at in squares if costs[at] > near])


def _aims(game: Game, pick: Action | None) -> Sequence[Aim]:
    """The enemies to mark as targets: from the end of a move that is being considered, else from here."""
    if pick and pick.kind is Kind.MOVE:
        after = previews.arrived(game, pick)
        return aiming.sights(after, after.active) if previews.may_attack_after(game, pick) else ()
    if game.question:
        offers = legal_actions(game, Kind.ATTACK)
        return [aiming.aim_at(game, game.position.piece(offer.who), offer.target) for offer in offers]
    return aiming.sights(game, game.active) if game.stage is Stage.TURN and turns.open_targets(game) else ()


def _picked(game: Game, pick: Action) -> tuple[Content, Content]:
    """What shows a pick, under the figures and over them."""
    position = game.position
    if pick.kind is Kind.MOVE:
        strides = previews.strides(game, pick)
        return battle.outline(strides[-1].stance.held), battle.trail(position.piece(pick.who), strides)
    if pick.kind is Kind.ATTACK:
        piece, target = position.piece(pick.who), position.piece(pick.target)
        aim, line = aiming.aim_at(game, piece, target.id), sight_line(position.board, piece.squares, target.squares)
        cone = battle.cone(best_cone(position, piece, target), target) if aim.cover else (None, None)
        return (cone[0], battle.outline(target.squares, svg.NO)), (cone[1], line and battle.thread(line))
    if door := doorways.door_of(pick):
        return battle.outline({square for edge in edges(door[0]) for square in sides(edge)}), None
    if pick.kind is Kind.PLACE and pick.to:
        return battle.outline(block(pick.to, position.piece(pick.who).span)), None
    return [battle.outline(position.piece(id).squares, svg.NO) for id in powers.affected(pick)], None


def _course(game: Game, entry: Entry) -> _Course:
    """The points of a trace. A shot follows its line of sight, so that it is not seen to cross a wall."""
    line = sight_line(game.position.board, entry.trace[:1], entry.trace[1:]) if entry.roll else None
    return [(float(x), float(y)) for x, y in line] if line else [(x + 0.5, y + 0.5) for x, y in entry.trace]


def _trace(entry: Entry, course: _Course) -> Markup:
    """A dotted path for a move, and a bolt for an attack."""
    points = " ".join(f"{x * CELL:g},{y * CELL:g}" for x, y in course)
    dashes = None if entry.roll else "1 8"
    return tag("polyline", points=points, stroke=_COLOURS[entry.side], stroke_width=3.5, stroke_dasharray=dashes)


def _die(entry: Entry, course: _Course) -> Markup:
    """The roll of an attack, beside its target: full for a hit, hollow for a miss."""
    (x1, y1), (x2, y2) = course
    back = 0.8 / max(abs(x2 - x1), abs(y2 - y1), 1.6)
    x, y = (CELL * (end + (start - end) * back) for start, end in ((x1, x2), (y1, y2)))
    fill, ink = (svg.INK, svg.PAPER) if entry.succeeded else (svg.PAPER, svg.INK)
    face = tag("path", d="M0-16l14 8v16l-14 8-14-8v-16z", fill=fill, stroke=ink, stroke_width=2)
    number = svg.text(0, 5.5, entry.roll or "", 16, fill=ink, font_weight=700)
    return tag("g", face, number, transform=f"translate({x:.0f} {y:.0f})")


def _health(game: Game, piece: Piece) -> Markup:
    x, y, width = piece.at[0] * CELL + 4, (piece.at[1] + piece.span) * CELL - 6, piece.span * CELL - 8
    left = width * hit_points(piece) / hit_points(game.mustered[piece.id])
    gauge = svg.box(x, y, width, 6, rx=3, fill=svg.PAPER, stroke=svg.INK)
    return tag("g", gauge, svg.box(x, y, round(left, 1), 6, rx=3, fill=svg.YES))


def _centre_of_interest(match: Match, pick: Action | None, news: Sequence[Entry]) -> Square | None:
    game = match.game
    if pick and (pick.to or pick.target):
        return pick.to or game.position.piece(pick.target).at
    if pick and (door := doorways.door_of(pick)):
        return min(sides(edges(door[0])[0]))
    if match.thinking or game.outcome:
        return news[-1].trace[-1] if news else None
    if moves := game.question and legal_actions(game, Kind.MOVE, Kind.PLACE):
        return game.position.piece(moves[0].who).at
    if game.stage is Stage.TURN and (piece := game.standing(game.turn.piece)):
        return piece.at
    return next((piece.at for piece in game.squad(game.side) if not piece.activated), None)
