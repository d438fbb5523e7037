"""What a dialect's rule works with: the lines still to come, and marks for the boxes it finds."""

import re
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from sheetgen.load.marks import Secrecy, hiding_markup, mark_in_text
from sheetgen.markdown.attributes import Attributes
from sheetgen.markdown.hidden import TypedLine, without_hidden
from sheetgen.markdown.lines import Box
from sheetgen.model.patterns import late_pattern
from sheetgen.model.problems import NOWHERE, Place, Problems

#: The names that other programs give to a sidebar.
NOTES = (
    *("note", "tip", "info", "warning", "important", "caution", "danger", "hint", "aside"),
    *("sidebar", "callout", "descriptive", "quote", "monster"),
)
#: Longer than any that the code inside it is likely to have.
FENCE = "~" * 12
_HOMEBREWERY = late_pattern(
    r"^(\\page\s*|\\column\s*|```metadata|\{\{[^\s{}]*[ \t]*|\{\{pageNumber.*)$", re.MULTILINE
)


class Closing(str):
    """An empty line that closes the innermost box with this `closer`, if there is one."""

    closer: str

    def __new__(cls, closer: str) -> Self:
        mark = super().__new__(cls)
        mark.closer = closer
        return mark


class Contents(str):
    """An empty line that asks for a table of contents, which a book has already."""


#: What takes a line's place: other lines, and the boxes that open among them.
Translation = Sequence[str | Box]


def kind_of(classes: list[str]) -> str:
    """The kind of box that has these classes. A `div` draws nothing."""
    names = [name.lower().removeprefix("callout-") for name in classes]
    if any(hiding_markup(f"[!{part}]") for name in names for part in name.split("-")):
        return "gm"
    if "example" in names:
        return "example"
    return "note" if any(name in NOTES for name in names) else "div"


@dataclass
class Stream:
    """One file, as far as it has been read."""

    file: str
    #: Whether all of it is the GM's.
    is_gm_file: bool
    following: deque[TypedLine]
    problems: Problems
    #: Reports a line of the players' that seems meant to be hidden.
    check: Callable[[Place, str], None]
    #: The innermost last.
    open_boxes: list[Box]
    #: Of the line in hand.
    place: Place = NOWHERE
    #: Whether that line may carry on a table: the last text, or the last before a box, has a bar.
    is_after_a_row: bool = False
    #: The ids that wait for a line of text to stand on.
    anchors: list[str] = field(default_factory=list)
    #: The indent that HTML round these lines has given them. None until a line shows it.
    indent: int | None = 0

    @cached_property
    def is_homebrewery(self) -> bool:
        """Whether the file is one, in which `{{` and a line of colons mean other things."""
        return bool(_HOMEBREWERY.search(self.file))

    @cached_property
    def has_own_boxes(self) -> bool:
        """Whether any line of colons names a box."""
        return bool(re.search(r"(?<!:):{3,}+[ \t]*\S", self.file))

    @property
    def gm(self) -> bool:
        """Whether the text in hand is the GM's. That may change within a line."""
        return self.is_gm_file or "gm" in [box.kind for box in self.open_boxes]

    @property
    def closers(self) -> list[str]:
        """What closes each open box."""
        return [box.closer for box in self.open_boxes]

    @property
    def has_typed_line(self) -> bool:
        """Whether a line follows before the end of the file, or of a callout."""
        return bool(self.following) and not isinstance(self.next_line, Closing)

    @property
    def next_line(self) -> str:
        """Empty at the end of the file."""
        return self.following[0].text if self.following else ""

    def box(self, closer: str, attributes: Attributes, typed: str, title: str = "") -> Box:
        """A box that opens here. `typed` is its mark, whose words may make it the GM's."""
        kind = kind_of(attributes.get("class", "").split())
        if hiding_markup(typed) or mark_in_text(title).secrecy == Secrecy.PLAIN:
            kind = "gm"
        return Box(kind, title, {}, self.place, attributes, closer)

    def take(self) -> str:
        """Uses up the next line, and returns what is not hidden of it."""
        return without_hidden(self.following.popleft(), self.following, self.problems)

    def put_back(self, *texts: str) -> None:
        """Has these read next, as if they were lines at the place in hand."""
        self.following.extendleft(TypedLine(self.place, text) for text in reversed(texts))

    def dedented(self, text: str) -> str:
        """A line without the indent of the HTML round it, which would make it code."""
        if self.indent == 0 or not text.strip():
            return text
        own = len(text) - len(text.lstrip())
        self.indent = own if self.indent is None else min(own, self.indent)
        return text[self.indent :]
