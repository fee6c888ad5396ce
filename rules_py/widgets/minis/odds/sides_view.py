"""The controls of the odds calculator's two figures and their commanders."""

from __future__ import annotations

from rules_py.formats import share
from rules_py.markup import Content, Markup, tag
from rules_py.minis import Figure
from rules_py.minis.cards.figures import FACTIONS, SIZES
from rules_py.minis.effects.details import COMMANDER_EFFECT, Open
from rules_py.widgets.kit import Screen, State
from rules_py.widgets.minis import ability_finder, finder
from rules_py.widgets.minis.details import offered_pickers
from rules_py.widgets.minis.odds import sides
from rules_py.widgets.minis.stat_cards import figure_data, number_inputs


def side(state: State, role: str, screen: Screen) -> Markup:
    """The attacker or the target."""
    say, given, card = screen.say, state[role], sides.card(state, role)
    if "name" in given:
        name: Content = screen.text_input(f"{role}.name", say("cards.name"), given["name"])
    else:
        name = _named(card, screen), tag("span", finder.origin(card, say), class_="h-hint")
    return tag(
        "fieldset",
        tag("legend", say(f"odds.{role}"), class_="h-heading"),
        tag("div", name, class_="h-odds__card"),
        finder.box(screen, f"{role}.card", say(f"odds.find.{role}")),
        number_inputs(screen, role, given, sides.NUMBERS[role]),
        screen.text_area(f"{role}.abilities", say("cards.abilities"), ", ".join(card.abilities + card.powers), rows=2),
        offered_pickers(screen, role, card, only=_bears_on_its_attack),
        tag("div", _more(given, role, card, screen), _commanders(state, role, screen)),
        class_="h-panel h-stack h-odds__side",
    )


def _is_order(row: Open) -> bool:
    return row.printed == COMMANDER_EFFECT


def _bears_on_its_attack(row: Open) -> bool:
    """Its own commander effect is for others, and the rest are for building squads."""
    return not _is_order(row) and {"discount", "joins"}.isdisjoint(row.fields)


def _named(card: Figure, screen: Screen) -> Markup:
    href = share.address("minis/cards/", "cards", figure_data(card))
    return tag("a", tag("strong", card.name), href=href, title=screen.say("cards.view"))


def _more(given: State, role: str, card: Figure, screen: Screen) -> Markup:
    say = screen.say
    numbers = ("hp", "force") if role == "attacker" else ("force",)
    factions, sizes = {each: each for each in sorted(FACTIONS)}, {each: say(f"cards.size.{each}") for each in SIZES}
    own = (
        tag(
            "div",
            screen.select(f"{role}.faction", say("cards.faction"), card.faction, factions),
            screen.select(f"{role}.size", say("cards.size"), card.size, sizes),
            class_="h-row",
        ),
        screen.checkbox(f"{role}.commander", say("cards.commander"), card.commander),
    )
    content = (
        ability_finder.box(screen, f"{role}.ability"),
        number_inputs(screen, role, vars(card), numbers),
        own if "name" in given else screen.button(say("cards.type_in"), f"{role}.own"),
    )
    summary = tag("summary", say("odds.more"))
    return tag("details", summary, tag("div", content, class_="h-stack"), id=f"{screen.id}-{role}-more")


def _commanders(state: State, role: str, screen: Screen) -> Markup:
    say, given = screen.say, state[sides.COMMANDERS[role]]
    listed = [
        tag(
            "div",
            tag(
                "div",
                _named(leader, screen),
                screen.button("✕", f"{role}.dismiss", data, aria_label=say("odds.dismiss", name=leader.label)),
                class_="h-odds__commander",
            ),
            offered_pickers(screen, f"{role}-{number}", leader, only=_is_order),
        )
        for number, (data, leader) in enumerate(zip(given, sides.commanders(state, role), strict=True))
    ]
    return tag(
        "details",
        tag("summary", say("odds.commanders"), bool(given) and f" ({len(given)})"),
        tag("div", finder.box(screen, f"{role}.leader", say("odds.find.commander")), listed, class_="h-stack"),
        id=f"{screen.id}-{role}-commanders",
        open=bool(given),
    )
