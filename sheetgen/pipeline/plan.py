"""The documents that a command will make. Planning renders and writes nothing."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from sheetgen.load import fonts
from sheetgen.load.games import Games
from sheetgen.model.html_document import HtmlDocument
from sheetgen.model.problems import Problems
from sheetgen.model.text import fold
from sheetgen.pipeline.fingerprints import renderer_key
from sheetgen.pipeline.jobs import Copy, Input, Job, Merged, Pdf, WebPage
from sheetgen.pipeline.options import Options
from sheetgen.render.renderer import Renderer
from sheetgen.rules.game import Game

#: The folder of the output that keeps the pieces of long documents between runs.
PARTS = ".sheetgen-parts/"


@dataclass(frozen=True)
class Document:
    #: Under the output folder, with forward slashes.
    output: str
    #: Renders the document and returns its job. It gets those of `inputs` that were made.
    job: Callable[[Sequence[Input]], Job]
    #: Earlier documents of the plan that it builds on. If none of them is made, neither is it.
    inputs: tuple[str, ...] = ()
    #: For a sheet: whose it is, and the file that it comes from.
    character: str = ""
    source: Path | None = None
    #: If given, it differs whenever the document would, and so spares rendering an unchanged one.
    key: str = ""


@dataclass(frozen=True)
class Absence:
    """A character that has errors, and so no documents."""

    name: str
    source: Path
    npc: bool


class Plan:
    def __init__(self, options: Options) -> None:
        self.options = options
        self.games = Games()
        self.problems = Problems()
        self.documents: list[Document] = []
        self.absent: list[Absence] = []
        self.npcs: set[str] = set()
        #: Sentences for the closing summary; and those on how to print an output, which need it to be made.
        self.remarks: list[str] = []
        self.advice: dict[str, str] = {}
        #: Folders of the output that hold this plan's documents only: what was written there before goes.
        self.owned: list[str] = []
        self._renderers: dict[Game, Renderer] = {}
        self._keys: dict[Game, str] = {}
        self._names: set[str] = set()
        self._copied: set[str] = set()

    @property
    def renderers(self) -> list[Renderer]:
        return list(self._renderers.values())

    def renderer(self, game: Game) -> Renderer:
        if game not in self._renderers:
            self._renderers[game] = Renderer(
                game, self.options.paper_for(game), large=self.options.large_print
            )
        return self._renderers[game]

    def renderer_key(self, game: Game) -> str:
        if game not in self._keys:
            self._keys[game] = renderer_key(self.renderer(game), self.options)
        return self._keys[game]

    def claim(self, stem: str, *others: str, ending: str = "") -> str:
        """An output name that no other document has, in any letter case: `stem`, another, or a numbered one."""
        numbered = (f"{stem}-{number}" for number in range(2, len(self._names) + 3))
        name = next(
            n + ending
            for names in ((stem, *others), numbered)
            for n in names
            if fold(n + ending) not in self._names
        )
        self._names.add(fold(name))
        return name

    def add(self, document: Document) -> str:
        self.documents.append(document)
        return document.output

    def add_pages(
        self,
        stem: str,
        renderer: Renderer,
        render: Callable[[bool], HtmlDocument],
        *,
        pdf: Callable[[HtmlDocument], Job] = Pdf,
        character: str = "",
        source: Path | None = None,
        key: str = "",
    ) -> list[str]:
        """One document in the formats asked for. `render` is told whether it is for the screen."""
        outputs = []
        if self.options.pdf:
            outputs.append(
                self.add(
                    Document(
                        f"{stem}.pdf", lambda _: pdf(render(False)), (), character, source, key
                    )
                )
            )
        if self.options.html:
            outputs.append(
                self.add_web_page(
                    stem, renderer, render, character=character, source=source, key=key
                )
            )
        return outputs

    def add_web_page(
        self,
        stem: str,
        renderer: Renderer,
        render: Callable[[bool], HtmlDocument],
        *,
        character: str = "",
        source: Path | None = None,
        key: str = "",
    ) -> str:
        self.add_fonts(stem, renderer)
        return self.add(
            Document(f"{stem}.html", lambda _: WebPage(render(True)), (), character, source, key)
        )

    def add_joined(
        self, stem: str, title: str, game: Game, parts: Mapping[str, str], *, duplex: bool = False
    ) -> str:
        """One PDF from earlier ones. `parts` maps their outputs to their bookmarks."""

        def job(made: Sequence[Input]) -> Merged:
            named = tuple((parts[part.output], part) for part in made)
            return Merged(named, f"{title} · {game.name}", game.rules.language, duplex)

        return self.add(Document(f"{stem}.pdf", job, tuple(parts)))

    def add_in_parts(
        self, stem: str, title: str, game: Game, parts: Sequence[tuple[str, Callable[[], Job]]]
    ) -> str:
        """A PDF that is laid out in pieces, so that an edit to one character lays out one piece again.

        Each piece is its key and a function that renders its job.
        """

        def add_part(output: str, key: str, job: Callable[[], Job]) -> str:
            return self.add(Document(output, lambda _: job(), key=key))

        if len(parts) == 1:
            return add_part(f"{stem}.pdf", *parts[0])
        pieces = {
            add_part(f"{PARTS}{stem}-{n}.pdf", *part): f"{title} {n}"
            for n, part in enumerate(parts, 1)
        }
        return self.add_joined(stem, title, game, pieces)

    def add_fonts(self, beside: str, renderer: Renderer) -> None:
        folder = PurePosixPath(beside).parent / "fonts"
        if (key := f"{folder}/{id(renderer)}") not in self._copied:
            self._copied.add(key)
            for name, path in (
                {font.file_name: Path(font.path) for font in renderer.fonts} | fonts.licences()
            ).items():
                self._add_copy(f"{folder}/{name}", Copy(name, path))

    def _add_copy(self, output: str, job: Copy) -> None:
        if output not in self._copied:
            self._copied.add(output)
            self.add(Document(output, lambda _: job))
