"""The only place where sentences are made: keys and values in, the reader's language out.

A message names its placeholders: `{name}`. A value is written according to its type, and a suffix asks for another
way: `{attack:+}` always shows the sign, `{chance:%}` is a percentage, `{mean:.}` a decimal, `{names:or}` a list of
alternatives, `{names:,}` a bare list and `{sentences:_}` one after another. The value called `count` chooses among a
message's plural forms. A word such as the French “de” is elided before a value that starts with a vowel.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from fractions import Fraction
from functools import cache, cached_property

from rules_py.language.catalogue import SOURCE, domain_of, entries, languages
from rules_py.ruling import Phrase, Value

__all__ = ["Language", "language", "languages"]

PLACEHOLDER = re.compile(r"\{(\w+)(?::([^{}]*))?\}")
_VOWELS = frozenset("aàâeéèêiîoôœuù")
_SMALL_FRACTIONS = {Fraction(1, 4): "¼", Fraction(1, 2): "½", Fraction(3, 4): "¾"}


class Language:
    """Words messages in one language. One that is missing, fuzzy or made from older English comes out in English.

    >>> say = language("en")
    >>> say("input.card.suggested", name="Luke", suggestions=("Luke Skywalker", "Lift Tube"))
    'No card is called “Luke”. Did you mean Luke Skywalker or Lift Tube?'
    """

    def __init__(self, code: str) -> None:
        self.code = code

    def __call__(self, message: Phrase | str, /, **values: Value) -> str:
        """Word a phrase, or a key with its values. The result is text, not markup."""
        if isinstance(message, Phrase):
            return self(message.key, **dict(message.values))
        text = self.pattern(message, values.get("count"))
        said, *rest = PLACEHOLDER.split(text)
        for name, style, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            value = self.write(values[name], style or "")
            said = (self._elided(said, value) if self._elisions else said) + value + after
        return said

    def knows(self, key: str) -> bool:
        """Whether there is a message with this key."""
        return key in entries(SOURCE, domain_of(key))

    def write(self, value: Value, style: str = "") -> str:
        """Write one value as a placeholder with that suffix would.

        >>> say = language("pl")
        >>> say.write(Fraction(5, 4)), say.write(Fraction(1, 3), "%"), say.write(-2, "+"), say.write(("A", "B", "C"))
        ('1¼', '33,3%', '−2', 'A, B i\\xa0C')
        """
        if isinstance(value, str):
            return value
        if isinstance(value, Phrase):
            return self(value)
        if isinstance(value, tuple):
            return self._list([self.write(each) for each in value], style)
        if value < 0:
            return "−" + self.write(-value, style.replace("+", ""))
        if style == "%":
            return self._percent(Fraction(value))
        if style == ".":
            return self._decimal(Fraction(value), 2)
        whole, part = divmod(Fraction(value), 1)
        number = f"{whole or ''}{_SMALL_FRACTIONS[part]}" if part in _SMALL_FRACTIONS else str(value)
        return "+" + number if style == "+" else number

    def pattern(self, key: str, count: Value | None = None) -> str:
        """A message with its placeholders still in it."""
        english = entries(SOURCE, domain_of(key))[key].english
        own = entries(self.code, domain_of(key)).get(key) if self.code != SOURCE else None
        translated = own.forms if own and own.english == english and all(own.forms) else ()
        if len(english) == 1:
            return (translated or english)[0]
        if not isinstance(count, int | Fraction):
            raise TypeError(f"the message {key} has plural forms, so it needs a count")
        whole = abs(int(count)) if count == int(count) else 2
        if translated:
            return translated[min(self._plural(whole), len(translated) - 1)]
        return english[whole != 1]

    @cached_property
    def _elisions(self) -> dict[str, str]:
        pairs = (each.partition("=") for each in self.pattern("input.elision").split())
        return {whole: short for whole, _, short in pairs if short}

    def _elided(self, said: str, value: str) -> str:
        """A name's H and Y are sounded, and a letter alone or before a digit is a square's or a token's."""
        if said[-1:] != " " or value[:1].lower() not in _VOWELS or not value[1:2].strip() or value[1].isdigit():
            return said
        before, space, word = said[:-1].rpartition(" ")
        bare = word.lstrip("(«\xa0")
        short = self._elisions.get(bare.lower())
        return f"{before}{space}{word.removesuffix(bare)}{bare[0]}{short[1:]}" if short else said

    @cached_property
    def _plural(self) -> Callable[[int], int]:
        from gettext import c2py

        header = entries(self.code, "input").get("")
        formula = re.search(r"plural=([^;\n]+)", header.forms[0]) if header else None
        return c2py(formula[1] if formula else "n != 1")

    def _list(self, items: list[str], style: str) -> str:
        if style == "_":
            return " ".join(items)
        if len(items) < 2 or style == ",":
            return ", ".join(items)
        return self("input.list.or" if style == "or" else "input.list.and", most=", ".join(items[:-1]), last=items[-1])

    def _decimal(self, number: Fraction, places: int) -> str:
        whole, part = divmod(int(number * 10**places + Fraction(1, 2)), 10**places)
        digits = f"{part:0{places}}".rstrip("0")
        return self("input.number.decimal", whole=whole, digits=digits) if digits else str(whole)

    def _percent(self, chance: Fraction) -> str:
        """Rounding never makes the possible look impossible, or the uncertain certain."""
        finest = Fraction(1, 1000)
        if 0 < chance < finest:
            return "<" + self._percent(finest)
        if 1 - finest < chance < 1:
            return ">" + self._percent(1 - finest)
        return self("input.number.percent", number=self._decimal(chance * 100, 1))


@cache
def language(code: str) -> Language:
    """The language with this code, one of `languages()`."""
    if code not in languages():
        raise LookupError(f"no catalogue for {code!r}; there are {', '.join(languages())}")
    return Language(code)


def print_in(code: str) -> None:
    """Choose the language in which rulings and errors `print`."""
    Phrase.narrator = lambda phrase: language(code)(phrase)
