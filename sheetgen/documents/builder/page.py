"""The job that makes the builder's page."""

import pickle
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from markupsafe import Markup

from sheetgen.authoring.yaml_text import as_yaml
from sheetgen.documents.builder import program
from sheetgen.documents.builder.in_browser import CharacterBuilder
from sheetgen.documents.builder.packed_game import GAME_FILE, HOME
from sheetgen.documents.builder.small_fonts import font_rules
from sheetgen.editing.form import form_script
from sheetgen.model import limits
from sheetgen.model.nodes import Data
from sheetgen.pipeline.jobs import Job, JobResult, WebPageJob
from sheetgen.render.renderer import Renderer
from sheetgen.render.templates import OURS

_SCRIPTS = ("storage.js", "runtime.js", "portraits.js", "page.js")


@dataclass
class BuilderJob(Job):
    """Draws the first form, and puts it on one page with the program and the game's `files`."""

    slow: ClassVar = False
    files: Mapping[str, bytes]
    #: What the page's own templates may show of the game, besides those.
    about: Mapping[str, object]
    #: The keys that a new character's file starts with.
    opening: Mapping[str, str]
    renderer: Renderer = field(repr=False)

    def run(self) -> JobResult:
        renderer, game = self.renderer, self.renderer.game
        # From the packed rules, so that the first form holds no more than they do.
        builder = CharacterBuilder(pickle.loads(self.files[GAME_FILE]), lambda _: renderer)
        starts = {"": _start(dict(self.opening))}
        for kind in builder.game.kinds:
            starts[kind] = _start({**self.opening, "kind": kind})
        words = {
            key.removeprefix("builder "): game.word(key, version=program.PYODIDE_VERSION)
            for key in game.default_words
            if key.startswith("builder ") and key != "builder new kind"
        }
        first = builder.edit({"text": starts[""]})
        context = {
            "own_fonts": Markup(font_rules(renderer.fonts, str([first, words]))),
            "title": f"{game.word('builder')} · {game.name}",
            "starts": starts,
            "settings": {
                "game": f"{game.key}/{game.name}",
                "first": first,
                "words": words,
                "runtime": {"url": program.PYODIDE_URL, "files": program.PYODIDE_FILES},
                "home": HOME,
                "most_bytes": limits.YAML_BYTES,
                "worker": _script("worker.js"),
            },
            "archives": [Markup(program.program_archive()), Markup(program.archive(self.files))],
            "script": Markup("\n".join([form_script(), *map(_script, _SCRIPTS)])),
        }
        styles = ["form/form.css", "builder/page.css"]
        return WebPageJob(renderer.page("builder/page.html", styles, context, screen=True)).run()


def _start(keys: dict[str, Data]) -> str:
    return as_yaml(keys).rstrip() + "\nname:\n"


def _script(name: str) -> str:
    return (OURS / "builder" / name).read_text(encoding="utf-8")
