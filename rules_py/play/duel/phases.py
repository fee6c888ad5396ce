"""What the turn's player does in each phase, but for battles and sites."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from rules_py import ccg
from rules_py.ccg.effects.kinds import DrainBonus
from rules_py.ccg.effects.terms import opponent, word
from rules_py.ccg.table.position import are_adjacent
from rules_py.ccg.table.tree import Piece
from rules_py.play.duel.actions import Action, Kind
from rules_py.play.duel.asking import Ask
from rules_py.play.duel.game import Game, Topic
from rules_py.play.duel.rulings import quietly, ruled
from rules_py.ruling import Phrase

_DOES = {Kind.DEPLOY: "deploy", Kind.TRANSFER: "transfer", Kind.MOVE: "landspeed", Kind.REACT: "react_move"}
_RULES = {Kind.TRANSFER: "ccg.weapon.transfer", Kind.MOVE: "ccg.move.landspeed", Kind.REACT: "ccg.react.move"}


def characters(game: Game) -> list[Piece]:
    """The characters that the deciding side has on the table."""
    side = game.side
    return [piece for piece in game.table.pieces if piece.card.side == side and piece.card.fights]


def activations(game: Game) -> Iterator[Action]:
    """One choice of amount: up to the side's generation, as far as its Reserve Deck lasts."""
    if "activated" not in game.table.deeds:
        most = min(int(ccg.force_generation(game.table, game.side).total), len(game.piles[game.side].reserve))
        yield from (Action(Kind.ACTIVATE, amount=amount) for amount in range(1, most + 1))


def activate(game: Game, action: Action) -> Game:
    """Reserve Deck to Force Pile."""
    side, outcome = game.active, ccg.apply(game.table, ccg.Action("activate", amount=action.amount))
    game = replace(game, table=outcome.table.changed(left_to_activate=0)).dealt(side, "reserve", "force", action.amount)
    steps = (step for step in outcome.reasons if step.key != "ccg.turn.generation:part")
    return game.noting(Kind.ACTIVATE, outcome.verdict, "ccg.turn.activate", side, steps, result=outcome.result)


def drains(game: Game) -> Iterator[Action]:
    """At each site where the side has a card, with each weapon there that could add to it and with none."""
    for site in game.table.places.values():
        if ours := game.table.active(site, game.side):
            yield Action(Kind.DRAIN, to=site.id)
            yield from (Action(Kind.DRAIN, piece.id, site.id) for piece in ours if piece.card.effects(DrainBonus))


def as_drain(action: Action) -> ccg.Action:
    """The drain, as the table's rules take it."""
    return ccg.Action("drain", location=action.to, using=action.card)


def drain(game: Game, action: Action) -> Game:
    """No card of these decks reacts to a drain, so its Force is lost straight away."""
    game = ruled(game, as_drain(action), Kind.DRAIN, "ccg.drain.amount", game.active, lambda ruling: ruling.verdict)
    assert game.table.drain
    losses = (Ask(Topic.LOSS, opponent(game.active), owed=owed) for owed in range(game.table.drain.amount, 0, -1))
    return quietly(game, ccg.Action("complete_drain")).then(*losses)


def deployments(game: Game) -> Iterator[Action]:
    """Each character in hand to each site, and each weapon to each character."""
    for id in game.hand:
        if game.cards[id].has("character"):
            yield from (Action(Kind.DEPLOY, id, site) for site in game.table.places)
        elif game.cards[id].has("weapon"):
            yield from (Action(Kind.DEPLOY, id, bearer.id) for bearer in characters(game))


def transfers(game: Game) -> Iterator[Action]:
    """Each weapon to each other character at its site."""
    ours = characters(game)
    for bearer in ours:
        for weapon in game.table.gear(bearer.id):
            others = (each for each in ours if each.on == bearer.on and each is not bearer)
            yield from (Action(Kind.TRANSFER, weapon.id, other.id) for other in others)


def moves(game: Game) -> Iterator[Action]:
    """Each character to each site next to its own."""
    return (Action(Kind.MOVE, piece.id, site) for piece in characters(game) for site in next_door(game, piece))


def next_door(game: Game, piece: Piece) -> list[str]:
    """The sites that are adjacent to a character's. None of these decks' walks further."""
    table, key = game.table, ("next_door", piece.on)
    if key not in game.memo:
        here = table.places[piece.on or ""]
        game.memo[key] = [site.id for site in table.places.values() if are_adjacent(table, here, site)]
    sites: list[str] = game.memo[key]
    return sites


def as_placing(action: Action) -> ccg.Action:
    """A deployment, a transfer, a move or a react, as the table's rules take it."""
    return ccg.Action(_DOES[action.kind], action.card, to=action.to)


def place(game: Game, action: Action) -> Game:
    """Deploy, transfer, move or react. The opponent may respond to a character's deployment."""
    card, key = game.cards[action.card], str(action.kind)
    rule = _RULES.get(action.kind, "ccg.deploy.cost")
    if action.kind is Kind.DEPLOY and card.has("weapon"):
        key, rule = "arm", "ccg.weapon.deploy"
    elif action.kind is Kind.DEPLOY:
        game = game.then(Ask(Topic.DEPLOYED, opponent(card.side), subject=action.card))
    headline = Phrase(f"ccg.game.log.{key}", side=word(card.side), card=card.name, to=game.name(action.to))
    return ruled(game, as_placing(action), action.kind, rule, card.side, lambda _: headline)


def draws(game: Game) -> Iterator[Action]:
    """One choice of amount, up to the whole Force Pile."""
    most = 0 if game.drawn else len(game.piles[game.side].force)
    return (Action(Kind.DRAW, amount=amount) for amount in range(1, most + 1))


def draw(game: Game, action: Action) -> Game:
    """Force Pile to hand."""
    side = game.active
    headline = Phrase("ccg.game.log.draw", side=word(side), count=action.amount)
    game = replace(game, drawn=True).dealt(side, "force", "hand", action.amount)
    return game.noting(Kind.DRAW, headline, "ccg.game.draw", side)
