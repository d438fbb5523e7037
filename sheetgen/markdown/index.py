"""The booklet's index, from the marks that references leave in its text."""

import re
import unicodedata
from collections.abc import Iterator
from html import unescape
from itertools import groupby
from typing import NamedTuple

from sheetgen.markdown.lines import Heading
from sheetgen.markdown.marks import TERM
from sheetgen.model.text import fold

#: A term that is on every other page is no better found for listing them all.
_MOST_PLACES = 8


class Locator(NamedTuple):
    anchor: str
    #: What a web page shows where a book shows the page number.
    section: str
    main: bool


class IndexEntry(NamedTuple):
    term: str
    places: list[Locator]


class _Mention(NamedTuple):
    chapter: int
    #: How much text lies before it.
    offset: int
    locator: Locator


class Index:
    """Page numbers are not known here, so a term keeps only mentions that are `page_length` letters apart."""

    def __init__(self, page_length: int) -> None:
        self.page_length = page_length
        self._mentions: dict[str, list[_Mention]] = {}
        self._spellings: dict[str, str] = {}
        self._chapter = self.length = self._count = 0
        self._section = ""

    def enter(self, heading: Heading, explained: list[str]) -> None:
        self._chapter += heading.level == 1
        self._section = heading.section or heading.words
        for name in explained:
            self._add(name, heading.anchor, main=True)

    def read(self, html: str) -> str:
        """The HTML with a numbered mark for each mention."""

        def mark(match: re.Match[str]) -> str:
            self._count += 1
            self._add(unescape(match[1]), f"_{self._count}", main=False)
            return f"\0place _{self._count}\0"

        marked = TERM.sub(mark, html)
        self.length += len(re.sub(r"<[^<>]*>|\0[^\0]*\0", "", html))
        return marked

    def _add(self, term: str, anchor: str, *, main: bool) -> None:
        self._spellings.setdefault(fold(term), term)
        mention = _Mention(self._chapter, self.length, Locator(anchor, self._section, main))
        self._mentions.setdefault(fold(term), []).append(mention)

    def _kept(self, mentions: list[_Mention]) -> Iterator[Locator]:
        kept: list[_Mention] = []
        for mention in sorted(mentions, key=lambda mention: not mention.locator.main):
            near = (other for other in kept if other.chapter == mention.chapter)
            if all(abs(other.offset - mention.offset) > self.page_length for other in near):
                kept.append(mention)
            if len(kept) == _MOST_PLACES:
                break
        return (mention.locator for mention in sorted(kept, key=lambda mention: mention[:2]))

    def by_letter(self) -> list[tuple[str, list[IndexEntry]]]:
        keys = sorted(self._mentions, key=_order)
        return [
            (
                letter,
                [
                    IndexEntry(self._spellings[key], list(self._kept(self._mentions[key])))
                    for key in group
                ],
            )
            for letter, group in groupby(keys, lambda key: _order(key)[:1].upper())
        ]


def _order(term: str) -> str:
    """É sorts with E, and “the” in quotes under T."""
    letters = "".join(c for c in unicodedata.normalize("NFD", term) if c.isalnum() or c == " ")
    return f"#{letters}" if not letters[:1].isalpha() else letters
