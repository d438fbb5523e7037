"""Plans the front page of a pack, which presents its files."""

from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import quote

from sheetgen.documents.pack import Pack
from sheetgen.pipeline.jobs import FinishedFile, WebPageJob
from sheetgen.pipeline.label import DocumentLabel
from sheetgen.pipeline.plan import Document


class PackEntry(NamedTuple):
    """One document, as the template sees it."""

    title: str
    subtitle: str
    #: The text and the address of a link to each of its files.
    links: list[tuple[str, str]]


def index_label(pack: Pack) -> DocumentLabel:
    """Claims the front page's name, which is `index` in either pack."""
    title = pack.game.word("gm pack" if pack.gm else "players pack")
    return DocumentLabel(pack.plan.claim(f"{pack.folder}index"), "index", title, pack.gm)


def add_index(pack: Pack, label: DocumentLabel, documents: Sequence[Document]) -> None:
    """Adds a page that links to those of `documents` that get made."""
    listed = tuple(document.output for document in documents if document.label.is_listed)
    pack.plan.add_fonts(label, pack.game)
    pack.plan.documents.append(
        Document(label.html, label, lambda files: _index_job(pack, label.title, files), listed)
    )


def _index_job(pack: Pack, heading: str, files: Sequence[FinishedFile]) -> WebPageJob:
    word = pack.game.word
    characters: dict[str, PackEntry] = {}
    others: dict[str, PackEntry] = {}
    for file in sorted(files, key=lambda file: file.label.large_print):
        label = file.label
        group = characters if label.character else others
        subtitle = word("large print") if label.large_print else label.subtitle
        entry = group.setdefault(label.stem, PackEntry(label.title, subtitle, []))
        address = quote(file.path.name, errors="surrogateescape")
        entry.links.append((word(f"open {file.path.suffix[1:]}"), address))
        entry.links.sort(key=lambda link: not link[1].endswith(".pdf"))
    context = {
        "title": f"{pack.game.name} · {heading}",
        "heading": heading,
        "gm": pack.gm,
        "groups": {
            word("characters"): list(characters.values()),
            word("at the table"): list(others.values()),
        },
    }
    renderer = pack.plan.renderer(pack.game)
    return WebPageJob(renderer.page("index.html", ["index.css"], context, screen=True))
