"""Plans the page of house rules, for a game that changes the rules of the one it extends."""

from sheetgen.documents.house_rules.differences import differences
from sheetgen.documents.pack import Pack
from sheetgen.documents.table_pages import add_table_page
from sheetgen.model.problems import InputError

#: A ruleset with no other keys plays as its parent does, which then need not be loaded.
_NOT_RULES = {"name", "language", "paper", "notice", "sheet", "theme", "book", "cards", "gm"}
_NOT_RULES |= {"pregen", "words"}


def add_to_pack(pack: Pack) -> None:
    """Gives the players the page, if anything differs."""
    game, own = pack.game, pack.game.layers[-1]
    if pack.gm or len(game.layers) < 2 or not (own.renames or own.keys - _NOT_RULES):
        return
    try:
        parent = pack.plan.games.load(game.layers[-2].folder)
    except InputError:
        # A base that is no whole game by itself is nothing that players could know.
        return
    found = differences(parent, game)
    if any(found):
        label = pack.label("house rules", game.word("house rules"), "house-rules")
        add_table_page(pack, label, "house_rules", {"parent": parent.name, "differences": found})
