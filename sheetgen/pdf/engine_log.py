"""WeasyPrint only logs what it could not draw. This turns its log into problems with a place."""

import logging
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sheetgen.load.files import read_text
from sheetgen.model import limits
from sheetgen.model.html_document import HtmlDocument, Style
from sheetgen.model.problems import NOWHERE, Place, Problem, Problems
from sheetgen.pdf.pango import how_to_install


class _Listener(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        if (message := record.getMessage()) not in self.messages:
            self.messages.append(message)


@contextmanager
def listening() -> Iterator[list[str]]:
    """Collects WeasyPrint's warnings, each once."""
    logger, listener = logging.getLogger("weasyprint"), _Listener()
    logger.addHandler(listener)
    try:
        yield listener.messages
    finally:
        logger.removeHandler(listener)


def about_style(message: str, style: Style) -> Problem:
    """Turns a warning from parsing a stylesheet into a problem at its place."""
    position = re.search(r" at (\d+):(\d+)", message)
    place = Place(style.file, int(position[1]), int(position[2])) if position else Place(style.file)
    reason = message.replace(position[0], "") if position else message
    return Problem(place, "warning", f"this CSS has no effect in a PDF: {reason.rstrip('.')}")


def about_page(messages: list[str], page: HtmlDocument) -> list[Problem]:
    """Turns the warnings from a layout into problems, with those on missing letters grouped."""
    problems = Problems()
    missing: dict[Place, list[str]] = {}
    for message in messages:
        if glyph := re.search(r"^\.notdef .*\(U\+([0-9A-F]+)\)$", message, re.DOTALL):
            character = chr(int(glyph[1], 16))
            missing.setdefault(_line_with(character, page.sources), []).append(character)
        elif "HarfBuzz-Subset" in message:
            problems.note(
                NOWHERE,
                f"PDFs are made several times faster with one more library; {how_to_install()}",
            )
        else:
            problems.warning(
                Place(page.sources[0]), f"something may not print as meant: {message[:300]}"
            )
    for place, characters in missing.items():
        shown = ", ".join(f"{character} (U+{ord(character):04X})" for character in characters[:8])
        more = f" and {len(characters) - 8} more" if len(characters) > 8 else ""
        fix = f"install {_font_for(characters[0])}, or retype it"
        problems.warning(
            place, f"no installed font has {shown}{more}, so a box prints instead; {fix}"
        )
    return problems


def _line_with(character: str, sources: tuple[str, ...]) -> Place:
    for source in sources:
        with Problems():
            text = read_text(Path(source), limits.MARKDOWN_BYTES)
            if (index := text.find(character)) >= 0:
                return Place(source, text.count("\n", 0, index) + 1)
    return Place(sources[0])


def _font_for(character: str) -> str:
    script = unicodedata.name(character, "").partition(" ")[0]
    if script in ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC"):
        return "the font Noto Sans CJK (Debian: fonts-noto-cjk)"
    if unicodedata.category(character)[0] in "LM":
        return f"the font Noto Sans {script.title()} (Debian: fonts-noto-core)"
    return "the fonts Noto Sans Symbols and Noto Emoji (Debian: fonts-noto-core, fonts-symbola)"
