"""A battle, from its start and the responses to that, through its weapons and power segments."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from rules_py import ccg
from rules_py.ccg.battles.weapons import shot_at
from rules_py.ccg.effects.kinds import Allow, MoveAway, Use, Weapon
from rules_py.ccg.effects.terms import Side, opponent, word
from rules_py.ccg.table.tree import Piece
from rules_py.play.duel.actions import Action, Kind, Terms
from rules_py.play.duel.asking import Ask
from rules_py.play.duel.decks import owner
from rules_py.play.duel.game import Game, Topic
from rules_py.play.duel.phases import characters, next_door
from rules_py.play.duel.rulings import next_destinies, quietly, ruled, terms_of
from rules_py.ruling import Phrase, Step


def fighters(game: Game, side: Side) -> list[Piece]:
    """A side's characters in the open battle."""
    site = game.table.disputed()
    return game.table.participants(site, side) if site else []


def openings(game: Game) -> Iterator[Action]:
    """At each site where the side has a card."""
    return (
        Action(Kind.BATTLE, to=site.id) for site in game.table.places.values() if game.table.active(site, game.side)
    )


def as_battle(action: Action) -> ccg.Action:
    """The start of a battle, as the table's rules take it."""
    return ccg.Action("initiate_battle", location=action.to)


def begin(game: Game, action: Action) -> Game:
    """The defender responds first, and the initiator goes first in each segment."""
    first, second = game.active, opponent(game.active)
    headline = Phrase("ccg.game.log.battle", side=word(first), place=game.name(action.to))
    game = ruled(game, as_battle(action), Kind.BATTLE, "ccg.battle.start", first, lambda _: headline)
    return game.then(Ask(Topic.BATTLE, second), Ask(Topic.WEAPONS, first), _Power(first), _Power(second), _Resolve())


def reacts(game: Game) -> Iterator[Action]:
    """Each character with such text, to the battle."""
    if battle := game.table.battle:
        able = (each for each in characters(game) if any(text.act == "react" for text in each.card.effects(Allow)))
        yield from (Action(Kind.REACT, piece.id, battle.location) for piece in able)


def sendings(game: Game) -> Iterator[Action]:
    """Each character with such text, against each enemy in the battle."""
    for piece in characters(game):
        if any(isinstance(use.result, MoveAway) for use in piece.card.effects(Use)):
            yield from (Action(Kind.SEND, piece.id, enemy.id) for enemy in fighters(game, opponent(game.side)))


def sending_terms(game: Game, action: Action) -> Terms:
    """A card may be named if it could be lost so. Its owner has yet to say whether it is."""
    terms = terms_of(game, ccg.Action("move_away", action.to, using=action.card))
    return terms._replace(notes=terms.notes[:1])


def send(game: Game, action: Action) -> Game:
    """Name the card, and pay. Its owner then says what becomes of it."""
    side, cost = game.side, sending_terms(game, action).cost
    headline = Phrase("ccg.game.log.send", card=game.name(action.card), target=game.name(action.to))
    game = game.dealt(side, "force", "used", cost)
    game = game.noting(
        Kind.SEND, headline, "ccg.move.away", side, about=(action.card, action.to), result={"cost": cost}
    )
    return game.then(Ask(Topic.SENT_AWAY, owner(action.to), subject=action.to, source=action.card, owed=cost))


def exits(game: Game) -> Iterator[Action]:
    """To each adjacent site, or to the Lost Pile."""
    piece = game.piece(game.asked.subject)
    return (Action(Kind.LEAVE, piece.id, site) for site in (*next_door(game, piece), ""))


def exit_terms(game: Game, action: Action) -> Terms:
    """It costs its owner nothing."""
    return Terms(faults=terms_of(_unpaid(game), _as_exit(game, action)).faults)


def _as_exit(game: Game, action: Action) -> ccg.Action:
    return ccg.Action("move_away", action.card, to=action.to, using=game.asked.source)


def _unpaid(game: Game) -> Game:
    """The table's rules take the naming and the answer as one action, so they are shown the Force from before both."""
    sender = opponent(game.side)
    return game.with_table(force={**game.table.force, sender: game.table.force[sender] + game.asked.owed})


