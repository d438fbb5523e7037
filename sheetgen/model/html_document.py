"""A rendered document on its way to a file. Its repr covers just what can change the result."""

import base64
import hashlib
import re
from dataclasses import dataclass, field
from typing import NamedTuple

from sheetgen.model.problems import Place, Problem

#: Width and height in millimetres.
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
PAPER_NAMES = {"a4": "A4", "letter": "Letter"}
#: Matches the `url` of any Picture.
PICTURE_URL = re.compile(r"picture:[0-9a-f]+-[0-9]+")


@dataclass(frozen=True)
class Picture:
    """An image that a page shows."""

    digest: str
    #: The longest side that the page needs.
    pixels: int
    path: str = field(repr=False, compare=False)
    place: Place = field(repr=False, compare=False)
    #: Its content, if it came within a text and has no file.
    data: bytes = field(default=b"", repr=False, compare=False)

    @property
    def url(self) -> str:
        """The address that stands for it in the page."""
        return f"picture:{self.digest}-{self.pixels}"


class Embedded(NamedTuple):
    """An image as it goes into a document."""

    media_type: str
    data: bytes

    @property
    def url(self) -> str:
        """An address that holds the image itself."""
        return f"data:{self.media_type};base64,{base64.b64encode(self.data).decode()}"


@dataclass(frozen=True)
class Font:
    """One face of a typeface."""

    family: str
    bold: bool
    italic: bool
    #: Its name in the `fonts` folder beside HTML output, which differs whenever the content does.
    file_name: str
    path: str = field(repr=False)

    def rule(self, folder: str) -> str:
        """Returns its @font-face rule, for a file in `folder`."""
        weight = "bold" if self.bold else "normal"
        style = "italic" if self.italic else "normal"
        source = f'src: url("{folder}{self.file_name}")'
        face = f'font-family: "{self.family}"; font-weight: {weight}; font-style: {style}'
        return f"@font-face {{ {face}; {source} }}"


@dataclass(frozen=True)
class Style:
    """A rendered stylesheet, and the file that it comes from."""

    css: str
    file: str = field(repr=False)


@dataclass(frozen=True)
class HtmlDocument:
    """A whole page. For paper its styles stay apart, so that a worker parses them only once."""

    html: str
    styles: tuple[Style, ...]
    fonts: tuple[Font, ...]
    pictures: tuple[Picture, ...]
    #: The files whose text it prints, the most particular first, for placing a problem.
    sources: tuple[str, ...]
    #: Warnings from rendering it.
    problems: tuple[Problem, ...] = ()

    def __repr__(self) -> str:
        """Has a digest in place of the page, which is much quicker than quoting it."""
        digest = hashlib.sha256(self.html.encode(errors="surrogatepass")).hexdigest()
        return repr((digest, self.styles, self.fonts, self.pictures, self.problems))
