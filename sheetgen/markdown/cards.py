"""The files of cards/ as topics to print."""

from typing import NamedTuple

from markupsafe import Markup

from sheetgen.load.files import title_of
from sheetgen.markdown.braces import listed
from sheetgen.markdown.context import FragmentRenderer, MarkdownContext
from sheetgen.markdown.lines import Heading, Passage
from sheetgen.markdown.parser import new_writer, read_blocks
from sheetgen.markdown.scope import Scope
from sheetgen.markdown.syntax.footnotes import number_notes, write_note
from sheetgen.markdown.syntax.paragraphs import run_together
from sheetgen.markdown.tree import Node, find_all, plain_text
from sheetgen.markdown.writer import Writer
from sheetgen.model.problems import Problems


class Topic(NamedTuple):
    """One card. Its HTML goes inside an element of class `prose`, which markdown.css styles."""

    title: str
    #: The headline: a `::: formula` right under the title, without its box. It may be empty.
    formula: Markup
    html: Markup
    back: Markup
    #: The number of the booklet's section that it cites; empty if none.
    section: str
    gm: bool
    source: str
    #: Whether a `{ruling}` on that side needs its key.
    front_is_marked: bool
    back_is_marked: bool
    #: What `html` and `back` were written from.
    blocks: list[Node]


def read_topics(
    renderer: FragmentRenderer, *, gm: bool = False, room: int = 44
) -> tuple[list[Topic], Problems]:
    """Every card of the edition, and their problems. About `room` letters fit across a table."""
    context = MarkdownContext(renderer, renderer.outline, room, is_book=False)
    passages, unread = renderer.outline.cards
    topics, problems = [], Problems(unread)
    for passage in passages:
        if passage.source.gm and not gm:
            continue
        if blocks := read_blocks(context, passage, problems, gm=gm):
            _check_title(passage, problems)
            topics.append(_topic(new_writer(context), passage, blocks, problems))
    return topics, problems


def _check_title(passage: Passage, problems: Problems) -> None:
    """Without its heading, a card would take its file's name, which may tell as much."""
    filled = [line for line in passage.lines if line.text.strip()]
    first = next((line for line in filled if not line.opens), None)
    public = next((line for line in filled if not line.gm), None)
    if first and first.heading and first.gm and public and not public.heading:
        problems.error(
            first.heading.place,
            "this card's title is for the GM alone, and the rest is not; "
            "give players a # title above the ::: gm, or end the file's name in .gm.md",
        )


def _topic(writer: Writer, passage: Passage, blocks: list[Node], problems: Problems) -> Topic:
    source, above, section = passage.source, list[Node](), ""
    title = title_of(source.path.stem) or source.path.stem
    is_for_gm = source.gm or all(block.type == "gm" for block in blocks)
    if is_for_gm:
        # The whole card is marked, so it needs no box.
        blocks = [part for block in blocks for part in _unboxed(block, "gm")] or blocks
    if heading := blocks[0].meta.get("heading"):
        above.append(blocks.pop(0))
        title = above[0].plain.strip()
        section = _cited_section(writer.context, heading, source.layer, problems)
    has_headline = bool(blocks) and blocks[0].type == "formula"
    headline = blocks.pop(0).children if has_headline else []
    front = [block for block in blocks if block.type != "back"]
    back = [part for block in blocks if block.type == "back" for part in _unboxed(block, "back")]
    front_notes = number_notes([*above, *headline, *front], 0)
    back_notes = number_notes(back, len(front_notes))
    return Topic(
        title=title,
        formula=run_together(headline, writer),
        html=_write_side(front, front_notes, writer),
        back=_write_side(back, back_notes, writer),
        section=section,
        gm=is_for_gm,
        source=str(source.path),
        front_is_marked=bool(find_all([*headline, *front, *front_notes], "ruling_mark")),
        back_is_marked=bool(find_all([*back, *back_notes], "ruling_mark")),
        blocks=[*front, *front_notes, *back, *back_notes],
    )


def _unboxed(block: Node, kind: str) -> list[Node]:
    """A box of this kind is needed only to show a title."""
    if block.type != kind:
        return [block]
    title, body, _ = block.meta["parts"]
    return [block] if plain_text(title) else list(body)


def _write_side(blocks: list[Node], notes: list[Node], writer: Writer) -> Markup:
    line = Markup("<p><sup>{}</sup> {}</p>")
    below = (line.format(note.meta["number"], write_note(note, writer)) for note in notes)
    return Markup().join([writer.write(blocks), *below])


def _cited_section(context: MarkdownContext, title: Heading, layer: int, problems: Problems) -> str:
    """Only a `see:` in the game's own card must be found."""
    scope = Scope(context.game, layer, title.place, title.gm)
    explained = listed(title.settings.get("explains", ""))
    target = title.settings.get("see") or next(iter(explained), "")
    with problems if "see" in title.settings and not scope.inherited else Problems():
        return context.outline.find(target, scope).section if target else ""
    return ""
