"""What all the texts of one document share."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Protocol

from markupsafe import Markup

from sheetgen.load.files import pictures_under
from sheetgen.load.games import Games
from sheetgen.markdown.lines import Heading
from sheetgen.markdown.outline import Outline
from sheetgen.markdown.scope import Scope
from sheetgen.model.problems import InputError
from sheetgen.model.text import Text, fold
from sheetgen.rules.game import Game


class FragmentRenderer(Protocol):
    """What Markdown needs of a game's renderer."""

    large: bool

    @cached_property
    def outline(self) -> Outline:
        """The booklet's headings."""

    def fragment(self, template: str, /, **context: object) -> Markup:
        """One template, filled in."""

    def game_picture(self, name: Text | None, pixels: int, *, anywhere: bool = False) -> str:
        """The URL by which a page shows one of the game's images."""


@dataclass
class MarkdownContext:
    """A game with its booklet's outline, and the kind of document that its text goes into."""

    renderer: FragmentRenderer
    outline: Outline
    #: About how many letters fit across a table.
    room: int
    #: A book has pages to link to, an index and an appendix. A card has none of them.
    is_book: bool
    #: A handout's own headings. It links to these, and cites the booklet's as a card does.
    handout: Outline | None = None
    #: The letters that fit across both columns, where a page has two.
    wide_room: int = 0
    #: How many letters `![[Note]]` has brought in so far.
    embedded: int = 0
    _parents: dict[int, "MarkdownContext"] = field(default_factory=dict, init=False)

    @property
    def game(self) -> Game:
        """The rules in force."""
        return self.outline.game

    def find_heading(self, typed: str, scope: Scope, file: str = "") -> Heading | None:
        """The heading that a link leads to. Raises InputError if the scope may not know of it."""
        own = self.handout and self.handout.look_up(typed, scope, file)
        return own or self.outline.look_up(typed, scope, file)

    @cached_property
    def pictures(self) -> dict[str, Path]:
        """The game's pictures by their folded names, for a text that gives no folder."""
        found: dict[str, Path] = {}
        for layer in reversed(self.game.layers):
            for path in pictures_under(layer.folder):
                found.setdefault(fold(path.name), path)
        return found

    def can_link_to(self, heading: Heading) -> bool:
        """Whether a heading is in this document, with an anchor."""
        if self.handout:
            return heading.place.file == str(self.handout.passages[0].source.path)
        return self.is_book

    def is_valid_in_parent(self, layer: int, work: Callable[["MarkdownContext"], object]) -> bool:
        """Whether `work` succeeds under the rules of the game that owns this layer."""
        try:
            if layer not in self._parents:
                game = Games().load(self.game.layers[layer].folder)
                self._parents[layer] = replace(self, outline=Outline(game))
            work(self._parents[layer])
        except InputError:
            # A parent that cannot be loaded by itself is given the benefit of the doubt.
            return layer not in self._parents
        return True
