"""What a CCG exercise shows: its table, each card with the numbers that the question turns on."""

from __future__ import annotations

from rules_py.ccg import TableRuling
from rules_py.ccg.table.tree import Piece
from rules_py.language import Language
from rules_py.markup import Markup
from rules_py.pictures.ccg.table import picture, trip_of
from rules_py.pictures.ccg.table_cards import Tiler, facts
from rules_py.play.exercises import Exercise, Marking
from rules_py.play.exercises.tables import PRINTED


def table(asked: Exercise, marking: Marking | None, say: Language) -> Markup:
    """The table before the answer, or as the ruling on it leaves it."""
    ruling = marking.ruling if marking and isinstance(marking.ruling, TableRuling) else None
    shown = ruling.table if ruling else asked.table
    assert shown is not None

    def caption(piece: Piece) -> list[str]:
        more = (say(phrase) for aspect in asked.printed for phrase in PRINTED[aspect](piece.card))
        return [*facts(shown, piece, say), *more]

    tiler = Tiler(shown, caption, ruling.focus if ruling else asked.focus)
    return picture(tiler, say, trip_of(ruling) if ruling else None, standings=asked.standings or ruling is not None)
