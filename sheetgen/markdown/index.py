"""The booklet's index, from the terms that its references name."""

import unicodedata
from itertools import count, groupby
from typing import NamedTuple

from sheetgen.markdown.lines import Heading
from sheetgen.markdown.syntax.footnotes import with_notes
from sheetgen.markdown.tree import Node
from sheetgen.model.text import fold

#: A term that is on every other page is no better found for listing them all.
_MOST_PLACES = 8


class Locator(NamedTuple):
    """One place that an entry leads to."""

    anchor: str
    #: What a web page shows where a book shows the page number.
    section: str
    #: Whether the term is explained there.
    main: bool


class IndexEntry(NamedTuple):
    """One line of the index."""

    term: str
    places: list[Locator]


class _Mention(NamedTuple):
    chapter: int
    #: How much text lies before it.
    offset: int
    term: str
    locator: Locator
    #: The term in the text. A heading has an anchor of its own.
    node: Node | None = None


class Index:
    """Page numbers are not known here, so a term keeps mentions `page_length` letters apart."""

    def __init__(self, page_length: int) -> None:
        self.page_length = page_length
        self._mentions: dict[str, list[_Mention]] = {}
        self._chapter = self.length = 0
        self._numbers = count(1)
        self._section = ""

    def enter(self, heading: Heading, explained: list[str]) -> None:
        """Starts a section, which is the main place for the names that it explains."""
        self.start_section(heading.section or heading.words, is_chapter=heading.level == 1)
        for name in explained:
            self._add(name, heading.anchor, None)

    def start_section(self, name: str, *, is_chapter: bool) -> None:
        """`name` is what the web page's index calls the text that follows."""
        if is_chapter:
            # Each counts its own anchors, so an edit leaves the others as the preview has them.
            self._chapter, self._numbers = self._chapter + 1, count(1)
        self._section = name

    def read(self, block: Node) -> None:
        """Takes in the terms of the next block of text, and of its footnotes."""
        for node in with_notes([block]):
            # A note may be called twice, and its terms count once.
            if term := node.meta.pop("term", None):
                self._add(term, f"_{self._chapter}-{next(self._numbers)}", node)
        self.length += len(block.plain) + 1

    def _add(self, term: str, anchor: str, node: Node | None) -> None:
        locator = Locator(anchor, self._section, main=node is None)
        mention = _Mention(self._chapter, self.length, term, locator, node)
        self._mentions.setdefault(fold(term), []).append(mention)

    def by_letter(self) -> list[tuple[str, list[IndexEntry]]]:
        """The entries under each initial. The terms that they lead to get their anchors."""
        initials = groupby(sorted(self._mentions, key=_order), lambda key: _order(key)[0].upper())
        return [(initial, list(map(self._entry, keys))) for initial, keys in initials]

    def _entry(self, key: str) -> IndexEntry:
        kept: list[_Mention] = []
        for mention in sorted(self._mentions[key], key=lambda mention: not mention.locator.main):
            near = (other for other in kept if other.chapter == mention.chapter)
            is_apart = all(abs(other.offset - mention.offset) > self.page_length for other in near)
            if is_apart and len(kept) < _MOST_PLACES:
                kept.append(mention)
                if mention.node:
                    mention.node.meta["anchor"] = mention.locator.anchor
        kept.sort(key=lambda mention: (mention.chapter, mention.offset))
        return IndexEntry(self._mentions[key][0].term, [mention.locator for mention in kept])


def _order(term: str) -> str:
    """É sorts with E, and “the” in quotes under T."""
    letters = "".join(c for c in unicodedata.normalize("NFD", term) if c.isalnum() or c == " ")
    return letters if letters[:1].isalpha() else f"#{letters}"
