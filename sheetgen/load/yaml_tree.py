"""YAML text in, a tree of nodes with positions out. Every scalar stays the text that was typed."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

import yaml

from sheetgen.load import yaml_losses
from sheetgen.load.files import read_text
from sheetgen.load.yaml_advice import TOO_DEEP, refuse_other_formats, retyped, unreadable
from sheetgen.model import limits
from sheetgen.model.nodes import Items, Node, Pairs, given_twice, parts_of
from sheetgen.model.patterns import late_pattern
from sheetgen.model.problems import InputError, Place, Problems, input_error
from sheetgen.model.text import Text, fold, quoted

SEPARATOR = late_pattern(r"---(\s|$)")
#: Plain words after commas, up to a closing bracket that ends the item.
_REST_OF_SUBJECT = late_pattern(r"(, *\w[^,()\[\]{}:#?]*)+\)(?= *[,\]])")


class PureLoader(yaml.BaseLoader):
    """For a PyYAML without its C part, whose own scanner refuses some valid YAML."""

    def peek(self, index: int = 0) -> str:
        """Shows the scanner a tab within a line as a space, and the ? of `[Who?]` as a letter."""
        sign: str = super().peek(index)
        if sign == "\t" and (self.flow_level or not self.allow_simple_key):
            return " "
        return "x" if sign == "?" and index and self.flow_level else sign


Loader = getattr(yaml, "CBaseLoader", PureLoader)


@dataclass(eq=False, repr=False)
class YamlDocument:
    """What stands between two lines of `---`."""

    place: Place
    #: None when the syntax is broken. With other errors it is there, so they show all at once.
    root: "Node | None" = None
    problems: Problems = field(default_factory=Problems)


def read_yaml(path: Path, room: int = 1) -> list[YamlDocument]:
    """The documents of a file, which may be `room` times as large as the limits allow others.

    Raises InputError if it is no YAML at all.
    """
    return parse_yaml(read_text(path, limits.YAML_BYTES * room), str(path), room)


def parse_yaml(text: str, file: str, room: int = 1) -> list[YamlDocument]:
    """Parses each document apart, so that a slip in one character does not stop the others."""
    refuse_other_formats(text, file)
    lines = text.split("\n")
    if "%YAML" in text:
        lines = ["" if line.startswith("%YAML") else line for line in lines]
    dashed = [number for number, line in enumerate(lines) if number and line[:3] == "---"]
    separators = [number for number in dashed if SEPARATOR.match(lines[number])]
    composer = _Composer(file, room)
    spans = pairwise([0, *separators, len(lines)])
    documents = [composer.document(lines[start:end], start) for start, end in spans]
    for report in composer.unused.values():
        report()
    return [document for document in documents if document.root or document.problems]


def scalars_in(path: Path) -> list[str]:
    """The keys and values of one of our own files, in order. They need no places and no checks."""
    events = yaml.parse(path.read_bytes(), Loader)
    return [event.value.strip() for event in events if type(event) is yaml.ScalarEvent]


def parse_cell(cell: Text, brackets: str = "") -> Node:
    """Reads a spreadsheet's cell as YAML, inside the `brackets` unless it has them already."""
    has_brackets = not brackets or cell.startswith(brackets[0])
    text = cell if has_brackets else f"{brackets[0]}{cell}{brackets[1]}"
    document = next(iter(parse_yaml(text, cell.place.file)), YamlDocument(cell.place))
    if document.problems or document.root is None:
        raise InputError(*(problem._replace(place=cell.place) for problem in document.problems))
    pending = [document.root]
    while pending:
        pending[-1].place = cell.place
        pending += parts_of(pending.pop())
    return document.root


