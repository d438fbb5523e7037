"""What the scripts in templates/play/ need: the rules as data, and the key to save under."""

import hashlib
from functools import lru_cache

from sheetgen.model.text import fold
from sheetgen.rules.computed import ComputedCharacter
from sheetgen.rules.game import Game
from sheetgen.rules.sections import BoxTrack
from sheetgen.rules.tables.printing import for_browser

#: The phrases of words/play.yaml that the scripts print.
_SCRIPT_WORDS = (
    "advantage",
    "before",
    "confirm reset",
    "copy",
    "damaged",
    "disadvantage",
    "dropped",
    "kept ticks",
    "fewer",
    "key",
    "left",
    "modifier",
    "more",
    "newer",
    "not saved",
    "other tab",
    "roll",
)


def play_data(game: Game, sheet: ComputedCharacter, stem: str, seat: int) -> dict[str, object]:
    """Give the data for one character's sheet.

    `stem` is the name of its file, and `seat` counts the namesakes before it in files so named.
    """
    key = _storage_key("sheetgen", game, f"{fold(stem)}/{seat}", sheet.name)
    return {
        **_rules(game),
        "key": key,
        "character": sheet.name,
        "file": f"{stem}.now.yaml",
        "unlogged": {"gain": sheet.unlogged, "earned": sheet.unlogged_earned},
        "turnover": sheet.turnover,
    }


def npc_play_data(game: Game) -> dict[str, object]:
    """Give the data for the GM's page of NPCs, which saves ticks and notes but rolls no dice."""
    return {**_rules(game), "dice": None, "tables": [], "key": _storage_key("sheetgen-npcs", game)}


def _storage_key(prefix: str, game: Game, *parts: str) -> str:
    # Part of the stored format (docs/on-screen.md): a change here parts players from their notes.
    texts = [fold(part) for part in (f"{game.key}/{game.name}", *parts)]
    digests = [hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12] for text in texts]
    return ":".join([prefix, *digests])


@lru_cache(maxsize=1)
def _rules(game: Game) -> dict[str, object]:
    rolling, tracks = game.rules.dice, game.rules.tracks
    words = {key: game.word(f"play {key}") for key in _SCRIPT_WORDS}
    words |= {key: game.word(key) for key in ("notes", "to spend", "pool", "empty pool")}
    return {
        **rolling.for_browser(game),
        "push": [{"name": name, "track": track} for name, track in rolling.push.items()],
        "tables": [
            {"label": name, "dice": for_browser(table)}
            for name, table in game.rules.tables.items()
            if table.tray
        ],
        # In the ruleset's order, which settles a total that lies midway between two rungs.
        "ladder": [
            {"level": rung.level, "name": game.ladder.name(rung.level)}
            for rung in game.ladder.values()
        ],
        # Numbered boxes and stages are ticked one by one; these are crossed off in order.
        "countdowns": [
            name
            for name, track in tracks.items()
            if isinstance(track, BoxTrack) and not track.numbered
        ],
        "filling": [
            name for name, track in tracks.items() if isinstance(track, BoxTrack) and track.fills
        ],
        "now": {
            name: {"shape": form.shape, "names": dict(form.names)}
            for name, section in game.sections.items()
            if (form := section.now_form())
        },
        "currency": next(iter(game.rules.currency), None),
        # So that ticks and notes follow a section that a campaign renames.
        "renamed": {old: new for old, new in game.former_names.items() if new in game.sections},
        "words": words,
    }
