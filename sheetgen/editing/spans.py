"""Where each node of a YAML text stands, in the text as it was saved."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from typing import Any, Literal

import yaml

from sheetgen.load.files import plain_text
from sheetgen.load.yaml_tree import SEPARATOR, Loader
from sheetgen.model.text import fold

#: The parser is shown these in place of what people save. Each keeps the length, and so the places.
_STAND_INS = str.maketrans("\u00a0\u2007\u202f\r\x85\u2028\u2029", "   \n\n\n\n")
LINE_END = re.compile("\r\n|[\n\r\x85\u2028\u2029]")


@dataclass
class Span:
    kind: Literal["text", "mapping", "list", "alias"]
    start: int
    end: int
    #: Whether it is in brackets, and whether it stands inside some.
    flow: bool = False
    in_flow: bool = False
    #: For a text: what it says, and the sign that it is quoted with or begins with, if any.
    value: str = ""
    style: str = ""
    #: A mapping has as many keys as values, and a list has none.
    keys: list["Span"] = field(default_factory=list)
    values: list["Span"] = field(default_factory=list)

    def index_of(self, step: str | int) -> int | None:
        """The position of a key or an item among its values."""
        if isinstance(step, int):
            return step if self.kind == "list" and 0 <= step < len(self.values) else None
        found = (n for n, key in enumerate(self.keys) if fold(plain_text(key.value)) == fold(step))
        return next(found, None)

    def texts(self) -> Iterator["Span"]:
        """Every text in it, keys too."""
        if self.kind == "text":
            yield self
        for part in (*self.keys, *self.values):
            yield from part.texts()


@lru_cache(maxsize=4)
def document_spans(text: str) -> list[Span]:
    """The root of each document that holds something. Raises YAMLError if one is broken."""
    shown = text.replace("\r\n", " \n").translate(_STAND_INS)
    lines = shown.removeprefix("\ufeff").split("\n")
    starts = [len(shown) - len(shown.removeprefix("\ufeff"))]
    for line in lines:
        starts.append(starts[-1] + len(line) + 1)
    lines = ["" if line.startswith("%YAML") else line for line in lines]
    separators = [n for n, line in enumerate(lines) if n and SEPARATOR.match(line)]
    roots = []
    for first, after in pairwise([0, *separators, len(lines)]):
        reader = _SpanReader("\n".join(lines[first:after]), starts[first:], shown)
        roots += [root for root in reader.roots() if root.value or root.values]
    return roots


class _SpanReader:
    def __init__(self, document: str, line_starts: list[int], shown: str) -> None:
        self.events: Iterator[Any] = iter(Loader(document).get_event, None)
        self.line_starts, self.shown = line_starts, shown

    def roots(self) -> Iterator[Span]:
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                yield self._span(event, False)

    def _offset(self, mark: Any) -> int:
        offset: int = self.line_starts[mark.line] + mark.column
        return min(offset, len(self.shown))

    def _span(self, event: Any, in_flow: bool) -> Span:
        start, end = self._offset(event.start_mark), self._offset(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            return Span("alias", start, end, in_flow=in_flow)
        if isinstance(event, yaml.ScalarEvent):
            # A block of text runs on over the blank lines after it.
            end = start + len(self.shown[start:end].rstrip())
            return Span("text", start, end, False, in_flow, event.value, event.style or "")
        is_mapping, flow = isinstance(event, yaml.MappingStartEvent), bool(event.flow_style)
        span = Span("mapping" if is_mapping else "list", start, end, flow, in_flow)
        parts: list[Span] = []
        for inner in self.events:
            if isinstance(inner, yaml.CollectionEndEvent):
                # `[Rope: long]` holds a mapping with no brackets of its own.
                span.flow = flow and self._offset(inner.start_mark) != self._offset(inner.end_mark)
                span.end = self._offset(inner.end_mark) if span.flow else parts[-1].end
                break
            parts.append(self._span(inner, flow))
        span.keys, span.values = (parts[::2], parts[1::2]) if is_mapping else ([], parts)
        return span
