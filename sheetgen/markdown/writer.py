"""One file's tokens as blocks of HTML. What a house rule has broken is left out here, block by block."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from html import escape
from typing import NamedTuple, TypeVar

from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token
from markupsafe import Markup

from sheetgen.markdown.braces import split_braces
from sheetgen.markdown.context import MarkdownContext
from sheetgen.markdown.footnotes import Footnotes
from sheetgen.markdown.inline import Inline
from sheetgen.markdown.lines import FENCES, Box, Heading, Line
from sheetgen.markdown.marks import plain
from sheetgen.markdown.outline import Passage
from sheetgen.markdown.parser import DEEPEST, parse
from sheetgen.markdown.scope import Scope
from sheetgen.markdown.tables import drawn
from sheetgen.markdown.tables.drawn import ColumnKind, DrawnCell, DrawnTable
from sheetgen.model import limits
from sheetgen.model.problems import InputError, Place, Problems
from sheetgen.model.text import fold

T = TypeVar("T")
_ALIGNED: dict[object, ColumnKind] = {"text-align:center": "center", "text-align:right": "right"}
#: A paragraph this short that ends in a colon stays with what it introduces.
_LEAD_IN = 200


@dataclass
class Block:
    """A paragraph, a list, a box and so on, with the blocks inside it."""

    kind: str
    token: Token | None
    line: Line
    parts: list["Block"] = field(default_factory=list)
    html: str = ""
    gone: bool = False

    @property
    def inner(self) -> str:
        return "".join(part.html for part in self.parts)

    def walk(self) -> Iterator["Block"]:
        yield self
        for part in self.parts:
            yield from part.walk()


class Written(NamedTuple):
    #: A heading's `html` is its title alone, and a ruling keeps its reason among its `parts`.
    blocks: list[Block]
    footnotes: dict[str, str]
    problems: Problems


def write(press: MarkdownContext, passage: Passage, *, gm: bool) -> Written:
    return _Writer(press, passage, gm).write()


class _Writer:
    def __init__(self, press: MarkdownContext, passage: Passage, gm: bool) -> None:
        self.press, self.source, self.problems = press, passage.source, Problems(passage.problems)
        self.lines = _edition(passage.lines, gm)
        self.inline, self.footnotes = Inline(press), Footnotes(passage)
        self.open = [Block("file", None, Line(1, "", False, 0))]

    def write(self) -> Written:
        line = self.open[0].line
        for token in parse(self.lines):
            line = self.lines[token.map[0]] if token.map else line
            if token.level > DEEPEST:
                message = f"lists and quotes are nested past the limit of {limits.NESTING}"
                self.problems.error(self.scope(line).place, message)
                break
            kind = token.type.removesuffix("_open")
            if token.nesting > 0 or token.type == "box_open":
                self.open.append(
                    Block(line.opens.kind if kind == "box" and line.opens else kind, token, line)
                )
                if kind == "tr":
                    self.open[-1].gone = self._without_needs(line.text.rstrip(" |\t"), line) is None
            elif token.nesting < 0 or token.type == "box_close":
                if len(self.open) > 1:
                    self._close(self.open.pop())
            elif not any(block.gone for block in self.open):
                self.open.append(leaf := Block(kind, token, line))
                leaf.html = self._leaf(token, line)
                self.open.pop()
                self.open[-1].parts += [leaf] * (not leaf.gone)
        return Written(self.open[0].parts, self.footnotes.texts(self.problems), self.problems)

    def scope(self, line: Line, typed: str = "", until: int = 0) -> Scope:
        """At `typed`, in this line or one of the next few."""
        first, start = typed.partition("\n")[0], line
        if until and first not in line.text:
            later = self.lines[self._index(line) : until]
            start = next((other for other in later if first in other.text), line)
        place = Place(str(self.source.path), start.number, max(0, start.text.find(first)) + 1)
        return Scope(self.press.game, self.source.layer, place, line.gm)

    def _index(self, line: Line) -> int:
        token = self.open[-1].token
        return token.map[0] if token and token.map else 0

    def _attempt(
        self, scope: Scope, work: Callable[[MarkdownContext, Scope], T], instead: T | None = None
    ) -> T | None:
        """In inherited text, what a house rule broke gives `instead`, or takes its block away."""
        try:
            return work(self.press, scope)
        except InputError as error:
            if not scope.inherited or not self.press.is_valid_in_parent(
                scope.layer, lambda home: work(home, replace(scope, game=home.game))
            ):
                self.problems.extend(error.problems)
                return None
            example = next((block for block in self.open if block.kind == "example"), None)
            if example or instead is None:
                block = example or self._smallest_whole()
                if not block.gone:
                    what = {"example": "an example", "fence": "a table"}.get(
                        block.kind, "some text"
                    )
                    where = (
                        f"{self.source.path.parent.name}/{self.source.path.name}:{scope.place.line}"
                    )
                    reason = error.problems[0].message.partition(";")[0]
                    message = f"{what} of {where} is left out under these rules: {reason}"
                    self.problems.note(Place(self.press.game.layers[-1].file), message)
                block.gone = True
            return instead

    def _smallest_whole(self) -> Block:
        """The least that can go without leaving a stump: a table's row, a list's item, a ruling."""
        *outer, paragraph, leaf = self.open
        if leaf.kind != "inline":
            return leaf
        holder = outer[-1] if outer else paragraph
        is_first = not holder.parts and holder.kind in ("list_item", "ruling", "formula")
        return holder if is_first or holder.kind == "tr" else paragraph

    def _leaf(self, token: Token, line: Line) -> str:
        if token.type == "inline":
            return self._inline(token, line)
        kind, _, subject = token.info.strip().partition(" ")
        if token.type == "fence" and fold(kind) in FENCES:
            figure = self._attempt(
                self.scope(line),
                lambda press, scope: drawn(
                    scope, press.cast, fold(kind), subject.strip(), token.content, press.room
                ),
            )
            return self.press.figure(figure) if figure else ""
        return (
            "<hr>\n"
            if token.type == "hr"
            else f"<pre><code>{escape(token.content, False)}</code></pre>\n"
        )

    def _without_needs(self, text: str, line: Line) -> str | None:
        """None if it ends in a `{needs: …}` that the game lacks."""
        scope = self.scope(line)
        text, settings = split_braces(text, ["needs", "ruling"], scope.place, self.problems)
        if "ruling" in settings:
            text += "\0"
        with self.problems:
            return text if not settings or scope.has(settings.get("needs", "")) else None
        return text

    def _inline(self, token: Token, line: Line) -> str:
        children, until = list(token.children or ()), token.map[1] if token.map else 0
        if children and children[-1].type == "text" and children[-1].content.endswith("}"):
            if (text := self._without_needs(children[-1].content, line)) is None:
                self._smallest_whole().gone = True
                return ""
            children[-1] = children[-1].copy(content=text)
        html, closers = list[str](), list[str]()
        for child in children:
            if child.type == "link_close":
                html.append(closers.pop())
            elif child.type == "link_open":
                scope = self.scope(line, str(child.attrs["href"]), until)
                ends = self._attempt(
                    scope,
                    lambda press, at, link=child: Inline(press).link(link, at),
                    ("", ""),  # type: ignore[misc]
                )
                html.append(ends[0] if ends else "")
                closers.append(ends[1] if ends else "")
            else:
                html.append(self._piece(child, line, until, linked=bool(closers)))
        return "".join(html)

    def _piece(self, token: Token, line: Line, until: int, *, linked: bool) -> str:
        if token.type == "reference":
            scope = self.scope(line, token.markup, until)
            instead = self.inline.as_typed(token, scope) if scope.inherited else None
            html = (
                self._attempt(scope, lambda press, at: Inline(press).reference(token, at), instead)
                or ""
            )
            return re.sub(r"</?a\b[^<>]*>", "", html) if linked else html
        if token.type == "call":
            return self.footnotes.call(token.content, self.scope(line, token.markup, until).place)
        if token.type == "image":
            with self.problems:
                return self.inline.image(token, self.scope(line, "![", until).place)
            return ""
        mark = f'<span class="ruling-mark">{escape(self.press.game.word("ruling mark"))}</span>'
        return self.inline.simple(token).replace("\0", mark)

    def _close(self, block: Block) -> None:
        if block.gone:
            return
        if block.kind == "footnote_reference" and block.token:
            line = block.parts[0].line if block.parts else block.line
            self.footnotes.define(
                block.token.meta["label"], block.inner, self.scope(line).place, self.problems
            )
            return
        if block.kind == "tr":
            self._count_cells(block)
        if block.kind in ("bullet_list", "ordered_list", "blockquote") and not block.parts:
            return
        block.html = self._html(block)
        self.open[-1].parts.append(block)

    def _html(self, block: Block) -> str:
        token, inner = block.token, block.inner
        assert token is not None
        if token.type == "box_open" and block.line.opens:
            return self._box(block, block.line.opens)
        if block.kind == "table":
            return self.press.figure(_typed_table(block))
        if block.kind == "heading":
            return self._heading(block.line.heading, int(token.tag[1]), inner)
        if block.kind == "paragraph":
            return _paragraph(block, token)
        start = (
            f' start="{token.attrs["start"]}" style="counter-reset: list-item {int(token.attrs["start"]) - 1}"'
            if "start" in token.attrs
            else ""
        )
        return f"<{token.tag}{start}>{inner}</{token.tag}>\n"

    def _heading(self, heading: Heading | None, level: int, title: str) -> str:
        context = {
            "title": Markup(title),
            "level": heading.level if heading else level,
            "number": "",
            "anchor": "",
        }
        if heading:
            context |= {
                "number": heading.number,
                "anchor": heading.anchor if self.press.linked else "",
            }
        if not heading or heading.boxed or not self.press.linked:
            context |= {"number": "", "level": 4 if self.press.linked else max(2, level)}
        gm = bool(heading and heading.gm and self.source.gm)
        return self.press.renderer.fragment("markdown/heading.html", **context, gm=gm)

    def _box(self, block: Block, box: Box) -> str:
        title = ""
        if box.title:
            self.open.append(block)
            line = replace(block.line, text=box.title, opens=None)
            for token in parse([replace(line, text=f"# {box.title} #")])[1:2]:
                self.open += [Block("title", None, line), Block("inline", None, line)]
                title = self._inline(token.copy(map=None), line)
                del self.open[-2:]
            self.open.pop()
        if box.kind == "back" and self.press.linked:
            self.problems.error(
                self.scope(block.line).place, "only a card has a back; use ::: note for a sidebar"
            )
        shown, reason = block.parts, []
        # Only a book has an appendix for the reasons.
        if box.kind == "ruling" and self.press.linked:
            starts = tuple(f"{fold(word)}:" for word in ("reason", self.press.game.word("reason")))
            cut = next(
                (i for i, part in enumerate(shown) if fold(plain(part.html)).startswith(starts)),
                len(shown),
            )
            shown, reason = shown[:cut], shown[cut:]
        body, why = ("".join(part.html for part in parts) for parts in (shown, reason))
        kept = {
            "title": title,
            "body": body,
            "reason": re.sub(r"(?<=>)[^<>:]*:\s*", "", why, count=1),
        }
        block.parts = [
            Block(name, None, block.line, shown * (name == "body"), html)
            for name, html in kept.items()
        ]
        if box.appendix and self.press.linked:
            return ""
        return boxed(self.press, box.kind, title, body)

    def _count_cells(self, row: Block) -> None:
        cells = escapedSplit(row.line.text.strip(" \t>"))
        typed = len(cells) - (cells[0] == "") - (cells[-1] == "")
        if typed > len(row.parts) and any(
            cell.strip() for cell in cells[len(row.parts) + (cells[0] == "") :]
        ):
            fix = "add a column to the header, or type \\| for a bar inside a cell"
            message = f"this row has {typed} cells and its header {len(row.parts)}, so the rest would be lost; {fix}"
            self.problems.error(self.scope(row.line).place, message)


def boxed(press: MarkdownContext, kind: str, title: str, body: str) -> str:
    """The label runs into the first paragraph, where there is one."""
    label = press.game.word(kind) if kind in ("example", "ruling", "gm") else ""
    opening = re.match(r"<p\b[^<>]*>", body)
    first, rest = (Markup(opening[0]), body[opening.end() :]) if opening else ("", body)
    context = {"label": label, "title": Markup(title), "opening": first, "rest": Markup(rest)}
    return press.renderer.fragment(
        "markdown/box.html", kind=kind, **context, short=len(plain(body)) < 420
    )


def _edition(lines: list[Line], gm: bool) -> list[Line]:
    """For players, each run of the GM's lines is a blank one, so that what stood around it stays apart."""
    if gm:
        return lines
    kept = (
        line for index, line in enumerate(lines) if not (line.gm and index and lines[index - 1].gm)
    )
    return [Line(line.number, "", False, 0) if line.gm else line for line in kept]


def _paragraph(block: Block, token: Token) -> str:
    inner, inline = block.inner, block.parts[0].token if block.parts else None
    children = (inline.children or []) if inline else []
    if [child.type for child in children] == ["image"]:
        caption = escape(str(children[0].attrs.get("title", "")), False)
        return f"<figure>{inner}{caption and f'<figcaption>{caption}</figcaption>'}</figure>\n"
    if token.hidden:
        return inner
    return (
        f'<p class="lead-in">{inner}</p>\n'
        if inner.endswith(":") and len(inner) < _LEAD_IN
        else f"<p>{inner}</p>\n"
    )


def _typed_table(block: Block) -> DrawnTable:
    head, *rows = [row for group in block.parts for row in group.parts] or [block]
    kinds = [
        _ALIGNED.get(cell.token and cell.token.attrs.get("style"), "left") for cell in head.parts
    ]
    cells: list[list[str | DrawnCell]] = [
        [Markup(cell.inner) for cell in row.parts] for row in rows
    ]
    return DrawnTable("", [Markup(cell.inner) for cell in head.parts], kinds, cells)
