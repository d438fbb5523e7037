"""Every kind of document. `build`, `check`, a pack's front page and the preview go by this list."""

from collections.abc import Callable

from sheetgen.documents.book import plan as book
from sheetgen.documents.briefings import plan as briefings
from sheetgen.documents.builder import plan as builder
from sheetgen.documents.cards import plan as cards
from sheetgen.documents.chooser import plan as chooser
from sheetgen.documents.decks import plan as decks
from sheetgen.documents.gm import plan as gm
from sheetgen.documents.handout import plan as handout
from sheetgen.documents.house_rules import plan as house_rules
from sheetgen.documents.pack import Pack
from sheetgen.documents.sheet import plan as sheet
from sheetgen.documents.story import plan as story
from sheetgen.documents.tents import plan as tents

#: Each is called for the players' pack and for the GM's, and adds what belongs there.
#: Documents are named, started and listed in this order. Sheets come last, so that no character
#: takes the name of one of the game's own documents.
DOCUMENT_KINDS: list[Callable[[Pack], None]] = [
    gm.add_to_pack,
    book.add_to_pack,
    cards.add_to_pack,
    decks.add_to_pack,
    handout.add_to_pack,
    story.add_to_pack,
    house_rules.add_to_pack,
    builder.add_to_pack,
    chooser.add_to_pack,
    tents.add_to_pack,
    briefings.add_to_pack,
    sheet.add_to_pack,
]
