"""The one table of column headings, for squads and decks, in English, French and Polish."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from rules_py.names import fold

#: Each column's headings, the surest first. The very first is the one that we write.
HEADINGS = {
    "name": "Name, card name, card title, figure name, character name, figure, character, card, miniature, mini, unit, "
    "model, nom, nom de la figurine, nom de la carte, figurine, personnage, carte, unité, nazwa, nazwa figurki, "
    "nazwa karty, figurka, postać, karta, imię, title, titre, tytuł, tytuł karty",
    "count": "Count, quantity, qty, copies, amount, how many, number of cards, number of figures, number of copies, "
    "no. of cards, # of cards, # cards, total cards, quantité, qté, nombre, nb, exemplaires, nombre de cartes, "
    "nombre de figurines, nombre d’exemplaires, ilość, liczba, liczba figurek, liczba kart, ilość kart, sztuk, sztuki, "
    "szt, kopie, ile, x",
    "destiny": "Destiny, destiny number, destiny value, dest, destinée, destin, valeur de destinée, przeznaczenie, "
    "numer przeznaczenia",
    "cost": "Cost, points, pts, unit cost, cost each, point cost, coût, coût unitaire, prix, koszt, punkty, pkt",
    "faction": "Faction, frakcja",
    "hp": "Hit Points, HP, points de vie, PV, punkty życia, PŻ",
    "defense": "Defense, defence, def, obrona",
    "attack": "Attack, atk, attaque, atak",
    "damage": "Damage, dmg, dégâts, dommages, obrażenia",
    "speed": "Speed, vitesse, szybkość",
    "force": "Force, Force points, points de Force, Moc, punkty Mocy",
    "size": "Size, taille, rozmiar",
    "commander": "Commander, commandant, dowódca",
    "abilities": "Abilities, special abilities, capacités, capacités spéciales, zdolności, zdolności specjalne",
    # What the next three are depends on what stands under them: names, quantities, or the numbers of rows or cards.
    "cards": "Cards, figures, minis, miniatures, models, units, cartes, figurines, karty, kart, figurki",
    "number": "Number",
    "mark": "#, No., N°, nr, num, numéro, numer",
    # Known to be no quantity.
    "other": "ID, index, Lp., set, série, type, typ, side, camp, strona, rarity, rareté, rzadkość",
}
_LONGEST = 80
_SUMS = r"(?:sous|sub|grand)?tota(?:ls?|ux)|averages?|avg|moyennes?|sredni[ae]|razem|suma|lacznie|ogolem"
_SUMS_OR_WORDS = rf"{_SUMS}|sum|somme|mean|median|mediane|mediana|min|max|minimum|maximum|weighted|laczne|x"
_SUMMARY = re.compile(
    rf"(?:{_SUMS})\b.*|(?![0-9]+ ?x).*\b(?:{_SUMS})(?: [0-9]+)*"
    rf"|(?!x\b)(?:{_SUMS_OR_WORDS}|count|deck size)(?: (?:of|des?|destin\w*|przeznaczeni\w*|cost|cards|[0-9]+))*"
)
_DERIVED = re.compile(rf"\b(?:{_SUMS_OR_WORDS})\b")
#: The words by which a heading that is not in the table is still taken for a column, with a note.
_HINTS = {
    "destiny": re.compile(r"^(?:value|valeur|wartosc)$|^(?!.*\b(?:deck|odds|talia)\b).*\b(?:destin|przeznaczeni)"),
    "count": re.compile(
        r"^(?!.*\b(?:points?|pts|punktow|cost)\b)"
        r".*\b(?:counts?\b|copies|qty|quantit|amount|qte|nombre|nb\b|exemplaires|liczba|ilosc|sztuk|kopie)"
    ),
}
_OTHER = re.compile(r"unnamed|collector")


class Heading(NamedTuple):
    """Of two headings for one column, the lower `rank` is taken. A `guessed` one is not in the table."""

    column: str
    rank: int
    guessed: bool = False


def _key(heading: str) -> str:
    return fold(heading) or heading.strip()


_KNOWN = {
    _key(heading): Heading(column, rank)
    for column, headings in HEADINGS.items()
    for rank, heading in enumerate(headings.split(", "))
}


@lru_cache(maxsize=512)
def heading_of(cell: str) -> Heading | None:
    """The column that a cell names, if it names one. A total of destinies is no destiny.

    >>> [heading_of(cell).column for cell in ("Qté", "Cost (pts)", "Qty in deck", "Total destiny")]
    ['count', 'cost', 'count', 'other']
    """
    if len(cell) > _LONGEST:
        return None
    words = fold(re.sub("[×*](?=.)", " x ", cell))
    known = _KNOWN.get(_key(cell.partition("(")[0]))
    hinted = next((column for column, hint in _HINTS.items() if hint.search(words)), None)
    column = known.column if known else None if re.search("[0-9]", words) else hinted
    if _OTHER.match(words) or (column in (None, "destiny") and _DERIVED.search(words)):
        return Heading("other", len(_KNOWN), guessed=True)
    return known or (Heading(column, len(_KNOWN), guessed=True) if column else None)


def written_heading(column: str) -> str:
    """The heading that we write for a column."""
    return HEADINGS[column].partition(",")[0]


def is_summary(text: str) -> bool:
    """Whether a line or a row's label announces a total or an average.

    >>> [is_summary(text) for text in ("Grand total", "Średnia: 2,5", "Max Rebo")]
    [True, True, False]
    """
    return len(text) <= _LONGEST and _SUMMARY.fullmatch(fold(text)) is not None
