"""All the chapters of one edition, joined: their rulings, footnotes, index and cross-references."""

import re
from dataclasses import dataclass, field
from html import escape, unescape
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from sheetgen.load.chapters import Source
from sheetgen.markdown.context import MarkdownContext
from sheetgen.markdown.footnotes import in_brackets
from sheetgen.markdown.index import Index
from sheetgen.markdown.lines import Heading, read_lines
from sheetgen.markdown.marks import CALL, MARK, TITLE, for_paper, plain
from sheetgen.markdown.outline import Passage, letter
from sheetgen.markdown.writer import Block, write
from sheetgen.model.problems import Problems
from sheetgen.render.renderer import Renderer

_PLACE = re.compile("\0place (_[0-9]+)\0([^\0]*)\0end \0")
_NOTE = re.compile("\0note ([0-9]+)\0")
_LINK = re.compile(r'<a class="(see|xref)" href="#([^"]*)"[^<>]*>.*?</a>', re.DOTALL)
#: A chapter's one short opening paragraph is set as its lead.
_LEAD = 260


class Section(NamedTuple):
    number: str
    title: str
    anchor: str
    gm: bool


class Ruling(NamedTuple):
    anchor: str
    section: str
    title: Markup
    body: Markup
    reason: Markup


class Chapter(NamedTuple):
    #: None for what stands before the first chapter's heading.
    heading: Section | None
    title: Markup
    kicker: str
    lead: Markup
    html: Markup
    sections: list[Section]
    #: Those that stand at the chapter's end, each with its number.
    footnotes: list[tuple[int, Markup]]


@dataclass
class _Draft:
    heading: Heading | None
    title: str = ""
    blocks: list[tuple[str, str]] = field(default_factory=list)
    sections: list[Heading] = field(default_factory=list)
    footnotes: list[str] = field(default_factory=list)


