"""Tells which of a plan's files would come out as they are, without making any."""

from collections.abc import Iterable, Sequence

from sheetgen.model.problems import Problems
from sheetgen.pipeline.fingerprints import fingerprint
from sheetgen.pipeline.jobs import FinishedFile, Job
from sheetgen.pipeline.plan import Document
from sheetgen.pipeline.store import OutputFolder


class Freshness:
    """The fingerprints that documents have now, and the files that are up to date."""

    def __init__(self, folder: OutputFolder) -> None:
        self._folder = folder
        #: The fingerprints of the documents that players may see.
        self.public: set[str] = set()
        #: By the place where each lies.
        self.up_to_date: dict[str, FinishedFile] = {}
        self._jobs: dict[str, Job] = {}

    def examine(self, documents: Iterable[Document], others: Sequence[FinishedFile] = ()) -> None:
        """Looks at these documents, in order. One that cannot be rendered is not up to date."""
        expected: dict[str, FinishedFile] = {}
        for document in documents:
            place = self._folder.destination(document.output)
            # Its digest is not known unless it is up to date.
            file = FinishedFile("", self._folder.path / place, document.label)
            # Making the document will report its problems.
            with Problems():
                mark = self.known(document, place)
                if not mark:
                    job = document.job(document.inputs_among(expected, others))
                    mark = fingerprint(job)
                    # Characters' documents come by the hundred, and are quick to render again.
                    if not document.label.character and not document.inputs:
                        self._jobs[document.output] = job
                if not document.label.gm:
                    self.public.add(mark)
                found = self._folder.find(place)
                if found and found.fingerprint == mark:
                    file = FinishedFile(found.digest, file.path, file.label)
                    self.up_to_date[place] = file
            expected[document.output] = file

    def known(self, document: Document, place: str) -> str:
        """Returns the document's fingerprint if its key tells it, or else an empty text."""
        row = self._folder.record.get(place)
        return row.fingerprint if row and document.key and row.key == document.key else ""

    def job(self, document: Document, inputs: Sequence[FinishedFile]) -> Job:
        """Returns the document's job, which may be left from examining it."""
        return self._jobs.pop(document.output, None) or document.job(inputs)
