"""Put a right result in place of one that the release got wrong."""

from copy import deepcopy

from tests.support.rulings import narrowed

_NEEDED = {"case", "right", "because"}


def corrected(case, corrections):
    """A case's `expect`, with those of the corrections that name it applied."""
    expect = case["expect"]
    for correction in corrections:
        if correction.get("case") == case["id"]:
            expect = _replaced(expect, correction.get("at", []), correction["right"])
    return expect


def faults(corrections, cases):
    """What is wrong with a list of corrections. `cases` are all the recorded ones, by id."""
    return [
        f"{correction.get('case')}: {fault}"
        for index, correction in enumerate(corrections)
        if (fault := _fault(correction, corrections[:index], cases))
    ]


def _fault(correction, earlier, cases):
    if set(correction) - {"at"} != _NEEDED or not isinstance(correction.get("at", []), list):
        return "needs `case`, `right` and `because`, and may have the list `at`"
    if not str(correction["because"] or "").strip():
        return "gives no reason"
    case, path = cases.get(correction["case"], {}), correction.get("at", [])
    if "expect" not in case:
        return "names no recorded result"
    others = [each.get("at", []) for each in earlier if each.get("case") == case["id"]]
    if any(other[: len(path)] == path[: len(other)] for other in others):
        return "overlaps an earlier correction"
    wrong = case["expect"]
    try:
        for key in path:
            wrong = wrong[key]
    except (LookupError, TypeError):
        return f"has nothing at {path}"
    if narrowed(wrong, correction["right"]) == correction["right"]:
        return "agrees with what was recorded"
    return None


def _replaced(value, path, right):
    if not path:
        return right
    value = deepcopy(value)
    value[path[0]] = _replaced(value[path[0]], path[1:], right)
    return value
