"""Every row of card text matters: each of its effects changes an answer, which then says so in every language."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

import pytest

from rules_py.ccg import (
    Action,
    apply,
    battle_destinies,
    defense_value,
    force_generation,
    forfeit_value,
    lay_out,
    piloted,
    power,
)
from rules_py.ccg.cards.lookup import named
from rules_py.ccg.effects.kinds import InGame, Text
from rules_py.ccg.effects.wording import sentence
from rules_py.ccg.texts import TEXTS
from rules_py.ccg.texts.stock import transit_to
from rules_py.language import language, languages
from rules_py.language.catalogue import entries
from rules_py.ruling import plain
from tests.support.tables import DESTROYER, FALCON, SPEEDER, SPIDER, table_of


class Scene(NamedTuple):
    """A table, and the actions or questions that are taken on it in order. The last one is what counts."""

    when: str
    locations: str
    cards: tuple[str, ...]
    steps: tuple
    disguised: tuple = ()
    """Cards of the scene as they stand in for some that the core lacks."""

    def posing(self, name, *traits, **fields):
        known = named(name)[0]
        return self._replace(disguised=(*self.disguised, replace(known, traits=known.traits.union(traits), **fields)))

    def answer(self, id=None, text=None):
        """The last ruling, with another text on the card of that id."""

        def dealt(thing):
            thing = thing._replace(card=next((c for c in self.disguised if c.id == thing.card.id), thing.card))
            return thing._replace(card=replace(thing.card, text=text)) if thing.card.id == id else thing

        table = table_of(self.locations, *self.cards).during(*self.when.split())
        table = table.changed(rows=tuple(tuple(map(dealt, row)) for row in table.rows))
        table = table.changed(pieces=tuple(map(dealt, table.pieces)))
        for step in self.steps:
            ruling = apply(table, step) if isinstance(step, Action) else step(table)
            table = ruling.table
        return ruling


def scene(when, locations, cards, *steps):
    return Scene(when, locations, tuple(cards.split(", ")), steps)


def strength(side, locations, cards):
    """The power at the first location."""
    return scene("light move", locations, cards, partial(power, side=side, location=locations.split(", ")[0]))


def flies(pilot, side):
    craft = "Rogue 1" if side == "light" else "Imperial Walker"
    return strength(side, "Mos Eisley", f"{craft} @ Mos Eisley, {pilot} > {craft}")


def battle(turn, site, cards, *steps, locations=None):
    return scene(f"{turn} battle", locations or site, cards, Action("initiate_battle", location=site), *steps)


def attrition(side, card):
    """The card faces attrition of 1, alone. Its opponent has the ability to draw."""
    other, rival = ("dark", "Darth Vader") if side == "light" else ("light", "Luke Skywalker")
    draw = Action("resolve_battle", destiny={other: 1})
    return battle(other, "Cantina", f"{card} @ Cantina, {rival} @ Cantina", draw)


def reacts(side, card, crew="", site="North Ridge", start="Ice Plains"):
    other, rival = ("dark", "Bossk") if side == "light" else ("light", "Han Solo")
    cards = f"{rival} @ {site}, {card} @ {start}" + (f", {crew} > {card}" if crew else "")
    steps = Action("drain", location=site), Action("react_move", card, to=site)
    return scene(f"{other} control", f"{site}, {start}", cards, *steps)


def flees(card):
    cards = f"{card} @ Ice Plains, Han Solo @ Ice Plains, Bossk @ Ice Plains"
    away = Action("react_move", card, to="North Ridge")
    return battle("dark", "Ice Plains", cards, away, locations="North Ridge, Ice Plains")


def moves(when, kind, locations, cards, to):
    """The first of the cards does it."""
    return scene(when, locations, cards, Action(kind, cards.split(", ")[0].partition(" @ ")[0], to=to))


def deploys(side, locations, cards):
    """The first card deploys to the first location."""
    return moves(f"{side} deploy", "deploy", locations, cards, locations.split(", ")[0])


def drains(side, locations):
    place, card = locations.split(", ")[0], {"light": "X-wing", "dark": "TIE Fighter"}[side]
    return scene(f"{side} control", locations, f"{card} @ {place}", Action("drain", location=place))


def transit(side, start, end="Docking Bay 94"):
    card = {"light": "Han Solo", "dark": "Bossk"}[side]
    return moves(f"{side} move", "docking_bay_transit", f"{start}, {end}", f"{card} @ {start}", end)


def transits(bay, *more):
    """Either side leaves the bay. Free transit shows only against a surcharge, which Echo Docking Bay asks of Dark."""
    return [transit(side, bay, "3_59" if bay != "3_59" else "1_129") for side in ("light", "dark")] + list(more)


def tolled(table):
    """Han's transit to a made-up bay that asks a surcharge of Light, which no known bay does."""
    bay = replace(named("1_129")[0], text=Text(transit_to("light", 2)))
    table = table.changed(rows=(*table.rows, *lay_out(bay).rows))
    return apply(table, Action("docking_bay_transit", "Han Solo", to="Docking Bay 94"))


