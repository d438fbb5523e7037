"""Starts a campaign in an empty folder, and shows one on the paper that was chosen."""

from typing import Literal

from sheetgen.authoring.starters.catalogue import list_games
from sheetgen.authoring.starters.new import new_campaign
from sheetgen.authoring.starters.schemas import RULESET_SCHEMA
from sheetgen.editing import splice
from sheetgen.load.games import bundled_games
from sheetgen.model.text import one_line
from sheetgen.serve.editor import Answer, Editor
from sheetgen.serve.folder import RefusedError
from sheetgen.serve.saved_text import saved_text


def games(editor: Editor) -> Answer:
    """The games that a campaign can be started from."""
    return {"games": [game._asdict() | {"folder": None} for game in list_games()]}


def start(editor: Editor, game: str, name: str) -> Answer:
    """Makes the served folder a campaign of a bundled game."""
    home = editor.folder.path
    if game not in bundled_games() or editor.preview.state.campaigns:
        raise RefusedError("A campaign starts from one of the games listed, in an empty folder.")
    for inner in ("book", "characters", RULESET_SCHEMA):
        editor.folder.confine(home / inner)
    ruleset = saved_text(new_campaign(bundled_games()[game], home)[0])
    text = ruleset.text
    if one_line(name):
        text = splice.set_value(text, ["name"], one_line(name))
    editor.folder.apply(ruleset.becoming(text))
    return {}


def show_on(editor: Editor, paper: Literal["a4", "letter"] | None) -> Answer:
    """Puts the pages on screen on this paper, or on their usual one. No file changes."""
    editor.preview.show_on(paper)
    return {}
