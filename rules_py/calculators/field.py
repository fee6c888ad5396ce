"""Check the parts of a question. Whatever is wrong becomes an `InputError` that names its field."""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from rules_py.names import fold, quoted, suggestions
from rules_py.ruling import InputError, Json, Phrase, Value

QUESTION_BYTES = 256_000
ENCODING = "UTF-8"
_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,18}")
_Option = TypeVar("_Option", bound=str)


@dataclass(frozen=True)
class Field:
    """A value from outside, and the path that leads to it.

    >>> question = Field({"roll": "12", "figures": [{"at": None}]}).only("roll", "cover", "figures")
    >>> question["roll"].integer(1, 20), question.get("cover", False).boolean()
    (12, False)
    >>> question["figures"].entries(200)[0].get("at").path
    'figures[0].at'
    """

    value: Json
    path: str = ""

    def error(self, key: str, /, **values: Value) -> InputError:
        """The error to raise about this field."""
        return InputError(self.path or "question", Phrase(key, **values))

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Lay at this field any `InputError` that the rules raise inside the block."""
        try:
            yield
        except InputError as error:
            error.field = self.path or error.field
            raise

    def only(self, *keys: str) -> Field:
        """Require an object with no keys but these, so that a typing mistake cannot pass unseen."""
        for key in self._object():
            if key not in keys:
                stray = self._child(quoted(str(key)), None)
                meant = suggestions(str(key), keys) or keys
                raise stray.error("input.key", name=quoted(str(key)), suggestions=meant)
        return self

    def __contains__(self, key: str) -> bool:
        return self._object().get(key) is not None

    def __getitem__(self, key: str) -> Field:
        """The part that must be there."""
        if key not in self:
            raise self._child(key, None).error("input.missing", name=key)
        return self._child(key, self.value[key])

    def get(self, key: str, default: Json = None) -> Field:
        """The part that may be left out, or be null."""
        return self._child(key, self.value[key] if key in self else default)

    def items(self, most: int) -> list[tuple[str, Field]]:
        """The keys and parts of an object whose keys are free."""
        self._at_most(len(self._object()), most)
        return [(str(key), self._child(quoted(str(key)), part)) for key, part in self.value.items()]

    def entries(self, most: int, least: int = 0) -> list[Field]:
        """The entries of a list."""
        if not isinstance(self.value, list | tuple):
            raise self.error("input.list", value=self.shown)
        self._at_most(len(self.value), most)
        if len(self.value) < least:
            raise self.error("input.few", count=least)
        return [Field(entry, f"{self.path}[{index}]") for index, entry in enumerate(self.value)]

    def integer(self, low: int, high: int) -> int:
        """A whole number within bounds. Digits typed in a form count as one."""
        number = self.value
        if isinstance(number, str):
            typed = number.strip().replace("−", "-")
            if not typed:
                raise self.error("input.empty.number", low=low, high=high)
            number = int(typed) if _WHOLE_NUMBER.fullmatch(typed) else typed
        elif isinstance(number, float) and number.is_integer():
            number = int(number)
        if not isinstance(number, int) or isinstance(number, bool):
            raise self.error("input.integer", value=self.shown, low=low, high=high)
        if not low <= number <= high:
            raise self.error("input.range", value=self.shown, low=low, high=high)
        return number

    def boolean(self) -> bool:
        """True or false, and nothing that merely looks like either."""
        if not isinstance(self.value, bool):
            raise self.error("input.boolean", value=self.shown)
        return self.value

    def text(self, most: int = 200, *, blank: bool = False) -> str:
        """A text of at most so many characters."""
        if not isinstance(self.value, str):
            raise self.error("input.text", value=self.shown)
        if len(self.value) > most:
            raise self.error("input.long", count=most)
        if not blank and not self.value.strip():
            raise self.error("input.empty.text")
        return self.value.encode(errors="replace").decode()

    def choice(self, options: Collection[_Option]) -> _Option:
        """One of a few words, in any case."""
        typed = self.text(blank=True)
        found = [option for option in options if option == typed]
        found = found or [option for option in options if fold(option) == fold(typed)]
        if len(found) != 1:
            close = tuple(options) if len(options) <= 8 else suggestions(typed, options) or (*list(options)[:8], "…")
            raise self.error("input.choice", value=self.shown, options=close)
        return found[0]

    @property
    def shown(self) -> str:
        """The value as a message quotes it."""
        return quoted(self.value if isinstance(self.value, str) else json.dumps(self.value, default=repr))

    def _object(self) -> dict[str, Json]:
        if not isinstance(self.value, dict):
            raise self.error("input.object", value=self.shown)
        return self.value

    def _child(self, key: str, value: Json) -> Field:
        return Field(value, f"{self.path}.{key}" if self.path else key)

    def _at_most(self, size: int, most: int) -> None:
        if size > most:
            raise self.error("input.many", count=size, limit=most)


def too_large(field: str, limit: int = QUESTION_BYTES) -> InputError:
    """The refusal of input that is past a limit in bytes."""
    return InputError(field, Phrase("input.large", limit=limit // 1000))


def decode(data: bytes, field: str = "file", *, encoding: str = ENCODING) -> str:
    """The text of a list's file: UTF-8 unless told otherwise, with a byte-order mark or not. Raises `InputError`.

    >>> decode("Dégâts".encode("utf-8-sig"))
    'Dégâts'
    """
    from rules_py import files  # only files and links pay for this import

    return _text(data, field, QUESTION_BYTES, encoding, files.LIST_WANTED)


def read_json(data: bytes, field: str = "question", limit: int = QUESTION_BYTES, *, encoding: str = ENCODING) -> Json:
    """Read a JSON file, naming the line where it is broken."""
    from rules_py import files

    text = _text(data, field, limit, encoding, files.JSON_WANTED)
    try:
        return parse_json(text)
    except json.JSONDecodeError as error:
        files.refuse_other_than_json(text, field)
        raise InputError(field, Phrase("input.json.broken", line=error.lineno, column=error.colno)) from None
    except (ValueError, RecursionError):
        raise InputError(field, Phrase("input.json.unfit")) from None


def parse_json(text: str) -> Json:
    """`json.loads`, for text from outside."""
    return well_formed(json.loads(text))


def well_formed(data: Json) -> Json:
    r"""JSON data with a question mark for each lone surrogate, which JSON can hold and UTF-8 cannot.

    >>> well_formed({"id\ud800": ["\udc00"]})
    {'id?': ['?']}
    """
    text = json.dumps(data, ensure_ascii=False)
    mended = text.encode(errors="replace").decode()
    return data if mended == text else json.loads(mended)


def _text(data: bytes, field: str, limit: int, encoding: str, wanted: Phrase) -> str:
    from rules_py import files

    files.refuse_known_kind(data, field=field, wanted=wanted)
    if len(data) > limit:
        raise too_large(field, limit)
    return files.text_of(data, field=field, encoding=encoding, wanted=wanted)
