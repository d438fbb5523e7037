"""All the chapters of one edition, joined: their rulings, footnotes, index and cross-references."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from sheetgen.load.chapters import Source
from sheetgen.markdown.context import FragmentRenderer, MarkdownContext
from sheetgen.markdown.index import Index
from sheetgen.markdown.lines import Heading, Passage
from sheetgen.markdown.outline import letter
from sheetgen.markdown.parser import new_writer, read_blocks
from sheetgen.markdown.reader import read_lines
from sheetgen.markdown.syntax.boxes import BoxParts
from sheetgen.markdown.syntax.footnotes import number_notes, with_notes, write_note
from sheetgen.markdown.syntax.paragraphs import is_text
from sheetgen.markdown.syntax.placing import arranged, is_opener
from sheetgen.markdown.syntax.targets import target_titles
from sheetgen.markdown.tree import Node, find_all, walk
from sheetgen.markdown.writer import Writer
from sheetgen.model.problems import Problems
from sheetgen.model.trim import PageRoom

#: A chapter's one opening paragraph of fewer letters is set as its lead.
_LEAD = 260


class ContentsEntry(NamedTuple):
    """A chapter or a section, as the contents list it."""

    number: str
    title: str
    anchor: str
    gm: bool


class Ruling(NamedTuple):
    """A house ruling, as the appendix prints it."""

    anchor: str
    section: str
    title: Markup
    body: Markup
    reason: Markup


class Chapter(NamedTuple):
    """A chapter, as book/chapter.html prints it."""

    #: None for what stands before the first chapter's heading.
    heading: ContentsEntry | None
    title: Markup
    kicker: str
    lead: Markup
    html: Markup
    sections: list[ContentsEntry]
    #: Those that stand at the chapter's end, each with its number.
    footnotes: list[tuple[int, Markup]]
    #: Whether a `{ruling}` in it needs its key.
    is_marked: bool
    #: The picture above its heading.
    opener: Markup


class BookText(NamedTuple):
    """Everything that was typed for a book, as HTML."""

    chapters: list[Chapter]
    credits: Markup
    rulings: list[Ruling]


class _FoundRuling(NamedTuple):
    anchor: str
    section: str
    parts: BoxParts


@dataclass
class _Draft:
    """A chapter that is still a tree."""

    heading: Heading | None = None
    title: list[Node] = field(default_factory=list)
    blocks: list[Node] = field(default_factory=list)
    sections: list[ContentsEntry] = field(default_factory=list)
    notes: list[Node] = field(default_factory=list)
    opener: list[Node] = field(default_factory=list)


def _starts_a_chapter(node: Node) -> bool:
    heading = node.meta.get("heading")
    return bool(heading and heading.level == 1 and not heading.boxed)


class Booklet:
    """Parsed once, for paper and screen. Raises InputError with all its problems on an error."""

    def __init__(self, renderer: FragmentRenderer, *, gm: bool, room: PageRoom):
        outline = renderer.outline
        self._context = MarkdownContext(
            renderer, outline, room.column, is_book=True, wide_room=room.both_columns
        )
        self.problems, self._index = Problems(outline.problems), Index(room.page)
        self._drafts = [_Draft()]
        self._titles = {"_contents": self._context.game.word("contents")}
        self._rulings: list[_FoundRuling] = []
        self._notes: list[Node] = []
        self._section: Heading | None = None
        passages = [passage for passage in outline.passages if gm or not passage.source.gm]
        self.sources = [str(passage.source.path) for passage in passages]
        for passage in passages:
            for block in read_blocks(self._context, passage, self.problems, gm=gm):
                self._add(block)
        self._credits = self._read_credits()
        self.problems.raise_errors()
        for draft in self._drafts:
            draft.blocks = arranged(draft.blocks, self._context)
        self.rulings_letter = letter(outline.appendices + 1)
        self._add_back_matter()
        self.index = self._index.by_letter()
        likely_pages = 10 + len(self._drafts) + 2 * self._index.length // room.page
        #: What stands for a page number until it is known.
        self.zeros = "0" * len(str(likely_pages))

    def _read_credits(self) -> list[Node]:
        game, problems = self._context.game, Problems()
        if not (credits := game.rules.book.credits):
            return []
        # The text starts on the line of its key, or on the next if that holds only a |.
        first_line = credits.place.line + 1 if "\n" in credits else credits.place.line
        source = Source(Path(credits.place.file), game.layer_of(credits), False, credits)
        passage = Passage(source, read_lines(source, problems, first_line), problems)
        return read_blocks(self._context, passage, self.problems, gm=False)

    def _add(self, block: Node) -> None:
        heading = block.meta.get("heading")
        if block.type == "div" and any(map(_starts_a_chapter, walk([block]))):
            for inner in block.meta["parts"].body:
                self._add(inner)
            return
        draft = self._drafts[-1]
        if heading and heading.level == 1:
            opener = [draft.blocks.pop()] if draft.blocks and is_opener(draft.blocks[-1]) else []
            self._drafts.append(_Draft(heading, block.children, opener=opener))
        elif draft.heading and not draft.blocks and not draft.opener and is_opener(block):
            draft.opener.append(block)
        else:
            draft.blocks.append(block)
        for node in with_notes([block]):
            if node.type == "heading" and node.meta["heading"]:
                self._enter(node.meta["heading"], node.plain.strip())
            elif node.type == "ruling":
                self._add_ruling(node)
            self._titles |= target_titles(node)
        notes = number_notes([block], len(self._notes))
        self._notes += notes
        self._drafts[-1].notes += notes
        self._index.read(block)

    def _enter(self, heading: Heading, title: str) -> None:
        self._titles[heading.anchor] = title
        if not heading.boxed:
            self._section, explained = heading, self._context.outline.explained
            self._index.enter(heading, [n for n in heading.explains if explained[n] is heading])
            if heading.level <= 2 and heading is not self._drafts[-1].heading:
                self._drafts[-1].sections.append(self._contents_entry(heading))

    def _add_ruling(self, node: Node) -> None:
        """Lists a ruling for the appendix, and then those inside it, each once."""
        if "anchor" in node.meta:
            return
        anchor = node.meta["anchor"] = f"_ruling{len(self._rulings) + 1}"
        if not node.children:  # It has no box in the text, so the appendix leads to its section.
            anchor = self._section.anchor if self._section else "_contents"
        section = self._section.section if self._section else ""
        parts: BoxParts = node.meta["parts"]
        self._rulings.append(_FoundRuling(anchor, section, parts))
        self._add_rulings_in(parts.body + parts.reason)

    def _add_rulings_in(self, blocks: list[Node]) -> None:
        for node in with_notes(blocks):
            if node.type == "ruling":
                self._add_ruling(node)

    def _add_back_matter(self) -> None:
        """Indexes what prints outside the chapters. The index passes over what it has read."""
        self._section = None
        self._add_rulings_in(self._credits)
        appendix = [block for ruling in self._rulings for part in ruling.parts for block in part]
        for name, blocks in ((self.rulings_letter, appendix), ("", self._credits)):
            self._index.start_section(name, is_chapter=True)
            for block in blocks:
                self._index.read(block)

    def write(self, screen: bool) -> BookText:
        """The text of one page of HTML, for a browser or for paper."""
        # WeasyPrint can lose footnotes in columns, and long ones, so those end their chapter.
        long = any(len(note.plain) > self._index.page_length / 3 for note in self._notes)
        writer = replace(
            new_writer(self._context),
            screen=screen,
            notes="end" if screen or self._context.wide_room or long else "foot",
            titles=self._titles,
            zeros=self.zeros,
        )
        drafts = [draft for draft in self._drafts if draft.heading or draft.blocks]
        chapters = [self._write_chapter(draft, writer) for draft in drafts]
        writer.notes = "brackets"
        credits = writer.write(self._credits)
        rulings = [
            Ruling(anchor, section, *map(writer.write, parts))
            for anchor, section, parts in self._rulings
        ]
        return BookText(chapters, credits, rulings)

    def _write_chapter(self, draft: _Draft, writer: Writer) -> Chapter:
        heading, blocks, lead = draft.heading, draft.blocks, []
        opens_briefly = [block.type for block in blocks[:2]] == ["paragraph", "heading"]
        if heading and opens_briefly and is_text(blocks[0]) and len(blocks[0].plain) < _LEAD:
            lead, blocks = blocks[:1], blocks[1:]
        endnotes = draft.notes if writer.notes == "end" else []
        return Chapter(
            heading=self._contents_entry(heading) if heading else None,
            title=writer.write(draft.title),
            kicker=self._kicker(heading) if heading else "",
            lead=writer.write(lead),
            html=writer.write(blocks),
            sections=draft.sections,
            footnotes=[(note.meta["number"], write_note(note, writer)) for note in endnotes],
            is_marked=bool(find_all(draft.blocks + draft.notes, "ruling_mark")),
            opener=writer.write(draft.opener),
        )

    def _kicker(self, heading: Heading) -> str:
        if heading.gm or not heading.number:
            return self._context.game.word("gm") if heading.gm else ""
        key = "appendix number" if "appendix" in heading.settings else "chapter number"
        return self._context.game.word(key, number=heading.number)

    def _contents_entry(self, heading: Heading) -> ContentsEntry:
        title = self._titles[heading.anchor]
        return ContentsEntry(heading.number, title, heading.anchor, heading.gm)
