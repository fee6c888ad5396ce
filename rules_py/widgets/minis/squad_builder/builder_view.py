"""The HTML of one squad in the making: the running total, the cards to pick from, the squad and its ruling."""

from __future__ import annotations

from collections.abc import Callable
from zlib import crc32

from rules_py.formats import share
from rules_py.formats.cards import stored_name
from rules_py.markup import Content, Markup, join, tag
from rules_py.minis import Figure, Squad, squad
from rules_py.minis.cards.figures import FACTIONS, SIZES
from rules_py.names import fold
from rules_py.widgets.kit import Screen, State
from rules_py.widgets.minis.squad_builder import building, kept, shelved
from rules_py.widgets.minis.stat_cards import LABELS, number_inputs, numbers_line

_ORDERS: dict[str, Callable[[Figure], str | int]] = {
    "name": lambda card: fold(card.name),
    "cheap": lambda card: card.cost,
    "dear": lambda card: -card.cost,
}


def builder(state: State, screen: Screen) -> Markup:
    """The tab of one side."""
    ruling = kept.ruling(state, state["tab"])
    screen.result = ruling.result
    columns = tag("div", _picker(state, ruling, screen), _squad(state, ruling, screen), class_="h-columns")
    forms = tag("div", _list_form(state, screen), _card_form(state, screen), class_="h-no-print")
    return join(forms, _total(state, ruling, screen), columns)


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
    return tag("div", total, screen.number_input("limit", say("squad.limit"), limit, data_act="limit"), class_="h-row")


def _picker(state: State, ruling: Squad, screen: Screen) -> Markup:
    say, draft, known = screen.say, state["draft"], kept.cards(state).values()
    factions = {"": say("squad.any_faction")} | {
        each: each for each in FACTIONS if any(c.faction == each for c in known)
    }
    found = [card for card in known if _wanted(card, state, ruling)]
    counts = {each.card.id: each.count for each in ruling.figures}
    listed = [
        _card(card, screen, "pick", counts.get(card.id, 0), _step_button(card, "add", "pick", screen))
        for card in sorted(found, key=_ORDERS.get(draft["order"], _ORDERS["name"]))
    ]
    orders = {each: say(f"squad.order.{each}") for each in _ORDERS}
    return tag(
        "div",
        tag("h2", say("squad.cards"), class_="h-heading"),
        screen.text_input("search", say("squad.search"), draft["search"], data_live=True, data_free=True),
        tag(
            "div",
            screen.select("faction", say("cards.faction"), draft["faction"], factions),
            screen.select("order", say("squad.order"), draft["order"], orders),
            class_="h-row",
        ),
        screen.checkbox("fits", say("squad.fits"), draft["fits"]),
        tag("p", say("squad.found", count=len(found)), class_="h-hint", role="status"),
        tag("div", listed, class_="h-scroll h-cards h-cards--pick", role="list" if listed else None),
        class_="h-stack h-squad__column h-no-print",
    )


def _wanted(card: Figure, state: State, ruling: Squad) -> bool:
    draft = state["draft"]
    words = fold(" ".join((card.name, *card.abilities, *card.powers)))
    if draft["faction"] not in ("", card.faction) or not all(word in words for word in fold(draft["search"]).split()):
        return False
    members = [(each.card, each.count) for each in ruling.figures]
    return not draft["fits"] or squad([*members, (card, 1)], limit=state["limit"]).legal


def _card(card: Figure, screen: Screen, place: str, count: int, *buttons: Content) -> Markup:
    say = screen.say
    name = tag("span", tag("strong", card.name), " ", count > 0 and tag("span", f"× {count}", class_="h-chip"))
    cost = card.cost * count if place == "own" else card.cost
    return tag(
        "div",
        tag("span", tag("span", say("cards.cost"), " ", class_="h-unseen"), cost, class_="h-cards__cost"),
        tag("div", name, tag("span", card.faction, class_="h-hint h-cards__faction"), numbers_line(card, say)),
        buttons,
        id=_id(card, place, screen),
        role="listitem",
        data_faction=card.faction,
    )


