"""Phrases that say which cards or which locations: their meanings are filters."""

from __future__ import annotations

import re
from typing import NamedTuple

from rules_py.ccg.effects import filters as are
from rules_py.ccg.effects.filters import ANY, CHARACTER, SELF, Ability, Filter, Is, Named, titled
from rules_py.ccg.effects.logic import Either
from rules_py.pool.sources.ccg_text.grammar import Voice, rule, stop

AND = "(?:,? and/or|,? and|,? or|,) "
_VERBS = r"immune|adds?|subtracts?|deploys?|draws?|may|destiny|forfeit|force drains?|attrition|[+-]\d"
stop("cards nouns noun kind person any_of me flown", _VERBS + "|power|is|are|if|when|while|unless|here|present|at|to")
stop("place ground planet sort_of_place", _VERBS + "|is|are|if|when|while|unless|here|present|to|with|same")
stop("setting state fact condition goal subject", _VERBS)


def _traits(words: str, **others: str) -> dict[str, Filter]:
    """Traits by the words for them, without their spaces and hyphens."""
    named = {each.replace("_", ""): each for each in words.split()} | others
    return {word: Is(trait) for word, trait in named.items()}


_PEOPLE = _traits(
    """character rebel imperial alien droid pilot warrior spy leader general admiral commander captain moff scout
    smuggler thief gambler gangster musician senator bounty_hunter information_broker assassin pirate operative gunner
    trooper stormtrooper sandtrooper snowtrooper biker_scout death_star_trooper echo_base_trooper cloud_city_trooper
    royal_guard bodyguard handmaiden inquisitor padawan black_sun_agent jedi_council_member jedi_master
    dark_jedi_master sith republic resistance first_order female astromech battle_droid probe_droid protocol_droid
    destroyer_droid death_trooper clone_trooper mercenary""",
    astromechdroid="astromech",
) | {"jedi": are.LIGHT & CHARACTER & Ability(6), "darkjedi": are.DARK & CHARACTER & Ability(6)}
_THINGS = _traits(
    """starship vehicle starfighter squadron star_destroyer tie x_wing y_wing a_wing b_wing t_47 t_16 at_at at_st aat
    mtt stap speeder_bike swoop skiff landspeeder sandcrawler snowspeeder cloud_car freighter bantha tauntaun wampa
    creature droid_starfighter n_1_starfighter tie_defender tie_interceptor weapon lightsaber blaster
    electropole force_pike corellian_corvette tie_advanced_x1""",
    capitalstarship="capital", capitalship="capital", combatvehicle="combat", transportvehicle="transport",
    creaturevehicle="mount", shuttlevehicle="shuttle", battleship="trade_federation_battleship",
    starcruiser="mon_calamari_star_cruiser", z95="z_95_headhunter", tieln="tie_ln", tiebomber="tie_sa",
    tieavenger="tie_ad",
)  # fmt: skip
_STARSHIPS = (are.STARSHIP, are.STARFIGHTER, are.CAPITAL)
_MARKS = _traits(
    "episode_i episode_vii independent first_order resistance republic clone_army separatist trade_federation",
    presence="presence_icon",
    independentstarship="independent",
)
_PLACES = _traits(
    "site system sector docking_bay desert forest jungle swamp prison farm canyon war_room",
    cloudsector="cloud", asteroidsector="asteroid", markersite="marker",
) | {"location": ANY}  # fmt: skip


class Noun(NamedTuple):
    """One item of a list."""

    cards: Filter
    is_name: bool = False
    is_plain: bool = True
    """It has no adjective and no ability, which a reader might carry over to its neighbours."""
    opens: bool = False
    """It has an article or an owner of its own."""
    owner: Filter = ANY


def _looked_up(table: dict[str, Filter], words: str) -> Filter | None:
    letters = re.sub("[ '/-]", "", words)
    forms = letters, letters.removesuffix("s"), re.sub("ies$", "y", letters), re.sub("ves$", "f", letters)
    return next((table[form] for form in forms if form in table), None)


@rule("person", "(.+)")
def _person(voice: Voice, words: str) -> Filter | None:
    return _looked_up(_PEOPLE, words) or _looked_up(voice.names.species, words)


@rule("kind", "{person}")
def _kind_of_person(_: Voice, person: Filter) -> Noun:
    return Noun(person)


@rule("kind", "(.+)")
def _kind_of_thing(_: Voice, words: str) -> Noun | None:
    found = _looked_up(_THINGS, words)
    return Noun(found) if found else None


@rule("kind", "{person} {person}")
def _two_kinds(_: Voice, first: Filter, second: Filter) -> Noun:
    return Noun(first & second, is_plain=False)


@rule("kind", "(rebel|imperial) {kind}")
def _fleet(_: Voice, fleet: str, kind: Noun) -> Noun | None:
    return Noun(kind.cards & Is(f"{fleet}_starship"), is_plain=False) if kind.cards in _STARSHIPS else None


@rule("kind", r"\[([a-z ]+)\] {kind}")
def _marked(_: Voice, icon: str, kind: Noun) -> Noun | None:
    mark = _MARKS.get(icon.replace(" ", ""))
    return Noun(kind.cards & mark, is_plain=False) if mark else None


@rule("kind", "(non-unique|unique|other|non-droid|non-alien) {kind}")
def _narrowed(_: Voice, word: str, kind: Noun) -> Noun:
    narrower = ~SELF if word == "other" else ~Is(word[4:]) if word.startswith("non-") else Is(word)
    return Noun(kind.cards & narrower, is_plain=False)


