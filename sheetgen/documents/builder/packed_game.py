"""A game as the builder carries it, and the way back from that to a `Game` and its renderer."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from sheetgen.editing.parts import BookletLink
from sheetgen.load.construct import construct
from sheetgen.load.games import complete_game
from sheetgen.load.shape import Draft
from sheetgen.model.html_document import Font
from sheetgen.model.problems import InputError, Problems
from sheetgen.model.text import Text
from sheetgen.render.renderer import Renderer
from sheetgen.render.theme import ResolvedTheme
from sheetgen.rules.game import Game, Layer

#: In the browser's own file system.
HOME = "/sheetgen-builder"
GAME_FILE = f"{HOME}/game.pickle"


class PackedLayer(NamedTuple):
    folder: str
    name: str
    renames: Mapping[str, Text]

    @property
    def file(self) -> str:
        """The ruleset that its texts seem to come from. There is no such file."""
        return f"{self.folder}/ruleset.yaml"


@dataclass(frozen=True)
class PackedGame:
    """The public rules, and all that a build works out from fonts and chapters."""

    draft: Draft
    layers: list[PackedLayer]
    removed: list[str]
    #: Ours, which would take a browser long to read as YAML.
    words: Mapping[str, str]
    paper: str
    look: ResolvedTheme
    fonts: tuple[Font, ...]
    links: Mapping[str, BookletLink]

    def game(self) -> Game:
        """Resolves the rules. Raises InputError if they need what was left out."""
        layers = tuple(
            Layer(Path(layer.folder), layer.file, layer.name, layer.renames, frozenset())
            for layer in self.layers
        )
        problems = Problems()
        rules = construct(self.draft, problems, set())
        game = Game(rules, layers, frozenset(self.removed), lambda: self.words)
        complete_game(game, self.draft, set(), problems, problems)
        problems.raise_errors()
        return game


class PackedRenderer(Renderer):
    """Renders with neither font files nor chapters at hand."""

    def __init__(self, game: Game, packed: PackedGame) -> None:
        self.packed = packed
        super().__init__(game, packed.paper)

    def theme(self) -> tuple[ResolvedTheme, tuple[Font, ...]]:
        return self.packed.look, self.packed.fonts

    @cached_property
    def citations(self) -> Mapping[str, str]:
        return {name: link.number for name, link in self.packed.links.items()}

    def game_picture(self, name: Text | None, pixels: int, *, anywhere: bool = False) -> str:
        """A picture that was not packed is left out, since a player could not mend that."""
        with suppress(InputError):
            return super().game_picture(name, pixels, anywhere=anywhere)
        return ""
