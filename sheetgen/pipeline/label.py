"""What a document is, for whatever lists it: a pack's front page, the preview or a summary."""

from pathlib import Path
from typing import Literal, NamedTuple

#: Which of a pack's characters a document prints together, if any.
Cast = Literal["pcs", "npcs"] | None


class DocumentLabel(NamedTuple):
    """A document's kind, title and audience."""

    #: Its files' path under the output folder, with forward slashes and without a suffix.
    stem: str
    #: Such as "sheet" or "rules". A "font" or a "part" only serves other documents.
    kind: str
    #: In the game's language.
    title: str
    #: Whether it is for the GM alone.
    gm: bool
    subtitle: str = ""
    #: For a sheet: whose it is, and the file that it comes from.
    character: str = ""
    source: Path | None = None
    large_print: bool = False
    #: The preview keeps the last good version while one of these has an error.
    cast: Cast = None

    @property
    def folder(self) -> str:
        """The folder that its files are in, with a closing slash; empty for the output folder."""
        return self.stem[: self.stem.rfind("/") + 1]

    @property
    def pdf(self) -> str:
        """The path of its PDF."""
        return f"{self.stem}.pdf"

    @property
    def html(self) -> str:
        """The path of its web page."""
        return f"{self.stem}.html"

    @property
    def is_listed(self) -> bool:
        """Whether it is something for people to open."""
        return self.kind not in ("font", "part")
