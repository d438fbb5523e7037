"""The files of one game that go into the builder: its public rules, templates and pictures."""

import io
import pickle
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from os.path import abspath
from pathlib import Path
from typing import Any

from sheetgen.documents.builder.overrides import QUOTED, may_show_pictures, used_overrides
from sheetgen.documents.builder.packed_game import GAME_FILE, HOME, PackedGame, PackedLayer
from sheetgen.documents.builder.public_rules import missing_names, public_draft
from sheetgen.documents.sheet.page import blank_page
from sheetgen.editing.parts import BookletLink
from sheetgen.load.annotations import shape_for
from sheetgen.load.extends import names_in
from sheetgen.load.files import PICTURE_SUFFIXES
from sheetgen.load.images import prepared
from sheetgen.load.marks import mark_on_file
from sheetgen.load.shape import Draft
from sheetgen.model.html_document import Picture
from sheetgen.model.problems import InputError, Place
from sheetgen.model.text import Text, fold
from sheetgen.render.renderer import Renderer
from sheetgen.rules.game import Game


def game_files(renderer: Renderer, links: Mapping[str, BookletLink]) -> dict[str, bytes]:
    """By their paths in the browser."""
    game, public = renderer.game, public_draft(renderer.game)
    layers = _layers(game, public)
    packed = PackedGame(
        draft=public,
        layers=layers,
        removed=missing_names(public, game),
        words=game.default_words,
        paper=renderer.paper,
        look=renderer.look,
        fonts=tuple(replace(font, path="") for font in renderer.fonts),
        links=links,
    )
    pickled = io.BytesIO()
    _PathlessPickler(pickled, game, layers).dump(packed)
    files = {GAME_FILE: pickled.getvalue()}

    def add(path: Path, content: bytes) -> None:
        # A campaign may lie inside its parent's folder, and the file then belongs to both.
        for layer, real in zip(layers, game.layers, strict=True):
            whole, folder = Path(abspath(path)), abspath(real.folder)  # noqa: PTH100
            if whole.is_relative_to(folder):
                inner = whole.relative_to(folder)
                files[f"{layer.folder}/{inner.as_posix()}"] = content

    overrides = used_overrides(renderer.templates)
    for path, text in overrides.items():
        add(path, text.encode())
    for picture in _pictures(renderer, overrides):
        if not picture.data:
            add(Path(picture.path), prepared(picture).data)
    return files


def _layers(game: Game, public: Draft) -> list[PackedLayer]:
    """Only the game's own folder keeps its name, which the pack's files carry anyway."""
    names, layers = set(map(fold, names_in(public))), []
    for index, layer in enumerate(game.layers):
        folder = f"{HOME}/{index}/{game.key if layer is game.layers[-1] else 'parent'}"
        renames = {
            old: new
            for old, new in layer.renames.items()
            if fold(game.current_name(new, index)) in names
        }
        layers.append(PackedLayer(folder, layer.name, renames))
    return layers


class _PathlessPickler(pickle.Pickler):
    """Keeps of a text only its class, its letters and its line in a layer."""

    def __init__(self, file: io.BytesIO, game: Game, layers: list[PackedLayer]) -> None:
        super().__init__(file, protocol=5)
        self._file_for = cache(lambda name: layers[game.layer_of(Text("", Place(name)))].file)

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, Text):
            return type(value), (str(value), value.place)
        if isinstance(value, Place):
            return Place, (self._file_for(value.file), value.line, value.column)
        if isinstance(value, type) and hasattr(value, "KINDS"):
            return shape_for, (value.KINDS,)
        return NotImplemented


def _pictures(renderer: Renderer, overrides: dict[Path, str]) -> Iterator[Picture]:
    """What a blank sheet shows, and what the templates name for other sheets."""
    game = renderer.game
    if may_show_pictures(overrides) or game.rules.theme.logo:
        yield from blank_page(renderer, screen=True).pictures
    for name in QUOTED.findall("\n".join(overrides.values())):
        named = Text(name, Place(game.layers[-1].file))
        if name.lower().endswith(PICTURE_SUFFIXES) and not mark_on_file(named).secrecy:
            with suppress(InputError):
                yield renderer.pictures[renderer.game_picture(named, 1200, anywhere=True)]
