"""What a kind of document is given, to add itself to a pack."""

from collections.abc import Sequence
from dataclasses import dataclass

from sheetgen.pipeline.cast import PrintableCharacter
from sheetgen.pipeline.label import Cast, DocumentLabel
from sheetgen.pipeline.plan import Plan
from sheetgen.rules.game import Game


@dataclass(frozen=True)
class Pack:
    """One game's documents for one audience: the players, or the GM."""

    plan: Plan
    game: Game
    #: Under the output folder, with a closing slash.
    folder: str
    gm: bool
    pcs: Sequence[PrintableCharacter] = ()
    #: The players' pack has none.
    npcs: Sequence[PrintableCharacter] = ()
    #: The PCs who have left the party.
    retired: Sequence[PrintableCharacter] = ()

    def label(self, kind: str, title: str, name: str, cast: Cast = None) -> DocumentLabel:
        """Starts a document of this pack, whose files are called `name`."""
        return self.plan.label(kind, title, self.folder + name, gm=self.gm, cast=cast)
