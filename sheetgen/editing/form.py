"""The form for a character: the one piece of Python behind the editor and the builder.

    edit(game, text, change, setup, showing) -> Edited

makes one change in a YAML text, and returns the new text, the parts of the form that differ from
those shown, and the values that follow. The text is the only state, and nothing is written.
A host of templates/form/form.js needs only these:

    setup = FormSetup(path=file, gm=True, links=booklet_links(game, "book.html"))
    answer(game, request, setup)    # What the script sends and expects, both as plain JSON data.
    form_style(game)                # CSS in the game's theme. All of it is under .form.
    form_script()                   # JavaScript that defines CharacterForm.
    renderer_for(game).fonts        # Each has `rule(folder)` for its @font-face, and its `path`.

A request has `text`, and may have `change` (the fields of FormChange), `document` (which of the
text's characters, from 0), `opened`, `shown` and `sheet`. An answer has `text`, `refusal`, `name`,
`parts`, `values` and `sheet`, as in Edited.
"""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from sheetgen.editing.changes import changed_text
from sheetgen.editing.parts import BookletLink, FormPart, PartMaker, short_hash
from sheetgen.editing.splice import CannotSpliceError
from sheetgen.editing.working import worked_out
from sheetgen.model.nodes import as_free_text
from sheetgen.model.problems import InputError
from sheetgen.render.renderer import Renderer
from sheetgen.render.templates import OURS
from sheetgen.rules.computed import ComputedCharacter
from sheetgen.rules.form import FormChange
from sheetgen.rules.game import Game

_SCRIPTS = ("swap.js", "history.js", "finding.js", "form.js")


@lru_cache(maxsize=8)
def renderer_for(game: Game) -> Renderer:
    """The renderer that a game's forms share."""
    return Renderer(game, "a4")


@dataclass(frozen=True)
class FormSetup:
    """What the host decides, and a request cannot."""

    #: The text's file, which need not exist. A portrait is looked for beside it.
    path: Path | None = None
    #: Whether the form has the keys that are for the GM alone.
    gm: bool = False
    links: Mapping[str, BookletLink] = field(default_factory=dict)
    renderer_for: Callable[[Game], Renderer] = renderer_for
    #: Makes the HTML of a sheet. Without it, no answer has one.
    sheet_html: Callable[[Renderer, ComputedCharacter], str] | None = None


class Showing(NamedTuple):
    """What the browser shows, and wants."""

    document: int = 0
    #: What the user has unfolded, and the digest of each part that is on screen.
    opened: Collection[str] = ()
    shown: Collection[str] = ()
    sheet: bool = False


class RenderedPart(NamedTuple):
    id: str
    digest: str
    #: None, if it is shown already.
    html: str | None


class NamedValue(NamedTuple):
    name: str
    text: str


class Edited(NamedTuple):
    text: str
    #: Why the change was not made, if it was not.
    refusal: str
    name: str
    #: All of them, in order.
    parts: list[RenderedPart]
    #: What the rules work out, such as a track's size.
    values: list[NamedValue]
    #: The playable sheet, whose fonts are in `fonts/`. None, unless asked for and free of errors.
    sheet: str | None


def edit(
    game: Game,
    text: str,
    change: FormChange | None = None,
    setup: FormSetup | None = None,
    showing: Showing | None = None,
) -> Edited:
    """Makes the change, if there is one, and returns all that follows from the new text."""
    setup, showing, refusal = setup or FormSetup(), showing or Showing(), ""
    path = setup.path or game.folder / "characters" / "character.yaml"
    saved = text
    text = text if text.strip() or "/text" in showing.opened else "name:\n"
    if change:
        before = worked_out(game, text, path, showing.document)
        try:
            text = changed_text(before, text, showing.document, change, gm=setup.gm)
        except CannotSpliceError as error:
            refusal = str(error)
        except InputError as error:
            refusal = error.problems[0].message
    worked = worked_out(game, text, path, showing.document)
    maker = PartMaker(worked, showing.opened, setup.links)
    parts = maker.parts(text, gm=setup.gm)
    tools = FormPart("tools", "", body=(refusal, parts[0].template == "text"))
    renderer = setup.renderer_for(worked.game)
    sheet = None
    if showing.sheet and setup.sheet_html and worked.sheet and not worked.problems.has_errors:
        shown = worked.sheet if setup.gm and worked.sheet.npc else worked.sheet.for_players()
        with suppress(InputError):
            sheet = setup.sheet_html(renderer, shown)
    return Edited(
        text=text if change else saved,
        refusal=refusal,
        name=as_free_text(worked.typed("name")),
        parts=[_rendered(renderer, part, showing.shown) for part in (tools, *parts)],
        values=_values(parts),
        sheet=sheet,
    )


def answer(game: Game, request: Mapping[str, Any], setup: FormSetup) -> dict[str, object]:
    """Does `edit` for a request of the script."""
    change = FormChange(**request["change"]) if request.get("change") else None
    showing = Showing(**{key: request[key] for key in Showing._fields if key in request})
    edited = edit(game, request["text"], change, setup, showing)
    return edited._asdict() | {
        "parts": [part._asdict() for part in edited.parts],
        "values": [value._asdict() for value in edited.values],
    }


def booklet_links(
    game: Game, url: str = "", renderer: Renderer | None = None
) -> dict[str, BookletLink]:
    """Where the players' booklet, which is at `url`, explains each name. It reads the chapters."""
    return {
        name: BookletLink(heading.section, url and f"{url}#{heading.anchor}")
        for name, heading in (renderer or renderer_for(game)).outline.explained.items()
        if heading.section and not heading.gm
    }


def form_style(game: Game) -> str:
    """The form's stylesheet, in the game's theme."""
    return str(renderer_for(game).fragment("form/form.css"))


def form_script() -> str:
    """The script, which defines `CharacterForm` and nothing else."""
    texts = [(OURS / "form" / name).read_text(encoding="utf-8") for name in _SCRIPTS]
    return "\n".join(['const CharacterForm = (() => {\n"use strict";', *texts, "})();"])


def _rendered(renderer: Renderer, part: FormPart, shown: Collection[str]) -> RenderedPart:
    digest = short_hash(part)
    if digest in shown:
        return RenderedPart(part.id, digest, None)
    html = renderer.fragment(f"form/{part.template}.html", part=part, body=part.body, id=short_hash)
    return RenderedPart(part.id, digest, str(html).strip())


def _values(parts: list[FormPart]) -> list[NamedValue]:
    items = (item for part in parts for item in getattr(part.body, "items", ()))
    return [NamedValue(item.name, item.value) for item in items if item.value]
