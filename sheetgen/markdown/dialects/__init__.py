"""Puts the blocks that other programs write into our own terms, line by line.

reader.py offers each line to the rules. One that knows it returns the lines that take its place,
in CommonMark or as boxes and marks. This comes before the parser, so that a heading in HTML is in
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
from sheetgen.markdown.dialects.stream import Stream, Translation

#: Each rule, after a cue without which it is not tried. Most lines have none of these.
_RULES: tuple[tuple[str, Callable[[Stream, str], Translation | None]], ...] = (
    ("[!", callouts.quoted),
    ("!!!", callouts.indented),
    ("???", callouts.indented),
    ("===", callouts.indented),
    ("`ad-", callouts.fenced),
    ("", homebrewery.furniture),
    ("", homebrewery.block),
    ("\\", homebrewery.page_break),
    ("toc", sites.contents),
    ("\\tableof", sites.contents),
    ("\n{", sites.attribute_line),
    ("{%", sites.code),
    ("*[", sites.abbreviation),
    ("{=", exports.raw_block),
    ("$$", exports.formula),
    ("](#", exports.google_docs),
    ("][", exports.google_docs),
    ("---", exports.google_docs),
    ("<aside>", exports.notion_icon),
    ("![", exports.notion_caption),
    ("<", html_blocks.split),
    ("--", pandoc_tables.table),
    ("\n+", pandoc_tables.table),
    ("table: ", pandoc_tables.caption),
    ("{", exports.wrapped),
    ("| ", exports.verse),
    ("|", pipe_tables.table),
    ("|", pipe_tables.row),
)


def translated(stream: Stream, text: str) -> Translation | None:
    """What takes a line's place, or None if it is to be read as it stands."""
    # Some rules go by the line below.
    both = f"\n{text.lstrip()}\n{stream.next_line.lstrip()}".lower()
    for cue, rule in _RULES:
        if cue in both and (lines := rule(stream, text)) is not None:
            return lines
    return None
