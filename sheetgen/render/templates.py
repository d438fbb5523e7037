"""Finds templates, a game's own before ours, and reports the mistakes in a game's own."""

import re
import traceback
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import TypeVar

import jinja2
from jinja2.exceptions import SecurityError
from markupsafe import Markup, escape

from sheetgen.load.files import BUNDLED, LINKS_OUT, child, is_inside, listing, read_text
from sheetgen.model import limits
from sheetgen.model.direction import RIGHT_TO_LEFT, in_runs, split_words
from sheetgen.model.problems import InputError, Place, Problems, input_error
from sheetgen.model.text import advice, closest, fold, quoted, signed
from sheetgen.render.sandbox import RunawayError, Sandbox
from sheetgen.rules.game import Game
from sheetgen.version import __version__

OURS = BUNDLED / "templates"
CUSTOM_CSS = "custom.css"
OVERRIDE_CHARACTERS = 100_000
#: `{% extends "default/sheet.html" %}` in an override reaches the template that it replaces.
_DEFAULT = "default/"
_BOLD = re.compile(r"\*\*(.+?)\*\*")
_SUFFIXES = (".html", ".css", ".js")

_Environment = TypeVar("_Environment", bound=jinja2.Environment)


def with_bold(text: str) -> Markup:
    """Escape the text, and set its `**bold**`."""
    if "**" not in str(text) or not RIGHT_TO_LEFT.search(text):
        return Markup(_BOLD.sub(r"<b>\1</b>", str(escape(text))))
    words, texts = list[Markup](), list[str]()
    for index, part in enumerate(_BOLD.split(text)):
        pattern = Markup("<b>{}</b>" if index % 2 else "{}")
        texts += split_words(part)
        words += map(pattern.format, split_words(part))
    return in_runs(words, texts, _run)


def _run(words: list[Markup], direction: str) -> Markup:
    return Markup('<span dir="{}">{}</span>').format(direction, Markup().join(words))