def hires(side, interrupt, card):
    action = Action("relocate", card, to="Ice Plains", using=interrupt, destiny=2)
    return scene(f"{side} move", "Cantina, Ice Plains", f"{card} @ Cantina, {interrupt}", action)


def fleet(site, system):
    return strength("light", f"{site}, {system}", f"Han Solo @ {site}, X-wing @ {system}")


RED_5 = "Red 5 @ {}, Rebel Pilot > Red 5, R2-D2 > Red 5"
GARINDAN = "Garindan @ Ice Plains, Han Solo @ Ice Plains"
PROBE = "Probe Droid @ Cantina"


def wields(side, weapon, bearer, foe):
    """The weapon is deployed, is used in a drain, and is fired."""
    armed = f"{bearer} @ Mos Eisley, {weapon} > {bearer}"
    shot = Action("initiate_battle", location="Mos Eisley"), Action("fire", weapon, to=foe, destiny=3)
    return [
        scene(f"{side} deploy", "Mos Eisley", f"{bearer} @ Mos Eisley, {weapon}", Action("deploy", weapon, to=bearer)),
        scene(f"{side} control", "Mos Eisley", armed, Action("drain", location="Mos Eisley", using=weapon)),
        scene(f"{side} battle", "Mos Eisley", f"{armed}, {foe} @ Mos Eisley", *shot),
    ]


def claims(attacker, interrupt, *pairs):
    """The Interrupt is played in a battle between each of these pairs."""
    steps = Action("initiate_battle", location="Mos Eisley"), Action("add_destiny", using=interrupt)
    cards = (f"{first} @ Mos Eisley, {second} @ Mos Eisley, {interrupt}" for first, second in pairs)
    return [scene(f"{attacker} battle", "Mos Eisley", each, *steps) for each in cards]


