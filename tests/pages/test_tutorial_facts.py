"""Each fact of the French source tutorial is taught, in the source's order, in each language."""

import re
from functools import cache
from pathlib import Path

import pytest

from rules_py.minis import figure
from rules_py.minis.cards.core import rebel_storm
from rules_site.pages.constants import Constants

DOCS = Path(__file__).resolve().parents[2] / "docs"
LANGUAGES = ("en", "fr", "pl")

#: Fact, section, then the words that state it in English, French and Polish. The French terms are the source's.
# fmt: off
FACTS = [
    ("M1", "tutorial", "basic rules; vocabulary", "règles de base; vocabulaire", "zasady podstawowe; słownictwo"),
    ("M2", "squad",
     "squad; one faction; one exception is the Fringe; mercenaries",
     "équipe; une seule faction; unique exception : la Fringe; mercenaires",
     "oddział; jedna frakcja; jedyny wyjątek to Fringe; najemnicy"),
    ("M3", "squad",
     "100 points at most; top right", "100 points au plus; supérieur droit", "najwyżej 100 punktów; prawym górnym"),
    ("M4", "equipment",
     "map; starter sets; Attack on Endor pack has two; plain grid; scenery",
     "carte de bataille (map); starters; Attack on Endor en offre deux; quadrillage; décors",
     "mapa; zestawie startowym; Attack on Endor są dwie; plansza w kratkę; scenerii"),
    ("M5", "equipment",
     "d20 for each player; Hit Points; left side; losses",
     "dé à 20 faces; chaque joueur; points de vie; côté gauche; pertes",
     "k20; każdego gracza; punkty życia; lewej stronie; straty"),
    ("M6", "setup",
     "left end; right end; one to a square",
     "extrémité gauche; extrémité droite; une seule par case",
     "lewy koniec; prawy; po jednej na polu"),
    ("M7", "initiative",
     "higher roll; initiative; chooses who starts; every round",
     "meilleur jet; initiative; choisit qui commence; chaque round",
     "wyrzuci więcej; inicjatywę; wybiera, kto zaczyna; każdej rundy"),
    ("M8", "turn",
     "12 squares, without attacking; 6 squares, then attack; attack, then move up to 6",
     "déplacer de 12 cases au plus, sans attaquer; 6 cases au plus, puis attaquer; attaquer, puis se déplacer de 6",
     "12 pól i nie atakuje; 6 pól, a potem atakuje; atakuje, a potem rusza się najwyżej o 6"),
    ("M9", "round",
     "activate 2 figures; opponent does the same; no figure is activated twice",
     "activer; activez 2 figurines; adversaire en fait autant; aucune figurine n’est activée deux fois",
     "aktywujesz 2 figurki; przeciwnik robi to samo; nie aktywuje się dwa razy"),
    ("M10", "round",
     "nobody left to activate; all their remaining figures",
     "plus personne à activer; toutes les figurines qui lui restent",
     "nie ma już kogo aktywować; wszystkie figurki, które mu zostały"),
    ("M11", "round",
     "a turn is one figure’s activation; a phase is one player’s 2 turns; a round is all the phases",
     "un tour est l’activation; une phase réunit les 2 tours; un round compte autant de phases",
     "tura to aktywacja; 2 tury jednego gracza; to tyle faz"),
    ("M12", "attack",
     "shot; melee; d20 and add; equal to the target’s Defense, or higher; left side",
     "tir; corps à corps; d20 et ajoutez l’Attaque (Attack); atteint ou dépasse la Défense; côté gauche",
     "strzał; walce wręcz; k20 i dodaj Atak; równa Obronie; lub wyższa; lewej stronie"),
    ("M13", "attack",
     "Damage off the target’s Hit Points; down to 0; leaves the map",
     "perd autant de points de vie; dommages; tombe à 0; quitte",
     "traci tyle punktów życia; Obrażenia; spadną do 0; schodzi z mapy"),
    ("M14", "attack",
     "no. 18) has Attack +5 and Damage 10; no. 36), who has Defense 16 and 10 Hit Points; roll a 12; only 15",
     "18) a +5 en Attaque et 10 en Dégâts; 36), qui a 16 en Défense et 10 points de vie; indique 12; que de 15",
     "18) ma Atak +5 i Obrażenia 10; 36), który ma Obronę 16 i 10 punktów życia; wyrzucasz 12; tylko 15"),
    ("M15", "victory",
     "ends when one squad has no figure left",
     "prend fin dès qu’une équipe a perdu sa dernière figurine",
     "kończy się, gdy jeden oddział nie ma już na mapie żadnej figurki"),
    ("M16", "further-rules",
     "master everything above; further rules", "maîtrisez; règles complémentaires", "opanuj; zasady dodatkowe"),
    ("M17", "cover",
     "partly hidden; on or behind a green square; adds 4 to the target’s Defense",
     "en partie cachée; couvert; sur une case verte, ou derrière; ajoute 4 à sa Défense",
     "częściowo zasłonięty; zielonym polu lub za nim; dodaje 4 do Obrony"),
    ("M18", "thread",
     "thread from a corner; green line; wall (a purple line); block shots; some part of the target’s square",
     "fil; d’un coin; trait vert; mur; violet; arrêtent aussi les tirs; un bout de la case",
     "nitkę od narożnika; zieloną linię; ścianę; fioletowa; zatrzymują też strzały; kawałek pola celu"),
    ("M19", "cover-shot",
     "the same 12; on a green square; survive",
     "le même 12; sur une case verte; survivre",
     "znów wyrzuca 12; na zielonym polu; przeżyje"),
    ("M20", "abilities",
     "heroes; special abilities; large white part",
     "héros; capacités spéciales; grande zone blanche",
     "bohaterowie; zdolności specjalne; dużym białym polu"),
]

