"""Reads a file line by line: drops comments, and finds boxes, headings and the GM's text.

This comes before Markdown is parsed, so that no list, quote or indent can hide a `::: gm` from it.
"""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from sheetgen.load.chapters import Source
from sheetgen.markdown.braces import HEADING_KEYS, split_braces
from sheetgen.model import limits
from sheetgen.model.problems import Place, Problems
from sheetgen.model.text import advice, fold, quoted

BOXES = ("example", "ruling", "note", "formula", "gm", "needs", "back")
#: Fenced blocks that are drawn from the ruleset. Any other is code.
FENCES = ("table", "chart")
#: Stands for the | of `[[Name|text]]` in a table's row, where a | would end the cell.
BAR = "¦"

_LEAD = r"((?:[ \t>]|[-*+] |[0-9]{1,9}[.)] )*+)"
#: As Obsidian and Jekyll write it: keys, their indented or listed values, and nothing else.
_FRONT_MATTER = re.compile(r"---[ \t]*\n(?:[\w-]+:(?: .*)?\n(?:[ -] .*\n)*+)++---[ \t]*(?=\n|$)")
_FENCE = re.compile(_LEAD + r"(`{3,}+(?!.*`)|~{3,})(.*)")
_BOX = re.compile(_LEAD + r":{3,}+\s*(.*)")
_HEADING = re.compile(r" {0,3}(#{1,6})(?:[ \t]+(.*))?$")
_UNDERLINE = re.compile(r" {0,3}(=+|-+)[ \t]*$")
_NO_TITLE = re.compile(r"\s*$| {4}|\t| {0,3}([>|]|[-*+] |[0-9]+[.)] |[-*_ ]{3,}$|\[[^\]]+\]:)")
_CODE = r"\\.|(?<!`)(`++).+?(?<!`)\1(?!`)"
_COMMENT = re.compile(_CODE + r"|<!(?:--|[–—])")
_COMMENT_END = re.compile(r"(?:--|[–—])!?>|→")
_STRAY_GM = re.compile(_CODE + r"|(?P<gm>(?<![:;])[:;]{2,}+[\s{.\[(]*gm\b)", re.IGNORECASE)
_REFERENCE = re.compile(_CODE + r"|(?P<reference>\[\[[^\[\]]*\]\])")


@dataclass
class Box:
    kind: str
    title: str
    settings: dict[str, str]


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

    def blank(self) -> "Line":
        """An empty line in its place, so that what stood round it stays apart."""
        return Line(self.number, "", self.gm, self.depth)


def read_lines(source: Source, problems: Problems, first_line: int = 1) -> list[Line]:
    """The lines that may print. `first_line` is where the text starts in its file."""
    return _Reader(source, problems, first_line).read()


