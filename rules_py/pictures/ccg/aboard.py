"""The diagram of what is aboard what. Where each card is present is asked of the rules."""

from __future__ import annotations

from rules_py.ccg import present_at
from rules_py.ccg.table.tree import Piece
from rules_py.language import Language
from rules_py.markup import Markup
from rules_py.pictures.ccg import scenes
from rules_py.pictures.ccg.table import picture
from rules_py.pictures.ccg.table_cards import Tiler


def diagram(say: Language) -> Markup:
    table = scenes.nested()

    def caption(piece: Piece) -> list[str]:
        where = present_at(table, piece.id)
        hull = (
            [say("tableau.enclosed" if piece.card.has("enclosed") else "tableau.open")] if piece.card.is_craft else []
        )
        if where.present_at and where.present_at != where.at:
            return [*hull, say("tableau.present.inside", craft=scenes.short(where.present_at))]
        return [*hull, say("tableau.present.site" if where.present_at_site else "tableau.present.system")]

    return picture(Tiler(table, caption), say, standings=False)
