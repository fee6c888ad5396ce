"""One card's view: its numbers, what each ability does, what is not applied, and where to take it."""

from __future__ import annotations

from rules_py.calculators.field import Field
from rules_py.calculators.minis.card import Card, explained, what_it_does
from rules_py.calculators.minis.reading.figures import read_figure, written_details
from rules_py.formats import share
from rules_py.formats.cards import is_own, stored_name
from rules_py.language import Language
from rules_py.markup import Content, Markup, tag
from rules_py.minis import Figure
from rules_py.minis.abilities.printed import row_of
from rules_py.minis.cards.figures import why_unapplied
from rules_py.minis.cards.glossary import anchor
from rules_py.minis.cards.in_force import commander_row
from rules_py.minis.effects.rows import Row
from rules_py.minis.effects.wording import sentence
from rules_py.names import NO_NUMBER
from rules_py.ruling import Json, Phrase
from rules_py.widgets.kit import Screen, State
from rules_py.widgets.kit.screen import capitalised
from rules_py.widgets.minis import finder
from rules_py.widgets.minis.battle_map.figures import showing
from rules_py.widgets.minis.cards import scenes
from rules_py.widgets.minis.details import kept, pickers
from rules_py.widgets.minis.stat_cards import LABELS, card_data

_A_TO_Z = "page:minis/abilities/#"
_NUMBERS = ("hp", "defense", "attack", "damage")


def card_view(state: State, screen: Screen) -> Markup:
    """The card in a state."""
    say, card = screen.say, read_figure(Field(state))
    ruling = explained(card)
    screen.result, screen.announcement = ruling.result, say(ruling.verdict)
    front = _heading(card, say), _numbers(card, say), _standing(ruling, say)
    text = (
        _section(say("cards.section.abilities"), [_ability(card, each, say) for each in card.abilities]),
        _section(say("cards.section.powers"), [_ability(card, each, say) for each in card.powers]),
        card.commander and _section(say("cards.commander"), [_command(card, say)]),
        not (card.rows or card.commander) and tag("p", say("cards.plain"), class_="h-hint"),
        not is_own(card) and (pickers.pickers(screen, "card", card, corrections=True), _keeping(card, screen)),
    )
    return tag(
        "div",
        tag("div", front, class_="h-stack h-result"),
        tag("div", text, class_="h-stack h-card__text"),
        _ways_on(card, state, screen),
        class_="h-card",
        data_faction=card.faction,
    )


def _heading(card: Figure, say: Language) -> Markup:
    about = [finder.origin(card, say)]
    about += [] if card.size == Figure.size else [say(f"cards.size.{card.size}")]
    about += [say("cards.force_rating", force=card.force)] if card.force else []
    name = tag("h2", card.name, class_="h-heading"), tag("p", " · ".join(about), class_="h-hint")
    return tag("div", tag("div", name), finder.cost(card, say), class_="h-card__heading")


def _numbers(card: Figure, say: Language) -> Markup:
    def number(key: str) -> Markup:
        value = getattr(card, key)
        written = "—" if value is None else say.write(value, "+" if key == "attack" else "")
        return tag("div", tag("dt", say(LABELS[key])), tag("dd", written))

    return tag("dl", map(number, _NUMBERS), class_="h-card__numbers")


def _standing(ruling: Card, say: Language) -> Markup:
    marked = ((not ruling.unapplied, ruling.applied), (ruling.playable, ruling.played))
    lines = [
        tag("p", tag("span", "✓" if good else "✕", aria_hidden="true"), say(words), data_good=good)
        for good, words in marked
    ]
    return tag("div", lines, class_="h-card__standing")


def _section(title: str, entries: list[Markup]) -> Content:
    return entries and tag("section", tag("h3", title), entries, class_="h-result")


def _ability(card: Figure, printed: str, say: Language) -> Markup:
    name = tag("strong", printed.removesuffix(NO_NUMBER).strip(), lang="en")
    if row_of(printed) or not is_own(card):
        name = tag("a", name, href=_A_TO_Z + anchor(printed))
    if row := card.rows[printed]:
        return _entry(name, row, what_it_does(printed, row), say)
    return _entry(name, None, Phrase(f"cards.why.{why_unapplied(card, printed)}"), say)


def _command(card: Figure, say: Language) -> Markup:
    row = commander_row(card)
    return _entry(None, row, sentence(row.effects) if row else Phrase("cards.why.command"), say)


def _entry(name: Content, row: Row | None, words: Phrase, say: Language) -> Markup:
    """Its name, how sure we are of it, and what it does."""
    key, text = f"cards.basis.{row.basis if row else 'none'}", say(words)
    chip = say.knows(key) and tag("span", say(key), class_="h-chip")
    told = tag("p", capitalised(text), "" if text.endswith(".") else ".")
    return tag("div", tag("p", name, " ", chip), told, class_="h-card__entry", data_unapplied=not row)


def _keeping(card: Figure, screen: Screen) -> Content:
    """Details that came in a link are the reader's only if they say so."""
    if not (details := written_details(card)):
        return None
    if details == kept.on_shelf(stored_name(card), screen.store):
        return tag("p", tag("a", screen.say("details.kept"), href="page:shelf/"), class_="h-hint")
    return tag("p", screen.button(screen.say("details.keep"), "keep"))


def _ways_on(card: Figure, state: State, screen: Screen) -> Markup:
    say = screen.say
    ways = {
        "attack": share.address("minis/odds/", "odds", {"attacker": state, "target": scenes.OPPONENT}),
        "defend": share.address("minis/odds/", "odds", {"attacker": scenes.OPPONENT, "target": state}),
        "map": share.address("minis/map/", "battle_map", showing(state)),
        "squad": share.address("minis/squad/", "squad_builder", _recruited(card)),
    }
    whole = all(getattr(card, key) is not None for key in _NUMBERS)
    links = [tag("a", say(f"cards.to.{way}"), href=href, class_="h-button") for way, href in ways.items() if whole]
    return tag("div", links, screen.share(), class_="h-card__ways h-no-print")


def _recruited(card: Figure) -> Json:
    """A printed card is offered to the reader's last squad, which might lack an own one: that starts another."""
    name = stored_name(card)
    return {"cards": [card_data(card)], "squads": {"A": [[name, 1]]}} if is_own(card) else {"add": name}