class _Reader:
    def __init__(self, source: Source, problems: Problems, first_line: int) -> None:
        self.source, self.problems = source, problems
        self.typed: Iterator[tuple[int, str]] = enumerate(
            source.text.replace("\0", "\ufffd").split("\n"), first_line
        )
        self.lines: list[Line] = []
        #: The open boxes, each with its line and the width of what stood before its colons.
        self.open: list[tuple[Box, int, int]] = []
        self.gm = source.gm
        #: How many lines of one paragraph came last.
        self.run = 0

    def place(self, number: int, column: int = 1) -> Place:
        return Place(str(self.source.path), number, column)

    def read(self) -> list[Line]:
        if front := _FRONT_MATTER.match(self.source.text):
            self.problems.note(
                self.place(1), "the settings between these lines of --- are not printed or used"
            )
            deque(islice(self.typed, front[0].count("\n") + 1), maxlen=0)
        for number, typed in self.typed:
            text = self._unindented(typed)
            if fence := _FENCE.match(text):
                self._fence(
                    number, text, fence[2], is_code=fold(fence[3]).partition(" ")[0] not in FENCES
                )
                continue
            text = self._without_comments(number, text) if "<!" in text else text
            if box := _BOX.match(text):
                self._box(
                    number,
                    len(typed) - len(self._unindented(typed)) + len(box[1]),
                    box[2].rstrip(": \t"),
                )
            else:
                self._text(number, text)
        for unclosed, number, _ in self.open:
            self.problems.error(
                self.place(number), f"this ::: {unclosed.kind} is never closed; add a line of :::"
            )
        return self.lines

    def _add(self, number: int, text: str) -> Line:
        self.lines.append(Line(number, text, self.gm, len(self.open)))
        return self.lines[-1]

    def _unindented(self, text: str) -> str:
        """A box inside a list or a quote stands on its own, so its lines lose that indent."""
        width = self.open[-1][2] if self.open else 0
        return text[:width].lstrip(" \t>") + text[width:]

    def _fence(self, first: int, text: str, marks: str, *, is_code: bool) -> None:
        def add(number: int, text: str) -> None:
            self._add(number, text if is_code else self._without_comments(number, text))

        add(first, text)
        self.run = 0
        closer = re.compile(rf"[ \t>]*{marks[0]}{{{len(marks)},}}\s*$")
        for number, typed in self.typed:
            add(number, self._unindented(typed))
            if closer.match(typed):
                return
            if (box := _BOX.match(typed)) and fold(box[2]).startswith("gm") and not self.gm:
                fix = f"close the {marks} of line {first} before it"
                self.problems.error(
                    self.place(number), f"inside a code block, ::: gm would print for all; {fix}"
                )
        self.problems.error(
            self.place(first), f"this {marks[:9]} is never closed; add a line of {marks[:9]}"
        )

    def _without_comments(self, number: int, text: str) -> str:
        kept, position = [], 0
        while match := _COMMENT.search(text, position):
            if not match[0].startswith("<"):
                kept.append(text[position : match.end()])
                position = match.end()
                continue
            kept.append(text[position : match.start()])
            place, position = self.place(number, match.start() + 1), match.start() + 2
            closer = re.compile("--!?>") if match[0] == "<!--" else _COMMENT_END
            while not (end := closer.search(text, position)):
                if (following := next(self.typed, None)) is None:
                    self.problems.error(place, "this comment is never closed; end it with -->")
                    return "".join(kept)
                (number, text), position = following, 0
            position = end.end()
        return "".join([*kept, text[position:]])

    def _box(self, number: int, indent: int, rest: str) -> None:
        place, self.run = self.place(number, indent + 1), 0
        if not rest:
            if not self.open:
                self.problems.error(
                    place, "this ::: closes nothing; remove it, or name a box, like ::: example"
                )
                return
            self._add(number, ":::").closes = self.open[-1][0]
            self.open.pop()
        else:
            keys = ["needs", "appendix"] if fold(rest).startswith("ruling") else ["needs"]
            rest, settings = split_braces(rest, keys, place, self.problems)
            word, title = [*rest.split(None, 1), "", ""][:2]
            kind = fold(word).rstrip(":")
            if kind not in BOXES:
                self.problems.error(place, f"there is no box {quoted(word)}; {advice(kind, BOXES)}")
            if len(self.open) == limits.NESTING:
                self.problems.error(place, f"boxes are nested past the limit of {limits.NESTING}")
                deque(self.typed, maxlen=0)
                self.open.clear()
                return
            if kind != "gm" and re.fullmatch(r"[(\[{.]*gm( only)?[)\]}]*", fold(title)):
                self.problems.error(
                    place, f"this would print for all; put the {kind} inside a ::: gm of its own"
                )
            box = Box(kind, title, {"needs": title} if kind == "needs" else settings)
            self.open.append((box, number, indent))
            self.gm = self.gm or kind == "gm"
            self._add(number, ":::").opens = box
        self.gm = self.source.gm or any(box.kind == "gm" for box, _, _ in self.open)

    def _text(self, number: int, text: str) -> None:
        if ("::" in text or ";;" in text) and (
            stray := next((m for m in _STRAY_GM.finditer(text) if m["gm"]), None)
        ):
            fix = "type ::: gm on a line of its own, with three colons"
            self.problems.error(
                self.place(number, stray.start() + 1), f"this hides nothing as it stands; {fix}"
            )
        if heading := _HEADING.match(text):
            title = (heading[2] or "").strip()
            closed = title.rstrip("#")
            self._heading(
                self._add(number, text), len(heading[1]), closed if closed[-1:] in " \t" else title
            )
        elif (
            self.run == 1
            and (rule := _UNDERLINE.match(text))
            and not _NO_TITLE.match(self.lines[-1].text)
        ):
            self._heading(self.lines[-1], 1 if "=" in rule[1] else 2, self.lines[-1].text)
        else:
            self.run = self.run + 1 if text.strip() else 0
            self._add(number, _with_safe_bars(text) if "|" in text and "[[" in text else text)

    def _heading(self, line: Line, level: int, title: str) -> None:
        place, self.run = self.place(line.number), 0
        title, settings = split_braces(title.strip(), HEADING_KEYS, place, self.problems)
        boxed = any(box.kind not in ("gm", "needs") for box, _, _ in self.open)
        line.heading = Heading(level, title, settings, place, self.gm, boxed)
        line.text = f"{'#' * level} {title} #"


def _with_safe_bars(text: str) -> str:
    safe = _REFERENCE.sub(
        lambda match: match[0].replace("|", BAR) if match["reference"] else match[0], text
    )
    return safe if "|" in safe else text
