"""The tables that pandoc writes, whose columns are lined up under dashes or drawn as a grid."""

import re
from itertools import groupby, islice, pairwise

from sheetgen.markdown.dialects.rows import typed_table
from sheetgen.markdown.dialects.stream import Stream
from sheetgen.model.patterns import late_pattern

_COLUMNS = late_pattern(r" {0,3}-{2,}( +-{2,})+ *")
_BORDER = late_pattern(r" {0,3}-{10,} *")
_GRID = late_pattern(r"\+([-=:]{2,}\+)+ *")
_CAPTION = late_pattern(r" {0,3}(?:Table)?: (.+)")
#: The most lines of a header, and of a whole table that has empty lines in it.
_HEADER_LINES, _TABLE_LINES = 4, 2000


def table(stream: Stream, text: str) -> list[str] | None:
    """A simple, multiline or grid table, with the caption under it."""
    if _GRID.fullmatch(text) and stream.next_line.startswith("|"):
        lines = _grid(stream, text)
    elif _BORDER.fullmatch(text) and (count := _header_length(stream)):
        head = [stream.take() for _ in range(count)]
        lines = _lined_up(head, stream.take(), _body(stream, has_border=True))
    elif _COLUMNS.fullmatch(stream.next_line) and re.search(r"\S  +\S|^ +\S", text):
        lines = _lined_up([text], stream.take(), _body(stream, has_border=False))
    elif _COLUMNS.fullmatch(text) and re.search(r"\S  +\S", stream.next_line):
        lines = _lined_up([], text, _body(stream, has_border=False))
    else:
        return None
    gap, below = [*(line.text for line in islice(stream.following, 2)), "", ""][:2]
    if not gap.strip() and _CAPTION.fullmatch(below):
        stream.take()
        lines.insert(0, _CAPTION.sub(r"###### \1", stream.take()))
    return ["", *lines, ""]


def caption(stream: Stream, text: str) -> list[str] | None:
    """`Table: Costs`, above a table with bars."""
    gap, below = [*(line.text for line in islice(stream.following, 2)), "", ""][:2]
    if text.startswith("Table: ") and not gap.strip() and below.startswith("|"):
        return [_CAPTION.sub(r"###### \1", text)]
    return None


def _header_length(stream: Stream) -> int:
    for count, line in enumerate(islice(stream.following, _HEADER_LINES + 1)):
        if _COLUMNS.fullmatch(line.text) or not line.text.strip():
            return count if line.text.strip() else 0
    return 0


def _body(stream: Stream, *, has_border: bool) -> list[list[str]]:
    """The lines of each row, up to the border below them, or else to an empty line."""
    ahead = enumerate(islice(stream.following, _TABLE_LINES if has_border else 0))
    length = next((count for count, line in ahead if _BORDER.fullmatch(line.text)), None)
    lines: list[str] = []
    while stream.has_typed_line and not stream.next_line.lstrip().startswith((":::", "</")):
        is_over = not stream.next_line.strip() if length is None else len(lines) > length
        if is_over:
            break
        lines.append(stream.take())
        stream.check(stream.place, lines[-1])
    lines = [line for line in lines if line.strip("- ") or not line.strip()]
    if all(map(str.strip, lines)):
        return [[line] for line in lines]
    return [list(row) for filled, row in groupby(lines, lambda line: bool(line.strip())) if filled]


def _lined_up(head: list[str], dashes: str, body: list[list[str]]) -> list[str]:
    starts = [run.start() for run in re.finditer("-+", dashes)]
    columns = [slice(start, end) for start, end in pairwise([0, *starts[1:], None])]
    rows = [[_cell(lines, column) for column in columns] for lines in filter(None, [head, *body])]
    return typed_table(rows, [], has_header=bool(head))


def _cell(lines: list[str], column: slice) -> str:
    """The paragraphs and the items in it each start a line."""
    text = "\n".join(line[column].strip() for line in lines).strip()
    text = re.sub(r"(?m)^[-*] +(?=\S)", "\n• ", text).strip()
    return re.sub(r"\\\n+|\n\n+", "<br>", text).replace("\n", " ")


def _grid(stream: Stream, top: str) -> list[str]:
    lines = []
    while stream.next_line.startswith(("|", "+-", "+=", "+:")):
        lines.append(stream.take())
    corners = [corner.start() for corner in re.finditer(r"\+", top)]
    columns = [slice(left + 1, right) for left, right in pairwise(corners)]
    groups = [list(row) for is_row, row in groupby(lines, lambda line: line[0] == "|") if is_row]
    rows = [[_cell(group, column) for column in columns] for group in groups]
    return typed_table(rows, [], has_header=any(line[0] == "+" and "=" in line for line in lines))
