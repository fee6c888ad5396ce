"""Playing an Interrupt. Here are the interpreters of the effects that need piles, or a chance to respond."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rules_py import ccg
from rules_py.ccg.actions.using import pile_after_play
from rules_py.ccg.effects.kinds import CancelDamage, Detain, InGame, Retrieve
from rules_py.ccg.effects.terms import Side, opponent, word
from rules_py.ccg.effects.wording import sentence
from rules_py.ccg.table.viewpoint import Viewpoint
from rules_py.play.duel.actions import Action, Kind, Terms
from rules_py.play.duel.asking import Ask
from rules_py.play.duel.decks import owner
from rules_py.play.duel.game import Game, Topic
from rules_py.play.duel.rulings import next_destinies, ruled, terms_of
from rules_py.ruling import Phrase, Step

_MOMENTS: dict[type, tuple[Topic, ...]] = {
    Detain: (Topic.DEPLOYED,),
    Retrieve: (Topic.PHASE, Topic.WEAPONS),
    CancelDamage: (Topic.DAMAGE,),
}


def moments(game: Game, card: str) -> tuple[Topic, ...]:
    """When an Interrupt is played. Those that the table's rules interpret add battle destiny."""
    return _MOMENTS.get(type(_effect(game, card)), (Topic.WEAPONS,))


def plays(game: Game) -> Iterator[Action]:
    """Each Interrupt in hand whose moment it is."""
    for id in game.hand:
        if game.cards[id].has("interrupt") and game.asked.topic in moments(game, id):
            yield Action(Kind.PLAY, id, game.asked.subject)


def terms(game: Game, action: Action) -> Terms:
    """Its conditions, and its cost."""
    effect, side = _effect(game, action.card), game.side
    if effect is None:
        return terms_of(game, ccg.Action("add_destiny", using=action.card))
    cost, held = _cost(effect), len(game.piles[side].force)
    faults = list(_unmet(game, action, effect))
    if cost > held:
        faults.append(Step("ccg.turn.force:short", side=word(side), cost=cost, held=held))
    return Terms(cost, tuple(faults), () if faults else (_text(game, action.card, effect),))


def is_idle(game: Game, action: Action) -> bool:
    """Whether a play is no reason to stop the game: it is wasted, or its player waits."""
    waits = game.side in game.waiting and isinstance(_effect(game, action.card), Retrieve)
    return waits or is_wasted(game, action)


def is_wasted(game: Game, action: Action) -> bool:
    """Whether an action plays an Interrupt that both players know would do nothing."""
    effect = _effect(game, action.card) if action.kind is Kind.PLAY else None
    if isinstance(effect, Retrieve):
        return not game.piles[game.side].reserve or not _found(game, action.card)
    return isinstance(effect, Detain) and game.table.has("detained", action.to)


def play(game: Game, action: Action) -> Game:
    """Pay, have the result, and put the card on its pile."""
    card, side, effect = action.card, game.side, _effect(game, action.card)
    headline = Phrase("ccg.game.log.play", side=word(side), card=game.name(card))
    if effect is None:

        def told(ruling: ccg.Outcome) -> Phrase:
            more = Phrase("ccg.game.log.more_destiny", count=ruling.amount or 0)
            return Phrase("ccg.setup.then", first=headline, second=more)

        return ruled(game, ccg.Action("add_destiny", using=card), Kind.PLAY, "ccg.battle.draws", side, told)
    game = game.moved(side, "hand", "playing", card).dealt(side, "force", "used", _cost(effect))
    if isinstance(effect, Retrieve):
        game, upshot = _draw_to_retrieve(game.then(_Spend(card)), card)
    else:
        game, upshot = _detain(game, action.to) if isinstance(effect, Detain) else _cancel_damage(game)
        game = _spent(game, card)
    both, about = Phrase("ccg.setup.then", first=headline, second=upshot), tuple(filter(None, (card, action.to)))
    return game.noting(Kind.PLAY, both, "ccg.game.interrupts", side, [_text(game, card, effect)], about=about)


def retrievals(game: Game) -> Iterator[Action]:
    """The topmost copy of each card that may be retrieved. Where all will be, they come in their order."""
    found = _found(game, game.asked.source)
    titles = {game.name(id): id for id in reversed(found)}
    choices = found[:1] if len(found) <= game.asked.owed else [id for id in found if id in titles.values()]
    return (Action(Kind.RETRIEVE, id) for id in choices)


