"""The front page of a pack, which presents its files."""

from collections.abc import Collection, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple
from urllib.parse import quote

from sheetgen.model.html_document import HtmlDocument
from sheetgen.render.renderer import Renderer


class Listing(NamedTuple):
    title: str
    outputs: Sequence[str]
    subtitle: str = ""


def index_page(
    renderer: Renderer,
    characters: Sequence[Listing],
    documents: Sequence[Listing],
    made: Collection[str],
    *,
    gm: bool,
) -> HtmlDocument:
    word = renderer.game.word

    def linked(listings: Sequence[Listing]) -> list[dict[str, object]]:
        return [
            {
                "title": listing.title,
                "subtitle": listing.subtitle,
                "links": [
                    (word(f"open {file.suffix[1:]}"), quote(file.name, errors="surrogateescape"))
                    for file in files
                ],
            }
            for listing in listings
            if (files := [PurePosixPath(output) for output in listing.outputs if output in made])
        ]

    heading = word("gm pack" if gm else "players pack")
    context = {
        "title": f"{renderer.game.name} · {heading}",
        "heading": heading,
        "gm": gm,
        "groups": {word("characters"): linked(characters), word("at the table"): linked(documents)},
    }
    return renderer.page("index.html", ["index.css"], context, screen=True)
