"""The coach: what can be done now, in words and in buttons."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from rules_py.markup import Content, Markup, tag
from rules_py.minis.cards.in_force import effects_of
from rules_py.play.skirmish import Action, Game, Kind, legal_actions, manoeuvres, powers, turns
from rules_py.play.skirmish.actions import THEN_MOVE
from rules_py.play.skirmish.game import SIDES, Stage
from rules_py.ruling import Phrase, Step
from rules_py.widgets.kit import Screen, State
from rules_py.widgets.kit.match import HUMAN, go_on
from rules_py.widgets.minis.skirmish import choices, previews, words
from rules_py.widgets.minis.skirmish.match import Match

#: Abilities are folded away when there are more buttons for them than this.
_MOST_USES = 2
_USES = (Kind.MANOEUVRE, Kind.USE)
_RULES = {
    Stage.SET_UP: "minis.skirmish.setup",
    Stage.INITIATIVE: "minis.round.initiative",
    Stage.ORDER: "minis.round.initiative",
    Stage.ACTIVATION: "minis.round.phases",
    Stage.TURN: "minis.round.turn",
}


class Advice(NamedTuple):
    """Some sentences and the buttons that go with them. `rule` is for sentences that cite none themselves."""

    lines: list[Phrase]
    buttons: Content
    rule: str | None = None
    title: Phrase | None = None
    reasons: tuple[Step, ...] = ()
    """What lies behind the numbers. It comes after the buttons, which so stay near the map."""


def advise(match: Match, pointing: State, screen: Screen) -> Advice:
    """What the coach says now."""
    game = match.game
    if game.outcome:
        return _farewell(match, screen)
    if match.thinking:
        rolled = any(entry.roll for entry in game.log[pointing.get("told", 0) :])
        return Advice([Phrase("skirmish.coach.thinking")], go_on(screen, long=rolled))
    if "pick" in pointing:
        return _on_pick(game, Action.read(pointing["pick"]), screen, hinted="hint" in pointing)
    if game.question:
        return Advice([game.question.prompt], _buttons(game, screen), game.question.rule)
    return Advice(list(_prompt(match, pointing.get("held"))), _buttons(game, screen), _RULES[game.stage])


def panel(advice: Advice, notice: Content, screen: Screen) -> Markup:
    """The coach's corner.

    When the button that had the focus goes, the words take it. Giving it to the whole corner would scroll the map away.
    """
    title = tag("p", tag("strong", screen.say(advice.title))) if advice.title else None
    said = tag("div", title, _paragraphs(advice, screen), id=f"{screen.id}-advice", tabindex=-1, data_focus=True)
    return tag(
        "section",
        tag("div", notice),
        said,
        tag("div", advice.buttons, class_="h-row"),
        screen.steps(advice.reasons),
        id=f"{screen.id}-coach",
        class_="h-skirmish__coach",
        aria_label=screen.say("skirmish.coach.name"),
    )


def _paragraphs(advice: Advice, screen: Screen) -> list[Markup]:
    """A link to a rule ends its paragraph, so that it does not run into the next sentence."""
    paragraphs: list[list[Content]] = [[]]
    for line in advice.lines:
        paragraphs[-1] += screen.say(line), " "
        if isinstance(line, Step):
            paragraphs[-1].append(screen.rule_link(line.rule))
            paragraphs.append([])
    if advice.rule:
        paragraphs[-1].append(screen.rule_link(advice.rule))
    return [tag("p", each) for each in paragraphs if each]


def _prompt(match: Match, held: str | None) -> Iterator[Phrase]:
    game = match.game
    if game.stage is Stage.SET_UP:
        if held:
            yield Phrase("skirmish.coach.place", name=game.name(held))
        else:
            yield Phrase("skirmish.coach.set_up", side=game.side)
    elif game.stage is Stage.INITIATIVE:
        yield Phrase("skirmish.coach.initiative", round=game.round)
    elif game.stage is Stage.ORDER:
        yield Phrase("skirmish.coach.order", side=game.side)
    elif game.stage is Stage.ACTIVATION:
        yield Phrase("skirmish.coach.activate", count=game.phase.turns)
    else:
        yield from _in_turn(game)


def _in_turn(game: Game) -> Iterator[Phrase]:
    far = turns.squares_left(game)
    near = turns.striking_distance(game)
    yield Phrase("skirmish.coach.turn", name=game.name(game.turn.piece))
    if turns.must_close(game):
        yield Phrase("skirmish.coach.must_close")
        return
    if charges := manoeuvres.charges_open(game):
        yield Phrase("skirmish.coach.charge", abilities=charges)
    if turns.open_targets(game):
        yield Phrase("skirmish.coach.attack")
        if legal_actions(game, Kind.HELP):
            yield Phrase("skirmish.coach.combine")
    elif aimed := powers.aimed(game):
        yield Phrase("skirmish.coach.aimed", abilities=aimed)
    elif not (game.turn.attacks or charges) and turns.plan(game, attacks=1).legal:
        yield Phrase("skirmish.coach.no_target" if effects_of(game.active.figure).shoots else "skirmish.coach.melee")
    if near:
        yield Phrase("skirmish.coach.move", near=near, far=far)
    elif far:
        yield Phrase("skirmish.coach.move_on", count=far)


def _buttons(game: Game, screen: Screen) -> Content:
    """A button for each action that the map does not offer better."""
    actions = [each for each in legal_actions(game) if not each.to and each.kind is not Kind.HELP]
    direct = [each for each in actions if each.kind not in _USES and each.option != THEN_MOVE]
    leads = (
        len(direct) == 1
        and direct[0].kind is not Kind.PASS
        and (direct[0].kind is not Kind.END or game.active.figure.moved or game.turn.attacks > 0)
    )
    uses = [_button(game, each, screen, act="pick") for each in actions if each.kind in _USES]
    folded = tag("details", tag("summary", screen.say("skirmish.do.uses")), tag("div", uses, class_="h-row"))
    return [_button(game, each, screen, primary=leads) for each in direct], folded if len(uses) > _MOST_USES else uses


def _button(game: Game, action: Action, screen: Screen, *, act: str = "play", primary: bool = False) -> Markup:
    name = "go" if primary else "-".join(str(action).replace("|", " ").split())
    kind = "primary" if primary else ""
    return screen.button(screen.say(words.label(game, action)), act, str(action), kind=kind, id=f"{screen.id}-{name}")


def _on_pick(game: Game, action: Action, screen: Screen, *, hinted: bool) -> Advice:
    lines = [Phrase("skirmish.coach.hint", action=words.label(game, action))] if hinted else []
    variants = [
        each
        for each in (legal_actions(game, Kind.ATTACK, Kind.HELP, Kind.MANOEUVRE) if action.kind is Kind.ATTACK else ())
        if each.target == action.target and each != action
    ]
    buttons = (
        _button(game, action, screen, primary=True),
        [_button(game, each, screen) for each in variants],
        screen.button(screen.say("skirmish.do.cancel"), "pick", kind="quiet"),
    )
    reasons = words.attack_terms(game, action).steps if action.kind is Kind.ATTACK else ()
    return Advice(lines + previews.preview(game, action), buttons, reasons=reasons)


def _farewell(match: Match, screen: Screen) -> Advice:
    say, outcome = screen.say, match.game.outcome
    assert outcome
    title = outcome.verdict
    lines: list[Phrase] = list(outcome.steps)
    if match.opponent != HUMAN and outcome.winner:
        title = Phrase("skirmish.coach.won" if outcome.winner == SIDES[0] else "skirmish.coach.lost")
    harder = None
    if level := choices.next_level(match.record):
        harder = say("skirmish.do.next_level", level=Phrase(words.LEVELS[level]))
        lines.append(Phrase("skirmish.coach.next_level", contents=Phrase(words.LEVEL_CONTENTS[level])))
    elif match.opponent == "cadet":
        harder = say("skirmish.do.next_opponent")
    lost = match.opponent != HUMAN and outcome.winner == SIDES[1]
    onwards = harder and screen.button(harder, "again", True, kind="" if lost else "primary")
    again = screen.button(say("skirmish.do.again"), "again", False, kind="primary" if lost or not harder else "")
    lessons = tag("a", say("skirmish.do.lessons"), href="page:learn/", class_="h-button")
    return Advice(lines, ((again, onwards) if lost else (onwards, again), lessons), title=title)