def retrieve(game: Game, action: Action) -> Game:
    """Lost Pile to Used Pile, shown on the way."""
    side, question = game.side, game.asked
    headline = Phrase("ccg.game.log.retrieve", side=word(side), card=game.name(action.card))
    game = game.moved(side, "lost", "used", action.card)
    game = game.noting(Kind.RETRIEVE, headline, "ccg.game.retrieve", side, about=(action.card,))
    if question.owed > 1 and _found(game, question.source):
        return game.then(Ask(Topic.RETRIEVAL, side, source=question.source, owed=question.owed - 1))
    return game


def _effect(game: Game, card: str) -> InGame | None:
    return next((each for each in game.cards[card].text.effects if isinstance(each, InGame)), None)


def _cost(effect: InGame) -> int:
    return effect.cost if isinstance(effect.cost, int) else 0


def _text(game: Game, card: str, effect: InGame) -> Step:
    return Step("ccg.turn.text:says", text=sentence(game.name(card), effect))


def _means(game: Game, card: str, effect: Detain | Retrieve, other: str) -> bool:
    if game.cards[other].has("site"):
        return False
    piece = game.piece(other)
    return Viewpoint.of(game.table, game.piece(card), piece).means(effect.who, piece)


def _unmet(game: Game, action: Action, effect: InGame) -> Iterator[Step]:
    side = game.side
    if isinstance(effect, Detain):
        if not _means(game, action.card, effect, action.to):
            yield Step("ccg.game.interrupts:target", card=game.name(action.to))
    elif isinstance(effect, Retrieve):
        ours, theirs = _headcount(game, side), _headcount(game, opponent(side))
        if ours >= theirs:
            yield Step("ccg.game.interrupts:outnumbered", ours=ours, theirs=theirs)
        if game.name(action.card) in game.searched:
            yield Step("ccg.game.retrieve:barred")
    elif not (owed := game.table.losses.get(side)) or not owed.damage or owed.fighters:
        yield Step("ccg.game.interrupts:not_routed")


def _headcount(game: Game, side: Side) -> int:
    """Those who sit out a battle do not count while it lasts."""
    return sum(each.card.side == side and each.card.fights and game.table.is_active(each) for each in game.table.pieces)


def _detain(game: Game, target: str) -> tuple[Game, Phrase]:
    deeds = game.table.deeds
    game = game.with_table(deeds={**deeds, "detained": deeds.get("detained", frozenset()) | {target}})
    return game, Phrase("ccg.game.log.detained", card=game.name(target))


def _cancel_damage(game: Game) -> tuple[Game, Phrase]:
    losses = dict(game.table.losses)
    upshot = Phrase("ccg.game.log.cancelled", damage=losses.pop(game.side).damage)
    return game.with_table(losses=losses), upshot


def _found(game: Game, card: str) -> list[str]:
    """What an Interrupt could retrieve, from the top of the Lost Pile down."""
    effect = _effect(game, card)
    assert isinstance(effect, Retrieve)
    return [id for id in game.piles[owner(card)].lost if _means(game, card, effect, id)]


def _draw_to_retrieve(game: Game, card: str) -> tuple[Game, Phrase]:
    side = game.side
    drawn = next_destinies(game, side, 1)
    if not drawn:
        return game, Step("ccg.game.life:no_destiny")
    game, count = game.dealt(side, "reserve", "used", 1, shown=True), int(drawn[0])
    return game.then(_Search(card, count)) if count else game, Phrase("ccg.game.log.to_retrieve", destiny=count)


def _spent(game: Game, card: str) -> Game:
    return game.moved(owner(card), "playing", pile_after_play(game.piece(card)), card)


@dataclass(frozen=True)
class _Search:
    card: str
    count: int

    def run(self, game: Game) -> Game:
        side = owner(self.card)
        if _found(game, self.card):
            return Ask(Topic.RETRIEVAL, side, source=self.card, owed=self.count).run(game)
        game = replace(game, searched=game.searched | {game.name(self.card)})
        headline, barred = Phrase("ccg.game.log.search", side=word(side)), Step("ccg.game.retrieve:barred")
        return game.noting("search", headline, "ccg.game.retrieve", side, [barred], about=game.piles[side].lost)


@dataclass(frozen=True)
class _Spend:
    card: str

    def run(self, game: Game) -> Game:
        key = "ccg.turn.text:lost" if pile_after_play(game.piece(self.card)) == "lost" else "ccg.move.relocate:spent"
        headline = Step(key, card=game.name(self.card))
        game = _spent(game, self.card)
        return game.noting("spent", headline, "ccg.game.interrupts", owner(self.card), about=(self.card,))
