"""Hosts the character form, which changes a text and leaves the saving to its host."""

import base64
from functools import lru_cache
from pathlib import Path, PureWindowsPath
from typing import Any

from sheetgen.authoring.placing import file_stem
from sheetgen.editing import splice
from sheetgen.editing.form import FormSetup, answer, booklet_links, form_style, renderer_for
from sheetgen.load.files import confined
from sheetgen.load.images import picture_at, prepared
from sheetgen.model.problems import NOWHERE, Place
from sheetgen.model.text import Text
from sheetgen.rules.game import Game
from sheetgen.serve.editor import Answer, Editor
from sheetgen.serve.folder import FileChange, RefusedError, free_name
from sheetgen.serve.saved_text import saved_text

_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg", ".heic", ".heif")
_THUMBNAIL_PIXELS = 240


def game_of_file(editor: Editor, path: Path, index: int) -> Game:
    """The game of one of a file's characters, as it is loaded already."""
    games = editor.preview.games
    if folder := games.enclosing(path.parent):
        return games.load(folder)
    name = splice.value_at(splice.data_in(saved_text(path).text), [index, "game"])
    if not name:
        raise RefusedError("This file does not say which game it is for.")
    return games.load(games.locate(Text(str(name), Place(str(path))), path.parent))


def answer_form(editor: Editor, file: str, request: dict[str, Any]) -> Answer:
    """Answers one request of the form's script."""
    path = editor.file(file)
    game = game_of_file(editor, path, request.get("document", 0))
    editor.preview.give_way()
    links = _links(game, editor.preview.state.booklet_of(file))
    return answer(game, request, FormSetup(path, gm=True, links=links))


@lru_cache(maxsize=4)
def _links(game: Game, booklet: str) -> Any:
    return booklet_links(game, booklet)


def look(editor: Editor, file: str, index: int) -> Answer:
    """The form's styles, in the theme of this character's game."""
    editor.preview.give_way()
    game = game_of_file(editor, editor.file(file), index)
    fonts = renderer_for(game).fonts
    editor.preview.fonts.update({font.file_name: Path(font.path) for font in fonts})
    return {"style": "\n".join([*(font.rule("/fonts/") for font in fonts), form_style(game)])}


def portrait(editor: Editor, file: str, index: int, name: str) -> Answer:
    """A small copy of the picture that a character names."""
    path = editor.file(file)
    folders = [layer.folder for layer in reversed(game_of_file(editor, path, index).layers)]
    found = confined(Text(name, Place(file)), [path.parent, *folders], folders)
    return {"url": prepared(picture_at(found, NOWHERE, _THUMBNAIL_PIXELS)).url}


def save_portrait(editor: Editor, file: str, name: str, content: str) -> Answer:
    """Keeps a picture beside the character's file, and answers with what `portrait` is to say."""
    beside, suffix = editor.file(file), PureWindowsPath(name).suffix.lower()
    if suffix not in _PICTURES:
        raise RefusedError(f"{name} is not a picture. Choose a JPEG, a PNG or the like.")
    path = free_name(beside.parent / "portraits", file_stem(beside.stem), suffix)
    editor.folder.apply(FileChange(path, None, base64.b64decode(content)))
    return {"name": f"portraits/{path.name}"}