SCENES = {
    "1_152": wields("light", "1_152", "Han Solo", "Bossk"),
    "1_153": wields("light", "1_153", "Han Solo", "Bossk"),
    "1_157": wields("light", "1_157", "Obi-Wan Kenobi", "Bossk"),
    "1_312": wields("dark", "1_312", "Stormtrooper", "Han Solo"),
    "1_317": wields("dark", "1_317", "Stormtrooper", "Han Solo"),
    "1_324": wields("dark", "1_324", "Darth Vader", "Han Solo"),
    "1_119": claims("dark", "1_119", ("Han Solo", "Bossk"), ("Leia Organa", "Bossk")),
    "1_258": claims("light", "1_258", ("Han Solo", "Stormtrooper"), ("Han Solo", "General Tagge")),
    "1_116": claims("dark", "1_116", ("Luke Skywalker", "General Veers"), ("Luke Skywalker", "Darth Vader")),
    "1_248": claims("dark", "1_248", ("Leia Organa", "Darth Vader"), ("Luke Skywalker", "Darth Vader")),
    "2_1": [flees("Arcona")],
    "1_5": [strength("light", "Cantina", "C-3PO @ Cantina, Han Solo @ Cantina")],
    "2_3": [flies("Chewbacca", "light"), strength("light", "Cantina", "Chewbacca @ Cantina, Han Solo @ Cantina")],
    "1_6": [
        scene("dark control", "Cantina, Docking Bay 94", "Bossk @ Cantina, CZ-3 @ Docking Bay 94, Han Solo",
              Action("drain", location="Cantina"), Action("react_deploy", "Han Solo", to="Cantina")),
    ],
    "1_11": [flies("Han Solo", "light")],
    "1_19": [flies("Luke Skywalker", "light"), attrition("light", "Luke Skywalker")],
    "1_21": [
        attrition("light", "Obi-Wan Kenobi"),
        battle("dark", "Cantina", "Obi-Wan Kenobi @ Cantina, Stormtrooper @ Cantina",
               Action("move_away", "Stormtrooper", using="Obi-Wan Kenobi")),
    ],
    "2_14": [
        strength("light", "Hoth", RED_5.format("Hoth")),
        moves("light move", "hyperspeed", "Kessel, Death Star", RED_5.format("Kessel"), "Death Star"),
    ],
    "1_26": [
        battle("dark", "Cantina", "Rebel Guard @ Cantina, Bossk @ Cantina", Action("resolve_battle")),
        moves("light move", "landspeed", "Cantina, Docking Bay 94", "Rebel Guard @ Cantina", "Docking Bay 94"),
    ],
    "1_27": [flies("Rebel Pilot", "light")],
    "1_28": [deploys("light", "Cantina", "Rebel Trooper, Han Solo @ Cantina")],
    "4_92": [flies("Bossk", "dark")],
    "1_165": [
        flies("Chief Bast", "dark"),
        battle("light", "Hoth", f"X-wing @ Hoth, {DESTROYER} @ Hoth, Chief Bast > {DESTROYER}, Bossk > {DESTROYER}",
               Action("relocate", "Bossk", to="Ice Plains", using="Chief Bast"), locations="Ice Plains, Hoth"),
    ],
    "1_168": [flies("Darth Vader", "dark"), attrition("dark", "Darth Vader"), attrition("light", "Han Solo")],
    "1_173": [flies("DS-61-2", "dark")],
    "1_177": [
        deploys("dark", "Ice Plains", f"Stormtrooper, {GARINDAN}"),
        moves("dark move", "landspeed", "North Ridge, Ice Plains", f"DS-61-2 @ North Ridge, {GARINDAN}", "Ice Plains"),
    ],
    "3_87": [flies("General Veers", "dark"), strength("dark", "Ice Plains", "General Veers @ Ice Plains")],
    "1_179": [flies("Grand Moff Tarkin", "dark")],
    "3_90": [
        deploys("dark", "Cantina", "Probe Droid"),
        scene("dark control", "Cantina", PROBE, Action("drain", location="Cantina")),
        battle("dark", "Cantina", f"{PROBE}, Han Solo @ Cantina"),
    ],
    "1_194": [deploys("dark", "Cantina", "Stormtrooper, Darth Vader @ Cantina")],
    "1_149": [
        reacts("light", SPEEDER, "Han Solo"),
        moves("light move", "landspeed", "North Ridge, Ice Plains",
              f"{SPEEDER} @ North Ridge, Luke Skywalker > {SPEEDER}", "Ice Plains"),
    ],
    "3_66": [reacts("light", "Rogue 1", "Rebel Pilot")],
    "3_69": [reacts("light", "Snowspeeder")],
    "3_70": [flees("Tauntaun"), deploys("light", "Mos Eisley", "Tauntaun")],
    "1_307": [reacts("dark", "Bantha")],
    "2_156": [reacts("dark", SPIDER)],
    "3_156": [reacts("dark", "Blizzard Scout 1"), strength("dark", "Ice Plains", "Blizzard Scout 1 @ Ice Plains")],
    "1_308": [
        reacts("dark", "Lift Tube", site="Docking Bay 327", start="Trench"),
        deploys("dark", "Mos Eisley", "Lift Tube"),
        scene("dark move", "Docking Bay 327", "Lift Tube @ Docking Bay 327", partial(piloted, card="Lift Tube")),
    ],
    "6_173": [reacts("dark", "Skiff", "Bossk")],
    "1_310": [reacts("dark", "Ubrikkian 9000 Z001", "Bossk")],
    "3_65": [moves("light move", "land", "Ice Plains, Hoth", "Medium Transport @ Hoth", "Ice Plains")],
    "1_143": [
        scene("light move", "Hoth", f"{FALCON} @ Hoth, Y-wing @ Hoth", Action("ship_dock", FALCON, "Y-wing")),
    ],
    "1_304": [deploys("dark", "Hoth", f"TIE Fighter, {DESTROYER} @ Hoth")],
    "3_93": [deploys("dark", "Cantina", "Wampa")],
    "1_243": [hires("dark", "Elis Helrot", "Bossk")],
    "1_97": [hires("light", "Nabrun Leids", "Han Solo")],
    "3_59": transits("3_59", transit("dark", "1_129", "3_59")),
    "3_147": transits("3_147"),
    "3_61": [deploys("dark", "Snow Trench, Main Power Generators", "Bossk")],
    "3_56": [drains("light", "3_56"), drains("dark", "3_56")],
    "3_144": [drains("dark", "3_144")],
    "3_148": [
        drains("light", "Ice Plains, Main Power Generators"),
        moves("dark move", "location_text", "Ice Plains, Mountains", "Bossk @ Ice Plains", "Mountains"),
    ],
    "104_4": [
        drains("light", "Mountains"),
        deploys("dark", "Mountains", "Darth Vader"),
        deploys("dark", "Mountains", "Imperial Walker"),
    ],
    "1_129": transits("1_129"),
    "1_133": [moves("light control", "location_text", "Cantina, Mos Eisley", "Han Solo @ Cantina", "Mos Eisley")],
    "1_136": transits("1_136", scene("light move", "1_136", "Han Solo @ 1_136", tolled)),
    "1_285": transits("1_285"),
    "2_62": [moves("dark move", "landspeed", "Docking Bay 327, Trench", "Bossk @ Docking Bay 327", "Trench")],
    "5_85": [drains("dark", "Clouds, Hoth"), strength("light", "Clouds, Hoth", "X-wing @ Clouds")],
    "3_55": [fleet("Ice Plains", "Hoth")],
    "1_126": [drains("light", "Kessel")],
    "1_127": [fleet("Cantina", "Tatooine")],
    "1_135": [fleet("Yavin 4: Docking Bay", "Yavin 4")],
}  # fmt: skip


