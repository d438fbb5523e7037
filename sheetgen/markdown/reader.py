"""Reads a file line by line: drops what is hidden, and finds boxes, headings and the GM's text.

This comes before Markdown is parsed, so that no list, quote or indent can hide a `::: gm` from it.
"""

import re

from sheetgen.load.chapters import Source
from sheetgen.load.marks import declared_public, mark_in_text
from sheetgen.markdown.attributes import Attributes, split_attributes
from sheetgen.markdown.braces import HEADING_KEYS, split_braces
from sheetgen.markdown.dialects import translated
from sheetgen.markdown.dialects.phrases import rewritten
from sheetgen.markdown.dialects.stream import NOTES, Closing, Contents, Stream, kind_of
from sheetgen.markdown.hidden import (
    CODE,
    TypedLine,
    refuse_near_miss,
    report_label,
    visible_lines,
    without_hidden,
)
from sheetgen.markdown.lines import BAR, BOXES, FENCES, Box, Heading, Line
from sheetgen.model import limits
from sheetgen.model.patterns import late_pattern
from sheetgen.model.problems import Place, Problems
from sheetgen.model.text import advice, fold, quoted

_LEAD = r"((?:[ \t>]|[-*+] |[0-9]{1,9}[.)] )*+)"
_FENCE = late_pattern(_LEAD + r"(`{3,}+(?!.*`)|~{3,})(.*)")
_BOX = late_pattern(_LEAD + r":{3,}+\s*(.*)")
_HEADING = late_pattern(r" {0,3}(#{1,6})(?:[ \t]+(.*))?$")
_UNDERLINE = late_pattern(r" {0,3}(=+|-+)[ \t]*$")
_NO_TITLE = late_pattern(r"\s*$| {4}|\t| {0,3}([>|]|[-*+] |[0-9]+[.)] |[-*_ ]{3,}$|\[[^\]]+\]:)")
_REFERENCE = late_pattern(CODE + r"|(?P<reference>\[\[[^\[\]]*\]\])")
#: As pandoc writes a box: `::: {.gm}`.
_CLASSES_FIRST = late_pattern(r"\{[^{}]*\}")
#: HTML lets these end where the next one starts.
_END_THEMSELVES = ("</p>", "</li>", "</dt>", "</dd>")
_GM_TITLE = late_pattern(r"[(\[{.]*gm( only)?[)\]}]*")
#: Settings after a row's last bar, where they would be one cell too many.
_AFTER_THE_ROW = late_pattern(r"(?<!\\)\|\s*(\{(?:ruling|needs)[^{}|]*\})\s*$")
#: The most lines that are looked at for the row above.
_GAP_IN_A_TABLE = 9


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
        self.stream = Stream(source.text, source.gm, self.typed, problems, self._check, self.open)

    def read(self) -> list[Line]:
        while self.typed:
            place, typed = self.typed.popleft()
            if isinstance(typed, Closing):
                self._close_up_to(place, typed.closer)
            elif typed:
                self._read_line(place, typed)
            else:
                self.run = 0
                self._add(place, "")
        while self.open:
            box = self.open[-1]
            if box.closer == ":::":
                message = f"this ::: {box.kind} is never closed; add a line of :::"
                self.problems.error(box.place, message)
            elif box.kind == "gm":
                message = f"this text for the GM is never closed; end it with {box.closer}"
                self.problems.error(box.place, message)
            self._close(box.place._replace(line=self.lines[-1].number))
        return self.lines

    def _read_line(self, place: Place, typed: str) -> None:
        text = self.stream.dedented(self._unindented(typed))
        indent, fence = len(typed) - len(text), _FENCE.match(text)
        text = without_hidden(TypedLine(place, text), self.typed, self.problems)
        self.stream.place = place
        self.stream.is_after_a_row = "|" in text and self._is_after_a_row()
        if (others := translated(self.stream, text)) is not None:
            for other in others:
                self._read_translated(place, other)
        elif box := _BOX.match(text):
            self._box(place._replace(column=indent + len(box[1]) + 1), box[2].rstrip(": \t"))
        elif fence:
            self._fence(place, text, marks=fence[2], language=fold(fence[3]).partition(" ")[0])
        else:
            self._text(place, text)
            self.lines[-1].was_hidden = bool(typed.strip()) and not text.strip()

    def _is_after_a_row(self) -> bool:
        """Comments and the GM's rows may stand within a table, with empty lines round them."""
        is_hidden = False
        for line in self.lines[:-_GAP_IN_A_TABLE:-1]:
            box = line.opens or line.closes
            if line.was_hidden or (box and box.kind == "gm"):
                is_hidden = True
            elif line.text.strip():
                return "|" in line.text and (is_hidden or line is self.lines[-1])
        return False

    def _read_translated(self, place: Place, line: str | Box) -> None:
        if isinstance(line, Box):
            if line.closer in _END_THEMSELVES and self.stream.closers[-1:] == [line.closer]:
                self._close(place)
            line.kind = "gm" if _GM_TITLE.fullmatch(fold(line.title)) else line.kind
            self._open(line)
        elif isinstance(line, Closing):
            self._close_up_to(place, line.closer)
        elif isinstance(line, Contents):
            self._contents(place)
        else:
            self._text(place, line)

    def _contents(self, place: Place) -> None:
        """Links to another program's table of contents lead to ours. A box round it goes."""
        first = next((line for line in reversed(self.lines[-9:]) if line.text.strip()), None)
        if first and first.opens and first.opens.kind == "note":
            first.opens.kind, first.opens.attributes = "div", {}
        self._mark_target(line := self._add(place, ""))
        if line.target:
            line.target.settings["contents"] = ""

    def _mark_target(self, line: Line) -> None:
        """Gives a line the ids that have come since the last text."""
        ids, self.stream.anchors = self.stream.anchors, []
        if line.heading:
            line.heading.aliases += ids
        elif ids:
            place = Place(str(self.source.path), line.number)
            line.target = Heading(6, ids[0], {}, place, line.gm, boxed=True, aliases=ids)

    def _add(self, place: Place, text: str) -> Line:
        self.lines.append(Line(place.line, text, self.stream.gm, len(self.open)))
        return self.lines[-1]

    def _check(self, place: Place, text: str) -> None:
        if text and not self.stream.gm:
            line, known = TypedLine(place, text), len(self.problems)
            refuse_near_miss(line, self.typed, self.problems)
            if len(self.problems) == known:
                report_label(line, self.is_declared_public, self.problems)

    def _check_title(self, place: Place, title: str) -> None:
        """Words like `GM notes` are a label only as a heading, which this is without a `#`."""
        if not self.stream.gm and not mark_in_text(title).secrecy:
            report_label(TypedLine(place, f"# {title}"), self.is_declared_public, self.problems)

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
            if (
                (box := _BOX.match(typed))
                and re.match(r"\W*gm", fold(box[2]))
                and not self.stream.gm
            ):
                fix = f"close the {marks} of line {first.line} before it"
                self.problems.error(
                    place, f"inside a code block, ::: gm would print for all; {fix}"
                )
        self.problems.error(first, f"this {marks[:9]} is never closed; add a line of {marks[:9]}")

    def _box(self, place: Place, rest: str) -> None:
        if rest:
            self._open(self._typed_box(place, rest))
        elif not self._close_up_to(place, ":::"):
            message = "this ::: closes nothing; remove it, or name a box, like ::: example"
            self.problems.error(place, message)

    def _typed_box(self, place: Place, typed: str) -> Box:
        if (first := _CLASSES_FIRST.match(typed)) and (given := split_attributes(first[0])[1]):
            classes = given.get("class", "").split()
            kind = kind_of(classes)
            kind = kind if kind == "gm" else next((c for c in classes if c in BOXES), kind)
            title = typed[first.end() :].strip() or given.get("title", "")
            return Box(kind, title, {}, place, given)
        keys = ["needs", "appendix"] if fold(typed).startswith("ruling") else ["needs"]
        rest, settings = split_braces(typed, keys, place, self.problems)
        rest, attributes = split_attributes(rest)
        word, title = [*rest.split(None, 1), "", ""][:2]
        kind = fold(word).rstrip(":")
        if kind != "gm" and attributes:
            self._check(place, typed)
        if kind in NOTES and kind != "note":
            kind, title = "note", title or kind.capitalize()
        if kind not in BOXES:
            self.problems.error(place, f"there is no box {quoted(word)}; {advice(kind, BOXES)}")
        return Box(
            kind, title, {"needs": title} if kind == "needs" else settings, place, attributes
        )

    def _open(self, box: Box) -> None:
        self.run = 0
        if len(self.open) == limits.NESTING:
            self.problems.error(box.place, f"boxes are nested past the limit of {limits.NESTING}")
            self.typed.clear()
            self.open.clear()
            return
        if box.kind != "gm" and _GM_TITLE.fullmatch(fold(box.title)):
            message = f"this would print for all; put the {box.kind} inside a ::: gm of its own"
            self.problems.error(box.place, message)
        elif box.kind != "gm":
            self._check(box.place, box.title)
            self._check_title(box.place, box.title)
        self.stream.anchors += filter(None, [box.attributes.get("id")])
        self.open.append(box)
        self._add(box.place, ":::").opens = box

    def _close_up_to(self, place: Place, closer: str) -> bool:
        """Closes the innermost box that this closes, and any HTML that is left open in it."""
        for depth, box in enumerate(reversed(self.open), 1):
            if box.closer == closer:
                for _ in range(depth):
                    self._close(place)
                return True
            if box.closer == ":::" or box.kind == "gm":
                break
        return False

    def _close(self, place: Place) -> None:
        self.run = 0
        self._add(place, ":::").closes = self.open[-1]
        self.open.pop()

    def _text(self, place: Place, text: str) -> None:
        underline = _UNDERLINE.match(text) if self.run == 1 else None
        if underline and not _NO_TITLE.match(self.lines[-1].text):
            self._check_title(place._replace(line=self.lines[-1].number), self.lines[-1].text)
            self._heading(self.lines[-1], 1 if "=" in text else 2, self.lines[-1].text)
            return
        self._check(place, text)
        text = rewritten(self.stream, text)
        if heading := _HEADING.match(text):
            title = (heading[2] or "").strip()
            closed = title.rstrip("#")
            title = closed if closed[-1:] in " \t" else title
            self._heading(self._add(place, text), len(heading[1]), title)
        else:
            self.run = self.run + 1 if text.strip() else 0
            line = self._add(place, _as_a_row(text) if "|" in text else text)
            if self.run and self.stream.anchors:
                self._mark_target(line)

    def _heading(self, line: Line, level: int, title: str) -> None:
        place, self.run = Place(str(self.source.path), line.number), 0
        title, attributes = split_attributes(title.strip())
        title, settings = split_braces(title, HEADING_KEYS, place, self.problems)
        settings |= _as_settings(attributes)
        if not title and not settings:  # As an export makes of an empty line in a heading's style.
            line.text = ""
            return
        boxed = any(box.kind not in ("gm", "needs", "div") for box in self.open)
        line.heading = Heading(level, title, settings, place, self.stream.gm, boxed)
        line.text = f"{'#' * level} {title} #"
        self.stream.anchors += line.target.aliases if line.target else []
        line.target = None
        self._mark_target(line)


def _as_settings(attributes: Attributes) -> dict[str, str]:
    classes = attributes.get("class", "").split()
    settings = {name: "" for name in ("unnumbered", "appendix") if name in classes}
    return settings | ({"id": attributes["id"]} if "id" in attributes else {})


def _as_a_row(text: str) -> str:
    """A table's row with just the bars that end its cells. Any other line stays as it is."""
    safe = _REFERENCE.sub(lambda m: m[0].replace("|", BAR) if m["reference"] else m[0], text)
    return _AFTER_THE_ROW.sub(r"\1 |", safe) if "|" in safe else text