class _Composer:
    """Builds nodes from PyYAML's events. Anchors and limits hold for the whole file."""

    def __init__(self, file: str, room: int) -> None:
        self.file = file
        self.most_items = limits.YAML_ITEMS * room
        self.most_characters = limits.YAML_CHARACTERS * room
        self.anchors: dict[str, Node] = {}
        #: An &name before a text was meant as its first word, unless an alias comes to use it.
        self.unused: dict[Place, Callable[[], None]] = {}
        self.items = self.characters = 0

    def document(self, lines: list[str], offset: int) -> YamlDocument:
        """Reads one document, which starts `offset` lines into the file."""
        document = YamlDocument(Place(self.file, offset + 1))
        self.lines, self.offset, self.problems = [*lines, "", ""], offset, document.problems
        self.next_event: Any = Loader("\n".join(lines)).get_event
        try:
            while event := self.next_event():
                if isinstance(event, yaml.NodeEvent):
                    document.root = self._node(event, 1, False)
        except yaml.MarkedYAMLError as error:
            # What the parser made of the text before it gave up would only mislead.
            document = YamlDocument(document.place)
            document.problems.append(unreadable(error, lines, document.place))
        except UnicodeError:
            self.problems.error(document.place, "a % after ! is read as a code in YAML; use quotes")
        return document

    def _node(self, event: Any, depth: int, in_flow: bool) -> Node:
        mark = event.start_mark
        place = Place(self.file, self.offset + mark.line + 1, mark.column + 1)
        if event.anchor is not None or event.tag is not None:
            return self._marked(event, place, depth, in_flow)
        if type(event) is yaml.ScalarEvent:
            self._count(place, event.value, depth)
            return yaml_losses.read_scalar(event, place, self.lines, in_flow, self.problems)
        self._count(place, "", depth)
        read = self._pairs if type(event) is yaml.MappingStartEvent else self._items
        node = read(depth + 1, bool(event.flow_style))
        node.place, node.flow = place, bool(event.flow_style)
        return node

    def _marked(self, event: Any, place: Place, depth: int, in_flow: bool) -> Node:
        """A node with *, ! or & before it. Takes the mark off the event, and reads the rest."""
        line = self.lines[event.start_mark.line]
        name, event.anchor = event.anchor, None
        if type(event) is yaml.AliasEvent:
            return self._alias(name, place, line, depth)
        if event.tag is not None:
            tag = re.search(r"!\S*", line[place.column - 1 :])
            self.problems.error(place, yaml_losses.lost_mark(tag[0] if tag else "!", line))
            event.tag = None
        node = self._node(event, depth, in_flow)
        if name:
            self.anchors[name] = node
        if name and isinstance(node, Text):
            message = yaml_losses.lost_mark(f"&{name}", line)
            self.unused[place] = partial(self.problems.error, place, message)
        return node

    def _count(self, place: Place, text: str, depth: int) -> None:
        self.items += 1
        self.characters += len(text)
        if depth > limits.NESTING:
            raise input_error(place, TOO_DEEP)
        if self.items > self.most_items or self.characters > self.most_characters:
            limit = f"{self.most_items:,} items or {self.most_characters:,} characters"
            message = f"with its aliases written out, this file is past the limit of {limit}"
            raise input_error(place, message)

    def _count_again(self, place: Place, node: Node, depth: int) -> None:
        """Counts all that an alias stands for."""
        self._count(place, node if isinstance(node, Text) else "", depth)
        for part in parts_of(node):
            self._count_again(place, part, depth + 1)

    def _alias(self, name: str, place: Place, line: str, depth: int) -> Node:
        if (node := self.anchors.get(name)) is None:
            self.problems.error(place, yaml_losses.lost_mark(f"*{name}", line))
            return Text(name, place)
        self._count_again(place, node, depth)
        self.unused.pop(node.place, None)
        return node

    def _items(self, depth: int, flow: bool) -> Items:
        items = Items()
        while type(event := self.next_event()) is not yaml.SequenceEndEvent:
            if flow and type(event) is yaml.ScalarEvent and "(" in event.value and not event.style:
                self._take_rest_of_subject(event)
            items.append(self._node(event, depth, flow))
        return items

    def _take_rest_of_subject(self, event: Any) -> None:
        """Keeps `[Craft (Locks, clocks)]` one item, which YAML would part at the comma."""
        if event.value.count("(") > event.value.count(")"):
            rest = _REST_OF_SUBJECT.match(self.lines[event.end_mark.line], event.end_mark.column)
            for _ in range(rest[0].count(",") if rest else 0):
                piece = self.next_event()
                event.value += f", {piece.value}"
                event.end_mark = piece.end_mark

    def _pairs(self, depth: int, flow: bool) -> Pairs:
        pairs, seen, merged = Pairs(), dict[str, Text](), list[Node]()
        while type(event := self.next_event()) is not yaml.MappingEndEvent:
            key = self._node(event, depth, flow)
            value = self._node(self.next_event(), depth, flow)
            line = self.lines[event.end_mark.line]
            if not isinstance(key, Text) or not key:
                cause = "text with brackets or a leading colon needs quotes"
                self.problems.error(key.place, f"{cause}; type {retyped(line)}")
            elif not value and not line[event.end_mark.column :].lstrip().startswith(":"):
                self.problems.error(
                    key.place,
                    f"{quoted(key)} is read as a key with no value; "
                    "put the whole text in quotes if it holds a comma or starts with { or ?",
                )
            elif key == "<<" and not key.quoted:
                merged += value if isinstance(value, Items) else [value]
            elif (folded := fold(key)) in seen:
                self.problems.error(key.place, given_twice(key, seen[folded]))
            else:
                seen[folded] = key
                pairs[key] = value
        return self._merged(pairs, merged) if merged else pairs

    def _merged(self, own: Pairs, sources: list[Node]) -> Pairs:
        """A block's own keys come before those of `<<`, and an earlier source before a later."""
        chosen: dict[str, tuple[Text, Node]] = {}
        for source in sources:
            if isinstance(source, Pairs):
                for key, value in source.items():
                    chosen.setdefault(fold(key), (key, value))
            else:
                message = "<< takes the *name of a block that is marked with &name"
                self.problems.error(source.place, message)
        chosen.update((fold(key), (key, value)) for key, value in own.items())
        return Pairs(chosen.values())
