"""The rules that the HTML sheet's script needs, as data, and the name under which a browser saves its ticks."""

import hashlib
from collections import defaultdict
from pathlib import PurePath
from weakref import WeakKeyDictionary

from sheetgen.model.dice import Dice
from sheetgen.model.game import Game
from sheetgen.model.text import fold
from sheetgen.render.studio import Studio
from sheetgen.rules.sheet import Sheet

_SCRIPT_WORDS = ("roll", "advantage", "disadvantage", "modifier", "dropped", "left", "not saved", "newer", "copy")


class _Table:
    """What the sheets of one game share during one run."""

    def __init__(self, game: Game) -> None:
        self.rules = _rules(game)
        self.namesakes: dict[tuple[str, str], list[object]] = defaultdict(list)

    def seat(self, sheet: Sheet, stem: str) -> int:
        """How many characters before this one have both its name and its file's name."""
        seen = self.namesakes[stem, fold(sheet.name)]
        # The GM's and the player's copy of a sheet share their parts.
        if not any(traits is sheet.traits for traits in seen):
            seen.append(sheet.traits)
        return next(index for index, traits in enumerate(seen) if traits is sheet.traits)


_tables: WeakKeyDictionary[Studio, _Table] = WeakKeyDictionary()


def play_data(studio: Studio, sheet: Sheet, source: str) -> dict[str, object]:
    game, stem = studio.game, fold(PurePath(source).stem)
    table = _tables.get(studio) or _tables.setdefault(studio, _Table(game))
    # Part of the stored format (docs/on-screen.md): a change here parts players from their notes.
    parts = (f"{game.key}/{game.name}", f"{stem}/{table.seat(sheet, stem)}", sheet.name)
    digests = (hashlib.sha256(fold(part).encode(errors="replace")).hexdigest()[:12] for part in parts)
    return {**table.rules, "key": ":".join(["sheetgen", *digests])}


def _rules(game: Game) -> dict[str, object]:
    rolling, tracks = game.rules.dice, game.rules.tracks
    return {
        "dice": _dice(rolling.roll or rolling.opposed),
        "opposed": _dice(rolling.roll and rolling.opposed),
        "advantage": rolling.advantage,
        "push": [{"name": name, "track": track} for name, track in rolling.push.items()],
        # In the ruleset's order, which settles a total that lies midway between two rungs.
        "ladder": [[rung.level, game.ladder.name(rung.level)] for rung in game.ladder.values()],
        # Numbered boxes and stages are ticked one by one; these are crossed off in order.
        "countdowns": [name for name, track in tracks.items() if track.boxes and not track.numbered],
        "words": {"notes": game.word("notes")} | {key: game.word(f"play {key}") for key in _SCRIPT_WORDS},
    }


def _dice(dice: Dice | None) -> dict[str, object] | None:
    if not dice:
        return None
    faces = dice.faces
    return {"name": str(dice), "number": dice.number, "low": faces.start, "sides": len(faces), "signed": dice.centred}
