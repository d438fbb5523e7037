"""What a kind of document is given, to add itself to a pack."""

from collections.abc import Sequence
from typing import NamedTuple

from sheetgen.pipeline.cast import PrintableCharacter
from sheetgen.pipeline.fingerprints import fingerprint, folders_key, joint_key
from sheetgen.pipeline.label import Cast, DocumentLabel
from sheetgen.pipeline.plan import Plan
from sheetgen.rules.game import Game


class Pack(NamedTuple):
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

    def markdown_key(self) -> str:
        """Returns a key for the booklet or the topic cards."""
        plan, game = self.plan, self.game
        if not plan.renderer_key(game):
            return ""
        # These are read already, and may have been saved again since.
        chapters = [passage.source for passage in plan.renderer(game).outline.passages]
        files = folders_key(game.real_folders, plan.options.output)
        return joint_key([plan.renderer_key(game), fingerprint(chapters), files])
