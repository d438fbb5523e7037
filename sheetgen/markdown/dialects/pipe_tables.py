"""Tables with bars that CommonMark would not read as other programs do."""

import re
from itertools import islice, takewhile, zip_longest

from sheetgen.markdown.dialects.rows import SPANNED, cells_of, typed_table
from sheetgen.markdown.dialects.stream import Stream
from sheetgen.markdown.hidden import TypedLine
from sheetgen.model.patterns import late_pattern

#: The line under the header. Homebrewery may give widths in it.
_RULE = late_pattern(r"(?=.*\|)[ |]*+:?-(?:[-:| ]|[0-9]{1,3}%)*")
#: Jekyll's lines between the groups of rows.
_PARTING = late_pattern(r"\|[-=]{3,}[-=+| ]*")
#: The most lines of a header, and of a row whose cells have line breaks.
_HEADER_LINES, _ROW_LINES = 3, 12


def table(stream: Stream, text: str) -> list[str] | None:
    """Reads the whole of a table that starts on this line, and mends it."""
    if "|" not in text or stream.is_after_a_row or re.match(r"\s{4}|\t|\s*[>#]", text):
        return None
    if _PARTING.fullmatch(text) and stream.next_line.startswith("|"):
        return []
    ahead = [line.text for line in islice(stream.following, _HEADER_LINES)]
    lines = list(takewhile(lambda line: "|" in line, ahead))
    height = next((count for count, line in enumerate(lines, 1) if _RULE.fullmatch(line)), 0)
    if height == 1 and not stream.is_homebrewery:
        return _one_header_line(stream, text)
    if height and stream.is_homebrewery and (height == 1 or text.lstrip().startswith("|")):
        return _homebrewery(stream, [text, *(stream.take() for _ in range(height - 1))])
    rows = [line for line in lines if not _PARTING.fullmatch(line)]
    if not height and rows and all(map(_is_whole_row, [text, *rows])):
        return [*typed_table([[""] * len(cells_of(text))], [], has_header=True), text]
    return None


def _is_whole_row(line: str) -> bool:
    return line.startswith("|") and line.rstrip().endswith("|") and line.count("|") > 2


def _one_header_line(stream: Stream, text: str) -> list[str] | None:
    """Obsidian lets a header leave out its empty cells."""
    missing = len(cells_of(stream.next_line)) - len(cells_of(text))
    return [f"|{'|'.join(cells_of(text))}|{' |' * missing}"] if missing > 0 else None


def row(stream: Stream, text: str) -> list[str] | None:
    """Notion writes a line break in a cell as it is, and Jekyll has lines between rows."""
    if not stream.is_after_a_row or not text.lstrip().startswith("|"):
        return None
    if _RULE.fullmatch(text):
        return None
    if _PARTING.fullmatch(text):
        return []
    if text.rstrip().endswith(("|", "}")):
        return None
    for count, line in enumerate(islice(stream.following, _ROW_LINES), 1):
        if line.text.lstrip().startswith(("|", ":::")) or not line.text.strip():
            break
        if line.text.rstrip().endswith("|"):
            return ["<br>".join([text, *(stream.take().strip() for _ in range(count))])]
    return None


def _homebrewery(stream: Stream, head: list[str]) -> list[str]:
    """`||` widens a cell, and `^|` joins one to the cell above. Its header may have two lines."""
    rule = re.sub(r"[0-9]+%", "", stream.take())
    names = [""] * len(cells_of(rule))
    titles = []
    for line in head:
        cells = _brewed_cells(line)
        for index, (cell, after) in enumerate(zip_longest(cells[: len(names)], cells[1:])):
            if cell and after == SPANNED and cell != SPANNED and len(head) > 1:
                titles.append(cell.strip("-— "))
            elif cell and cell != SPANNED:
                names[index] = f"{names[index]} {cell}".strip()
    for index, (place, line) in enumerate(list(takewhile(_has_a_bar, stream.following))):
        if "||" in line or "^" in line:
            stream.following[index] = TypedLine(place, f"|{'|'.join(_brewed_cells(line))}|")
    over = [f"**{' · '.join(titles)}**", ""] if titles else []
    return ["", *over, f"| {' | '.join(names)} |", rule]


def _has_a_bar(line: TypedLine) -> bool:
    return "|" in line.text


def _brewed_cells(line: str) -> list[str]:
    return [cell.strip().removesuffix("^").strip() if cell else SPANNED for cell in cells_of(line)]
