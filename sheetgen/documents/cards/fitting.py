"""Guesses how tall Markdown will be on a card or in a column. A wrong guess costs space, never text."""

import re
from collections.abc import Sequence
from itertools import combinations_with_replacement

from markupsafe import Markup

_LETTERS_IN_A_LINE = 40
#: A topic of no more lines is kept in one column. Keeping a longer one whole could leave an empty page before it.
SHORT_TOPIC = 36
#: The lines that a column of the reference sheet surely holds, and the most topics that three of them can.
_COLUMN = 58
_MOST_TOPICS = 45
_TITLE = 4
_PICTURE = 30
_TABLE = re.compile(r"<table\b.*?</table>", re.DOTALL)
_CELL = re.compile(r"<t[dh]\b[^<>]*>(.*?)</t[dh]>", re.DOTALL)


def _row_lines(table: str) -> list[float]:
    rows = [
        [len(Markup(cell).striptags()) for cell in _CELL.findall(row)]
        for row in table.split("</tr>")
    ]
    return [max(row, default=0) * len(row) / _LETTERS_IN_A_LINE for row in rows]


def topic_lines(html: str) -> float:
    html = str(html)
    tables = sum(
        max(1.1, lines * 0.7) for table in _TABLE.findall(html) for lines in _row_lines(table)
    )
    prose = _TABLE.sub("", html)
    breaks = len(re.findall(r"<(?:p|li|br|h\d)\b", prose)) * 0.7
    code = sum(block.count("\n") for block in re.findall(r"<pre.*?</pre>", prose, re.DOTALL))
    pictures = html.count("<img") * _PICTURE
    return (
        _TITLE
        + len(Markup(prose).striptags()) / _LETTERS_IN_A_LINE
        + breaks
        + code
        + tables
        + pictures
    )


def column_starts(lines: Sequence[float]) -> set[int]:
    """The topics that start the second and third column, if all fit one page; else the columns just fill up.

    CSS can even out columns, but WeasyPrint does it by laying them out again for as little as a pixel's gain.
    """
    if len(lines) > _MOST_TOPICS:
        return set()

    def heights(starts: tuple[int, ...]) -> list[float]:
        return sorted(
            (sum(lines[a:b]) for a, b in zip((0, *starts), (*starts, None), strict=True)),
            reverse=True,
        )

    starts = min(
        combinations_with_replacement(range(1, len(lines) + 1), 2), key=heights, default=()
    )
    return set(starts) if heights(starts)[0] <= _COLUMN else set()
