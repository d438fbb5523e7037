"""Reads a file line by line: drops what is hidden, and finds boxes, headings and the GM's text.

This comes before Markdown is parsed, so that no list, quote or indent can hide a `::: gm` from it.
"""

import re
from dataclasses import dataclass, field

from sheetgen.load.chapters import Source
from sheetgen.load.marks import declared_public
from sheetgen.markdown.braces import HEADING_KEYS, split_braces
from sheetgen.markdown.hidden import (
    CODE,
    TypedLine,
    refuse_near_miss,
    report_label,
    visible_lines,
    without_hidden,
)
from sheetgen.model import limits
from sheetgen.model.problems import Place, Problems
from sheetgen.model.text import advice, fold, quoted

BOXES = ("example", "ruling", "note", "formula", "gm", "needs", "back")
#: Fenced blocks that are drawn from the ruleset. Any other is code.
FENCES = ("table", "chart")
#: Stands for the | of `[[Name|text]]` in a table's row, where a | would end the cell.
BAR = "¦"

_LEAD = r"((?:[ \t>]|[-*+] |[0-9]{1,9}[.)] )*+)"
_FENCE = re.compile(_LEAD + r"(`{3,}+(?!.*`)|~{3,})(.*)")
_BOX = re.compile(_LEAD + r":{3,}+\s*(.*)")
_HEADING = re.compile(r" {0,3}(#{1,6})(?:[ \t]+(.*))?$")
_UNDERLINE = re.compile(r" {0,3}(=+|-+)[ \t]*$")
_NO_TITLE = re.compile(r"\s*$| {4}|\t| {0,3}([>|]|[-*+] |[0-9]+[.)] |[-*_ ]{3,}$|\[[^\]]+\]:)")
_REFERENCE = re.compile(CODE + r"|(?P<reference>\[\[[^\[\]]*\]\])")
#: As pandoc writes it: `::: {.gm}`.
_GM_CLASS = re.compile(r"^\{(?:[^{}]*\s)?\.gm\b[^{}]*\}", re.IGNORECASE)
_GM_TITLE = re.compile(r"[(\[{.]*gm( only)?[)\]}]*")
#: Settings after a row's last bar, where they would be one cell too many.
_AFTER_THE_ROW = re.compile(r"(?<!\\)\|\s*(\{(?:ruling|needs)[^{}|]*\})\s*$")


@dataclass
class Box:
    kind: str
    title: str
    settings: dict[str, str]
    #: Of its colons. Its lines lose what stands before them.
    place: Place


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
    #: Whether it is empty only because all of it was a comment or the like.
    was_hidden: bool = False
    #: Whether it is a row for the GM in a table for all.
    is_gm_row: bool = False

    def blank(self) -> "Line":
        """An empty line in its place, so that what stood round it stays apart."""
        return Line(self.number, "", self.gm, self.depth)


def read_lines(source: Source, problems: Problems, first_line: int = 1) -> list[Line]:
    """The lines that may print. `first_line` is where the text starts in its file."""
    return _Reader(source, problems, first_line).read()


