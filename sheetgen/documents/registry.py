"""Every kind of document. `build`, `check`, a pack's front page and the preview go by this list."""

from collections.abc import Callable

from sheetgen.documents.book import plan as book
from sheetgen.documents.cards import plan as cards
from sheetgen.documents.gm import plan as gm
from sheetgen.documents.pack import Pack
from sheetgen.documents.sheet import plan as sheet

#: Each is called for the players' pack and for the GM's, and adds what belongs there.
#: Documents are named, started and listed in this order. Sheets come last, so that no character
#: takes the name of one of the game's own documents.
DOCUMENT_KINDS: list[Callable[[Pack], None]] = [
    gm.add_to_pack,
    book.add_to_pack,
    cards.add_to_pack,
    sheet.add_to_pack,
]
