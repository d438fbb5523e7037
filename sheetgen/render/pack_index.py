"""The front page of a pack, which presents its files."""

from collections.abc import Collection, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple
from urllib.parse import quote

from sheetgen.model.page import Page
from sheetgen.render.studio import Studio


class Listing(NamedTuple):
    title: str
    outputs: Sequence[str]
    subtitle: str = ""


def index_page(
    studio: Studio, characters: Sequence[Listing], documents: Sequence[Listing], made: Collection[str], *, gm: bool
) -> Page:
    word = studio.game.word

    def linked(listings: Sequence[Listing]) -> list[dict[str, object]]:
        return [
            {
                "title": listing.title,
                "subtitle": listing.subtitle,
                "links": [
                    (word(f"open {file.suffix[1:]}"), quote(file.name, errors="surrogateescape")) for file in files
                ],
            }
            for listing in listings
            if (files := [PurePosixPath(output) for output in listing.outputs if output in made])
        ]

    heading = word("gm pack" if gm else "players pack")
    context = {
        "title": f"{studio.game.name} · {heading}",
        "heading": heading,
        "gm": gm,
        "groups": {word("characters"): linked(characters), word("at the table"): linked(documents)},
    }
    return studio.page("index.html", ["index.css"], context, screen=True)