class Templates:
    """One game's templates: its overrides, those of the games that it extends, and ours."""

    def __init__(self, game: Game) -> None:
        self.game = game
        folders = (child(layer.folder, "templates") for layer in reversed(game.layers))
        #: The game's own first.
        self.folders = list(filter(None, folders))
        #: The name of each override that was loaded, by its file, the latest last.
        self._loaded: dict[str, str] = {}
        self._runaway: InputError | None = None
        # Made now, since a forked worker would keep the compiled templates in its scratch folder.
        self._ours = _our_environment()
        self._sandbox: Sandbox | None = None
        if any(self._overrides()):
            self._sandbox = _environment(Sandbox, jinja2.FunctionLoader(self._source))

    def find(self, name: str) -> Path | None:
        """Return the file that is used for a template's name."""
        parts = jinja2.loaders.split_template_path(name.removeprefix(_DEFAULT))
        folders = [OURS] if name.startswith(_DEFAULT) else [*self.folders, OURS]
        paths = (folder.joinpath(*parts) for folder in folders)
        return next(filter(Path.is_file, paths), None)

    def read(self, path: Path) -> str:
        """Return the text of one of our templates, or of one inside the game's folders."""
        if not path.is_relative_to(OURS) and not is_inside(path, self.game.real_folders):
            raise input_error(Place(str(path)), LINKS_OUT)
        return read_text(path, limits.MARKDOWN_BYTES)

    def render(self, name: str, context: Mapping[str, object]) -> str:
        """Run a template. A mistake in an override raises InputError, with its file and line."""
        if not self._sandbox:
            return self._ours.get_template(name).render(context)
        # One wait is enough for a whole batch.
        if self._runaway:
            raise InputError(*self._runaway.problems)
        try:
            return self._sandbox.render(name, context)
        except Exception as error:
            if not self._loaded and not isinstance(error, RunawayError):
                raise
            raise self._input_error(error) from None

    def check(self) -> Problems:
        """Find faults of syntax in every override, and files that nothing would use."""
        problems = Problems()
        if not self._sandbox:
            return problems
        texts = []
        for name, path in self._overrides():
            try:
                texts.append(self.read(path))
                self._sandbox.get_template(name)
            except Exception as error:
                problems.extend(self._input_error(error).problems)
        ours = dict(files_in(OURS))
        for name, path in self._overrides():
            if name not in ours and not any(name in text for text in texts):
                meant = closest(name, [*ours, CUSTOM_CSS])
                fix = f"did you mean {meant}?" if meant else "docs/themes.md lists the names"
                message = f"no template has this name and none includes it; {fix}"
                problems.warning(Place(str(path)), message)
        return problems

    def _overrides(self) -> Iterator[tuple[str, Path]]:
        for folder in self.folders:
            yield from (file for file in files_in(folder) if fold(file[0]) != CUSTOM_CSS)

    def _source(self, name: str) -> tuple[str, str, None] | None:
        path = self.find(name)
        if path is None:
            return None
        source = self.read(path)
        if not path.is_relative_to(OURS):
            if len(source) > OVERRIDE_CHARACTERS:
                message = f"this template is past the limit of {OVERRIDE_CHARACTERS:,} characters"
                raise input_error(Place(str(path)), message)
            self._loaded[str(path)] = name
        return source, str(path), None

    def _input_error(self, error: Exception) -> InputError:
        place = self._place_of(error)
        if isinstance(error, InputError):
            # A picture that a template names is looked for as if the ruleset had named it.
            ruleset = Place(self.game.layers[-1].file)
            problems = [
                problem._replace(place=place) if problem.place == ruleset else problem
                for problem in error.problems
            ]
            return InputError(*problems)
        failure = input_error(place, f"this template cannot be used: {self._explain(error)}")
        if isinstance(error, RunawayError | RecursionError):
            self._runaway = failure
        return failure

    def _place_of(self, error: Exception) -> Place:
        """The line of an override that was running, or else the override most likely at fault."""
        for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
            if frame.f_code.co_filename in self._loaded:
                return Place(frame.f_code.co_filename, line or 1)
        # Ours can fail for what an override left out, after that has run.
        named = [file for file, name in self._loaded.items() if f"'{name}'" in str(error)]
        return Place([str(self.folders[0]), *self._loaded, *named][-1])

    def _explain(self, error: Exception) -> str:
        match error:
            case jinja2.TemplateNotFound():
                name = quoted(str(error.name))
                return f"there is no template {name} in the game's templates folder, or among ours"
            case RecursionError():
                fix = f'to build on ours, write "{_DEFAULT}" before the name'
                return f"it runs itself without end; {fix}"
            case jinja2.UndefinedError():
                return f"{error}; docs/themes.md lists the names that it may use"
            case SecurityError():
                fix = "a template may only read the names that docs/themes.md lists"
                return f"{str(error).rstrip('.')}; {fix}"
            case jinja2.TemplateError():
                return error.message or ""
            case KeyError():
                key = str(error.args[0])
                fix = advice(key, self.game.default_words)
                return f"there is no phrase or blank {quoted(key)}; {fix}"
        return str(error)[:300] or type(error).__name__


def files_in(folder: Path, prefix: str = "") -> Iterator[tuple[str, Path]]:
    """Each template under a folder: its name and its file."""
    for path in listing(folder):
        if path.is_dir() and not path.is_symlink():
            yield from files_in(path, f"{prefix}{path.name}/")
        elif path.suffix.lower() in _SUFFIXES:
            yield prefix + path.name, path


@cache
def _our_environment() -> jinja2.Environment:
    """Only our own templates run here, so it has no sandbox, which would double the time."""
    return _environment(jinja2.Environment, jinja2.FileSystemLoader(OURS))


def _environment(kind: type[_Environment], loader: jinja2.BaseLoader) -> _Environment:
    # A sandbox compiles a template differently, so each kind has its own cache.
    cache_files = f"sheetgen-{__version__}-{kind.__name__}-%s.cache"
    environment = kind(
        loader=loader,
        autoescape=jinja2.select_autoescape(("html", "svg")),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=jinja2.FileSystemBytecodeCache(pattern=cache_files),
    )
    environment.filters |= {"signed": signed, "with_bold": with_bold}
    del environment.globals["lipsum"]
    return environment
