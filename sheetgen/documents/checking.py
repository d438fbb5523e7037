"""Finds every problem in characters, rulesets and Markdown, without printing anything."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from sheetgen.load.games import Games
from sheetgen.load.images import picture_at, prepared
from sheetgen.load.sources import find_sources
from sheetgen.model.html_document import HtmlDocument, Picture
from sheetgen.model.problems import Place, Problem, Problems, in_order
from sheetgen.pipeline.cast import read_cast
from sheetgen.pipeline.options import Options
from sheetgen.rules.game import Game


class Checked(NamedTuple):
    problems: list[Problem]
    characters: int
    games: int
    texts: int

    @property
    def ok(self) -> bool:
        return all(problem.severity == "note" for problem in self.problems)


def check(paths: Iterable[str | Path]) -> Checked:
    paths, games, problems = list(paths), Games(), Problems()
    sources = find_sources(paths, games, problems)
    if not (sources.characters or sources.games or sources.markdown or problems.has_errors):
        problems.error(
            Place(str(paths[0])),
            "there is nothing to check here: no character, ruleset or Markdown",
        )
    for folder in sources.games:
        with problems:
            _check_game(games.load(folder), problems)
    for path in sources.markdown:
        with problems:
            _check_markdown(path, games, problems)
    characters = 0
    for member in read_cast(sources.characters, games, problems):
        characters += 1
        if member.sheet and (portrait := member.sheet.portrait):
            with problems:
                prepared(picture_at(Path(portrait), portrait.place, 100))
    return Checked(in_order(problems), characters, len(sources.games), len(sources.markdown))


def _check_game(game: Game, problems: Problems) -> None:
    """Renders each kind of document as far as HTML, which tries the theme, the templates and the text."""
    from sheetgen.authoring.pregen.tables import check_tables
    from sheetgen.documents.book import page as book
    from sheetgen.documents.cards import topics as cards
    from sheetgen.documents.sheet.page import blank_page
    from sheetgen.render.renderer import Renderer

    def blank_sheets(renderer: Renderer) -> Iterator[HtmlDocument]:
        return (blank_page(renderer, screen) for screen in (False, True))

    check_tables(game, problems)
    renderer = Renderer(game, Options().paper_for(game))
    problems.extend(renderer.templates.check())
    pictures: dict[Picture, None] = {}
    for pages in (blank_sheets, book.pages_to_check, cards.pages_to_check):
        with problems:
            for page in pages(renderer):
                problems.extend(page.problems)
                pictures |= dict.fromkeys(page.pictures)
    for picture in pictures:
        with problems:
            prepared(picture)


def _check_markdown(path: Path, games: Games, problems: Problems) -> None:
    """A chapter or a card is checked with its game, since its references lead there."""
    folder = games.enclosing(path.parent)
    if folder is None:
        problems.error(
            Place(str(path)),
            "this Markdown is in no game folder; put it in book/, beside a ruleset.yaml",
        )
    else:
        _check_game(games.load(folder), problems)
