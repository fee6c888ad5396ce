"""The table as the reader sits at it: the opponent's piles, the sites in a row, one's own piles, and the hand."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable

from rules_py import ccg
from rules_py.ccg.effects.terms import Side, opponent
from rules_py.ccg.table.tree import Place
from rules_py.markup import Content, Markup, tag
from rules_py.play.duel import Kind
from rules_py.widgets.ccg.duel import faces, labels, piles
from rules_py.widgets.ccg.duel.sight import Sight
from rules_py.widgets.kit import Screen

#: So many stacks on one side make a site twice as wide.
_CROWD = 3


def board(sight: Sight, screen: Screen) -> Markup:
    """All of it."""
    say, seat = screen.say, sight.seat
    sites = [_site(sight, place, screen) for place in sight.game.table.places.values()]
    row = sites or tag("p", say("duel.board.empty"), class_="h-hint")
    return tag(
        "div",
        piles.strip(sight, opponent(seat), screen),
        tag("div", row, class_="h-duel__row", role="group", aria_label=say("duel.board.sites"), id=f"{screen.id}-row"),
        piles.strip(sight, seat, screen),
        tag("div", _hand(sight, screen), class_="h-duel__hand", role="group", aria_label=say("primer.piles.hand")),
        class_="h-duel__board",
    )


def _hand(sight: Sight, screen: Screen) -> Content:
    game = sight.game
    if sight.is_veiled and game.turn:
        return tag("p", screen.say("duel.board.veiled"), class_="h-hint")
    hand = sorted(sight.hand, key=lambda id: int(id[1:]))
    return [
        _card(sight, copies, faces.small(game.cards[copies[0]], len(copies), screen.say), screen)
        for copies in _stacks(hand, game.name)
    ]


def _site(sight: Sight, place: Place, screen: Screen) -> Markup:
    say, table, seat = screen.say, sight.game.table, sight.seat
    battle, target = table.battle_at_hand, sight.targets.get(place.id)
    face = (
        _standing(sight, place, opponent(seat), screen),
        faces.name(place.card),
        target and tag("span", say(labels.price(sight.game, target)), class_="h-duel__price"),
        _standing(sight, place, seat, screen),
    )
    concerned = {sight.picked, *(each for number in sight.fresh for each in sight.game.log[number].about)}
    theirs, ours = (_party(sight, place, side, screen) for side in (opponent(seat), seat))
    is_battle = bool(battle and battle.location == place.id)
    return tag(
        "div",
        tag("div", theirs),
        _card(sight, [place.id], face, screen),
        tag("div", ours),
        class_="h-duel__site",
        id=f"{screen.id}-site-{place.id}",
        data_manned=bool(table.on(place.id)),
        data_crowded=max(len(theirs), len(ours)) >= _CROWD,
        data_battle=is_battle,
        data_in_view=is_battle or not concerned.isdisjoint((place.id, *(each.id for each in table.on(place.id)))),
    )


def _standing(sight: Sight, place: Place, side: Side, screen: Screen) -> Markup:
    """A side's icons at a site, and its power there."""
    say, table = screen.say, sight.game.table
    is_manned = bool(table.active(place, side))
    power = is_manned and faces.figure("power", say.write(ccg.power(table, side, place.id).total), say)
    return tag("span", faces.icons(place.card, side, say), power, class_="h-duel__standing", data_side=side)


def _party(sight: Sight, place: Place, side: Side, screen: Screen) -> list[Markup]:
    table = sight.game.table
    battle = table.battle_at_hand

    def marks(id: str) -> tuple[str, ...]:
        found = {"hit": bool(battle and id in battle.hit), "detained": table.has("detained", id)}
        return tuple(mark for mark, holds in found.items() if holds)

    def likeness(id: str) -> Hashable:
        offered = frozenset((each.kind, each.to) for each in sight.actions if each.card == id)
        return id if table.gear(id) else (sight.game.name(id), marks(id), offered, id in sight.targets)

    def drawn(copies: list[str]) -> Markup:
        say, card = screen.say, table.cards[copies[0]].card
        numbers = [faces.figure(name, say.write(getattr(card, name)), say) for name in ("power", "ability")]
        told = [tag("span", say(f"duel.mark.{mark}"), class_="h-duel__mark") for mark in marks(copies[0])]
        face = faces.name(card, len(copies)), tag("span", numbers, told, class_="h-duel__facts")
        gear = [_card(sight, [each.id], faces.name(each.card), screen) for each in table.gear(copies[0])]
        return tag("div", _card(sight, copies, face, screen), gear)

    return [
        drawn(each) for each in _stacks((each.id for each in table.on(place.id) if each.card.side == side), likeness)
    ]


def _stacks(ids: Iterable[str], likeness: Callable[[str], Hashable]) -> list[list[str]]:
    """Cards that nothing tells apart lie on one another."""
    stacks: dict[Hashable, list[str]] = {}
    for id in ids:
        stacks.setdefault(likeness(id), []).append(id)
    return list(stacks.values())


def _card(sight: Sight, copies: list[str], face: Content, screen: Screen) -> Markup:
    """A tap picks a card, unless the card that is picked already can go to it."""
    id = sight.picked if sight.picked in copies else copies[0]
    card, target = sight.game.cards[id], sight.targets.get(id)
    act, value = ("play", target.text) if target else ("card", id)
    able = any(id == (each.to if each.kind in (Kind.DRAIN, Kind.BATTLE) else each.card) for each in sight.inviting)
    return screen.button(
        face,
        act,
        value,
        class_="h-duel__card",
        id=f"{screen.id}-card-{copies[0]}",
        aria_label=target and screen.say(labels.label(sight.game, target)),
        aria_pressed=None if target else str(id == sight.picked).lower(),
        data_cards=" ".join(copies),
        data_type=faces.type_of(card),
        data_side=None if card.has("site") else card.side,
        data_able=able and not sight.targets,
        data_target=bool(target),
    )
