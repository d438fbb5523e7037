"""What the preview and its builder process say to each other."""

from pathlib import Path
from typing import NamedTuple

from sheetgen.model.problems import Problem


class Request(NamedTuple):
    """A newer request ends the work on an older one."""

    #: The outputs that browsers have open, the latest first.
    wanted: tuple[str, ...]


class Listed(NamedTuple):
    output: str
    character: str
    source: Path | None


class Planned(NamedTuple):
    documents: list[Listed]
    problems: list[Problem]
    #: The files that hold a character with errors.
    broken: set[Path]
    #: What was read: folders with everything under them, and single files.
    trees: set[Path]
    files: set[Path]


class Printed(NamedTuple):
    output: str
    #: None if it is as the builder last sent it.
    pdf: bytes | None


class Failed(NamedTuple):
    output: str


class Found(NamedTuple):
    """Every problem so far."""

    problems: list[Problem]
    finished: bool = False


News = Planned | Printed | Failed | Found
