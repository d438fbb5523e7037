"""How a document is known to be unchanged.

A job's fingerprint covers everything that decides its result, but the document has to be rendered to get it.
Characters come by the hundred, so their documents also have a key, taken from their sources before rendering.
"""

from dataclasses import replace
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from sheetgen.build.jobs import Job
from sheetgen.build.options import Options
from sheetgen.build.store import digest_of
from sheetgen.load.files import read_bytes
from sheetgen.load.images import picture_at
from sheetgen.model import limits
from sheetgen.render.studio import Studio
from sheetgen.render.templates import OURS
from sheetgen.rules.sheet import Sheet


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


def studio_key(studio: Studio, options: Options) -> str:
    """Empty for a game with templates of its own, since only rendering tells which images they use."""
    if studio.templates.folders:
        return ""
    rulesets = [read_bytes(Path(layer.file), limits.YAML_BYTES) for layer in studio.game.layers]
    shaping = replace(options, output="", jobs=None, force=False, strict=False)
    return _of(rulesets, studio.game.key, studio.paper, studio.fonts, studio.about, dict(studio.citations), shaping)


def character_key(studio: str, sheet: Sheet, source: Path, seat: int) -> str:
    portrait = sheet.portrait and picture_at(Path(sheet.portrait), sheet.portrait.place, 0)
    return studio and _of(studio, sheet, portrait, source, seat)


def joint_key(keys: list[str]) -> str:
    return _of(keys) if all(keys) else ""
