"""Finds templates, a game's own before ours, and runs them in Jinja's sandbox."""

import traceback
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

import jinja2
from jinja2.sandbox import ImmutableSandboxedEnvironment

from sheetgen.load.files import BUNDLED, child, is_inside, read_text
from sheetgen.model import limits
from sheetgen.model.game import Game
from sheetgen.model.problems import InputError, Place, refusal
from sheetgen.model.text import signed

OURS = BUNDLED / "templates"
#: `{% extends "default/sheet.html" %}` in an override reaches the template that it replaces.
_DEFAULT = "default/"


class Templates:
    def __init__(self, game: Game) -> None:
        self.roots = game.real_folders
        #: The game's own first.
        self.folders = [found for layer in reversed(game.layers) if (found := child(layer.folder, "templates"))]
        self.environment = _environment(_Loader(self)) if self.folders else _shared_environment()
        self.used: set[str] = set()

    def find(self, name: str) -> Path | None:
        parts = jinja2.loaders.split_template_path(name.removeprefix(_DEFAULT))
        folders = [OURS] if name.startswith(_DEFAULT) else [*self.folders, OURS]
        return next((path for folder in folders if (path := folder.joinpath(*parts)).is_file()), None)

    def read(self, path: Path) -> str:
        if not path.is_relative_to(OURS):
            if not is_inside(path, self.roots):
                raise refusal(Place(str(path)), "this is a link out of the game's folder; copy the file in")
            self.used.add(str(path))
        return read_text(path, limits.MARKDOWN_BYTES)

    def render(self, name: str, context: Mapping[str, object]) -> str:
        try:
            return self.environment.get_template(name).render(context)
        except InputError:
            raise
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            theirs = [frame for frame in frames if frame.filename in self.used]
            if not theirs:
                raise
            place = Place(theirs[-1].filename, theirs[-1].lineno or 1)
            raise refusal(place, f"this template cannot be used: {_explained(error)}") from None


def _explained(error: Exception) -> str:
    if isinstance(error, jinja2.TemplateNotFound):
        return f"there is no template {error.name}"
    if isinstance(error, RecursionError):
        return f'it includes or extends itself; to build on ours, write "{_DEFAULT}" before the name'
    if isinstance(error, jinja2.UndefinedError):
        return f"{error}; docs/themes.md lists the names that it may use"
    return error.message or "" if isinstance(error, jinja2.TemplateError) else str(error)


class _Loader(jinja2.BaseLoader):
    def __init__(self, templates: Templates) -> None:
        self.templates = templates

    def get_source(self, environment: jinja2.Environment, template: str) -> tuple[str, str, None]:
        if (path := self.templates.find(template)) is None:
            raise jinja2.TemplateNotFound(template)
        return self.templates.read(path), str(path), None


@lru_cache(maxsize=1)
def _shared_environment() -> jinja2.Environment:
    return _environment(jinja2.FileSystemLoader(OURS))


def _environment(loader: jinja2.BaseLoader) -> jinja2.Environment:
    environment = ImmutableSandboxedEnvironment(
        loader=loader,
        autoescape=jinja2.select_autoescape(("html", "svg")),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=jinja2.FileSystemBytecodeCache(pattern="sheetgen-%s.cache"),
    )
    environment.filters["signed"] = signed
    return environment
