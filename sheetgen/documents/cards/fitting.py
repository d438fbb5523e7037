"""Guesses how tall a topic will be in a column. A wrong guess costs space, never text."""

from collections.abc import Sequence
from itertools import combinations_with_replacement, pairwise

from sheetgen.markdown.syntax.figures import cell_texts
from sheetgen.markdown.tables.drawn import DrawnTable
from sheetgen.markdown.tree import Node

_LETTERS_IN_A_LINE = 40
#: A topic of no more lines is kept in one column. Keeping a longer one whole could leave an empty
#: page before it.
SHORT_TOPIC = 36
#: The lines that a column of the reference sheet surely holds.
_COLUMN = 58
#: The most topics that three columns can hold.
_MOST_TOPICS = 45
#: Heights in lines.
_TITLE, _ROW, _CHART = 4, 1.1, 7
#: What a node adds to the lines of its text. On average, a paragraph's last line is far from full.
_ADDS = {"paragraph": 0.7, "heading": 0.7, "hardbreak": 0.7, "image": 30}


def topic_lines(blocks: Sequence[Node]) -> float:
    """About how many lines these blocks take, under their title."""
    return _TITLE + sum(map(_lines, blocks))


def _lines(node: Node) -> float:
    if isinstance(table := node.meta.get("figure"), DrawnTable):
        rows = [table.head, *cell_texts(table)]
        heights = (0.7 * max(map(len, row)) * len(row) / _LETTERS_IN_A_LINE for row in rows)
        return _ROW + sum(max(_ROW, height) for height in heights)
    if node.children:
        return _ADDS.get(node.type, 0) + sum(map(_lines, node.children))
    text = node.plain.count("\n") + len(node.plain) / _LETTERS_IN_A_LINE
    return _CHART if node.type == "figure" else _ADDS.get(node.type, 0) + text


def column_starts(lines: Sequence[float]) -> set[int]:
    """The topics that start the second and third column, if all fit one page; else none.

    CSS can even out columns, but WeasyPrint lays them out again for as little as a pixel's gain.
    """
    if len(lines) > _MOST_TOPICS:
        return set()

    def heights(starts: tuple[int, ...]) -> list[float]:
        columns = pairwise([0, *starts, len(lines)])
        return sorted((sum(lines[first:end]) for first, end in columns), reverse=True)

    choices = combinations_with_replacement(range(1, len(lines) + 1), 2)
    starts = min(choices, key=heights, default=())
    return set(starts) if heights(starts)[0] <= _COLUMN else set()
