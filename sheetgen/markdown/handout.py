"""One file as a document of its own."""

from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from sheetgen.markdown.context import FragmentRenderer, MarkdownContext
from sheetgen.markdown.lines import Passage
from sheetgen.markdown.outline import Outline
from sheetgen.markdown.parser import new_writer, read_blocks
from sheetgen.markdown.syntax.footnotes import number_notes, write_note
from sheetgen.markdown.syntax.placing import arranged
from sheetgen.markdown.syntax.targets import target_titles
from sheetgen.markdown.tree import Node, find_all
from sheetgen.model.problems import Problems

#: No editor wraps a paragraph at fewer letters than this.
_SHORT_LINE = 50


class HandoutText(NamedTuple):
    """A handout, as handout.html prints it."""

    #: The words of its first heading, if it has one.
    heading: str
    html: Markup
    footnotes: list[Markup]
    #: Whether a `{ruling}` in it needs its key.
    is_marked: bool


class Handout:
    """Parsed for one audience. Raises InputError with all its problems on an error."""

    def __init__(self, renderer: FragmentRenderer, passage: Passage, *, gm: bool, room: int):
        # An outline names its headings and reports on them, so each takes a list of its own.
        passage = passage._replace(problems=Problems(passage.problems))
        own = Outline(renderer.outline.game, passage)
        self._context = MarkdownContext(renderer, renderer.outline, room, False, own)
        self.problems = Problems()
        self._blocks = read_blocks(self._context, passage, self.problems, gm=gm)
        self.problems.raise_errors()
        for inline in find_all(self._blocks, "inline"):
            _keep_short_lines(inline)
        self._notes = number_notes(self._blocks, 0)
        self._blocks = arranged(self._blocks, self._context)

    def write(self, screen: bool) -> HandoutText:
        """The text of one page of HTML, for a browser or for paper."""
        headings = [node for node in find_all(self._blocks, "heading") if node.meta["heading"]]
        titles = {node.meta["heading"].anchor: node.plain.strip() for node in headings}
        first = next(iter(titles.values()), "")
        for inline in find_all(self._blocks, "inline"):
            titles |= target_titles(inline)
        writer = replace(
            new_writer(self._context), screen=screen, notes="end", titles=titles, zeros="00"
        )
        return HandoutText(
            heading=first,
            html=writer.write(self._blocks),
            footnotes=[write_note(note, writer) for note in self._notes],
            is_marked=bool(find_all(self._blocks + self._notes, "ruling_mark")),
        )


def _keep_short_lines(inline: Node) -> None:
    """An address, a verse or a signature keeps its lines, where a wrapped paragraph does not."""
    if all(len(line) < _SHORT_LINE for line in inline.content.split("\n")[:-1]):
        for line_end in find_all(inline.children, "softbreak"):
            line_end.type = "hardbreak"