def leave(game: Game, action: Action) -> Game:
    """Walk away, or be lost. If that was its side's last presence, the battle ends."""
    headline = Phrase("ccg.game.log.lost", card=game.name(action.card))
    if action.to:
        headline = Phrase("ccg.game.log.leave", card=game.name(action.card), to=game.name(action.to))

    def told(ruling: ccg.Outcome) -> Phrase:
        ends = Phrase("ccg.setup.then", first=headline, second=Phrase("ccg.do.ends_battle"))
        return ends if ruling.battle_ends else headline

    return ruled(_unpaid(game), _as_exit(game, action), Kind.LEAVE, "ccg.move.away", game.side, told)


def shots(game: Game) -> Iterator[Action]:
    """Each weapon of the side at each enemy in the battle."""
    enemies = fighters(game, opponent(game.side))
    for piece in game.table.pieces:
        if piece.card.side == game.side and piece.card.effects(Weapon):
            yield from (Action(Kind.FIRE, piece.id, enemy.id) for enemy in enemies)


def shot_terms(game: Game, action: Action) -> Terms:
    """A shot needs a card to draw. Which card that is has no part in its terms."""
    terms = terms_of(game, ccg.Action("fire", action.card, to=action.to, destiny=0))
    if not game.piles[game.side].reserve:
        return Terms(terms.cost, (Step("ccg.game.life:no_destiny"), *terms.faults))
    return terms._replace(notes=tuple(step for step in terms.notes if step.key == "ccg.weapon.fire:shot"))


def fire(game: Game, action: Action) -> Game:
    """Pay, draw the weapon's destinies, and see whether they hit."""
    line = shot_at(game.table, game.piece(action.card), game.piece(action.to))
    assert line
    shot = ccg.Action("fire", action.card, to=action.to, destiny=next_destinies(game, game.side, line.effect.draws))

    def told(ruling: ccg.Outcome) -> Phrase:
        key = "ccg.game.log.hit" if ruling.hit else "ccg.game.log.miss"
        total, value = ruling.total_destiny or 0, ruling.defense_value or 0
        return Phrase(key, card=game.name(action.card), target=game.name(action.to), total=total, value=value)

    return ruled(game, shot, Kind.FIRE, "ccg.weapon.fire", game.side, told)


def draw_destiny(game: Game, action: Action) -> Game:
    """Draw every battle destiny that the side may, or to pass none."""
    return _drawn(game, game.side, game.asked.owed if action.kind is Kind.DESTINY else 0)


def _drawn(game: Game, side: Side, count: int, *why: Step) -> Game:
    draw = ccg.Action("draw_destiny", side=side, destiny=next_destinies(game, side, count))
    if why:
        headline = Phrase("ccg.do.draws_none", side=word(side))
        return quietly(game, draw).noting(Kind.DESTINY, headline, why[0].rule, side, why)
    return ruled(game, draw, Kind.DESTINY, "ccg.battle.destiny", side, lambda ruling: ruling.verdict)


@dataclass(frozen=True)
class _Power:
    side: Side

    def run(self, game: Game) -> Game:
        if not game.table.battle:
            return game
        count = int(ccg.battle_destinies(game.table, self.side, game.table.battle.location).total)
        if not count:
            return _drawn(game, self.side, 0)
        if not game.piles[self.side].reserve:
            return _drawn(game, self.side, 0, Step("ccg.game.life:no_destiny"))
        return Ask(Topic.DESTINY, self.side, owed=count).run(game)


@dataclass(frozen=True)
class _Resolve:
    def run(self, game: Game) -> Game:
        if not game.table.battle:
            return game
        resolve = ccg.Action("resolve_battle")
        game = ruled(game, resolve, "result", "ccg.battle.power", game.active, lambda ruling: ruling.verdict)
        return game.then(Ask(Topic.DAMAGE, game.active), _Close())


@dataclass(frozen=True)
class _Close:
    def run(self, game: Game) -> Game:
        return game.with_table(fought=None, excused={})
