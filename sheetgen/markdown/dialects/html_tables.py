"""Tables in HTML."""

from dataclasses import dataclass

from sheetgen.markdown.attributes import understood
from sheetgen.markdown.dialects.rows import SPANNED, typed_table
from sheetgen.markdown.tags import Tag, tags_in

_PARTS = ("table", "caption", "colgroup", "col", "thead", "tbody", "tfoot", "tr", "th", "td")
#: A cell reaches over at most this many columns or rows.
_MOST_SPANNED = 40


@dataclass
class _Cell:
    tag: Tag
    is_header: bool
    text: str = ""

    def span(self, key: str) -> int:
        typed = self.tag.attributes.get(key, "")[:4]
        return max(1, min(int(typed), _MOST_SPANNED)) if typed.isdecimal() else 1


def table_lines(inside: str, file: str) -> list[str]:
    """The lines for what stands between `<table>` and `</table>` in the text `file`."""
    caption, rows = _read_cells(inside, file)
    # A first row of one cell across the others is a title too.
    if len(rows) > 1 and len(rows[0]) == 1 and rows[0][0].span("colspan") > 1:
        caption += f" {rows.pop(0)[0].text}"
    first = rows[0] if rows else []
    sides = [understood(cell.tag.attributes).get("align", "") for cell in first]
    has_header = all(cell.is_header or not cell.text.strip() for cell in first)
    title = [f"###### {caption.strip()}"] if caption.strip() else []
    return title + typed_table(_spread(rows), sides, has_header=has_header)


def _read_cells(inside: str, file: str) -> tuple[str, list[list[_Cell]]]:
    """The text outside the cells, and the rows. A table in a cell is just that cell's lines."""
    outside = current = _Cell(Tag("caption", False, "", 0, 0), False)
    rows: list[list[_Cell]] = [[]]
    position, depth, in_head = 0, 0, False
    for tag in (tag for tag in tags_in(inside, file) if tag.name in _PARTS):
        current.text += inside[position : tag.start]
        position = tag.end
        if tag.name == "table":
            depth += -1 if tag.closes else 1
        if depth or tag.name == "table":
            current.text += "<br>" if tag.name == "tr" and tag.closes else " "
        elif tag.name in ("th", "td") and not tag.closes:
            rows[-1].append(current := _Cell(tag, in_head or tag.name == "th"))
        else:
            current = outside
            in_head = not tag.closes if tag.name == "thead" else in_head
            rows += [[]] if tag.name == "tr" else []
    current.text += inside[position:]
    return outside.text, list(filter(None, rows))


def _spread(rows: list[list[_Cell]]) -> list[list[str]]:
    """Each cell in its column. One that reaches down over several rows is repeated in each."""
    grid: list[dict[int, str]] = [{} for _ in rows]
    for number, row in enumerate(rows):
        column = 0
        for cell in row:
            while column in grid[number]:
                column += 1
            texts = [cell.text.strip(), *[SPANNED] * (cell.span("colspan") - 1)]
            for covered in grid[number : number + cell.span("rowspan")]:
                covered.update(enumerate(texts, column))
    return [[row.get(column, "") for column in range(max(row) + 1)] for row in grid]
