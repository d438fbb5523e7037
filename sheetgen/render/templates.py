"""Finds templates, a game's own before ours, and runs a game's own in Jinja's sandbox."""

import re
import traceback
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

import jinja2
from jinja2.exceptions import SecurityError
from markupsafe import Markup, escape

from sheetgen.load.files import BUNDLED, child, is_inside, listing, read_text
from sheetgen.model import limits
from sheetgen.model.problems import InputError, Place, Problems, input_error
from sheetgen.model.text import advice, closest, fold, quoted, signed
from sheetgen.render.budget import TEMPLATE_BYTES, Budget, RunawayError
from sheetgen.render.sandbox import MeteredEnvironment
from sheetgen.rules.game import Game
from sheetgen.version import __version__

OURS = BUNDLED / "templates"
#: `{% extends "default/sheet.html" %}` in an override reaches the template that it replaces.
_DEFAULT = "default/"
_CUSTOM = "custom.css"
_SUFFIXES = (".html", ".css", ".js")


def with_bold(text: str) -> Markup:
    return Markup(re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", str(escape(text))))


class Templates:
    def __init__(self, game: Game) -> None:
        self.game, self.roots = game, game.real_folders
        #: The game's own first.
        self.folders = [
            found for layer in reversed(game.layers) if (found := child(layer.folder, "templates"))
        ]
        #: The game's own templates that were loaded, the latest last.
        self.used: dict[str, str] = {}
        self._budget = Budget()
        self._runaway: InputError | None = None
        self.environment = _shared_environment()
        if any(fold(path.name) != _CUSTOM for folder in self.folders for path in listing(folder)):
            self.environment = _ready(
                MeteredEnvironment(self._budget, **_options(_Loader(self), "metered"))
            )

    def find(self, name: str) -> Path | None:
        parts = jinja2.loaders.split_template_path(name.removeprefix(_DEFAULT))
        folders = [OURS] if name.startswith(_DEFAULT) else [*self.folders, OURS]
        return next(
            (path for folder in folders if (path := folder.joinpath(*parts)).is_file()), None
        )

    def read(self, path: Path) -> str:
        if not path.is_relative_to(OURS) and not is_inside(path, self.roots):
            raise input_error(
                Place(str(path)), "this is a link out of the game's folder; copy the file in"
            )
        return read_text(path, limits.MARKDOWN_BYTES)

    def render(self, name: str, context: Mapping[str, object]) -> str:
        # One wait is enough for a whole batch.
        if self._runaway:
            raise InputError(*self._runaway.problems)
        try:
            with self._budget.running():
                return self.environment.get_template(name).render(context)
        except Exception as error:
            if not self.used and not isinstance(error, RunawayError):
                raise
            raise self._refusal(error) from None

    def check(self) -> Problems:
        """Faults of syntax in any override, whichever document it is for, and files that nothing would use."""
        problems, ours = Problems(), dict(_files_in(OURS))
        theirs = [
            found
            for folder in self.folders
            for found in _files_in(folder)
            if fold(found[0]) != _CUSTOM
        ]
        texts = []
        for name, path in theirs:
            with problems:
                texts.append(self.read(path))
                try:
                    self.environment.get_template(name)
                except Exception as error:
                    raise self._refusal(error) from None
        for name, path in theirs:
            if name not in ours and not any(name in text for text in texts):
                meant = closest(name, [*ours, _CUSTOM])
                fix = f"did you mean {meant}?" if meant else "docs/themes.md lists the names"
                problems.warning(
                    Place(str(path)), f"no template has this name and none includes it; {fix}"
                )
        return problems

    def _refusal(self, error: Exception) -> InputError:
        frames = [
            (frame.f_code.co_filename, line)
            for frame, line in traceback.walk_tb(error.__traceback__)
        ]
        places = [Place(file, line or 1) for file, line in frames if file in self.used]
        if isinstance(error, InputError):
            # A picture that a template names has no better place than the top of the ruleset.
            vague = Place(self.game.layers[-1].file)
            return InputError(
                *(
                    p._replace(place=places[-1]) if places and p.place == vague else p
                    for p in error.problems
                )
            )
        # Ours can fail for what an override left out, after that has run.
        named = [file for file, name in self.used.items() if f"'{name}'" in str(error)]
        place = (
            places[-1]
            if places
            else Place((named or list(self.used) or [str(self.folders[0])])[-1])
        )
        failure = input_error(place, f"this template cannot be used: {self._explained(error)}")
        if isinstance(error, RunawayError | RecursionError):
            self._runaway = failure
        return failure

    def _explained(self, error: Exception) -> str:
        if isinstance(error, jinja2.TemplateNotFound):
            return f"there is no template {quoted(str(error.name))} in the game's templates folder, or among ours"
        if isinstance(error, RecursionError):
            return (
                f'it runs itself without end; to build on ours, write "{_DEFAULT}" before the name'
            )
        if isinstance(error, jinja2.UndefinedError):
            return f"{error}; docs/themes.md lists the names that it may use"
        if isinstance(error, SecurityError):
            return f"{str(error).rstrip('.')}; a template may only read the names that docs/themes.md lists"
        if isinstance(error, KeyError):
            key = str(error.args[0])
            return (
                f"there is no phrase or blank {quoted(key)}; {advice(key, self.game.default_words)}"
            )
        return (
            (error.message or "") if isinstance(error, jinja2.TemplateError) else str(error)[:300]
        )


def _files_in(folder: Path, prefix: str = "") -> Iterator[tuple[str, Path]]:
    for path in listing(folder):
        if path.is_dir() and not path.is_symlink():
            yield from _files_in(path, f"{prefix}{path.name}/")
        elif path.suffix.lower() in _SUFFIXES:
            yield prefix + path.name, path


class _Loader(jinja2.BaseLoader):
    def __init__(self, templates: Templates) -> None:
        self.templates = templates

    def get_source(self, environment: jinja2.Environment, template: str) -> tuple[str, str, None]:
        if (path := self.templates.find(template)) is None:
            raise jinja2.TemplateNotFound(template)
        source = self.templates.read(path)
        if not path.is_relative_to(OURS):
            if len(source) > TEMPLATE_BYTES:
                raise input_error(
                    Place(str(path)),
                    f"this template is past the limit of {TEMPLATE_BYTES:,} characters",
                )
            self.templates.used[str(path)] = template
        return source, str(path), None


@lru_cache(maxsize=1)
def _shared_environment() -> jinja2.Environment:
    """Only our own templates run here, so it has no sandbox, which would double the time."""
    return _ready(jinja2.Environment(**_options(jinja2.FileSystemLoader(OURS), "ours")))


def _options(loader: jinja2.BaseLoader, kind: str) -> dict[str, Any]:
    """Each kind of environment compiles a template differently, so each has its own cache."""
    return {
        "loader": loader,
        "autoescape": jinja2.select_autoescape(("html", "svg")),
        "undefined": jinja2.StrictUndefined,
        "trim_blocks": True,
        "lstrip_blocks": True,
        "auto_reload": False,
        "bytecode_cache": jinja2.FileSystemBytecodeCache(
            pattern=f"sheetgen-{__version__}-{kind}-%s.cache"
        ),
    }


def _ready(environment: jinja2.Environment) -> jinja2.Environment:
    environment.filters |= {"signed": signed, "with_bold": with_bold}
    return environment
