"""What the preview shows: the last good PDF of each document, and the problems."""

import contextlib
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from sheetgen.model.problems import Problem, in_order
from sheetgen.pdf.pdfium import page_sizes
from sheetgen.pipeline.label import DocumentLabel
from sheetgen.pipeline.plan import Plan
from sheetgen.pipeline.stamp import digest_of


class MeasuredPdf(NamedTuple):
    """A PDF, with what a browser needs to ask for its pages."""

    pdf: bytes
    digest: str
    page_sizes: list[tuple[float, float]]


@dataclass
class PreviewedDocument:
    """A document in the preview's list."""

    label: DocumentLabel
    printed: MeasuredPdf = MeasuredPdf(b"", "", [])  # noqa: RUF009
    #: An error keeps it from being made again.
    stale: bool = False
    #: No rebuild has reached it since the last save.
    waiting: bool = True

    def finish(self, pdf: bytes | None) -> None:
        """Take its new PDF. With None, it keeps the last good one."""
        self.stale = pdf is None
        self.waiting = False
        if pdf and pdf != self.printed.pdf:
            self.printed = MeasuredPdf(pdf, digest_of(pdf), page_sizes(pdf))

    def as_json(self) -> dict[str, object]:
        """Describe it to templates/preview/page.js."""
        label = self.label
        return {
            "output": label.pdf,
            "title": f"{label.title} (GM)" if label.gm else label.title,
            "group": " · ".join(PurePosixPath(label.pdf).parent.parts),
            "source": str(label.source or ""),
            "digest": self.printed.digest,
            "pages": self.printed.page_sizes,
            "stale": self.stale,
            "waiting": self.waiting,
        }


class PreviewState:
    """Rebuilds change it, inside `changing()`, and the server's threads read it."""

    def __init__(self, name: str) -> None:
        self.name = name
        #: By the path of the PDF. It is replaced and never changed, so reading it needs no lock.
        self.documents: dict[str, PreviewedDocument] = {}
        self.problems: list[Problem] = []
        self.building = True
        self._version = 1
        self._changed = threading.Condition()

    @contextlib.contextmanager
    def changing(self) -> Iterator[None]:
        """Make several changes as one, and tell the browsers."""
        with self._changed:
            yield
            self._version += 1
            self._changed.notify_all()

    def snapshot_after(self, version: int, seconds: float) -> dict[str, Any] | None:
        """Wait for a later version than this one, and describe it. None if none came."""
        with self._changed:
            if not self._changed.wait_for(lambda: self._version > version, seconds):
                return None
            return {
                "version": self._version,
                "name": self.name,
                "building": self.building,
                "documents": [document.as_json() for document in self.documents.values()],
                "problems": [
                    {**place._asdict(), "severity": severity, "message": message}
                    for place, severity, message in in_order(self.problems)
                ],
            }

    def list_documents(self, plan: Plan) -> None:
        """List a plan's documents. One that it lacks stays, if an error may be the reason."""
        listed = {}
        for label in (document.label for document in plan.documents if document.label.is_listed):
            listed[label.pdf] = self.documents.get(label.pdf) or PreviewedDocument(label)
            listed[label.pdf].label = label
        if plan.problems.has_errors:
            sound = {document.label.source for document in plan.documents}
            sound -= {failed.source for failed in plan.failed_characters}
            # The old order stands, so that nothing jumps about while a file is half typed.
            kept = {}
            for output, old in self.documents.items():
                source = old.label.source
                if output in listed:
                    kept[output] = old
                elif source is None or (source not in sound and source.exists()):
                    old.finish(None)
                    kept[output] = old
            listed = kept | listed
        self.documents = listed
        self.problems = list(plan.problems)
        self.building = True