#: Each way in which the full rules differ from the source: the section whose note tells it, and the note's words.
CHANGES = [
    ("squad", "Unique", "Unique", "Unique"),
    ("squad", "an era", "époque", "epokę"),
    ("squad", "higher limit", "limite plus haute", "wyższy limit"),
    ("equipment", "one d20 is enough", "un seul d20 suffit", "jedna k20 wystarczy"),
    ("setup", "starting zones", "zones de départ", "strefy rozstawienia"),
    ("initiative", "tie", "égalité", "remisie"),
    ("turn", "two actions", "deux actions", "dwóch akcjach"),
    ("turn", "diagonals", "diagonales", "skosy"),
    ("turn", "attack of opportunity", "attaque d’opportunité", "atak okazyjny"),
    ("round", "opening phase", "première phase", "pierwszej fazie"),
    ("round", "means a phase", "pour une phase", "fazę „turą”"),
    ("attack", "critical hit", "coup critique", "trafienia krytycznego"),
    ("attack", "the nearest", "le plus proche", "najbliższy"),
    ("victory", "count points", "des points", "punkty"),
    ("cover", "any other figure", "toute autre figurine", "każda inna figurka"),
    ("cover", "ignores low objects", "ignore les objets bas", "pomija niskie przeszkody"),
    ("cover", "adjacent target", "cible adjacente", "sąsiadujący cel"),
    ("thread", "picks the corner", "choisit le coin", "wybiera narożnik"),
    ("thread", "touches no wall", "ne touche aucun mur", "nie dotykała ściany"),
    ("cover-shot", "nearest enemy", "le plus proche", "najbliższym wrogiem"),
    ("abilities", "combined fire", "tir combiné", "wspólny ostrzał"),
]
# fmt: on

#: The source's worked examples, and the sections that run them.
WORKED = [("attack", "trooper_shot"), ("attack", "near_miss"), ("cover-shot", "cover_shot")]


@cache
def sections(lang):
    """The text under each heading, by id, with the rules' numbers filled in, without emphasis and in lower case."""
    lines = (DOCS / lang / "minis" / "tutorial.md").read_text(encoding="utf-8").splitlines()
    page = "\n".join([*Constants().run(lines), ""]).replace("*", "").replace("\u00a0", " ").lower()
    parts = re.split(r"(?m)^#+ .*\{ #([\w-]+).*\}$", page)
    return dict(zip(parts[1::2], parts[2::2], strict=True))


def test_the_table_has_every_fact():
    assert [row[0] for row in FACTS] == [f"M{number}" for number in range(1, 21)]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("row", FACTS, ids=lambda row: row[0])
def test_a_fact_is_taught_in_its_section(row, lang):
    lesson = sections(lang)[row[1]].partition("!!! then")[0]
    assert [words for words in row[2 + LANGUAGES.index(lang)].lower().split("; ") if words not in lesson] == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_facts_come_in_the_sources_order(lang):
    places = [list(sections(lang)).index(row[1]) for row in FACTS]
    assert places == sorted(places)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("row", CHANGES, ids=lambda row: f"{row[0]}-{row[1]}")
def test_a_change_has_its_then_and_now_note(row, lang):
    assert row[1 + LANGUAGES.index(lang)].lower() in sections(lang)[row[0]].partition("!!! then")[2]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(("section", "example"), WORKED)
def test_the_sources_examples_are_live(section, example, lang):
    assert f"[[example {example}]]" in sections(lang)[section]


def test_the_cards_quoted_in_the_example_are_those_that_it_runs_with():
    rebel, target = figure("Rebel Trooper"), figure("Stormtrooper")
    assert (rebel_storm()[18], rebel.attack, rebel.damage) == (rebel, 5, 10)
    assert (rebel_storm()[36], target.defense, target.hp) == (target, 16, 10)
