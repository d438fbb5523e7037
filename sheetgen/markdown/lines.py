"""A file as reader.py leaves it: lines, with their boxes and headings, and whose they are."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from sheetgen.load.chapters import Source
from sheetgen.markdown.attributes import Attributes
from sheetgen.model.problems import Place, Problems

BOXES = ("example", "ruling", "note", "formula", "gm", "needs", "back")
#: HTML's blocks that print as themselves.
ELEMENTS = ("ul", "ol", "li", "dl", "dt", "dd", "blockquote", "figure", "figcaption")
#: Fenced blocks that are drawn from the ruleset. Any other is code.
FENCES = ("table", "chart", "stats")
#: Stands for the | of `[[Name|text]]` in a table's row, where a | would end the cell.
BAR = "¦"


@dataclass
class Box:
    kind: str
    title: str
    settings: dict[str, str]
    #: Of its colons. Its lines lose what stands before them.
    place: Place
    attributes: Attributes = field(default_factory=dict)
    #: What closes it: our own mark, or another program's.
    closer: str = ":::"

    @property
    def element(self) -> str:
        """The HTML element that a box of the kind `div` prints as."""
        name = self.closer.strip("</>")
        return name if name in ELEMENTS else "div"

    @property
    def is_unseen(self) -> bool:
        """Whether its text prints just as it would without it."""
        is_bare = not self.attributes.keys() - {"id"} and self.element == "div"
        return self.kind == "needs" or (self.kind == "div" and is_bare)


@dataclass(eq=False)
class Heading:
    level: int
    #: As typed, with its references.
    title: str
    settings: dict[str, str]
    place: Place
    gm: bool
    #: Whether it stands in an example, a ruling or the like, and so is no part of the outline.
    boxed: bool
    number: str = ""
    #: The number of the section that it lies in.
    section: str = ""
    anchor: str = ""
    #: The title, roughly as it prints, for messages.
    words: str = ""
    explains: list[str] = field(default_factory=list)
    #: Further ids by which links find it.
    aliases: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Line:
    number: int
    text: str
    gm: bool
    #: How many boxes are open around it. A box's first and last lines lie inside it.
    depth: int
    opens: Box | None = None
    closes: Box | None = None
    heading: Heading | None = None
    #: What links lead to, where a line that is no heading has an id. It has no title of its own.
    target: Heading | None = None
    #: Whether it is empty only because all of it was a comment or the like.
    was_hidden: bool = False
    #: Whether it is a row for the GM in a table for all.
    is_gm_row: bool = False
    #: What players get in the place of a row that has cells for the GM.
    public_text: str | None = None

    @property
    def has_gm_text(self) -> bool:
        """Whether players get less of it than the GM."""
        return self.gm or self.public_text is not None

    def for_players(self) -> "Line":
        """The line without anything of the GM's."""
        if self.gm:
            return self.blank()
        return self if self.public_text is None else replace(self, text=self.public_text)

    def ends_section(self, first: "Line") -> bool:
        """Whether the section under the heading on the `first` line is over before this one."""
        follows = self.heading and first.heading and self.heading.level <= first.heading.level
        return self.depth == first.depth and bool(follows or self.closes)

    def blank(self) -> "Line":
        """An empty line in its place, so that what stood round it stays apart."""
        return Line(self.number, "", self.gm, self.depth)


class Passage(NamedTuple):
    """One file."""

    source: Source
    lines: list[Line]
    problems: Problems

    def has_text(self, *, gm: bool) -> bool:
        """Whether anything of it prints for the GM, or for the players."""
        return any(line.text.strip() for line in self.lines if gm or not line.gm)
