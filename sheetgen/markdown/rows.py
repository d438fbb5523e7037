"""Keeps a typed table whole where a comment or a `::: gm` stands among its rows.

Also keeps its columns for the GM from the players.
"""

from itertools import takewhile

from sheetgen.load.marks import HOW_TO_PUBLISH, declared_public, is_secret_column
from sheetgen.markdown.dialects.rows import cells_of
from sheetgen.markdown.lines import Line, Passage
from sheetgen.model.patterns import late_pattern
from sheetgen.model.problems import Place
from sheetgen.model.text import quoted

_UNDER_THE_HEADER = late_pattern(r"(?=.*\|)(?=.*-)[-|:> \t]+")


def join_rows(lines: list[Line]) -> list[Line]:
    """A `::: gm` of rows alone joins its table. Any other that stands in one moves below it."""
    joined: list[Line] = []
    index = 0
    while index < len(lines):
        joined.append(lines[index])
        index += 1
        if _UNDER_THE_HEADER.fullmatch(joined[-1].text):
            index = _add_body(lines, index, joined)
    return joined


def _add_body(lines: list[Line], index: int, joined: list[Line]) -> int:
    """Adds the rows from `index` on. Returns the index after the last of them."""
    end, below = index, list[Line]()
    # What has come since the last row, and whether any of it is hidden.
    gap, hides = list[Line](), False
    while index < len(lines):
        line, after = lines[index], index + 1
        rows = []
        if line.opens and line.opens.kind == "gm":
            closers = (at for at in range(index, len(lines)) if lines[at].closes is line.opens)
            after = next(closers, len(lines)) + 1
            rows, hides = _only_rows(lines[index + 1 : after - 1]), True
            for row in rows:
                row.is_gm_row = True
            gap += [] if rows else lines[index:after]
        elif not line.text.strip():
            gap.append(line)
            hides = hides or line.was_hidden
        elif (hides or not gap) and _is_row(line) and not _is_header(lines, index):
            rows, hides = [line], False
        else:
            break
        index = after
        if rows:
            joined += rows
            below += gap if any(each.opens for each in gap) else []
            gap, end = [], after
    joined += below
    return end


def _only_rows(lines: list[Line]) -> list[Line]:
    """These lines without the empty ones, if they are all rows of a table that began earlier."""
    filled = [line for line in lines if line.text.strip()]
    has_header = any(_UNDER_THE_HEADER.fullmatch(line.text) for line in filled)
    return filled if all(map(_is_row, filled)) and not has_header else []


def _is_row(line: Line) -> bool:
    return "|" in line.text and not line.heading


def _is_header(lines: list[Line], index: int) -> bool:
    return any(_UNDER_THE_HEADER.fullmatch(line.text) for line in lines[index + 1 : index + 2])


def withhold_columns(passage: Passage) -> None:
    """Gives the rows of each table with a heading like Secret a `public_text` without it."""
    source, lines, problems = passage
    end = 0
    for index, head in enumerate(lines):
        if index < end or head.gm or "|" not in head.text or not _is_header(lines, index):
            continue
        names = [name.strip(" *_") for name in cells_of(head.text)]
        if not any(map(is_secret_column, names)) or declared_public(source.text):
            continue
        body = (lines[at] for at in range(index + 1, len(lines)))
        rows = [head, *takewhile(lambda line: line.text.strip("> ") and _is_row(line), body)]
        cells, end = [cells_of(row.text) for row in rows], index + len(rows)
        secret = [at for at, name in enumerate(names) if _is_secret(name, cells[2:], at)]
        if not secret:
            continue
        for row, own in zip(rows, cells, strict=True):
            kept = [cell for at, cell in enumerate(own) if at not in secret]
            row.public_text = f"{_lead(row)}|{'|'.join(kept)}|" if kept else " "
        cause = f"players do not see the column {quoted(names[secret[0]])}, as it may be the GM's"
        fix = f"if it is for all, rename it, or {HOW_TO_PUBLISH}"
        problems.note(Place(str(source.path), head.number), f"{cause}; {fix}")


def _is_secret(name: str, body: list[list[str]], column: int) -> bool:
    text = "".join(cell for row in body for cell in row[column : column + 1])
    return is_secret_column(name, has_words=any(map(str.isalpha, text)))


def _lead(row: Line) -> str:
    """The marks of the quote or the list that holds it."""
    return row.text.removesuffix(row.text.lstrip("> \t"))
