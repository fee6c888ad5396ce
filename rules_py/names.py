"""Names as people type them: in any case, without accents or punctuation, and sometimes misspelt."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import accumulate

from rules_py.ruling import Phrase

#: How the id of a reader's own card begins, in either game.
OWN = "own:"
#: What stands after an ability's name in place of a number that our source lacks.
NO_NUMBER = "?"
_PLAIN_LETTERS = str.maketrans({"ł": "l", "œ": "oe", "æ": "ae", "'": None, "’": None, "‘": None, "`": None})
#: All that `fold` does to a name with no accent, in one quick pass.
_ASCII = {code: chr(code).lower() if chr(code).isalnum() else " " for code in range(128)} | _PLAIN_LETTERS
_QUOTED_LENGTH = 60
#: How many characters of names a question may list, so that all of it stays under 600.
_LISTED_LENGTH = 300


def fold(name: str) -> str:
    """The form in which two spellings of one name are equal.

    >>> fold("  Twi’lek  BODYGUARD"), fold("Dégâts, osłona")
    ('twilek bodyguard', 'degats oslona')
    """
    if name.isascii():
        return " ".join(name.translate(_ASCII).split())
    letters = unicodedata.normalize("NFKD", name.casefold().translate(_PLAIN_LETTERS))
    return " ".join("".join(c if c.isalnum() else " " for c in letters if not unicodedata.combining(c)).split())


def suggestions(typed: str, known: Iterable[str], most: int = 4) -> tuple[str, ...]:
    """The known names that were probably meant: those that contain what was typed, then those spelt like it.

    >>> suggestions("stormtroper", ["Stormtrooper", "Ewok"])
    ('Stormtrooper',)
    """
    from difflib import get_close_matches  # only mistakes pay for this import

    wanted = fold(typed[:_QUOTED_LENGTH])
    names = {fold(name): name for name in known}
    containing = [name for name in names if wanted and f" {wanted}" in f" {name}"]
    alike = get_close_matches(wanted, names, n=most, cutoff=0.65)
    return tuple(names[name] for name in dict.fromkeys(containing + alike))[:most]


def quoted(typed: str, most: int = _QUOTED_LENGTH) -> str:
    """What was typed, cut to a length that a message can quote."""
    text = typed if len(typed) <= most else typed[:most] + "…"
    return text.encode(errors="replace").decode()


def unknown_card(typed: str, known: Iterable[str]) -> Phrase:
    """Say that no card has this name, and which ones come close."""
    close = suggestions(typed, known)
    if close:
        return Phrase("input.card.suggested", name=quoted(typed), suggestions=close)
    return Phrase("input.card.unknown", name=quoted(typed))


def which_card(typed: str, names: Sequence[str]) -> Phrase:
    """Ask which of several cards is meant.

    >>> print(which_card("Rook", ["Rook, Pilot", "Rook, Spy"]))
    Which card do you mean by “Rook”: “Rook, Pilot” or “Rook, Spy”?
    """
    fitting = sum(length <= _LISTED_LENGTH for length in accumulate(len(name) + len("« », ") for name in names))
    shown = tuple(Phrase("input.card.named", name=name) for name in names[:fitting])
    if fitting < len(names):
        return Phrase("input.card.which.many", name=quoted(typed), cards=shown, count=len(names))
    return Phrase("input.card.which", name=quoted(typed), cards=shown)