class _Reader:
    def __init__(self, source: Source, problems: Problems, first_line: int) -> None:
        self.source, self.problems = source, problems
        self.typed = visible_lines(source.text, Place(str(source.path), first_line), problems)
        self.is_declared_public = bool(declared_public(source.text))
        self.lines: list[Line] = []
        self.open: list[Box] = []
        #: How many lines of one paragraph came last.
        self.run = 0

    @property
    def gm(self) -> bool:
        return self.source.gm or any(box.kind == "gm" for box in self.open)

    def read(self) -> list[Line]:
        while self.typed:
            place, typed = self.typed.popleft()
            text = self._unindented(typed)
            indent, fence = len(typed) - len(text), _FENCE.match(text)
            text = without_hidden(TypedLine(place, text), self.typed, self.problems)
            if box := _BOX.match(text):
                self._box(place._replace(column=indent + len(box[1]) + 1), box[2].rstrip(": \t"))
            elif fence:
                self._fence(place, text, marks=fence[2], language=fold(fence[3]).partition(" ")[0])
            else:
                self._text(place, text)
                self.lines[-1].was_hidden = bool(typed.strip()) and not text.strip()
        for unclosed in self.open:
            message = f"this ::: {unclosed.kind} is never closed; add a line of :::"
            self.problems.error(unclosed.place, message)
        return self.lines

    def _add(self, place: Place, text: str) -> Line:
        self.lines.append(Line(place.line, text, self.gm, len(self.open)))
        return self.lines[-1]

    def _check(self, place: Place, text: str) -> None:
        if not self.gm:
            line, known = TypedLine(place, text), len(self.problems)
            refuse_near_miss(line, self.typed, self.problems)
            if len(self.problems) == known:
                report_label(line, self.is_declared_public, self.problems)

    def _unindented(self, text: str) -> str:
        """A box inside a list or a quote stands on its own, so its lines lose that indent."""
        width = self.open[-1].place.column - 1 if self.open else 0
        return text[:width].lstrip(" \t>") + text[width:]

    def _fence(self, first: Place, text: str, marks: str, language: str) -> None:
        self._check(first, text)
        self._add(first, text)
        self.run = 0
        closer = re.compile(rf"[ \t>]*{marks[0]}{{{len(marks)},}}\s*$")
        while self.typed:
            place, typed = self.typed.popleft()
            text = self._unindented(typed)
            if language in FENCES:
                text = without_hidden(TypedLine(place, text), self.typed, self.problems)
            self._add(place, text)
            if closer.match(typed):
                return
            if (box := _BOX.match(typed)) and re.match(r"\W*gm", fold(box[2])) and not self.gm:
                fix = f"close the {marks} of line {first.line} before it"
                self.problems.error(
                    place, f"inside a code block, ::: gm would print for all; {fix}"
                )
        self.problems.error(first, f"this {marks[:9]} is never closed; add a line of {marks[:9]}")

    def _box(self, place: Place, rest: str) -> None:
        self.run = 0
        if not rest and self.open:
            self._add(place, ":::").closes = self.open[-1]
            self.open.pop()
        elif not rest:
            message = "this ::: closes nothing; remove it, or name a box, like ::: example"
            self.problems.error(place, message)
        elif len(self.open) == limits.NESTING:
            self.problems.error(place, f"boxes are nested past the limit of {limits.NESTING}")
            self.typed.clear()
            self.open.clear()
        else:
            self._open_box(place, _GM_CLASS.sub("gm", rest))

    def _open_box(self, place: Place, typed: str) -> None:
        keys = ["needs", "appendix"] if fold(typed).startswith("ruling") else ["needs"]
        rest, settings = split_braces(typed, keys, place, self.problems)
        word, title = [*rest.split(None, 1), "", ""][:2]
        kind = fold(word).rstrip(":")
        if kind not in BOXES:
            self.problems.error(place, f"there is no box {quoted(word)}; {advice(kind, BOXES)}")
        if kind != "gm" and _GM_TITLE.fullmatch(fold(title)):
            message = f"this would print for all; put the {kind} inside a ::: gm of its own"
            self.problems.error(place, message)
        elif kind != "gm":
            self._check(place, title)
        box = Box(kind, title, {"needs": title} if kind == "needs" else settings, place)
        self.open.append(box)
        self._add(place, ":::").opens = box

    def _text(self, place: Place, text: str) -> None:
        underline = _UNDERLINE.match(text) if self.run == 1 else None
        if underline and not _NO_TITLE.match(self.lines[-1].text):
            self._heading(self.lines[-1], 1 if "=" in text else 2, self.lines[-1].text)
            return
        self._check(place, text)
        if heading := _HEADING.match(text):
            title = (heading[2] or "").strip()
            closed = title.rstrip("#")
            title = closed if closed[-1:] in " \t" else title
            self._heading(self._add(place, text), len(heading[1]), title)
        else:
            self.run = self.run + 1 if text.strip() else 0
            self._add(place, _as_a_row(text) if "|" in text else text)

    def _heading(self, line: Line, level: int, title: str) -> None:
        place, self.run = Place(str(self.source.path), line.number), 0
        title, settings = split_braces(title.strip(), HEADING_KEYS, place, self.problems)
        boxed = any(box.kind not in ("gm", "needs") for box in self.open)
        line.heading = Heading(level, title, settings, place, self.gm, boxed)
        line.text = f"{'#' * level} {title} #"


def _as_a_row(text: str) -> str:
    """A table's row with just the bars that end its cells. Any other line stays as it is."""
    safe = _REFERENCE.sub(lambda m: m[0].replace("|", BAR) if m["reference"] else m[0], text)
    return _AFTER_THE_ROW.sub(r"\1 |", safe) if "|" in safe else text
