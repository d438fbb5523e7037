"""Works out what each node of one file's tree stands for, under the rules in force."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar

from sheetgen.load.chapters import Source
from sheetgen.markdown.context import MarkdownContext
from sheetgen.markdown.lines import Heading, Line, Passage
from sheetgen.markdown.scope import Scope
from sheetgen.markdown.tree import Node
from sheetgen.model.problems import InputError, Place, Problem, Problems, Severity

T = TypeVar("T")
#: These mean nothing without their first paragraph.
_LED_BY_A_PARAGRAPH = ("list_item", "ruling", "formula")
_NAMES_IN_MESSAGES = {"example": "an example", "fence": "a table"}


Step = Callable[[Node, "Resolver"], None]


@dataclass
class Resolver:
    """Calls each node's rules, which change it in place."""

    context: MarkdownContext
    source: Source
    #: What was parsed. A node's `map` holds indexes into these.
    lines: list[Line]
    problems: Problems
    #: The rules that come before a node's children are resolved, and those that come after.
    before: Mapping[str, Step]
    after: Mapping[str, Step]
    #: Parses and resolves another file for the same edition, inside these embeds.
    read: Callable[[Passage, tuple[Heading, ...]], list[Node]]
    #: What the embeds round this text lead to, the outermost first.
    embeds: tuple[Heading, ...]
    #: The footnotes met so far, by label, and the calls to them.
    notes: dict[str, Node] = field(default_factory=dict)
    calls: list[Node] = field(default_factory=list)
    #: Each address that leads nowhere, with where it first stands.
    dead_links: dict[str, Place] = field(default_factory=dict)
    _reported: set[str] = field(default_factory=set)

    def resolve_children(self, node: Node) -> None:
        """Resolves each child in turn, and drops those that are left out."""
        for child in node.children:
            if rule := self.before.get(child.type):
                rule(child, self)
            if child.children and not child.left_out:
                self.resolve_children(child)
            if rule := self.after.get(child.type):
                rule(child, self)
            if node.left_out:
                return
        kept = [child for child in node.children if not child.left_out]
        node.children = [part for child in kept for part in child.parts or [child]]

    def line_of(self, node: Node, typed: str = "") -> Line:
        """The line of the node's block that holds `typed`, or else its first."""
        while not node.map:
            assert node.parent
            node = node.parent
        for index in range(*node.map):
            if typed in self.lines[index].text:
                return self.lines[index]
        return self.lines[node.map[0]]

    def scope(self, node: Node, typed: str = "") -> Scope:
        """What names mean at this node. `typed` is its source, to find its line and column by."""
        typed = typed.partition("\n")[0]
        line = self.line_of(node, typed)
        place = Place(str(self.source.path), line.number, max(0, line.text.find(typed)) + 1)
        return Scope(self.context.game, self.source.layer, place, line.gm)

    def report_once(self, node: Node, severity: Severity, message: str, typed: str = "") -> None:
        """Reports what a file may have hundreds of times, unless a house rule only inherits it."""
        if message not in self._reported:
            self._reported.add(message)
            scope = self.scope(node, typed or node.markup)
            if not scope.inherited:
                self.problems.append(Problem(scope.place, severity, message))

    def attempt(
        self,
        node: Node,
        scope: Scope,
        work: Callable[[MarkdownContext, Scope], T],
        *,
        reads_without: bool = False,
    ) -> T | None:
        """The result of `work`, or None with its error recorded.

        In inherited text, what only a house rule broke is no error. The example round it is left
        out; so is its own block, unless that `reads_without` it.
        """
        try:
            return work(self.context, scope)
        except InputError as error:
            example = node.inside("example")
            if not scope.inherited or not self.context.is_valid_in_parent(
                scope.layer, lambda parent: work(parent, replace(scope, game=parent.game))
            ):
                self.problems.extend(error.problems)
            elif example or not reads_without:
                self._leave_out(example or smallest_whole(node), scope.place, error)
            return None

    def _leave_out(self, block: Node, place: Place, error: InputError) -> None:
        what = _NAMES_IN_MESSAGES.get(block.type, "some text")
        where = f"{'/'.join(Path(place.file).parts[-2:])}:{place.line}"
        reason = error.problems[0].message.partition(";")[0]
        if not block.left_out:
            message = f"{what} of {where} is left out under these rules: {reason}"
            self.problems.note(Place(self.context.game.layers[-1].file), message)
        block.left_out = True


def smallest_whole(node: Node) -> Node:
    """The least round a node that can go without leaving a stump: a row, an item, a ruling."""
    block = next(outer for outer in node.upwards() if outer.block and outer.type != "inline")
    holder = block.parent or block
    kept = (child for child in holder.children if not child.left_out and child.type != "box_title")
    leads = holder.type in _LED_BY_A_PARAGRAPH and block.type == "paragraph" and next(kept) is block
    return holder if leads or holder.type == "tr" else block
