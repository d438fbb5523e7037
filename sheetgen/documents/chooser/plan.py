"""Plans the page that presents every PC, to hand round before the game."""

from sheetgen.documents.pack import Pack
from sheetgen.documents.table_pages import add_table_page, profiles_of


def add_to_pack(pack: Pack) -> None:
    """Gives the players the page, for a convention."""
    if not pack.gm and pack.plan.options.convention and (profiles := profiles_of(pack)):
        label = pack.label("chooser", pack.game.word("choose"), "choose-a-character", cast="pcs")
        add_table_page(pack, label, "chooser", {"profiles": profiles})
