"""How a document is known to be unchanged.

A job's fingerprint covers everything that decides its result, but the document has to be rendered to get it.
Characters come by the hundred, so their documents also have a key, taken from their sources before rendering.
"""

from dataclasses import replace
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from sheetgen.load.files import read_bytes
from sheetgen.load.images import picture_at
from sheetgen.model import limits
from sheetgen.pipeline.jobs import Job
from sheetgen.pipeline.options import Options
from sheetgen.pipeline.store import digest_of
from sheetgen.render.renderer import Renderer
from sheetgen.render.templates import OURS
from sheetgen.rules.computed import ComputedCharacter


@cache
def version() -> str:
    """Our code and templates, and WeasyPrint's version, by content: a git install keeps its version number."""
    engine = find_spec("weasyprint")
    files = sorted([*Path(__file__).parent.parent.rglob("*.py"), *OURS.rglob("*.*")])
    files += [Path(engine.origin)] if engine and engine.origin else []
    return digest_of(b"".join(file.read_bytes() for file in files))


def _of(*parts: object) -> str:
    return digest_of(repr((version(), *parts)).encode(errors="surrogatepass"))


def fingerprint(job: Job) -> str:
    return _of(job)


def renderer_key(renderer: Renderer, options: Options) -> str:
    """Empty for a game with templates of its own, since only rendering tells which images they use."""
    if renderer.templates.folders:
        return ""
    rulesets = [read_bytes(Path(layer.file), limits.YAML_BYTES) for layer in renderer.game.layers]
    shaping = replace(options, output="", jobs=None, force=False, strict=False)
    return _of(
        rulesets,
        renderer.game.key,
        renderer.paper,
        renderer.fonts,
        renderer.about,
        dict(renderer.citations),
        shaping,
    )


def character_key(renderer: str, sheet: ComputedCharacter, source: Path, seat: int) -> str:
    portrait = sheet.portrait and picture_at(Path(sheet.portrait), sheet.portrait.place, 0)
    return renderer and _of(renderer, sheet, portrait, source, seat)


def joint_key(keys: list[str]) -> str:
    return _of(keys) if all(keys) else ""
