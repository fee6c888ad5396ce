"""What the settings, the sides and the actions are called."""

from __future__ import annotations

from rules_py.language import Language
from rules_py.minis import COMBINED_FIRE_BONUS, FORCE_MOVE, Matchup, Piece
from rules_py.minis.cards.in_force import commander_row
from rules_py.minis.effects.deeds import Blast
from rules_py.minis.effects.wording import sentence
from rules_py.minis.terrain.board import named
from rules_py.play.skirmish import Action, Game, Kind, aiming, doorways, powers
from rules_py.play.skirmish.actions import THEN_MOVE
from rules_py.play.skirmish.game import SIDES
from rules_py.play.skirmish.turns import FORCE_SPEED
from rules_py.ruling import Phrase
from rules_py.widgets.kit.match import HUMAN

LEVELS = {
    "basic": "skirmish.level.basic",
    "cover": "skirmish.level.cover",
    "abilities": "skirmish.level.abilities",
    "full": "skirmish.level.full",
}
LEVEL_CONTENTS = {
    "basic": "skirmish.level.basic.contents",
    "cover": "skirmish.level.cover.contents",
    "abilities": "skirmish.level.abilities.contents",
    "full": "skirmish.level.full.contents",
}
OPPONENTS = {
    "cadet": "skirmish.opponent.cadet",
    "veteran": "skirmish.opponent.veteran",
    HUMAN: "skirmish.opponent.human",
}
SQUADS = {
    "patrol": "skirmish.squad.patrol",
    "garrison": "skirmish.squad.garrison",
    "heroes": "skirmish.squad.heroes",
    "vader": "skirmish.squad.vader",
    "commandos": "skirmish.squad.commandos",
    "emperor": "skirmish.squad.emperor",
    "hunters": "skirmish.squad.hunters",
}
#: The questions that are answered by choosing a figure, which a tap on the map can do.
OF_FIGURES = ("run", "swap", "prelude")
#: A blast all around its user is labelled without its victims when there are more than this.
_MOST_NAMES = 3
_PLAIN = {
    Kind.PASS: "skirmish.do.pass",
    Kind.READY: "skirmish.do.ready",
    Kind.ROLL: "skirmish.do.roll",
    Kind.END: "skirmish.do.end",
    Kind.DECLINE: "skirmish.do.decline",
}
_ACCEPTANCES = {
    "reroll": "skirmish.do.reroll",
    "opportunity": "skirmish.do.opportunity",
    "move": "skirmish.do.doors_first",
    "guard": "skirmish.do.guard",
    "run": "skirmish.do.run",
    "swap": "skirmish.do.choose",
    "spirit": "skirmish.do.choose",
}


def side_name(side: str, opponent: str, say: Language) -> str:
    """A side, and who plays it."""
    if opponent == HUMAN:
        return say("skirmish.side.player", side=side)
    return say("skirmish.side.you" if side == SIDES[0] else "skirmish.side.computer", side=side)


def command(game: Game, commander: Piece) -> Phrase | None:
    """A figure's commander effect, if it has one in this game."""
    row = commander.figure.commander and commander_row(commander.figure)
    return (
        Phrase("skirmish.member.command", name=game.name(commander.id), effect=sentence(row.effects)) if row else None
    )


def label(game: Game, action: Action) -> Phrase:
    """What the button for a legal action says."""
    kind = action.kind
    if kind in _PLAIN:
        return Phrase(_PLAIN[kind])
    if kind is Kind.FIRST:
        return Phrase("skirmish.do.first" if action.who == game.side else "skirmish.do.second")
    if action.to:
        return Phrase("skirmish.do.put" if kind is Kind.PLACE else "skirmish.do.move", square=named(action.to))
    if door := doorways.door_of(action):
        (start, end), way = door
        return Phrase(f"skirmish.do.door.{way}", ability=action.option, start=named(start), end=named(end))
    if kind is Kind.ATTACK:
        return _attack_label(game, action)
    if kind is Kind.MANOEUVRE:
        names = tuple(map(game.name, powers.affected(action)))
        return Phrase("skirmish.do.use_on" if names else "skirmish.do.use", ability=action.option, names=names)
    if kind is Kind.USE:
        return _use_label(game, action)
    if kind is Kind.HELP:
        return Phrase("skirmish.do.help", name=game.name(action.who), bonus=COMBINED_FIRE_BONUS)
    if kind is Kind.ACCEPT and action.option:
        return Phrase("skirmish.do.answer", name=game.name(action.who), ability=action.option)
    return Phrase(
        _ACCEPTANCES[game.question.topic] if game.question else "skirmish.do.choose", name=game.name(action.who)
    )


def attack_terms(game: Game, action: Action) -> Matchup:
    """The numbers of a legal attack."""
    piece = game.position.piece(action.who)
    aim = aiming.aim_at(game, piece, action.target)
    return aiming.terms(game, piece, aim, game.turn.helpers, then_move=action.option == THEN_MOVE)


def _attack_label(game: Game, action: Action) -> Phrase:
    key = "skirmish.do.attack_by" if game.question else "skirmish.do.attack"
    return Phrase(
        "skirmish.do.attack_then_move" if action.option == THEN_MOVE else key,
        name=game.name(action.who),
        target=game.name(action.target),
        chance=attack_terms(game, action).chance,
    )


def _use_label(game: Game, action: Action) -> Phrase:
    if action.option == FORCE_SPEED:
        return Phrase("skirmish.do.speed", count=FORCE_MOVE)
    held, names = powers.power(game, action.option), tuple(map(game.name, powers.affected(action)))
    assert held
    unaimed = isinstance(blast := held.effect.effect, Blast) and not blast.aimed and len(names) > _MOST_NAMES
    use = Phrase(
        "skirmish.do.use_on" if names and not unaimed else "skirmish.do.use", ability=action.option, names=names
    )
    return Phrase("skirmish.do.priced", use=use, count=held.effect.force) if held.effect.force else use
