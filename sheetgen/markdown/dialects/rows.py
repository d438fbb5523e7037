"""A table from elsewhere, as the lines of one that is typed with bars."""

import re

#: Fills a cell into which the one before it reaches.
SPANNED = "\ue000"


def typed_table(rows: list[list[str]], sides: list[str], *, has_header: bool) -> list[str]:
    """`sides` says how the first columns are aligned."""
    width = max(map(len, rows), default=0)
    if not width:
        return []
    marks = {"center": ":-:", "right": "-:"}
    rule = [marks.get(side, "-") for side in _padded(sides, width)]
    head, *body = rows if has_header else [[], *rows]
    return [_row(_padded(head, width)), _row(rule), *map(_row, body)]


def cells_of(row: str) -> list[str]:
    """The cells of a typed row, with their spaces."""
    inside = re.sub(r"^\||(?<!\\)\|$", "", row.lstrip("> \t").rstrip())
    return re.split(r"(?<!\\)\|", inside)


def _padded(cells: list[str], width: int) -> list[str]:
    return cells + ["" for _ in range(len(cells), width)]


def _row(cells: list[str]) -> str:
    return "| " + " | ".join(re.sub(r"(?<!\\)\|", r"\\|", cell) for cell in cells) + " |"
