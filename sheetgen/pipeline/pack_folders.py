"""Which folder of the output holds which game's packs. Each has a hidden note of its game."""

import contextlib
import re
from pathlib import Path

from sheetgen.load.games import RULESET_NAMES, bundled_games
from sheetgen.model.text import fold
from sheetgen.pipeline.plan import Plan
from sheetgen.pipeline.store import PUBLISHED, relative_name, write_atomically

_NOTE = ".sheetgen-source"
_BUNDLED = "bundled game: "


class PackFolders:
    """The packs that earlier runs have left in a plan's output folder."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._output = Path(plan.options.output)
        #: The folder of each pack's game.
        self._games: dict[str, Path] = {}
        for note in sorted(self._output.glob(f"*/{_NOTE}")):
            with contextlib.suppress(OSError, ValueError):
                self._games[note.parent.name] = _read_note(note)

    def folder_for(self, game: Path) -> str:
        """Returns the folder for this game's packs: its own from before, or one that is free.

        `game` is a resolved path.
        """
        names = (game.name, f"{game.parent.name}-{game.name}")
        for name, source in self._games.items():
            unnumbered = re.sub(r"-\d+$", "", name)
            if source == game and {fold(name), fold(unnumbered)} & set(map(fold, names)):
                return self._plan.claim(name)
        spellings = {fold(name): name for name in self._games}
        while True:
            name = self._plan.claim(*names)
            name = spellings.get(fold(name), name)
            if name not in self._games or not _has_ruleset(self._games[name]):
                return name

    def find_abandoned(self) -> None:
        """Tells the plan of the packs whose game has gone, or has another name now."""
        plan = self._plan
        for name, game in self._games.items():
            if name not in plan.owned and (game in plan.owned.values() or not _has_ruleset(game)):
                plan.abandoned.append(name)
        for index in sorted(self._output.glob(f"*/{PUBLISHED}index.html")):
            if (name := index.parents[1].name) not in {*self._games, *plan.owned}:
                plan.remarks.append(
                    f"{self._output / name} is from an unknown game, and may be out of date; "
                    "build that game, or delete the folder."
                )


def _has_ruleset(game: Path) -> bool:
    """A folder that may not be looked into is taken to have one still."""
    try:
        return any(fold(path.name) in RULESET_NAMES for path in game.iterdir())
    except OSError as error:
        return isinstance(error, PermissionError)


def _read_note(note: Path) -> Path:
    text = note.read_bytes().decode(errors="surrogateescape")
    bundled = text.startswith(_BUNDLED) and bundled_games().get(text.removeprefix(_BUNDLED))
    return (bundled or note.parent / text).resolve()


def write_notes(plan: Plan) -> None:
    """Notes in the folder of each of a plan's packs which game it is made from."""
    for root, game in plan.owned.items():
        note = Path(plan.options.output, root, _NOTE)
        bundled = bundled_games().get(game.name)
        # A bundled game's path changes whenever sheetgen is installed again.
        is_bundled = bundled and bundled.resolve() == game
        text = _BUNDLED + game.name if is_bundled else relative_name(game, note.parent)
        data = text.encode(errors="surrogateescape")
        is_noted = note.exists() and note.read_bytes() == data
        if not is_noted and (plan.documents or note.parent.exists()):
            write_atomically(note, data)
