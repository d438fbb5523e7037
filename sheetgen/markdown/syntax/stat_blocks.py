"""Writes stat blocks, as many to a row as there is room for."""

from sheetgen.markdown.tables.drawn import Stat, StatBlock, StatBlocks
from sheetgen.markdown.writer import Writer
from sheetgen.model.widths import even_slices

#: The letters that a block needs across, and the most lines that it may have beside another.
_NARROWEST, _TALLEST = 34, 22


def write(blocks: StatBlocks, writer: Writer) -> str:
    """A long block has a row to itself."""
    most = min(len(blocks), max(1, writer.room // _NARROWEST))
    html, waiting = [], list(blocks)
    while waiting:
        row, across = waiting[:most], most
        if any(map(_is_long, row)):
            row, across = row[:1], 1
        del waiting[: len(row)]
        strips = [_strips(block.numbers, writer.room // across) for block in row]
        html.append(
            writer.context.renderer.fragment(
                "markdown/stats.html",
                blocks=row,
                across=across,
                strips=strips,
                short=not _is_long(row[0]),
            )
        )
    return "".join(html)


def _is_long(block: StatBlock) -> bool:
    return sum(1 + len(line.label + line.text) // _NARROWEST for line in block.lines) > _TALLEST


def _strips(numbers: list[Stat], room: int) -> list[list[Stat]]:
    """The numbers in even rows that fit into `room` letters."""
    if not numbers:
        return []
    letters = sum(max(*map(len, stat.label.split()), len(stat.text)) + 2 for stat in numbers)
    fitting = len(numbers) * (room - 4) // letters
    return [numbers[part] for part in even_slices(len(numbers), fitting)]
