"""The screen during a game: where things stand, the map, the coach, the log and the two squads."""

from __future__ import annotations

from collections.abc import Sequence

from rules_py.markup import Content, Markup, tag
from rules_py.minis import Piece
from rules_py.minis.terrain.board import RUNS, TERRAINS, Square, named
from rules_py.pictures.battle.tokens import badge, card_shades
from rules_py.play.skirmish import Game, Kind, Level, legal_actions
from rules_py.play.skirmish.game import SIDES, Entry, hit_points
from rules_py.ruling import Phrase
from rules_py.widgets.kit import Screen, State
from rules_py.widgets.kit.board import square_in_words, zoom_buttons
from rules_py.widgets.minis.map_legend import legend
from rules_py.widgets.minis.skirmish import coach, previews, scoreboard, words
from rules_py.widgets.minis.skirmish.battlefield import battlefield
from rules_py.widgets.minis.skirmish.log import die, log
from rules_py.widgets.minis.skirmish.match import Match
from rules_py.widgets.minis.stat_cards import numbers_line


def table(match: Match, pointing: State, now: int, screen: Screen) -> Markup:
    """The whole screen."""
    game, advice = match.game, coach.advise(match, pointing, screen)
    spoken: list[Phrase] = [entry.headline for entry in game.log[pointing.get("told", len(game.log)) :]]
    notice: Content = None if "pick" in pointing else _last_roll(match.news, screen)
    if "refused" in pointing:
        ruling = previews.refusal(game, _square(pointing["refused"]), pointing.get("held"))
        notice = screen.verdict(ruling.verdict, False), screen.steps(ruling.steps)
        spoken = [ruling.verdict, *ruling.steps]
    elif not match.thinking:
        spoken += [*advice.lines, *advice.reasons]
    looking = pointing.get("look")
    screen.announcement = _seen(match, _square(looking), screen) if looking else " ".join(map(screen.say, spoken))
    screen.result = _result(match)
    score = game.setup.tournament and scoreboard.scoreboard(match, now, screen)
    keys = legend(screen.say, _on_show(game)), game.setup.tournament and scoreboard.key(screen)
    below = tag("div", keys), _squads(match, screen), _settings(match, screen)
    return tag(
        "div",
        tag("div", _bar(match, screen), score, battlefield(match, pointing, screen), class_="h-skirmish__map"),
        tag("div", coach.panel(advice, notice, screen), log(game, screen), class_="h-skirmish__side h-stack"),
        tag("div", below, class_="h-skirmish__squads h-stack"),
        class_="h-skirmish",
        id=f"{screen.id}-game",
        data_side=None if game.outcome else game.side,
    )


def _last_roll(news: Sequence[Entry], screen: Screen) -> Content:
    """The latest roll and what it did, for a screen so narrow that the log is out of sight."""
    rolls = [index for index, entry in enumerate(news) if entry.roll]
    if not rolls:
        return None
    roll, *later = news[rolls[-1] :]
    harm = [entry for entry in later if entry.rule == "minis.attack.damage"]
    told = " ".join(screen.say(entry.headline) for entry in (roll, *harm))
    return tag("p", die(roll), told, class_="h-skirmish__news", aria_hidden="true")


def _on_show(game: Game) -> tuple[str, ...]:
    """The marks and the terrain that this game's map can have."""
    board = game.position.board
    marks = ("near", "far", "legal", "illegal", *(["cover"] if game.level >= Level.COVER else []))
    doors = ("closed_doors", "open_doors") if board.closed_doors or board.open_doors else ()
    return *marks, *(kind for kind in (*RUNS, *TERRAINS) if getattr(board, kind) or kind in doors)


def _square(value: list[int]) -> Square:
    return value[0], value[1]


def _result(match: Match) -> State:
    game = match.game
    winner = game.outcome.winner if game.outcome else None
    return {"stage": game.stage.name.lower(), "round": game.round, "side": game.side, "winner": winner}


def _seen(match: Match, square: Square, screen: Screen) -> str:
    """What a screen reader says of the square under the keyboard's cursor."""
    open_to_it = not match.thinking and any(
        action.to == square for action in legal_actions(match.game, Kind.MOVE, Kind.PLACE)
    )
    there = square_in_words(match.game.position, square, screen.say)
    return f"{there} {screen.say('skirmish.coach.reachable')}" if open_to_it else there


def _bar(match: Match, screen: Screen) -> Markup:
    say, game = screen.say, match.game
    stage = say("skirmish.bar.round", round=game.round) if game.round else say("skirmish.bar.set_up")
    player = say("skirmish.bar.over") if game.outcome else words.side_name(game.side, match.opponent, say)
    idle = match.thinking or game.outcome is not None
    return tag(
        "div",
        tag("p", tag("strong", stage), tag("span", player)),
        screen.button(say("widget.undo"), "undo", data_repeats=True, aria_disabled=None if match.can_undo else "true"),
        screen.button(say("skirmish.do.hint"), "hint", aria_disabled="true" if idle else None),
        zoom_buttons(screen),
        class_="h-skirmish__bar",
    )


def _squads(match: Match, screen: Screen) -> Markup:
    game = match.game
    sections = [
        tag(
            "section",
            tag("h2", words.side_name(side, match.opponent, screen.say), class_="h-heading"),
            tag(
                "ul",
                [_member(game, piece, screen) for piece in game.mustered.values() if piece.side == side],
                class_="h-skirmish__list",
            ),
            data_side=side,
        )
        for side in SIDES
    ]
    return tag("div", sections, class_="h-columns")


def _member(game: Game, mustered: Piece, screen: Screen) -> Markup:
    say, piece, name = screen.say, game.standing(mustered.id), game.name(mustered.id)
    if piece is None:
        return tag("li", tag("s", name), tag("span", say("skirmish.member.defeated"), class_="h-hint"))
    facts = [say("skirmish.member.hp", hp=hit_points(piece), most=hit_points(mustered), square=named(piece.at))]
    if game.force and (piece.figure.force or game.force[piece.id]):
        facts.append(say("skirmish.member.force", count=game.force[piece.id]))
    if marks := tuple(dict.fromkeys(mark.held.name for mark in piece.figure.marks)):
        facts.append(say("skirmish.member.marks", abilities=marks))
    if piece.activated and piece.id != game.turn.piece:
        facts.append(say("skirmish.member.activated"))
    base = badge(mustered, SIDES.index(mustered.side), card_shades(game.mustered.values())[mustered.id])
    command = tag("span", say(effect)) if (effect := words.command(game, piece)) else None
    about = tag("span", " · ".join(facts)), numbers_line(mustered.figure, say), command
    return tag("li", tag("strong", base, name, class_="h-skirmish__member"), about)


def _settings(match: Match, screen: Screen) -> Markup:
    say, record = screen.say, match.record
    settings = f"{say(words.LEVELS[record['level']])} · {say(words.OPPONENTS[record['opponent']])}"
    new_game = screen.button(say("skirmish.do.new"), "lobby", True)
    return tag("div", new_game, screen.share(), tag("p", settings, class_="h-hint"), class_="h-row h-skirmish__footer")
