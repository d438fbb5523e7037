"""The smallest edits of a YAML text that replace, add or remove a value, in its own style."""

import re
from typing import Any

from sheetgen.authoring.yaml_text import as_flow, as_outer_keys, as_yaml
from sheetgen.editing.spans import LINE_END, Span


class TextEdits:
    """Each method returns the changed text."""

    def __init__(self, text: str) -> None:
        self.text = text
        line_end = LINE_END.search(text)
        self.line_end = line_end[0] if line_end else "\n"
        #: Whether an edit has written over a part that had a comment inside it.
        self.loses_a_comment = False

    def replace(self, parent: Span, index: int, data: Any) -> str:
        """Returns the text with another value at this index of the parent."""
        old = parent.values[index]
        self.loses_a_comment = bool(self._comments_between(self._inside(old), old.end, old))
        if parent.flow or parent.in_flow or (old.flow and not isinstance(data, str)):
            space = " " if old.start == old.end and parent.keys else ""
            return self._put(old.start, old.end, space + as_flow(data))
        indent = self._indent(parent, index)
        if parent.keys:
            start = self.text.index(":", parent.keys[index].end) + 1
            pair = {"x": None if data == "" else data}
            first, *rest = as_yaml(pair, indent).removeprefix(f"{indent}x:").split("\n")
        else:
            start = self._start(parent, index) + 1
            first, *rest = as_yaml([data], indent).removeprefix(f"{indent}-").split("\n")
        between = self.text[start : old.start]
        if between.isspace() and first and not LINE_END.search(between):
            first = between + first.lstrip()
        # A comment stays on the key's line, where it cannot become part of a block of text.
        end = max(start, old.end)
        comment = self.text[end : self._end_of_line(end)]
        if opening := re.search(r"\s+#.*", LINE_END.split(self.text[start : self._inside(old)])[0]):
            comment = opening[0] + comment
        return self._put(start, self._end_of_line(end), "\n".join([first + comment, *rest]))

    def append(self, parent: Span, step: str | int, data: Any) -> str:
        """Returns the text with one more item, or one more key, at the end of the parent."""
        addition = [data] if isinstance(step, int) else {step: data}
        if parent.flow or parent.in_flow:
            written = as_flow(addition)[1:-1]
            if not parent.values:
                return self._put(parent.start + 1, parent.start + 1, written)
            end = parent.values[-1].end
            if parent.flow:
                return self._put(end, end, f", {written}")
            return self._put(parent.start, end, f"{{{self.text[parent.start : end]}, {written}}}")
        end = self._end_of_line(parent.values[-1].end)
        return self._put(end, end, "\n" + as_outer_keys(addition, self._indent(parent, -1)))

    def remove(self, parent: Span, index: int) -> str:
        """Returns the text without the item or the key at this index."""
        start, end = self._start(parent, index), parent.values[index].end
        is_last = index == len(parent.values) - 1
        if parent.flow or parent.in_flow:
            if not is_last:
                end = self._start(parent, index + 1)
            elif index:
                start = parent.values[index - 1].end
            elif trailing_comma := re.match(r"\s*,", self.text[end:]):
                end += trailing_comma.end()
            self.loses_a_comment = bool(self._comments_between(start, end, parent))
            # `[Rope: long]` holds a mapping with no brackets of its own.
            return self._put(start, end, "" if parent.flow else "{}")
        line_start, line_end = self._start_of_line(start), self._end_of_line(end)
        before = self.text[line_start:start]
        comments = self._comments_between(start, line_end, parent)
        if before.strip():
            # It shares its line with the dash of the item that it is in.
            if comments and not is_last:
                return self._put(start, line_end, f"\n{self._indent(parent, index)}".join(comments))
            self.loses_a_comment = bool(self._comments_between(start, end, parent))
            return self._put(start, end if is_last else self._start(parent, index + 1), "")
        if comments:
            return self._put(start, line_end, f"\n{before}".join(comments))
        if following := LINE_END.match(self.text, line_end):
            return self._put(line_start, following.end(), "")
        return self.text[:line_start].removesuffix(self.line_end)

    def rename(self, parent: Span, index: int, name: str) -> str:
        """Returns the text with another name for the key at this index."""
        key = parent.keys[index]
        written = as_flow(name) if key.in_flow else as_yaml(name)
        return self._put(key.start, key.end, written)

    def _put(self, start: int, end: int, written: str) -> str:
        return self.text[:start] + written.replace("\n", self.line_end) + self.text[end:]

    def _start(self, parent: Span, index: int) -> int:
        """Where a key begins, or an item with its dash."""
        if parent.keys:
            return parent.keys[index].start
        start = parent.values[index].start
        if parent.flow:
            return start
        after = parent.values[index - 1].end if index % len(parent.values) else parent.start
        dashes = (mark for mark in _DASH.finditer(self.text, after, start) if mark[0] == "-")
        return next(dashes).start()

    def _inside(self, span: Span) -> int:
        """Where its first line of content begins."""
        if span.values and not span.flow:
            return self._start(span, 0)
        return self._end_of_line(span.start) if span.style in ("|", ">") else span.start

    def _indent(self, parent: Span, index: int) -> str:
        start = self._start(parent, index)
        return " " * (start - self._start_of_line(start))

    def _start_of_line(self, offset: int) -> int:
        first = 1 if self.text.startswith("\ufeff") else 0
        return max((end.end() for end in LINE_END.finditer(self.text, 0, offset)), default=first)

    def _end_of_line(self, offset: int) -> int:
        end = LINE_END.search(self.text, offset)
        return end.start() if end else len(self.text)

    def _comments_between(self, start: int, end: int, around: Span) -> list[str]:
        """A # inside a text is no comment."""
        letters = list(self.text[start:end])
        for span in around.texts():
            first = self._inside(span) if span.style in ("|", ">") else span.start
            for offset in range(max(start, first), min(end, span.end)):
                letters[offset - start] = " "
        lines = LINE_END.split("".join(letters))
        return [line[line.index("#") :] for line in lines if "#" in line]


#: A comment is matched too, so that a dash in it is passed over.
_DASH = re.compile(r"#[^\r\n]*|-")
