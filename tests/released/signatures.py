"""Tell a change that breaks a caller from one that only adds.

A recorded parameter is `[name, kind]`, or `[name, kind, default]` if it is optional. The default is `[value]` where
JSON can hold it, and `[]` where it cannot. What the release took through `**` is recorded as keywords, by name.
"""

import inspect
from enum import Enum
from inspect import Parameter

from rules_py.ruling import plain

KINDS = {
    Parameter.POSITIONAL_ONLY: "position",
    Parameter.POSITIONAL_OR_KEYWORD: "either",
    Parameter.VAR_POSITIONAL: "*",
    Parameter.KEYWORD_ONLY: "keyword",
    Parameter.VAR_KEYWORD: "**",
}
_PLACED, _NAMED = ("position", "either"), ("either", "keyword")


def call_breaks(parameters, function):
    """Each way in which a call that fitted the recorded parameters would now fail, or mean something else."""
    today = inspect.signature(function).parameters
    kinds = {name: KINDS[each.kind] for name, each in today.items()}
    placed = [name for name in today if kinds[name] in _PLACED]
    matched = set()
    for index, (name, kind, *default) in enumerate(parameters):
        if kind in ("*", "**"):
            if kind not in kinds.values() or (kind == "*" and len(placed) != index):
                yield f"{kind}{name} no longer takes the same arguments"
            continue
        if kind in _PLACED:
            now = placed[index] if index < len(placed) else None
            fits = now and (kind == "position" or (now == name and kinds[now] == "either"))
        else:
            now = name if kinds.get(name) in _NAMED else None
            fits = now or "**" in kinds.values()
        matched.add(now)
        if not fits:
            yield f"{name} is gone, renamed or moved"
        elif now and default and today[now].default is Parameter.empty:
            yield f"{name} is no longer optional"
        elif now and default and default[0] and [plain(today[now].default)] != default[0]:
            yield f"{name} has another default"
    for name, each in today.items():
        if name not in matched and kinds[name] not in ("*", "**") and each.default is Parameter.empty:
            yield f"{name} is new and required"


def class_breaks(record, cls):
    """Each thing that the recorded class had, and this one lacks."""
    bases = {base.__name__ for base in cls.__mro__}
    yield from (f"is no longer a {base}" for base in record["bases"] if base not in bases)
    yield from (f"{name} is gone" for name in record["fields"] if not _has_field(cls, name))
    for name, parameters in record["methods"].items():
        if not callable(method := getattr(cls, name, None)):
            yield f"{name}() is gone"
        else:
            yield from (f"{name}(): {each}" for each in call_breaks(parameters, method))
    members = {name: each.value for name, each in cls.__members__.items()} if issubclass(cls, Enum) else {}
    for name, value in record.get("members", {}).items():
        if name not in members or members[name] != value:
            yield f"{name} is no longer {value!r}"
    for name in sorted(set(getattr(cls, "__abstractmethods__", ())) - set(record.get("abstract", ()))):
        yield f"subclasses must now define {name}()"


def _has_field(cls, name):
    """A field may become a property, or the reverse, but not a method."""
    if hasattr(cls, name):
        return not inspect.isfunction(getattr(cls, name)) or _is_declared(cls, name)
    setters = [getattr(cls, each, None) for each in ("__init__", "__post_init__")]
    return _is_declared(cls, name) or any(
        name in each.__code__.co_names for each in filter(inspect.isfunction, setters)
    )


def _is_declared(cls, name):
    return any(name in inspect.get_annotations(base) for base in cls.__mro__)
