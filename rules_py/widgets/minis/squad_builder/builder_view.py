"""The HTML of one squad in the making: the running total, the cards to pick from, the squad and its ruling."""

from __future__ import annotations

from rules_py.formats import share
from rules_py.formats.cards import stored_name
from rules_py.markup import Content, Markup, join, tag
from rules_py.minis import Figure, Squad, squad
from rules_py.minis.squads.factions import ERAS
from rules_py.minis.squads.legality import Member
from rules_py.minis.squads.recruiting import is_for_squads
from rules_py.pool import PoolError
from rules_py.widgets.kit import Screen, State
from rules_py.widgets.kit.search import Found, Search
from rules_py.widgets.minis import finder
from rules_py.widgets.minis.details import offered_pickers
from rules_py.widgets.minis.squad_builder import forms_view, kept, pasting
from rules_py.widgets.minis.stat_cards import figure_data, numbers_line


def builder(state: State, screen: Screen) -> Markup:
    """The tab of one side."""
    ruling = kept.ruling(state, state["tab"])
    screen.result = ruling.result
    columns = tag("div", _picker(state, screen), _squad(state, ruling, screen), class_="h-columns")
    return join(forms_view.forms(state, screen), _total(state, ruling, screen), columns)


def _total(state: State, ruling: Squad, screen: Screen) -> Markup:
    say, limit = screen.say, state["limit"]
    figures = say("squad.figures", count=sum(each.count for each in ruling.figures))
    mark = not ruling.legal and tag("span", "✕ ", say("squad.illegal"), class_="h-error")
    filled = tag("span", style=f"width:{min(100 * ruling.cost // limit, 100)}%")
    total = tag(
        "div",
        tag(
            "p", tag("strong", say("squad.total", cost=ruling.cost, count=limit)), " ", tag("span", figures), " ", mark
        ),
        tag("div", filled, class_="h-squad__bar", aria_hidden="true", data_over=ruling.cost > limit),
        class_="h-squad__total",
    )
    eras = {"": say("squad.any_era")} | {each: say(f"minis.squad.era.{each}") for each in ERAS}
    settings = (
        screen.number_input("limit", say("squad.limit"), limit, data_act="limit"),
        screen.select("era", say("squad.era"), state["era"], eras, data_act="era"),
    )
    return tag("div", total, tag("div", settings, class_="h-row h-squad__settings"), class_="h-row")


def matches(state: State, asked: Search, screen: Screen) -> Found:
    """The cards to pick from."""
    ruling = kept.ruling(state, kept.side(state))
    members = [(each.card, each.count) for each in ruling.figures]

    def keeps_it_legal(card: Figure) -> bool:
        return squad([*members, (card, 1)], limit=state["limit"], era=state["era"] or None).legal

    counts = {each.card.id: each.count for each in ruling.figures}
    allowed = keeps_it_legal if state["draft"]["fits"] else None
    return finder.found(asked, screen, own_cards=kept.own_cards(state), allowed=allowed, counts=counts)


def _picker(state: State, screen: Screen) -> Markup:
    say = screen.say
    try:
        first = matches(state, Search("add"), screen)
    except PoolError as error:  # the squad itself can still be shown
        first = Found([], say(error.problem))
    return tag(
        "div",
        tag("h2", say("squad.cards"), class_="h-heading"),
        finder.box(screen, "add", say("squad.search"), first),
        screen.checkbox("fits", say("squad.fits"), state["draft"]["fits"]),
        class_="h-stack h-squad__column h-no-print",
    )


def _member(member: Member, screen: Screen) -> Markup:
    say, card = screen.say, member.card
    link = tag("a", card.name, href=share.address("minis/cards/", "cards", figure_data(card)))
    name = tag("span", tag("strong", link), " ", tag("span", f"× {member.count}", class_="h-chip"))
    cost = tag("span", say("cards.cost"), " ", class_="h-unseen"), member.cost * member.count
    return tag(
        "div",
        tag("span", cost, class_="h-cards__cost"),
        tag("div", name, tag("span", card.faction, class_="h-hint h-cards__faction"), numbers_line(card, say)),
        [_step_button(card, act, screen) for act in ("remove", "add")],
        id=f"{screen.id}-own-{kept.mark(card)}",
        role="listitem",
        data_faction=card.faction,
    )


def _step_button(card: Figure, act: str, screen: Screen) -> Markup:
    label, sign = screen.say(f"squad.{act}", name=card.name), "+" if act == "add" else "−"
    id = f"{screen.id}-own-{act}-{kept.mark(card)}"
    return screen.button(sign, act, stored_name(card), aria_label=label, id=id, data_repeats=True)


def _details(card: Figure, screen: Screen) -> Content:
    """Only what bears on this ruling is asked for here. The card's own view has the rest."""
    wanting = [printed for printed, row in card.rows.items() if not row]
    if not any(map(is_for_squads, [*wanting, *(each.ability for each in card.details if not each.sourced)])):
        return None
    pickers = offered_pickers(screen, kept.mark(card), card)
    id = f"{screen.id}-details-{kept.mark(card)}"
    return tag("div", tag("strong", card.name), pickers, class_="h-stack h-squad__column h-no-print", id=id)


def _squad(state: State, ruling: Squad, screen: Screen) -> Markup:
    say, side = screen.say, state["tab"]
    heading = tag("h2", say(f"squad.tab.{side}"), class_="h-heading")
    if not ruling.figures:
        screen.announcement = say("squad.empty")
        buttons = tag("div", screen.button(say("squad.example"), "example"), screen.undo(), class_="h-row")
        return tag(
            "div", heading, tag("p", say("squad.empty"), class_="h-panel"), buttons, class_="h-stack h-squad__column"
        )
    members = [_member(each, screen) for each in ruling.figures]
    steps = [*ruling.steps, *pasting.notes(state, ruling)]
    buttons = join(
        screen.undo(),
        screen.share(),
        screen.download(say("squad.save"), side),
        screen.button(say("squad.clear"), "clear"),
        _odds_link(state, screen),
    )
    return tag(
        "div",
        heading,
        tag("div", members, class_="h-cards h-cards--own", role="list"),
        tag("div", screen.verdict(ruling.verdict, ruling.legal), screen.steps(steps)),
        [_details(each.card, screen) for each in ruling.figures],
        tag("div", buttons, class_="h-row"),
        class_="h-stack h-squad__column",
    )


def _odds_link(state: State, screen: Screen) -> Markup | None:
    sides = sorted(kept.SIDES, key=lambda side: side != state["tab"])
    attackers, targets = ("\n".join(name for name, _ in state["squads"][side]) for side in sides)
    if not targets:
        return None
    question = {"attackers": attackers, "targets": targets, "cards": state["cards"]}
    href = share.address("minis/odds/", "squad_odds", question)
    return tag("a", screen.say("squad.versus", side=sides[1]), href=href, class_="h-button")
