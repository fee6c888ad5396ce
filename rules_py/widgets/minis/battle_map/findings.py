"""What the map shows about the selected figure: its sight, its reach, its targets, and the shot or move picked."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rules_py.markup import Content, Markup, join, tag
from rules_py.minis import Aim, Piece, Position, aims, allowance, fire_support, move, reach, visible
from rules_py.minis.cards.figures import unapplied
from rules_py.minis.combat.shots import explained, summary, weighed
from rules_py.minis.combat.targets import Reason
from rules_py.minis.effects.terms import Act, Stat
from rules_py.minis.movement.mover import Mover
from rules_py.minis.terrain.board import Square, named
from rules_py.pictures import battle
from rules_py.pictures.minis import move as move_picture
from rules_py.pictures.minis import shot as shot_picture
from rules_py.ruling import Phrase, plain
from rules_py.widgets.kit import Screen, State

#: A way to a square that is out of reach is looked for up to this cost, to tell the reader how far it is.
_FARTHEST = 120
#: What the reach and the legal targets on the map always take into account.
_SHOWN = (
    *(Stat.SPEED, Stat.FULL_MOVE, Act.PASS_ENEMIES, Act.IGNORE_TERRAIN, Act.HOLD_BACK, Act.SQUEEZE),
    *(Act.MAKE_ATTACK, Act.SHOOT, Act.AIM_PAST_NEAREST),
)
_REFUSALS = {
    Reason.HEAVY_WEAPON: "map.why.heavy",
    Reason.MELEE_ATTACK: "map.why.melee",
    Reason.ENGAGED: "map.why.engaged",
    Reason.STEALTH: "map.why.stealth",
    Reason.NOT_NEAREST: "map.why.farther",
    Reason.CLOAKED: "map.why.stealth",
    Reason.DIPLOMAT: "map.why.others",
}


@dataclass
class Findings:
    """The layers to draw under and over the figures, and the text that goes beside the map."""

    text: Content
    under: Content = None
    over: Content = None
    lit: frozenset[Square] | None = None
    aims: Sequence[Aim] = ()
    enemies: Content = None


def findings(position: Position, state: State, screen: Screen) -> Findings:
    """All that is to be shown about what the reader has picked."""
    goal: Square | None = state["goal"] and tuple(state["goal"])
    if state["selected"] is None:
        screen.announcement = screen.say("map.hint.pick" if position.pieces else "map.hint.add")
        return Findings(tag("p", screen.announcement, class_="h-panel"), goal and battle.outline({goal}))
    piece = position.piece(state["selected"])
    every = aims(position, piece)
    if state["target"]:
        found = _shot(position, piece, every, state, screen)
    elif goal:
        found = _move(position, piece, goal, screen)
    else:
        found = _survey(position, piece, every, screen)
    enemies = _enemies(position, piece, every, state["target"], screen)
    dots = tag("g", _reach(position, piece), opacity=0.35 if state["target"] or goal else None)
    return Findings(found.text, (dots, found.under), found.over, visible(position.board, piece.squares), every, enemies)


def _reach(position: Position, piece: Piece) -> Markup:
    costs, near = (
        reach(position, piece).costs,
        allowance(position.figure(piece), attacks=True, commanders=position.commanders(piece)),
    )
    return battle.dots(
        [at for at, cost in costs.items() if 0 < cost <= near], [at for at, cost in costs.items() if cost > near]
    )


def _survey(position: Position, piece: Piece, every: Sequence[Aim], screen: Screen) -> Findings:
    screen.result = {"targets": {aim.target.id: plain(aim) for aim in every}}
    weighings = filter(None, (weighed(position, piece, aim) for aim in every if aim.legal))
    first = next(weighings, None)
    applied = (
        position.effects(piece)
        .names(*_SHOWN)
        .union(name for role, name in (first.applied if first else ()) if role == "attacker")
    )
    verdict = screen.verdict(summary(position, piece, every), any(aim.legal for aim in every))
    hints = ["map.hint.next", "map.hint.big"] if piece.span > 1 else ["map.hint.next"]
    hint = tag("p", " ".join(map(screen.say, hints)), class_="h-hint")
    return Findings((verdict, hint, screen.steps(unapplied(piece.figure, applied, position.name(piece)))))


def _shot(position: Position, piece: Piece, every: Sequence[Aim], state: State, screen: Screen) -> Findings:
    ruling = explained(position, piece, every, state["target"], state["helpers"])
    most = len(fire_support(position, piece, position.piece(state["target"]))) if ruling.succeeded else 0
    counts = {str(count): str(count) for count in range(most + 1)}
    chosen = str(min(state["helpers"], most))
    helpers = screen.select("helpers", screen.say("map.helpers"), chosen, counts, data_act="helpers") if most else None
    blank = ruling.succeeded and ruling.targets[state["target"]].chance is None
    hint = tag("p", screen.say("map.hint.numbers"), class_="h-hint") if blank else None
    return Findings((screen.answer(ruling, picture=False), hint, helpers), *shot_picture.layers(ruling))


def _move(position: Position, piece: Piece, goal: Square, screen: Screen) -> Findings:
    mover = Mover(position, piece)
    ways = mover.explore(allowance(piece.figure, attacks=False, commanders=position.commanders(piece)))
    if goal not in ways.costs:
        ways = mover.explore(_FARTHEST)
    put = screen.button(screen.say("map.put", square=named(goal)), "drop", {"id": piece.id, "at": goal}, kind="primary")
    if goal not in ways.costs:
        verdict = screen.verdict(Phrase("map.move.no_way", name=position.name(piece), square=named(goal)), False)
        return Findings((verdict, put), battle.outline({goal}))
    ruling = move(position, piece.id, ways.path(goal))
    screen.result = ruling.result
    text = screen.verdict(ruling.verdict, ruling.legal), put, screen.steps(ruling.steps)
    return Findings(text, *move_picture.layers(ruling))


def _enemies(position: Position, piece: Piece, every: Sequence[Aim], target: str | None, screen: Screen) -> Markup:
    """A row for each enemy in sight, the legal targets first; and how many others there are."""
    say = screen.say
    seen = sorted((aim for aim in every if aim.sight), key=lambda aim: (not aim.legal, aim.range))
    titles = ("map.column.enemy", "map.column.range", "map.column.cover", "map.column.shot")
    head = tag("thead", tag("tr", [tag("th", say(title), scope="col") for title in titles]))
    rows = [_row(position, piece, aim, aim.target.id == target, screen) for aim in seen]
    unseen = len(every) - len(seen)
    return join(
        tag("div", tag("table", head, tag("tbody", rows), class_="h-table"), class_="h-scroll h-result")
        if rows
        else None,
        tag("p", say("map.unseen", count=unseen), class_="h-hint") if unseen else None,
    )


def _row(position: Position, piece: Piece, aim: Aim, pressed: bool, screen: Screen) -> Markup:
    say, terms = screen.say, weighed(position, piece, aim)
    if aim.legal:
        outcome = "✓\N{NO-BREAK SPACE}" + (say.write(terms.chance, "%") if terms else say("map.legal"))
    else:
        outcome = "✕\N{NO-BREAK SPACE}" + say(_REFUSALS[aim.reason])
    name = position.name(aim.target)
    button = screen.button(name, "aim", aim.target.id, kind="quiet", aria_pressed=str(pressed).lower())
    cells = aim.range, say("map.yes" if aim.cover else "map.no")
    return tag(
        "tr",
        tag("th", button, scope="row"),
        [tag("td", cell) for cell in cells],
        tag("td", outcome, class_="h-battle__legal" if aim.legal else None),
    )
