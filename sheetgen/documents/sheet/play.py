"""The rules that the HTML sheet's script needs, as data, and the name under which a browser saves its ticks."""

import hashlib
from functools import lru_cache

from sheetgen.model.text import fold
from sheetgen.rules.game import Game

_SCRIPT_WORDS = (
    "roll",
    "advantage",
    "disadvantage",
    "modifier",
    "dropped",
    "left",
    "not saved",
    "newer",
    "copy",
)


def play_data(game: Game, name: str, stem: str, seat: int) -> dict[str, object]:
    """`stem` is the name of the character's file, and `seat` counts the namesakes before it in files of that name."""
    # Part of the stored format (docs/on-screen.md): a change here parts players from their notes.
    parts = (f"{game.key}/{game.name}", f"{fold(stem)}/{seat}", name)
    digests = (
        hashlib.sha256(fold(part).encode(errors="replace")).hexdigest()[:12] for part in parts
    )
    return {**_rules(game), "key": ":".join(["sheetgen", *digests])}


@lru_cache(maxsize=1)
def _rules(game: Game) -> dict[str, object]:
    rolling, tracks = game.rules.dice, game.rules.tracks
    return {
        **rolling.way.for_browser(),
        "push": [{"name": name, "track": track} for name, track in rolling.push.items()],
        # In the ruleset's order, which settles a total that lies midway between two rungs.
        "ladder": [[rung.level, game.ladder.name(rung.level)] for rung in game.ladder.values()],
        # Numbered boxes and stages are ticked one by one; these are crossed off in order.
        "countdowns": [
            name for name, track in tracks.items() if track.boxes and not track.numbered
        ],
        "words": {"notes": game.word("notes")}
        | {key: game.word(f"play {key}") for key in _SCRIPT_WORDS},
    }
