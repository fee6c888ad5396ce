"""Game text is read whole or not at all. The cards and their sentences are made up, in the shapes of real ones."""

from fractions import Fraction

import pytest

from rules_py.ccg.cards.listings import from_line, to_line
from rules_py.ccg.cards.printed import UNLIMITED, Capacity
from rules_py.ccg.effects import conditions as when
from rules_py.ccg.effects.conditions import At, Beside, Located, With
from rules_py.ccg.effects.filters import (
    ABOARD,
    CARRIER,
    CHARACTER,
    DARK,
    HERE,
    LIGHT,
    PILOTED,
    PRESENT,
    SELF,
    SITE,
    SYSTEM,
    THEIRS,
    YOURS,
    Ability,
    Is,
    Named,
    OnPlanet,
    titled,
)
from rules_py.ccg.effects.kinds import WHOLLY, Allow, Borne, Change, Forbid, Immune, Limit, Text, Weapon
from rules_py.pool.sources import ccg

ROOK, MOTH, ORRIN = Named("Rook"), titled("Grey Moth"), OnPlanet("Orrin")
JAWA, SCOUT = Is("jawa"), Is("scout")


def record(id, title, category, *icons, **more):
    icons = [{"icon": icon, "count": 1} for icon in icons]
    numbers = {"destiny": 2, "deployCost": 3, "power": 2, "forfeit": 4, "uniqueness": "UNIQUE", "cardTypes": ["ALIEN"]}
    return {"cardId": id, "title": title, "side": "LIGHT", "cardCategory": category, "icons": icons} | numbers | more


CARDS = {
    "pilot": record("900_1", "Captain Vell", "CHARACTER", "PILOT", species="JAWA", ability=2),
    "ship": record("900_2", "Grey Moth", "STARSHIP", "PILOT", cardSubtype="STARFIGHTER"),
    "mount": record("900_3", "Loper", "VEHICLE", cardSubtype="CREATURE", landspeed=2),
    "site": record("900_4", "Orrin: Salt Flats", "LOCATION", cardSubtype="SITE"),
    "gun": record("900_5", "Bolt Thrower", "WEAPON", cardSubtype="CHARACTER"),
    "other": record("900_6", "Rook Tallow", "CHARACTER", personas=["ROOK"]),
    "effect": record("900_7", "Long Night", "EFFECT"),
}


def read(kind, text, dark=""):
    """A card with this text, after its way through a line of the pool."""
    texts = {"gameText": text, "locationLightSideGameText": text, "locationDarkSideGameText": dark}
    records = {each["cardId"]: each | (texts if name == kind else {}) for name, each in CARDS.items()}
    card = next(each for each in ccg.cards(records) if each.id == CARDS[kind]["cardId"])
    assert from_line(to_line(card)).card == card
    return card


