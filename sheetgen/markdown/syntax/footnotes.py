"""Footnotes, and the calls to them. A label holds within its own file."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markupsafe import Markup
from mdit_py_plugins.footnote.index import footnote_def

from sheetgen.markdown.resolver import Resolver
from sheetgen.markdown.syntax.paragraphs import run_together
from sheetgen.markdown.tree import Node, find_all, walk
from sheetgen.markdown.writer import Writer
from sheetgen.model.patterns import late_pattern
from sheetgen.model.text import fold

NOTE = "footnote_reference"
INLINE_NOTE = late_pattern(r"\^\[((?:[^\[\]]|\[\[?[^\[\]]*+\]\]?)++)\](?![(\[])")


def plugin(parser: MarkdownIt) -> None:
    """Adds the library's rule for notes. Its rule for calls would print one that has no note."""
    ends = ["paragraph", "reference"]
    parser.block.ruler.before("reference", "footnote", footnote_def, {"alt": ends})


def read_inline_note(state: StateInline, note: re.Match[str]) -> bool:
    """Makes a token of `^[the note]`."""
    state.push("inline_note", "", 0).children = state.md.inline.parse(
        note[1], state.md, state.env, []
    )
    return True


def resolve_inline_note(node: Node, resolver: Resolver) -> None:
    """Makes a note and its call of `^[the note]`."""
    text = Node("inline", children=node.children, parent=node)
    label = f"inline {len(resolver.notes)}"
    resolver.notes[label] = Node(NOTE, children=[text])
    node.type, node.content, node.children = "call", label, []
    resolve_call(node, resolver)


def resolve_note(node: Node, resolver: Resolver) -> None:
    """Takes a note out of the text, and keeps it for its calls."""
    label, node.left_out = node.meta["label"], True
    if (first := resolver.notes.setdefault(fold(label), node)) is not node:
        line = resolver.line_of(first).number
        message = f"there is a footnote [^{label}] on line {line} already; rename one"
        resolver.problems.error(resolver.scope(node).place, message)


def resolve_call(node: Node, resolver: Resolver) -> None:
    """Keeps a call until the whole file is read."""
    node.meta["plain"] = ""
    resolver.calls.append(node)


def join_calls(resolver: Resolver) -> None:
    """Gives each call its note in `meta["note"]`, and reports those that lack their other half."""
    inner = {fold(call.content) for call in resolver.calls if call.inside(NOTE)}
    called_by_notes = {resolver.notes[label] for label in inner & resolver.notes.keys()}
    for call in resolver.calls:
        label, place = fold(call.content), resolver.scope(call, call.markup).place
        if label not in resolver.notes:
            message = f"there is no footnote [^{label}] here; add a line “[^{label}]: …”"
            resolver.problems.error(place, message)
        if call.inside(NOTE) in called_by_notes:
            resolver.problems.error(
                place,
                "a footnote that another one calls cannot call a footnote itself; "
                "type that text here in brackets",
            )
        else:
            call.meta["note"] = resolver.notes.get(label)
    # A call may stand in text that this edition, or a house rule, has left out.
    typed = fold(resolver.source.text) if resolver.notes else ""
    for label in resolver.notes.keys() - {fold(call.content) for call in resolver.calls}:
        if typed.count(f"[^{label}]") < 2:
            resolver.problems.warning(
                resolver.scope(resolver.notes[label]).place,
                "this footnote does not print, because no text calls it; "
                f"type [^{label}] where it belongs",
            )


def with_notes(nodes: Iterable[Node]) -> Iterator[Node]:
    """Every node with `meta` in or among `nodes`, and after each call those of its note."""
    for node in walk(nodes):
        if node.meta:
            yield node
            if note := node.meta.get("note"):
                yield from with_notes([note])


def number_notes(nodes: Iterable[Node], before: int) -> list[Node]:
    """The notes that `nodes` are the first to call, numbered on from `before`."""
    notes: list[Node] = []
    for call in find_all(nodes, "call"):
        if (note := call.meta.get("note")) and "number" not in note.meta:
            notes.append(note)
            note.meta["number"] = before + len(notes)
    return notes


def write_note(note: Node, writer: Writer) -> Markup:
    """A note's text. The notes that it calls stand inside it, in brackets."""
    return run_together(note.children, replace(writer, notes="brackets"))


def write_call(call: Node, writer: Writer) -> str:
    """A note's number or, where it has no place of its own, its text."""
    note: Node | None = call.meta.get("note")
    if note is None:
        return ""
    if writer.notes == "brackets":
        return f" <small>({write_note(note, writer)})</small>"
    number = note.meta["number"]
    anchor = writer.first_use(f"_call{number}")
    if writer.notes == "end":
        own_id = anchor and f' id="{anchor}"'
        return f'<sup><a{own_id} href="#_note{number}" role="doc-noteref">{number}</a></sup>'
    if writer.notes == "foot" and anchor:
        return f'<span class="footnote">{write_note(note, writer)}</span>'
    return f'<sup class="call">{number}</sup>'