def asks(rule, locations, cards, card):
    return scene("light move", locations, cards, partial(rule, card=card))


def helm(pilot, craft, persona):
    """The craft, as that persona, has its defense value, its power and its battle destinies asked for."""
    side, cards = named(pilot)[0].side, f"{craft} @ Hoth, {pilot} > {craft}"
    draws = scene("light move", "Hoth", cards, partial(battle_destinies, side=side, location="Hoth"))
    scenes = asks(defense_value, "Hoth", cards, craft), strength(side, "Hoth", cards), draws
    return [each.posing(craft, persona) for each in scenes]


def shelters(craft, place, pilot="Luke Skywalker"):
    draw = Action("resolve_battle", destiny={"dark": 1})
    foe = "Black 2 @ Hoth, Darth Vader > Black 2" if place == "Hoth" else f"Darth Vader @ {place}"
    return battle("dark", place, f"{craft} @ {place}, {pilot} > {craft}, {foe}", draw)


def aims(side, site):
    bearer, foe = ("Han Solo", "Bossk") if side == "light" else ("Bossk", "Han Solo")
    gun = "1_152" if side == "light" else "1_317"
    return battle(
        side, site, f"{bearer} @ {site}, {gun} > {bearer}, {foe} @ {site}", Action("fire", gun, to=foe, destiny=3)
    )


def generates(side, site, card):
    return scene("light move", site, f"{card} @ {site}", partial(force_generation, side=side))