# fmt: off
READ = [
    ("pilot", "Adds 7 to power of anything she pilots (9 if Grey Moth).",
     Change("power", 7, PILOTED), Change("power", 2, MOTH & PILOTED)),
    ("pilot", "[Pilot]7: any AT-ST.", Change("power", 7, Is("at_st") & PILOTED)),
    ("pilot", "[Pilot] 6, 8: Grey Moth.", Change("power", 6, PILOTED), Change("power", 2, MOTH & PILOTED)),
    ("pilot", "When piloting Grey Moth, also adds 5 to maneuver and adds two battle destinies.",
     Change("maneuver", 5, MOTH & PILOTED), Change("battle_destinies", 2, YOURS & HERE, when.Piloting(MOTH))),
    ("pilot", "While aboard a skiff, it is immune to attrition <9.", Immune(9, Is("skiff") & CARRIER)),
    ("pilot", "Immune to attrition < 7 (< 9 if with Rook).", Immune(7), Immune(9, when=With(ROOK))),
    ("pilot", "Immune to attrition < 9 (< 7 if with Rook).", Immune(7), Immune(9, when=~With(ROOK))),
    ("pilot", "While on Orrin, immune to attrition.", Immune(WHOLLY, when=Located(ORRIN & ~SYSTEM))),
    ("pilot", "Power -6 when not at an Orrin site.", Change("power", -6, when=~Located(ORRIN & SITE))),
    ("pilot", "Vell is forfeit +6 for each opponent's scout present.",
     Change("forfeit", 6, per=(SCOUT & THEIRS & PRESENT,))),
    ("pilot", "Your other Jawas are power +6 at same site.",
     Change("power", 6, JAWA & ~SELF & YOURS & HERE, Located(SITE))),
    ("pilot", "Deploys -6 to Orrin.", Change("deploy", -6, when=At(ORRIN))),
    ("pilot", "Deploys only on Orrin.", Forbid("deploy", when=~At(ORRIN & ~SYSTEM))),
    ("pilot", "Deploys free aboard Grey Moth.", Change("deploy", "free", when=when.Aboard(MOTH))),
    ("pilot", "May deploy -6 as a 'react.'", Allow("deploy_react"), Change("deploy", -6, when=when.REACTING)),
    ("pilot", "If alone, may draw two battle destiny if not able to otherwise.",
     Limit("least_destinies", 2, when=when.ALONE)),
    ("pilot", "When in battle, adds 6 to attrition against opponent.", Change("attrition", 6, YOURS & HERE)),
    ("ship", "Rook deploys -6 aboard.", Change("deploy", -6, ROOK & CHARACTER & ABOARD)),
    ("ship", "Immune to attrition < 9 if Rook or Vell piloting.",
     Immune(9, when=when.PilotedBy(ROOK | titled("Captain Vell")))),
    ("site", "Unless your Jawa here, Force drain -6 here.", Change("drain", -6, LIGHT & HERE, ~Beside(JAWA & LIGHT))),
    ("site", "If you control, Force drain +6 here (-1 if Rook present).",
     Change("drain", 6, LIGHT & HERE), Change("drain", -7, LIGHT & HERE, when.Present(ROOK))),
    ("site", "If you control, opponent's Jawas are power -6 here.",
     Change("power", -6, JAWA & DARK & HERE, when.Controls(LIGHT))),
    ("site", "Scouts of ability > 6 deploy +9 here.", Change("deploy", 9, SCOUT & Ability(7) & HERE)),
    ("site", "Your transit from here requires 9 Force (free if Rook here).",
     Change("transit_from", 9, LIGHT & HERE), Change("transit_from", "free", LIGHT & HERE, Beside(ROOK))),
    ("gun", "Use 6 Force to deploy on Rook, or 9 on your scout.", Borne(ROOK, 6), Borne(SCOUT & YOURS, 9)),
    ("gun", "May target a Jawa using 6 Force. Draw two destiny. Target hit if destiny -6 > defense value.",
     Weapon(JAWA, 6, 2, -6)),
]
REFUSED = [
    ("pilot", "Once per game, power +6."),
    ("pilot", "Target is power -6."),
    ("pilot", "Power = 6."),
    ("pilot", "Power +6 while Long Night on table."),
    ("pilot", "Power +6 while with Rook and a scout."),
    ("pilot", "Your Jawas are power +6 while alone."),
    ("pilot", "When in battle, opponent's Jawas are power -6."),
    ("pilot", "Your unique Jawas and scouts here are power +6."),
    ("pilot", "Adds 6 to power."),
    ("pilot", "Adds 6 to your total battle destiny."),
    ("pilot", "Immune to attrition < number of Jawas present."),
    ("pilot", "Cancels Rook's immunity to attrition."),
    ("pilot", "May add 6 passengers."),
    ("ship", "When piloted by a Jawa, starship and pilot are immune to attrition < 9."),
    ("site", "Your Jawas deploy -6 and your scouts deploy -9 here."),
    ("site", "Deploys only on Orrin."),
    ("gun", "Immune to attrition."),
    ("effect", "Your Jawas are power +6."),
]
# fmt: on


@pytest.mark.parametrize(("kind", "text", "effects"), [(kind, text, rest) for kind, text, *rest in READ])
def test_a_stock_sentence_becomes_its_effects(kind, text, effects):
    assert read(kind, text).text == Text(*effects)


@pytest.mark.parametrize(("kind", "text"), [each[:2] for each in READ if not each[1].startswith("[")])
def test_more_words_at_either_end_leave_a_sentence_unread(kind, text):
    for longer in f"Twice per duel, {text}", f"{text.rstrip('.')} but only at dusk.".replace(".' but", "' but"):
        assert not read(kind, longer).text.effects


@pytest.mark.parametrize(("kind", "text"), REFUSED)
def test_a_sentence_that_we_cannot_be_sure_of_gives_nothing(kind, text):
    assert read(kind, text).text == Text(unapplied=1)


def test_a_part_that_has_no_effect_leaves_the_sentence_counted_as_left_out():
    card = read("pilot", "Sings. Immune to Long Night and attrition < 9.")
    assert (card.text, card.text_applied) == (Text(Immune(9), unapplied=2), "part")


def test_twin_halves_count_once_and_each_half_speaks_to_its_side():
    twin, own = "Jawas are power +6 here.", "Force drain +9 here."
    drains = (Change("drain", 9, side & HERE) for side in (LIGHT, DARK))
    assert read("site", f"{twin} {own}", f"{twin} {own}").text == Text(Change("power", 6, JAWA & HERE), *drains)


@pytest.mark.parametrize(
    ("text", "capacity", "applied"),
    [
        ("May add 7 pilots or passengers, and one astromech.", Capacity(pilots_or_passengers=7, astromechs=1), "all"),
        ("May add 7 drivers, 9 vehicles, and 6 TIEs.", Capacity(drivers=7, vehicles=9, ties=6), "all"),
        ("May add unlimited vehicles and pilots.", Capacity(pilots=UNLIMITED, vehicles=UNLIMITED), "all"),
        ("May add Rook as pilot and 7 passengers.", Capacity(pilots=1, passengers=7), "part"),
        ("May add 7 to a destiny.", Capacity(), "part"),
    ],
)
def test_capacity(text, capacity, applied):
    ship = read("ship", text)
    assert (ship.capacity, ship.text_applied) == (capacity, applied)


def test_a_crafts_ability_is_in_its_text():
    ship = read("ship", "Permanent pilot is •R7-9, who provides ability of 8 and adds 6 to armor.")
    assert (ship.ability, ship.permanent_pilots, ship.text) == (8, 1, Text(Change("armor", 6)))
    assert read("mount", "Ability = 2/3.").ability == Fraction(2, 3)
