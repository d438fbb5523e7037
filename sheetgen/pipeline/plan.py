"""The documents that a command will make. Planning renders and writes nothing."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import chain, count
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from sheetgen.load import fonts
from sheetgen.load.games import Games
from sheetgen.model.html_document import HtmlDocument
from sheetgen.model.problems import Problems
from sheetgen.model.text import fold
from sheetgen.pipeline.fingerprints import renderer_key
from sheetgen.pipeline.jobs import CopyJob, FinishedFile, Job, MergeJob, PdfJob, WebPageJob
from sheetgen.pipeline.label import Cast, DocumentLabel
from sheetgen.pipeline.options import Options
from sheetgen.rules.game import Game

if TYPE_CHECKING:
    from sheetgen.pipeline.loading import LoadedCharacter
    from sheetgen.render.renderer import Renderer

#: The folder of the output that keeps the pieces of long documents between runs.
PARTS = ".sheetgen-parts/"
#: Renders a document. It is told whether that is for the screen, and not for paper.
Render = Callable[[bool], HtmlDocument]


class Document(NamedTuple):
    """One file to make. A document's PDF and its web page have the same label."""

    #: Under the output folder, with forward slashes.
    output: str
    label: DocumentLabel
    #: Renders the document and returns its job. It gets those of `inputs` that were made.
    job: Callable[[Sequence[FinishedFile]], Job]
    #: Earlier documents of the plan that it builds on. If none of them is made, neither is it.
    inputs: tuple[str, ...] = ()
    #: If given, it differs whenever the document would, and so spares rendering an unchanged one.
    key: str = ""

    def inputs_among(
        self, files: Mapping[str, FinishedFile], others: Iterable[FinishedFile]
    ) -> list[FinishedFile]:
        """Returns its inputs. A front page also gets the `others` that are in its folder."""
        inputs = [files[output] for output in self.inputs if output in files]
        if self.label.kind == "index":
            folder = self.label.folder
            inputs += [f for f in others if f.label.is_listed and f.label.folder == folder]
        return inputs


class DocumentPart(NamedTuple):
    """A piece of a long PDF, which is laid out by itself."""

    render: Render
    key: str


class FailedCharacter(NamedTuple):
    """A character that has errors, and so no documents."""

    name: str
    source: Path
    npc: bool


class Plan:
    """A command's documents, with the problems that planning them has found."""

    def __init__(self, options: Options, *, is_trial: bool = False) -> None:
        self.options = options
        #: Whether it is only to find problems, and may leave out what can have none of its own.
        self.is_trial = is_trial
        self.games = Games()
        self.problems = Problems()
        self.documents: list[Document] = []
        self.failed_characters: list[FailedCharacter] = []
        #: Is told of each character as it is read. It may raise, to end the planning.
        self.on_character: Callable[[LoadedCharacter], None] = lambda character: None
        #: Sentences for the closing summary.
        self.remarks: list[str] = []
        #: The size of its pages as it was typed, if that does not follow from the paper.
        self.trim_size = ""
        #: How to print an output, which the summary says if that output is made.
        self.advice: dict[str, str] = {}
        #: The folders of the output that hold this plan's packs, each with its game's folder.
        self.owned: dict[str, Path] = {}
        #: Those with the packs of a game that has moved or gone.
        self.abandoned: list[str] = []
        #: Plans the same packs with other options.
        self.again: Callable[[Options], Plan] = Plan
        #: For each character's file in a game, the folder that holds that game's packs.
        self.pack_folders: dict[Path, str] = {}
        self.renderers: dict[Game, Renderer] = {}
        #: Returns the key of what all of a game's documents share. A trial needs no keys.
        self.renderer_key = cache(
            lambda game: "" if is_trial else renderer_key(self.renderer(game), options)
        )
        self._names: set[str] = set()
        self._fonts: set[object] = set()

    def renderer(self, game: Game) -> "Renderer":
        """Returns the one renderer that all of a game's documents share."""
        if game not in self.renderers:
            # Checking a character needs no templates, which are slow to import.
            from sheetgen.render.renderer import Renderer

            paper = self.options.paper_for(game)
            self.renderers[game] = Renderer(game, paper, large=self.options.large_print)
        return self.renderers[game]

    def claim(self, stem: str, *others: str, ending: str = "") -> str:
        """Takes a name that is free in any letter case: `stem`, another, or a numbered one."""
        numbered = (f"{stem}-{number}" for number in count(2))
        names = (name + ending for name in chain([stem], others, numbered))
        name = next(name for name in names if fold(name) not in self._names)
        self._names.add(fold(name))
        return name

    def label(
        self, kind: str, title: str, stem: str, *others: str, gm: bool = False, cast: Cast = None
    ) -> DocumentLabel:
        """Starts a document, and claims a name for its files. The GM's end in -gm."""
        large = self.options.large_print
        size = "-large-print" if large else ""
        audience = "-gm" if gm else ""
        stem = self.claim(stem, *others, ending=size + audience)
        return DocumentLabel(stem, kind, title, gm, large_print=large, cast=cast)

    def add_pages(
        self,
        label: DocumentLabel,
        game: Game,
        render: Render,
        *,
        pdf: Callable[[HtmlDocument], Job] = PdfJob,
        key: str = "",
        parts: Sequence[DocumentPart] = (),
    ) -> None:
        """Adds a document in each format that was asked for.

        With several `parts`, its PDF is joined from them, so that an edit lays out only one.
        """

        def add_pdf(label: DocumentLabel, part: DocumentPart) -> None:
            document = Document(label.pdf, label, lambda _: pdf(part.render(False)), key=part.key)
            self.documents.append(document)

        if self.options.pdf and len(parts) < 2:
            add_pdf(label, DocumentPart(render, key))
        elif self.options.pdf:
            pieces = [
                DocumentLabel(f"{PARTS}{label.stem}-{n}", "part", f"{label.title} {n}", label.gm)
                for n in range(1, len(parts) + 1)
            ]
            for piece, part in zip(pieces, parts, strict=True):
                add_pdf(piece, part)
            self.add_joined(label, game, pieces)
        if self.options.html:
            self.add_fonts(label, game)
            self.documents.append(
                Document(label.html, label, lambda _: WebPageJob(render(True)), key=key)
            )

    def add_joined(
        self,
        label: DocumentLabel,
        game: Game,
        parts: Sequence[DocumentLabel],
        *,
        duplex: bool = False,
        leaf: tuple[float, float] | None = None,
    ) -> None:
        """Adds one PDF made from those of earlier documents, with a bookmark for each."""

        def job(made: Sequence[FinishedFile]) -> MergeJob:
            bookmarked = tuple((part.label.title, part) for part in made)
            return MergeJob(
                bookmarked, f"{label.title} · {game.name}", game.rules.language, duplex, leaf
            )

        self.documents.append(Document(label.pdf, label, job, tuple(part.pdf for part in parts)))

    def add_fonts(self, page: DocumentLabel, game: Game) -> None:
        """Adds the game's fonts, once, to the folder in which a web page looks for them."""
        folder = f"{page.folder}fonts"
        if (folder, game) in self._fonts:
            return
        self._fonts.add((folder, game))
        label = page._replace(kind="font", character="", source=None)
        faces = self.renderer(game).fonts
        files = {font.file_name: Path(font.path) for font in faces}
        for name, path in (files | fonts.licences(faces)).items():
            self._add_font(f"{folder}/{name}", label, CopyJob(name, path))

    def _add_font(self, output: str, label: DocumentLabel, job: CopyJob) -> None:
        if output not in self._fonts:
            self._fonts.add(output)
            self.documents.append(Document(output, label, lambda _: job))
