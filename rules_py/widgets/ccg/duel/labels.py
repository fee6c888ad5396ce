"""The words on the button of an action."""

from __future__ import annotations

from rules_py import ccg
from rules_py.play.duel import Action, Game, Kind, Topic, apply, terms
from rules_py.ruling import Phrase, Value
from rules_py.widgets.ccg.duel.faces import short

_PRICED = (Kind.DEPLOY, Kind.TRANSFER, Kind.BATTLE, Kind.MOVE, Kind.REACT, Kind.SEND, Kind.FIRE, Kind.PLAY)
#: The kinds whose label can leave out the card, once that is on show.
_BRIEF = (Kind.DEPLOY, Kind.TRANSFER, Kind.MOVE)


def label(game: Game, action: Action, *, brief: bool = False) -> Phrase:
    """What an action does, and what it costs."""
    words = _deed(game, action, brief and action.kind in _BRIEF)
    return Phrase("duel.do.priced", deed=words, price=price(game, action)) if action.kind in _PRICED else words


def price(game: Game, action: Action) -> Phrase:
    """The cost alone."""
    cost = terms(game, action).cost
    return Phrase("duel.price.force", cost=cost) if cost else Phrase("duel.price.free")


def _deed(game: Game, action: Action, brief: bool) -> Phrase:
    key = f"duel.do.{action.kind}"
    values: dict[str, Value] = {"card": _called(game, action.card), "to": _called(game, action.to)}
    match action.kind:
        case Kind.PASS:
            return _passing(game)
        case Kind.LAY:
            return _laying(game, action)
        case Kind.ACTIVATE | Kind.DRAW:
            return Phrase(key, count=action.amount)
        case Kind.DESTINY:
            return Phrase(key, count=game.asked.owed)
        case Kind.LOSE_TOP:
            return Phrase(f"{key}.{action.pile}")
        case Kind.DRAIN:
            values["amount"] = apply(game, action).log[len(game.log)].result["amount"]
            key += ".armed" if action.card else ""
        case Kind.FORFEIT:
            values["value"] = ccg.forfeit_value(game.table, action.card).total
        case Kind.LEAVE if not action.to:
            key += ".lost"
        case Kind.DEPLOY if action.to in game.table.cards:
            key = "duel.do.arm"
            values["to"] = Phrase("duel.called.at", card=values["to"], place=_called(game, game.piece(action.to).on))
    return Phrase(f"{key}.brief" if brief else key, **values)


def _called(game: Game, id: str | None) -> str | Phrase:
    """A name, with what tells a character from its copies."""
    if not id:
        return ""
    called: str | Phrase = short(game.name(id))
    if gear := tuple(each.card.name for each in game.table.gear(id)):
        called = Phrase("duel.called.armed", card=called, weapons=gear)
    battle = game.table.battle_at_hand
    return Phrase("duel.called.hit", card=called) if battle and id in battle.hit else called


def _passing(game: Game) -> Phrase:
    if game.asked.topic is Topic.PHASE and game.side == game.active:
        return Phrase(f"duel.do.pass.{game.table.phase}")
    return Phrase("duel.do.pass.destiny" if game.asked.topic is Topic.DESTINY else "duel.do.pass")


def _laying(game: Game, action: Action) -> Phrase:
    row, card = [_called(game, site) for site in game.table.places], _called(game, action.card)
    if 0 < action.amount < len(row):
        return Phrase("duel.do.lay.between", card=card, left=row[action.amount - 1], right=row[action.amount])
    return Phrase("duel.do.lay.right" if action.amount else "duel.do.lay.left", card=card)