def guards(turn, guard, foe):
    return [
        battle(turn, "Cantina", f"{guard} @ Cantina, {foe} @ Cantina", Action("resolve_battle")),
        moves("dark move", "landspeed", "Cantina, Docking Bay 94", f"{guard} @ Cantina", "Docking Bay 94"),
    ]


def drained(side, site, cards):
    return scene(f"{side} control", site, cards, Action("drain", location=site))


TROOPER, ELSEWHERE = "Stormtrooper", "Mos Eisley"
#: For the text that speaks of a battle's finer points, or of cards outside the core.
MORE_SCENES = {
    "1_5": [asks(forfeit_value, "Cantina", "C-3PO @ Cantina, R2-D2 @ Cantina", "R2-D2")],
    "2_3": helm("Chewbacca", FALCON, "falcon"),
    "1_11": helm("Han Solo", FALCON, "falcon"),
    "1_17": [
        strength("light", "1_285", "Leia Organa @ 1_285, Han Solo @ 1_285"),
        battle("dark", "Cantina", "Leia Organa @ Cantina, Darth Vader @ Cantina",
               Action("resolve_battle", destiny={"dark": 0})),
    ],
    "1_19": [*helm("Luke Skywalker", "Red 5", "red_5"), generates("light", "Ice Plains", "Luke Skywalker")],
    "2_14": [asks(defense_value, "Hoth", RED_5.format("Hoth"), "Red 5")],
    "3_16": [
        battle("dark", "Cantina", f"Rebel Scout @ {ELSEWHERE}, Han Solo @ Cantina, Bossk @ Cantina",
               Action("react_move", "Rebel Scout", to="Cantina"), locations=f"Cantina, {ELSEWHERE}"),
    ],
    "4_92": [
        *helm("Bossk", "Black 2", "hounds_tooth"),
        battle("dark", "Cantina", "Bossk @ Cantina, Darth Vader @ Cantina, Han Solo @ Cantina",
               Action("resolve_battle", destiny={"dark": 1})),
    ],
    "1_165": [strength("dark", "Cantina", "Chief Bast @ Cantina, Grand Moff Tarkin @ Cantina")],
    "1_168": helm("Darth Vader", "Black 2", "vaders_custom_tie"),
    "1_173": helm("DS-61-2", "Black 2", "black_2"),
    "1_178": [asks(forfeit_value, "Cantina", f"General Tagge @ Cantina, {TROOPER} @ Cantina", "General Tagge")],
    "3_87": [
        *helm("General Veers", "Black 2", "blizzard_1"),
        asks(defense_value, ELSEWHERE, f"104_5 @ {ELSEWHERE}, General Veers > 104_5", "104_5")
        .posing("104_5", "blizzard_1"),
        strength("dark", "Cantina", f"General Veers @ Cantina, {TROOPER} @ Cantina").posing(TROOPER, "ozzel"),
    ],
    "1_181": guards("light", "1_181", "Han Solo"),
    "14_80": [
        battle("dark", "Cantina", "14_80 @ Cantina, Han Solo @ Cantina", Action("resolve_battle")),
        asks(forfeit_value, "Cantina", "14_80 @ Cantina, Arcona @ Cantina", "Arcona").posing("Arcona", "gungan"),
    ],
    "7_201": [deploys("dark", "Ice Plains", "Sandtrooper"), strength("dark", "Ice Plains", "Sandtrooper @ Ice Plains")],
    "3_66": [shelters("Rogue 1", ELSEWHERE)],
    "1_307": [strength("dark", ELSEWHERE, f"Bantha @ {ELSEWHERE}, Bossk > Bantha").posing("Bossk", "tusken_raider")],
    "6_173": [
        deploys("dark", ELSEWHERE, "Skiff"),
        battle("light", ELSEWHERE, f"Skiff @ {ELSEWHERE}, {TROOPER} > Skiff, Obi-Wan Kenobi @ {ELSEWHERE}",
               Action("resolve_battle"), Action("forfeit", "Skiff")),
    ],
    "1_143": [shelters(FALCON, "Hoth", "Han Solo")],
    "2_71": [shelters("Red 5", "Hoth")],
    "3_93": [
        deploys("dark", "Ice Plains", "Wampa, Bossk @ Ice Plains"),
        deploys("dark", "Echo Corridor", "Wampa"),
        deploys("dark", "Cantina", "Wampa").posing("Cantina", "marker"),
    ],
    "3_63": [aims("light", "3_63"), generates("dark", "3_63", "Bossk")],
    "3_56": [deploys("light", "3_56", "Han Solo").posing("Han Solo", "echo_base_trooper")],
    "3_144": [aims("dark", "3_144"), asks(forfeit_value, "3_144", "Rebel Trooper @ 3_144", "Rebel Trooper")],
    "3_150": [
        drained("light", "3_150", "Han Solo @ 3_150")._replace(locations="3_150, 3_61"),
        deploys("dark", "3_150", "Wampa"),
    ],
    "1_128": [
        strength("light", "Cantina", "Arcona @ Cantina"),
        asks(forfeit_value, "Cantina", "Bossk @ Cantina", "Bossk"),
    ],
    "1_132": [deploys("light", "1_132", "Luke Skywalker"), aims("dark", "1_132")],
    "1_295": [strength("dark", "1_295", "Bossk @ 1_295"), asks(forfeit_value, "1_295", "Bossk @ 1_295", "Bossk")],
    "1_131": [
        deploys("light", "1_131", "Arcona, 1_149 @ 1_131").posing("1_149", "sandcrawler").posing("Arcona", "jawa"),
    ],
    "106_8": [drains("light", "106_8"), drained("dark", "106_8", "Bossk @ 106_8").posing("Bossk", "tusken_raider")],
    "106_18": [drained("dark", "106_18", "Bossk @ 106_18, 1_317 > Bossk").posing("1_317", title="Gaderffi Stick")],
    "5_85": [asks(defense_value, "Clouds, Hoth", "X-wing @ Clouds", "X-wing")],
}  # fmt: skip
SCENES |= {id: [*SCENES.get(id, ()), *more] for id, more in MORE_SCENES.items()}


