"""Keeps packs true to their sources, around the making of their documents.

Before anything is made, each published file that is not known to be up to date moves into the GM's
pack. However a run then ends, the players' pack holds nothing that has become secret.
"""

import contextlib
from collections.abc import Collection, Iterator
from pathlib import Path

from sheetgen.model.problems import Place
from sheetgen.model.text import fold
from sheetgen.pipeline.freshness import Freshness
from sheetgen.pipeline.jobs import FinishedFile
from sheetgen.pipeline.options import Options
from sheetgen.pipeline.plan import PARTS, Plan
from sheetgen.pipeline.store import (
    CHANGED_BY_HAND,
    OUTDATED,
    PUBLISHED,
    FoundFile,
    OutputFolder,
    original_place,
)

_GENERATOR = b'<meta name="generator" content="sheetgen"'


class PackUpkeep:
    """Withdraws and removes the files of a plan's packs that are out of date."""

    def __init__(self, plan: Plan, folder: OutputFolder) -> None:
        self._plan, self._folder = plan, folder
        self.freshness = Freshness(folder)
        #: Files that are up to date, of a format or a size of print that this run does not make.
        self.others: dict[str, FinishedFile] = {}
        self.removed: list[str] = []
        #: Files that an error may have kept from being made again.
        self.stale: list[str] = []

    def before_making(self) -> None:
        """Withdraws from the players whatever may hold something that is no longer public."""
        plan, folder = self._plan, self._folder
        for root in plan.abandoned:
            if self._withdraw(list(self._published([root])), set()):
                plan.remarks.append(
                    f"The game of {folder.path / root} has moved or gone, so its players’ files "
                    f"have moved to {folder.path / root / OUTDATED}."
                )
        if not (files := list(self._files())):
            return
        try:
            self._examine_other_variants(files)
            public = [document for document in plan.documents if not document.label.gm]
            self.freshness.examine(public, list(self.others.values()))
        finally:
            # If the examination is cut short, what it has not vouched for goes.
            current = self._as_spelt([*self.others, *self.freshness.up_to_date], files)
            doubtful = [file for file in self._published(plan.owned) if file.output not in current]
            self._withdraw(doubtful, self.freshness.public)

    def after_making(self, made: Collection[str]) -> None:
        """Removes the untouched files that no longer belong. After an error, they may yet."""
        files = list(self._files())
        needed = self._as_spelt([*made, *self.others], files)
        has_errors = self._plan.problems.has_errors
        for file in files:
            if not file.untouched or file.output in needed:
                continue
            original = original_place(file.output)
            if has_errors and original not in needed:
                self.stale.append(file.output)
                continue
            with self._reporting(file, "removed"):
                self._folder.remove(file.output)
                if original not in needed:
                    self.removed.append(original)

    def _files(self) -> Iterator[FoundFile]:
        for root in self._plan.owned:
            for folder in (f"{root}/{PUBLISHED}", f"{root}/gm", PARTS + root):
                yield from self._folder.files_in(folder)

    def _published(self, roots: Collection[str]) -> Iterator[FoundFile]:
        """Our documents among the players' files, and whatever was made by editing one."""
        for root in roots:
            for file in self._folder.files_in(f"{root}/{PUBLISHED}"):
                path = self._folder.path / file.output
                is_font = path.parent.name == "fonts" and file.output in self._folder.record
                is_ours = file.fingerprint or file.output in self._folder.record
                if not is_font and (is_ours or _names_sheetgen(path)):
                    yield file

    def _examine_other_variants(self, files: list[FoundFile]) -> None:
        """Plans again with the options that made the files which this run will not replace."""
        plan, folder = self._plan, self._folder
        places = {folder.destination(document.output) for document in plan.documents}
        variants: list[Options] = []
        for file in files:
            is_set_aside = f"/{OUTDATED}" in file.output or f"/{CHANGED_BY_HAND}" in file.output
            if file.fingerprint and file.output not in places and not is_set_aside:
                row = folder.record.get(file.output)
                options = plan.options.for_variant(row.variant if row else "")
                if options not in (plan.options, *variants):
                    variants.append(options)
        for options in variants:
            freshness = Freshness(folder)
            freshness.examine(plan.again(options).documents)
            self.freshness.public |= freshness.public
            for place, finished in freshness.up_to_date.items():
                if place not in places:
                    self.others[place] = finished

    @staticmethod
    def _as_spelt(outputs: list[str], files: list[FoundFile]) -> set[str]:
        """Adds the spellings that a drive which ignores letter case lists these files under."""
        listed = {file.output for file in files}
        unlisted = {fold(output) for output in outputs if output not in listed}
        return {*outputs, *(output for output in listed if fold(output) in unlisted)}

    def _withdraw(self, files: list[FoundFile], public: set[str]) -> bool:
        """A file that was edited from a document that is still `public` may stay."""
        leaving = [file for file in files if file.untouched or file.fingerprint not in public]
        for file in leaving:
            with self._reporting(file, "taken from the players"):
                is_copy = self._folder.is_copy(file)
                moved = self._folder.withdraw(file.output)
                if moved and not file.untouched:
                    cause = "this file was changed by hand, and may hold what is no longer public"
                    if is_copy:
                        cause = "this is a copy of a document that is out of date, or the GM's"
                    self._plan.problems.warning(
                        Place(str(self._folder.path / file.output)),
                        f"{cause}; it is now {self._folder.path / moved.output}",
                    )
        return bool(leaving)

    @contextlib.contextmanager
    def _reporting(self, file: FoundFile, done: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self._plan.problems.error(
                Place(str(self._folder.path / file.output)),
                f"this old file cannot be {done} ({error.strerror}); "
                "close it if another program has it open, or move it away",
            )


def _names_sheetgen(path: Path) -> bool:
    """An editor may drop a document's stamp, yet keep the name of the program that made it."""
    with contextlib.suppress(OSError):
        if path.suffix.lower() == ".pdf":
            from sheetgen.pdf.pdfium import creator_of

            return creator_of(path) == "sheetgen"
        if path.suffix.lower() in (".html", ".htm"):
            return _GENERATOR in path.read_bytes()
    return False