class Booklet:
    """Parsed once, for paper and for the screen. Raises InputError with all its problems if one is an error."""

    def __init__(self, renderer: Renderer, *, gm: bool, room: int, page_length: int) -> None:
        outline, press = renderer.outline, MarkdownContext(renderer, room=room, linked=True)
        self.game, self.problems = renderer.game, Problems(outline.problems)
        self._headings = {
            heading.anchor: heading for passage in outline.passages for heading in passage.headings
        }
        self._explained, self._index = outline.explained, Index(page_length)
        self._titles: dict[str, str] = {}
        self._drafts = [_Draft(None)]
        self._rulings: list[tuple[str, str, list[str]]] = []
        self._anchor = "_contents"
        self._section, self._page_length = "", page_length
        passages = [passage for passage in outline.passages if gm or not passage.source.gm]
        self.sources = [str(passage.source.path) for passage in passages]
        for passage in passages:
            blocks, footnotes, problems = write(press, passage, gm=gm)
            self.problems.extend(problems)
            for block in blocks:
                self._add(block, footnotes)
        self._credits = self._read_credits(press)
        self.problems.raise_errors()
        self.index = self._index.by_letter()
        self._indexed = {
            place.anchor for _, entries in self.index for entry in entries for place in entry.places
        }
        #: What stands for a page number until it is known: as many digits as the last page is likely to have.
        self.zeros = "0" * len(str(10 + len(self._drafts) + 2 * self._index.length // page_length))
        self.rulings_letter = letter(outline.appendices + 1)

    def _read_credits(self, press: MarkdownContext) -> str:
        if not (credits := self.game.rules.book.credits):
            return ""
        source = Source(Path(credits.place.file), self.game.layer_of(credits), False, credits)
        problems = Problems()
        blocks, _, problems = write(
            press, Passage(source, read_lines(source, problems), problems), gm=False
        )
        # The text starts on the line of its key, or on the next if that holds only a |.
        above = credits.place.line - ("\n" not in credits)
        self.problems.extend(
            p._replace(place=p.place._replace(line=p.place.line + above)) for p in problems
        )
        return "".join(block.html for block in blocks)

    def _add(self, block: Block, footnotes: dict[str, str]) -> None:
        html = str(block.html)
        if block.kind == "heading" and (heading := block.line.heading) and heading.level == 1:
            self._drafts.append(_Draft(heading))
            html = block.inner
        draft = self._drafts[-1]
        for part in block.walk():
            if part.kind == "heading" and (heading := part.line.heading):
                self._enter(heading, part.inner, draft)
            elif part.kind == "ruling":
                anchor = f"_ruling{len(self._rulings) + 1}"
                if part.line.opens and part.line.opens.appendix:
                    anchor = self._anchor
                html = html.replace(
                    '<div class="aside ruling',
                    f'<div id="{anchor}" class="aside ruling',
                    anchor != self._anchor,
                )
                self._rulings.append(
                    (
                        anchor,
                        self._section,
                        [in_brackets(piece.html, footnotes) for piece in part.parts],
                    )
                )

        def call(match: re.Match[str]) -> str:
            draft.footnotes.append(footnotes.get(match[1], ""))
            return f"\0note {len(draft.footnotes)}\0"

        html = self._index.read(CALL.sub(call, html))
        if draft.heading and draft.heading is block.line.heading:
            draft.title = html
        else:
            draft.blocks.append((block.kind, html))

    def _enter(self, heading: Heading, title: str, draft: _Draft) -> None:
        self._titles[heading.anchor] = plain(title)
        if not heading.boxed:
            self._section, self._anchor = heading.section, heading.anchor
            self._index.enter(
                heading, [name for name in heading.explains if self._explained[name] is heading]
            )
            if heading.level <= 2 and heading is not draft.heading:
                draft.sections.append(heading)

    def chapters(self, screen: bool, *, columns: bool) -> list[Chapter]:
        """WeasyPrint can lose footnotes in `columns`, and long ones, so they end their chapter, as on screen."""
        long = any(
            len(plain(note)) > self._page_length / 3
            for draft in self._drafts
            for note in draft.footnotes
        )
        chapters, before = [], 0
        for draft in self._drafts:
            if draft.heading or draft.blocks:
                chapters.append(
                    self._chapter(draft, before, screen, endnotes=screen or columns or long)
                )
                before += len(draft.footnotes)
        return chapters

    def _chapter(self, draft: _Draft, before: int, screen: bool, *, endnotes: bool) -> Chapter:
        def call(match: re.Match[str]) -> str:
            number = before + int(match[1])
            if endnotes:
                return f'<sup><a id="_call{number}" href="#_note{number}" role="doc-noteref">{number}</a></sup>'
            return f'<span class="footnote">{draft.footnotes[int(match[1]) - 1]}</span>'

        def finished(html: str) -> Markup:
            return self._finished(_NOTE.sub(call, html), screen)

        heading, (kinds, parts) = draft.heading, zip(*draft.blocks, ("", ""), strict=True)
        has_lead = (
            bool(heading) and kinds[:2] == ("paragraph", "heading") and len(plain(parts[0])) < _LEAD
        )
        return Chapter(
            self._outlined(heading) if heading else None,
            finished(draft.title),
            self._kicker(heading) if heading else "",
            finished(parts[0] * has_lead),
            finished("".join(parts[has_lead:])),
            [self._outlined(section) for section in draft.sections],
            list(enumerate(map(finished, draft.footnotes), before + 1)) if endnotes else [],
        )

    def _kicker(self, heading: Heading) -> str:
        if heading.gm or not heading.number:
            return self.game.word("gm") if heading.gm else ""
        key = "appendix number" if "appendix" in heading.settings else "chapter number"
        return self.game.word(key, number=heading.number)

    def _outlined(self, heading: Heading) -> Section:
        return Section(
            heading.number, unescape(self._titles[heading.anchor]), heading.anchor, heading.gm
        )

    def rulings(self, screen: bool) -> list[Ruling]:
        def copied(html: str) -> Markup:
            return Markup(re.sub(r'(<h[1-6]) id="[^"]*"', r"\1", self._finished(html, screen)))

        return [
            Ruling(anchor, section, *map(copied, parts)) for anchor, section, parts in self._rulings
        ]

    def credits(self, screen: bool) -> Markup:
        return self._finished(self._credits, screen)

    def _finished(self, html: str, screen: bool) -> Markup:
        html = MARK.sub("", self._linked(html, screen))
        return Markup(html if screen else for_paper(html))

    def _linked(self, html: str, screen: bool) -> str:
        """With each link's title and its page, or on the screen its §, and the anchors of the index."""

        def link(match: re.Match[str]) -> str:
            kind, anchor = match.groups()
            if anchor not in self._titles:  # Its heading went with a block that a house rule broke.
                return re.sub(r"</?a\b[^<>]*>", "", match[0])
            if screen:
                section = self._headings[anchor].section
                return f"{match[0]} (§{section})" if section and kind == "see" else match[0]
            phrase = self.game.word("see page" if kind == "see" else "on page", page="\0")
            number = f'<span data-page="{anchor}">{self.zeros}</span>'
            phrase = escape(phrase, False).replace(" \0", "\u00a0\0").replace("\0", number)
            return f'{match[0]}{" " * (kind != "see")}<a href="#{anchor}">{phrase}</a>'

        if screen:  # A table that is wider than a phone scrolls by itself.
            html = html.replace("<table ", '<div class="scrolls"><table ').replace(
                "</table>", "</table></div>"
            )
        html = TITLE.sub(
            lambda m: self._titles.get(m[1]) or escape(self._headings[m[1]].words),
            _LINK.sub(link, html),
        )
        return _PLACE.sub(self._place, html)

    def _place(self, match: re.Match[str]) -> str:
        # WeasyPrint breaks lines badly round an empty element, so an unseen term holds a word joiner.
        return (
            f'<span id="{match[1]}">{match[2] or "&#x2060;"}</span>'
            if match[1] in self._indexed
            else match[2]
        )
