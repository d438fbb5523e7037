"""The last good PDF of each document, and the problems: all that the server can hand out."""

import threading
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from sheetgen.model.problems import Problem, Problems, in_order
from sheetgen.pdf.pdfium import page_sizes
from sheetgen.pipeline.store import digest_of
from sheetgen.serve.messages import Failed, Found, Listed, News, Planned, Printed


@dataclass
class Shelved:
    listed: Listed
    pdf: bytes = b""
    digest: str = ""
    pages: list[tuple[float, float]] = field(default_factory=list)
    #: An error keeps it from being made again.
    stale: bool = False
    #: The builder has not reached it since the last save.
    waiting: bool = True

    def described(self) -> dict[str, object]:
        output, character, source = self.listed
        path = PurePosixPath(output)
        name = path.stem.removeprefix(f"{path.parts[0]}-").replace("-", " ").removesuffix(" gm")
        return {
            "output": output,
            "title": character or ("NPCs" if name == "npcs" else name.capitalize()),
            "group": " · ".join(path.parent.parts),
            "source": str(source or ""),
            "digest": self.digest,
            "pages": self.pages,
            "stale": self.stale,
            "waiting": self.waiting,
        }


class PreviewState:
    def __init__(self, name: str) -> None:
        self.name = name
        self._documents: dict[str, Shelved] = {}
        #: Also those that are gone: the builder sends no PDF twice, should one come back unchanged.
        self._ever: dict[str, Shelved] = {}
        self._problems: list[Problem] = []
        self._building = True
        self._edition = 1
        self._changed = threading.Condition()

    def find(self, output: str) -> Shelved | None:
        return self._documents.get(output)

    def state_after(self, edition: int, seconds: float) -> tuple[int, dict[str, object] | None]:
        """Waits for a later edition than this one. The state is None if none came."""
        with self._changed:
            if not self._changed.wait_for(lambda: self._edition > edition, seconds):
                return edition, None
            return self._edition, {
                "name": self.name,
                "building": self._building,
                "documents": [document.described() for document in self._documents.values()],
                "problems": [
                    {**place._asdict(), "severity": severity, "message": message}
                    for place, severity, message in in_order(self._problems)
                ],
            }

    def expect_changes(self) -> None:
        with self._changed:
            self._building = True
            for document in self._documents.values():
                document.waiting = True
            self._announce()

    def take(self, news: News) -> None:
        with self._changed:
            match news:
                case Planned():
                    self._restock(news)
                case Printed(output, pdf) if document := self._ever.get(output):
                    if pdf:
                        document.pdf, document.digest, document.pages = (
                            pdf,
                            digest_of(pdf),
                            page_sizes(pdf),
                        )
                    document.stale = document.waiting = False
                case Failed(output) if document := self.find(output):
                    document.stale, document.waiting = True, False
                case Found(problems, finished):
                    self._problems, self._building = problems, not finished
            self._announce()

    def _announce(self) -> None:
        self._edition += 1
        self._changed.notify_all()

    def _restock(self, plan: Planned) -> None:
        """A document that the plan lacks stays if an error may be the reason."""
        old, documents = self._documents, {}
        for listed in plan.documents:
            documents[listed.output] = self._ever.setdefault(listed.output, Shelved(listed))
            documents[listed.output].listed = listed
        if Problems(plan.problems).has_errors:
            whole = {listed.source for listed in plan.documents} - plan.broken
            for output, document in old.items():
                source = document.listed.source
                if output not in documents and (
                    source is None or (source not in whole and source.exists())
                ):
                    document.stale, document.waiting = True, False
                    documents[output] = document
            # Nothing jumps about in the list while a file is half typed.
            documents = {
                output: documents[output] for output in (*old, *documents) if output in documents
            }
        self._documents, self._problems, self._building = documents, plan.problems, True
