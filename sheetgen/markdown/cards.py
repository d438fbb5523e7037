"""The files of cards/ as topics to print."""

import re
from typing import NamedTuple

from markupsafe import Markup

from sheetgen.markdown.braces import listed
from sheetgen.markdown.context import MarkdownContext
from sheetgen.markdown.marks import CALL, MARK, for_paper, plain, run_together
from sheetgen.markdown.outline import Passage, read_passages
from sheetgen.markdown.scope import Scope
from sheetgen.markdown.writer import Block, write
from sheetgen.model.problems import Problem, Problems
from sheetgen.render.renderer import Renderer


class Topic(NamedTuple):
    """Its HTML goes inside an element of class `prose`, which markdown.css styles."""

    title: str
    #: The headline: a `::: formula` right under the title, without its box. Empty if there is none.
    formula: Markup
    html: Markup
    back: Markup
    #: The number of the booklet's section that it cites; empty if none.
    section: str
    gm: bool
    source: str


def read_topics(
    renderer: Renderer, *, gm: bool = False, room: int = 44
) -> tuple[list[Topic], list[Problem]]:
    """Every card of the edition, and all their problems. `room` is about how many letters fit across a table."""
    press, problems = MarkdownContext(renderer, room=room, linked=False), Problems()
    passages = read_passages(renderer.game, "cards", problems)
    topics = [
        _topic(press, passage, gm, problems) for passage in passages if gm or not passage.source.gm
    ]
    return [topic for topic in topics if topic], problems


def _topic(press: MarkdownContext, passage: Passage, gm: bool, problems: Problems) -> Topic | None:
    blocks, footnotes, own = write(press, passage, gm=gm)
    problems.extend(own)
    if not blocks:
        return None

    called: list[str] = []

    def call(match: re.Match[str]) -> str:
        called.extend([match[1]] * (match[1] not in called))
        return f"<sup>{called.index(match[1]) + 1}</sup>"

    def finished(html: str) -> Markup:
        return Markup(for_paper(MARK.sub("", CALL.sub(call, html))))

    def side(parts: list[Block], noted: int) -> Markup:
        """With the notes that it, or the title above it, is the first to call."""
        text = finished("".join(part.html for part in parts))
        notes = list(enumerate(called, 1))[noted:]
        return text + finished(
            "".join(f"<p><sup>{n}</sup> {footnotes.get(label, '')}</p>" for n, label in notes)
        )

    title, section = (
        re.sub(r"^[0-9]+[-_. ]+|\.gm$", "", passage.source.path.stem)
        .replace("-", " ")
        .capitalize(),
        "",
    )
    if blocks[0].kind == "heading" and (heading := blocks[0].line.heading):
        title = Markup(
            plain(re.sub(r"<sup>[0-9]+</sup>", "", finished(blocks.pop(0).inner)))
        ).unescape()
        scope = Scope(press.game, passage.source.layer, heading.place, heading.gm)
        target = heading.settings.get("see") or next(
            iter(listed(heading.settings.get("explains", ""))), ""
        )
        missing = Problems()
        with missing:
            section = press.outline.find(target, scope).section if target else ""
        if not scope.inherited and "see" in heading.settings:
            problems.extend(missing)
    formula = (
        finished(blocks.pop(0).parts[1].html)
        if blocks and blocks[0].kind == "formula"
        else Markup()
    )
    front = side([block for block in blocks if block.kind != "back"], 0)
    back = side([block.parts[1] for block in blocks if block.kind == "back"], len(called))
    return Topic(
        title,
        Markup(run_together(formula)),
        front,
        back,
        section,
        passage.source.gm,
        str(passage.source.path),
    )
