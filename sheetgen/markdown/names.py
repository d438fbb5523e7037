"""Reads the names in a chapter as they stand after the renames and removals of later rulesets.

Nothing else in this package looks at what a game renamed or removed.
"""

import re
from dataclasses import dataclass
from functools import lru_cache

from sheetgen.load.renames import name_pattern
from sheetgen.model.text import Text, fold
from sheetgen.rules.game import Game


@dataclass(frozen=True)
class NameResolver:
    game: Game
    #: The index of the layer that owns the text.
    layer: int

    @property
    def inherited(self) -> bool:
        """Whether the text comes from a game that this one extends."""
        return self.layer < len(self.game.layers) - 1

    def name(self, typed: str) -> str:
        """What the name is called now."""
        return self.game.current_name(typed.strip(), self.layer)

    def term(self, typed: str) -> Text | None:
        """The same in the ruleset's spelling, or None if the ruleset has no such name."""
        return self.game.main.terms.spelling(self.name(typed))

    def renamed(self, text: str) -> str:
        """A formula, or another run of names, with each name as it is called now."""
        if not any(layer.renames for layer in self.game.layers[self.layer + 1 :]):
            return text
        return _names_pattern(self.game).sub(lambda match: self.name(match[0]), text)

    def names_in(self, text: str) -> list[str]:
        """The ruleset's names in a formula, as they are called now."""
        return _names_pattern(self.game).findall(self.renamed(text))

    def is_removed(self, typed: str) -> bool:
        """Whether a ruleset took this name away, and none has brought it back."""
        return fold(self.name(typed)) in self.game.removed and not self.term(typed)


@lru_cache(maxsize=8)
def _names_pattern(game: Game) -> re.Pattern[str]:
    levels = [name for scale in game.rules.scales.values() for name in scale.levels]
    return name_pattern({*game.main.terms, *levels, *game.former_names})
