"""What a run has done."""

from dataclasses import dataclass
from pathlib import Path

from sheetgen.model.problems import Problem


@dataclass
class Report:
    """The files, characters and problems of a run. docs/api.md describes it."""

    folder: Path
    #: Every file of the plan that is now up to date; `written` are those among them that changed.
    files: list[Path]
    written: list[Path]
    removed: list[Path]
    #: Old files that could not be made again.
    stale: list[Path]
    #: Characters, by name: those with a sheet, with a new or changed one, and with errors.
    sheets: list[str]
    changed: list[str]
    missing: list[str]
    papers: list[str]
    remarks: list[str]
    problems: list[Problem]
    ok: bool
    #: False if a fault such as a full disk stopped the run.
    finished: bool
