"""Finds the lines that `![[Note]]`, `![[Note#Heading]]` or `![[Note#^block]]` stands for."""

import re
from dataclasses import replace
from itertools import takewhile

from sheetgen.markdown.lines import Heading, Line, Passage
from sheetgen.model.patterns import late_pattern
from sheetgen.model.problems import Problems
from sheetgen.model.text import fold

_DEFINITION = late_pattern(r" {0,3}(\[[^\[\]]+\]):")
_ITEM = late_pattern(r"\s*([-*+]|[0-9]+[.)]) ")


def embedded(passage: Passage, start: Heading, *, whole: bool) -> Passage:
    """The file, or its part from `start` on. Its headings are no part of the outline."""
    lines = part = passage.lines
    if whole and lines[1:] and lines[1].heading and lines[1].number == lines[0].number:
        part = lines[1:]  # Without the title of its folder, which titles.py put before its own.
    elif not whole:
        index = next(at for at, line in enumerate(lines) if start in (line.heading, line.target))
        part = _section(lines[index:]) if lines[index].heading else _block(lines, index)
        part += _definitions(lines, part)
    copies = [replace(line, heading=None, target=None) for line in part]
    return Passage(passage.source, copies, Problems())


def _section(lines: list[Line]) -> list[Line]:
    return [lines[0], *takewhile(lambda line: not line.ends_section(lines[0]), lines[1:])]


def _block(lines: list[Line], index: int) -> list[Line]:
    """The item of a list, or the paragraph, table or quote, that has this line."""
    if _ITEM.match(lines[index].text):
        return [replace(lines[index], text=lines[index].text.lstrip())]
    before = list(takewhile(_is_text, reversed(lines[:index])))
    return [*reversed(before), *takewhile(_is_text, lines[index:])]


def _is_text(line: Line) -> bool:
    return bool(line.text.strip()) and not (line.heading or line.opens or line.closes)


def _definitions(lines: list[Line], part: list[Line]) -> list[Line]:
    """The footnotes and addresses that the part uses, from the rest of its file."""
    text, inside = fold(" ".join(line.text for line in part)), set(map(id, part))
    found: list[Line] = []
    is_used = False
    for line in lines:
        if label := _DEFINITION.match(line.text):
            is_used = fold(label[1]) in text and id(line) not in inside
            found += [line.blank()] if is_used else []
        elif re.match(r" {0,3}\S", line.text):
            is_used = False
        found += [line] if is_used else []
    return found
