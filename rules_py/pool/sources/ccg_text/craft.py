"""Sentences about craft: their capacity, their permanent pilots, and what a pilot adds to them."""

from __future__ import annotations

import re
from fractions import Fraction

from rules_py.ccg.cards.printed import UNLIMITED
from rules_py.ccg.effects.conditions import Condition
from rules_py.ccg.effects.filters import ANY, DRIVEN, INTERIOR, MOBILE, PILOTED, SELF, SITE, Filter
from rules_py.ccg.effects.kinds import Change, Habitat, Rule, Stat
from rules_py.pool.sources.ccg_text.grammar import Voice, fixed, rule
from rules_py.pool.sources.ccg_text.nouns import AND
from rules_py.pool.sources.ccg_text.readings import GAP, IT, Number, Reading, given, moved

_SLOTS = {
    "pilots? or passengers?": "pilots_or_passengers",
    "pilots?": "pilots",
    "drivers?": "drivers",
    r"passengers?|riders? \(passengers?\)": "passengers",
    "astromechs?": "astromechs",
    "vehicles?": "vehicles",
    "starfighters?": "starfighters",
    "ties?": "ties",
}
#: Slots for only some cards of their kind. The table lets in any.
_NARROW_SLOTS = {"staps|speeder bikes": "vehicles", "droid starfighters": "starfighters"}
_COUNT = r"(\d+|one)"
_HE = "(?:he|she|they|it) (?:pilots?)"

# Capacity


def _count(word: str) -> int:
    return 1 if word == "one" else int(word)


@rule("slot", "(.+)")
def _slot(_: Voice, words: str) -> str | None:
    return next((name for shape, name in _SLOTS.items() if re.fullmatch(shape, words)), None)


@rule("seats", _COUNT + " {slot}")
def _seats(_: Voice, count: str, slot: str) -> Reading:
    return (Number(slot, _count(count)),)


@rule(
    "seats",
    _COUNT + r" (?:alien|jedi|clone|\[[a-z ]+\]) {slot}",
    _COUNT + r" {slot} \((?:(?:one )?must be [a-z ]+|suspends permanent pilot)\)",
    _COUNT + r" alien {slot} \(suspends permanent pilot\)",
)
def _reserved_seats(_: Voice, count: str, slot: str) -> Reading:
    return Number(slot, _count(count)), GAP


@rule("seats", _COUNT + " (.+)")
def _narrow_seats(_: Voice, count: str, words: str) -> Reading | None:
    slot = next((name for shape, name in _NARROW_SLOTS.items() if re.fullmatch(shape, words)), None)
    return (Number(slot, _count(count)), GAP) if slot else (GAP,) if words == "corvette" else None


@rule("seats", r"{noun}(?: \(or a spy\))? as (?:a )?(pilot|passenger)(?: \(suspends permanent pilot\))?")
def _named_seat(_: Voice, _who: object, slot: str) -> Reading:
    return Number(f"{slot}s", 1), GAP


@rule("seats", "{seats}(?:,? and|,) {seats}")
def _more_seats(_: Voice, first: Reading, second: Reading) -> Reading:
    return first + second


fixed("seats", {"phantom": (Number("starfighters", 1), GAP)})
fixed(
    "seats",
    {"1 pilot and 1 passengers?, or 2 passengers": (Number("pilots_or_passengers", 1), Number("passengers", 1))},
)


@rule("slots", "{slot}")
def _unlimited(_: Voice, slot: str) -> Reading:
    return (Number(slot, UNLIMITED),)


rule("slots", "{slots}" + AND + "{slots}")(_more_seats)


@rule("sentence", "may (?:add|carry) {seats}", "may add unlimited {slots}", "requires {seats} to use")
def _capacity(voice: Voice, seats: Reading) -> Reading | None:
    return seats if voice.is_craft else None


# Permanent pilots


@rule("crew_does", r"provides? (?:(?:total )?ability (?:of )?(\d+)|(\d+) ability|no ability)")
def _provides(_: Voice, first: str | None, second: str | None) -> Reading:
    return (Number("ability", int(first or second or 0)),)


@rule("crew_does", "{clause}")
def _crew_adds(_: Voice, reading: Reading) -> Reading:
    return moved(reading, IT, SELF)


@rule("crew_does", "{crew_does}(?:,? and,?|,) {crew_does}")
def _crew_does_both(_: Voice, first: Reading, second: Reading) -> Reading:
    return first + second


@rule("crew_does", "{setting}, {crew_does}")
def _crew_does_at(_: Voice, setting: Condition, reading: Reading) -> Reading | None:
    return given(reading, setting)


_CREW = "permanent (?:pilots?|astromech)(?: aboard)?(?: (?:is|are) [^:]+?(?:, who|:))? "


@rule("sentence", _CREW + "{crew_does}")
def _crew(voice: Voice, reading: Reading) -> Reading | None:
    return reading if voice.is_craft else None


@rule("last_resort", _CREW + r"provides? (?:total )?ability of (\d+),? (?:and|adds?) .+")
def _crew_ability(voice: Voice, ability: str) -> Reading | None:
    """Whatever else they do, their ability is a printed number."""
    return (Number("ability", int(ability)), GAP) if voice.is_craft else None


