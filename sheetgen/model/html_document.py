"""A rendered document on its way to a file. Its repr covers all that can change the result, and no more."""

import re
from dataclasses import dataclass, field

from sheetgen.model.problems import Place, Problem

#: Width and height in millimetres.
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
PAPER_NAMES = {"a4": "A4", "letter": "Letter"}
#: Matches the `url` of any Picture.
PICTURE_URL = re.compile(r"picture:[0-9a-f]+-[0-9]+")


@dataclass(frozen=True)
class Picture:
    digest: str
    #: The longest side that the page needs.
    pixels: int
    path: str = field(repr=False, compare=False)
    place: Place = field(repr=False, compare=False)

    @property
    def url(self) -> str:
        return f"picture:{self.digest}-{self.pixels}"


@dataclass(frozen=True)
class Font:
    family: str
    bold: bool
    italic: bool
    #: Its name in the `fonts` folder beside HTML output, which differs whenever the content does.
    file_name: str
    path: str = field(repr=False)

    def rule(self, folder: str) -> str:
        weight, style = "bold" if self.bold else "normal", "italic" if self.italic else "normal"
        source = f'src: url("{folder}{self.file_name}")'
        return f'@font-face {{ font-family: "{self.family}"; font-weight: {weight}; font-style: {style}; {source} }}'


@dataclass(frozen=True)
class Style:
    css: str
    file: str = field(repr=False)


@dataclass(frozen=True)
class HtmlDocument:
    """For paper, the styles stay outside the HTML, so that a worker parses them once for a whole batch."""

    html: str
    styles: tuple[Style, ...]
    fonts: tuple[Font, ...]
    pictures: tuple[Picture, ...]
    #: The files whose text it prints, the most particular first, for placing a problem.
    sources: tuple[str, ...] = field(repr=False)
    #: Warnings from rendering it.
    problems: tuple[Problem, ...] = ()