def gist(ruling):
    """What an answer comes to, without its words."""
    return ruling.result, plain(ruling.table.losses), [piece.on for piece in ruling.table.pieces]


def told(ruling, code):
    return " ".join(map(language(code), ruling.steps))


#: Those that only a whole game plays have their scenes in `tests/play/duel`.
EFFECTS = {
    f"{id}-{number}": (id, effect)
    for id, row in TEXTS.items()
    for number, effect in enumerate(row.effects)
    if not isinstance(effect, InGame)
}


@pytest.mark.parametrize(("id", "effect"), EFFECTS.values(), ids=EFFECTS)
def test_each_effect_changes_an_answer_that_explains_it(id, effect):
    without = Text(*(each for each in TEXTS[id].effects if each != effect))
    telling = [each.answer() for each in SCENES[id] if gist(each.answer()) != gist(each.answer(id, without))]
    assert telling, "no scene's answer depends on it"
    says = sentence(named(id)[0].name, effect)
    assert any(all(language(code)(says) in told(ruling, code) for code in languages()) for ruling in telling)


def test_every_row_says_something_of_a_known_card():
    assert all((row.effects or row.unapplied) and named(id)[0].text == row for id, row in TEXTS.items())
    assert set(SCENES) == {id for id, _ in EFFECTS.values()}


def keys_in(value):
    if hasattr(value, "key"):
        yield value.key
        value = tuple(dict(value.values).values())
    if isinstance(value, tuple):
        for each in value:
            yield from keys_in(each)


@pytest.mark.parametrize("id", [id for id, row in TEXTS.items() if row.effects])
def test_a_rows_sentence_is_whole_in_every_language(id):
    says = sentence(named(id)[0].name, *TEXTS[id].effects)
    sentences = {language(code)(says) for code in languages()}
    assert len(sentences) == len(languages()) >= 3
    assert all(each.endswith(".") and "{" not in each and "  " not in each for each in sentences)
    for code in languages()[1:]:
        assert all(entries(code, ".".join(key.split(".")[:2]))[key].forms[0] for key in keys_in(says))
