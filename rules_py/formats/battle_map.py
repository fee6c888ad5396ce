"""A battle map, in the browser, in a link and in a file: a `minis.shot` question."""

from __future__ import annotations

import json

from rules_py.calculators.field import Field
from rules_py.formats.format import Format
from rules_py.ruling import Json

#: At version 2, a figure may have `details`. At 3, a map in the browser may name its `picture`.
FORMAT = Format("battle_map", version=3, upgrades=dict.fromkeys((1, 2), lambda question: question.value))


def file_text(question: dict[str, Json]) -> str:
    """A map's file: the question, with the `version` among its keys."""
    return json.dumps({"version": FORMAT.version, **question}, ensure_ascii=False)


def saved_question(saved: Json) -> dict[str, Json]:
    """The question in a map's file. One that a person wrote may have no `version`, and is then of the first."""
    given = Field(saved)
    if not isinstance(saved, dict):
        raise given.error("input.file.no_map")
    version = given.get("version", 1)
    FORMAT.known(version, "map.input.newer")
    if not saved.keys() & {"map", "figures"}:
        raise given.error("input.file.no_map")
    return dict(FORMAT.read(Field({key: part for key, part in saved.items() if key != "version"}), version).value)
