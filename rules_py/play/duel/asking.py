"""Put a question to a player. Where both may act, they take turns until two passes in a row."""

from __future__ import annotations

from dataclasses import dataclass, replace

from rules_py.ccg.effects.terms import Side, opponent, word
from rules_py.play.duel.game import Game, Question, Topic
from rules_py.ruling import Phrase

ALTERNATING = frozenset({Topic.PHASE, Topic.DEPLOYED, Topic.BATTLE, Topic.WEAPONS, Topic.DAMAGE})
_RULES = {
    Topic.START: "ccg.game.setup",
    Topic.PHASE: "ccg.game.actions",
    Topic.DEPLOYED: "ccg.game.responses",
    Topic.LOSS: "ccg.game.life",
    Topic.BATTLE: "ccg.game.responses",
    Topic.SENT_AWAY: "ccg.move.away",
    Topic.WEAPONS: "ccg.battle.segments",
    Topic.DESTINY: "ccg.battle.destiny",
    Topic.DAMAGE: "ccg.battle.damage",
    Topic.RETRIEVAL: "ccg.game.retrieve",
}


@dataclass(frozen=True)
class Ask:
    """Ask a `Question`, unless it belongs to a battle that has ended early."""

    topic: Topic
    side: Side
    passed: bool = False
    subject: str = ""
    source: str = ""
    owed: int = 0

    def run(self, game: Game) -> Game:
        if self.topic in (Topic.BATTLE, Topic.WEAPONS) and not game.table.battle:
            return game
        details = self.passed, self.subject, self.source, self.owed
        return replace(game, question=Question(self.topic, self.side, self._prompt(game), _RULES[self.topic], *details))

    def _prompt(self, game: Game) -> Phrase:
        key = f"ccg.game.ask.{self.topic}"
        if self.topic is Topic.PHASE:
            phase = game.table.phase or ""
            return Phrase(f"{key}.{phase if self.side == game.active else 'theirs'}", phase=word(phase))
        if self.topic is Topic.DAMAGE:
            if owed := game.table.losses.get(self.side):
                case = ".hit" if owed.hit else "" if owed.attrition else ".alone"
                return Phrase(key + case, damage=owed.damage, attrition=owed.attrition)
            return Phrase(f"{key}.immune")
        return Phrase(key, card=game.name(self.subject)) if self.subject else Phrase(key, count=self.owed)


def handed_over(game: Game, question: Question, *, passing: bool) -> Game:
    """Once this answer has had its result, it is the other player's go, unless both have now passed."""
    if question.topic not in ALTERNATING or (passing and question.passed):
        return game
    return game.then(Ask(question.topic, opponent(question.side), passing, question.subject))
