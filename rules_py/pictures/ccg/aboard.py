"""The diagram of what is aboard what. Where each card is present is asked of the rules."""

from __future__ import annotations

from rules_py.ccg import lay_out, present_at
from rules_py.ccg.table.tree import Piece
from rules_py.language import Language
from rules_py.markup import Markup
from rules_py.pictures.ccg.table import picture
from rules_py.pictures.ccg.table_cards import Tiler


def diagram(say: Language) -> Markup:
    table = (
        lay_out("Defensive Perimeter", "Hoth")
        .put("Imperial Walker", at="Defensive Perimeter")
        .put("General Veers", aboard="Imperial Walker")
        .put("Bantha", at="Defensive Perimeter")
        .put("Stormtrooper", aboard="Bantha")
        .put("Imperial-Class Star Destroyer", at="Hoth")
        .put("Darth Vader", aboard="Imperial-Class Star Destroyer")
        .put("Black 2", aboard="Imperial-Class Star Destroyer")
        .put("DS-61-2", aboard="Black 2")
    )

    def caption(piece: Piece) -> list[str]:
        where = present_at(table, piece.id)
        hull = (
            [say("tableau.enclosed" if piece.card.has("enclosed") else "tableau.open")] if piece.card.is_craft else []
        )
        if where.present_at and where.present_at != where.at:
            return [*hull, say("tableau.present.inside", craft=where.present_at.removeprefix("Imperial-Class "))]
        return [*hull, say("tableau.present.site" if where.present_at_site else "tableau.present.system")]

    return picture(Tiler(table, caption), say, standings=False)
