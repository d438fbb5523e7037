"""A text file exactly as it was saved, with its own line ends and byte-order mark."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from sheetgen.pipeline.stamp import digest_of
from sheetgen.serve.folder import FileChange, RefusedError, content_of

_MARK = "\ufeff"
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_LINE_END = re.compile(r"\r\n?|\n")


class SavedText(NamedTuple):
    """A file's text. One that does not exist has an empty text."""

    path: Path
    text: str
    content: bytes | None

    @property
    def version(self) -> str:
        """Differs whenever the content does."""
        return digest_of(self.content or b"")

    def becoming(self, text: str) -> FileChange:
        """The change that gives the file this text."""
        return FileChange(self.path, self.content, text.encode())


def decoded(content: bytes, name: str) -> str:
    """The text of a file of this name."""
    try:
        return content.decode()
    except UnicodeDecodeError:
        fix = "Open it in a text editor, choose Save As, and pick the encoding UTF-8."
        raise RefusedError(f"{name} is not saved as UTF-8. {fix}") from None


def saved_text(path: Path) -> SavedText:
    """Reads a file that is to be changed."""
    content = content_of(path)
    return SavedText(path, decoded(content or b"", path.name), content)


def retyped(old: str, typed: str) -> str:
    """What a browser's text box holds, with the line ends and the mark that it has dropped.

    A line that was not touched keeps its bytes, and any other ends as the file's first does.
    """
    usual = next(iter(_LINE_END.findall(old)), "\n")
    saved = _LINE.findall(old.removeprefix(_MARK))
    shown = [_LINE_END.sub("\n", line) for line in saved]
    wanted = _LINE.findall(_LINE_END.sub("\n", typed.removeprefix(_MARK)))
    lines = [line.replace("\n", usual) for line in wanted]
    for was, now, length in SequenceMatcher(None, shown, wanted).get_matching_blocks():
        lines[now : now + length] = saved[was : was + length]
    mark = _MARK if old.startswith(_MARK) else ""
    return mark + "".join(lines)


class _LineEdit(NamedTuple):
    """The lines that take the place of those from `start` up to `end`."""

    start: int
    end: int
    lines: tuple[str, ...]


def merged(base: str, mine: str, theirs: str) -> str | None:
    """The base with the changes of both, or None if they differ over the same lines."""
    lines = _plain_lines(base)
    edits = sorted({*_edits(lines, mine), *_edits(lines, theirs)})
    if any(one.end > other.start or one.start == other.start for one, other in pairwise(edits)):
        return None
    for edit in reversed(edits):
        lines[edit.start : edit.end] = edit.lines
    return "\n".join(lines)


def _plain_lines(text: str) -> list[str]:
    return _LINE_END.split(text.removeprefix(_MARK))


def _edits(old: list[str], text: str) -> Iterator[_LineEdit]:
    new = _plain_lines(text)
    for kind, start, end, first, last in SequenceMatcher(None, old, new).get_opcodes():
        if kind != "equal":
            yield _LineEdit(start, end, tuple(new[first:last]))
