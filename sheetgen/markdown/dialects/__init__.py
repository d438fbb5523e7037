"""Puts the blocks that other programs write into our own terms, line by line.

reader.py offers each line to the rules. One that knows it returns the lines that take its place,
in CommonMark or as marks. This comes before the parser, so that a heading in HTML is in
the outline, and a callout for the GM is as safe as a `::: gm`.
"""

from collections.abc import Callable

from sheetgen.markdown.dialects import (
    callouts,
    exports,
    homebrewery,
    html_blocks,
    pandoc_tables,
    pipe_tables,
    sites,
)
from sheetgen.markdown.dialects.stream import Stream
from sheetgen.model.patterns import late_pattern

_RULES: tuple[Callable[[Stream, str], list[str] | None], ...] = (
    callouts.quoted,
    callouts.indented,
    callouts.fenced,
    homebrewery.furniture,
    homebrewery.block,
    homebrewery.page_break,
    sites.contents,
    sites.attribute_line,
    sites.code,
    sites.abbreviation,
    exports.raw_block,
    exports.formula,
    exports.google_docs,
    exports.notion_icon,
    exports.notion_caption,
    html_blocks.split,
    pandoc_tables.table,
    pandoc_tables.caption,
    exports.wrapped,
)
_RULES_FOR_BARS = (exports.verse, pipe_tables.table, pipe_tables.row)
#: Most lines have none of these, and no rule need look at them.
_CUE = late_pattern(
    r"[<{}\\\t]|\[!|!\[|(?i:toc)|::|^\*\[|^\s*(?:[:`]|!!!|\?\?\?|===|--|\+[-=:]|\$\$|Table:|#+ ---)"
)
_CUE_BELOW = late_pattern(r"\s*(?:\{|::|--+ +-)")


def translated(stream: Stream, text: str) -> list[str] | None:
    """What takes a line's place, or None if it is to be read as it stands."""
    below = stream.next_line
    rules = _RULES if _CUE.search(text) or _CUE_BELOW.match(below) or "]{" in below else ()
    for rule in rules + _RULES_FOR_BARS if "|" in text else rules:
        if (lines := rule(stream, text)) is not None:
            return lines
    return None
