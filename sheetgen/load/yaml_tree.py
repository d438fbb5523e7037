"""YAML text in, a tree of nodes with positions out. Every scalar stays the text that was typed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Any

import yaml

from sheetgen.load import yaml_advice
from sheetgen.load.files import read_text
from sheetgen.model import limits
from sheetgen.model.nodes import Items, Node, Pairs, given_twice
from sheetgen.model.problems import Place, Problems, input_error
from sheetgen.model.text import Text, fold, quoted

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_SEPARATOR = re.compile(r"---(\s|$)")


@dataclass
class YamlDocument:
    """`root` is None when the syntax is broken. With other errors it is there, so they show all at once."""

    place: Place
    root: "Node | None" = None
    problems: Problems = field(default_factory=Problems)


def read_yaml(path: Path) -> list[YamlDocument]:
    return parse_yaml(read_text(path, limits.YAML_BYTES), str(path))


def parse_yaml(text: str, file: str) -> list[YamlDocument]:
    """Documents are parsed apart, so that a slip in one character does not stop the others."""
    if control := yaml_advice.CONTROL.search(text):
        place = Place(file, text.count("\n", 0, control.start()) + 1)
        cause = f"this line holds an invisible control character (U+{ord(control[0]):04X})"
        raise input_error(
            place, f"{cause}; retype the line, and save the file as plain text in UTF-8"
        )
    if text.startswith("{\\rtf"):
        raise input_error(
            Place(file),
            "this file is rich text; save it as plain text (in TextEdit: Make Plain Text)",
        )
    lines = text.split("\n")
    for number, line in enumerate(lines):
        if line.startswith(("```", "~~~")):
            raise input_error(
                Place(file, number + 1), "this line is a pasted code fence; delete it, and its twin"
            )
    starts = [0, *(n for n, line in enumerate(lines) if n and _SEPARATOR.match(line)), len(lines)]
    composer = _Composer(file)
    documents = []
    for start, end in pairwise(starts):
        chunk = ["" if line.startswith("%YAML") else line for line in lines[start:end]]
        documents.append(composer.document(chunk, start))
    composer.report_unused_anchors()
    return [document for document in documents if document.root or document.problems]


class _Composer:
    def __init__(self, file: str) -> None:
        self.file = file
        self.anchors: dict[str, tuple[Node, int, int, int]] = {}
        self.unused: dict[str, list[tuple[Problems, Place, str]]] = {}
        self.items = self.characters = self.deepest = 0

    def document(self, lines: list[str], offset: int) -> YamlDocument:
        document = YamlDocument(Place(self.file, offset + 1))
        self.lines, self.offset, self.problems = [*lines, "", ""], offset, document.problems
        self.events: Iterator[Any] = iter(_Loader("\n".join(lines)).get_event, None)
        try:
            for event in self.events:
                if isinstance(event, yaml.NodeEvent):
                    document.root = self._node(event, 1, False)
        except yaml.MarkedYAMLError as error:
            line, column, message = yaml_advice.unreadable(error, lines)
            # What the parser made of the text before it gave up would only mislead.
            document.problems.clear()
            document.problems.error(Place(self.file, offset + line + 1, column + 1), message)
            document.root = None
        except UnicodeError:
            document.problems.error(
                document.place, "a % after ! is read as a code in YAML; use quotes"
            )
        return document

    def report_unused_anchors(self) -> None:
        for anchor, definitions in self.unused.items():
            for problems, place, line in definitions:
                problems.error(place, yaml_advice.lost_mark(f"&{anchor}", line))

    def _node(self, event: Any, depth: int, in_flow: bool) -> Node:
        mark = event.start_mark
        place = Place(self.file, self.offset + mark.line + 1, mark.column + 1)
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self._alias(event.anchor, place, self.lines[mark.line], depth)
        items, characters, deepest = self.items, self.characters, self.deepest
        self.deepest = depth
        if event.tag is not None:
            word = re.findall(r"!\S*", self.lines[mark.line][mark.column :]) or ["!"]
            self.problems.error(place, yaml_advice.lost_mark(word[0], self.lines[mark.line]))
        node: Node
        if kind is yaml.ScalarEvent:
            self._count(place, 1, len(event.value), depth)
            node = self._scalar(event, place, in_flow)
        else:
            self._count(place, 1, 0, depth)
            flow = bool(event.flow_style)
            node = (
                self._pairs(depth, flow)
                if kind is yaml.MappingStartEvent
                else self._items(depth, flow)
            )
            node.place, node.flow = place, flow
        if event.anchor is not None:
            size = (self.items - items, self.characters - characters, self.deepest - depth)
            self.anchors[event.anchor] = (node, *size)
            if kind is yaml.ScalarEvent:
                self.unused.setdefault(event.anchor, []).append(
                    (self.problems, place, self.lines[mark.line])
                )
        self.deepest = max(self.deepest, deepest)
        return node

    def _count(self, place: Place, items: int, characters: int, depth: int) -> None:
        self.items += items
        self.characters += characters
        if depth > limits.NESTING:
            raise input_error(place, f"this is nested past the limit of {limits.NESTING} levels")
        if self.items > limits.YAML_ITEMS or self.characters > limits.YAML_CHARACTERS:
            limit = f"{limits.YAML_ITEMS:,} items or {limits.YAML_CHARACTERS:,} characters"
            raise input_error(
                place, f"with its aliases written out, this file is past the limit of {limit}"
            )

    def _alias(self, anchor: str, place: Place, line: str, depth: int) -> Node:
        if anchor not in self.anchors:
            self.problems.error(place, yaml_advice.lost_mark(f"*{anchor}", line))
            return Text(anchor, place)
        node, items, characters, height = self.anchors[anchor]
        self._count(place, items, characters, depth + height)
        self.deepest = max(self.deepest, depth + height)
        if self.unused.get(anchor) and self.unused[anchor][-1][1] == node.place:
            self.unused[anchor].pop()
        return node

    def _scalar(self, event: Any, place: Place, in_flow: bool) -> Text:
        start, end, style = event.start_mark, event.end_mark, event.style
        text = Text(event.value.strip(), place)
        line = self.lines[start.line]
        lines = self.lines[start.line : end.line + 1] if end.line > start.line else [line]
        if len(lines) > 1:
            text.raw = "\n".join([line[start.column :], *lines[1:-1], lines[-1][: end.column]])
        if style in ("|", ">"):
            return text
        rest = lines[-1][end.column :]
        message = None
        if "#" in rest or "#" in self.lines[end.line + 1]:
            message = yaml_advice.swallowed_comment(rest, self.lines[end.line + 1], lines[-1])
        if not style and (doubt := yaml_advice.doubtful_comment(text, rest, lines[-1])):
            if yaml_advice.is_sentence(text, line):
                message = doubt
            else:
                text.doubt = doubt
        if style:
            text.quoted = True
            if style == '"' and "\\" in line and _mangled_by_escapes(event.value, line):
                message = "a backslash has a meaning of its own inside double quotes; use 'single quotes' instead"
        elif in_flow:
            message = message or yaml_advice.split_at_comma(text, rest)
        elif len(lines) > 1 or text[:1] in "-–—•":
            merged = yaml_advice.merged_entries(text, lines, not line[: start.column].strip())
            if merged:
                self.problems.error(place._replace(line=place.line + merged[0]), merged[1])
        if message:
            self.problems.error(place, message)
        return text

    def _items(self, depth: int, flow: bool) -> Items:
        items = Items()
        for event in self.events:
            if type(event) is yaml.SequenceEndEvent:
                break
            items.append(self._node(event, depth + 1, flow))
        return items

    def _pairs(self, depth: int, flow: bool) -> Pairs:
        pairs, seen, merged = Pairs(), dict[str, Text](), list[Node]()
        for event in self.events:
            if type(event) is yaml.MappingEndEvent:
                break
            key = self._node(event, depth + 1, flow)
            value = self._node(next(self.events), depth + 1, flow)
            line = self.lines[event.end_mark.line]
            if not isinstance(key, Text) or not key:
                message = f"text with brackets or a leading colon needs quotes; type {yaml_advice.retyped(line)}"
                self.problems.error(key.place, message)
            elif not value and not line[event.end_mark.column :].lstrip().startswith(":"):
                fix = "put the whole text in quotes if it holds a comma or starts with { or ?"
                self.problems.error(
                    key.place, f"{quoted(key)} is read as a key with no value; {fix}"
                )
            elif key == "<<" and not key.quoted:
                merged += value if isinstance(value, Items) else [value]
            elif fold(key) in seen:
                self.problems.error(key.place, given_twice(key, seen[fold(key)]))
            else:
                seen[fold(key)] = key
                pairs[key] = value
        return self._merged(pairs, merged) if merged else pairs

    def _merged(self, own: Pairs, sources: list[Node]) -> Pairs:
        chosen: dict[str, tuple[Text, Node]] = {}
        for source in sources:
            if not isinstance(source, Pairs):
                self.problems.error(
                    source.place, "<< takes the *name of a block that is marked with &name"
                )
                continue
            for key, value in source.items():
                chosen.setdefault(fold(key), (key, value))
        chosen.update((fold(key), (key, value)) for key, value in own.items())
        return Pairs(chosen.values())


def _mangled_by_escapes(value: str, line: str) -> bool:
    return bool(yaml_advice.CONTROL.search(value) or re.search(r'"[A-Za-z]:\\[^\\]', line))