@rule("sentence", r"(?:[a-z]+ )?ability = (\d)/(\d)")
def _mount(voice: Voice, top: str, bottom: str) -> Reading | None:
    return (Number("ability", Fraction(int(top), int(bottom))),) if voice.card.has("mount") else None


@rule("sentence", r"\* ?landspeed = (\d)", r"landspeed = (\d)", r"may fly \(landspeed = (\d)\)")
def _landspeed(_: Voice, speed: str) -> Reading:
    return (Number("landspeed", int(speed)),)


@rule("last_resort", r"\* ?landspeed = (\d), or .+")
def _landspeed_or(_: Voice, speed: str) -> Reading:
    return Number("landspeed", int(speed)), GAP


# What the rulebook says anyway, and the rules that text calls up


@rule("sentence", "has ship-docking (?:cap)?ability")
def _docks(voice: Voice) -> Reading:
    return () if voice.card.has("capital") else (Rule.SHIP_DOCKING,)


@rule("sentence", "landspeed may not be increased")
def _plods(voice: Voice) -> Reading | None:
    return () if voice.card.has("at_at") else None


fixed(
    "sentence",
    {
        "must have (?:a )?pilot aboard to use (?:its )?power, maneuver,? or hyperspeed": (),
        "deploys and moves like a starfighter": (Rule.LIKE_STARFIGHTER,),
        "may move without presence aboard": (Rule.DRIVERLESS,),
        "deploys? and moves? only at interior mobile sites": (Habitat(INTERIOR & MOBILE & SITE),),
        r"if lost, (?:any )?characters aboard (?:may|can) jump off \(disembark\)": (Rule.JUMP_OFF,),
        "hoth energy shield rules in effect": (Rule.ENERGY_SHIELD,),
    },
)

# Pilots


@rule("amounts", r"(\d+) to (?:its )?{stats}")
def _amount(_: Voice, by: str, stats: tuple[Stat, ...]) -> Reading | None:
    return None if "deploy" in stats else tuple(Change(stat, int(by), IT) for stat in stats)


rule("amounts", "{amounts}(?:,? and|,) {amounts}")(_more_seats)


@rule("flown", f"anythings? {_HE}")
def _anything(_: Voice) -> Filter:
    return PILOTED


@rule("flown", f"{{cards}} {_HE}")
def _class_flown(_: Voice, craft: Filter) -> Filter:
    return craft & PILOTED


@rule("flown", "{vehicles} he drives")
def _driven(_: Voice, craft: Filter) -> Filter:
    return craft & DRIVEN


fixed("vehicles", {"anything": ANY})
rule("vehicles", "{cards}")(lambda _voice, cards: cards)


@rule("bonus", "adds {amounts} of {flown}")
def _bonus(_: Voice, amounts: Reading, craft: Filter) -> Reading:
    return moved(amounts, IT, craft)


@rule("bonus", "adds {amounts} of {flown} or {flown}")
def _two_bonuses(_: Voice, amounts: Reading, first: Filter, second: Filter) -> Reading:
    return moved(amounts, IT, first) + moved(amounts, IT, second)


@rule("bonus", "adds {amounts} of anything he pilots or drives")
def _either_seat(voice: Voice, amounts: Reading) -> Reading:
    return _two_bonuses(voice, amounts, PILOTED, DRIVEN)


@rule("bonus", r"\[pilot\] (\d)", rf"adds (\d) to anything {_HE}")
def _icon(_: Voice, by: str) -> Reading:
    return (Change("power", int(by), PILOTED),)


@rule("bonus", r"\[pilot\] (\d): {cards}")
def _icon_for(_: Voice, by: str, craft: Filter) -> Reading:
    return (Change("power", int(by), craft & PILOTED),)


@rule("sentence", r"{bonus}, (\d): {cards}")
@rule(
    "clause",
    r"{bonus} \((?:or )?(?:adds )?(\d) (?:(?:if|while) (?:piloting |starship is |combat vehicle is )?|to ){cards}\)",
)
def _more_for(_: Voice, bonus: tuple[Change, ...], by: str, craft: Filter) -> Reading | None:
    """The second number takes the place of the first."""
    first, *others = bonus
    more = first._replace(by=int(by) - int(first.by), on=craft & first.on)
    return None if others else (first, more)


@rule("clause", r"{bonus} \(or (\d) to power and (\d) to maneuver if {cards}\)")
def _more_and_nimbler(voice: Voice, bonus: tuple[Change, ...], by: str, nimbler: str, craft: Filter) -> Reading | None:
    power = _more_for(voice, bonus, by, craft)
    return power and (*power, Change("maneuver", int(nimbler), craft & PILOTED))


@rule("last_resort", r"{bonus}, (\d): .+", r"{bonus} \((?:or )?(\d) (?:if|while|to) .+\)")
def _more_for_some(_: Voice, bonus: tuple[Change, ...], by: str) -> Reading | None:
    """A case that we cannot tell only ever adds to the bonus."""
    return (*bonus, GAP) if all(int(by) >= int(each.by) for each in bonus) else None


@rule("last_resort", r"{bonus}(?:,? and,? (?:when|that) .+| \(when .+, also .+\))")
def _bonus_and_more(_: Voice, bonus: Reading) -> Reading:
    return (*bonus, GAP)