@rule("kind", r"{kind} (?:of|with) ability ([<>=]) (\d)")
def _able(_: Voice, kind: Noun, sign: str, digit: str) -> Noun:
    number = int(digit)
    ability = {">": Ability(number + 1), "<": ~Ability(number), "=": Ability(number, exactly=True)}[sign]
    return Noun(kind.cards & ability, is_plain=False)


@rule("noun", "{kind}")
def _bare(_: Voice, kind: Noun) -> Noun:
    return kind


@rule("noun", r"([^,()\[\]]+)")
def _named(voice: Voice, words: str) -> Noun | None:
    found = voice.names.card(words)
    return Noun(found, is_name=True) if found else None


@rule("noun", r"\[(episode i|episode vii)\] ([^,()\[\]]+)")
def _version(voice: Voice, icon: str, words: str) -> Noun | None:
    found = voice.names.card(words)
    return Noun(found & _MARKS[icon.replace(" ", "")], is_name=True) if found else None


@rule("noun", "another {kind}")
def _another(_: Voice, kind: Noun) -> Noun:
    return Noun(kind.cards & ~SELF, opens=True)


@rule("noun", "(?:all |each of |any of |one of )?(your|opponent's|an opponent's|each opponent's) {noun}")
def _owned(voice: Voice, owner: str, noun: Noun) -> Noun | None:
    return None if noun.opens else noun._replace(opens=True, owner=voice.you if owner == "your" else voice.them)


@rule("noun", "(?:an?|any|each|all|the) {noun}")
def _with_article(_: Voice, noun: Noun) -> Noun | None:
    return None if noun.opens else noun._replace(opens=True)


@rule("nouns", "{noun}")
def _last(_: Voice, noun: Noun) -> tuple[Noun, ...]:
    return (noun,)


@rule("nouns", "{noun}" + AND + "{nouns}")
def _listed(_: Voice, first: Noun, others: tuple[Noun, ...]) -> tuple[Noun, ...]:
    return (first, *others)


@rule("cards", "{nouns}")
def _cards(_: Voice, nouns: tuple[Noun, ...]) -> Filter | None:
    """An owner carries over to the bare nouns that follow. Whether anything else does, we cannot tell."""
    first, *others = nouns
    bare = [each for each in others if not each.opens]
    if any(not each.is_name for each in bare) and not all(each.is_plain for each in nouns):
        return None
    if len(bare) == len(others):
        return either(*(each.cards for each in nouns)) & first.owner
    return None if bare and any(each.owner != ANY for each in nouns) else either(*(n.cards & n.owner for n in nouns))


@rule("cards", r"{cards} \(except {cards}\)")
def _except(_: Voice, cards: Filter, exceptions: Filter) -> Filter:
    return cards & ~exceptions


@rule("any_of", "((?:(?! and ).)+)")
def _any_of(voice: Voice, words: str) -> Filter | None:
    """In a condition, “and” asks for both, so only “or” makes a list."""
    cards: Filter | None = voice.read("cards", words)
    return cards


@rule("me", "(.+)")
def _me(voice: Voice, words: str) -> Filter | None:
    if voice.is_location:
        return None
    if re.fullmatch("he|she|this (?:character|droid|starship|starfighter|vehicle)", words):
        return SELF
    name = voice.names.card(words)
    is_crew = voice.is_craft and name and voice.names.is_character(name)
    return SELF if isinstance(name, Named) and voice.card.has(name.trait) and not is_crew else None


@rule("sort_of_place", "(.+)")
def _sort_of_place(_: Voice, words: str) -> Filter | None:
    return _looked_up(_PLACES, words)


@rule("sort_of_place", "(exterior|interior|mobile) {sort_of_place}")
def _narrowed_place(_: Voice, word: str, place: Filter) -> Filter:
    return Is(word) & place


@rule("sort_of_place", "{planet} {sort_of_place}")
def _place_on(_: Voice, planet: Filter, place: Filter) -> Filter:
    return planet & place


@rule("sort_of_place", "non-{planet} {sort_of_place}")
def _place_off(_: Voice, planet: Filter, place: Filter) -> Filter:
    return place & ~planet


@rule("planet", "(?:the )?(.+)")
def _planet(voice: Voice, words: str) -> Filter | None:
    return voice.names.planet(words)


@rule("place", "(?:an? |any )?{sort_of_place}", "{planet}")
def _place(_: Voice, place: Filter) -> Filter:
    return place


@rule("place", "(?:the )?(.+)")
def _named_place(voice: Voice, words: str) -> Filter | None:
    name = voice.names.location(words)
    return titled(name) if name else None


@rule("place", "(your|opponent's|an opponent's) {place}")
def _owned_place(voice: Voice, owner: str, place: Filter) -> Filter | None:
    return None if isinstance(place, Either) else place & (voice.you if owner == "your" else voice.them)


@rule("place", "{place}" + AND + "{place}")
def _places(_: Voice, first: Filter, second: Filter) -> Filter | None:
    """In “Tatooine or Hoth sites”, the last word may or may not belong to both."""
    unclear = isinstance(first, are.OnPlanet) and any(isinstance(each, are.OnPlanet) for each in second.conjuncts[:-1])
    return None if unclear else either(first, second)


@rule("ground", "{planet}")
def _ground(_: Voice, planet: Filter) -> Filter:
    """To be on a planet is to be at one of its sites or in its clouds."""
    return planet & ~are.SYSTEM


@rule("ground", "{ground}" + AND + "{ground}")
def _grounds(_: Voice, first: Filter, second: Filter) -> Filter:
    return either(first, second)


def either(*options: Filter) -> Filter:
    """Any of these, as one flat list."""
    flat = [part for each in options for part in (each.parts if isinstance(each, Either) else (each,))]
    return flat[0] if len(flat) == 1 else Either(tuple(flat))
