"""Plans the briefings. They are in the GM's pack, since no player may read another's."""

from sheetgen.documents.gm.party import has_long_briefing
from sheetgen.documents.pack import Pack
from sheetgen.documents.table_pages import add_table_page, paragraphs, profile_of


def add_to_pack(pack: Pack) -> None:
    """Gives the GM a page to hand to each player who has a briefing.

    That is for a convention, or where the party page has no room for the whole of one.
    """
    briefed = [pc for pc in pack.pcs if pc.sheet.briefing]
    is_wanted = pack.plan.options.convention or any(has_long_briefing(pc.sheet) for pc in briefed)
    if pack.gm and is_wanted and briefed:
        renderer = pack.plan.renderer(pack.game)
        briefings = [(profile_of(renderer, pc), paragraphs(pc.sheet.briefing)) for pc in briefed]
        label = pack.label("briefings", pack.game.word("briefings"), "briefings", cast="pcs")
        add_table_page(pack, label, "briefings", {"briefings": briefings})