def _step_button(card: Figure, act: str, place: str, screen: Screen) -> Markup:
    label, sign = screen.say(f"squad.{act}", name=card.name), "+" if act == "add" else "−"
    return screen.button(
        sign, act, stored_name(card), aria_label=label, id=_id(card, f"{place}-{act}", screen), data_repeats=True
    )


def _id(card: Figure, place: str, screen: Screen) -> str:
    return f"{screen.id}-{place}-{crc32(stored_name(card).encode()):x}"


def _squad(state: State, ruling: Squad, screen: Screen) -> Markup:
    say, side = screen.say, state["tab"]
    heading = tag("h2", say(f"squad.tab.{side}"), class_="h-heading")
    if not ruling.figures:
        screen.announcement = say("squad.empty")
        buttons = tag("div", screen.button(say("squad.example"), "example"), screen.undo(), class_="h-row")
        return tag(
            "div", heading, tag("p", say("squad.empty"), class_="h-panel"), buttons, class_="h-stack h-squad__column"
        )
    members = [
        _card(
            each.card,
            screen,
            "own",
            each.count,
            [_step_button(each.card, act, "own", screen) for act in ("remove", "add")],
        )
        for each in ruling.figures
    ]
    read = state["read"]
    steps = building.pasted(state, read["text"]).steps if read and read["side"] == side else ruling.steps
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


def _list_form(state: State, screen: Screen) -> Markup:
    say = screen.say
    controls = (
        screen.text_area("list", say("squad.list"), state["draft"]["list"], data_passive=True),
        tag(
            "div",
            screen.button(say("squad.read"), "paste", kind="primary"),
            screen.file_input("file", say("squad.open"), "open", ".csv,.tsv,.txt,text/csv,text/plain"),
            class_="h-row",
        ),
        _shelved_squads(screen),
        tag("p", say("squad.replaces", side=state["tab"]), class_="h-hint"),
    )
    return _folded(say("squad.paste"), f"{screen.id}-paste", controls)


def _shelved_squads(screen: Screen) -> Content:
    say, squads = screen.say, shelved.offered(screen.store)
    labels = {source: say.write(label) for source, label in squads.items()}
    controls = (
        screen.select("shelved", say("squad.shelved"), "", labels, data_passive=True),
        screen.button(say("squad.shelved.take"), "take"),
    )
    return tag("div", controls, class_="h-row") if squads else None


def _card_form(state: State, screen: Screen) -> Markup:
    say = screen.say
    own = {key.removeprefix("own."): value for key, value in state["draft"].items()}
    sizes = {each: say(f"cards.size.{each}") for each in SIZES}
    forget = [
        screen.button(say("squad.forget", name=each["name"]), "forget_card", each["name"]) for each in state["cards"]
    ]
    controls = (
        tag(
            "div",
            screen.text_input("own.name", say("cards.name"), own["name"], data_passive=True),
            screen.select(
                "own.faction",
                say("cards.faction"),
                own["faction"],
                {each: each for each in FACTIONS},
                data_passive=True,
            ),
            screen.select("own.size", say("cards.size"), own["size"], sizes, data_passive=True),
            class_="h-row",
        ),
        number_inputs(screen, "own", own, LABELS, data_passive=True),
        screen.text_input("own.abilities", say("cards.abilities"), own["abilities"], data_passive=True),
        screen.checkbox("own.commander", say("cards.commander"), own["commander"], data_passive=True),
        tag("div", screen.button(say("squad.enter"), "enter_card", kind="primary"), forget, class_="h-row"),
    )
    return _folded(say("squad.own_card"), f"{screen.id}-own-card", controls)


def _folded(title: str, id: str, content: Content) -> Markup:
    return tag("details", tag("summary", title), tag("div", content, class_="h-stack"), id=id)
